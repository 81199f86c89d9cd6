"""The trumps of any game, high to low, and what each is worth."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from tenpoint.pitch.cards import (
    DECK,
    OFF_ACE,
    OFF_JACK,
    OFF_TREY,
    POINTS,
    RANKS,
    Card,
    Suit,
    trump_card,
)

_RANKS = ("A", OFF_ACE, "K", "Q", "J", OFF_JACK, "HJ", "LJ", *RANKS[4:-1], OFF_TREY, "2")
_ONLY_WITH_POINTS = {
    OFF_ACE: (11, 14),
    OFF_JACK: range(5, 15),
    "HJ": range(6, 15),
    "LJ": range(7, 15),
    OFF_TREY: (13, 14),
}
_WORTH = POINTS | {OFF_ACE: 1, OFF_TREY: 3}
_WORTH_IN_SMALL_GAMES = dict.fromkeys(("J", OFF_JACK, "HJ", "LJ"), 1)


@dataclass(frozen=True)
class Ladder:
    trump: Suit
    ranks: Mapping[Card, str]
    """Each trump's rank, high to low."""
    worth: Mapping[Card, int]
    """The cards that score by being won. High, Low and Game are in `awards`."""

    def __contains__(self, card: Card) -> bool:
        return card in self.ranks

    def points(self, card: Card) -> int:
        return self.worth.get(card, 0)

    def among(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """The trumps among `cards`, high to low."""
        held = set(cards)
        return tuple(card for card in self.ranks if card in held)

    def sort(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """Trumps first, and then each plain suit, high to low."""
        held = set(cards)
        return (*self.among(held), *sorted(held - self.ranks.keys(), key=DECK.index))

    def suit_of(self, card: Card) -> Suit:
        return self.trump if card in self else Suit(card[-1])

    def is_higher(self, card: Card, other: Card) -> bool:
        """Whether `card` is a trump over a plain card, or is higher in the same suit."""
        if self.suit_of(card) != self.suit_of(other):
            return card in self
        order = list(self.ranks) if card in self else DECK
        return order.index(card) < order.index(other)


@cache
def ranks_in_use(points: int) -> tuple[str, ...]:
    """The ranks of the trumps in the game with this many points, high to low."""
    return tuple(rank for rank in _RANKS if points in _ONLY_WITH_POINTS.get(rank, (points,)))


def worth_by_rank(points: int) -> dict[str, int]:
    worth = _WORTH if points >= 10 else _WORTH_IN_SMALL_GAMES
    return {rank: worth[rank] for rank in ranks_in_use(points) if rank in worth}


@cache
def ladder(points: int, trump: Suit) -> Ladder:
    ranks = {trump_card(rank, trump): rank for rank in ranks_in_use(points)}
    worth = {trump_card(rank, trump): value for rank, value in worth_by_rank(points).items()}
    return Ladder(trump, ranks, worth)
