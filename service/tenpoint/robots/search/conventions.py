"""Which moves the expert considers, and how much a partner would be surprised by each.

A handicap is the points that a move must gain over the customary one, which is `club`'s.
"""

from tenpoint.pitch.cards import Card, Suit
from tenpoint.pitch.moves import MOON, Bid, Discard, Move, Pass, Play, Trump
from tenpoint.pitch.view import Phase, SeatView
from tenpoint.robots import club
from tenpoint.robots.outlook import Outlook
from tenpoint.robots.search.blunders import is_blunder
from tenpoint.robots.search.comparing import Plan

# These are shares of a hand's points.
_CLOSE_SUIT = 0.1
"""A suit is tried for a bid if it counts within this of the best."""
_UNUSUAL = 0.001
"""The smallest handicap, which is just enough to settle a tie."""
_SURPRISE = 0.008
_SHOCK = 0.05
"""The handicap for a bid that partner may regret, risking a trey, or an odd card on a decided
trick. On a lost trick, it applies for each point that need not have been given."""
_OPENING_LOW = 0.1
"""The handicap for an opening lead that can be beaten, from a hand with the top trump. Partner is
waiting to put points on that trump."""


def plans(view: SeatView) -> list[Plan]:
    """Every legal move but the moon. Of equals, the one to prefer comes first."""
    if view.table.phase is Phase.PLAY:
        low_to_high = view.playable[::-1]
        return [Plan(Play(card)) for card in sorted(low_to_high, key=view.table.ladder.points)]
    if view.table.phase is Phase.TRUMP:
        return [Plan(Trump(suit)) for suit in _best_suits_first(view)]
    if view.table.phase is not Phase.BID:
        return [Plan(move) for move in reversed(view.legal)]
    bids = [move for move in view.legal if move not in (Pass(), Bid(MOON))]
    passes = [Plan(Pass())] if Pass() in view.legal else []
    return passes + [Plan(bid, suit) for bid in bids for suit in likely_suits(view)]


def handicaps(view: SeatView) -> dict[Plan, float]:
    """The handicap, in points, of each plan that is not a blunder."""
    usual, points = club.choose(view), view.table.rules.points
    shares = {
        plan: _surprise(view, plan.move) + _SURPRISE * _wastes_a_card(view, plan.move)
        for plan in plans(view)
        if not is_blunder(view, plan.move)
    }
    return {plan: 0 if plan.move == usual else points * share for plan, share in shares.items()}


def is_proper(view: SeatView, move: Move, advised: Move) -> bool:
    """Whether a move would shock nobody who had expected the `advised` one."""
    is_mild = _surprise(view, move) < _SHOCK or move == club.choose(view)
    return (is_mild or _is_alike(view, move, advised)) and not is_blunder(view, move)


def likely_suits(view: SeatView) -> list[Suit]:
    first, second, *_ = _best_suits_first(view)
    gap = club.count(view, first) - club.count(view, second)
    return [first, second] if gap < _CLOSE_SUIT * view.table.rules.points else [first]


def _best_suits_first(view: SeatView) -> list[Suit]:
    return sorted(Suit, key=lambda suit: -club.count(view, suit))


def _is_alike(view: SeatView, one: Move, other: Move) -> bool:
    """Whether they are the same move, or play cards of the same worth."""
    if isinstance(one, Play) and isinstance(other, Play):
        return view.table.ladder.points(one.card) == view.table.ladder.points(other.card)
    return one == other


def _wastes_a_card(view: SeatView, move: Move) -> bool:
    """Whether the move plays a losing card when a lower one of the same worth would do."""
    table = view.table
    if not isinstance(move, Play) or not table.trick or move.card in Outlook(view).winners:
        return False
    lower = [card for card in view.playable if table.ladder.is_higher(move.card, card)]
    return any(_is_alike(view, move, Play(card)) for card in lower)


def _surprise(view: SeatView, move: Move) -> float:
    table = view.table
    match move:
        case Bid():
            # A called partner shares a set, and had no say in the bid.
            binds_a_partner = table.pitcher in view.allies or table.rules.partners == "called"
            return _SHOCK if binds_a_partner else _UNUSUAL
        case Pass():
            return _UNUSUAL
        case Discard(card):
            return _SHOCK if card in table.ladder else _SURPRISE
        case Play(card) if table.trick:
            return _surprise_of_following(Outlook(view), card)
        case Play(card):
            return _surprise_of_lead(Outlook(view), card)
        case _:
            return _SURPRISE


def _surprise_of_lead(outlook: Outlook, card: Card) -> float:
    if outlook.keeps_the_trick(card):
        return _SURPRISE
    if outlook.unbeatable and not outlook.table.tricks:
        return _OPENING_LOW
    return _SHOCK if outlook.given(card) > 1 else _SURPRISE


def _surprise_of_following(outlook: Outlook, card: Card) -> float:
    if not outlook.is_decided:
        return _SHOCK if outlook.given(card) > 1 else _SURPRISE
    if outlook.is_ours:
        return _SHOCK
    if card in outlook.winners:
        return _SURPRISE
    given_away = outlook.given(card) - min(map(outlook.given, outlook.view.playable))
    return _SURPRISE if outlook.winners and not given_away else _SHOCK * max(1, given_away)
