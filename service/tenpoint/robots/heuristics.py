"""Rules of thumb for the standard game's bids and cards. Each uses only what its seat can see."""

from collections.abc import Container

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
    WORTH,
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


def bid(
    counted: float, lowest_bid: int, over_partner: bool, stuck: bool, is_dealer: bool
) -> int | None:
    """Bid what the hand counts, up to 9. To outbid partner, that must beat `lowest_bid`."""
    amount = min(int(counted), 9)
    if amount >= lowest_bid + over_partner:
        return amount
    return lowest_bid if stuck else None


def cheapest(mine: Mask) -> Mask:
    """The card to lose: a low blank (a card worth no point), then a low point, the trey last."""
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


def behind(seat: int, leader: int, out: Container[int]) -> int:
    """Who plays after `seat`: 0 for no opponent, 1 for one, 2 for an opponent and then partner."""
    following = (seat + 1) % 4
    if following == leader or following in out:
        return 0
    partner = (seat + 2) % 4
    return 1 if partner == leader or partner in out else 2


def follow(
    mine: Mask, unseen: Mask, best: Mask, ours: bool, pot: int, to_come: int, safe_deuce: bool
) -> Mask:
    """The card to add to a trick that holds `pot` points, and that `best` is winning.

    `ours` says that partner played `best`, `to_come` is from `behind`, and `safe_deuce` says that
    the deuce scores for whoever plays it.
    """
    spare = mine & DEUCE if safe_deuce else 0
    at_risk = mine & ~BLANKS & ~spare
    if ours and (not to_come or best > unseen):
        # The trick is safe: feed it a point that could not win a trick of its own.
        point = at_risk & TREY or lowest(at_risk)
        return point if 0 < point < unseen or point == TREY else lowest(mine)
    winners = mine & -best
    if winners and not to_come:
        # Playing last, win with a point card that could be lost later, or else the lowest winner.
        # Don't spend a queen or better on a trick with no points.
        saved = lowest(winners & at_risk)
        if 0 < saved < unseen:
            return saved
        if pot or lowest(winners) < QUEEN:
            return lowest(winners)
    elif winners:
        top = highest(winners)
        if pot >= WORTH[TREY] or (pot and top > unseen):
            return top
        if not ours and (cover := _cover(mine, winners & ~TREY, unseen, pot, to_come)):
            return cover
    return spare or cheapest(mine)


def _cover(mine: Mask, winners: Mask, unseen: Mask, pot: int, to_come: int) -> Mask:
    """The card, if any, to put over an opponent's while the other opponent is still to play."""
    if to_come == 1:
        # Third hand high, or the last hand gets to drop the trey for free.
        return highest(winners) if pot else lowest(winners)
    if pot and winners & BLANKS:
        return highest(winners & BLANKS)
    # Second hand low, since partner plays last.
    can_duck = mine & BLANKS & ~winners & (QUEEN - 1)
    return 0 if can_duck or lowest(winners) > unseen else lowest(winners)
