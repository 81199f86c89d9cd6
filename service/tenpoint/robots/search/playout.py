"""A hand of any game, played to its end by rule of thumb.

Each seat sees its own cards and, to keep this quick, all discards.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tenpoint.pitch.awards import FOR_GAME
from tenpoint.pitch.rules import HouseRules
from tenpoint.pitch.seats import Scores, Side
from tenpoint.pitch.view import HAND_SIZE, TableView
from tenpoint.robots.cardplay import cardplay_for
from tenpoint.robots.layout import holders_deuce, layout_at, layout_for
from tenpoint.robots.masks import Mask, highest, lowest
from tenpoint.robots.search.odds import Outcome

Seats = int
"""A set of seats, as bits."""


class Progress(NamedTuple):
    """How far the play has come, as the whole table knows it. A tuple has a mask a seat."""

    pitcher: int
    leader: int
    played: tuple[Mask, ...]
    won: tuple[Mask, ...]
    trick: tuple[Mask, ...]
    out: Seats = 0
    called: Mask = 0
    """The called card, while the table doesn't know who holds it."""
    partner: int | None = None

    @classmethod
    def at(cls, table: TableView) -> "Progress":
        assert table.pitcher is not None
        bit = layout_at(table).bit
        played, won, on_table = ([0] * table.rules.players for _ in range(3))
        for trick in table.tricks:
            for seat, card in trick:
                played[seat] |= bit[card]
                won[table.winner_of(trick).seat] |= bit[card]
        for seat, card in table.trick:
            played[seat] |= bit[card]
            on_table[seat] = bit[card]
        return cls(
            table.pitcher,
            table.trick[0].seat if table.trick else table.waiting[0],
            tuple(played),
            tuple(won),
            tuple(on_table),
            out=sum(1 << seat for seat in table.out),
            called=bit[table.called] if table.called and table.is_partner_hidden else 0,
            partner=table.partner,
        )


class Playout:
    """Playouts for one game. `undealt` is the trumps that, unknown to anyone, are out of play."""

    def __init__(self, rules: HouseRules) -> None:
        self._rules = rules
        self._layout = layout = layout_for(rules)
        self._cardplay = cardplay_for(rules)
        self._is_small = rules.is_small
        self._orders = [
            [(seat, 1 << seat) for seat in rules.clockwise_from(leader)] for leader in rules.seats
        ]
        self._holders_deuce = holders_deuce(rules)
        self._counts_for_game = [
            (count, sum(card for card, its in layout.for_game.items() if its == count))
            for count in FOR_GAME.values()
        ]
        self._seatings = {
            (pitcher, partner): _Seating.of(rules, rules.sides(pitcher, partner))
            for pitcher in rules.seats
            for partner in (None, *rules.seats)
        }

    def from_stock(self, hands: Sequence[Mask], stock: Mask, pitcher: int, give: bool) -> Outcome:
        """The pitcher keeps or gives the `stock` (only its trumps), and the hand is played."""
        taker = self._rules.partner_of(pitcher) if give else pitcher
        held = [cards | stock if seat == taker else cards for seat, cards in enumerate(hands)]
        return self.from_discards(held, pitcher)

    def from_discards(
        self, hands: Sequence[Mask], pitcher: int, undealt: Mask = 0, called: Mask = 0
    ) -> Outcome:
        """Discard, call if need be, and play the hand out. `called` overrides the usual call."""
        held = list(hands)
        for seat, cards in enumerate(hands):
            for _ in range(cards.bit_count() - HAND_SIZE):
                held[seat] ^= self._cardplay.discard(held[seat])
        if self._rules.partners == "called" and not called:
            called = self._cardplay.call(sum(held) ^ held[pitcher])
        nothing = (0,) * len(held)
        opening = Progress(pitcher, pitcher, nothing, nothing, nothing, 0, called)
        return self.from_progress(opening, held, undealt)

    def from_progress(
        self, progress: Progress, hands: Sequence[Mask], undealt: Mask = 0, first: Mask = 0
    ) -> Outcome:
        """Play the hand out. The seat on turn plays `first`, if that is given."""
        partner = progress.partner
        for seat, cards in enumerate(hands):
            if cards & progress.called and seat != progress.pitcher:
                partner = seat
        seating = self._seatings[progress.pitcher, partner]
        won = self._cards_won(progress, list(hands), undealt, first, seating.allies)
        had = [cards | played for cards, played in zip(hands, progress.played, strict=True)]
        points = self._points(seating.sides, had, won)
        taken: Scores = tuple([points[side] for side in seating.side_of_team])
        return Outcome(taken, partner)

    def _cards_won(
        self, progress: Progress, held: list[Mask], undealt: Mask, first: Mask, allies: list[Seats]
    ) -> list[Mask]:
        """The cards that each seat wins or is left with. Most of a robot's time is spent here, so
        the loop is kept in one piece and works on local variables."""
        cardplay, layout, orders = self._cardplay, self._layout, self._orders
        follow, beaten_by, value = cardplay.follow, cardplay.beaten_by, cardplay.value
        trumps = layout.trumps
        scoring = trumps | layout.plain if self._is_small else trumps & ~layout.blanks
        pitcher, winner, called = progress.pitcher, progress.leader, progress.called
        won, on_table = list(progress.won), list(progress.trick)
        unseen = (sum(held) | undealt) & trumps
        still_in = (1 << len(held)) - 1 & ~progress.out
        is_pitch = winner == pitcher and not any(won)
        while True:
            trick = best = led = 0
            pot = 0.0
            to_come = still_in
            for seat, seat_bit in orders[winner]:
                mine = held[seat]
                to_come &= ~seat_bit
                if card := on_table[seat]:
                    on_table[seat] = 0
                elif not mine:
                    still_in &= ~seat_bit
                    continue
                elif first:
                    card, first = first, 0
                elif not mine & (mine - 1):
                    card = mine
                elif mine & called and seat != pitcher:
                    card = called
                elif not best:
                    card = cardplay.lead(mine, unseen & ~mine, is_pitch, called)
                else:
                    side, others = allies[seat], unseen & ~mine
                    ours = side >> winner & 1 == 1
                    if called & others and to_come:
                        card = cardplay.follow_before_called(
                            mine, others, trick, best, pot, ours, called
                        )
                    else:
                        cards = mine & (led | trumps) if mine & led else mine
                        opponent, ally = to_come & ~side != 0, to_come & side != 0
                        card = follow(cards, others, trick, best, pot, ours, opponent, ally)
                if not best:
                    best, winner, led = card, seat, layout.suit[card]
                elif card & beaten_by[best]:
                    best, winner = card, seat
                held[seat] = mine & ~card
                unseen &= ~card
                trick |= card
                pot += value[card]
            won[winner] |= trick
            called, is_pitch = 0, False
            if held.count(0) >= len(held) - 1 or not sum(held) & scoring:
                return [cards | left for cards, left in zip(won, held, strict=True)]

    def _points(self, sides: Sequence[Side], had: list[Mask], won: list[Mask]) -> list[int]:
        """Each side's points, from the cards that each seat had and those that it won."""
        layout, deuce = self._layout, self._holders_deuce
        had_by, won_by = [0] * len(sides), [0] * len(sides)
        for number, side in enumerate(sides):
            for seat in side:
                had_by[number] |= had[seat]
                won_by[number] |= won[seat]
        pairs = zip(had_by, won_by, strict=True)
        if not self._is_small:
            return [layout.points_in(won & ~deuce | had & deuce) for had, won in pairs]
        trumps = sum(had) & layout.trumps
        high, low = highest(trumps), lowest(trumps)
        points = [
            layout.points_in(won) + bool(had & high) + bool((had if deuce else won) & low)
            for had, won in pairs
        ]
        counts = [
            sum([count * (cards & those).bit_count() for count, those in self._counts_for_game])
            for cards in won_by
        ]
        if counts.count(max(counts)) == 1:
            points[counts.index(max(counts))] += 1
        return points


playout_for = lru_cache(maxsize=64)(Playout)


class _Seating(NamedTuple):
    sides: tuple[Side, ...]
    allies: list[Seats]
    """For each seat, all the seats of its side."""
    side_of_team: list[int]
    """For each team, its place in `sides`."""

    @classmethod
    def of(cls, rules: HouseRules, sides: tuple[Side, ...]) -> "_Seating":
        place = {seat: number for number, side in enumerate(sides) for seat in side}
        allies = [sum(1 << ally for ally in sides[place[seat]]) for seat in rules.seats]
        return cls(sides, allies, [place[team[0]] for team in rules.teams])
