"""Encrypted messages whose keys have not come yet. They are stored, and tried after each sync."""

from datetime import datetime, timedelta

from pydantic import TypeAdapter

from tenpoint.matrix.timeline import Arrival
from tenpoint.runtime.faults import skipping
from tenpoint.runtime.runner import Runner

ASK_AFTER = timedelta(seconds=15)
KEEP = timedelta(hours=1)
MOST_EACH = 20

_TOPIC = "matrix undecrypted"
_STORED = TypeAdapter(Arrival)


class Undecrypted:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._held: dict[str, tuple[Arrival, datetime]] = {}

    def __bool__(self) -> bool:
        return bool(self._held)

    async def load(self) -> None:
        now = self._runner.uow.clock()
        for key, stored in (await self._runner.recall(_TOPIC)).items():
            with skipping("loading an encrypted event"):
                self._held.setdefault(key, (_STORED.validate_json(stored), now))

    def waiting(self) -> list[tuple[Arrival, timedelta]]:
        """Each message in the order of sending, with how long we have had it."""
        now = self._runner.uow.clock()
        held = sorted(self._held.values(), key=lambda pair: pair[0].sent_at)
        return [(item, now - since) for item, since in held]

    async def add(self, item: Arrival) -> None:
        theirs = sum(other.sender == item.sender for other, _ in self._held.values())
        if item.id not in self._held and theirs < MOST_EACH:
            await self._runner.remember(_TOPIC, item.id, _STORED.dump_json(item).decode())
            self._held[item.id] = item, self._runner.uow.clock()

    async def remove(self, item: Arrival) -> None:
        await self._runner.remember(_TOPIC, item.id, None)
        del self._held[item.id]
