"""Fetching the web page as a player would: through its public address, and so through the proxy."""

from contextlib import AsyncExitStack

import aiohttp
from aiohttp import web

from tenpoint import config
from tenpoint.problem import Problem
from tenpoint.web.guards import MARK

TIMEOUT = 10


async def fetch_page(settings: config.Web, is_daemon_running: bool) -> None:
    """Raises Problem, with what to mend. If no daemon is running, we answer in its place."""
    async with AsyncExitStack() as stack:
        stand_in = web.ServerRunner(web.Server(_answer, access_log=None))
        await stand_in.setup()
        stack.push_async_callback(stand_in.cleanup)
        try:
            if not is_daemon_running:
                await web.TCPSite(stand_in, settings.host, settings.port).start()
        except OSError as error:
            raise Problem(f"cannot listen on port {settings.port}: {error.strerror}") from None
        mend = f"have your proxy pass it to {settings.host}, port {settings.port}"
        mend += ", and restart the daemon if [web] has changed" if is_daemon_running else ""
        try:
            session = aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(TIMEOUT))
            await stack.enter_async_context(session)
            async with session.get(f"{settings.url}/sign-in", allow_redirects=False) as response:
                if MARK not in response.headers:
                    raise Problem(
                        f"{settings.url} answers {response.status}, and not as Tenpoint; {mend}"
                    )
        except (aiohttp.ClientError, TimeoutError) as error:
            raise Problem(
                f"cannot fetch {settings.url} ({str(error) or 'no answer'}); {mend}"
            ) from None


async def _answer(_: web.BaseRequest) -> web.Response:
    return web.Response(status=503, headers={MARK: "1"})
