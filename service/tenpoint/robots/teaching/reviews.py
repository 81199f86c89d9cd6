"""A review of a scored hand. Each move is judged by what its player could see."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from tenpoint.pitch.cards import Card, Suit
from tenpoint.pitch.hand import Hand
from tenpoint.pitch.moves import Move, Pass
from tenpoint.pitch.scoring import score
from tenpoint.pitch.seats import Scores
from tenpoint.pitch.view import Phase
from tenpoint.robots import club
from tenpoint.robots.search.comparing import Option
from tenpoint.robots.teaching import bid_reasons, hindsight
from tenpoint.robots.teaching.hints import Hint, hint, is_as_good
from tenpoint.robots.teaching.reason import Reason

_MOST_MOMENTS = 2
_MOST_SECOND_OPINIONS = 4
"""Of the reader's moves, and again of the others': how many of the costliest go to the expert."""
_LEEWAY = 3
"""A move is faulted only if it trails by this many times the gap that a hint calls level."""


@dataclass(frozen=True)
class Verdict:
    """On a bid or a pass. Moves are in the record's notation."""

    seat: int
    move: str
    better: str | None
    """None if it was sound."""
    makes: float | None
    """How often it is made, if that bears the verdict out."""
    better_makes: float | None = None
    suit: Suit | None = None
    trumps: tuple[Card, ...] = ()
    """The suit and the cards that a better bid had in mind."""


@dataclass(frozen=True)
class Moment:
    """A move that cost its side points, as the cards lay."""

    seat: int
    trick: int
    """Counted from 1. It is 0 for the trump, the stock, discards and the call."""
    move: str
    better: str
    points: int
    """How many more points the seat's side would have taken."""
    decided: bool
    """Whether it made the difference between the bid being made and being set."""
    reasons: tuple[Reason, ...] = ()
    is_luck: bool = False
    """Whether only someone who saw all the cards could have done better."""


@dataclass(frozen=True)
class Review:
    """In each, the reader's come first."""

    verdicts: tuple[Verdict, ...]
    moments: tuple[Moment, ...]


class _Choice(NamedTuple):
    """A move, and the hand as it was before it."""

    hand: Hand
    seat: int
    move: Move
    seed: int


def review(
    start: Hand,
    moves: Sequence[tuple[int, Move]],
    reader: int | None,
    scores: Scores,
    seeds: Sequence[int],
    scored: int = 0,
) -> Review:
    """`reader` is a seat, or None. `scores` and `scored` are as they were before the hand.

    With the `seeds` that each move's hint had, a review never faults what a hint advised.
    """
    hand, bids, later = start, {}, []
    for (seat, move), seed in zip(moves, seeds, strict=True):
        if hand.table.phase is Phase.BID:
            bids[seat] = _Choice(hand, seat, move, seed)
        elif len(hand.view(seat).legal) > 1:
            later.append(_Choice(hand, seat, move, seed))
        hand = hand.after(seat, move)
    judge = _Judge(scores, scored)
    bidders = [seat for seat in dict.fromkeys((reader, hand.table.pitcher)) if seat in bids]
    verdicts = [judge.verdict(bids[seat]) for seat in bidders if seat is not None]
    own = judge.mistakes([choice for choice in later if choice.seat == reader])
    others = judge.mistakes([choice for choice in later if choice.seat != reader])
    moments = own + others[: max(1, _MOST_MOMENTS - len(own))]
    return Review(tuple(filter(None, verdicts)), tuple(moments or judge.worst_luck))


class _Judge:
    def __init__(self, scores: Scores, scored: int) -> None:
        self._scores, self._scored = scores, scored
        self.worst_luck: list[Moment] = []
        """The first card that lost points in hindsight and was found to be no mistake."""

    def verdict(self, choice: _Choice) -> Verdict | None:
        view = choice.hand.view(choice.seat)
        advice = hint(view, self._scores, choice.seed, self._scored)
        if not advice.options:
            return None
        best, own = advice.options[0], _option(advice, choice)
        makes = None if choice.move == Pass() else own.result.made
        if is_as_good(view, own, best, _LEEWAY):
            is_likely = makes is not None and makes >= bid_reasons.LIKELY
            return Verdict(choice.seat, str(choice.move), None, makes if is_likely else None)
        is_unlikely = makes is not None and makes < bid_reasons.LIKELY
        is_likely = best.suit is not None and best.result.made >= bid_reasons.LIKELY
        return Verdict(
            choice.seat,
            str(choice.move),
            str(best.move),
            makes if is_unlikely else None,
            best.result.made if is_likely else None,
            best.suit,
            view.table.rules.ladder(best.suit).among(view.cards) if best.suit else (),
        )

    def mistakes(self, choices: list[_Choice]) -> list[Moment]:
        """The costliest moves that the expert would have bettered, in the order they were made."""
        slips = []
        for choice in choices:
            ends = hindsight.outcomes(choice.hand, choice.seat)
            team = choice.hand.table.rules.team_of(choice.seat)
            usual = club.choose(choice.hand.view(choice.seat))
            ideal = max(ends, key=lambda move: (ends[move][team], move == usual))
            if moment := self._moment(choice, ends, ideal):
                slips.append((moment, choice, ends))
        slips.sort(key=lambda slip: (not slip[0].decided, -slip[0].points))
        found: dict[int, Moment] = {}
        for moment, choice, ends in slips[:_MOST_SECOND_OPINIONS]:
            if len(found) == _MOST_MOMENTS:
                break
            if mistake := self._second_opinion(choice, ends):
                found[choices.index(choice)] = mistake
            elif moment.trick and not self.worst_luck:
                self.worst_luck = [replace(moment, is_luck=True)]
        return [found[place] for place in sorted(found)]

    def _second_opinion(self, choice: _Choice, ends: dict[Move, Scores]) -> Moment | None:
        view = choice.hand.view(choice.seat)
        advice = hint(view, self._scores, choice.seed, self._scored)
        if not advice.options or is_as_good(
            view, _option(advice, choice), advice.options[0], _LEEWAY
        ):
            return None
        moment = self._moment(choice, ends, advice.move)
        return replace(moment, reasons=advice.reasons) if moment else None

    def _moment(self, choice: _Choice, ends: dict[Move, Scores], better: Move) -> Moment | None:
        """None unless `better` would have taken more."""
        table = choice.hand.table
        team = table.rules.team_of(choice.seat)
        cost = ends[better][team] - ends[choice.move][team]
        if cost <= 0:
            return None
        assert table.pitcher is not None
        was, could_be = (
            score(table.rules, self._scores, table.pitcher, table.bid, ends[move])
            for move in (choice.move, better)
        )
        trick = len(table.tricks) + 1 if table.phase is Phase.PLAY else 0
        decided = was.made != could_be.made
        return Moment(choice.seat, trick, str(choice.move), str(better), cost, decided)


def _option(advice: Hint, choice: _Choice) -> Option:
    return next(option for option in advice.options if option.move == choice.move)
