"""Which bit of a mask each card has, in any game.

Trumps lie above the plain cards, which have bits only where they are played. The three plain suits
are interleaved, so the lowest bit of a hand is its lowest card.
"""

from collections.abc import Iterable
from functools import cache

from tenpoint.pitch.awards import for_game
from tenpoint.pitch.cards import DECK, RANKS, SAME_COLOUR, Card, Suit
from tenpoint.pitch.ladder import ladder
from tenpoint.pitch.rules import HouseRules
from tenpoint.pitch.view import SeatView, TableView
from tenpoint.robots.masks import Mask


class Layout:
    """One game's bit for each card. Only `bit`, `card` and `mask` depend on the trump suit."""

    def __init__(self, points: int, has_plain_suits: bool, trump: Suit) -> None:
        trumps = ladder(points, trump)
        plain = _plain_bits(trump, trumps.ranks) if has_plain_suits else {}
        self.floor = 3 * len(RANKS) if has_plain_suits else 0
        """How many bits lie below the trumps."""
        low_to_high = enumerate(reversed(list(trumps.ranks)), self.floor)
        self.bit = plain | {card: 1 << power for power, card in low_to_high}
        self.card = {bit: card for card, bit in self.bit.items()}
        self.rank = {self.bit[card]: rank for card, rank in trumps.ranks.items()}
        """The rank of each trump."""
        self.worth = {bit: trumps.points(card) for card, bit in self.bit.items()}
        self.for_game = {bit: for_game(card) for card, bit in self.bit.items()}
        self.trumps = sum(self.rank)
        self.plain = sum(plain.values())
        self.blanks = sum(bit for bit, worth in self.worth.items() if not worth)
        self.treys = sum(bit for bit, worth in self.worth.items() if worth > 1)
        suits = {
            suit: self.mask(card for card in self.bit if trumps.suit_of(card) == suit)
            for suit in Suit
        }
        self.suit = {bit: suits[trumps.suit_of(card)] for card, bit in self.bit.items()}
        """For each card, all the cards of its suit."""

    def mask(self, cards: Iterable[Card]) -> Mask:
        """`cards` as a mask, without any that can't be played in this game."""
        return sum(self.bit.get(card, 0) for card in cards)

    def trump_of_rank(self, rank: str) -> Mask:
        return sum(bit for bit, its_rank in self.rank.items() if its_rank == rank)

    def points_in(self, mask: Mask) -> int:
        return (mask & ~self.blanks).bit_count() + 2 * (mask & self.treys).bit_count()

    def playable(self, mine: Mask, led: Mask) -> Mask:
        """The cards of `mine` that may follow a lead. `led` is all the cards of the suit led."""
        return mine & (led | self.trumps) if mine & led else mine

    def unseen_by(self, view: SeatView) -> Mask:
        return self.mask(unseen_cards(view))


def unseen_cards(view: SeatView) -> list[Card]:
    """The cards that this seat has neither held nor seen."""
    table = view.table
    seen = {*view.dealt, *view.drawn, *view.cards, *view.discards, *table.shown, *table.played}
    return [card for card in table.rules.deck if card not in seen]


def layout_for(rules: HouseRules, trump: Suit = Suit.SPADES) -> Layout:
    return _layout(rules.points, rules.has_plain_suits, trump)


def holders_deuce(rules: HouseRules) -> Mask:
    """The deuce of trumps, if it scores for its holder and not for whoever wins it. Otherwise 0."""
    return layout_for(rules).trump_of_rank("2") if rules.deuce == "holder" else 0


def layout_at(table: TableView) -> Layout:
    assert table.trump
    return layout_for(table.rules, table.trump)


_layout = cache(Layout)


def _plain_bits(trump: Suit, trumps: Iterable[Card]) -> dict[Card, Mask]:
    """A bit for each plain card. The suit that loses its off-cards to trump always comes first, so
    the unused bits are the same for any trump."""
    others = [suit for suit in Suit if suit not in (trump, SAME_COLOUR[trump])]
    places = [rank + suit for rank in reversed(RANKS) for suit in (SAME_COLOUR[trump], *others)]
    return {card: 1 << places.index(card) for card in DECK if card not in trumps and card in places}
