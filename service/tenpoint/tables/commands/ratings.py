"""`stats` and `leaders`. Games with a robot, or with an undo that nobody allowed, count apart."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from openskill.models import PlackettLuce

from tenpoint.pitch.moves import MOON
from tenpoint.pitch.seats import by_team, partner_of, team_of
from tenpoint.tables.commands.request import Request
from tenpoint.tables.model.notices import Refused, note
from tenpoint.tables.model.table import Table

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
    bids = []
    together: Counter[str] = Counter()
    wins: Counter[str] = Counter()
    names = {}
    for table in tables:
        seat = table.seat_of(me)
        assert seat is not None
        partner = table.seats[partner_of(seat)]
        who = partner.person or partner.name
        names[who] = partner.name
        together[who] += 1
        wins[who] += table.winner == team_of(seat)
        lines = [deal.line for deal in table.deals if deal.line and me in deal.holders]
        bids += [line for line in lines if line.pitcher == seat]
    best = max(together, key=lambda who: (wins[who], -together[who]))
    return {
        "games": len(tables),
        "wins": wins.total(),
        "made": sum(line.made for line in bids),
        "set": sum(not line.made for line in bids),
        "moons": sum(line.bid == MOON for line in bids),
        "moons_made": sum(line.bid == MOON and line.made for line in bids),
        "partner": {"name": names[best], "wins": wins[best], "games": together[best]},
    }


def _ranking(tables: Sequence[Table]) -> list[dict[str, Any]]:
    model = PlackettLuce()
    ratings: dict[str, Any] = {}
    rows: dict[str, dict[str, Any]] = {}
    for table in tables:
        players = [
            seat.person or f"{seat.robot or table.id} {number}"
            for number, seat in enumerate(table.seats)
        ]
        teams = by_team(players)
        rated = model.rate(
            [[ratings.get(player) or model.rating() for player in team] for team in teams],
            ranks=[float(team != table.winner) for team in (0, 1)],
        )
        ratings.update(zip(teams[0] + teams[1], rated[0] + rated[1], strict=True))
        for seat, person in table.people.items():
            row = rows.setdefault(person, {"games": 0, "wins": 0})
            row["name"], row["rating"] = table.names[seat], ratings[person].ordinal()
            row["games"] += 1
            row["wins"] += table.winner == team_of(seat)
    return sorted(rows.values(), key=lambda row: -row["rating"])[:MOST_LEADERS]
