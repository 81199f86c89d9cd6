"""Joining and leaving rooms, in the background, so that a slow server blocks nothing."""

import asyncio
import logging

from tenacity import retry, retry_if_exception, stop_after_attempt, wait_exponential, wait_fixed

from tenpoint.matrix.api import Api, MatrixError
from tenpoint.runtime.faults import STORAGE_DOWN, log_fault, skipping
from tenpoint.runtime.reconnecting import as_told
from tenpoint.runtime.runner import Runner

log = logging.getLogger(__name__)

MOST_TRIES = 13
TRIES_WHILE_FORBIDDEN = 5
ACCOUNT_RETRY = 15
_TOPIC = "matrix joins"
_DECLINE = "decline"


def _may_be_temporary(error: BaseException) -> bool:
    return isinstance(error, MatrixError) and not error.is_final


def _is_forbidden(error: BaseException) -> bool:
    """Whether it is a 403, which an inviter's server gives until it has stored the invitation."""
    return isinstance(error, MatrixError) and error.is_final and error.status == 403


def _is_told_to_wait(error: BaseException) -> bool:
    """A rate limit or a suspended account is waited out, and uses up no try."""
    return isinstance(error, MatrixError) and bool(error.retry_after or error.is_about_account)


class Joins:
    def __init__(self, runner: Runner, api: Api) -> None:
        self._runner, self._api = runner, api
        self._queue: asyncio.Queue[tuple[str, str]] = asyncio.Queue()
        self._one_at_a_time = asyncio.Lock()

    async def accept(self, room_id: str, through: str) -> None:
        """Join a room, by way of the server of a user who is in it."""
        await self._add(room_id, through)

    async def leave(self, room_id: str) -> None:
        """Leave a room, or decline the invitation to it."""
        await self._add(room_id, _DECLINE)

    async def run(self) -> None:
        for unfinished in (await self._runner.recall(_TOPIC)).items():
            self._queue.put_nowait(unfinished)
        async with asyncio.TaskGroup() as tasks:
            while True:
                tasks.create_task(self._see_through(*await self._queue.get()))

    async def _add(self, room_id: str, plan: str) -> None:
        await self._runner.remember(_TOPIC, room_id, plan)
        self._queue.put_nowait((room_id, plan))

    async def _see_through(self, room_id: str, plan: str) -> None:
        try:
            with skipping("entering or leaving a room", MatrixError):
                await self._carry_out(room_id, plan)
        except MatrixError as error:
            log.warning("could not enter or leave %s: %s", room_id, error)
        try:
            await self._runner.remember(_TOPIC, room_id, None)
        except STORAGE_DOWN as error:
            log_fault("noting a room", error)

    @retry(
        retry=retry_if_exception(_may_be_temporary),
        wait=wait_exponential(),
        stop=stop_after_attempt(MOST_TRIES),
        reraise=True,
    )
    @retry(
        retry=retry_if_exception(_is_forbidden),
        wait=wait_exponential(),
        stop=stop_after_attempt(TRIES_WHILE_FORBIDDEN),
        reraise=True,
    )
    @retry(retry=retry_if_exception(_is_told_to_wait), wait=as_told(wait_fixed(ACCOUNT_RETRY)))
    async def _carry_out(self, room_id: str, plan: str) -> None:
        async with self._one_at_a_time:
            if plan == _DECLINE:
                await self._api.call("POST", "rooms", room_id, "leave")
            else:
                via = plan.partition(":")[2]
                await self._api.call("POST", "join", room_id, wait=60, via=via, server_name=via)
