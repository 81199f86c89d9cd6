"""Where the lines and labels of a game's chart go. Its template draws them, as SVG."""

import math
from typing import NamedTuple

from tenpoint.model.table import Table
from tenpoint.render.charts import label_step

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
    target, hands = None if table.rules.deals else table.rules.target, len(table.sheet)
    low, high = min(map(min, sheet)), max(target or 1, *map(max, sheet))

    def across(hand: int) -> int:
        return round(LEFT + hand / hands * (RIGHT - LEFT))

    def down(score: int) -> int:
        return round(BOTTOM - (score - low) / (high - low) * (BOTTOM - TOP))

    step, hand_step = label_step(high - low), label_step(hands)
    return ScoreChart(
        courses=[
            [(across(hand), down(score)) for hand, score in enumerate(scores)]
            for scores in zip(*sheet, strict=True)
        ],
        scores=[AxisLabel(n, down(n)) for n in range(math.ceil(low / step) * step, high + 1, step)],
        hands=[AxisLabel(n, across(n)) for n in range(hand_step, hands + 1, hand_step)],
        target_at=down(target) if target else None,
    )
