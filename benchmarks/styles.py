"""Players for the expert to meet: the other levels, club players with a vice, and two strangers."""

from collections.abc import Callable
from random import Random

from tenpoint.pitch.cards import Suit
from tenpoint.pitch.moves import Bid, Move, Pass, Play, Trump
from tenpoint.pitch.seats import Scores, team_of
from tenpoint.pitch.view import Phase, SeatView
from tenpoint.robots import club
from tenpoint.robots.layout import layout_at
from tenpoint.robots.levels import Level, choose
from tenpoint.robots.search.position import Position
from tenpoint.robots.search.sampling import guess
from tenpoint.robots.search.solver import Solver

Player = Callable[[SeatView, Scores, int, int], Move]
"""From a view, the score, how many hands have been scored, and a seed."""


def at_level(level: Level) -> Player:
    return lambda view, scores, scored, seed: choose(view, scores, level, seed, scored=scored)


def miscounting(boldness: float) -> Player:
    """Counts every hand this many points too high, and plays as a club player does."""

    def player(view: SeatView, scores: Scores, scored: int, seed: int) -> Move:
        return club.bid(view, boldness) if view.table.phase is Phase.BID else club.choose(view)

    return player


def random_cards(view: SeatView, scores: Scores, scored: int, seed: int) -> Move:
    """Bids as a club player does, and plays any card."""
    return Random(seed).choice(view.legal) if view.table.phase is Phase.PLAY else club.choose(view)


def by_length(view: SeatView, scores: Scores, scored: int, seed: int) -> Move:
    """Bids and names trump in a way that the expert has no model of, and plays as `club` does.

    It counts one for each trump, whatever its rank, and two more for the ace. It raises by the
    least that it can, never over its partner, and one time in ten bluffs by two.
    """
    table, rules = view.table, view.table.rules

    def length(suit: Suit) -> int:
        trumps = rules.ladder(suit).among(view.cards)
        return len(trumps) + 2 * (f"A{suit}" in trumps)

    if table.phase is Phase.TRUMP:
        return Trump(max(Suit, key=length))
    if table.phase is not Phase.BID:
        return club.choose(view)
    counted = max(map(length, Suit)) + 2 * (Random(seed).random() < 0.1)
    limit = counted * 0.6 if rules.is_small else (counted + 1) * rules.points / 10
    raises = table.lowest_bid <= min(limit, rules.points) and table.pitcher not in view.allies
    return Bid(table.lowest_bid) if raises or table.dealer_is_stuck else Pass()


def solving(view: SeatView, scores: Scores, scored: int, seed: int) -> Move:
    """Bids as a club player does, and plays for the most points over 20 solved deals.

    Its card play owes nothing to the rules of thumb, and it reads nothing into anyone's moves. It
    knows only the games in which two pairs play only trumps.
    """
    table = view.table
    if table.phase is not Phase.PLAY or len(view.legal) == 1:
        return club.choose(view)
    random = Random(seed)
    # From a pool of one, a deal's weight makes no difference.
    positions = [Position.at(table, guess(view, random, 1, 1)[0].hands) for _ in range(20)]
    solver = Solver(table.rules)
    ends = [solver.outcomes(position) for position in positions]
    best = max(ends[0], key=lambda card: sum(end[card][team_of(view.seat)] for end in ends))
    return Play(layout_at(table).card[best])


STYLES: dict[str, Player] = {
    "club": at_level(Level.CLUB),
    "overbidder": miscounting(1),
    "timid": miscounting(-1),
    "by-length": by_length,
    "random-cards": random_cards,
    "easy": at_level(Level.EASY),
    "solver": solving,
}
