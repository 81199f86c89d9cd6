"""Ending a game for other people, with their agreement: `resign` and `cancel`."""

from datetime import timedelta
from typing import Literal

from tenpoint.pitch.seats import SEATS, partner_of, team_of
from tenpoint.tables.commands.request import Refused, Request
from tenpoint.tables.model.notices import Urgency, note
from tenpoint.tables.model.table import Stage, Table, Vote
from tenpoint.tables.model.transaction import Transaction
from tenpoint.tables.outgoing import story
from tenpoint.tables.play import game
from tenpoint.tables.timing import deadlines

RESIGNATION_LASTS = timedelta(days=14)
_TIME_TO_VOTE = deadlines.TIME_TO_VOTE.total_seconds()


def resign(request: Request) -> None:
    table, seat = request.seat()
    if table.stage is Stage.LOBBY:
        raise Refused("refusal.not_dealt", table=table.name)
    _propose(request, table, "resign", seat, [partner_of(seat)])


def cancel(request: Request) -> None:
    table = request.table()
    seat = _seat_left(table, request.person.id)
    if seat is None:
        table, seat = request.seat()
    if table.stage is Stage.PLAYING:
        _propose(request, table, "cancel", seat, [other for other in SEATS if other != seat])
    elif table.opener == request.person.id:
        table.seats[seat].awaits_news = request.in_private
        game.end(table, note("question.cancelled", table=table.name))
    else:
        raise Refused("lobby.opener_only")


def answer(request: Request, table: Table, agreed: bool) -> None:
    assert table.vote
    table.vote.waiting.remove(request.person.id)
    name = next(seat.name for seat in table.seats if seat.person == request.person.id)
    request.report(table, note("question.agreed" if agreed else "question.refused", name=name))
    if not agreed:
        table.vote = None


def include(tx: Transaction, table: Table, address: str) -> None:
    """Someone who takes a seat during a vote to cancel has a say in it."""
    vote = table.vote
    if vote and vote.kind == "cancel" and address not in vote.waiting:
        vote.waiting.append(address)
        vote.renewed_at = tx.now
        ask_again(tx, table, address)


def waits_for(table: Table, address: str) -> bool:
    return table.vote is not None and address in table.vote.waiting


def ask_again(tx: Transaction, table: Table, address: str, delay: timedelta = timedelta(0)) -> None:
    assert table.vote
    question = note("question.vote_again", kind=table.vote.kind, table=table.name)
    tx.tell(tx.person(address), question, table=table, urgency=Urgency.BUZZ, delay=delay)


def count(tx: Transaction, table: Table) -> None:
    """Carry the vote once all who can be asked have agreed or, on cancelling, kept silent."""
    vote = table.vote
    if vote is None:
        return
    silent = [table.names[seat] for seat in _voters(table) if table.people[seat] in vote.waiting]
    if vote.kind == "cancel":
        agree_at = deadlines.silence_agrees_at(tx, table)
        if silent and not (agree_at and agree_at <= tx.now):
            return
        if silent:
            table.news.append(note("question.unanswered", names=silent, within=_TIME_TO_VOTE))
        game.end(table, note("question.cancelled", table=table.name))
    elif tx.now - vote.asked_at > RESIGNATION_LASTS:
        table.vote = None
    elif not silent:
        table.resigned = team = team_of(vote.seat)
        game.end(table, note("question.resigned", team=story.teams(table)[team]), 1 - team)


def _voters(table: Table) -> list[int]:
    """Someone who is only away has a say. Someone whose seat a robot has taken over has none."""
    return [seat for seat in table.people if not table.seats[seat].covered]


def _seat_left(table: Table, person: str) -> int | None:
    """The seat that they left, while it is free. Else one silent player could keep the room."""
    if table.seat_of(person) is not None:
        return None
    held = [deal.holders[person] for deal in table.deals if person in deal.holders]
    return next((seat for seat in held if table.seats[seat].vacated), None)


def _may_replace(tx: Transaction, vote: Vote, kind: str) -> bool:
    """Each question buzzes the others, so a player can't keep changing theirs."""
    if vote.kind == "cancel":
        return kind == "resign"
    return kind == "cancel" and tx.now - vote.asked_at >= deadlines.TIME_TO_VOTE


def _propose(
    request: Request, table: Table, kind: Literal["resign", "cancel"], seat: int, others: list[int]
) -> None:
    tx = request.tx
    vote = table.vote
    if vote and vote.kind == kind and request.person.id in vote.waiting:
        answer(request, table, agreed=True)
        return
    # Asking the same again would give those who are silent another three days.
    is_repeated = vote and (vote.seat == seat or vote.kind == kind == "cancel")
    if vote and is_repeated and not _may_replace(tx, vote, kind):
        names = [s.name for s in table.seats if s.person in vote.waiting]
        raise Refused("question.still_waiting", names=names)
    voters = [other for other in _voters(table) if other in others]
    waiting = [table.people[voter] for voter in voters]
    table.vote = Vote(kind=kind, seat=seat, asked_at=request.message.sent_at, waiting=waiting)
    table.seats[seat].awaits_news = request.in_private
    if voters:
        name = table.names[seat] if seat in table.people else request.person.name
        facts = {"kind": kind, "name": name, "table": table.name, "within": _TIME_TO_VOTE}
        names = [table.names[voter] for voter in voters]
        if vote and vote.kind != kind:
            table.news.append(note("question.replaced", kind=vote.kind))
        table.news.append(note("question.proposed", names=names, **facts))
        for voter in waiting:
            question = note("question.vote", **facts)
            tx.tell(tx.person(voter), question, table=table, urgency=Urgency.BUZZ)
