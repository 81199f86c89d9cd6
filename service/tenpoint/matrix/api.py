"""Requests to the homeserver. Nothing here waits or retries: the caller decides."""

import json
from typing import Any
from urllib.parse import quote, urlencode

import aiohttp
from nio import AsyncClient, AsyncClientConfig

Json = dict[str, Any]

TIMEOUT = 30
_ACCOUNT_FAULTS = (
    "M_USER_SUSPENDED",
    "M_USER_LOCKED",
    "M_CONSENT_NOT_GIVEN",
    "M_RESOURCE_LIMIT_EXCEEDED",
)


class MatrixError(Exception):
    """A refusal or, with status 0, no usable answer."""

    def __init__(self, why: str, status: int = 0, body: Json | None = None) -> None:
        super().__init__(why)
        self.status = status
        self.body = body or {}
        self.retry_after: float | None = None
        self.never_left = False
        """Whether the request certainly had no effect."""

    @property
    def is_about_account(self) -> bool:
        """Whether our account may do nothing for now. That is an outage, whatever was asked."""
        return self.body.get("errcode") in _ACCOUNT_FAULTS

    @property
    def is_final(self) -> bool:
        """Whether asking again would get the same refusal."""
        is_refusal = "errcode" in self.body and 400 <= self.status < 500
        return is_refusal and self.status not in (401, 429) and not self.is_about_account


class Api:
    def __init__(self, homeserver: str) -> None:
        # nio's own calls sleep through a 429 and spin on a 502, so we use only its transport.
        self._client = AsyncClient(homeserver, config=AsyncClientConfig(encryption_enabled=False))
        self.token = ""

    @property
    def homeserver(self) -> str:
        return str(self._client.homeserver)

    @homeserver.setter
    def homeserver(self, url: str) -> None:
        self._client.homeserver = url

    async def close(self) -> None:
        await self._client.close()

    async def call(
        self, method: str, *path: str, body: Json | None = None, wait: float = 0, **query: str
    ) -> Json:
        """`wait` is how long the server has been asked to hold the request, in seconds."""
        url = _url(path)
        data = None if method == "GET" else json.dumps(body or {}).encode()
        url += "?" + urlencode(query) if query else ""
        return dict(await self._request(method, url, data, "application/json", TIMEOUT + wait))

    async def state_of(self, room_id: str) -> list[Json]:
        url = _url(("rooms", room_id, "state"))
        return list(await self._request("GET", url, None, "application/json", TIMEOUT, list))

    async def get(self, url: str, timeout: float = TIMEOUT) -> Json:
        """A page outside the versioned API."""
        return dict(await self._request("GET", url, None, "application/json", timeout))

    async def upload(self, data: bytes, kind: str) -> str:
        answer = await self._request("POST", "/_matrix/media/v3/upload", data, kind, TIMEOUT)
        return str(answer["content_uri"])

    async def _request(
        self,
        method: str,
        url: str,
        data: bytes | None,
        kind: str,
        timeout: float,
        shape: type = dict,
    ) -> Any:
        headers = {"Content-Type": kind}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        try:
            async with await self._client.send(method, url, data, headers, None, timeout) as reply:
                raw = await reply.read()
        except (aiohttp.ClientError, TimeoutError) as cause:
            reason = getattr(cause, "os_error", None) or type(cause).__name__
            error = MatrixError(f"cannot reach the homeserver at {self.homeserver} ({reason})")
            error.never_left = isinstance(cause, aiohttp.ClientConnectorError)
            raise error from None
        try:
            body = json.loads(raw)
        except ValueError:
            body = None
        if reply.status == 200 and isinstance(body, shape):
            return body
        raise self._refusal(reply, body if isinstance(body, dict) else {})

    def _refusal(self, reply: aiohttp.ClientResponse, body: Json) -> MatrixError:
        said = " ".join(str(body.get("error", "that is not a Matrix answer")).split())
        why = f"{self.homeserver} answered {reply.status}: {said}"
        error = MatrixError(why, reply.status, body)
        error.never_left = 400 <= reply.status < 500
        if reply.status == 429:
            header = reply.headers.get("Retry-After", "")
            otherwise = int(header) if header.isdigit() else 5
            seconds = body.get("retry_after_ms", 0) / 1000 or otherwise
            error.retry_after = max(seconds, 0.1)
        return error


def _url(path: tuple[str, ...]) -> str:
    return "/_matrix/client/v3/" + "/".join(quote(part, safe="") for part in path)
