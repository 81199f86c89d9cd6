import asyncio
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from types import SimpleNamespace

from tenpoint import daemon
from tenpoint.operating import systemd
from tenpoint.runtime import health
from tenpoint.runtime.runner import Runner
from tests.simulation.machine import Process
from tests.support.daemon import until


async def test_the_watchdog_is_not_fed_while_a_loop_is_stuck(chat, monkeypatch):
    fed = asyncio.Queue()
    monkeypatch.setattr(systemd, "notify", fed.put_nowait)
    monkeypatch.setattr(health, "STUCK_AFTER", -1)
    with ThreadPoolExecutor(1) as thread:
        runner = Runner(chat.uow, None, thread, thread)
        with runner.health.working("matrix sync"):
            feeder = asyncio.create_task(daemon._feed_watchdog(runner, 0.001))
            await asyncio.sleep(0.2)
            assert fed.empty()
        assert await fed.get() == "WATCHDOG=1"
        feeder.cancel()


async def test_timers_fire_after_a_suspend(chat):
    """The alarm is set for twelve hours of running time, and the machine sleeps through them."""
    chat.four()
    runner = Runner(chat.uow, SimpleNamespace(set=lambda *_: None), Process(), Process())
    timers = asyncio.create_task(runner.run())
    await asyncio.sleep(0.05)
    chat.now += timedelta(hours=13)
    await runner.heard("matrix", "cursor")
    await until(lambda: chat.table().turns_of(0)[0].reminders, 5)
    timers.cancel()
