"""Ending a game for other people, with their agreement: `resign` and `cancel`."""

from datetime import timedelta
from typing import Literal

from tenpoint.pitch.seats import SEATS, partner_of, team_of
from tenpoint.tables import game, story
from tenpoint.tables.desk import Desk
from tenpoint.tables.notices import Urgency, note
from tenpoint.tables.presence import present
from tenpoint.tables.request import Refused, Request
from tenpoint.tables.table import Stage, Table, Vote

VOTE_LASTS = timedelta(days=14)


def resign(request: Request) -> None:
    table, seat = request.seat()
    if table.stage is Stage.LOBBY:
        raise Refused("refusal.not_dealt", table=table.name)
    _propose(request, table, "resign", seat, [partner_of(seat)])


def cancel(request: Request) -> None:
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


def count(desk: Desk, table: Table) -> None:
    """Carry the vote if everyone who is still present has agreed."""
    vote = table.vote
    if vote is None:
        return
    if desk.now - vote.asked_at > VOTE_LASTS:
        table.vote = None
    elif any(table.people[seat] in vote.waiting for seat in present(desk, table)):
        return
    elif vote.kind == "cancel":
        game.end(table, note("question.cancelled", table=table.name))
    else:
        table.resigned = team = team_of(vote.seat)
        game.end(table, note("question.resigned", team=story.teams(table)[team]), 1 - team)


def _propose(
    request: Request, table: Table, kind: Literal["resign", "cancel"], seat: int, others: list[int]
) -> None:
    desk = request.desk
    vote = table.vote
    if vote and vote.kind == kind and request.person.id in vote.waiting:
        answer(request, table, agreed=True)
        return
    # Each question buzzes the others, so a player may go from cancelling to resigning, and no more.
    if vote and vote.seat == seat and (vote.kind, kind) != ("cancel", "resign"):
        names = [s.name for s in table.seats if s.person in vote.waiting]
        raise Refused("question.still_waiting", names=names)
    voters = [other for other in present(desk, table) if other in others]
    waiting = [table.people[voter] for voter in voters]
    table.vote = Vote(kind=kind, seat=seat, asked_at=request.message.sent_at, waiting=waiting)
    table.seats[seat].awaits_news = request.in_private
    if voters:
        facts = {"kind": kind, "name": table.names[seat], "table": table.name}
        names = [table.names[voter] for voter in voters]
        table.news.append(note("question.proposed", names=names, **facts))
        for voter in waiting:
            question = note("question.vote", **facts)
            desk.tell(desk.person(voter), question, table=table, urgency=Urgency.BUZZ)
