"""The daemon's time, which never runs backwards, and the alarm that wakes the daemon.

Moves, prompts and votes are put in order by their times. So when the system's clock steps back,
ours goes on from where it was, and stays that far ahead until the system's is set forward again.
"""

import threading
from collections.abc import Awaitable, Callable, Mapping
from datetime import UTC, datetime, timedelta

from apscheduler.schedulers.asyncio import AsyncIOScheduler


class Clock:
    """Call it for the time, from any thread."""

    def __init__(
        self, system: Callable[[], datetime], latest: datetime, memo: Mapping[str, str]
    ) -> None:
        """`latest` is the last time that an earlier run stored, and `memo` is its `memo()`."""
        self._system = system
        self._latest = latest
        self._lock = threading.Lock()
        self.ahead = timedelta(seconds=float(memo.get("ahead", 0)))
        stepped_at = memo.get("stepped at")
        self._stepped_at = datetime.fromisoformat(stepped_at) if stepped_at else None

    def __call__(self) -> datetime:
        with self._lock:
            reading = self._system()
            gap = max(self._latest - reading, timedelta(0))
            stepped_back = gap > self.ahead
            # If the system's clock closes over half the gap at once, it has been corrected.
            caught_up = gap < self.ahead / 2
            if stepped_back or caught_up:
                self.ahead, self._stepped_at = gap, self._latest
            self._latest = reading + self.ahead
            return self._latest

    def memo(self) -> dict[str, str]:
        """What to store for the next run about the system clock's last step, if there was one."""
        with self._lock:
            if self._stepped_at is None:
                return {}
            return {
                "ahead": str(self.ahead.total_seconds()),
                "stepped at": self._stepped_at.isoformat(),
            }

    def from_system(self, moment: datetime) -> datetime:
        """Convert a past reading of the system's clock to our time.

        Our time can't be known for a reading before the last step, so the step's time is used.
        """
        now = self()
        moment += self.ahead
        return min(max(moment, self._stepped_at or moment), now)


class SchedulerAlarm:
    """APScheduler only wakes the daemon. What is due, and when, is in our own rows."""

    def __init__(self) -> None:
        # By default a job that is more than a second late is dropped.
        defaults = {"misfire_grace_time": None, "coalesce": True, "max_instances": 2}
        self._scheduler = AsyncIOScheduler(timezone=UTC, job_defaults=defaults)
        self._scheduler.start()

    def set(self, moment: datetime, ring: Callable[[], None]) -> None:
        async def on_the_loop() -> None:
            ring()

        self._scheduler.add_job(
            on_the_loop, "date", run_date=moment, id="alarm", replace_existing=True
        )

    def daily(self, chore: Callable[[], Awaitable[None]]) -> None:
        """Run `chore` daily, starting soon after start-up, as a daemon may not last a day."""
        first = datetime.now(UTC) + timedelta(minutes=10)
        self._scheduler.add_job(chore, "interval", days=1, next_run_time=first)

    def close(self) -> None:
        self._scheduler.shutdown(wait=False)
