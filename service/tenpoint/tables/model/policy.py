"""What the operator has decided, and the limits that hold everywhere."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from fnmatch import fnmatchcase

from tenpoint.robots.levels import Level

MAX_MESSAGE_CHARS = 4000
MAX_COMMANDS_IN_MESSAGE = 20
MAX_COMMANDS_A_MINUTE = 120
MAX_NAME_CHARS = 32
MAX_SAY_CHARS = 300
MAX_TABLES_EACH = 20
MAX_INVITATIONS_A_DAY = 12


@dataclass(frozen=True)
class ChannelPolicy:
    """A channel, as far as the tables need to know it."""

    address: re.Pattern[str]
    allow: Sequence[str]
    by_post: bool = False
    """Whether each message is an event in its reader's day, as a mail is.

    Such a reader gets few messages, and a reply moves only what its letter asked about.
    """

    def allows(self, address: str) -> bool:
        return any(fnmatchcase(address.lower(), pattern.lower()) for pattern in self.allow)


@dataclass(frozen=True)
class Policy:
    channels: Mapping[str, ChannelPolicy]
    own_addresses: frozenset[str] = frozenset()
    remind_after: timedelta = timedelta(hours=12)
    remind_every: timedelta = timedelta(hours=24)
    limit: timedelta | None = timedelta(days=3)
    stand_in: Level = Level.EXPERT
    """The robot that plays for absent people."""

    def channel_for(self, address: str) -> str | None:
        channels = self.channels.items()
        return next(
            (name for name, channel in channels if channel.address.fullmatch(address)), None
        )

    def allows(self, channel: str, address: str) -> bool:
        return channel in self.channels and self.channels[channel].allows(address)

    def by_post(self, channel: str) -> bool:
        return channel in self.channels and self.channels[channel].by_post
