"""What `/healthz` reports: whether the daemon's loops are alive, and any other trouble."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

STUCK_AFTER = 300
"""Seconds. Every request in a loop has a far shorter timeout of its own."""


class Health:
    """A loop that dies takes the process down. This notices one that hangs instead."""

    def __init__(self) -> None:
        self._since: dict[str, float] = {}
        self._troubles: dict[str, tuple[str, float]] = {}

    @contextmanager
    def working(self, loop: str) -> Iterator[None]:
        self._since[loop] = time.monotonic()
        try:
            yield
        finally:
            self._since.pop(loop, None)

    def stuck(self) -> list[str]:
        now = time.monotonic()
        return [loop for loop, since in self._since.items() if now - since > STUCK_AFTER]

    def report(self, key: str, trouble: str, seconds: float) -> None:
        """Report a trouble that a restart would not mend, for `seconds` or until it is cleared."""
        self._troubles[key] = trouble, time.monotonic() + seconds

    def clear(self, key: str) -> None:
        self._troubles.pop(key, None)

    def troubles(self) -> list[str]:
        now = time.monotonic()
        return sorted({trouble for trouble, until in self._troubles.values() if now < until})
