"""Which moves the expert considers, and how much a partner would be surprised by each.

A handicap is the points that a move must gain over the customary one, which is `club`'s.
"""

from tenpoint.pitch.cards import Card, Suit
from tenpoint.pitch.moves import MOON, Bid, Discard, Move, Pass, Play
from tenpoint.pitch.view import Phase, SeatView
from tenpoint.robots import club
from tenpoint.robots.layout import layout_at
from tenpoint.robots.masks import highest, lowest
from tenpoint.robots.search.comparing import Plan

# These are shares of a hand's points.
_CLOSE_SUIT = 0.1
"""A suit is tried for a bid if it counts within this of the best."""
_UNUSUAL = 0.001
"""Enough to settle a tie."""
_SURPRISE = 0.005
_SHOCK = 0.05
"""For taking the bid from partner, leading a trey, or an odd card on a trick that is decided."""


def plans(view: SeatView) -> list[Plan]:
    """Every legal move but the moon. Of equals, the one to prefer comes first."""
    if view.table.phase is not Phase.BID:
        return [Plan(move) for move in reversed(view.legal)]
    bids = [move for move in view.legal if move not in (Pass(), Bid(MOON))]
    passes = [Plan(Pass())] if Pass() in view.legal else []
    return passes + [Plan(bid, suit) for bid in bids for suit in likely_suits(view)]


def handicaps(view: SeatView) -> dict[Plan, float]:
    """For each plan that the expert may take."""
    usual, points = club.choose(view), view.table.rules.points
    return {
        plan: 0 if plan.move == usual else points * _surprise(view, plan.move)
        for plan in plans(view)
        if not _is_never_right(view, plan.move)
    }


def is_proper(view: SeatView, move: Move) -> bool:
    """Whether a move would shock nobody."""
    is_mild = _surprise(view, move) < _SHOCK or _is_alike(view, move, club.choose(view))
    return is_mild and not _is_never_right(view, move)


def likely_suits(view: SeatView) -> list[Suit]:
    counts = {suit: club.count(view, suit) for suit in Suit}
    first, second = sorted(Suit, key=lambda suit: -counts[suit])[:2]
    is_close = counts[first] - counts[second] < _CLOSE_SUIT * view.table.rules.points
    return [first, second] if is_close else [first]


def _is_alike(view: SeatView, one: Move, other: Move) -> bool:
    """Whether they are the same move, or play cards of the same worth."""
    if isinstance(one, Play) and isinstance(other, Play):
        return view.table.ladder.points(one.card) == view.table.ladder.points(other.card)
    return one == other


def _is_never_right(view: SeatView, move: Move) -> bool:
    """A discard above the lowest blank trump, or a trey led with the top trump in hand."""
    if not isinstance(move, Discard | Play):
        return False
    layout = layout_at(view.table)
    card, trumps = layout.bit[move.card], layout.mask(view.cards) & layout.trumps
    if isinstance(move, Discard):
        return bool(card & trumps & layout.blanks) and card != lowest(trumps & layout.blanks)
    unseen = layout.unseen_by(view) & layout.trumps
    return not view.table.trick and bool(card & layout.treys) and card < unseen < highest(trumps)


def _surprise(view: SeatView, move: Move) -> float:
    table = view.table
    if table.phase is Phase.BID:
        return _SHOCK if move != Pass() and table.pitcher in view.allies else _UNUSUAL
    if isinstance(move, Discard):
        return _SHOCK if move.card in table.ladder else _SURPRISE
    if not isinstance(move, Play):
        return _SURPRISE
    leads_trey = not table.trick and table.ladder.points(move.card) > 1
    return _SHOCK if leads_trey or _trick_is_decided(view) else _SURPRISE


def _trick_is_decided(view: SeatView) -> bool:
    """Whether no opponent of the seat that is winning this trick can beat its card."""
    table, winning = view.table, view.table.winning
    if winning is None:
        return False
    threats: list[Card] = [] if winning.seat in view.allies else list(view.playable)
    if table.after(view.seat):
        layout = layout_at(table)
        threats += [card for card, bit in layout.bit.items() if bit & layout.unseen_by(view)]
    return not any(table.beats(card, winning.card) for card in threats)
