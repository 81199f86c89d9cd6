"""A bar chart of a league's standings."""

from tenpoint.model.notices import note
from tenpoint.render.canvas import CHALK, GOLD, Canvas, legible
from tenpoint.render.score_chart import GRID
from tenpoint.render.spreadsheet import Rows
from tenpoint.render.wording import Wording

WIDTH, MARGIN, HEADING, LINE = 780, 30, 80, 52
BAR_LEFT, BAR_WIDTH, BAR_HEIGHT = 330, 300, 30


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
