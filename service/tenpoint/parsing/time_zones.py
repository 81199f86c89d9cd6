"""Time zones as people name them."""

import re
import unicodedata
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel.core import Locale, get_global

from tenpoint.model.notices import Refused

MOST_CHOICES = 4

_NICKNAMES = {
    "America/New_York": """
        eastern et est edt boston washington philadelphia atlanta miami pennsylvania ohio
        massachusetts connecticut new_jersey maryland virginia maine north_carolina georgia
    """,
    "America/Chicago": """
        central ct cst cdt dallas houston minneapolis omaha kansas_city st_louis iowa des_moines
        illinois minnesota missouri wisconsin oklahoma arkansas nebraska kansas texas
    """,
    "America/Denver": "mountain mt mst mdt salt_lake_city colorado utah wyoming montana",
    "America/Los_Angeles": "pacific pt pst pdt san_francisco seattle california oregon",
    "Asia/Tbilisi": "georgia",
    "America/Sao_Paulo": "rio rio_de_janeiro",
    "Europe/London": "uk bst england scotland manchester edinburgh",
    "Europe/Paris": "cet cest france germany munich hamburg milan barcelona geneva krakow",
    "Asia/Kolkata": "india mumbai bombay delhi new_delhi bangalore bengaluru chennai",
    "Asia/Shanghai": "china beijing",
    "UTC": "utc gmt",
}
"""Other names for zones, as the time zone database names only one city in each. A name that is
listed twice is asked about."""


def read_home(text: str) -> str:
    """The zone of a place. In `Paris, Texas` the second part decides, as cities share names."""
    city, _, region = (part.strip().removeprefix("the ") for part in text.partition(","))
    if not region:
        return read_zone(city)
    with suppress(Refused):
        if (zone := read_zone(city)) in _zones_by_country().get(_as_key(region), ()):
            return zone
    return read_zone(region)


def read_zone(text: str) -> str:
    """The IANA name for `Europe/London`, `São Paulo`, `central` or `UTC+5:30`."""
    typed = _as_key(text)
    if offset := re.fullmatch(r"(?:utc|gmt)?_?([+-])_?([0-9]{1,2}?)(?::?([0-9]{2}))?", typed):
        hours, minutes = int(offset[1] + offset[2]), int(offset[1] + (offset[3] or "0"))
        wanted = (timedelta(hours=hours, minutes=minutes),) * 2
        found = [zone for zone in (*_NICKNAMES, *_zones()) if minutes and _offsets(zone) == wanted][
            :1
        ]
        typed = f"etc/gmt{-hours:+}"  # The Etc zones have their signs the other way round.
        if minutes:
            typed = found[0].lower() if found else ""
    found = [zone for zone, nicknames in _NICKNAMES.items() if typed in nicknames.split()]
    found = found or [zone for zone in _zones() if zone.lower() == typed]
    found = found or [zone for zone in _zones() if zone.lower().endswith("/" + typed)]
    found = found or list(_zones_by_country().get(typed, ()))
    if len(set(map(_offsets, found))) != 1:
        raise Refused("clock.bad_zone", choices=found if len(found) <= MOST_CHOICES else [])
    return found[0]


def _as_key(text: str) -> str:
    plain = unicodedata.normalize("NFKD", text.replace("−", "-")).encode("ascii", "ignore").decode()
    return re.sub(r" ?/ ?", "/", plain.lower().removesuffix(" time")).replace(" ", "_")


@cache
def _zones() -> list[str]:
    return sorted(available_timezones(), key=lambda zone: (len(zone), zone))


@cache
def _zones_by_country() -> dict[str, list[str]]:
    names = Locale("en").territories
    return {
        names[code].lower().replace(" ", "_"): [zone for zone in zones if zone in _zones()]
        for code, zones in get_global("territory_zones").items()
        if code in names
    }


def _offsets(zone: str) -> tuple[timedelta | None, ...]:
    days = (datetime(2030, month, 1, tzinfo=UTC) for month in (1, 7))
    return tuple(day.astimezone(ZoneInfo(zone)).utcoffset() for day in days)
