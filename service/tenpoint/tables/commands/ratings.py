"""`stats` and `leaders`. Games with a robot, or with an undo that nobody allowed, count apart."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import Any

from openskill.models import PlackettLuce

from tenpoint.pitch.moves import MOON
from tenpoint.tables.commands.request import Request
from tenpoint.tables.model.notices import Refused, note
from tenpoint.tables.model.table import Table, names_by_side

MOST_GAMES = 500
MOST_LEADERS = 10


def stats(request: Request) -> None:
    me = request.person.id
    past = request.tx.repo.past_tables_of(me, MOST_GAMES)
    kinds = _by_kind([table for table in past if table.seat_of(me) is not None])
    told = {kind: _stats(me, tables) for kind, tables in kinds.items()}
    request.answer(note("history.stats", name=request.person.name, kinds=told))


def leaders(request: Request) -> None:
    repo, room = request.tx.repo, request.message.room
    if room is None:
        past = repo.past_tables_of(request.person.id, MOST_GAMES)
    else:
        past = repo.past_tables_in(room, MOST_GAMES)
    told = {kind: _ranking(tables) for kind, tables in _by_kind(past).items()}
    request.answer(note("history.leaders", kinds=told))


def _by_kind(tables: Sequence[Table]) -> dict[str, list[Table]]:
    """Games that had a winner, oldest first."""
    kinds: dict[str, list[Table]] = {}
    for table in reversed(tables):
        if table.winner is not None:
            kind = "robots" if any(seat.robot for seat in table.seats) else "people"
            kinds.setdefault("undone" if table.undone_freely else kind, []).append(table)
    if not kinds:
        raise Refused("history.no_games")
    return dict(sorted(kinds.items()))


def _stats(me: str, tables: Sequence[Table]) -> dict[str, Any]:
    seats = [(table, seat) for table in tables if (seat := table.seat_of(me)) is not None]
    bids = []
    for table, seat in seats:
        lines = [deal.line for deal in table.deals if deal.line and me in deal.holders]
        bids += [line for line in lines if line.pitcher == seat]
    return {
        "games": len(tables),
        "wins": sum(_has_won(table, seat) for table, seat in seats),
        "made": sum(line.made for line in bids),
        "set": sum(not line.made for line in bids),
        "moons": sum(line.bid == MOON for line in bids),
        "moons_made": sum(line.bid == MOON and line.made for line in bids),
        "partner": _best_partner(seats),
    }


def _best_partner(seats: Sequence[tuple[Table, int]]) -> dict[str, Any] | None:
    """Over the games in fixed pairs."""
    together: Counter[str] = Counter()
    wins: Counter[str] = Counter()
    names = {}
    for table, seat in seats:
        if (opposite := table.rules.partner_of(seat)) is not None:
            partner = table.seats[opposite]
            who = partner.person or partner.name
            names[who] = partner.name
            together[who] += 1
            wins[who] += _has_won(table, seat)
    if not together:
        return None
    best = max(together, key=lambda who: (wins[who], -together[who]))
    return {"name": names[best], "wins": wins[best], "games": together[best]}


def _has_won(table: Table, seat: int) -> bool:
    return table.winner == table.rules.team_of(seat)


def _places(table: Table) -> list[float]:
    """The winner comes first, and the others by their scores. Lower is better."""
    others = [score for team, score in enumerate(table.scores) if team != table.winner]
    return [
        0 if team == table.winner else 1 + sum(other > score for other in others)
        for team, score in enumerate(table.scores)
    ]


def _ranking(tables: Sequence[Table]) -> list[dict[str, Any]]:
    model = PlackettLuce()
    ratings: dict[str, Any] = {}
    rows: dict[str, dict[str, Any]] = {}
    for table in tables:
        players = [
            seat.person or f"{seat.robot or table.id} {number}"
            for number, seat in enumerate(table.seats)
        ]
        teams = names_by_side(players, table.rules.teams)
        rated = model.rate(
            [[ratings.get(player) or model.rating() for player in team] for team in teams],
            ranks=_places(table),
        )
        ratings.update(zip(chain(*teams), chain(*rated), strict=True))
        for seat, person in table.people.items():
            row = rows.setdefault(person, {"games": 0, "wins": 0})
            row["name"], row["rating"] = table.names[seat], ratings[person].ordinal()
            row["games"] += 1
            row["wins"] += _has_won(table, seat)
    return sorted(rows.values(), key=lambda row: -row["rating"])[:MOST_LEADERS]
