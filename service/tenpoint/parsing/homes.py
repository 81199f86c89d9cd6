"""Finding where a player says that they live: "I live in Sydney", or "Pacific time"."""

import re
from contextlib import suppress
from typing import NamedTuple

from tenpoint.model.notices import Refused
from tenpoint.parsing.time_zones import read_home

_PLACE = r"[^\W\d][\w /'-]{1,30}?(?:\. [A-Z]\w+)??(?:, [\w ]{2,25}?)?"
_AFTERTHOUGHT = "(?: now| these days|,? btw|,? by the way)?"
_START, _END = r"(?:^|(?<=[.!,;] ))(?:and |ps:? )?", rf"{_AFTERTHOUGHT}(?:[.!]+(?: |$)|$)"
_LIVES = re.compile(rf"{_START}(?:i|we) live (?:in|near) (?P<place>{_PLACE}){_END}", re.I)
_I_AM = "(?:(?:i'm|i am|we're|we are) )?(?:in |on )?"
_US_TIME = re.compile(
    rf"{_START}{_I_AM}(?P<place>(?:eastern|central|mountain|pacific) time)(?: zone| here)?{_END}",
    re.I,
)
_ONLY_A_PLACE = re.compile(rf"{_I_AM}(?P<place>{_PLACE})[.!]*", re.I)


class Home(NamedTuple):
    place: str
    rest: str
    """The line without the words about where they live."""


def find_home(line: str) -> Home | None:
    """A place that we don't know counts only if "I live in" it is all that the line says."""
    for found in (*_LIVES.finditer(line), *_US_TIME.finditer(line)):
        rest = f"{line[: found.start()].rstrip(', ')} {line[found.end() :]}".strip()
        if not rest or _is_known(found["place"]):
            return Home(found["place"], rest)
    return None


def only_a_place(line: str) -> str | None:
    """The city or country in a line such as "Sydney" or "I'm in Japan"."""
    found = _ONLY_A_PLACE.fullmatch(line)
    return found["place"] if found and _is_known(found["place"]) else None


def _is_known(place: str) -> bool:
    with suppress(Refused):
        return bool(read_home(place))
    return False
