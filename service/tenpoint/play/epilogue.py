"""What is worth saying of a finished game: its deciding hand, and its line-up's record."""

from collections.abc import Sequence
from typing import Any

from tenpoint.model.policy import MAX_GAMES_COUNTED
from tenpoint.model.result import Result
from tenpoint.model.table import Table, names_by_side
from tenpoint.model.transaction import Transaction
from tenpoint.pitch.rules import HouseRules
from tenpoint.play import story


def deciding_hand(table: Table, winner: int) -> dict[str, Any] | None:
    """The hand in which the winners took the lead for good. None if they did not finish ahead."""
    deciding = None
    for deal in table.deals:
        if deal.line and _is_ahead(deal.line.scores, winner):
            deciding = deciding or deal
        elif deal.line:
            deciding = None
    if deciding is None or len(table.sheet) == 1:
        return None
    facts = story.scored_at(table, deciding).facts
    told = {key: facts[key] for key in ("number", "name", "bid", "made")}
    return told | {"is_last": facts["number"] == len(table.sheet)}


def record_so_far(tx: Transaction, table: Table, winner: int) -> list[int] | None:
    """How many games each team has won with this same line-up, counting this one."""
    if not table.people:
        return None
    seated = [seat.person or f"{seat.robot} robot" for seat in table.seats]
    teams, wins = _teams(seated, table.rules), list(table.rules.no_scores)
    wins[winner] += 1
    for result in tx.repo.results_of(next(iter(table.people.values())), MAX_GAMES_COUNTED):
        earlier = _teams_of(result)
        if sorted(earlier) == sorted(teams):
            wins[teams.index(earlier[result.winner])] += 1
    return wins if len(set(teams)) == len(teams) else None  # Lone robots can't be told apart.


def _is_ahead(scores: Sequence[int], team: int) -> bool:
    return all(scores[team] > score for other, score in enumerate(scores) if other != team)


def _teams_of(result: Result) -> list[tuple[str, ...]]:
    stayed = {player.seat: player.person for player in result.players if not player.has_left}
    seated = [stayed.get(seat) or f"{level} robot" for seat, level in enumerate(result.robots)]
    return _teams(seated, result.rules)


def _teams(seated: list[str], rules: HouseRules) -> list[tuple[str, ...]]:
    return [tuple(sorted(team)) for team in names_by_side(seated, rules.teams)]
