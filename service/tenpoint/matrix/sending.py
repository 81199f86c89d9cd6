"""Letters into Matrix events. Everything private goes through `Sender.send`, and its guard."""

import asyncio
import json
import logging
import time
from collections.abc import Callable, Mapping
from typing import Any

from nio.crypto.attachments import encrypt_attachment
from pydantic import BaseModel

from tenpoint.house.courier import NotSent, Trouble, Undeliverable
from tenpoint.house.host import Host
from tenpoint.house.post import TooMuch
from tenpoint.matrix.api import Api, Json, MatrixError
from tenpoint.matrix.intake import CHANNEL
from tenpoint.matrix.keys import Keys
from tenpoint.matrix.lines import Lines
from tenpoint.matrix.rooms import Room
from tenpoint.render.enclosures import Enclosure, enclosure_for
from tenpoint.render.wording import Reader, Wording
from tenpoint.store.outbox import Destination, Sealed
from tenpoint.tables import mishaps
from tenpoint.tables.letters import Letter

log = logging.getLogger(__name__)

MAX_CONTENT_BYTES = 40_000
"""An event may have 65,536 bytes, and encryption adds a third."""
TIME_TO_FOLLOW = 120
"""Seconds to hold a replaced room's news, for our invitation to the new one."""


class Parcel(BaseModel):
    content: dict[str, Any]
    enclosure: Enclosure | None


class Sender:
    name = CHANNEL

    def __init__(
        self,
        host: Host,
        api: Api,
        wording: Wording,
        rooms: Mapping[str, Room],
        lines: Lines,
        keys: Callable[[], Keys | None],
    ) -> None:
        """`keys` gives None while we are not caught up, as rooms may have changed unseen."""
        self._host, self._api, self._wording = host, api, wording
        self._rooms, self._lines, self._current_keys = rooms, lines, keys

    async def prepare(self, to: Destination) -> None:
        keys = self._keys()
        if to.private:
            room = await self._lines.open(to.address)
            try:
                devices = await keys.reach([to.address])
            except MatrixError as error:
                raise NotSent(str(error), error.retry_after) from None
            if not devices:
                await self._lines.ask_for_help(to.address, "no_devices", room.id)
                raise NotSent(f"{to.address} has no device that can decrypt")
        old = self._rooms.get(to.address)
        if old and old.replacement and time.time() - old.replaced_at / 1000 < TIME_TO_FOLLOW:
            raise NotSent("the room has been replaced", wait=5)

    def compose(self, letter: Letter, to: Destination, letter_id: str) -> str:
        in_room = not to.private and not self._lines.owner(to.address)
        reader = Reader(in_room=in_room, reader_zone=letter.timezone)
        content = {
            "msgtype": "m.text" if letter.buzz else "m.notice",
            "body": self._wording.text(letter.notes, reader),
            "format": "org.matrix.custom.html",
            "formatted_body": self._wording.html(letter.notes, reader),
            # With this present, no client searches the text for names, or for @room.
            "m.mentions": {"user_ids": letter.mentions} if letter.mentions else {},
        }
        if to.private and letter.buzz:
            content["m.mentions"] = {"user_ids": [to.address]}
        if len(json.dumps(content)) > MAX_CONTENT_BYTES:
            raise TooMuch
        return Parcel(content=content, enclosure=enclosure_for(letter)).model_dump_json()

    async def send(self, to: Destination, sealed: Sealed) -> str:
        parcel = Parcel.model_validate_json(sealed.parcel)
        room = await self._room_for(to)
        kind, content = "m.room.message", parcel.content
        try:
            if parcel.enclosure:
                content = content | await self._enclose(parcel.enclosure, room)
            if room.is_encrypted:
                readers = {to.address} if to.private else room.members
                kind = "m.room.encrypted"
                content = await self._keys().encrypt(room.id, readers, content)
        except MatrixError as error:
            raise NotSent(str(error), error.retry_after) from None
        if await self._room_for(to) is not room or (
            room.is_encrypted != (kind != "m.room.message")
        ):
            raise NotSent("the room changed while we were encrypting", wait=0)
        try:
            answer = await self._api.call(
                "PUT", "rooms", room.id, "send", kind, sealed.id, body=content
            )
        except MatrixError as error:
            raise await self._failure(error, to, room) from None
        if sealed.farewell:
            await self._lines.forget(to.address)
        return str(answer["event_id"])

    def _keys(self) -> Keys:
        if (keys := self._current_keys()) is None:
            raise NotSent("not connected", everyone=True, wait=1)
        return keys

    async def _room_for(self, to: Destination) -> Room:
        self._keys()
        if to.private:
            if (line := self._lines.ready(to.address)) is None:
                raise NotSent("their private line has changed", wait=0)
            return line
        if (room := self._rooms.get(to.address)) is None or room.replacement:
            await self._host.act(None, mishaps.room_lost, to.address)
            raise Undeliverable("we are no longer in that room")
        return room

    async def _failure(self, error: MatrixError, to: Destination, room: Room) -> Exception:
        if error.retry_after:
            return NotSent(str(error), error.retry_after, everyone=True)
        if error.is_final and error.status == 403 and to.private:
            await self._lines.leave(room.id)
            return NotSent(str(error))
        if error.is_final and error.status == 403:
            await self._host.act(None, mishaps.room_lost, room.id)
            return Undeliverable(str(error))
        return NotSent(str(error)) if error.never_left else Trouble(str(error))

    async def _enclose(self, enclosure: Enclosure, room: Room) -> Json:
        """What turns a text into the caption of a picture or a file. A picture may be left out."""
        try:
            data, info = await asyncio.to_thread(enclosure.make)
            fields: Json = {"filename": enclosure.filename, "info": info}
            if room.is_encrypted:
                data, key = encrypt_attachment(data)
                fields["file"] = key | {
                    "url": await self._api.upload(data, "application/octet-stream")
                }
            else:
                fields["url"] = await self._api.upload(data, info["mimetype"])
        except Exception as error:
            if not enclosure.is_picture and not getattr(error, "is_final", False):
                raise
            why = error if isinstance(error, MatrixError) else type(error).__name__
            log.warning("a message goes without its picture or file: %s", why)
            return {}
        return fields | {"msgtype": "m.image" if enclosure.is_picture else "m.file"}
