"""How well a guess at someone's cards explains what they did.

People differ, so nothing is ever ruled out here. A move only makes some holdings likelier.
"""

from collections.abc import Iterator
from math import exp
from typing import NamedTuple

from tenpoint.pitch.moves import MOON, TOP_BID
from tenpoint.pitch.seats import partner_of, team_of
from tenpoint.pitch.view import TableView
from tenpoint.robots import heuristics
from tenpoint.robots.masks import ALL, DEUCE, WORTH, Mask, bits, each, highest, points_in

_WILD_BID = 0.02
"""The least weight that any holding keeps after a bid or a pass."""
_BID_SPREAD = 0.4
"""How far, in points, two sound players' counts of one hand tend to differ."""
_UNDERBID = 0.5
"""The weight left for each point by which a hand counts more than its bid."""
_CARELESS = 0.1
"""The share of players whose cards say nothing."""
_SAME_CARD, _SAME_IDEA, _ANY_CARD = 0.4, 0.45, 0.15
"""How often a careful player picks the rule of thumb's card, one to the same effect, or any."""


class SeenBid(NamedTuple):
    """A bid or a pass."""

    seat: int
    amount: int | None
    needed: int
    """The count at which a sound player would have bid."""
    stuck: bool

    def weight(self, counted: float) -> float:
        """From 0 to 1: how well this call fits a hand whose best suit counts `counted`."""
        if self.amount is None:
            return _WILD_BID + (1 - _WILD_BID) * _above(self.needed, counted)
        enough = 1.0 if self.stuck else _above(counted, self.amount)
        return _WILD_BID + (1 - _WILD_BID) * enough * self._not_too_strong(counted)

    def side_suit_weight(self, counted: float) -> float:
        """As `weight`, for a suit that may not have been the caller's best."""
        return self.weight(counted) if self.amount is None else self._not_too_strong(counted)

    def _not_too_strong(self, counted: float) -> float:
        assert self.amount
        return float(_UNDERBID ** max(0.0, counted - self.amount - 1))


def bids(table: TableView) -> Iterator[SeenBid]:
    lowest, holder = table.rules.min_bid, None
    for seat, amount in table.bids:
        stuck = seat == table.dealer and holder is None and amount == lowest
        needed = lowest + (holder == partner_of(seat))
        yield SeenBid(seat, TOP_BID - 1 if amount == MOON else amount, needed, stuck)
        if amount is not None:
            lowest, holder = amount + 1, seat


class SeenPlay(NamedTuple):
    """A card that was played, with what its player could see on the table."""

    card: Mask
    unplayed: Mask
    best: Mask
    ours: bool
    pot: int
    to_come: int
    safe_deuce: bool

    def chance(self, mine: Mask) -> float:
        """The chance that a careful player who held `mine` would have played this card."""
        unseen = self.unplayed & ~mine
        if self.best:
            usual = heuristics.follow(
                mine, unseen, self.best, self.ours, self.pot, self.to_come, self.safe_deuce
            )
        else:
            usual = heuristics.lead(mine, unseen)
        chance = _ANY_CARD / mine.bit_count() + _SAME_CARD * (usual == self.card)
        idea = self._idea(usual, unseen)
        if self._idea(self.card, unseen) == idea:
            chance += _SAME_IDEA / sum(self._idea(card, unseen) == idea for card in each(mine))
        return chance

    def _idea(self, card: Mask, unseen: Mask) -> int:
        """What playing a card does: it wins for certain, or else it puts in so many points."""
        return -1 if card > unseen and card > self.best else WORTH[card]


def plays(table: TableView) -> list[list[SeenPlay]]:
    """Each seat's plays so far."""
    assert table.trump
    safe_deuce = table.rules.deuce == "holder"
    by_seat: list[list[SeenPlay]] = [[], [], [], []]
    out: set[int] = set()
    unplayed, trick, leader, winner = ALL, 0, 0, 0
    for event in table.events:
        seat = event.seat
        if event.kind == "out":
            out.add(seat)
        elif event.kind in ("lead", "play"):
            if event.kind == "lead":
                trick, leader = 0, seat
            card = bits(table.trump)[event.cards[0]]
            to_come = heuristics.behind(seat, leader, out)
            ours = team_of(winner) == team_of(seat)
            pot = points_in(trick & ~DEUCE if safe_deuce else trick)
            seen = SeenPlay(card, unplayed, highest(trick), ours, pot, to_come, safe_deuce)
            by_seat[seat].append(seen)
            if card > trick:
                winner = seat
            trick |= card
            unplayed ^= card
    return by_seat


def play_weight(played: list[SeenPlay], held: Mask) -> float:
    """The chance of a seat's plays so far, if it still holds `held`."""
    careful, careless = 1 - _CARELESS, _CARELESS
    for play in reversed(played):
        held |= play.card
        careful *= play.chance(held)
        careless /= held.bit_count()
    return careful + careless


def _above(one: float, other: float) -> float:
    """The chance that a player would judge `one` to be at least `other`."""
    return 1 / (1 + exp((other - one) / _BID_SPREAD))
