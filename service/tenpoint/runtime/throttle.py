"""A rate limit over a sliding window of time."""

from collections import deque
from datetime import datetime, timedelta
from typing import NamedTuple


class _Use(NamedTuple):
    id: str
    at: datetime


class Throttle:
    """Allows at most `most` events for each key in any `window` of time.

    An event is counted once, however often it is tried again after a failure of ours.
    """

    def __init__(self, most: int, window: timedelta) -> None:
        self._most = most
        self._window = window
        self._events: dict[str, deque[_Use]] = {}

    def admits(self, key: str, event_id: str, at: datetime, weight: int = 1) -> bool:
        """Count an event, as `weight` of them, unless the limit has been reached."""
        events = self._events.pop(key, deque(maxlen=self._most))
        self._forget_idle(at)
        self._events[key] = events
        if any(event.id == event_id for event in events):
            return True
        if len(events) == self._most and at - events[0].at < self._window:
            return False
        events.extend([_Use(event_id, at)] * weight)
        return True

    def refund(self, key: str, event_id: str, count: int) -> None:
        events = self._events.get(key, deque())
        for event in [event for event in events if event.id == event_id][:count]:
            events.remove(event)

    def _forget_idle(self, now: datetime) -> None:
        while self._events:
            key, events = next(iter(self._events.items()))  # The least recently used.
            if events and now - events[-1].at <= self._window:
                return
            del self._events[key]
