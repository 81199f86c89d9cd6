"""A hint: the expert's move, the reason for it, and how much it matters."""

from dataclasses import dataclass, replace
from typing import Literal

from tenpoint.pitch.cards import Suit
from tenpoint.pitch.moves import MOON, Bid, Move, Play, Trump
from tenpoint.pitch.seats import Scores
from tenpoint.pitch.view import Phase, SeatView
from tenpoint.robots import club, expert
from tenpoint.robots.search import conventions
from tenpoint.robots.search.comparing import Option
from tenpoint.robots.teaching import bid_reasons, card_reasons
from tenpoint.robots.teaching.reason import Reason

_SAME_CHANCE = 0.005
"""Two moves are equally good only if their chances of winning the game are this close."""
_SAME_GAIN = 0.012
"""Their gains in score must also be this close, as a share of a hand's points."""
_NOTABLE_POINTS = 0.3
_NOTABLE_CHANCE = 0.05
"""The smallest difference between two chances that a hint mentions."""
_HOPELESS = 0.03
"""A bid that is made less often than this is as good as lost."""
_SURE = 0.99
"""The highest chance that is ever told, as samples can't prove a certainty."""


@dataclass(frozen=True)
class Margin:
    """How the advised move compares with `other`: a figure for each, where the first is better."""

    kind: Literal["makes", "sets", "survives", "points"]
    other: Move
    figure: float
    others_figure: float


@dataclass(frozen=True)
class Hint:
    move: Move
    suit: Suit | None = None
    """The trump that the move names or has in mind."""
    reasons: tuple[Reason, ...] = ()
    as_good: tuple[Move, ...] = ()
    margin: Margin | None = None
    options: tuple[Option, ...] = ()
    """Figures for every move, with this one first. Empty if the expert made no search."""


def hint(view: SeatView, scores: Scores, seed: int, scored: int = 0) -> Hint:
    options = expert.weigh(view, scores, seed, scored=scored)
    if not options:
        return Hint(club.choose(view))
    best, *others = options
    level = [other for other in others if is_as_good(view, other, best)]
    level_moves = [other.move for other in level]
    as_good = tuple(move for move in level_moves if conventions.is_proper(view, move, best.move))
    if view.table.phase is Phase.BID:
        reasons = bid_reasons.for_bid(view, options)
        return Hint(best.move, best.suit, tuple(reasons), as_good, options=tuple(options))
    as_good = tuple(sorted(as_good, key=view.legal.index))  # In the order of the hand.
    suit = best.move.suit if isinstance(best.move, Trump) else None
    reasons = bid_reasons.for_suit(view, suit) if suit else card_reasons.for_move(view, best.move)
    reasons = [_without(as_good, reason) for reason in reasons]
    is_own_bid = view.table.pitcher in (view.seat, *view.allies)
    if isinstance(best.move, Play) and is_own_bid and best.result.made < _HOPELESS:
        reasons.insert(0, Reason("bid_is_lost"))
    worse = {other.move: other for other in others if other not in level}
    rival = worse.get(club.choose(view)) or next(iter(worse.values()), None)
    margin = _margin(view, best, rival) if rival else None
    return Hint(best.move, suit, tuple(reasons), as_good, margin, tuple(options))


def is_as_good(view: SeatView, other: Option, best: Option, leeway: float = 1) -> bool:
    """Whether `other` came out about as well. A moon is never level with another move."""
    if Bid(MOON) in (other.move, best.move):
        return other.move == best.move
    chance, gain = best.result.chance - other.result.chance, best.result.gain - other.result.gain
    return chance <= leeway * _SAME_CHANCE and gain <= leeway * _SAME_GAIN * view.table.rules.points


def _without(as_good: tuple[Move, ...], reason: Reason) -> Reason:
    """Drop from `reason.kept` any card that would be just as good to play now."""
    return replace(reason, kept=tuple(card for card in reason.kept if Play(card) not in as_good))


def _margin(view: SeatView, best: Option, rival: Option) -> Margin | None:
    """A figure by which `best` is clearly better than `rival`, if there is one."""
    ours, theirs, other = best.result, rival.result, rival.move
    if view.table.pitcher in (view.seat, *view.allies):
        if ours.made - theirs.made >= _NOTABLE_CHANCE:
            return Margin("makes", other, min(ours.made, _SURE), theirs.made)
    elif theirs.made - ours.made >= _NOTABLE_CHANCE:
        return Margin("sets", other, min(1 - ours.made, _SURE), 1 - theirs.made)
    if theirs.lost - ours.lost >= _NOTABLE_CHANCE:
        return Margin("survives", other, min(1 - ours.lost, _SURE), 1 - theirs.lost)
    if ours.points - theirs.points >= _NOTABLE_POINTS:
        return Margin("points", other, ours.points, theirs.points)
    return None
