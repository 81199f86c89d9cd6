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
    view: SeatView, scores: Scores, level: Level, seed: int, *, may_moon: bool = True
) -> Move:
    """A legal move for a seat whose turn it is. The same arguments give the same move.

    Safe to call from several threads at once. Only `expert` ever shoots the moon.
    """
    if level == Level.EASY:
        return easy.choose(view, seed)
    if level == Level.EXPERT and (options := expert.weigh(view, scores, seed, may_moon)):
        return options[0].move
    return club.choose(view)
