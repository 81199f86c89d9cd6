"""The named games, as people spell them."""

import re

from tenpoint.pitch.games import GAMES
from tenpoint.tables.parsing.words import fold

_SPELLINGS = {name: name for name in GAMES} | {
    "five-handed": "(?:five|5)[ -]?handed",
    "six-handed": "(?:six|6)[ -]?handed",
    "setback": "set[ -]?back|high[ -]low[ -]jack",
    "cutthroat": "cut[ -]?throat",
}
GAME = f"(?:{'|'.join(_SPELLINGS.values())})"


def read_game(text: str) -> str:
    """The name in a text that matched `GAME`."""
    return next(name for name, pattern in _SPELLINGS.items() if re.fullmatch(pattern, fold(text)))
