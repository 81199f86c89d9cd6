from collections import deque
from datetime import datetime, timedelta


class Throttle:
    """At most so many events for each key in any window of time."""

    def __init__(self, most: int, window: timedelta) -> None:
        self._most = most
        self._window = window
        self._events: dict[str, deque[datetime]] = {}

    def admits(self, key: str, at: datetime, weight: int = 1) -> bool:
        """Count an event, as `weight` of them, unless the limit has been reached."""
        events = self._events.pop(key, deque(maxlen=self._most))
        self._forget_idle(at)
        self._events[key] = events
        if len(events) == self._most and at - events[0] < self._window:
            return False
        events.extend([at] * weight)
        return True

    def refund(self, key: str, count: int) -> None:
        for _ in range(min(count, len(self._events.get(key, ())))):
            self._events[key].pop()

    def _forget_idle(self, now: datetime) -> None:
        while self._events:
            key, events = next(iter(self._events.items()))  # The least recently used.
            if events and now - events[-1] <= self._window:
                return
            del self._events[key]
