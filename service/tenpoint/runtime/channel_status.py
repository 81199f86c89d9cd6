"""Whether each channel is caught up. While one is not, its players' time limits don't run."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta

from sqlalchemy import Connection

from tenpoint.store import agenda, memos
from tenpoint.store.rows import EPOCH

_TOPIC = "heard"


def heard_at(db: Connection) -> dict[str, datetime]:
    """When each channel was last caught up."""
    return {channel: datetime.fromisoformat(at) for channel, at in memos.read(db, _TOPIC).items()}


def last_heard(db: Connection) -> datetime:
    return max(heard_at(db).values(), default=EPOCH)


class ChannelStatus:
    lapse = timedelta(minutes=3)
    """A channel that has not reported for this long is offline. Channels report far more often,
    unless the whole machine has been asleep."""

    def __init__(self, channels: Iterable[str]) -> None:
        self._heard: dict[str, datetime | None] = dict.fromkeys(channels)

    def offline(self, now: datetime) -> frozenset[str]:
        heard = self._heard.items()
        return frozenset(name for name, at in heard if at is None or now - at > self.lapse)

    def begin(self, db: Connection, now: datetime) -> None:
        """Start the outage of any new channel, so that it is counted until it first catches up."""
        for channel in sorted(self._heard.keys() - memos.read(db, _TOPIC).keys()):
            memos.write(db, _TOPIC, channel, now.isoformat())

    def lost(self, channel: str) -> None:
        self._heard[channel] = None

    def listening(self, channel: str, now: datetime) -> None:
        self._heard[channel] = now

    def record(self, db: Connection, channel: str, now: datetime, notes: Mapping[str, str]) -> bool:
        """Store that a channel is caught up. Returns whether that ends an outage, also stored."""
        was_offline = channel in self.offline(now)
        if was_offline:
            if last := heard_at(db).get(channel):
                memos.add_outage(db, channel, min(last, now), now)
            agenda.release_held(db, now)
        memos.write(db, _TOPIC, channel, now.isoformat())
        for key, value in notes.items():
            memos.write(db, channel, key, value)
        return was_offline
