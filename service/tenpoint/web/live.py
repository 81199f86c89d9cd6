"""Keeping open pages up to date, by server-sent events.

An event is a page's new content, and is sent only if that differs from what the browser has. So
neither an event nor its timing tells of anything that the page doesn't show.
"""

import asyncio
import json
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress

from aiohttp import web

from tenpoint.runtime.faults import STORAGE_DOWN
from tenpoint.runtime.unit_of_work import PendingWork
from tenpoint.web.drawing import DrawnPage
from tenpoint.web.guards import MOST_LIVE_PAGES, MOST_LIVE_PAGES_EACH, TooManyRequests
from tenpoint.web.visits import NoSuchPage, SignedOut

BEAT, BEATS = 20, 6
"""Seconds between signs of life, and how many a stream lasts. The browser then opens another, and
so also hears of what the operator's commands have changed from another process."""


class LivePages:
    def __init__(self) -> None:
        self._watchers: dict[str, set[asyncio.Event]] = {}
        self._open: Counter[str] = Counter()

    def wake(self, pending: PendingWork) -> None:
        for subject in pending.redraw:
            for changed in self._watchers.get(subject, ()):
                changed.set()

    @contextmanager
    def watching(self, *ids: str) -> Iterator[asyncio.Event]:
        """An event that is set whenever something may have changed for these people or contests."""
        changed = asyncio.Event()
        for subject in ids:
            self._watchers.setdefault(subject, set()).add(changed)
        try:
            yield changed
        finally:
            for subject in set(ids):
                self._watchers[subject].remove(changed)
                if not self._watchers[subject]:
                    del self._watchers[subject]

    async def stream(
        self,
        request: web.Request,
        person: str,
        subject: str,
        draw: Callable[[], Awaitable[DrawnPage | None]],
    ) -> web.StreamResponse:
        """`subject` is the id of what the page shows. `draw` gives None while robots are moving."""
        if self._open.total() >= MOST_LIVE_PAGES or self._open[person] >= MOST_LIVE_PAGES_EACH:
            raise TooManyRequests
        self._open[person] += 1
        try:
            with self.watching(person, subject) as changed:
                return await _send_events(request, changed, draw)
        finally:
            self._open -= Counter([person])


async def _send_events(
    request: web.Request, changed: asyncio.Event, draw: Callable[[], Awaitable[DrawnPage | None]]
) -> web.StreamResponse:
    version = request.query["live"]
    page = await draw()  # If this fails, the browser gets the status that says why.
    headers = {"Content-Type": "text/event-stream", "X-Accel-Buffering": "no"}
    response, loop = web.StreamResponse(headers=headers), asyncio.get_running_loop()
    # After any of these, the browser opens the stream again, and is told why it can't.
    with suppress(ConnectionError, SignedOut, NoSuchPage, TooManyRequests, *STORAGE_DOWN):
        await response.prepare(request)
        began = loop.time()
        for beat in range(1, BEATS + 1):
            await response.write(b"event: beat\ndata:\n\n")
            while True:
                if page and page.version != version:
                    version = page.version
                    event = f"id: {version}\ndata: {json.dumps(page.html)}\n\n"
                    await response.write(event.encode())
                if not await _is_set_by(changed, began + beat * BEAT):
                    break
                page = await draw()
    return response


async def _is_set_by(event: asyncio.Event, deadline: float) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout_at(deadline):
            await event.wait()
    is_set = event.is_set()
    event.clear()
    return is_set
