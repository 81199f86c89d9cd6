"""What follows `challenge`: `weekly`, how many hands, and then the options of `new`."""

import re
from typing import NamedTuple

from tenpoint.tables.model.notices import Refused
from tenpoint.tables.model.options import Settings
from tenpoint.tables.parsing.settings import read_settings
from tenpoint.tables.parsing.words import NUMBER, read_number

_WEEKLY = re.compile(r"\b(?:weekly|every week)\b", re.I)
_NEW = re.compile(r"^new\b", re.I)
_COUNT = re.compile(
    rf"(?:hands )?({NUMBER})(?: deals?| hands?(?! (?:at once|{NUMBER})))?(?=[ ,]|$)", re.I
)


class Offer(NamedTuple):
    is_weekly: bool
    settings: Settings
    """The number of hands is their `deals`."""


def read_offer(text: str) -> Offer:
    rest = _WEEKLY.sub("", _NEW.sub("", text)).strip(" ,")
    count = _COUNT.match(rest)
    settings = read_settings(rest[count.end() :] if count else rest)
    if count and settings.setdefault("deals", read_number(count[1])) != read_number(count[1]):
        raise Refused("lobby.given_twice", name="deals")
    return Offer(bool(_WEEKLY.search(text)), settings)
