"""A league's standings as a chart, and as a spreadsheet."""

import csv
import io
from collections.abc import Mapping, Sequence
from typing import Any

from tenpoint.render.canvas import CHALK, GOLD, Canvas, legible
from tenpoint.render.chart import GRID
from tenpoint.render.wording import Wording
from tenpoint.tables.model.notices import note

Rows = Sequence[Mapping[str, Any]]

WIDTH, MARGIN, HEADING, LINE = 780, 30, 80, 52
BAR_LEFT, BAR_WIDTH, BAR_HEIGHT = 330, 300, 30
COLUMNS = ("place", "name", "games", "wins", "share_won", "points", "hands", "points_a_hand")


def draw(rows: Rows, wording: Wording) -> Canvas:
    """A bar for each placed player's share of games won."""
    placed = [row for row in rows if row["place"]]
    canvas = Canvas(WIDTH, HEADING + LINE * len(placed) + MARGIN)
    canvas.text((BAR_LEFT, HEADING / 2), wording.say(note("pictures.games_won")), 28, CHALK, "lm")
    for line, row in enumerate(placed):
        middle = HEADING + LINE * (line + 0.5)
        colour = GOLD if row["place"] == 1 else CHALK
        canvas.text((MARGIN + 36, middle), str(row["place"]), 28, colour, "rm")
        canvas.text((MARGIN + 56, middle), legible(row["name"], 13), 28, colour, "lm")
        corner = BAR_LEFT, middle - BAR_HEIGHT / 2
        canvas.box(corner, (BAR_WIDTH, BAR_HEIGHT), GRID, 6)
        if row["wins"]:
            canvas.box(corner, (BAR_WIDTH * row["share"], BAR_HEIGHT), colour, 6)
        canvas.text((WIDTH - MARGIN, middle), f"{row['wins']}/{row['games']}", 28, colour, "rm")
    return canvas


def as_csv(rows: Rows) -> bytes:
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(COLUMNS)
    for row in rows:
        games = row["games"], row["wins"], round(row["share"], 3)
        points = row["points"], row["hands"], round(row["a_hand"], 3)
        writer.writerow([row["place"], _as_text(row["name"]), *games, *points])
    return file.getvalue().encode("utf-8-sig")  # Without the mark, Excel misreads accents.


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking a name for a formula, a number or a date."""
    is_plain = name[0].isalpha() and not any(char.isdigit() or char in "=+@;" for char in name)
    return name if is_plain and name.lower() not in ("true", "false") else f"'{name}"
