"""The addresses of a signed-in player's pages."""

import re
from typing import NamedTuple

from tenpoint.views.waiting import WaitingMove

ID = "[0-9a-z-]{1,40}"
_PATH = re.compile(rf"(?:(table|league|challenge)/({ID})(?:/([1-9][0-9]{{0,3}}))?/?)?")


class PagePath(NamedTuple):
    """With no `kind`, it is the player's own turns."""

    kind: str = ""
    id: str = ""
    number: int | None = None
    """A hand of a table, counted from 1."""

    @classmethod
    def read(cls, path: str) -> "PagePath | None":
        found = _PATH.fullmatch(path)
        if not found or (found[3] and found[1] != "table"):
            return None
        return cls(found[1] or "", found[2] or "", int(found[3]) if found[3] else None)

    def __str__(self) -> str:
        return "/".join(str(part) for part in self if part)


MY_TURNS = PagePath()


def path_of(move: WaitingMove) -> PagePath:
    return PagePath("table", move.table_id, move.number)
