"""A chart of the two scores, hand by hand."""

import math
from collections.abc import Mapping
from typing import Any

from tenpoint.render.canvas import CHALK, GOLD, Canvas, Point, legible
from tenpoint.render.wording import Wording
from tenpoint.tables.model.notices import note

WIDTH, HEIGHT = 780, 540
LEFT, RIGHT, TOP, BOTTOM = 84, 740, 130, 470
GRID = "#3b7a5b"
COLOURS = (GOLD, "#8fd3ff")


def draw(game: Mapping[str, Any], wording: Wording) -> Canvas:
    sheet = [(0, 0), *game["sheet"]]
    low, high = min(map(min, sheet)), max(game["target"], *map(max, sheet))
    hands = len(sheet) - 1

    def at(hand: float, score: float) -> Point:
        across, up = hand / hands, (score - low) / (high - low)
        return LEFT + across * (RIGHT - LEFT), BOTTOM - up * (BOTTOM - TOP)

    canvas = Canvas(WIDTH, HEIGHT)
    step = _step(high - low)
    for score in range(math.ceil(low / step) * step, high + 1, step):
        canvas.line([at(0, score), at(hands, score)], GRID, 2 if score else 4)
        canvas.text((LEFT - 16, at(0, score)[1]), str(score), 26, CHALK, "rm")
    for hand in range(_step(hands), hands + 1, _step(hands)):
        canvas.text((at(hand, 0)[0], BOTTOM + 36), str(hand), 26, CHALK)
    canvas.text((LEFT - 16, BOTTOM + 36), wording.say(note("pictures.hand_axis")), 24, CHALK, "rm")
    for dash in range(0, 40, 2):
        ends = (at(hands * (dash + end) / 39, game["target"]) for end in (0, 1))
        canvas.line(ends, CHALK, 2)
    for team, colour in enumerate(COLOURS):
        course = [at(hand, scores[team]) for hand, scores in enumerate(sheet)]
        canvas.line(course, colour, 6)
        canvas.disc(course[-1], 10, colour)
        names = [shown for name in game["teams"][team] if (shown := legible(name, 16))]
        label = note("pictures.team", names=names, number=team + 1, score=sheet[-1][team])
        canvas.disc((LEFT - 30, 38 + 44 * team), 11, colour)
        canvas.text((LEFT, 38 + 44 * team), wording.say(label), 32, colour, "lm")
    return canvas


def _step(span: int) -> int:
    """A round distance between labels that gives at most seven of them."""
    return next(step for step in (1, 2, 5, 10, 20, 50, 100, 500, span) if span <= 7 * step)
