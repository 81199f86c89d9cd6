"""A hand of any game, played to its end by rule of thumb.

Each seat sees its own cards and, to keep this quick, all discards.
"""

from collections.abc import Sequence
from functools import lru_cache

from tenpoint.pitch.awards import FOR_GAME
from tenpoint.pitch.rules import HouseRules
from tenpoint.pitch.seats import Side
from tenpoint.pitch.view import HAND_SIZE, TableView
from tenpoint.robots.family.cardplay import cardplay_for
from tenpoint.robots.layout import layout_at, layout_for
from tenpoint.robots.masks import Mask, highest, lowest
from tenpoint.robots.search.odds import Outcome


class Playout:
    """Playouts for one game. `undealt` is the trumps that, unknown to anyone, are out of play."""

    def __init__(self, rules: HouseRules) -> None:
        self.rules = rules
        self.layout = layout_for(rules)
        self.cardplay = cardplay_for(rules)
        self.orders = [rules.clockwise_from(seat) for seat in rules.seats]
        self._deuce = self.layout.trump_of_rank("2") if rules.deuce == "holder" else 0
        self._counts_for_game = [
            (count, sum(card for card, its in self.layout.for_game.items() if its == count))
            for count in FOR_GAME.values()
        ]

    def from_discards(
        self, hands: Sequence[Mask], pitcher: int, undealt: Mask = 0, called: Mask = 0
    ) -> Outcome:
        """Discard, call if need be, and play the hand out. `called` overrides the usual call."""
        held = list(hands)
        for seat in self.rules.seats:
            while held[seat].bit_count() > HAND_SIZE:
                held[seat] ^= self.cardplay.discard(held[seat])
        if self.rules.partners == "called" and not called:
            called = self.cardplay.call(held[pitcher], sum(held) ^ held[pitcher])
        return _Hand(self, held, pitcher, undealt, called).finish()

    def from_table(
        self, table: TableView, hands: Sequence[Mask], undealt: Mask, first: Mask
    ) -> Outcome:
        """Play the hand out from where `table` stands. The seat on turn plays `first`."""
        assert table.pitcher is not None
        bit = layout_at(table).bit
        called = bit[table.called] if table.called and table.is_partner_hidden else 0
        hand = _Hand(self, list(hands), table.pitcher, undealt, called, table.partner)
        hand.catch_up(table)
        return hand.finish(first)

    def points(self, sides: Sequence[Side], had: list[Mask], won: list[Mask]) -> list[int]:
        """Each side's points, from the cards that each seat had and those that it won."""
        layout = self.layout
        had_by = [sum([had[seat] for seat in side]) for side in sides]
        won_by = [sum([won[seat] for seat in side]) for side in sides]
        if not self.rules.is_small:
            pairs = zip(had_by, won_by, strict=True)
            return [layout.points_in(won & ~self._deuce | had & self._deuce) for had, won in pairs]
        trumps = sum(had) & layout.trumps
        high, low = highest(trumps), lowest(trumps)
        counts = [
            sum([count * (cards & those).bit_count() for count, those in self._counts_for_game])
            for cards in won_by
        ]
        points = [
            layout.points_in(won) + bool(had & high) + bool((had if self._deuce else won) & low)
            for had, won in zip(had_by, won_by, strict=True)
        ]
        if counts.count(max(counts)) == 1:
            points[counts.index(max(counts))] += 1
        return points


playout_for = lru_cache(maxsize=64)(Playout)


class _Hand:
    """One playout. Sets of seats are bit masks."""

    def __init__(
        self,
        game: Playout,
        held: list[Mask],
        pitcher: int,
        undealt: Mask,
        called: Mask,
        partner: int | None = None,
    ) -> None:
        """`called` is the called card, if the table doesn't yet know who holds it."""
        rules = game.rules
        self._game = game
        self._held, self._had, self._won = held, held.copy(), [0] * rules.players
        self._unseen = (sum(held) | undealt) & game.layout.trumps
        self._called = called
        holders = (seat for seat in rules.seats if held[seat] & called and seat != pitcher)
        self._partner = next(holders, partner)
        self._sides, self._allies = _sides(rules, pitcher, self._partner)
        self._leader = pitcher
        self._is_pitch = True
        self._trick: list[Mask] = [0] * rules.players
        """The cards already on the trick, by seat."""
        self._in = (1 << rules.players) - 1
        """The seats that are not known to be out."""

    def catch_up(self, table: TableView) -> None:
        bit = layout_at(table).bit
        for trick in (*table.tricks, table.trick):
            for seat, card in trick:
                self._had[seat] |= bit[card]
        for trick in table.tricks:
            self._won[table.winner_of(trick).seat] |= sum(bit[card] for _, card in trick)
        for seat, card in table.trick:
            self._trick[seat] = bit[card]
        self._is_pitch = not table.tricks and table.pitcher in table.waiting
        self._leader = table.trick[0].seat if table.trick else table.waiting[0]
        self._in -= sum(1 << seat for seat in table.out)

    def finish(self, first: Mask = 0) -> Outcome:
        game, held = self._game, self._held
        scoring = -1 if game.rules.is_small else ~game.layout.blanks
        if first:
            self._play_trick(first)
        while held.count(0) < len(held) - 1 and sum(held) & scoring:
            self._play_trick(0)
        won = [cards | left for cards, left in zip(self._won, held, strict=True)]
        taken = list(game.rules.no_scores)
        for side, points in zip(self._sides, game.points(self._sides, self._had, won), strict=True):
            for seat in side:
                taken[seat % len(taken)] = points
        return Outcome(tuple(taken), self._partner)

    def _play_trick(self, first: Mask) -> None:
        """Attributes are copied to local variables for speed."""
        game, held, down, unseen = self._game, self._held, self._trick, self._unseen
        cardplay, layout, called = game.cardplay, game.layout, self._called
        trick = best = led = winner = 0
        pot = 0.0
        to_come = self._in
        for seat in game.orders[self._leader]:
            mine = held[seat]
            to_come &= ~(1 << seat)
            if down[seat]:
                card, down[seat] = down[seat], 0
            elif not mine:
                self._in &= ~(1 << seat)
                continue
            elif first:
                card, first = first, 0
            elif called and seat == self._partner:
                card = called
            elif not mine & (mine - 1):
                card = mine
            elif not best:
                card = cardplay.lead(mine, unseen & ~mine, self._is_pitch, called)
            else:
                allies = self._allies[seat]
                sides_are_known = not called or trick & called
                last = not (to_come & ~allies if sides_are_known else to_come)
                ours = bool(allies & (1 << winner))
                cards = layout.playable(mine, led)
                card = cardplay.follow(cards, unseen & ~mine, trick, best, pot, ours, last)
            if not best:
                best, winner, led = card, seat, layout.suit[card]
            elif card & cardplay.beaten_by[best]:
                best, winner = card, seat
            held[seat] = mine & ~card
            unseen &= ~card
            trick |= card
            pot += cardplay.value[card]
        self._won[winner] |= trick
        self._unseen, self._leader, self._called, self._is_pitch = unseen, winner, 0, False


@lru_cache(maxsize=256)
def _sides(
    rules: HouseRules, pitcher: int, partner: int | None
) -> tuple[tuple[Side, ...], list[int]]:
    """Who plays together, and for each seat, the set of those on its side."""
    sides = rules.sides(pitcher, partner)
    sets = {seat: sum(1 << other for other in side) for side in sides for seat in side}
    return sides, [sets[seat] for seat in rules.seats]
