import asyncio
from concurrent.futures import ThreadPoolExecutor

from tenpoint import daemon, systemd
from tenpoint.runtime import health
from tenpoint.runtime.runner import Host


async def test_the_watchdog_is_not_fed_while_a_loop_is_stuck(chat, monkeypatch):
    fed = asyncio.Queue()
    monkeypatch.setattr(systemd, "notify", fed.put_nowait)
    monkeypatch.setattr(health, "STUCK_AFTER", -1)
    with ThreadPoolExecutor(1) as thread:
        host = Host(chat.office, None, thread, thread)
        with host.pulse.working("matrix sync"):
            feeder = asyncio.create_task(daemon._feed_watchdog(host, 0.001))
            await asyncio.sleep(0.2)
            assert fed.empty()
        assert await fed.get() == "WATCHDOG=1"
        feeder.cancel()
