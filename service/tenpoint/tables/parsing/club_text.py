"""What follows `league new` and `challenge`: their own terms, and then the options of `new`."""

import re
from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from tenpoint.durations import DURATION
from tenpoint.tables.model.notices import Refused, note
from tenpoint.tables.model.options import Settings
from tenpoint.tables.model.policy import LEAGUE_ROUNDS, LONGEST_LIMIT
from tenpoint.tables.parsing.dates import read_limit
from tenpoint.tables.parsing.guests import read_name
from tenpoint.tables.parsing.settings import read_settings
from tenpoint.tables.parsing.spellings import NUMBER, fold, read_number

USUAL_NAME, USUAL_EVERY = "The league", "2w"
MOST_NAME_WORDS = 6

_QUOTED = re.compile(r'["“]([^"”]+)["”]')
_ROUNDS = (
    rf"\brounds?[ =:]+(?P<it>{NUMBER})\b(?! rounds?\b(?![ =:]+{NUMBER}))",
    rf"\b(?P<it>{NUMBER}) rounds?\b",
)
_EVERY = (
    rf"\bevery[ =:]+(?P<it>{DURATION}|[^ ,;]+)",
    r"\b(?<!^)(?P<it>weekly|daily|fortnightly|monthly)\b",
)
_PERIODS = {
    "day": "1d", "daily": "1d", "week": "1w", "weekly": "1w", "fortnight": "2w",
    "fortnightly": "2w", "month": "30d", "monthly": "30d",
}  # fmt: skip
_WEEKLY = re.compile(r"\b(?:weekly|every week)\b", re.I)
_COUNT = rf"(?:hands )?({NUMBER})(?: deals?| hands?(?! (?:at once|{NUMBER})))?(?=[ ,]|$)"


class Offer(NamedTuple):
    is_weekly: bool
    settings: Settings
    """The number of hands is their `deals`."""


class Plan(NamedTuple):
    name: str
    rounds: int | None
    every: timedelta
    settings: Settings


def read_offer(text: str) -> Offer:
    rest = _WEEKLY.sub("", re.sub(r"^new\b|(?:\b(?:a|the) )?challenge", "", fold(text))).strip(" ,")
    try:
        settings = read_settings(re.sub(f"^{_COUNT}", r"deals \1,", rest))
    except Refused as refusal:
        refusal.preface = [note("challenge.usage")]
        raise
    return Offer(bool(_WEEKLY.search(text)), settings)


def read_plan(text: str) -> Plan:
    quoted = _QUOTED.search(text)
    every, text = _take("every", _EVERY, _QUOTED.sub(" ", text, count=1))
    rounds, text = _take("rounds", _ROUNDS, text)
    name, settings = (quoted[1], read_settings(text)) if quoted else _name_and_settings(text)
    name = read_name(name) if name.strip() else USUAL_NAME
    return Plan(name, _read_rounds(rounds), _read_every(every or USUAL_EVERY), settings)


def _take(name: str, patterns: tuple[str, ...], text: str) -> tuple[str | None, str]:
    """An option's value, and the text without it."""
    for pattern in patterns:
        if values := [fold(found["it"]) for found in re.finditer(pattern, text, re.I)]:
            if len(set(values)) > 1:
                raise Refused("lobby.given_twice", name=name)
            return values[0], re.sub(pattern, ",", text, flags=re.I)
    return None, text


def _name_and_settings(text: str) -> tuple[str, Settings]:
    """A name runs on only in capitals or numbers, so that a misspelt option isn't taken for it."""
    words = text.replace(",", " , ").split()
    refusal = None
    for count in range(min(len(words), MOST_NAME_WORDS) + 1):
        if count > 1 and not (words[count - 1][0].isupper() or words[count - 1][0].isdigit()):
            break
        try:
            return " ".join(words[:count]).strip(",: "), read_settings(" ".join(words[count:]))
        except Refused as found:
            refusal = found
    assert refusal
    refusal.preface = [note("league.quote_the_name")]
    raise refusal


def _read_rounds(typed: str | None) -> int | None:
    rounds = None if typed is None else read_number(typed)
    if rounds is not None and rounds not in LEAGUE_ROUNDS:
        raise Refused("lobby.bad_value", name="rounds", choices=[1, LEAGUE_ROUNDS[-1]])
    return rounds


def _read_every(typed: str) -> timedelta:
    with suppress(Refused):
        if every := read_limit(_PERIODS.get(typed, typed)):
            return every
    raise Refused("league.bad_every", longest=LONGEST_LIMIT.days)
