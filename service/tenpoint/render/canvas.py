"""Drawing with smooth edges, and with no font or library from the system."""

import io
import math
import unicodedata
from collections.abc import Iterable

from PIL import Image, ImageDraw, ImageFont

Point = tuple[float, float]

FELT, PAPER, INK, CHALK, GOLD = "#17573a", "#ffffff", "#16181a", "#e9f2ea", "#f5c542"
_FINE = 2
"""Pillow's shapes have jagged edges, so we draw this much larger and then reduce."""

# With Pillow's default, larger blocks, the C allocator keeps the memory of a freed picture.
Image.core.set_block_size(2**20)  # type: ignore[attr-defined]


class Canvas:
    """The background is opaque, so a picture looks the same on a light page and a dark one."""

    def __init__(self, width: int, height: int) -> None:
        self.size = width, height
        self._image = Image.new("RGB", (width * _FINE, height * _FINE), FELT)
        self._pen = ImageDraw.Draw(self._image)

    def box(
        self, at: Point, size: Point, fill: str, radius: float, edge: str | None = None
    ) -> None:
        corners = _fine([at, (at[0] + size[0], at[1] + size[1])])
        self._pen.rounded_rectangle(corners, radius * _FINE, fill, edge, 6 * _FINE if edge else 0)

    def disc(self, centre: Point, radius: float, fill: str) -> None:
        self._pen.circle(_fine([centre])[0], radius * _FINE, fill)

    def shape(self, points: Iterable[Point], fill: str) -> None:
        self._pen.polygon(_fine(points), fill)

    def line(self, points: Iterable[Point], fill: str, width: int) -> None:
        self._pen.line(_fine(points), fill, width * _FINE, joint="curve")

    def text(self, at: Point, text: str, size: int, fill: str, anchor: str = "mm") -> None:
        text, weight = _unaccented(text), math.ceil(size / 30)
        font = ImageFont.load_default(size * _FINE)  # Threads must not share one.
        self._pen.text(_fine([at])[0], text, fill, font, anchor, stroke_width=weight)

    def png(self) -> bytes:
        file = io.BytesIO()
        self._image.reduce(_FINE).save(file, "PNG", compress_level=3)
        return file.getvalue()


def legible(name: str, most: int) -> str:
    """A name without accents, cut to at most `most` characters."""
    letters = _unaccented(name)
    return letters if len(letters) <= most else letters[: most - 1].rstrip() + "."


def _unaccented(text: str) -> str:
    """Reduce text to ASCII, as Pillow's built-in font lacks other letters."""
    return unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().strip()


def _fine(points: Iterable[Point]) -> list[Point]:
    return [(x * _FINE, y * _FINE) for x, y in points]
