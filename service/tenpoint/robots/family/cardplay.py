"""Choosing a card to discard, to call or to play. Each rule uses only what its seat can see.

Throughout, `mine` is the seat's cards and `unseen` is the trumps that it has not seen.
"""

from functools import lru_cache

from tenpoint.pitch.rules import HouseRules
from tenpoint.pitch.view import HAND_SIZE
from tenpoint.robots.layout import layout_for
from tenpoint.robots.masks import Mask, above, each, highest, lowest

_COUNT_FOR_A_POINT = 20
"""Roughly how much of the count towards Game is worth one point."""
_WORTH_TAKING = 0.4
"""A card or a trick with at least this `value` is worth spending a trump on."""


class Cardplay:
    def __init__(self, rules: HouseRules) -> None:
        self._layout = layout = layout_for(rules)
        self._trumps = layout.trumps
        self._has_plain_suits = rules.has_plain_suits
        self._low_is_won = rules.is_small and rules.deuce == "taker"
        self._undealt = 1 - rules.players * rules.dealt / len(rules.deck)
        self._many_are_undealt = rules.is_small and rules.players <= 4
        self._plain_aces = layout.mask(card for card in layout.bit if card[0] == "A") & layout.plain
        self.value: dict[Mask, float] = dict(layout.worth)
        """What each card gives to whoever wins its trick, not counting Low."""
        if rules.is_small:
            for card, count in layout.for_game.items():
                self.value[card] += count / _COUNT_FOR_A_POINT
        elif rules.deuce == "holder":
            self.value[layout.trump_of_rank("2")] = 0
        self._valuable = sum(card for card, value in self.value.items() if value >= _WORTH_TAKING)
        self.beaten_by = {
            card: above(card) & (its | layout.trumps) for card, its in layout.suit.items()
        }
        """For a card that is winning a trick, the cards that would take it."""
        if rules.jokers == "first" and (low_joker := layout.trump_of_rank("LJ")):
            self.beaten_by[low_joker] ^= layout.trump_of_rank("HJ")

    def gives_stock(self, mine: Mask) -> bool:
        """The stock goes to partner when the pitcher has little room for it."""
        return (mine & self._trumps).bit_count() >= HAND_SIZE - 1

    def discard(self, mine: Mask) -> Mask:
        layout = self._layout
        return lowest(mine & layout.blanks or mine & ~layout.treys or mine)

    def call(self, mine: Mask, unseen: Mask) -> Mask:
        """Call a trey if this seat has the top trump, or else the highest trump that is unseen."""
        treys = unseen & self._layout.treys if mine > unseen else 0
        return highest(treys or unseen or self._trumps)

    def lead(self, mine: Mask, unseen: Mask, is_pitch: bool, called: Mask) -> Mask:
        """Lead a trump that is likely to win, or else a plain ace, or else the cheapest card.

        If partner must play a `called` card that can't lose, lead a point for that card to win.
        """
        if called and called == highest(unseen):
            points = mine & self._valuable & ~above(called)
            if points:
                return self._dearest(points, 0, 0)
        if sure := mine & self._likely_to_hold(unseen):
            return highest(sure)
        cards = (mine & self._trumps or mine) if is_pitch else mine
        return highest(cards & self._plain_aces) or self._cheapest(cards, *self._low(unseen))

    def follow(
        self, cards: Mask, unseen: Mask, trick: Mask, best: Mask, pot: float, ours: bool, last: bool
    ) -> Mask:
        """Which of the playable `cards` to add to a `trick` that `best` is winning.

        `pot` is the trick's `value`, `ours` says that an ally played `best`, and `last` says that
        no opponent is still to play.
        """
        holds = self._likely_to_hold(unseen)
        low, low_value = self._low(unseen)
        valuable = self._valuable | low if low_value >= _WORTH_TAKING else self._valuable
        at_risk = cards & valuable & ~holds
        if ours and (last or best & holds):
            if at_risk:
                return self._dearest(at_risk, low, low_value)
            return self._cheapest(cards, low, low_value)
        winners = cards & self.beaten_by[best]
        sure = winners if last else winners & holds
        if sure & at_risk:
            return self._dearest(sure & at_risk, low, low_value)
        is_worth_taking = pot + (low_value if low & trick else 0) >= _WORTH_TAKING
        if sure and (is_worth_taking or sure & ~self._trumps):
            return lowest(sure)
        if not ours and (blanks := winners & ~valuable):
            if is_worth_taking:
                return highest(blanks)
            if not self._has_plain_suits:
                return lowest(blanks)  # Or the next player could win with a point card.
        return self._cheapest(cards, low, low_value)

    def _likely_to_hold(self, unseen: Mask) -> Mask:
        """The trumps that no unseen card beats. With many cards undealt, one higher is allowed."""
        if self._many_are_undealt:
            unseen ^= highest(unseen)
        return self._trumps & above(unseen)

    def _low(self, unseen: Mask) -> tuple[Mask, float]:
        """The lowest trump seen and its chance of being Low, or zeros if Low can't be won."""
        if not self._low_is_won:
            return 0, 0
        low = lowest(self._trumps & ~unseen)
        return low, self._undealt ** (unseen & (low - 1)).bit_count()

    def _dearest(self, cards: Mask, low: Mask, low_value: float) -> Mask:
        if not cards & (cards - 1):
            return cards
        return max(each(cards), key=lambda card: self.value[card] + low_value * (card == low))

    def _cheapest(self, cards: Mask, low: Mask, low_value: float) -> Mask:
        """The card that gives least away: a plain one before a trump, and then the lowest."""
        valuable = self._valuable | low if low_value >= _WORTH_TAKING else self._valuable
        if cards & ~valuable:
            return lowest(cards & ~valuable)
        return min(each(cards), key=lambda card: self.value[card] + low_value * (card == low))


cardplay_for = lru_cache(maxsize=64)(Cardplay)
