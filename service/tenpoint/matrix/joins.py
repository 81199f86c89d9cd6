"""Joining and leaving rooms, in the background, so that a slow server blocks nothing."""

import asyncio
import logging

from tenpoint.matrix.api import Api, MatrixError
from tenpoint.runtime.faults import STORAGE_DOWN, log_fault
from tenpoint.runtime.runner import Runner

log = logging.getLogger(__name__)

MOST_TRIES = 12
ACCOUNT_RETRY = 15
_TOPIC = "matrix doorway"
_DECLINE = "decline"


class Joins:
    def __init__(self, runner: Runner, api: Api) -> None:
        self._runner, self._api = runner, api
        self._queue: asyncio.Queue[tuple[str, str, int]] = asyncio.Queue()

    async def accept(self, room_id: str, through: str) -> None:
        """Join a room, by way of the server of a user who is in it."""
        await self._add(room_id, through)

    async def leave(self, room_id: str) -> None:
        """Leave a room, or decline the invitation to it."""
        await self._add(room_id, _DECLINE)

    async def run(self) -> None:
        for room_id, plan in (await self._runner.recall(_TOPIC)).items():
            self._queue.put_nowait((room_id, plan, 0))
        while True:
            room_id, plan, tries = await self._queue.get()
            try:
                await self._carry_out(room_id, plan)
            except MatrixError as error:
                if not error.is_final and tries < MOST_TRIES:
                    wait = error.retry_after or (ACCOUNT_RETRY if error.is_about_account else None)
                    again = (room_id, plan, tries + (wait is None))
                    wait = wait or 2**tries
                    asyncio.get_running_loop().call_later(wait, self._queue.put_nowait, again)
                    continue
                log.warning("could not enter or leave %s: %s", room_id, error)
            try:
                await self._runner.remember(_TOPIC, room_id, None)
            except STORAGE_DOWN as error:
                log_fault("noting a room", error)

    async def _add(self, room_id: str, plan: str) -> None:
        await self._runner.remember(_TOPIC, room_id, plan)
        self._queue.put_nowait((room_id, plan, 0))

    async def _carry_out(self, room_id: str, plan: str) -> None:
        if plan == _DECLINE:
            await self._api.call("POST", "rooms", room_id, "leave")
        else:
            server = plan.partition(":")[2]
            await self._api.call("POST", "join", room_id, wait=60, via=server, server_name=server)
