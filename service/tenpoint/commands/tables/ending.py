"""Ending a game for other people, with their agreement: `resign` and `cancel`."""

from typing import Literal

from tenpoint.commands import find
from tenpoint.commands.request import Request
from tenpoint.commands.tables import seating
from tenpoint.model import asking
from tenpoint.model.notices import Refused, Role, Urgency, note
from tenpoint.model.question import Question, QuestionKind
from tenpoint.model.table import Stage, Table, Vote
from tenpoint.model.transaction import Transaction
from tenpoint.pitch.seats import Side
from tenpoint.play import game, votes
from tenpoint.timing import deadlines

_TIME_TO_VOTE = deadlines.TIME_TO_VOTE.total_seconds()


def resign(request: Request) -> None:
    table, seat = find.own_seat(request)
    if table.stage is Stage.LOBBY:
        raise Refused("refusal.not_dealt", table=table.name)
    if table.challenge:
        raise Refused("challenge.only_leave")
    if len(table.teams) > 2:
        raise Refused("question.no_resigning")
    _propose(request, table, "resign", seat, table.rules.teams[table.rules.team_of(seat)])


def cancel(request: Request) -> None:
    table, seat = _seat_left(request) or find.own_seat(request)
    if table.challenge:
        raise Refused("challenge.only_leave")
    if table.league:
        raise Refused("league.no_cancel")
    if table.stage is Stage.PLAYING:
        _propose(request, table, "cancel", seat, table.rules.seats)
    elif table.opener == request.person.id:
        table.seats[seat].feed.is_awaited = request.in_private
        game.end(request.tx, table, note("question.cancelled", table=table.name))
    else:
        raise Refused("lobby.opener_only")


def answer(request: Request, question: Question, agreed: bool) -> None:
    _vote(request, request.tx.repo.table(question.about), agreed)


def _vote(request: Request, table: Table, agreed: bool) -> None:
    assert table.vote
    table.vote.waiting.remove(request.person.id)
    name = next(seat.name for seat in table.seats if seat.person == request.person.id)
    request.report(table, note("question.agreed" if agreed else "question.refused", name=name))
    if not agreed:
        table.vote = None


def _seat_left(request: Request) -> tuple[Table, int] | None:
    """Someone who has left a game may still ask to cancel it, to free the room."""
    seats = [
        (table, seating.seat_left(table, request.person.id)) for table in find.live_tables(request)
    ]
    return next(((table, seat) for table, seat in seats if seat is not None), None)


def _may_replace(tx: Transaction, vote: Vote, kind: str) -> bool:
    """Whether a vote of this kind may replace the open one.
    This is limited because each new vote notifies the other players."""
    if vote.kind == "cancel":
        return kind == "resign"
    return kind == "cancel" and tx.now - vote.asked_at >= deadlines.TIME_TO_VOTE


def _propose(
    request: Request, table: Table, kind: Literal["resign", "cancel"], seat: int, asked: Side
) -> None:
    tx = request.tx
    vote = table.vote
    if vote and vote.kind == kind and request.person.id in vote.waiting:
        _vote(request, table, agreed=True)
        return
    # Repeating a proposal would restart the time that silent players have to vote.
    is_repeated = vote and (vote.seat == seat or vote.kind == kind == "cancel")
    if vote and is_repeated and not _may_replace(tx, vote, kind):
        names = [s.name for s in table.seats if s.person in vote.waiting]
        raise Refused("question.still_waiting", names=names)
    voters = [other for other in votes.voters(table) if other in asked and other != seat]
    if voters and any(table.public(deal).is_partner_hidden for deal in table.open_deals):
        raise Refused("question.partner_hidden")
    waiting = [table.people[voter] for voter in voters]
    table.vote = Vote(kind=kind, seat=seat, asked_at=request.message.sent_at, waiting=waiting)
    table.seats[seat].feed.is_awaited = request.in_private
    if voters:
        name = table.names[seat] if seat in table.people else request.person.name
        facts = {"kind": kind, "name": name, "table": table.name, "within": _TIME_TO_VOTE}
        names = [table.names[voter] for voter in voters]
        if vote and vote.kind != kind:
            table.report(note("question.replaced", kind=vote.kind))
        news = note("question.proposed", names=names, **facts)
        for person in map(tx.person, waiting):
            question = asking.ask(tx, person.address, QuestionKind(kind), table)
            told = question.put(note("question.vote", Role.VOTE, **facts))
            tx.tell(person, told, table=table, urgency=Urgency.BUZZ)
            question.put(news)
        table.report(news)
