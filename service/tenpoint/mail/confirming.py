"""Answering a mail that can't be carried out: asking its sender to confirm, or saying why."""

from tenpoint.commands.personal import absence
from tenpoint.incoming import bot_guard
from tenpoint.model import asking
from tenpoint.model.notices import Note, note
from tenpoint.model.question import QuestionKind
from tenpoint.model.transaction import Transaction


def stopped(tx: Transaction, address: str, is_proven: bool) -> None:
    """A `stop` that someone else could have sent does nothing until its address confirms it."""
    person = tx.repo.person_at(address)
    if person and is_proven:
        absence.cut_off(tx, person)
    elif person and not person.delivery.stopped:
        question = asking.ask(tx, address, QuestionKind.STOP)
        tx.write_to(person.channel, address, question.put(note("question.confirm_stop")))


def explain(tx: Transaction, channel: str, address: str, told: Note) -> None:
    """Tell someone why their message did nothing."""
    person = tx.repo.person_at(address)
    if not (person and person.delivery.stopped):
        tx.write_to(channel, address, told)


def explain_nonsense(tx: Transaction, channel: str, address: str, told: Note) -> None:
    """As `explain`, for a message with no command in it, which a machine may have written."""
    if (person := tx.repo.person_at(address)) is None:
        explain(tx, channel, address, told)
    elif not bot_guard.is_ignored(person):
        explain(tx, channel, address, bot_guard.answer(person, told))


def ask_to_confirm(tx: Transaction, channel: str, address: str, commands: list[str]) -> None:
    """Put commands to the address that seems to have sent them. With none, offer a start."""
    if not commands:
        tx.write_to(channel, address, note("help.by_mail"))
        return
    # Two requests that will go out in one mail are one question, so that one `yes` does both.
    sent = [
        each.question for each in tx.repo.questions.askings(address, tx.now - asking.REMEMBERED)
    ]
    unsent = [
        q for q in asking.open_to(tx, address) if q.kind is QuestionKind.MAIL and q not in sent
    ]
    question = unsent[0] if unsent else asking.ask(tx, address, QuestionKind.MAIL)
    question.commands = "\n".join(dict.fromkeys([*question.commands.splitlines(), *commands]))
    tx.write_to(channel, address, question.put(note("question.confirm", commands=commands)))
