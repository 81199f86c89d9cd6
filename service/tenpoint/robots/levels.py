"""The three levels of robot, behind one call."""

from enum import StrEnum

from tenpoint.pitch.moves import Move
from tenpoint.pitch.seats import Scores
from tenpoint.pitch.view import SeatView
from tenpoint.robots import club


class Level(StrEnum):
    EASY = "easy"
    CLUB = "club"
    EXPERT = "expert"


def choose(
    view: SeatView, scores: Scores, level: Level, seed: int, *, may_moon: bool = True
) -> Move:
    """A legal move for a seat whose turn it is. The same arguments give the same move."""
    return club.choose(view)
