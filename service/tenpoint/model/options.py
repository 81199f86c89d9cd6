"""The options that are chosen for a table with `new`."""

from datetime import timedelta
from enum import StrEnum, auto

from pydantic import BaseModel

from tenpoint.pitch.rules import HouseRules

Settings = dict[str, int | str]
"""What was typed after `new`, as names and values."""


class Narration(StrEnum):
    """How much a room hears of moves that are made in private."""

    HANDS = auto()
    TRICKS = auto()
    MOVES = auto()


class Options(BaseModel):
    game: str = "standard"
    """The named game that `rules` started from."""
    rules: HouseRules = HouseRules()
    hands: int = 1
    limit: timedelta | None = None
    hints: bool = True
    undo: bool = True
    narrate: Narration = Narration.HANDS

    @property
    def is_for_two_pairs(self) -> bool:
        return (self.rules.players, self.rules.partners) == (4, "fixed")
