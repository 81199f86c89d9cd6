"""Cards as bits, so that a robot can try thousands of hands for one move.

A mask is a set of cards, and a mask with one bit is a card. A higher trump has a higher bit, so
`trump > mask` says that it beats everything in the mask. `layout` says which card has which bit. A
blank is a card that is worth no points.
"""

Mask = int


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
