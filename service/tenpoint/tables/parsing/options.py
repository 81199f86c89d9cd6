"""What follows `new` and `solo`: house rules, table options and the robots' level."""

import re
from datetime import timedelta

from tenpoint.durations import DURATION, read_duration
from tenpoint.pitch.rules import CHOICES, HouseRules
from tenpoint.robots.levels import Level
from tenpoint.tables.model.notices import Refused
from tenpoint.tables.model.table import LETTERS, Options
from tenpoint.tables.parsing.words import NUMBER, fold, read_number

SHORTEST_LIMIT, LONGEST_LIMIT = timedelta(minutes=1), timedelta(days=30)

_SETTING = re.compile(
    rf"""(?:game\ |table\ |with\ |and\ )*(?:
        (?P<level>{"|".join(Level)}) | game | table
      | (?P<count>{NUMBER})\ hands?
      | no\ (?P<without>moon|hints|limit)
      | limit\ (?P<limit>{DURATION}|\S+)
      | (?P<key>min[\ _-]?bid|[a-z]+)\ (?P<value>\S+)
    )(?:\ |$)""",
    re.VERBOSE,
)
_SYNONYMS = {"to": "target", "hand": "hands", "hint": "hints"}
_SWITCHES = {"yes": "on", "no": "off", "none": "off"}


def read_options(text: str, limit: timedelta | None) -> tuple[Options, Level]:
    settings = _read_settings(" ".join(re.sub("[=:,;]", " ", fold(text)).split()).rstrip(".!"))
    level = Level(str(settings.pop("level", Level.EXPERT)))
    hands, hints = settings.pop("hands", 1), settings.pop("hints", "on")
    if not isinstance(hands, int) or not 1 <= hands <= len(LETTERS):
        raise Refused("lobby.bad_value", name="hands", choices=[1, len(LETTERS)])
    if hints not in ("on", "off"):
        raise Refused("lobby.bad_value", name="hints", choices=["on", "off"])
    if "limit" in settings:
        limit = _read_limit(str(settings.pop("limit")))
    for name, value in settings.items():
        if name not in CHOICES:
            raise Refused("lobby.unknown_option", text=name)
        if value not in CHOICES[name]:
            choices = [CHOICES[name][0], CHOICES[name][-1]]
            raise Refused("lobby.bad_value", name=name, choices=choices)
    rules = HouseRules.of(settings)
    return Options(rules=rules, hands=hands, limit=limit, hints=hints == "on"), level


def _read_settings(text: str) -> dict[str, int | str]:
    settings: dict[str, int | str] = {}
    while text:
        if not (found := _SETTING.match(text)):
            raise Refused("lobby.unknown_option", text=text.split()[0])
        text = text[found.end() :]
        if found["key"]:
            name = "min_bid" if found["key"].startswith("min") else found["key"]
            name, value = _SYNONYMS.get(name, name), found["value"]
        elif found["without"]:
            name, value = found["without"], "off"
        elif given := [group for group in ("level", "count", "limit") if found[group]]:
            name, value = given[0].replace("count", "hands"), found[given[0]]
        else:
            continue
        meant = read_number(value) if re.fullmatch(NUMBER, value) else _SWITCHES.get(value, value)
        if settings.setdefault(name, meant) != meant:
            raise Refused("lobby.given_twice", name=name)
    return settings


def _read_limit(text: str) -> timedelta | None:
    if text == "off":
        return None
    try:
        limit = read_duration(text)
    except ValueError:
        raise Refused("lobby.bad_limit", longest=LONGEST_LIMIT.days) from None
    if not SHORTEST_LIMIT <= limit <= LONGEST_LIMIT:
        raise Refused("lobby.bad_limit", longest=LONGEST_LIMIT.days)
    return limit
