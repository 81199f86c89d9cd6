"""Finding where a player says that they live: "I live in Sydney", or "Pacific time"."""

import re
from typing import NamedTuple

from tenpoint.parsing.time_zones import is_a_zone

_PLACE = r"[^\W\d][\w /'-]{1,30}?(?:\. [A-Z]\w+)??(?:, [\w ]{2,25}?)?"
_START, _END = r"(?:^|(?<=[.!,;] ))(?:and |ps:? )?", r"(?: now| these days)?(?:[.!]+(?: |$)|$)"
_LIVES = re.compile(rf"{_START}(?:i|we) live (?:in|near) (?P<place>{_PLACE}){_END}", re.I)
_IS_IN = re.compile(
    rf"{_START}(?:i'm|i am|we're|we are) (?:in|on) (?P<place>{_PLACE}){_END}"
    rf"|{_START}(?P<time>\w+(?: \w+)? time)(?: zone| here)?{_END}",
    re.I,
)


class Home(NamedTuple):
    place: str
    rest: str
    """The line without the words about where they live."""


def find_home(line: str) -> Home | None:
    """A place that we don't know counts only if "I live in" it is all that the line says."""
    for found in (*_LIVES.finditer(line), *_IS_IN.finditer(line)):
        place = found[found.lastgroup or 0]
        rest = f"{line[: found.start()].rstrip(', ')} {line[found.end() :]}".strip()
        if any(is_a_zone(part.strip().removeprefix("the ")) for part in place.split(",")) or (
            found.re is _LIVES and not rest
        ):
            return Home(place, rest)
    return None


def is_only_a_place(line: str) -> bool:
    """Whether a line is just the name of a city or a country."""
    return bool(re.fullmatch(r"[^\W\d][\w /]{3,30}", line)) and is_a_zone(line)
