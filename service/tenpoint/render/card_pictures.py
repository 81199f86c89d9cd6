"""Pictures of cards: a player's hand under the trick in progress, and the bot's avatar."""

import math
from collections.abc import Sequence

from tenpoint.model.notices import note
from tenpoint.pitch.cards import JOKERS, OFF_ACE, OFF_JACK, OFF_TREY, Card
from tenpoint.pitch.ladder import Ladder
from tenpoint.render.canvas import CHALK, GOLD, INK, PAPER, Canvas, Point, legible
from tenpoint.render.variants import rules_of
from tenpoint.render.wording import Wording
from tenpoint.views.player import DrawnHand

WIDTH, MARGIN, GAP, HEADING = 780, 24, 12, 52
CARD = (112, 160)
RED, PURPLE = "#c4202c", "#6a35a8"
ROW = CARD[1] + GAP
_CAPTIONS = {
    OFF_ACE: "pictures.off_ace",
    OFF_JACK: "pictures.off_jack",
    OFF_TREY: "pictures.off_trey",
}


def draw(stored: Sequence[object], wording: Wording) -> Canvas:
    hands = list(map(DrawnHand.model_validate, stored))
    canvas = Canvas(WIDTH, sum(map(_height, hands)) + GAP)
    top = 0
    for hand in hands:
        _hand(canvas, hand, top, wording)
        top += _height(hand)
    return canvas


def avatar() -> bytes:
    """A PNG of the ten of hearts, with room for an app to crop it to a circle."""
    side = 224
    canvas = Canvas(side, side)
    _card(canvas, ((side - CARD[0]) / 2, (side - CARD[1]) / 2), Card("10H"), None, "")
    return canvas.png()


def _rows(cards: Sequence[Card]) -> list[Sequence[Card]]:
    """Rows of up to six, as even as they can be."""
    each = math.ceil(len(cards) / math.ceil(len(cards) / 6))
    return [cards[start : start + each] for start in range(0, len(cards), each)]


def _height(hand: DrawnHand) -> int:
    return HEADING + GAP + ROW * len(_rows(hand.cards)) + (HEADING + ROW if hand.trick else 0)


def _hand(canvas: Canvas, hand: DrawnHand, top: float, wording: Wording) -> None:
    ladder = rules_of(vars(hand)).ladder(hand.trump) if hand.trump else None
    if hand.trick:
        apart = min(230, (WIDTH - MARGIN) / len(hand.trick))
        for index, played in enumerate(hand.trick):
            centre = WIDTH / 2 + (index - (len(hand.trick) - 1) / 2) * apart
            colour = GOLD if played.wins else CHALK
            canvas.text((centre, top + 32), legible(played.name, int(apart / 17)), 28, colour)
            at = (centre - CARD[0] / 2, top + HEADING + 4)
            caption = _caption(played.card, ladder, wording)
            _card(canvas, at, played.card, ladder, caption, GOLD if played.wins else None)
        top += HEADING + ROW
    title = wording.say(note("pictures.hand", letter=hand.letter))
    canvas.text((MARGIN, top + 34), title, 30, CHALK, "lm")
    if ladder:
        named = wording.say(note("pictures.trump", suit=ladder.trump))
        canvas.text((WIDTH - MARGIN, top + 34), named, 30, CHALK, "rm")
    for number, row in enumerate(_rows(hand.cards)):
        left = (WIDTH - len(row) * (CARD[0] + GAP) + GAP) / 2
        for index, card in enumerate(row):
            at = (left + index * (CARD[0] + GAP), top + HEADING + GAP + number * ROW)
            _card(canvas, at, card, ladder, _caption(card, ladder, wording))


def _caption(card: Card, ladder: Ladder | None, wording: Wording) -> str:
    if ladder and (rank := ladder.ranks.get(card, "")) in _CAPTIONS:
        return wording.say(note(_CAPTIONS[rank]))
    return wording.say(note("pictures.joker")) if card in JOKERS else ""


def _card(
    canvas: Canvas,
    at: Point,
    card: Card,
    ladder: Ladder | None,
    caption: str,
    edge: str | None = None,
) -> None:
    x, y = at[0] + CARD[0] / 2, at[1]
    canvas.box(at, CARD, PAPER, 12, edge)
    is_joker = card in JOKERS
    colour = PURPLE if is_joker else RED if card[-1] in "HD" else INK
    canvas.text((x, y + 38), card if is_joker else card[:-1], 54, colour)
    _pip(canvas, "joker" if is_joker else card[-1], (x, y + 96), 28, colour)
    canvas.text((x, y + 140), caption, 24, colour)
    if ladder and (worth := ladder.points(card)):
        corner = (at[0] + CARD[0] - 10, y + 8)
        canvas.disc(corner, 17, GOLD)
        canvas.text(corner, str(worth), 26, INK)


def _pip(canvas: Canvas, kind: str, centre: Point, size: float, colour: str) -> None:
    def scaled(outline: Sequence[Point]) -> list[Point]:
        return [(centre[0] + x * size, centre[1] + y * size) for x, y in outline]

    if kind == "H":
        canvas.shape(scaled(_HEART), colour)
    elif kind == "D":
        canvas.shape(scaled([(0, -1), (0.78, 0), (0, 1), (-0.78, 0)]), colour)
    elif kind == "S":
        canvas.shape(scaled([(x * 0.92, -y * 0.85 - 0.2) for x, y in _HEART]), colour)
    elif kind == "C":
        for leaf in scaled([(0, -0.52), (-0.48, 0.2), (0.48, 0.2), (0, 0)]):
            canvas.disc(leaf, size * 0.44, colour)
    else:
        canvas.shape(scaled(_STAR), colour)
    if kind in ("S", "C"):
        canvas.shape(scaled([(0, 0), (0.12, 0.7), (0.36, 1), (-0.36, 1), (-0.12, 0.7)]), colour)


def _heart_at(t: float) -> Point:
    rise = 13 * math.cos(t) - 5 * math.cos(2 * t) - 2 * math.cos(3 * t) - math.cos(4 * t)
    return math.sin(t) ** 3, -(rise + 2.5) / 15


_HEART = [_heart_at(step * math.tau / 80) for step in range(80)]
_STAR = [
    (reach * math.sin(step * math.tau / 10), -reach * math.cos(step * math.tau / 10))
    for step, reach in enumerate((1, 0.42) * 5)
]
