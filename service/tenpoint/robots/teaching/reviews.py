"""A review of a scored hand. Each move is judged by what its player could see."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from tenpoint.pitch.cards import Card, Suit
from tenpoint.pitch.hand import Hand
from tenpoint.pitch.moves import Move, Pass
from tenpoint.pitch.scoring import score
from tenpoint.pitch.seats import Scores
from tenpoint.pitch.view import Phase, TableView
from tenpoint.robots import club
from tenpoint.robots.search.comparing import Option
from tenpoint.robots.teaching import hindsight
from tenpoint.robots.teaching.bid_reasons import GOOD_ODDS
from tenpoint.robots.teaching.hints import Hint, hint, is_as_good
from tenpoint.robots.teaching.reason import Reason

_MOST_MISTAKES = 2
_MOST_SECOND_OPINIONS = 4
"""How many of the other players' costliest moves the expert is asked about."""
_LEEWAY = 3
"""A move is a mistake only if it trails by this many times the gap that hints ignore."""


@dataclass(frozen=True)
class Verdict:
    """The expert's opinion of a bid or a pass. Moves are in the record's notation."""

    seat: int
    move: str
    better: str | None
    """The better move, or None if this one was sound."""
    suit: Suit | None
    """The suit for the better bid, or else for this one."""
    trumps: tuple[Card, ...]
    makes: float | None
    better_makes: float | None
    """How often `move` and `better` are made. Each is None unless it supports the verdict."""


@dataclass(frozen=True)
class Moment:
    """A move after the bidding, and a better one."""

    seat: int
    trick: int
    """The trick's number, from 1. It is 0 for the trump, the stock, discards and the call."""
    move: str
    better: str
    points: int
    """How many more points the seat's side would have taken, as the cards lay. It may be 0."""
    decided: bool
    """Whether it made the difference between the bid being made and being set."""
    reasons: tuple[Reason, ...] = ()


@dataclass(frozen=True)
class Review:
    verdicts: tuple[Verdict, ...]
    """The verdict on the reader's bid, and then on the pitcher's."""
    mistakes: tuple[Moment, ...]
    """The reader's mistakes, and then the other players'."""
    reader_chose: bool
    """Whether the reader had any choice to make after the bidding."""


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
    skipped: Container[int] = (),
) -> Review:
    """`reader` is a seat, or None. `scores` and `scored` are as they were before the hand.
    `skipped` is the indexes of the moves that are not to be judged.

    With the same score and `seeds` as each move's hint, the review agrees with those hints.
    """
    hand, bids, later = start, {}, []
    for index, ((seat, move), seed) in enumerate(zip(moves, seeds, strict=True)):
        if index not in skipped and len(hand.view(seat).legal) > 1:
            if hand.table.phase is Phase.BID:
                bids[seat] = _Choice(hand, seat, move, seed)
            else:
                later.append(_Choice(hand, seat, move, seed))
        hand = hand.after(seat, move)
    judge = _Judge(later, hand.table, scores, scored)
    bidders = dict.fromkeys(seat for seat in (reader, hand.table.pitcher) if seat is not None)
    verdicts = [judge.verdict(bids[seat]) for seat in bidders if seat in bids]
    own = [choice for choice in later if choice.seat == reader]
    slips = judge.slips()
    suspects = [choice for choice, _ in slips if choice.seat != reader][:_MOST_SECOND_OPINIONS]
    mistakes = judge.mistakes(own, _MOST_MISTAKES, least_cost=0)
    mistakes += judge.mistakes(suspects, 1 if mistakes else _MOST_MISTAKES, least_cost=1)
    return Review(tuple(filter(None, verdicts)), tuple(mistakes), bool(own))


class _Judge:
    def __init__(self, choices: list[_Choice], end: TableView, scores: Scores, scored: int) -> None:
        """`end` is how the hand really ended."""
        self._end, self._scores, self._scored = end, scores, scored
        self._ends = {choice: hindsight.outcomes(choice.hand, choice.seat) for choice in choices}

    def verdict(self, choice: _Choice) -> Verdict | None:
        advice = self._advice(choice)
        if not advice.options:
            return None
        view, own = choice.hand.view(choice.seat), _option(advice, choice)
        is_sound = is_as_good(view, own, advice.options[0], _LEEWAY)
        best = own if is_sound else advice.options[0]
        bears_it_out = choice.move != Pass() and (own.result.made >= GOOD_ODDS) == is_sound
        has_good_odds = not is_sound and best.move != Pass() and best.result.made >= GOOD_ODDS
        # A pitcher may name another suit than the expert would have, as after a kitty.
        is_other_suit = (
            is_sound and choice.seat == self._end.pitcher and best.suit != self._end.trump
        )
        suit = None if is_other_suit else best.suit
        return Verdict(
            choice.seat,
            str(choice.move),
            better=None if is_sound else str(best.move),
            suit=suit,
            trumps=view.table.rules.ladder(suit).among(view.cards) if suit else (),
            makes=own.result.made if bears_it_out else None,
            better_makes=best.result.made if has_good_odds else None,
        )

    def slips(self) -> list[tuple[_Choice, Moment]]:
        """Each move that lost points with all cards showing, costliest first."""
        slips = [(choice, self._moment(choice, self._ideal(choice))) for choice in self._ends]
        return sorted((slip for slip in slips if slip[1].points), key=lambda slip: _rank(slip[1]))

    def mistakes(self, choices: list[_Choice], most: int, least_cost: int) -> list[Moment]:
        """The costliest `choices` that the expert calls mistakes, in the order they were made."""
        found = {}
        for choice in choices:
            advice, view = self._advice(choice), choice.hand.view(choice.seat)
            if not advice.options:
                continue
            moment = replace(self._moment(choice, advice.move), reasons=advice.reasons)
            is_sound = is_as_good(view, _option(advice, choice), advice.options[0], _LEEWAY)
            if not is_sound and moment.points >= least_cost:
                found[choice] = moment
        worst = sorted(found, key=lambda choice: _rank(found[choice]))[:most]
        return [found[choice] for choice in self._ends if choice in worst]

    def _advice(self, choice: _Choice) -> Hint:
        return hint(choice.hand.view(choice.seat), self._scores, choice.seed, self._scored)

    def _ideal(self, choice: _Choice) -> Move:
        ends, team = self._ends[choice], choice.hand.table.rules.team_of(choice.seat)
        usual = club.choose(choice.hand.view(choice.seat))
        return max(ends, key=lambda move: (ends[move][team], move == usual))

    def _moment(self, choice: _Choice, better: Move) -> Moment:
        """A point counts as lost only if the side did not get it back later."""
        table, ends = choice.hand.table, self._ends[choice]
        team = table.rules.team_of(choice.seat)
        cost = max(0, ends[better][team] - max(ends[choice.move][team], self._end.taken[team]))
        assert table.pitcher is not None
        could_be, would_be, was = (
            score(table.rules, self._scores, table.pitcher, table.bid, taken).made
            for taken in (ends[better], ends[choice.move], self._end.taken)
        )
        trick = len(table.tricks) + 1 if table.phase is Phase.PLAY else 0
        decided = cost > 0 and could_be not in (would_be, was)
        return Moment(choice.seat, trick, str(choice.move), str(better), cost, decided)


def _rank(moment: Moment) -> tuple[bool, int]:
    return not moment.decided, -moment.points


def _option(advice: Hint, choice: _Choice) -> Option:
    return next(option for option in advice.options if option.move == choice.move)
