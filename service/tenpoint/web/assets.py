"""The files that every page shares: its styles, its script and its deck of cards."""

import hashlib
from functools import cache
from importlib.resources import files

from tenpoint.pitch.cards import DECK, JOKERS, Card
from tenpoint.render.filters import is_red

TYPES = {
    "table.css": "text/css",
    "pages.css": "text/css",
    "table.js": "text/javascript",
    "deck.svg": "image/svg+xml",
    "felt.svg": "image/svg+xml",
    "icon.svg": "image/svg+xml",
}
_FACES_GO_HERE = "<!-- Each card's face is added here. -->"
_RED, _BLACK, _PURPLE = "#c8102e", "#191c22", "#5f2f9e"
_COURT = {"K": "king", "Q": "queen", "J": "jack"}


@cache
def content(name: str) -> bytes:
    text = files(__package__).joinpath("static", name).read_text("utf-8")
    if name == "deck.svg":
        text = text.replace(_FACES_GO_HERE, "\n".join(map(_face, DECK)))
    return text.encode()


@cache
def folder() -> str:
    """The files' address. It changes whenever they do, so that a browser may keep them for good."""
    return f"static/{hashlib.sha256(b''.join(map(content, TYPES))).hexdigest()[:8]}"


def _face(card: Card) -> str:
    """A large rank and suit in the corner, which is all that shows of a card in a fanned hand."""
    if card in JOKERS:
        rank, suit, colour = str(card), "star", _PURPLE
        picture = '<use href="#joker"/>'
    else:
        rank, suit, colour = card[:-1], card[-1], _RED if is_red(card) else _BLACK
        pip = f'<use href="#{suit}" x="40" y="78" width="52" height="52"/>'
        picture = f'<use href="#{_COURT[rank]}"/>' if rank in _COURT else pip
    narrow = ' textLength="39" lengthAdjust="spacingAndGlyphs"' if len(rank) > 1 else ""
    return (
        f'<g id="c{card}" fill="{colour}" color="{colour}"><use href="#blank"/>{picture}'
        f'<text x="24" y="40"{narrow}>{rank}</text>'
        f'<use href="#{suit}" x="9" y="47" width="30" height="30"/></g>'
    )
