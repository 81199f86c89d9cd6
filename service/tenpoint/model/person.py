"""A player, and what they have asked for at all their tables."""

import re
from datetime import date, datetime, time, timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from pydantic import BaseModel

from tenpoint.model.policy import MAX_NAME_CHARS
from tenpoint.pitch.rules import HouseRules
from tenpoint.pitch.view import Phase


class Said(BaseModel):
    """A message that moved something, kept so that a double tap counts once."""

    text: str
    target: str | None
    at: datetime
    id: str = ""


class Person(BaseModel):
    id: str
    """Their address."""
    channel: str
    name: str
    chose_name: bool = False
    former_names: list[str] = []
    """The last few, which news that has yet to be sent may still have."""

    timezone: str = "UTC"
    quiet: tuple[time, time] | None = None
    remind: timedelta | None = None
    snoozed_until: datetime | None = None
    remind_once_at: datetime | None = None
    away_until: datetime | None = None
    autoplay: bool = True
    early: bool = True
    """Whether they are invited to play to a decided trick before their turn."""
    duck: bool | None = None
    """None until they have chosen."""
    pictures: Literal["off", "deal", "always"] = "deal"
    stopped: bool = False
    """They said `stop`, or their address bounced. Nothing is sent until they write again."""
    bounced_on: list[date] = []
    """The days on which mail to them has bounced since they last wrote."""
    forwards_bounced: int = 0
    """The bounces since they last wrote that came from an address that theirs forwards to."""
    blocked_since: datetime | None = None
    """Set while mail to them is refused for a fault of ours. Their turn clocks stand still."""
    first_blocked_at: datetime | None = None
    """When that first happened since they last wrote."""
    identity: str | None = None
    """The cross-signing key with which they verify their own devices, once they have used one."""

    heard_at: datetime | None = None
    wrote_at: datetime | None = None
    """When the last message of theirs that we have dealt with was sent."""
    misunderstood: int = 0
    """How many of their messages in a row were not understood."""
    refused: int = 0
    """How many of their commands in a row were refused. Moves don't count."""
    last_said: Said | None = None
    taught: list[Phase] = []
    """The turns of the standard hand for which they have had a tip."""
    taught_elsewhere: list[str] = []
    """Likewise, the turns of other games."""
    invited_at: datetime | None = None
    """When they were sent an invitation that they have not answered in any way."""
    invitations_sent: list[datetime] = []
    knows_say: bool = False
    """They have been told how to speak to those who play by mail."""
    was_invited_to_play: bool = False
    """Kept apart from `taught`, or `help` in a room would show that they hold trumps."""
    ducked_by_hand: int = 0

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    @property
    def zone_name(self) -> str:
        """The database calls UTC+2 "Etc/GMT-2", which nobody would recognise."""
        offset = self.timezone.removeprefix("Etc/GMT")
        return f"UTC{-int(offset):+}" if offset[:1] in ("+", "-") else self.timezone

    def is_away(self, now: datetime) -> bool:
        return self.away_until is not None and now < self.away_until

    def at_address(self, address: str) -> "Person":
        """Whoever accepts this guest's invitation from there. A name from their host goes along."""
        is_named = self.chose_name and self.heard_at is None
        name = self.name if is_named else name_from(address)
        return Person(id=address, channel=self.channel, name=name, chose_name=is_named)

    def knows(self, rules: HouseRules, phase: Phase) -> bool:
        if rules.has_standard_play:
            return phase in self.taught
        return _lesson(rules, phase) in self.taught_elsewhere

    def learn(self, rules: HouseRules, phase: Phase) -> None:
        if rules.has_standard_play:
            self.taught.append(phase)
        else:
            self.taught_elsewhere.append(_lesson(rules, phase))


def _lesson(rules: HouseRules, phase: Phase) -> str:
    return f"{phase} {rules.points} {rules.players} {rules.partners} {rules.plain} {rules.jokers}"


def tidy_name(name: str) -> str:
    """A name on one line, with nothing invisible in it, cut to the limit."""
    visible = "".join(char for char in " ".join(name.split()) if char.isprintable())
    return visible[:MAX_NAME_CHARS].strip() or "Player"


def name_from(address: str) -> str:
    """Something to call a person who has given no name, which does not give their address away."""
    return tidy_name(re.split("[@:.+_]", address.removeprefix("@"))[0].capitalize())
