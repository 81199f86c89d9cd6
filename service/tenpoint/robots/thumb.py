"""Rules of thumb, as a sound club player would give them. Each uses only what its seat can see."""

from tenpoint.pitch.cards import TRUMP_RANKS
from tenpoint.pitch.view import HAND_SIZE
from tenpoint.robots.masks import (
    ACE,
    BIT,
    BLANKS,
    DEUCE,
    KING,
    QUEEN,
    TREY,
    Mask,
    each,
    highest,
    lowest,
)

_FROM_PARTNER_AND_DRAW = 3.0
_HONOURS = {"A": 2.0, "K": 1.25, "Q": 1.0, "J": 0.75, "OJ": 0.75, "HJ": 0.5, "LJ": 0.5, "3": 0.75}
_COUNT = {BIT[rank]: _HONOURS.get(rank, 0.25) for rank in TRUMP_RANKS}
# The count of every set of the low eight trumps, and of the high eight.
_LOW, _HIGH = (
    [sum(_COUNT[card] for card in each(byte << shift)) for byte in range(256)] for shift in (0, 8)
)
_MOST_WITHOUT_ACE_OR_KING = 6.0


def count(trumps: Mask) -> float:
    """The points that these dealt trumps can be trusted to take, with a partner's usual help."""
    total = _FROM_PARTNER_AND_DRAW + _LOW[trumps & 255] + _HIGH[trumps >> 8]
    return total if trumps & (ACE | KING) else min(total, _MOST_WITHOUT_ACE_OR_KING)


def bid(counted: float, lowest_bid: int, over_partner: bool, stuck: bool) -> int | None:
    """Bid what the hand counts, up to 9. Take the bid from partner only with two to spare."""
    amount = min(int(counted), 9)
    if amount >= lowest_bid + over_partner:
        return amount
    return lowest_bid if stuck else None


def gives_stock(mine: Mask) -> bool:
    """The stock goes to partner when the pitcher has little room for it."""
    return mine.bit_count() >= HAND_SIZE - 1


def cheapest(mine: Mask) -> Mask:
    """The card to lose: a low blank, then a low point, and the trey last."""
    return lowest(mine & BLANKS or mine & ~TREY or mine)


def best_six(mine: Mask) -> Mask:
    while mine.bit_count() > HAND_SIZE:
        mine ^= cheapest(mine)
    return mine


def lead(mine: Mask, unseen: Mask) -> Mask:
    """Lead a sure winner for partner to drop points on, or else get off lead cheaply."""
    top = highest(mine)
    if top > unseen:
        return top
    return lowest(mine & BLANKS) or highest(mine & ~TREY) or mine


def follow(
    mine: Mask, unseen: Mask, best: Mask, ours: bool, pot: int, last: bool, safe_deuce: bool
) -> Mask:
    """The card to add to a trick that holds `pot` points, and that `best` is winning.

    `ours` says that partner played `best`, `last` that no opponent is still to play, and
    `safe_deuce` that the deuce scores for whoever plays it.
    """
    spare = mine & DEUCE if safe_deuce else 0
    at_risk = mine & ~BLANKS & ~spare
    if ours and (last or best > unseen):
        point = at_risk & TREY or lowest(at_risk)
        return point if 0 < point < unseen or point == TREY else lowest(mine)
    winners = mine & -best
    top = highest(winners)
    if winners and last:
        saved = lowest(winners & at_risk)
        if 0 < saved < unseen:
            return saved
        if pot or lowest(winners) < QUEEN:
            return lowest(winners)
    elif winners:
        if top > unseen and (pot or top != ACE or mine & BLANKS == 0):
            return top
        if pot >= 3:
            return top
        if pot and not ours and winners & BLANKS:
            return highest(winners & BLANKS)
    return spare or cheapest(mine)
