"""A player's Matrix client: plain nio, sharing none of the daemon's own Matrix code."""

import asyncio
import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import aiohttp
import nio

ENCRYPTION = {"type": "m.room.encryption", "content": {"algorithm": "m.megolm.v1.aes-sha2"}}


@dataclass(frozen=True)
class Heard:
    room_id: str
    event_id: str
    sender: str
    content: dict[str, Any]
    encrypted: bool

    @property
    def body(self) -> str:
        return str(self.content.get("body", ""))


class Client:
    """A client that accepts every room invitation, unless `accepts` is set to False."""

    def __init__(self, url: str, user_id: str, folder: Path, hear: Callable[[Heard], None]) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        settings = nio.AsyncClientConfig(max_timeouts=0, store=nio.store.SqliteStore)
        self.nio = nio.AsyncClient(url, user_id, store_path=str(folder), config=settings)
        self.accepts = True
        self._saved = folder / "login.json"
        self._hear = hear
        self._busy = asyncio.Lock()
        self._seen: set[str] = set()
        self._locked: list[nio.MegolmEvent] = []
        self._listener: asyncio.Task[None] | None = None

    async def start(self, password: str) -> None:
        if self._saved.exists():
            self.nio.restore_login(**json.loads(self._saved.read_text()))
        else:
            await self.nio.login(password, "Tenpoint demo")
            login = {
                key: getattr(self.nio, key) for key in ("user_id", "device_id", "access_token")
            }
            self._saved.write_text(json.dumps(login))
        await self._sync(1 + time.monotonic_ns() % 500)
        self._listener = asyncio.create_task(self._listen())

    async def close(self) -> None:
        if self._listener:
            self._listener.cancel()
            await asyncio.wait([self._listener])
        await self.nio.close()

    async def open_room(self, guest: str, *, encrypted: bool = True, **options: Any) -> str:
        state = [ENCRYPTION] if encrypted else []
        made = await self.nio.room_create(invite=[guest], initial_state=state, **options)
        return str(made.room_id)

    async def wait_for(self, room_id: str, user_id: str) -> None:
        """Wait until this client has seen the user join the room."""
        while not (
            (room := self.nio.rooms.get(room_id))
            and user_id in room.users
            and user_id not in room.invited_users
        ):
            await asyncio.sleep(0.02)

    async def say(self, room_id: str, text: str, **more: Any) -> str:
        async with self._busy:
            await self._tend_keys()
            content = {"msgtype": "m.text", "body": text, **more}
            sent = await self.nio.room_send(
                room_id, "m.room.message", content, ignore_unverified_devices=True
            )
        return str(sent.event_id)

    async def download(self, heard: Heard) -> bytes:
        file = heard.content["file"]
        data = (await self.nio.download(file["url"])).body
        secrets = file["key"]["k"], file["hashes"]["sha256"], file["iv"]
        return bytes(nio.crypto.decrypt_attachment(data, *secrets))

    async def _listen(self) -> None:
        while True:
            try:
                await self._sync(20_000)
            except (aiohttp.ClientError, TimeoutError):
                await asyncio.sleep(0.5)

    async def _sync(self, timeout: int) -> None:
        sync = await self.nio.sync(timeout, {"room": {"timeline": {"limit": 100}}})
        if not isinstance(sync, nio.SyncResponse):
            await asyncio.sleep(0.5)
            return
        async with self._busy:
            await self._tend_keys()
        events, self._locked = [(event.room_id, event) for event in self._locked], []
        events += [(r, e) for r, room in sync.rooms.join.items() for e in room.timeline.events]
        for room_id, event in sorted(events, key=lambda pair: pair[1].source["origin_server_ts"]):
            self._take(room_id, event)
        if self.accepts:
            for room_id in sync.rooms.invite:
                await self._accept(room_id)

    async def _accept(self, room_id: str) -> None:
        """Join, with retries: the inviter's server refuses until it has stored the invitation."""
        for _ in range(10):
            if isinstance(await self.nio.join(room_id), nio.JoinResponse):
                return
            await asyncio.sleep(0.5)

    async def _tend_keys(self) -> None:
        if self.nio.should_upload_keys:
            await self.nio.keys_upload()
        if self.nio.should_query_keys:
            await self.nio.keys_query()

    def _take(self, room_id: str, event: Any) -> None:
        if isinstance(event, nio.MegolmEvent):
            try:
                event = self.nio.decrypt_event(event)
            except nio.EncryptionError:
                self._locked = [*self._locked[-50:], event]
                return
        if event.source.get("type") == "m.room.message" and event.event_id not in self._seen:
            self._seen.add(event.event_id)
            content = event.source["content"]
            self._hear(Heard(room_id, event.event_id, event.sender, content, event.decrypted))
