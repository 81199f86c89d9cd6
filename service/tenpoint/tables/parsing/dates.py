"""Time zones, hours and dates as people type them."""

import calendar
import re
from datetime import UTC, date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from dateutil import parser

from tenpoint.durations import read_duration
from tenpoint.tables.model.notices import Refused

LONGEST_QUIET = timedelta(hours=16)
LONGEST_AWAY = timedelta(days=366)

_CLOCK = r"([0-9]{1,2})(?:[:.h]?([0-9]{2}))? ?(am|pm)?"
_PARTS_OF_A_DAY = {"morning": 9, "afternoon": 14, "evening": 18, "night": 20}
_ZONE_NICKNAMES = {
    "America/New_York": "eastern et est edt",
    "America/Chicago": "central ct cst cdt",
    "America/Denver": "mountain mt mst mdt",
    "America/Los_Angeles": "pacific pt pst pdt",
    "Europe/London": "uk bst",
    "Europe/Paris": "cet cest",
    "UTC": "utc gmt",
}


def read_zone(text: str) -> str:
    """The IANA name for `Europe/London`, `new york`, `central` or `UTC+2`."""
    typed = re.sub(r" ?/ ?", "/", text.lower().removesuffix(" time")).replace(" ", "_")
    if offset := re.fullmatch(r"(?:utc|gmt)_?([+-])_?([0-9]{1,2})(?::?00)?", typed):
        # The Etc zones have their signs the other way round.
        typed = f"etc/gmt{'-' if offset[1] == '+' else '+'}{int(offset[2])}"
    for zone, nicknames in _ZONE_NICKNAMES.items():
        if typed in nicknames.split():
            return zone
    found = [zone for zone in _zones() if zone.lower() == typed]
    found = found or [zone for zone in _zones() if zone.lower().endswith("/" + typed)]
    year = [datetime(2030, month, 1, tzinfo=UTC) for month in (1, 7)]
    offsets = {tuple(day.astimezone(ZoneInfo(zone)).utcoffset() for day in year) for zone in found}
    if len(offsets) != 1:
        raise Refused("clock.bad_zone", choices=found)
    return found[0]


def read_hours(text: str) -> tuple[time, time]:
    """The two ends of `22-8`, `22:30 to 07:00` or `10pm-8am`."""
    plain = re.sub(r"([ap])\.m\.?", r"\1m", text.lower())
    plain = plain.replace("midnight", "0:00").replace("noon", "12:00")
    found = re.fullmatch(rf"(?:from )?{_CLOCK} ?(?:[-–—]|to|until|till| ) ?{_CLOCK}", plain)
    if not found:
        raise Refused("clock.bad_hours")
    start, end = _clock(*found.groups()[:3]), _clock(*found.groups()[3:])
    minutes = ((end.hour - start.hour) * 60 + end.minute - start.minute) % (24 * 60)
    if not timedelta(0) < timedelta(minutes=minutes) <= LONGEST_QUIET:
        raise Refused("clock.long_hours", longest=LONGEST_QUIET.total_seconds())
    return start, end


def read_length(text: str, longest: timedelta) -> timedelta:
    try:
        length = read_duration(text)
    except ValueError:
        length = None
    if length is None or length > longest:
        raise Refused("clock.bad_length", longest=longest.total_seconds())
    return length


def read_return(text: str, now: datetime, zone: ZoneInfo) -> datetime:
    """When someone is back: after a length of time, or as a coming day begins."""
    try:
        back = now + min(read_duration(text), 2 * LONGEST_AWAY)
    except ValueError:
        day = _read_day(text.lower(), now.astimezone(zone).date())
        back = datetime.combine(day, time(), zone)
    if not now < back <= now + LONGEST_AWAY:
        raise Refused("absence.bad_date")
    return back.astimezone(UTC)


def read_moment(text: str, now: datetime, zone: ZoneInfo) -> datetime | None:
    """`later`, `tomorrow` at this time, or a part of tomorrow. None for anything else."""
    day, _, part = text.lower().partition(" ")
    if day == "tomorrow" and part in _PARTS_OF_A_DAY:
        tomorrow = now.astimezone(zone).date() + timedelta(days=1)
        return datetime.combine(tomorrow, time(_PARTS_OF_A_DAY[part]), zone).astimezone(UTC)
    wait = {"tomorrow": timedelta(days=1), "later": timedelta(hours=3)}.get(text.lower())
    return now + wait if wait else None


@cache
def _zones() -> list[str]:
    return sorted(available_timezones(), key=lambda zone: (len(zone), zone))


def _clock(hour: str, minute: str | None, half: str | None) -> time:
    if int(hour) > (12 if half else 24) or int(minute or 0) > 59:
        raise Refused("clock.bad_hours")
    hours = int(hour) % 12 + 12 * (half == "pm") if half else int(hour) % 24
    return time(hours, int(minute or 0))


def _read_day(text: str, today: date) -> date:
    tomorrow = today + timedelta(days=1)
    if text == "tomorrow":
        return tomorrow
    text = re.sub(r"^(?:next|this|the) ", "", text)
    readings = [text]
    if numeric := re.fullmatch(
        r"([0-9]{1,2})[./ -]([0-9]{1,2})(?:[./ -](?:20)?([0-9]{2})?)?", text
    ):
        one, two, year = int(numeric[1]), int(numeric[2]), numeric[3]
        readings = [
            f"{calendar.month_abbr[month]} {day}" + (f" 20{year}" if year else "")
            for day, month in ((one, two), (two, one))
            if 1 <= month <= 12
        ]
    days = sorted({day for reading in readings if (day := _coming(reading, tomorrow))})
    if not days:
        raise Refused("absence.bad_date")
    if len(days) > 1:
        raise Refused("absence.which_date", dates=[f"{day.day} {day:%b}" for day in days])
    return days[0]


def _coming(text: str, tomorrow: date) -> date | None:
    """The first day from tomorrow that fits, with the month or year filled in if left out."""
    next_month = (tomorrow.replace(day=28) + timedelta(days=4)).replace(day=1)
    for base in (tomorrow, next_month, date(tomorrow.year + 1, 1, 1)):
        try:
            default = datetime.combine(base, time())
            day = parser.parse(text, default=default, ignoretz=True).date()
        except (ValueError, ArithmeticError):
            continue
        if day >= tomorrow:
            return day
    return None
