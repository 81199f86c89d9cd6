"""The processes in which robots think, so that they slow neither the daemon nor each other.

Each worker imports this module, so it must stay light.
"""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ProcessPoolExecutor
from importlib import import_module
from typing import Any, TypeVar

T = TypeVar("T")

COUNT = min(max(os.cpu_count() or 1, 2), 4)
"""At least two workers, so that one person's tables can't keep them all busy."""
LONGEST_IDLE = 300
"""Seconds before idle workers exit. Together they take almost as much memory as the daemon."""


class Workers(Executor):
    """A process pool that starts on demand, exits when idle and is replaced if a worker dies. Use
    it only from the event loop."""

    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._idle: asyncio.TimerHandle | None = None

    def submit(self, work: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        if self._idle:
            self._idle.cancel()
        self._idle = asyncio.get_running_loop().call_later(LONGEST_IDLE, self.shutdown, False)
        if self._pool:
            try:
                return self._pool.submit(work, *args, **kwargs)
            except BrokenExecutor:
                self._pool.shutdown(wait=False)
        # A forked child would inherit the daemon's sockets, locks and secrets.
        self._pool = ProcessPoolExecutor(COUNT, multiprocessing.get_context("spawn"), _begin)
        future = self._pool.submit(work, *args, **kwargs)
        for _ in range(COUNT - 1):  # The pool starts a worker only when it has a job for it.
            self._pool.submit(os.getpid)
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        if self._pool:
            self._pool.shutdown(wait, cancel_futures=cancel_futures)
            self._pool = None


def _begin() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches us too. The daemon will end us.
    threading.Thread(target=_exit_with_the_daemon, daemon=True).start()
    import_module("tenpoint.play.robot_jobs")


def _exit_with_the_daemon() -> None:
    if daemon := multiprocessing.parent_process():
        daemon.join()
        os._exit(0)
