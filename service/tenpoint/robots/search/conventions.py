"""Which moves the expert considers, and how much a partner would be surprised by each.

A handicap is the points that a move must gain over the customary one, which is `club`'s.
"""

from tenpoint.pitch.cards import Card, Suit
from tenpoint.pitch.moves import MOON, Bid, Discard, Move, Pass, Play, Trump
from tenpoint.pitch.view import Phase, SeatView
from tenpoint.robots import club
from tenpoint.robots.layout import layout_at, unseen_cards
from tenpoint.robots.masks import highest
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
    if view.table.phase is Phase.PLAY:
        cheapest_first = sorted(view.playable[::-1], key=view.table.ladder.points)
        return [Plan(Play(card)) for card in cheapest_first]
    if view.table.phase is Phase.TRUMP:
        return [Plan(Trump(suit)) for suit in _best_suits_first(view)]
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


def is_proper(view: SeatView, move: Move, advised: Move) -> bool:
    """Whether a move would shock nobody who had expected the `advised` one."""
    is_mild = _surprise(view, move) < _SHOCK or move == club.choose(view)
    return (is_mild or _is_alike(view, move, advised)) and not _is_never_right(view, move)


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


def _is_never_right(view: SeatView, move: Move) -> bool:
    """Whether a partner would call it a blunder, whatever the samples say."""
    table = view.table
    match move:
        case Discard(card):
            blanks = [
                held for held in table.ladder.among(view.cards) if not table.ladder.points(held)
            ]
            return card in blanks[:-1]
        case Play(card) if table.trick:
            return _throws_points_away(view, card)
        case Play(card):
            return table.ladder.points(card) > 1 and _leads_trey_first(view, card)
        case _:
            return False


def _leads_trey_first(view: SeatView, trey: Card) -> bool:
    """Whether it leads a trey that can be beaten, with the top trump still in hand."""
    table, layout = view.table, layout_at(view.table)
    unseen = layout.unseen_by(view) & layout.trumps
    if table.is_partner_hidden and layout.card.get(highest(unseen)) == table.called:
        return False  # Partner must win the trick with it.
    has_the_top = layout.mask(view.cards) > unseen
    return has_the_top and layout.bit[trey] < unseen


def _throws_points_away(view: SeatView, card: Card) -> bool:
    """Whether it gives points to a lost trick, with a cheaper card to spare.

    To save a trey, any card but the best in hand is spare. To save one point, a queen or king is
    not. Among three or more sides, giving points to a third may be how to set the pitcher.
    """
    table = view.table
    assert table.winning and table.pitcher is not None
    winner, best = table.winning
    if winner in view.allies or table.beats(card, best) or _can_be_beaten(view, best):
        return False
    if not {view.seat, winner} & set(table.side_of(table.pitcher)):
        return False
    if _given(view, card) > 1:
        spare = list(view.playable[1:])
    else:
        spare = [held for held in view.playable if table.ladder.ranks.get(held) not in ("K", "Q")]
    return any(_given(view, held) < _given(view, card) for held in spare)


def _given(view: SeatView, card: Card) -> int:
    """The points that go with a card to whoever wins its trick."""
    table = view.table
    stays = table.rules.deuce == "holder" and table.ladder.ranks.get(card) == "2"
    return 0 if stays else table.ladder.points(card)


def _surprise(view: SeatView, move: Move) -> float:
    table = view.table
    if table.phase is Phase.BID:
        return _SHOCK if move != Pass() and table.pitcher in view.allies else _UNUSUAL
    if isinstance(move, Discard):
        return _SHOCK if move.card in table.ladder else _SURPRISE
    if not isinstance(move, Play):
        return _SURPRISE
    winning = table.winning
    if winning is None:
        return _SHOCK if _given(view, move.card) > 1 and not table.is_partner_hidden else _SURPRISE
    if _can_be_beaten(view, winning.card):
        return _SURPRISE
    if winning.seat in view.allies:
        return _SHOCK
    if table.beats(move.card, winning.card):
        return _SURPRISE
    given_away = _given(view, move.card) - min(_given(view, card) for card in view.playable)
    could_win = any(table.beats(card, winning.card) for card in view.playable)
    return _SURPRISE if could_win and not given_away else _SHOCK * max(1, given_away)


def _can_be_beaten(view: SeatView, card: Card) -> bool:
    """By anyone who plays to this trick after this seat."""
    table = view.table
    return bool(table.after(view.seat)) and any(table.beats(it, card) for it in unseen_cards(view))
