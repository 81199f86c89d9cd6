"""The chance of winning the game, which is what the expert plays for."""

from math import exp, sqrt
from typing import NamedTuple

from tenpoint.pitch.rules import HouseRules
from tenpoint.pitch.scoring import score
from tenpoint.pitch.seats import Scores, team_of
from tenpoint.robots.search.fitted import SLOPE

_OWN_WORTH = 0.0005
"""The value of a point for its own sake, so that a game as good as over is still played well."""


def win_chance(ours: int, theirs: int, slope: float) -> float:
    """For a team that needs `ours` more points, against one that needs `theirs`."""
    return 1 / (1 + exp(slope * (ours - theirs) / sqrt(ours + theirs)))


class Result(NamedTuple):
    """How a hand came out for one team, or the average of many."""

    value: float
    """The chance of winning the game, plus `_OWN_WORTH` for each point gained."""
    made: float
    points: float


class Stakes:
    """What each way that this hand could end is worth to one seat's team."""

    def __init__(self, rules: HouseRules, scores: Scores, seat: int) -> None:
        self._rules = rules
        self._scores = scores
        self._team = team_of(seat)
        self._known: dict[tuple[int, int, Scores], Result] = {}
        ours, theirs = (max(1, need) for need in self._needs(scores))
        slope = SLOPE[rules.scoring]
        self.point = (
            _OWN_WORTH + win_chance(ours, theirs, slope) - win_chance(ours + 1, theirs, slope)
        )
        """About what one point of score is worth now."""

    def result(self, pitcher: int, bid: int, taken: Scores) -> Result:
        ending = (pitcher, bid, taken)
        if ending not in self._known:
            self._known[ending] = self._weigh(*ending)
        return self._known[ending]

    def _needs(self, scores: Scores) -> tuple[int, int]:
        return self._rules.target - scores[self._team], self._rules.target - scores[1 - self._team]

    def _weigh(self, pitcher: int, bid: int, taken: Scores) -> Result:
        rules, team = self._rules, self._team
        line = score(rules, self._scores, pitcher, bid, taken)
        ours, theirs = self._needs(line.scores)
        if line.winner is None:
            chance = win_chance(ours, theirs, SLOPE[rules.scoring])
        else:
            chance = float(line.winner == team)
        own_worth = _OWN_WORTH * (theirs - ours + taken[team] / 2)
        return Result(chance + own_worth, float(line.made), taken[team])
