"""Rules of thumb for a card to discard, to call or to play. Each uses only what its seat can see.

Throughout, `mine` is the seat's cards and `unseen` is the trumps that it has not seen.
"""

from functools import lru_cache

from tenpoint.pitch.rules import HouseRules
from tenpoint.pitch.view import HAND_SIZE
from tenpoint.robots.layout import holders_deuce, layout_for
from tenpoint.robots.masks import Mask, above, each, highest, lowest

_COUNT_FOR_A_POINT = 20
"""Roughly how much of the count towards Game is worth one point."""
_WORTH_TAKING = 0.4
"""A card or a trick with at least this `value` is worth spending a trump on."""
_WORTH_ANY_CARD = 3
"""A trick with this `value`, as one with a trey, gets the highest card that may take it."""


class Cardplay:
    def __init__(self, rules: HouseRules) -> None:
        self._layout = layout = layout_for(rules)
        self._trumps = layout.trumps
        self._treys = layout.treys
        self._below_queen = layout.trump_of_rank("Q") - 1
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
        elif deuce := holders_deuce(rules):
            self.value[deuce] = 0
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
        return lowest(mine & self._layout.blanks or mine & ~self._treys or mine)

    def call(self, unseen: Mask) -> Mask:
        return highest(unseen or self._trumps)

    def lead(self, mine: Mask, unseen: Mask, is_pitch: bool, called: Mask) -> Mask:
        """Lead a trump that is likely to win, or else a plain ace, or else the cheapest card.

        If partner must play a `called` card that can't lose, lead a point for that card to win.
        """
        if called and called == highest(unseen):
            points = mine & self._valuable & ~above(called)
            if points:
                return self._dearest(points, unseen)
        if sure := mine & self._likely_to_hold(unseen):
            return highest(sure)
        if not self._has_plain_suits:
            return lowest(mine & self._layout.blanks) or highest(mine & ~self._treys or mine)
        cards = (mine & self._trumps or mine) if is_pitch else mine
        return highest(cards & self._plain_aces) or self._cheapest(cards, unseen)

    def follow(
        self,
        cards: Mask,
        unseen: Mask,
        trick: Mask,
        best: Mask,
        pot: float,
        ours: bool,
        opponent_to_come: bool,
        ally_to_come: bool,
    ) -> Mask:
        """Which of the playable `cards` to add to a `trick` that `best` is winning.

        `pot` is the trick's `value`, and `ours` says that an ally played `best`.
        """
        holds, valuable = self._likely_to_hold(unseen), self._valuable
        if self._low_is_won:
            low, low_value = self._low(unseen)
            valuable |= low if low_value >= _WORTH_TAKING else 0
            pot += low_value if low & trick else 0
        at_risk = cards & valuable & ~holds
        if ours and (best & holds or not opponent_to_come):
            return self._dearest(at_risk, unseen) if at_risk else self._cheapest(cards, unseen)
        winners = cards & self.beaten_by[best]
        if not winners:
            return self._cheapest(cards, unseen)
        sure = winners & holds if opponent_to_come else winners
        if sure & at_risk:
            return self._dearest(sure & at_risk, unseen)
        if sure & ~self._trumps:
            return lowest(sure)
        if sure and pot >= _WORTH_TAKING:
            # An ally who is still to play can tell that the top card is safe.
            return highest(sure) if opponent_to_come and ally_to_come else lowest(sure)
        if pot >= _WORTH_ANY_CARD:
            return highest(winners)
        if ours:
            cover = 0
        elif self._has_plain_suits:
            cover = highest(winners & ~valuable) if pot >= _WORTH_TAKING else 0
        elif opponent_to_come:
            cover = self._cover(cards, winners & ~self._treys, holds, pot, ally_to_come)
        else:
            cover = lowest(winners & self._below_queen)
        return cover or self._cheapest(cards, unseen)

    def follow_before_called(
        self,
        cards: Mask,
        unseen: Mask,
        trick: Mask,
        best: Mask,
        pot: float,
        ours: bool,
        called: Mask,
    ) -> Mask:
        """As `follow`, for a defender. The `called` card is still to fall, so it counts as played.
        Everyone else who is still to play is a defender too."""
        if called & self.beaten_by[best]:
            best, ours = called, False
        pot += self.value[called]
        return self.follow(cards, unseen & ~called, trick | called, best, pot, ours, False, False)

    def _cover(
        self, mine: Mask, winners: Mask, holds: Mask, pot: float, ally_to_come: bool
    ) -> Mask:
        """The trump, if any, to put over an opponent's while another opponent is still to play."""
        if not ally_to_come:
            # Third hand high, or the last hand gets to drop the trey for free.
            return highest(winners) if pot else lowest(winners)
        blanks = mine & self._layout.blanks
        if pot and winners & blanks:
            return highest(winners & blanks)
        # Second hand low, since partner plays later.
        can_duck = blanks & ~winners & self._below_queen
        return 0 if can_duck else lowest(winners) & ~holds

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

    def _dearest(self, cards: Mask, unseen: Mask) -> Mask:
        """The most valuable of some valuable cards, and the lowest of equals."""
        if not self._has_plain_suits or not cards & (cards - 1):
            return lowest(cards & self._treys or cards)
        low, low_value = self._low(unseen)
        return max(each(cards), key=lambda card: self.value[card] + low_value * (card == low))

    def _cheapest(self, cards: Mask, unseen: Mask) -> Mask:
        """The card that gives least away: a plain one before a trump, and then the lowest."""
        spare = cards & ~self._valuable
        if not self._has_plain_suits:
            return lowest(spare or cards & ~self._treys or cards)
        low, low_value = self._low(unseen)
        if spare := spare & ~low if low_value >= _WORTH_TAKING else spare:
            return lowest(spare)
        return min(each(cards), key=lambda card: self.value[card] + low_value * (card == low))


cardplay_for = lru_cache(maxsize=64)(Cardplay)
