"""`yes` and `no`: finding the question that they answer."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial

from tenpoint.tables.commands import (
    ending,
    forgetting,
    guesses,
    guidance,
    moves,
    seating,
    turn_matching,
    undo,
)
from tenpoint.tables.commands.club import joining
from tenpoint.tables.commands.place import Place
from tenpoint.tables.commands.request import Request
from tenpoint.tables.model.notices import Refused, note
from tenpoint.tables.model.table import Table

JUST_ASKED = timedelta(minutes=15)
"""For this long, a `yes` in the room or a mere "ok" is taken to answer us, and not a friend."""

Handler = Callable[[Request, Place, bool], None]


@dataclass(frozen=True)
class Question:
    table: Table
    asked_at: datetime | None
    answer: Callable[[bool], None]
    place: Place | None = None


def answer(request: Request) -> None:
    agreed = request.command != "no"
    sent_at, questions = request.message.sent_at, _asked_so_far(request)
    request.person.asked_in = None
    if forgetting.is_being_asked(request) and not request.table_name:
        if "runs_on" in request.args:
            raise Refused("question.say_yes")
        if questions and agreed:
            raise Refused("question.other_first", table=questions[0].table.name)
        forgetting.answer(request, agreed)
        return
    if joining.answer_invitation(request, agreed, rivals=[q.table for q in questions]):
        return
    if not questions:
        raise Refused("question.none")
    if len(tables := list(dict.fromkeys(question.table.name for question in questions))) > 1:
        raise Refused("refusal.which_table", tables=tables, command=request.command)
    request.person.forget_asked_at = None
    last_at = max(question.asked_at or sent_at for question in questions)
    latest = [question for question in questions if (question.asked_at or sent_at) == last_at]
    if len(places := [question.place for question in latest if question.place]) > 1:
        raise turn_matching.which_hand(request, places, text="yes" if agreed else "no")
    latest[0].answer(agreed)


def ok(request: Request) -> None:
    """It is a `yes` only to an invitation, or as the very next word after a question."""
    questions, sent_at = _asked_so_far(request), request.message.sent_at
    since = max(sent_at - JUST_ASKED, request.person.wrote_at or sent_at - JUST_ASKED)
    if forgetting.is_being_asked(request):
        raise Refused("question.say_yes")
    if not questions:
        if not joining.answer_invitation(request, agreed=True, rivals=[]):
            guidance.thanks(request)
    elif any((question.asked_at or sent_at) >= since for question in questions):
        answer(request)
    else:
        raise Refused("question.say_yes")


def was_just_asked_here(request: Request) -> bool:
    asked, message = request.person.asked_in, request.message
    if not asked or asked.room != message.room or message.sent_at - asked.at > JUST_ASKED:
        return False
    if _asked_so_far(request) or forgetting.is_being_asked(request):
        return True
    return any(contest.invites(message.sender) for contest in request.tx.contests_in(asked.room))


def _asked_so_far(request: Request) -> list[Question]:
    sent_at = request.message.sent_at
    return [q for q in _open_questions(request) if (q.asked_at or sent_at) <= sent_at]


def _open_questions(request: Request) -> Iterator[Question]:
    me = request.person.id
    for table in request.tables():
        if table.held_for(me) is not None and request.answers_about(table):
            yield Question(table, None, partial(_answer_invitation, request, table))
        vote = table.vote
        if vote and me in vote.waiting and request.answers_about(table, vote.asked_at):
            yield Question(table, vote.asked_at, partial(ending.answer, request, table))
        if (seat := table.seat_of(me)) is None:
            continue
        for deal in table.open_deals:
            place = Place(table, deal, seat)
            for asked_at, handler in _questions_in(place, request.addressed):
                named = request.letter in (None, table.letter(deal))
                if named and request.answers_about(table, asked_at):
                    yield Question(table, asked_at, partial(handler, request, place), place)


def _questions_in(place: Place, addressed: bool) -> Iterator[tuple[datetime, Handler]]:
    """A `yes` that was only overheard in a room answers nothing that was asked in private."""
    turn, takeback = place.deal.turns.get(place.seat), place.deal.takeback
    if turn and turn.moon_asked_at:
        yield turn.moon_asked_at, moves.answer_moon
    if (guess := place.deal.guess_of(place.seat)) and addressed:
        yield guess.at, guesses.answer
    if takeback and place.table.takeback_waits_for(place.deal, place.seat):
        yield takeback.at, undo.answer_request
    if takeback and (takeback.seat, takeback.state) == (place.seat, "suggested") and addressed:
        yield takeback.at, undo.answer_suggestion


def _answer_invitation(request: Request, table: Table, agreed: bool) -> None:
    seat = table.held_for(request.person.id)
    assert seat is not None
    if agreed:
        seating.sit(request, table, seat)
    else:
        seating.stand_up(request.tx, table, request.person.id)
        if request.in_private and not request.by_mail:
            request.answer(note("invite.you_declined", table=table.name))
