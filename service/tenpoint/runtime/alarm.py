"""APScheduler, which only wakes the daemon. What is due, and when, is in our own rows."""

from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta

from apscheduler.schedulers.asyncio import AsyncIOScheduler


class SchedulerAlarm:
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
        """The first time is soon, as a daemon may not last a day, but not during its start."""
        first = datetime.now(UTC) + timedelta(minutes=10)
        self._scheduler.add_job(chore, "interval", days=1, next_run_time=first)

    def close(self) -> None:
        self._scheduler.shutdown(wait=False)
