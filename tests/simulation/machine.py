"""A simulated machine: a loop whose time jumps, a clock that is set, and a failing database."""

import asyncio
import selectors
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from datetime import timedelta

from sqlalchemy.exc import OperationalError

from tenpoint.store.database import Database
from tenpoint.store.rows import EPOCH, TableRow
from tests.support.chat import START, with_addresses


class Crash(BaseException):
    """Nothing in the daemon can catch it, just as nothing can catch a kill."""


class _Leaping(selectors.SelectSelector):
    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "everything is waiting for everything else"
        self.now += timeout
        return []


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._leaping = _Leaping()
        super().__init__(self._leaping)
        self._clock_resolution = 1e-6
        self.clock_error = timedelta(0)
        self.slept = timedelta(0)
        """How long the machine has been suspended. `time` does not count that."""

    def time(self):
        return self._leaping.now

    def now(self):
        return START + timedelta(seconds=self.time()) + self.slept

    def system_time(self):
        return self.now() + self.clock_error

    def _write_to_self(self):
        """There are no other threads to be woken from."""


class LoopAlarm:
    def __init__(self, loop):
        self._loop, self._handle = loop, None

    def set(self, moment, ring):
        if self._handle:
            self._handle.cancel()
        if (wait := (moment - self._loop.system_time()).total_seconds()) >= 0:
            self._handle = self._loop.call_later(wait + 1e-3, self.set, moment, ring)
        else:
            self._handle = self._loop.call_soon(ring)


class Process(Executor):
    """Runs work at once, in place of a thread. After a crash it never answers again."""

    def __init__(self):
        self.dead = asyncio.Event()

    def submit(self, work, *args):
        future = Future()
        try:
            if not self.dead.is_set():
                future.set_result(work(*args))
        except Crash:
            self.dead.set()
        except Exception as error:
            future.set_exception(error)
        return future


class FailingDisk(Database):
    """A transaction is atomic, so every crash is either just before a commit or just after."""

    def __init__(self):
        super().__init__("sqlite://")
        self.maybe_crash = self.is_full = self.is_down = lambda: False
        self._raw = self.engine.raw_connection().driver_connection

    @contextmanager
    def transaction(self):
        if self.is_down():
            raise OperationalError("BEGIN", None, Exception("connection refused"))
        with super().transaction() as db:
            before = self._raw.total_changes
            yield db
            self.maybe_crash()
            if self.is_full() and self._raw.total_changes > before:
                raise OperationalError("COMMIT", None, Exception("database or disk is full"))
        self.maybe_crash()

    def wipe(self):
        """Building the schema and its statements anew would take longer than a game."""
        for name in TableRow.metadata.tables:
            self._raw.execute(f"DELETE FROM {name}")

    def table_names(self):
        return dict(self._raw.execute("SELECT id, name FROM card_table"))

    def set_heard(self, channel, moment):
        update = "UPDATE memo SET value = ? WHERE topic = 'heard' AND key = ?"
        self._raw.execute(update, (moment.isoformat(), channel))

    def first_timer(self):
        (due_at,) = self._raw.execute("SELECT min(due_at) FROM card_table").fetchone()
        return due_at and EPOCH + timedelta(microseconds=due_at)

    def states_in(self, name, where="true"):
        addresses = dict(self._raw.execute("SELECT id, address FROM person"))
        rows = self._raw.execute(f"SELECT state FROM {name} WHERE {where}")
        return [with_addresses(state, addresses) for (state,) in rows]

    def who_is_asked(self):
        return dict(self._raw.execute("SELECT id, address FROM question"))
