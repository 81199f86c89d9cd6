"""How well a guess at someone's cards explains what they did.

People differ, so nothing is ever ruled out here. A move only makes some holdings likelier.
"""

from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache
from math import exp
from random import Random
from typing import NamedTuple

from tenpoint.pitch.moves import MOON
from tenpoint.pitch.rules import HouseRules
from tenpoint.pitch.view import TableView
from tenpoint.robots.bidding import bidding_for
from tenpoint.robots.layout import Layout, layout_at, layout_for
from tenpoint.robots.masks import Mask, above, highest
from tenpoint.robots.turns import TurnToPlay, past_turns

_WILD_BID = 0.02
"""The least weight that any holding keeps after a bid or a pass."""
_BID_SPREAD = 0.4
"""How far, in points, two sound players' counts of one hand tend to differ."""
_UNDERBID = 0.5
"""A hand's weight is multiplied by this for each point by which it is too strong for its bid."""
_ODD_CALL = 0.15
"""The weight of a pitcher's hand from which the call would have been unusual."""
_OWN_CALL = 0.002
"""The weight of a pitcher's hand that holds the called card, and so plays alone."""
_HANDS_FOR_A_SCALE = 400
_CARELESS = 0.1
"""The share of players who are assumed to play their cards at random."""
_SAME_CARD, _SAME_IDEA, _ANY_CARD = 0.4, 0.45, 0.15
"""How often a careful player picks the rule of thumb's card, one to the same effect, or any."""


class SeenBid(NamedTuple):
    """A bid or a pass."""

    seat: int
    amount: int | None
    needed: int
    """The count at which a sound player would have bid."""
    stuck: bool
    could_be_more: bool
    """Whether a much stronger hand would have bid no higher."""

    def weight(self, counted: float) -> float:
        """From 0 to 1: how well this bid or pass fits a hand whose best suit counts `counted`."""
        if self.amount is None:
            return _WILD_BID + (1 - _WILD_BID) * _above(self.needed, counted)
        enough = 1.0 if self.stuck else _above(counted, self.amount)
        return _WILD_BID + (1 - _WILD_BID) * enough * self._not_too_strong(counted)

    def side_suit_weight(self, counted: float) -> float:
        """As `weight`, for a suit that may not have been the bidder's best."""
        return self.weight(counted) if self.amount is None else self._not_too_strong(counted)

    def _not_too_strong(self, counted: float) -> float:
        assert self.amount
        surplus = 0.0 if self.could_be_more else counted - self.amount - 1
        return float(_UNDERBID ** max(0.0, surplus))


def bids(table: TableView) -> Iterator[SeenBid]:
    rules = table.rules
    top, holder = 0, None
    for seat, amount in table.bids:
        is_dealer = seat == table.dealer
        lowest = max(rules.min_bid, top + (not is_dealer or rules.steal == "off"))
        stuck = is_dealer and holder is None and amount == lowest and rules.all_pass == "stuck"
        needed = lowest + (holder is not None and holder == rules.partner_of(seat))
        said = rules.points - 1 if amount == MOON else amount
        could_be_more = amount == MOON or (is_dealer and rules.scoring == "taken")
        yield SeenBid(seat, said, needed, stuck, could_be_more)
        if amount is not None:
            top, holder = amount, seat


def trump_weight(rules: HouseRules, counted: float) -> float:
    """The chance that a suit which counts so much was the best of the pitcher's four."""
    scale = _counts_of_any_suit(rules)
    return _WILD_BID + (1 - _WILD_BID) * (bisect(scale, counted) / len(scale)) ** 3


def call_weight(rules: HouseRules, called: Mask, had: Mask, unshown: Mask) -> float:
    """How well a call fits a pitcher who `had` these of the `unshown` trumps."""
    if called & had:
        return _OWN_CALL
    unseen = unshown & ~had
    catches_a_trey = had > unseen and called & layout_for(rules).treys
    return 1.0 if called == highest(unseen) or catches_a_trey else _ODD_CALL


@lru_cache(maxsize=64)
def _counts_of_any_suit(rules: HouseRules) -> list[float]:
    """What one suit counts in random hands, low to high. A pitcher's kitty is included."""
    layout, count, random = layout_for(rules), bidding_for(rules).count, Random(0)
    size = len(rules.deck) - (rules.players - 1) * rules.dealt if rules.has_kitty else rules.dealt
    hands = (random.sample(rules.deck, size) for _ in range(_HANDS_FOR_A_SCALE))
    return sorted(count(layout.mask(hand)) for hand in hands)


class SeenPlay(NamedTuple):
    """A card that was played, with what its player could see on the table."""

    card: Mask
    turn: TurnToPlay
    alike: Mask
    """The cards that put as much into a trick as this one, and are trumps if it is."""

    def chance(self, mine: Mask, playable: Mask) -> float:
        """The chance that a careful player who held `mine` would have played this card."""
        unseen = self.turn.unplayed & ~mine
        usual = self.turn.customary(mine, unseen)
        chance = _ANY_CARD / playable.bit_count() + _SAME_CARD * (usual == self.card)
        sure_winners = self.turn.unplayed & above(unseen | self.turn.best)
        same_idea = sure_winners if self.card & sure_winners else self.alike & ~sure_winners
        if usual & same_idea:
            chance += _SAME_IDEA / (playable & same_idea).bit_count()
        return chance


def plays(table: TableView) -> list[list[SeenPlay]]:
    """Each seat's plays so far."""
    layout = layout_at(table)
    by_seat: list[list[SeenPlay]] = [[] for _ in table.rules.seats]
    for (seat, card), turn in past_turns(table):
        by_seat[seat].append(SeenPlay(layout.bit[card], turn, _alike(layout, layout.bit[card])))
    return by_seat


def play_weight(played: list[SeenPlay], held: Mask, forced: Mask) -> float:
    """The chance of a seat's plays, if it still holds `held`. A `forced` card is no evidence."""
    careful, careless = 1 - _CARELESS, _CARELESS
    for play in reversed(played):
        held |= play.card
        playable = play.turn.playable(held)
        if playable != play.card and play.card != forced:
            careful *= play.chance(held, playable)
            careless /= playable.bit_count()
    return careful + careless


def _alike(layout: Layout, card: Mask) -> Mask:
    kind = layout.trumps if card & layout.trumps else layout.plain
    return kind & sum(other for other, worth in layout.worth.items() if worth == layout.worth[card])


def _above(one: float, other: float) -> float:
    """The chance that a player would judge `one` to be at least `other`."""
    return 1 / (1 + exp((other - one) / _BID_SPREAD))
