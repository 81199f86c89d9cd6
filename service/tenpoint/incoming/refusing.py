"""Answering a command that was refused: where, and with what else."""

from tenpoint.commands import find
from tenpoint.commands.looking import help_topics
from tenpoint.commands.request import Request
from tenpoint.model import asking
from tenpoint.model.notices import (
    Ambiguous,
    Note,
    NotShown,
    NotUnderstood,
    Refused,
    ShowCards,
    TakenBack,
    TooLate,
    Urgency,
    Why,
    note,
)
from tenpoint.model.presence import is_covered
from tenpoint.model.question import QuestionKind


def refuse(request: Request, refusal: Refused) -> None:
    _await_choice(request, refusal)
    if refusal.secret and not request.in_private:
        request.answer(note("refusal.see_private", name=request.person.name))
        request.tx.tell(request.person, *refusal.preface, refusal.note)
        return
    request.answer(*refusal.preface, refusal.note)
    seats = request.tx.seats_of(request.person)
    if isinstance(refusal, TooLate):
        for table, seat in seats:
            table.seats[seat].attendance.overtaken = False
    if isinstance(refusal, TakenBack):
        for table, _ in find.games(request):
            request.tx.tell(request.person, table=table, look=ShowCards(why=Why.TAKEBACK))
    if any(is_covered(request.tx, table, seat) for table, seat in seats):
        request.answer(note("absence.say_back"))
    if isinstance(refusal, NotUnderstood | NotShown):
        help_topics.repeat_prompts(request)


def turn_away(request: Request, why: Refused, told: Note | None) -> None:
    """Refuse as usual, unless `bot_guard` has chosen other words, or none."""
    if told is why.note:
        refuse(request, why)
    elif told:
        request.answer(told)


def ask_which(request: Request, refusal: Refused) -> None:
    """Ask which was meant if an overheard line is ambiguous. Any other refusal goes unsaid."""
    if isinstance(refusal, Ambiguous):
        _await_choice(request, refusal)
        request.tx.tell(request.person, refusal.note, urgency=Urgency.BUZZ)


def _await_choice(request: Request, refusal: Refused) -> None:
    """Record "Which one?" as a question, which the name of a table or hand will answer."""
    if refusal.choices:
        question = asking.ask(
            request.tx, request.person.address, QuestionKind.WHICH, choices=refusal.choices
        )
        question.put(refusal.note)
