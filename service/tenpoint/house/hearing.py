"""Whether each channel is caught up. While one is not, no clock runs against its people."""

from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta

from sqlmodel import Session

from tenpoint.store import agenda, memos
from tenpoint.store.models import OutageRow

_TOPIC = "heard"


class Hearing:
    lapse = timedelta(minutes=3)
    """A channel reports far more often than this, unless the whole machine has been asleep."""

    def __init__(self, channels: Iterable[str]) -> None:
        self._heard: dict[str, datetime | None] = dict.fromkeys(channels)

    def deaf(self, now: datetime) -> frozenset[str]:
        heard = self._heard.items()
        return frozenset(name for name, at in heard if at is None or now - at > self.lapse)

    def lost(self, channel: str) -> None:
        self._heard[channel] = None

    def listening(self, channel: str, now: datetime) -> None:
        self._heard[channel] = now

    def record(
        self, session: Session, channel: str, now: datetime, notes: Mapping[str, str]
    ) -> bool:
        """Store that a channel is caught up, and any outage that this ends. True if it ends one."""
        was_deaf = channel in self.deaf(now)
        if was_deaf:
            if last := memos.read(session, _TOPIC).get(channel):
                began_at = min(datetime.fromisoformat(last), now)
                session.merge(OutageRow(channel=channel, began_at=began_at, ended_at=now))
            agenda.release_held(session, now)
        memos.write(session, _TOPIC, channel, now.isoformat())
        for key, value in notes.items():
            memos.write(session, channel, key, value)
        return was_deaf
