"""Where the lines and labels of a game's chart go. Its template draws them, as SVG."""

from typing import NamedTuple

from tenpoint.model.table import Table
from tenpoint.render.score_axes import ScoreAxes

LEFT, RIGHT, TOP, BOTTOM = 34, 346, 14, 176


class AxisLabel(NamedTuple):
    value: int
    at: int


class ScoreChart(NamedTuple):
    courses: list[list[tuple[int, int]]]
    """For each team, the corners of its line."""
    scores: list[AxisLabel]
    hands: list[AxisLabel]
    target_at: int | None
    left: int = LEFT
    right: int = RIGHT


def score_chart(table: Table) -> ScoreChart | None:
    if len(table.sheet) < 2 or table.challenge:
        return None
    sheet = [table.rules.no_scores, *(line.scores for line in table.sheet)]
    target = None if table.rules.deals else table.rules.target
    axes = ScoreAxes(sheet, target)

    def across(hand: int) -> int:
        return round(LEFT + axes.across(hand) * (RIGHT - LEFT))

    def down(score: int) -> int:
        return round(BOTTOM - axes.up(score) * (BOTTOM - TOP))

    return ScoreChart(
        courses=[
            [(across(hand), down(score)) for hand, score in enumerate(scores)]
            for scores in zip(*sheet, strict=True)
        ],
        scores=[AxisLabel(n, down(n)) for n in axes.labelled_scores],
        hands=[AxisLabel(n, across(n)) for n in axes.labelled_hands],
        target_at=down(target) if target else None,
    )
