"""A player, and what they have asked for at all their tables."""

import re
from datetime import datetime, time, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from tenpoint.pitch.view import Phase
from tenpoint.tables.hours import QuietHours
from tenpoint.tables.policy import MAX_NAME_CHARS


class Said(BaseModel):
    """A message that moved something, kept so that a double tap counts once."""

    text: str
    target: str | None
    at: datetime


class Person(BaseModel):
    id: str
    """Their address."""
    channel: str
    name: str
    chose_name: bool = False

    timezone: str = "UTC"
    quiet: tuple[time, time] | None = None
    remind: timedelta | None = None
    snoozed_until: datetime | None = None
    away_until: datetime | None = None
    autoplay: bool = True
    pictures: Literal["off", "deal", "always"] = "deal"
    stopped: bool = False
    """They said `stop`, or their address bounced. Nothing is sent until they write again."""

    heard_at: datetime | None = None
    last_said: Said | None = None
    taught: list[Phase] = []
    invited_at: datetime | None = None
    """When they were sent an invitation that they have not answered in any way."""
    invitations_sent: list[datetime] = []
    forget_asked_at: datetime | None = None

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    @property
    def hours(self) -> QuietHours:
        return QuietHours(self.zone, self.quiet)


def tidy_name(name: str) -> str:
    """A name on one line, with nothing invisible in it, cut to the limit."""
    visible = "".join(char for char in " ".join(name.split()) if char.isprintable())
    return visible[:MAX_NAME_CHARS].strip() or "Player"


def name_from(address: str) -> str:
    """Something to call a person who has given no name, which does not give their address away."""
    return tidy_name(re.split("[@:.+_]", address.removeprefix("@"))[0].capitalize())
