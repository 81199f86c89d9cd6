"""Table talk: `say`, and the offer to pass on what a player has written in a mail."""

from datetime import timedelta

from tenpoint.commands import find
from tenpoint.commands.request import Request
from tenpoint.model import asking
from tenpoint.model.message import Shown
from tenpoint.model.notices import Refused, Role, Urgency, note
from tenpoint.model.policy import MAX_SAY_CHARS
from tenpoint.model.question import Question, QuestionKind
from tenpoint.model.table import Remark, Table
from tenpoint.model.transaction import Transaction

WAITS_FOR_A_MAIL = timedelta(hours=3)
"""How long talk for a mail player waits to go with another mail, before it goes by itself."""
MOST_REMARKS = 8
"""How many remarks the web page shows."""


def say(request: Request, text: str) -> None:
    table, seat = find.own_seat(request)
    if len(text) > MAX_SAY_CHARS:
        raise Refused("person.long_say", most=MAX_SAY_CHARS)
    _pass_on(request, table, seat, text)


def offer(
    tx: Transaction, address: str, text: str, replied_to: list[Shown], is_joining: bool = False
) -> None:
    """Ask, in the sender's next mail, whether the table that they wrote to should hear `text`.

    A guest who has yet to take their seat is not asked, so that their `yes` is for the seat.
    """
    if (person := tx.repo.person_at(address)) is None:
        return
    tables = {table.id: table for table in tx.repo.tables_of(person.id)}
    table = next((tables[item.table] for item in replied_to if item.table in tables), None)
    if table is None or (table.seat_of(person.id) is None and not is_joining):
        return
    if table.room or len(table.expected) > 1:
        question = asking.ask(tx, address, QuestionKind.SAY, table, commands=text)
        facts = {"name": person.name, "table": table.name, "text": text, "needs_naming": False}
        told = question.put(note("person.offer_to_say", Role.OFFER, **facts))
        tx.tell(person, told, urgency=Urgency.ALONG)


def answer_offer(request: Request, question: Question, agreed: bool) -> None:
    table = request.tx.repo.table(question.about)
    seat = table.seat_of(request.person.id)
    if agreed and seat is not None:
        _pass_on(request, table, seat, question.commands)
    else:
        request.tx.tell(request.person, note("person.not_passed_on"), urgency=Urgency.ASIDE)


def _pass_on(request: Request, table: Table, seat: int, text: str) -> None:
    tx, said = request.tx, note("person.said", Role.TALK, name=table.names[seat], text=text)
    if tx.policy.web_url:
        heard_by = list(table.people.values())
        remark = Remark(
            person=request.person.id, text=text, heard_by=heard_by, name=table.names[seat]
        )
        tx.touch(table).talk = [*table.talk, remark][-MOST_REMARKS:]
    if request.in_private:
        tx.announce(table, said)
    others = [p for p in tx.people_at(table).values() if p is not request.person]
    elsewhere = [person for person in others if not tx.in_room(table, person)]
    for person in elsewhere:
        by_mail = tx.policy.traits(person.channel).digests
        tx.tell(person, said, table=table, delay=WAITS_FOR_A_MAIL if by_mail else timedelta(0))
    if request.message.is_tap:
        return  # The page shows their words.
    if request.in_private:
        has_listeners = bool(others or table.room)
        tx.tell(request.person, note("person.you_said", heard=has_listeners), urgency=Urgency.ASIDE)
    else:
        request.person.tips.knows_say = True
        request.answer(note("person.passed_on", names=[person.name for person in elsewhere]))
