"""A league's ranking: by share of games won, and then by points per hand."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from tenpoint.contests import closing
from tenpoint.model.contests import Entrant, League
from tenpoint.model.notices import Note, note
from tenpoint.model.transaction import Transaction


@dataclass
class _Tally:
    entrant: Entrant
    games: int = 0
    wins: int = 0
    points: int = 0
    hands: int = 0

    @property
    def merit(self) -> tuple[Fraction, Fraction]:
        return Fraction(self.wins, self.games or 1), Fraction(self.points, self.hands or 1)


def told(tx: Transaction, league: League) -> Note:
    return note(
        "league.standings",
        league=league.name,
        number=len(league.rounds),
        length=league.length,
        is_over=league.is_over,
        is_under_way=bool(closing.unfinished(tx, league)),
        rows=rows(tx, league),
    )


def rows(tx: Transaction, league: League) -> list[dict[str, Any]]:
    """The rows of the standings, best first.

    To be ranked, a player needs at least half as many games as the busiest player, so that one
    lucky game can't win the league.
    """
    tallies = sorted(_tallies(tx, league), key=lambda tally: tally.merit, reverse=True)
    most = max((tally.games for tally in tallies), default=0)
    placed = [tally for tally in tallies if tally.games and 2 * tally.games >= most]
    places = [1 + sum(other.merit > tally.merit for other in placed) for tally in placed]
    others = [_row(tally, None) for tally in tallies if tally not in placed]
    return [*map(_row, placed, places), *others]


def _tallies(tx: Transaction, league: League) -> list[_Tally]:
    listed = [each for each in league.entrants if each.has_left or not each.is_invited]
    tallies = {each.person: _Tally(each) for each in listed}
    seated = {table: seats for held in league.rounds for table, seats in held.tables.items()}
    for result in tx.repo.league_results(league.id):
        for seat, person in enumerate(seated[result.table]):
            if tally := tallies.get(person):
                tally.games += 1
                tally.wins += result.has_won(seat)
                tally.points += result.scores[result.rules.team_of(seat)]
                tally.hands += result.hands
    return list(tallies.values())


def _row(tally: _Tally, place: int | None) -> dict[str, Any]:
    share, a_hand = tally.merit
    return {
        "place": place,
        "name": tally.entrant.name,
        "has_left": tally.entrant.has_left,
        "games": tally.games,
        "wins": tally.wins,
        "share": float(share),
        "points": tally.points,
        "hands": tally.hands,
        "a_hand": float(a_hand),
    }
