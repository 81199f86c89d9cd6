"""Finding the names of tables and hands ("places") in a line: "on birch", "hand x", "maple w"."""

import re
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from tenpoint.model.names import TABLE_NAME
from tenpoint.model.table import HAND_NAMES
from tenpoint.parsing.spellings import fold, phrases
from tenpoint.parsing.typos import nearest_table

_AT = "(?:(?:at|(?:over )?on|in|(?:as )?for) )?(?:the )?"
TABLE = rf"{_AT}(?:table )?(?P<table>{TABLE_NAME})(?: one| table| game)?"
HAND = rf"{_AT}(?:hand )?(?P<hand>[{HAND_NAMES}])"
_YOU = r"(?<=\w )u [^\W\d]"
"""In the middle of a clause, as in "did u pass", a lone `u` is no hand."""
ANYWHERE = phrases(rf"(?=\w)(?!{_YOU})(?:{TABLE})?(?:(?(table)[:,]? ){HAND})?(?<=\w)")
A_KISS = re.compile(r"(?<!\bin)(?<!\bon)(?<!for)(?<!hand) x\W*$", re.I)


class Where(NamedTuple):
    table: str | None = None
    hand: str | None = None


def agreed(named: Sequence[Where]) -> Where:
    """The table and the hand, each None unless exactly one is named."""
    tables = {each.table for each in named if each.table}
    hands = {each.hand for each in named if each.hand}
    return Where(*(names.pop() if len(names) == 1 else None for names in (tables, hands)))


def mentioned_in(line: str) -> set[str]:
    """Every table and hand that a line names, including misspelt tables."""
    places = map(read_place, ANYWHERE.finditer(A_KISS.sub("", line)))
    misspelt = map(nearest_table, re.findall(r"\w+", fold(line)))
    return set(filter(None, chain(*places, misspelt)))


def read_place(found: re.Match[str] | None) -> Where:
    names = (found["table"], found["hand"]) if found else ()
    return Where(*(name and fold(name) for name in names))
