"""Counting a hand (estimating its points) and bidding it.

The numbers come from what the best hand at the table took, in hands that these robots played out.
"""

from functools import lru_cache
from math import inf

from tenpoint.pitch.rules import HouseRules
from tenpoint.robots.layout import layout_for
from tenpoint.robots.masks import Mask, each

_HONOURS = {
    "A": 2.0, "OA": 1.75, "K": 1.25, "Q": 1.0, "J": 0.75, "OJ": 0.75, "HJ": 0.5, "LJ": 0.5,
    "3": 0.75, "O3": 0.75,
}  # fmt: skip
_ANY_OTHER = 0.25
_HONOURS_IN_SMALL_GAMES = {
    "A": 2.0, "K": 1.25, "Q": 1.0, "J": 1.25, "OJ": 1.0, "HJ": 1.0, "LJ": 1.0, "3": 0.75, "2": 1.0,
}  # fmt: skip
_ANY_OTHER_IN_SMALL_GAMES = 0.5
_FROM_PARTNER_AND_NEW_CARDS = {4: 0.3, 5: 0.48, 6: 0.38}
"""The share of the points to expect from these, by number of players. Not for small games."""
_MOST_WITHOUT_ACE_OR_KING = 6
"""In the standard game, no hand that lacks both counts for more."""
_ROUNDING = 1e-6
"""A sum of fractions may fall this far short of a whole number."""


class Bidding:
    def __init__(self, rules: HouseRules) -> None:
        self._rules = rules
        layout = layout_for(rules)
        if rules.is_small:
            honours, other = _HONOURS_IN_SMALL_GAMES, _ANY_OTHER_IN_SMALL_GAMES
            from_partner = 0.35 if rules.partners == "fixed" else 0
            self._base, scale = 0.6 + from_partner, 0.55 + 0.07 * (rules.points - 4)
        else:
            honours, other = _HONOURS, _ANY_OTHER
            share = _FROM_PARTNER_AND_NEW_CARDS[rules.players]
            self._base = rules.points * share
            scale = rules.points * (0.1 if rules.has_standard_play else 0.08)
        counts = {bit: scale * honours.get(rank, other) for bit, rank in layout.rank.items()}
        self._floor = layout.floor
        self._king = layout.trump_of_rank("K")
        self._most_when_low = _MOST_WITHOUT_ACE_OR_KING if rules.has_standard_play else inf
        # The count of every set of the low nine trumps, and of the rest.
        self._low, self._high = (
            [sum(counts.get(card, 0) for card in each(nine << shift)) for nine in range(512)]
            for shift in (layout.floor, layout.floor + 9)
        )

    def count(self, dealt: Mask) -> float:
        """The points that a side can be trusted to take. `dealt` is a mask for its trump suit."""
        trumps = dealt >> self._floor
        total = self._base + self._low[trumps & 511] + self._high[trumps >> 9]
        return total if dealt >= self._king else min(total, self._most_when_low)

    def bid(
        self, counted: float, lowest_bid: int, over_partner: bool, stuck: bool, is_dealer: bool
    ) -> int | None:
        """Bid what the hand counts. To outbid partner, that must be above `lowest_bid`."""
        rules = self._rules
        amount = min(int(counted + _ROUNDING), rules.points if rules.is_small else rules.points - 1)
        if amount < lowest_bid + over_partner:
            return lowest_bid if stuck else None
        gains_nothing_by_more = is_dealer and rules.scoring == "taken"
        return lowest_bid if gains_nothing_by_more else amount


bidding_for = lru_cache(maxsize=64)(Bidding)
