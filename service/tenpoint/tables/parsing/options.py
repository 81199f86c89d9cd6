"""What follows `new` and `solo`: house rules, table options and the robots' level."""

import re
from datetime import timedelta

from tenpoint.durations import DURATION, read_duration
from tenpoint.pitch.rules import CHOICES, HouseRules
from tenpoint.robots.levels import Level
from tenpoint.tables.model.notices import Refused
from tenpoint.tables.model.table import LETTERS, Narration, Options
from tenpoint.tables.parsing.words import NUMBER, fold, read_number

SHORTEST_LIMIT, LONGEST_LIMIT = timedelta(minutes=1), timedelta(days=30)
FAST_HANDS = 4

_SETTING = re.compile(
    rf"""(?:game\ |table\ |with\ |and\ )*(?:
        (?P<level>{"|".join(Level)}) | game | table | please | (?P<fast>fast)
      | (?P<count>{NUMBER})\ hands?
      | no\ (?P<without>moon|hints|limit|undo)
      | limit\ (?P<limit>{DURATION}|\S+)
      | (?P<key>min(?:imum)?[\ _-]?bid|[a-z]+)\ (?P<value>\S+)
    )(?:\ |$)""",
    re.VERBOSE,
)
_MIN_BID = re.compile("min(?:imum)?(?:[ _-]?bid)?")
_SYNONYMS = {"to": "target", "hand": "hands", "hint": "hints", "narration": "narrate"}
_SWITCHES = {"yes": "on", "no": "off", "none": "off"}


def read_options(text: str, limit: timedelta | None) -> tuple[Options, Level | None]:
    settings = _read_settings(" ".join(re.sub("[=:,;]", " ", fold(text)).split()).rstrip(".!"))
    level = Level(_choose(settings, "level", list(Level))) if "level" in settings else None
    hands = settings.pop("hands", 1)
    if not isinstance(hands, int) or not 1 <= hands <= len(LETTERS):
        raise Refused("lobby.bad_value", name="hands", choices=[1, len(LETTERS)])
    hints = _choose(settings, "hints", ["on", "off"]) == "on"
    undo = _choose(settings, "undo", ["on", "off"]) == "on"
    narrate = Narration(_choose(settings, "narrate", list(Narration)))
    if "limit" in settings:
        limit = _read_limit(str(settings.pop("limit")))
    for name, value in settings.items():
        if name not in CHOICES:
            raise Refused("lobby.unknown_option", text=name)
        if value not in CHOICES[name]:
            choices = [CHOICES[name][0], CHOICES[name][-1]]
            raise Refused("lobby.bad_value", name=name, choices=choices)
    rules = HouseRules.of(settings)
    chosen = Options(rules=rules, hands=hands, limit=limit, hints=hints, undo=undo, narrate=narrate)
    return chosen, level


def _choose(settings: dict[str, int | str], name: str, choices: list[str]) -> str:
    """Take an option that is one of a few words. The first of them is the standard."""
    value = str(settings.pop(name, choices[0]))
    if value not in choices:
        raise Refused("lobby.bad_value", name=name, choices=choices)
    return value


def _read_settings(text: str) -> dict[str, int | str]:
    settings: dict[str, int | str] = {}
    while text:
        if not (found := _SETTING.match(text)):
            raise Refused("lobby.unknown_option", text=text.split()[0])
        text = text[found.end() :]
        if found["key"]:
            name = "min_bid" if _MIN_BID.fullmatch(found["key"]) else found["key"]
            name, value = _SYNONYMS.get(name, name), found["value"]
        elif found["fast"]:
            name, value = "hands", str(FAST_HANDS)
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
