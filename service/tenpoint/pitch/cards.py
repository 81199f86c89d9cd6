"""The cards. `HouseRules.ladder` has a game's trumps."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NewType

Card = NewType("Card", str)
"""A card in the record's notation: `AS`, `10H`, `HJ`."""


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    CLUBS = "C"
    DIAMONDS = "D"


SAME_COLOUR = {
    Suit.SPADES: Suit.CLUBS,
    Suit.CLUBS: Suit.SPADES,
    Suit.HEARTS: Suit.DIAMONDS,
    Suit.DIAMONDS: Suit.HEARTS,
}
RANKS = ("A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2")
JOKERS = (Card("HJ"), Card("LJ"))
DECK = (*(Card(rank + suit) for suit in Suit for rank in RANKS), *JOKERS)

OFF_ACE, OFF_JACK, OFF_TREY = "OA", "OJ", "O3"
OFF_RANKS = {OFF_ACE: "A", OFF_JACK: "J", OFF_TREY: "3"}
"""The printed rank of each off-card, which is a trump from the other suit of trump's colour."""
POINTS = {"A": 1, "J": 1, OFF_JACK: 1, "HJ": 1, "LJ": 1, "10": 1, "3": 3, "2": 1}


def trump_card(rank: str, trump: Suit) -> Card:
    """The card that has this trump rank: the off-jack of hearts is `JD`."""
    if rank in OFF_RANKS:
        return Card(OFF_RANKS[rank] + SAME_COLOUR[trump])
    return Card(rank if rank in JOKERS else rank + trump)


def by_suit(cards: Iterable[Card]) -> tuple[Card, ...]:
    """`cards` as a player sorts them before trump is named."""
    return tuple(sorted(cards, key=DECK.index))
