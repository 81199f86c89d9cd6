"""Cards as bits, so that a robot can try thousands of hands for one move.

A mask is a set of cards, and a mask with one bit is a card. A higher trump has a higher bit, so
`trump > mask` says that it beats everything in the mask. The constants are the standard game's, and
`layout` has the same for any game. A blank is a card that is worth no points.
"""

from tenpoint.pitch.cards import POINTS, TRUMP_RANKS

Mask = int

BIT = {rank: 1 << power for power, rank in enumerate(reversed(TRUMP_RANKS))}
WORTH = {bit: POINTS.get(rank, 0) for rank, bit in BIT.items()}
ALL = sum(WORTH)
BLANKS = sum(bit for bit, worth in WORTH.items() if not worth)
ACE, KING, QUEEN, TREY, DEUCE = (BIT[rank] for rank in "AKQ32")


def lowest(mask: Mask) -> Mask:
    return mask & -mask


def highest(mask: Mask) -> Mask:
    return 1 << mask.bit_length() >> 1


def above(mask: Mask) -> Mask:
    """Every bit that is higher than all of `mask`."""
    return -1 << mask.bit_length()


def each(mask: Mask) -> list[Mask]:
    """The cards of a mask, low to high."""
    cards = []
    while mask:
        cards.append(mask & -mask)
        mask &= mask - 1
    return cards


def points_in(mask: Mask) -> int:
    return (mask & ~BLANKS).bit_count() + (WORTH[TREY] - 1 if mask & TREY else 0)
