"""The daemon's time, which never runs backwards.

Moves, prompts and votes are put in order by their times. So when the system's clock steps back,
ours goes on from where it was, and stays that far ahead until the system's is set forward again.
"""

import threading
from collections.abc import Callable
from datetime import datetime, timedelta


class Clock:
    """Any thread may read it."""

    def __init__(self, system: Callable[[], datetime], latest: datetime, ahead: timedelta) -> None:
        """`latest` is the last time that an earlier run stored, and `ahead` is as it was then."""
        self._system = system
        self._latest = latest
        self._stepped_at: datetime | None = None
        self._lock = threading.Lock()
        self.ahead = ahead

    def __call__(self) -> datetime:
        with self._lock:
            reading = self._system()
            gap = max(self._latest - reading, timedelta(0))
            stepped_back = gap > self.ahead
            # A system that makes up most of the way at once has been set, and we don't leap too.
            caught_up = gap < self.ahead / 2
            if stepped_back or caught_up:
                self.ahead, self._stepped_at = gap, self._latest
            self._latest = reading + self.ahead
            return self._latest

    def from_system(self, moment: datetime) -> datetime:
        """Our time for a past moment that was read from the system's clock.

        Nothing shows how long before a step it really was, so it is taken to be at the step.
        """
        now = self()
        moment += self.ahead
        return min(max(moment, self._stepped_at or moment), now)
