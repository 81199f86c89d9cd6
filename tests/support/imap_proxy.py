"""A proxy on loopback for unencrypted IMAP, which can spoil the fetch of a mail's body."""

import asyncio
import re
from contextlib import suppress

from tenpoint.demo.homeserver import free_port


class ImapProxy:
    def __init__(self, upstream_port):
        self.upstream_port, self.port = upstream_port, free_port()
        self.spoil = lambda uid: None
        """Gives "no", "empty" or "hang up" to spoil the fetch of this mail."""
        self.spoilt = 0

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._relay, "127.0.0.1", self.port)
        return self

    async def __aexit__(self, *_):
        self._server.close()

    async def _relay(self, from_client, to_client):
        from_server, to_server = await asyncio.open_connection("127.0.0.1", self.upstream_port)

        async def answers():
            with suppress(OSError):
                while data := await from_server.read(65536):
                    to_client.write(data)

        relaying = asyncio.create_task(answers())
        with suppress(OSError):
            while line := await from_client.readline():
                fetch = re.match(rb"(\S+) UID FETCH (\d+) .*BODY\.PEEK\[\]", line)
                if not (fetch and (how := self.spoil(int(fetch[2])))):
                    to_server.write(line)
                    continue
                self.spoilt += 1
                if how == "hang up":
                    break
                answer = b" NO [UNAVAILABLE] try later" if how == "no" else b" OK done"
                to_client.write(fetch[1] + answer + b"\r\n")
        relaying.cancel()
        to_server.close()
        to_client.close()
