"""The web server: its routes, the pages of a signed-in player, and a plain page for each fault."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial
from typing import TypeVar

from aiohttp import web
from aiohttp.typedefs import Handler

from tenpoint import config
from tenpoint.model.notices import note
from tenpoint.model.person import PersonId
from tenpoint.pitch.view import HAND_SIZE
from tenpoint.render.wording import Wording
from tenpoint.runtime.faults import STORAGE_DOWN, log_fault
from tenpoint.runtime.listening import listen
from tenpoint.runtime.runner import Runner
from tenpoint.web import guards
from tenpoint.web.drawing import DrawnPage, PageDrawer
from tenpoint.web.live import LivePages
from tenpoint.web.paths import ID, PagePath
from tenpoint.web.responses import Responses, secret_of, shared_file
from tenpoint.web.signing_in import SigningIn
from tenpoint.web.tapping import TapForm
from tenpoint.web.visits import NoSuchPage, RobotsAreMoving, SignedOut, Visits

T = TypeVar("T")

LONGEST_FOR_ROBOTS = 15
"""Seconds for which a request waits for the robots. After that, the table is drawn as it is."""
_TRICK_NUMBERS = {str(number): number for number in range(1, HAND_SIZE + 1)}


class Site:
    def __init__(
        self,
        settings: config.Web,
        runner: Runner,
        wording: Wording,
        rooms_that_ban: Callable[[str], list[str]],
    ) -> None:
        self._settings, self._runner, self._rooms_that_ban = settings, runner, rooms_that_ban
        self._drawer = PageDrawer(wording, settings.path)
        self._responses = Responses(settings, self._drawer)
        self._visits = Visits(runner.uow, runner.dispatcher)
        self._database = guards.DatabaseGate(runner)
        self._signing_in = SigningIn(self._database, self._responses)
        self._live = LivePages()
        self._requests = guards.RateLimit(guards.MOST_REQUESTS_A_MINUTE, timedelta(minutes=1))
        runner.watchers.append(self._live.wake)

    async def serve(self) -> None:
        # aiohttp would log a malformed request whole, with its cookie.
        logging.getLogger("aiohttp.server").setLevel(logging.CRITICAL)
        app = web.Application(middlewares=[self._guard], client_max_size=guards.MOST_BYTES)
        app.on_response_prepare.append(guards.add_headers)
        # A proxy may pass on the path that the operator chose, or take it off.
        for base in dict.fromkeys([self._settings.path, ""]):
            app.add_routes(self._routes(base))
        server = web.AppRunner(
            app, access_log=None, shutdown_timeout=0.5, handler_cancellation=True
        )
        await listen(server, self._settings.host, self._settings.port, "web")

    def _routes(self, base: str) -> list[web.RouteDef]:
        signing_in = self._signing_in
        prompt_link = f"{base}/p/{{person:{ID}}}"
        page = base + "/{page:(?:(?:table|league|challenge)/[^/]+/?[0-9]*/?)?}"
        return [
            web.get(base + "/{folder:static/[0-9a-f]+}/{name}", shared_file),
            web.get(prompt_link + "{table:(?:/[^/]*)?}", self._follow_prompt),
            web.post(prompt_link, signing_in.send_link),
            web.get(f"{base}/sign-in", signing_in.show_button),
            web.post(f"{base}/sign-in", signing_in.sign_in),
            web.post(f"{base}/sign-out", signing_in.sign_out),
            web.get(f"{base}/next", self._next),
            web.get(page, self._page),
            web.post(page, self._tap),
            *([web.get(base, self._page)] if base else []),
        ]

    @web.middleware
    async def _guard(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        plain = self._responses.plain
        if request.method == "POST" and not guards.is_from_our_page(request, self._settings.origin):
            return plain(note("web.other_site"), 403)
        try:
            return await handler(request)
        except SignedOut:
            return plain(note("web.signed_out", was_a_tap=request.method == "POST"), 403)
        except (NoSuchPage, web.HTTPNotFound, web.HTTPMethodNotAllowed):
            return plain(note("web.no_such_page"), 404)
        except guards.TooManyRequests:
            return plain(note("web.too_fast"), 429)
        except web.HTTPClientError:
            return plain(note("web.bad_request"), 400)
        except Exception as error:
            log_fault("serving a page", error)
            is_outage = isinstance(error, STORAGE_DOWN)
            return plain(note("web.trouble"), 503 if is_outage else 500)

    async def _follow_prompt(self, request: web.Request) -> web.Response:
        reader = request.match_info["person"]
        try:
            person, _ = await self._player(request)
        except SignedOut:
            person = None
        if person == reader:
            return await self._go_to_most_urgent(request)
        told = note("web.ask_for_link", person=reader, is_someone_else=person is not None)
        return self._responses.plain(told)

    async def _next(self, request: web.Request) -> web.Response:
        await self._player(request)
        return await self._go_to_most_urgent(request)

    async def _go_to_most_urgent(self, request: web.Request) -> web.Response:
        table_name = request.match_info.get("table", "").strip("/")
        find = partial(self._visits.most_urgent, secret_of(request), table_name)
        return self._responses.go_to(await self._database.call(find))

    async def _page(self, request: web.Request) -> web.StreamResponse:
        person, _ = await self._player(request)
        path, trick, secret = _path(request), _trick(request), secret_of(request)

        def draw() -> DrawnPage:
            # On the event loop, several pages' HTML would be made by turns, and all come late.
            return self._drawer.content(self._visits.redraw(secret, path, trick))

        async def redraw() -> DrawnPage | None:
            with suppress(RobotsAreMoving):
                return await self._database.call(draw)
            return None

        if "live" in request.query:
            return await self._live.stream(request, person, path.id, redraw)
        page = await self._once_robots_have_moved(
            person, partial(self._visits.open, secret, path, trick)
        )
        return self._responses.with_secret(self._responses.page(page), secret)

    async def _tap(self, request: web.Request) -> web.Response:
        person, address = await self._player(request)
        here, secret = _path(request), secret_of(request)
        form = await guards.form_of(request, TapForm)
        outcome = await self._database.call(
            partial(self._visits.tap, secret, form, self._rooms_that_ban(address))
        )
        find = partial(self._visits.after_tap, secret, form, here, outcome)
        page, trick = await self._once_robots_have_moved(person, find), _trick(request)
        return self._responses.go_to(f"{page}?trick={trick}" if trick and page == here else page)

    async def _player(self, request: web.Request) -> tuple[PersonId, str]:
        if not (secret := secret_of(request)):
            raise SignedOut
        person, address = await self._database.call(partial(self._visits.whose, secret))
        if not self._requests.admits(person, self._runner.uow.clock()):
            raise guards.TooManyRequests
        return person, address

    async def _once_robots_have_moved(self, person: PersonId, work: Callable[..., T]) -> T:
        with self._live.watching(person) as changed, suppress(TimeoutError):
            async with asyncio.timeout(LONGEST_FOR_ROBOTS):
                while True:
                    changed.clear()
                    with suppress(RobotsAreMoving):
                        return await self._database.call(work)
                    await changed.wait()
        return await self._database.call(partial(work, may_wait=False))


def _path(request: web.Request) -> PagePath:
    if (path := PagePath.read(request.match_info.get("page", ""))) is None:
        raise NoSuchPage
    return path


def _trick(request: web.Request) -> int | None:
    return _TRICK_NUMBERS.get(request.query.get("trick", ""))
