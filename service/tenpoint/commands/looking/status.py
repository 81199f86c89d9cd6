"""Showing how a game stands: `hand`, `status`, `score`, `missed`, `last`, `played` and `games`."""

from collections.abc import Iterable
from typing import Any

from tenpoint.commands import find
from tenpoint.commands.looking import help_topics
from tenpoint.commands.request import Request
from tenpoint.model.deal import Deal
from tenpoint.model.notices import Note, Refused, ShowCards, Why, note
from tenpoint.model.table import Stage, Table
from tenpoint.play import catching_up, story
from tenpoint.views.public import seats_told, standing, waited_for


def hand(request: Request) -> None:
    for table, _ in find.games(request):
        request.tx.tell(request.person, table=table, look=ShowCards(why=Why.ASKED))


def status(request: Request) -> None:
    tables = find.live_tables(request)
    if len(tables) > 1 and not any(request.person.id in table.expected for table in tables):
        request.answer(
            *(in_brief(request, table) for table in tables),
            note("standing.more", table=tables[0].name),
        )
        return
    for table in tables or [find.latest_table(request)]:
        if table.stage is Stage.LOBBY:
            request.answer(note("lobby.status", **seats_told(table)))
        elif table.stage is Stage.OVER:
            request.answer(_score(request, table))
        else:
            request.answer(note("standing.full", **_standing(request, table)))


def about(request: Request, topic: str) -> None:
    """Answer a question on whose turn it is, what is trump, or what was bid."""
    games = [table for table in find.live_tables(request) if table.open_deals]
    several = len(find.tables_here(request)) > 1
    for table in games:
        facts = _standing(request, table)
        request.answer(note("standing.answer", topic=topic, several_tables=several, **facts))
    has_trump = any(table.public(deal).trump for table in games for deal in table.open_deals)
    if topic == "trump" and not has_trump:
        help_topics.explain(request, "trump")
    elif topic == "bid" and not games:
        help_topics.explain(request, "bid")
    elif not games:
        status(request)


def score(request: Request) -> None:
    for table in find.live_tables(request) or [find.latest_table(request)]:
        request.answer(_score(request, table))


def last(request: Request) -> None:
    """Show the last finished trick of each open hand or, if there is none, of the hand before."""
    table = find.latest_table(request)
    deals = [
        deal for deal in table.open_deals if request.hand_name in (None, table.hand_name(deal))
    ]
    deals = [deal for deal in deals if table.public(deal).tricks]
    deals = deals or [deal for deal in table.deals if deal.line][-1:]
    if not deals:
        raise Refused("history.no_trick")
    for deal in deals:
        events = table.public(deal).events
        ends = [index + 1 for index, event in enumerate(events) if event.kind == "trick"]
        leads = [index for index, event in enumerate(events) if event.kind == "lead"]
        if ends:
            trick = _retold(request, table, deal, range(leads[len(ends) - 1], ends[-1]))
            request.answer(note("history.last_trick"), _to_sender(request, table, trick))
        if deal.line:
            request.answer(
                _to_sender(request, table, story.scored_at(table, deal, request.reader_at(table)))
            )


def missed(request: Request) -> None:
    """Tell in private what the player's latest news left out, even if the game has ended."""
    ended = None if find.live_tables(request) else find.last_game(request)
    seat = ended.seat_of(request.person.id) if ended else None
    games = [(ended, seat)] if ended and seat is not None else find.games(request)
    told = [item for table, seat in games for item in catching_up.missed(table, seat)]
    request.tx.tell(request.person, *told or [note("history.nothing_missed")])
    help_topics.repeat_prompts(request)


def played(request: Request) -> None:
    table = find.one_table(request)
    deals = [
        deal for deal in table.open_deals if request.hand_name in (None, table.hand_name(deal))
    ]
    told = []
    for deal in deals:
        events = enumerate(table.public(deal).events)
        if tricks := [index for index, it in events if it.kind in ("lead", "play", "trick")]:
            told.append(_retold(request, table, deal, tricks))
    if not told:
        raise Refused("history.nothing_played")
    request.answer(note("history.played"), *(_to_sender(request, table, item) for item in told))


def games(request: Request) -> None:
    told = []
    for table in request.tx.repo.tables_of(request.person.id):
        seat = table.seat_of(request.person.id)
        facts: dict[str, Any] = {"lobby": table.stage is Stage.LOBBY, "is_guest": seat is None}
        facts |= {"game": table.options.game, "is_tutorial": table.is_tutorial}
        players = [name for name in table.names if name]
        told.append(standing(request.tx, table, seat) | facts | {"players": players})
    request.tx.tell(request.person, note("standing.games", games=told))


def in_brief(request: Request, table: Table) -> Note:
    if table.stage is Stage.LOBBY:
        return note("standing.lobby_in_brief", **seats_told(table))
    facts = {"waiting": waited_for(table), "is_over": table.stage is Stage.OVER}
    winners = None if table.outcome.winner is None else table.teams[table.outcome.winner]
    return note("standing.in_brief", winners=winners, **facts, **_standing(request, table))


def _standing(request: Request, table: Table) -> dict[str, Any]:
    return standing(request.tx, table, request.reader_at(table))


def _retold(request: Request, table: Table, deal: Deal, indexes: Iterable[int]) -> Note:
    return story.retold(table, deal, indexes, request.reader_at(table), table.hand_name(deal))


def _to_sender(request: Request, table: Table, told: Note) -> Note:
    told.facts["me"] = request.name_at(table)
    return told


def _score(request: Request, table: Table) -> Note:
    return note(
        "standing.score",
        table=table.name,
        teams=table.teams,
        scores=table.scores,
        target=table.rules.target,
        variant=table.variant,
        winner=table.outcome.winner,
        lobby=table.stage is Stage.LOBBY,
        me=request.name_at(table),
        total=sum(table.margins) if table.challenge else None,
    )
