"""Serving HTTP on a port, for the web page and for monitoring."""

import asyncio

from aiohttp import web

from tenpoint.problem import Problem


async def listen(server: web.AppRunner, host: str, port: int, section: str) -> None:
    """Serve until cancelled. `section` is the part of the configuration that gives the port."""
    await server.setup()
    try:
        await web.TCPSite(server, host, port).start()
        await asyncio.Event().wait()
    except OSError as error:
        raise Problem(f"{section}: cannot listen on port {port}: {error.strerror}") from None
    finally:
        await server.cleanup()
