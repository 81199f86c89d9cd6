"""The defences of every request: where it may come from, its headers, and the limits on use."""

import asyncio
from collections.abc import Callable
from datetime import datetime, timedelta
from itertools import count
from typing import TypeVar
from urllib.parse import parse_qsl

from aiohttp import web
from pydantic import BaseModel

from tenpoint.model.transaction import Transaction
from tenpoint.runtime.runner import Runner
from tenpoint.runtime.throttle import Throttle

Result = TypeVar("Result")
Form = TypeVar("Form", bound=BaseModel)

MOST_BYTES = 16_384
MOST_REQUESTS_A_MINUTE = 600
"""For one player, from all their browsers."""
MOST_WAITING = 1000
"""How many requests and redrawings may wait for the database."""
MOST_LINKS_AN_HOUR, MOST_LINKS_A_DAY = 3, 8
"""How often the page's button, which anyone with a prompt's link can press, writes to a player."""
MOST_LIVE_PAGES, MOST_LIVE_PAGES_EACH = 500, 20

MARK = "X-Tenpoint"
"""A header by which `tenpoint check` knows that the proxy leads to us."""
_HEADERS = {
    MARK: "1",
    "Server": "Tenpoint",
    "Content-Security-Policy": (
        "default-src 'self'; object-src 'none'; base-uri 'self'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "X-Robots-Tag": "noindex",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


class TooManyRequests(Exception):
    pass


class RateLimit:
    def __init__(self, most: int, window: timedelta) -> None:
        self._throttle, self._numbers = Throttle(most, window), count()

    def admits(self, key: str, now: datetime) -> bool:
        return self._throttle.admits(key, str(next(self._numbers)), now)


class DatabaseGate:
    """However many requests come, chat and mail wait for the database behind only two of them."""

    def __init__(self, runner: Runner) -> None:
        self._runner, self._places, self._waiting = runner, asyncio.Semaphore(2), 0

    async def call(self, work: Callable[[], Result]) -> Result:
        if self._waiting >= MOST_WAITING:
            raise TooManyRequests
        self._waiting += 1
        try:
            async with self._places:
                return await self._runner.call(work)
        finally:
            self._waiting -= 1

    async def ask(self, work: Callable[[Transaction], Result]) -> Result:
        def transact() -> Result:
            with self._runner.uow.begin() as (tx, _):
                return work(tx)

        return await self.call(transact)


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    may_be_kept = response.headers.get("Cache-Control")
    response.headers.update(_HEADERS | ({"Cache-Control": may_be_kept} if may_be_kept else {}))


def is_from_our_page(request: web.Request, origin: str) -> bool:
    """Under `no-referrer`, a browser gives a plain form's origin as `null`. Its `Sec-Fetch-Site`
    header, which no page can set, then says where the form was."""
    sent = request.headers.get("Origin")
    return sent == origin or (
        sent == "null" and request.headers.get("Sec-Fetch-Site") == "same-origin"
    )


async def form_of(request: web.Request, shape: type[Form]) -> Form:
    try:
        return shape.model_validate(dict(parse_qsl((await request.read()).decode())))
    except ValueError:
        raise web.HTTPBadRequest from None
