import asyncio
from concurrent.futures import ThreadPoolExecutor

from tenpoint import daemon, systemd
from tenpoint.runtime import health
from tenpoint.runtime.runner import Runner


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
