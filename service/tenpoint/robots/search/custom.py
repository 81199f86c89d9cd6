"""Which moves the expert considers, and how much a partner would be surprised by each.

A handicap is the points that a move must gain over the customary one, which is `club`'s.
"""

from tenpoint.pitch.cards import Card, Suit
from tenpoint.pitch.moves import MOON, Bid, Discard, Move, Pass, Play
from tenpoint.pitch.view import Phase, SeatView
from tenpoint.robots import club
from tenpoint.robots.layout import layout_at
from tenpoint.robots.masks import each, highest
from tenpoint.robots.search.comparing import Plan

# These are shares of a hand's points.
_CLOSE_SUIT = 0.1
"""A suit is tried for a bid if it counts within this of the best."""
_UNUSUAL = 0.001
"""Enough to settle a tie."""
_SURPRISE = 0.008
_SHOCK = 0.05
"""For taking the bid from partner, leading a trey, or an odd card on a trick that is decided.
On a lost trick, it is for each point that need not have been given."""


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
    """Whether a partner would call it a blunder, whatever the samples say."""
    match move:
        case Discard(card):
            blanks = [
                c for c in view.table.ladder.among(view.cards) if not view.table.ladder.points(c)
            ]
            return card in blanks[:-1]
        case Play(card) if view.table.ladder.points(card) > 1:
            return (
                _throws_trey_away(view, card) if view.table.trick else _leads_trey_first(view, card)
            )
        case _:
            return False


def _leads_trey_first(view: SeatView, trey: Card) -> bool:
    """Whether it leads a trey that can be beaten, with the top trump still in hand."""
    table, layout = view.table, layout_at(view.table)
    unseen = layout.unseen_by(view) & layout.trumps
    if table.is_partner_hidden and layout.card.get(highest(unseen)) == table.called:
        return False  # Partner must win the trick with it.
    return layout.bit[trey] < unseen < highest(layout.mask(view.cards))


def _throws_trey_away(view: SeatView, trey: Card) -> bool:
    """Whether it gives a trey to a lost trick, when a cheaper card than its best could go.

    Among three or more sides, that may be how to set the pitcher.
    """
    table = view.table
    assert table.winning
    winner, best = table.winning
    if winner in view.allies or table.beats(trey, best) or _can_be_beaten(view, best):
        return False
    is_third_side = not {view.seat, winner} & set(table.side_of(table.pitcher or 0))
    return not is_third_side and any(table.ladder.points(card) <= 1 for card in view.playable[1:])


def _surprise(view: SeatView, move: Move) -> float:
    table = view.table
    if table.phase is Phase.BID:
        return _SHOCK if move != Pass() and table.pitcher in view.allies else _UNUSUAL
    if isinstance(move, Discard):
        return _SHOCK if move.card in table.ladder else _SURPRISE
    if not isinstance(move, Play):
        return _SURPRISE
    points, winning = table.ladder.points, table.winning
    if winning is None:
        return _SHOCK if points(move.card) > 1 and not table.is_partner_hidden else _SURPRISE
    if _can_be_beaten(view, winning.card):
        return _SURPRISE
    if winning.seat in view.allies:
        return _SHOCK
    if table.beats(move.card, winning.card):
        return _SURPRISE
    given_away = points(move.card) - min(map(points, view.playable))
    could_win = any(table.beats(card, winning.card) for card in view.playable)
    return _SURPRISE if could_win and not given_away else _SHOCK * max(1, given_away)


def _can_be_beaten(view: SeatView, card: Card) -> bool:
    """By anyone who plays to this trick after this seat."""
    table, layout = view.table, layout_at(view.table)
    unseen = each(layout.unseen_by(view)) if table.after(view.seat) else []
    return any(table.beats(layout.card[bit], card) for bit in unseen)
