"""Figures for a player who asks for a hint, or for a review of a scored hand."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tenpoint.pitch.cards import Suit
from tenpoint.pitch.hand import Hand
from tenpoint.pitch.moves import Bid, Move, Pass
from tenpoint.pitch.scoring import score
from tenpoint.pitch.seats import Scores, team_of
from tenpoint.pitch.view import Phase, SeatView
from tenpoint.robots import club, expert
from tenpoint.robots.search import hindsight
from tenpoint.robots.search.comparing import Option

_MOST_MOMENTS = 2
_MOST_SECOND_OPINIONS = 5
"""How many of a hand's costliest moves the expert is asked about."""


@dataclass(frozen=True)
class Hint:
    """The expert's move and the next best, in the record's notation, with their figures."""

    move: str
    makes: float | None = None
    """The chance that this bid, or else the pitcher's, is made. None for a pass."""
    points: float | None = None
    """The points that the player's team can expect to take."""
    runner_up: str | None = None
    """Beside a pass, this is the cheapest bid."""
    runner_up_makes: float | None = None
    runner_up_points: float | None = None
    samples: int = 0
    suit: Suit | None = None
    """The suit that the bid has in mind. For a pass, that of the runner-up."""


@dataclass(frozen=True)
class Moment:
    """A move that cost its team points, with all cards showing."""

    seat: int
    trick: int
    """Counted from 1. It is 0 for the trump, the stock and discards."""
    move: str
    better: str
    points: int
    """How many more points the seat's team would have taken."""
    decided: bool
    """Whether it made the difference between the bid being made and being set."""


def hint(view: SeatView, scores: Scores, seed: int) -> Hint:
    """What `expert` would do in this seat. If it makes no search, there are no figures."""
    options = expert.weigh(view, scores, seed)
    if not options:
        move = club.choose(view)
        return Hint(str(move), suit=club.best_suit(view) if isinstance(move, Bid) else None)
    best, other = options[:2]
    if best.move == Pass():
        other = next(option for option in options if option.move == view.legal[1])
    return Hint(
        str(best.move),
        _makes(best),
        best.result.points,
        str(other.move),
        _makes(other),
        other.result.points,
        best.samples,
        best.suit or other.suit,
    )


def review(
    start: Hand, moves: Sequence[tuple[int, Move]], scores: Scores, seed: int
) -> tuple[Moment, ...]:
    """The moves of a scored hand that mattered most, at most two, in the order they were made.

    `scores` is the score before the hand. A move that the expert would also have made, seeing only
    that seat's cards, was bad luck. One such card is given only if there was no real mistake.
    """
    if not expert.knows(start.table.rules):
        return ()
    slips = list(_slips(start, moves, scores))
    costliest = sorted(slips, key=lambda slip: (not slip[0].decided, -slip[0].points))
    kept: list[Moment] = []
    for moment, view in costliest[:_MOST_SECOND_OPINIONS]:
        if len(kept) < _MOST_MOMENTS and hint(view, scores, seed).move != moment.move:
            kept.append(moment)
    kept = kept or [moment for moment, _ in costliest if moment.trick][:1]
    return tuple(moment for moment, _ in slips if moment in kept)


def _makes(option: Option) -> float | None:
    return None if option.move == Pass() else option.result.made


def _slips(
    hand: Hand, moves: Sequence[tuple[int, Move]], scores: Scores
) -> Iterator[tuple[Moment, SeatView]]:
    for seat, move in moves:
        view = hand.view(seat)
        open_choice = hand.table.phase is not Phase.BID and len(view.legal) > 1
        if open_choice and (moment := _slip(hand, seat, move, scores)):
            yield moment, view
        hand = hand.after(seat, move)


def _slip(hand: Hand, seat: int, move: Move, scores: Scores) -> Moment | None:
    table, team = hand.table, team_of(seat)
    ends = hindsight.outcomes(hand, seat)
    usual = club.choose(hand.view(seat))
    better = max(ends, key=lambda other: (ends[other][team], other == usual))
    cost = ends[better][team] - ends[move][team]
    if not cost:
        return None
    assert table.pitcher is not None
    was, could_be = (
        score(table.rules, scores, table.pitcher, table.bid, ends[choice])
        for choice in (move, better)
    )
    trick = len(table.tricks) + 1 if table.phase is Phase.PLAY else 0
    return Moment(seat, trick, str(move), str(better), cost, was.made != could_be.made)
