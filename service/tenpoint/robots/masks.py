"""Trumps as bits, so that a robot can try thousands of hands for one move.

The deuce is the lowest bit and the ace the highest. A mask is a set of trumps, and a mask with one
bit is a card. So `card > mask` says that the card beats everything in the mask.
"""

from collections.abc import Iterable
from functools import cache

from tenpoint.pitch.cards import POINTS, TRUMP_RANKS, Card, Suit, trump_card, trumps
from tenpoint.pitch.view import SeatView

Mask = int

BIT = {rank: 1 << power for power, rank in enumerate(reversed(TRUMP_RANKS))}
WORTH = {bit: POINTS.get(rank, 0) for rank, bit in BIT.items()}
ALL = sum(WORTH)
BLANKS = sum(bit for bit, worth in WORTH.items() if not worth)
ACE, KING, QUEEN, TREY, DEUCE = (BIT[rank] for rank in "AKQ32")


@cache
def bits(trump: Suit) -> dict[Card, Mask]:
    return {card: BIT[rank] for card, rank in trumps(trump).items()}


def mask_of(cards: Iterable[Card], trump: Suit) -> Mask:
    """The trumps among `cards`."""
    bit = bits(trump)
    return sum(bit.get(card, 0) for card in cards)


def card_of(bit: Mask, trump: Suit) -> Card:
    return trump_card(TRUMP_RANKS[-bit.bit_length()], trump)


def lowest(mask: Mask) -> Mask:
    return mask & -mask


def highest(mask: Mask) -> Mask:
    return 1 << mask.bit_length() >> 1


def each(mask: Mask) -> list[Mask]:
    """The cards of a mask, low to high."""
    cards = []
    while mask:
        cards.append(mask & -mask)
        mask &= mask - 1
    return cards


def points_in(mask: Mask) -> int:
    return (mask & ~BLANKS).bit_count() + (WORTH[TREY] - 1 if mask & TREY else 0)


def unseen_by(view: SeatView) -> Mask:
    """The trumps that this seat has neither held nor seen played."""
    table = view.table
    assert table.trump
    played = [card for trick in (*table.tricks, table.trick) for _, card in trick]
    return ALL & ~mask_of((*view.cards, *view.discards, *played), table.trump)
