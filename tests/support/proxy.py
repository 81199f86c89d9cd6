"""An HTTP proxy on loopback that can delay, refuse, rewrite, answer 502, or lose an answer."""

import asyncio

import aiohttp
from aiohttp import web

from tenpoint.demo.homeserver import free_port


class Proxy:
    def __init__(self, upstream):
        self.upstream, self.port = upstream, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.delay = 0
        self.fails = lambda path: False
        self.loses_answer = lambda path: False
        self.rewrite = lambda path, body: body
        self.answer = lambda path, data: None
        """Gives a status and a JSON body, to answer in place of the server."""
        self.paths = []

    async def __aenter__(self):
        self._session = aiohttp.ClientSession()
        self._runner = web.ServerRunner(
            web.Server(self._relay, handler_cancellation=True), shutdown_timeout=0.1
        )
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port).start()
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()
        await self._session.close()

    async def _relay(self, request):
        self.paths.append(request.path)
        bad_gateway = web.Response(status=502, text="<h1>Bad Gateway</h1>")
        if self.fails(request.path):
            return bad_gateway
        await asyncio.sleep(self.delay / 2)
        headers = {
            k: v for k, v in request.headers.items() if k in ("Authorization", "Content-Type")
        }
        url, data = self.upstream + request.raw_path, await request.content.read()
        if own := self.answer(request.path, data):
            return web.json_response(own[1], status=own[0])
        async with self._session.request(request.method, url, data=data, headers=headers) as reply:
            body = self.rewrite(request.path, await reply.read())
        await asyncio.sleep(self.delay / 2)
        if self.fails(request.path) or self.loses_answer(request.path):
            return bad_gateway
        return web.Response(status=reply.status, body=body, content_type=reply.content_type)
