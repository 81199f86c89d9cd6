"""The axes of a chart of a game's scores, which the picture and the web page share."""

import math
from collections.abc import Sequence


class ScoreAxes:
    def __init__(self, sheet: Sequence[Sequence[int]], target: int | None) -> None:
        """`sheet` has the teams' scores at the start of the game, and after each hand."""
        self.hands = len(sheet) - 1
        self._low, self._high = min(map(min, sheet)), max(target or 1, *map(max, sheet))

    def across(self, hand: float) -> float:
        """From 0 at the left to 1 at the right."""
        return hand / self.hands

    def up(self, score: float) -> float:
        """From 0 at the bottom to 1 at the top."""
        return (score - self._low) / (self._high - self._low)

    @property
    def labelled_hands(self) -> range:
        step = _step(self.hands)
        return range(step, self.hands + 1, step)

    @property
    def labelled_scores(self) -> range:
        step = _step(self._high - self._low)
        return range(math.ceil(self._low / step) * step, self._high + 1, step)


def _step(span: int) -> int:
    """A round distance between labels that gives at most seven of them."""
    return next(step for step in (1, 2, 5, 10, 20, 50, 100, 500, span) if span <= 7 * step)
