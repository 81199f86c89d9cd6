"""Letters into Matrix events. All that is private goes through `MatrixSender.send`."""

import asyncio
import json
import logging
import time
from collections.abc import Callable, Mapping
from typing import Any

from nio.crypto.attachments import encrypt_attachment
from pydantic import BaseModel

from tenpoint.matrix.api import Api, Json, MatrixError
from tenpoint.matrix.direct_chats import DirectChats
from tenpoint.matrix.failures import not_sent
from tenpoint.matrix.intake import CHANNEL
from tenpoint.matrix.keys import KEY_STORE_DOWN, Keys
from tenpoint.matrix.rooms import Room
from tenpoint.render.enclosures import Enclosure, enclosure_for
from tenpoint.render.wording import Reader, Wording
from tenpoint.runtime.courier import NotSent, Trouble, Undeliverable
from tenpoint.runtime.runner import Runner
from tenpoint.runtime.sealing import TooMuch
from tenpoint.store import outbox
from tenpoint.store.outbox import Destination, Sealed
from tenpoint.tables.incoming import channel_events
from tenpoint.tables.outgoing.letters import Letter

log = logging.getLogger(__name__)

MAX_CONTENT_BYTES = 40_000
"""An event may have 65,536 bytes, and encryption adds a third."""
TIME_TO_FOLLOW = 120
"""Seconds to hold a replaced room's news, for our invitation to the new one."""
PATIENCE = 600
"""Seconds for which a room may refuse us, with no cause in its state, before we give it up."""


class MatrixParcel(BaseModel):
    content: dict[str, Any]
    enclosure: Enclosure | None
    needs_new_key: bool = False


class MatrixSender:
    name = CHANNEL

    def __init__(
        self,
        runner: Runner,
        api: Api,
        me: str,
        wording: Wording,
        rooms: Mapping[str, Room],
        chats: DirectChats,
        keys: Callable[[], Keys | None],
    ) -> None:
        """`keys` gives None while we are not caught up, as rooms may have changed unseen."""
        self._runner, self._api, self._me, self._wording = runner, api, me, wording
        self._rooms, self._chats, self._current_keys = rooms, chats, keys
        self._pictured: set[str] = set()
        """The rooms in which a picture has had its one try, and its text has not yet gone."""
        self._refused_since: dict[str, float] = {}

    async def prepare(self, to: Destination) -> None:
        keys = self._keys()
        if to.private:
            room = await self._chats.open(to.address)
            try:
                devices = await keys.reach([to.address])
            except (MatrixError, *KEY_STORE_DOWN) as error:
                raise not_sent(error) from None
            if not devices:
                await self._chats.ask_for_help(to.address, "no_devices", room.id)
                raise NotSent(f"{to.address} has no device that can decrypt")
        old = self._rooms.get(to.address)
        if old and old.replacement and 0 <= time.time() - old.replaced_at / 1000 < TIME_TO_FOLLOW:
            raise NotSent("the room has been replaced", wait=5)

    def compose(self, letter: Letter, to: Destination, letter_id: str) -> str:
        in_room = not to.private and not self._chats.owner(to.address)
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
        enclosure = enclosure_for(letter)
        # Some apps show no caption, so a file's may say only what the file is.
        shares_a_caption = enclosure and not enclosure.is_picture and len(letter.notes) > 1
        if shares_a_caption or len(json.dumps(content)) > MAX_CONTENT_BYTES:
            raise TooMuch
        parcel = MatrixParcel(
            content=content, enclosure=enclosure, needs_new_key=letter.was_asked_for
        )
        return parcel.model_dump_json()

    async def send(self, to: Destination, sealed: Sealed) -> str:
        parcel = MatrixParcel.model_validate_json(sealed.parcel)
        room = await self._room_for(to)
        if parcel.needs_new_key:
            self._keys().change_key(room.id)
        content = parcel.content
        if parcel.enclosure and parcel.enclosure.is_picture:
            await self._send_picture(to, room, parcel.enclosure, sealed.id)
        elif parcel.enclosure:
            content = content | await self._file(parcel.enclosure, room)
        event_id = await self._put(to, room, content, sealed.id)
        self._pictured.discard(room.id)
        if sealed.farewell:
            await self._chats.forget(to.address)
        return event_id

    async def _put(self, to: Destination, room: Room, content: Json, transaction: str) -> str:
        kind = "m.room.message"
        if room.is_encrypted:
            kind, readers = "m.room.encrypted", {to.address} if to.private else room.members
            try:
                content = await self._keys().encrypt(room.id, readers, content)
            except (MatrixError, *KEY_STORE_DOWN) as error:
                raise not_sent(error) from None
        is_same = await self._room_for(to) is room
        if not is_same or room.is_encrypted != (kind == "m.room.encrypted"):
            raise NotSent("the room changed while we were encrypting", wait=0)
        try:
            path = ("rooms", room.id, "send", kind, transaction)
            answer = await self._api.call("PUT", *path, body=content)
        except MatrixError as error:
            raise await self._failure(error, to, room) from None
        self._refused_since.pop(room.id, None)
        return str(answer["event_id"])

    def _keys(self) -> Keys:
        if (keys := self._current_keys()) is None:
            raise NotSent("not connected", everyone=True, wait=1)
        return keys

    async def _room_for(self, to: Destination) -> Room:
        self._keys()
        if to.private:
            if (chat := self._chats.ready(to.address)) is None:
                raise NotSent("their private chat has changed", wait=0)
            return chat
        if (room := self._rooms.get(to.address)) is None or room.replacement:
            await self._runner.act(None, channel_events.room_lost, to.address)
            raise Undeliverable("we are no longer in that room")
        if not room.is_known:
            raise NotSent("we don't have the room's state yet")
        if not room.lets_speak(self._me):
            await self._runner.act(None, channel_events.room_muted, to.address)
            raise Undeliverable("we may not speak in that room")
        return room

    async def _failure(self, error: MatrixError, to: Destination, room: Room) -> Exception:
        if error.retry_after or error.is_about_account:
            return NotSent(str(error), error.retry_after, everyone=True)
        if not (error.is_final and error.status == 403):
            return NotSent(str(error)) if error.never_left else Trouble(str(error))
        # If we have been kicked or muted, the sync is about to say which.
        now = time.monotonic()
        if now - self._refused_since.setdefault(room.id, now) < PATIENCE:
            return NotSent(str(error))
        del self._refused_since[room.id]
        if to.private:
            await self._chats.leave(room.id)
            return NotSent(str(error))
        await self._runner.act(None, channel_events.room_lost, room.id)
        return Undeliverable(str(error))

    async def _send_picture(
        self, to: Destination, room: Room, picture: Enclosure, letter_id: str
    ) -> None:
        """It gets one try. Under a rate limit, more would keep delaying its text."""
        if room.id in self._pictured:
            return
        self._pictured.add(room.id)
        try:
            content: Json = {"msgtype": "m.image", "body": picture.filename, "m.mentions": {}}
            content |= await self._upload(picture, room)
            event_id = await self._put(to, room, content, f"{letter_id}-picture")
            await self._runner.query(outbox.note_picture, letter_id, event_id)
        except Exception as error:
            is_known = isinstance(error, MatrixError | NotSent | Trouble)
            why = error if is_known else type(error).__name__
            log.warning("a message may go without its picture: %s", why)

    async def _file(self, file: Enclosure, room: Room) -> Json:
        """What turns a text into the caption of a file."""
        try:
            return await self._upload(file, room) | {"msgtype": "m.file"}
        except MatrixError as error:
            if not error.is_final:
                raise not_sent(error) from None
            log.warning("a message goes without its file: %s", error)
            return {}

    async def _upload(self, enclosure: Enclosure, room: Room) -> Json:
        data, info = await asyncio.to_thread(enclosure.make, self._wording)
        fields: Json = {"filename": enclosure.filename, "info": info}
        if not room.is_encrypted:
            return fields | {"url": await self._api.upload(data, info["mimetype"])}
        data, key = encrypt_attachment(data)
        url = await self._api.upload(data, "application/octet-stream")
        return fields | {"file": key | {"url": url}}
