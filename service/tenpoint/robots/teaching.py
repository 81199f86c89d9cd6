"""Figures for a player who asks for a hint, or for a review of a scored hand."""

from collections.abc import Sequence
from dataclasses import dataclass

from tenpoint.pitch.cards import Suit
from tenpoint.pitch.hand import Hand
from tenpoint.pitch.moves import Move
from tenpoint.pitch.seats import Scores
from tenpoint.pitch.view import SeatView
from tenpoint.robots import club


@dataclass(frozen=True)
class Hint:
    move: str
    makes: float | None = None
    points: float | None = None
    runner_up: str | None = None
    runner_up_makes: float | None = None
    runner_up_points: float | None = None
    samples: int = 0
    suit: Suit | None = None


@dataclass(frozen=True)
class Moment:
    seat: int
    trick: int
    move: str
    better: str
    points: int
    decided: bool


def hint(view: SeatView, scores: Scores, seed: int) -> Hint:
    return Hint(str(club.choose(view)))


def review(
    start: Hand, moves: Sequence[tuple[int, Move]], scores: Scores, seed: int
) -> tuple[Moment, ...]:
    return ()
