"""The three levels of robot, behind one call."""

from enum import StrEnum

from tenpoint.pitch.moves import Move
from tenpoint.pitch.seats import Scores
from tenpoint.pitch.view import SeatView
from tenpoint.robots import club, easy, expert


class Level(StrEnum):
    EASY = "easy"
    CLUB = "club"
    EXPERT = "expert"


def choose(
    view: SeatView,
    scores: Scores,
    level: Level,
    seed: int,
    *,
    scored: int = 0,
    may_moon: bool = True,
) -> Move:
    """A legal move for a seat whose turn it is. The same arguments give the same move.

    `scored` is the number of finished hands, which matters if the game has a fixed number. Safe to
    call from several threads at once. Only `expert` ever shoots the moon.
    """
    if level == Level.EASY:
        return easy.choose(view, seed)
    if level == Level.CLUB:
        return club.choose(view)
    return expert.choose(view, scores, seed, scored=scored, may_moon=may_moon)
