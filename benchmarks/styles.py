"""Players for the expert to meet: the other levels, club players with a vice, and a searcher."""

from collections.abc import Callable
from random import Random

from tenpoint.pitch.moves import Move, Play
from tenpoint.pitch.seats import Scores, team_of
from tenpoint.pitch.view import Phase, SeatView
from tenpoint.robots import club
from tenpoint.robots.levels import Level, choose
from tenpoint.robots.masks import card_of
from tenpoint.robots.search.position import Position
from tenpoint.robots.search.sampling import guess
from tenpoint.robots.search.solver import Solver

Player = Callable[[SeatView, Scores, int], Move]


def at_level(level: Level) -> Player:
    return lambda view, scores, seed: choose(view, scores, level, seed)


def miscounting(boldness: float) -> Player:
    """Counts every hand this many points too high, and plays as a club player does."""

    def player(view: SeatView, scores: Scores, seed: int) -> Move:
        return club.bid(view, boldness) if view.table.phase is Phase.BID else club.choose(view)

    return player


def random_cards(view: SeatView, scores: Scores, seed: int) -> Move:
    """Bids as a club player does, and plays any card."""
    return Random(seed).choice(view.legal) if view.table.phase is Phase.PLAY else club.choose(view)


def solving(view: SeatView, scores: Scores, seed: int) -> Move:
    """Bids as a club player does, and plays for the most points over 20 solved deals.

    Its card play owes nothing to the rules of thumb, and it reads nothing into anyone's moves.
    """
    table = view.table
    if table.phase is not Phase.PLAY or len(view.legal) == 1:
        return club.choose(view)
    assert table.trump
    random = Random(seed)
    # From a pool of one, a deal's weight makes no difference.
    positions = [Position.at(table, guess(view, random, 1, 1)[0].hands) for _ in range(20)]
    solver = Solver(positions[0].loose)
    ends = [solver.outcomes(position) for position in positions]
    best = max(ends[0], key=lambda card: sum(end[card][team_of(view.seat)] for end in ends))
    return Play(card_of(best, table.trump))


STYLES: dict[str, Player] = {
    "club": at_level(Level.CLUB),
    "overbidder": miscounting(1),
    "timid": miscounting(-1),
    "random-cards": random_cards,
    "easy": at_level(Level.EASY),
    "solver": solving,
}
