"""Destinations that must wait are taken out of the queue, so that they don't slow the rest."""

import asyncio
from collections.abc import Callable, Mapping

from tenpoint.runtime.runner import Runner
from tenpoint.store import outbox


class HeldAddresses:
    """A hold lasts no longer than the process. Releasing too soon is harmless."""

    def __init__(self, runner: Runner, channel: str, wake: Callable[[], None]) -> None:
        self._runner, self._channel, self._wake = runner, channel, wake
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._to_release: set[str] = set()
        self._is_new = True

    async def hold(self, until: Mapping[str, float]) -> None:
        """Hold each address's notices until its time on the event loop's clock."""
        loop = asyncio.get_running_loop()
        for address, moment in until.items():
            if address in self._timers:
                self._timers[address].cancel()
            self._timers[address] = loop.call_at(moment, self.release, address)
        await self._runner.query(outbox.set_held, list(until), True)

    def release(self, address: str) -> None:
        if timer := self._timers.pop(address, None):
            timer.cancel()
            self._to_release.add(address)
            self._wake()

    def release_all(self) -> None:
        for address in list(self._timers):
            self.release(address)

    async def store_releases(self) -> None:
        if self._is_new:
            await self._runner.query(outbox.release_all, self._channel)
            self._is_new = False
        if addresses := set(self._to_release):
            await self._runner.query(outbox.set_held, addresses, False)
            self._to_release -= addresses
