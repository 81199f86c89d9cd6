"""`yes` and `no`: finding the question that they answer."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from tenpoint.tables.commands import ending, forgetting, moves, seating
from tenpoint.tables.commands.request import Request
from tenpoint.tables.commands.turn_matching import Place
from tenpoint.tables.model.notices import Refused
from tenpoint.tables.model.table import Table


@dataclass(frozen=True)
class Question:
    table: Table
    asked_at: datetime | None
    answer: Callable[[bool], None]


def answer(request: Request) -> None:
    agreed = request.command == "yes"
    sent_at = request.message.sent_at
    questions = [q for q in _open_questions(request) if (q.asked_at or sent_at) <= sent_at]
    if forgetting.is_being_asked(request) and not request.table_name:
        if questions and agreed:
            raise Refused("question.other_first", table=questions[0].table.name)
        forgetting.answer(request, agreed)
        return
    if not questions:
        raise Refused("question.none")
    if len(tables := list(dict.fromkeys(question.table.name for question in questions))) > 1:
        raise Refused("refusal.which_table", tables=tables, command=request.command)
    request.person.forget_asked_at = None
    max(questions, key=lambda question: question.asked_at or sent_at).answer(agreed)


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
            asked_at = deal.turns[seat].moon_asked_at if seat in deal.turns else None
            named = request.letter in (None, table.letter(deal))
            if asked_at and named and request.answers_about(table, asked_at):
                place = Place(table, deal, seat)
                yield Question(table, asked_at, partial(moves.answer_moon, request, place))


def _answer_invitation(request: Request, table: Table, agreed: bool) -> None:
    seat = table.held_for(request.person.id)
    assert seat is not None
    if agreed:
        seating.sit(request, table, seat)
    else:
        seating.stand_up(request.tx, table, request.person.id)
