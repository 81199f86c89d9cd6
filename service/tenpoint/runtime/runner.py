"""Runs timers and robots, and gives the channels a way to the database that never blocks them."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Executor
from datetime import datetime
from functools import partial
from typing import Any, Concatenate, ParamSpec, Protocol, TypeVar

from sqlalchemy import Connection

from tenpoint.incoming.parsed_line import ParsedLine
from tenpoint.model.message import Message
from tenpoint.model.transaction import Transaction
from tenpoint.play.robot_jobs import Job
from tenpoint.runtime import workers
from tenpoint.runtime.dispatcher import Dispatcher
from tenpoint.runtime.faults import STORAGE_DOWN, STORAGE_RETRY, log_fault
from tenpoint.runtime.health import Health
from tenpoint.runtime.unit_of_work import PendingWork, UnitOfWork
from tenpoint.store import inbox, memos

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")


class Alarm(Protocol):
    def set(self, moment: datetime, ring: Callable[[], None]) -> None:
        """Call `ring` on the event loop at `moment`, in place of whatever was set before."""


class Runner:
    def __init__(self, uow: UnitOfWork, alarm: Alarm, db_thread: Executor, pool: Executor) -> None:
        """`db_thread` must have one thread, as `uow` is not thread-safe. Robots use `pool`."""
        self.uow = uow
        self.dispatcher = Dispatcher(uow)
        self.health = Health()
        self.outbox_changed: defaultdict[str, asyncio.Event] = defaultdict(asyncio.Event)
        self.cannot_send: set[str] = set()
        """The channels on which no letter can leave, because our account or server has a fault."""
        self.watchers: list[Callable[[PendingWork], None]] = []
        """Each is called on the event loop after any work on the database."""
        self._alarm = alarm
        self._db_thread = db_thread
        self._pool = pool
        self._alarm_at: datetime | None = None
        self._time_is_up = asyncio.Event()
        self._busy: dict[str, dict[str, None]] = {}
        """The tables that wait for a robot, in order, by party (the people seated at a table)."""
        self._new_parties: asyncio.Queue[str] = asyncio.Queue()
        self._free_workers = asyncio.Semaphore(workers.COUNT)

    async def call(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run `work` on the database's thread, then wake whichever tasks it left work for."""
        loop = asyncio.get_running_loop()

        def attend() -> T:
            try:
                return work(*args, **kwargs)
            finally:
                loop.call_soon_threadsafe(self._wake, self.uow.take_pending())

        return await loop.run_in_executor(self._db_thread, attend)

    async def receive(self, message: Message, lines: list[ParsedLine] | None = None) -> None:
        await self.call(self.dispatcher.receive, message, lines)

    async def act(
        self,
        once: str | None,
        action: Callable[Concatenate[Transaction, P], object],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        """Run `action` in a transaction. If `once` is an id, a repeat with that id does nothing."""

        def transact() -> None:
            with self.uow.begin() as (tx, db):
                if once is None or inbox.admit(db, once, tx.now):
                    action(tx, *args, **kwargs)

        await self.call(transact)

    async def query(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run one of the store's functions in a transaction of its own."""

        def transact() -> T:
            with self.uow.database.transaction() as db:
                return work(db, *args, **kwargs)

        return await self.call(transact)

    async def ask(self, question: Callable[[Transaction], T]) -> T:
        def transact() -> T:
            with self.uow.begin() as (tx, _):
                return question(tx)

        return await self.call(transact)

    async def recall(self, topic: str) -> dict[str, str]:
        return await self.query(memos.read, topic)

    async def remember(self, topic: str, key: str, value: str | None) -> None:
        await self.query(memos.write, topic, key, value)

    async def heard(self, channel: str, cursor: str) -> None:
        """Save a caught-up channel's cursor. The channel stays offline while it can't send."""
        if channel in self.cannot_send:
            await self.remember(channel, "cursor", cursor)
        else:
            await self.call(self.uow.heard, channel, cursor=cursor)

    def lost(self, channel: str) -> None:
        self.uow.channels.lost(channel)

    async def run(self) -> None:
        """Keep time and let the robots play, until cancelled."""
        await self._persist(self.dispatcher.start, "timers")
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._keep_time())
            while True:
                tasks.create_task(self._run_robots(await self._new_parties.get()))

    def _wake(self, pending: PendingWork) -> None:
        for channel in sorted(pending.channels):  # In order, so that a simulation can be repeated.
            self.outbox_changed[channel].set()
        for table_id in pending.busy:
            self._enqueue(pending.parties.get(table_id, ""), table_id)
        for watcher in self.watchers:
            watcher(pending)
        self._set_alarm(pending.due_at)
        self._ring_if_overdue()

    def _ring_if_overdue(self) -> None:
        """Wake the timers if they are overdue. After a suspend, or a forward step of the clock, the
        alarm itself would ring hours late.

        This runs after every `call`, and the channels make one at least every half minute.
        """
        if self._alarm_at and self._alarm_at <= self.uow.clock():
            self._time_is_up.set()

    def _enqueue(self, party: str, table_id: str) -> None:
        if party not in self._busy:
            self._busy[party] = {}
            self._new_parties.put_nowait(party)
        self._busy[party][table_id] = None

    def _set_alarm(self, moment: datetime | None) -> None:
        if moment and (self._alarm_at is None or moment < self._alarm_at):
            self._alarm_at = moment
            self._alarm.set(moment - self.uow.clock.ahead, self._time_is_up.set)

    async def _keep_time(self) -> None:
        while True:
            self._time_is_up.clear()
            self._alarm_at = None
            again_at = await self._persist(self.dispatcher.tick, "timers")
            if again_at is None or again_at > self.uow.clock():
                self._set_alarm(again_at)
                await self._time_is_up.wait()

    async def _run_robots(self, party: str) -> None:
        """Serve one party's tables in turn. However many it has, it gets one worker at a time."""
        tables = self._busy[party]
        while tables:
            table_id = next(iter(tables))
            del tables[table_id]
            name = f"the robot at table {table_id}"
            if job := await self._persist(partial(self.dispatcher.next_job, table_id), name):
                async with self._free_workers:
                    with self.health.working(name):
                        result = await self._think(job)
                await self._persist(partial(self.dispatcher.finish, table_id, job, result), name)
        del self._busy[party]

    async def _think(self, job: Job) -> Any:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._pool, job.think)
        except Exception as error:
            # Either the worker died or the job has a bug. Running it here gives a bug's traceback.
            log.warning("a worker failed (%s), so the daemon does its job", type(error).__name__)
            return await asyncio.to_thread(_think_here, job)

    async def _persist(self, work: Callable[[], T], loop: str) -> T:
        """Retry `work` while storage is down. This isn't "stuck", as a restart wouldn't help."""
        while True:
            try:
                with self.health.working(loop):
                    return await self.call(work)
            except STORAGE_DOWN as error:
                log_fault("running the tables", error)
                await asyncio.sleep(STORAGE_RETRY)


def _think_here(job: Job) -> Any:
    try:
        return job.think()
    except Exception as error:
        return error
