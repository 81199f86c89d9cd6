"""Which room is whose private line, and opening one for a player who has none."""

import logging
import time
from collections.abc import Mapping

from tenpoint.house.courier import NotSent
from tenpoint.house.host import Host
from tenpoint.matrix.api import Api, MatrixError
from tenpoint.matrix.rooms import LINE_FOR, Room
from tenpoint.tables import mishaps

log = logging.getLogger(__name__)

TIME_TO_ACCEPT = 4
"""Seconds before the table's room is asked to help. Some clients accept at once by themselves."""
INVITE_AGAIN_AFTER = 24 * 3600
HOLD = 3600
"""Seconds to hold a letter that waits on its reader. Anything that they do ends the wait."""

_OWNERS, _LINES = "matrix dm", "matrix line"
_NO_LONGER = ""
_ENCRYPTION = {"type": "m.room.encryption", "content": {"algorithm": "m.megolm.v1.aes-sha2"}}


class Lines:
    def __init__(self, host: Host, api: Api, me: str, rooms: Mapping[str, Room]) -> None:
        self._host, self._api, self._me, self._rooms = host, api, me, rooms
        self._owners: dict[str, str] = {}
        """The player of each DM. A room that stops being a DM is never one again."""
        self._lines: dict[str, str] = {}
        self._invited_at: dict[str, float] = {}
        self._refused_at: dict[str, float] = {}

    async def load(self) -> None:
        self._owners = await self._host.recall(_OWNERS)
        self._lines = await self._host.recall(_LINES)

    def owner(self, room_id: str) -> str | None:
        return self._owners.get(room_id) or None

    def is_private(self, room: Room, user_id: str) -> bool:
        """The one test of whether a hand may go into a room."""
        just_us = room.members == {self._me, user_id} and not room.replacement
        return room.is_encrypted and just_us and self.owner(room.id) == user_id

    def ready(self, user_id: str) -> Room | None:
        room = self._rooms.get(self._lines.get(user_id, ""))
        return room if room and self.is_private(room, user_id) and user_id in room.joined else None

    async def note_dm(self, room_id: str, user_id: str) -> None:
        if room_id not in self._owners:
            await self._set(_OWNERS, self._owners, room_id, user_id)

    async def heard_from(self, user_id: str, room: Room) -> None:
        """Answer a player in whichever private chat they last used."""
        self._refused_at.pop(user_id, None)
        if self.is_private(room, user_id):
            await self._set(_LINES, self._lines, user_id, room.id)

    async def review(self, room: Room) -> None:
        """Keep up with a change in a room's state."""
        if room.made_for and room.creator == self._me:
            await self.note_dm(room.id, room.made_for)
        if (user_id := self.owner(room.id)) is None:
            return
        if room.members - {self._me, user_id}:
            await self._set(_OWNERS, self._owners, room.id, _NO_LONGER)
        elif user_id in room.left:
            await self._abandon(room, user_id)
        elif self.is_private(room, user_id) and not self.ready(user_id):
            self._refused_at.pop(user_id, None)
            await self._set(_LINES, self._lines, user_id, room.id)

    async def lose(self, room_id: str) -> None:
        if (user_id := self._owners.get(room_id)) is not None:
            if self._lines.get(user_id) == room_id:
                await self._set(_LINES, self._lines, user_id, None)
            await self._set(_OWNERS, self._owners, room_id, None)

    async def forget(self, user_id: str) -> None:
        for room_id in [room_id for room_id, owner in self._owners.items() if owner == user_id]:
            await self.leave(room_id)
        await self._set(_LINES, self._lines, user_id, None)

    async def open(self, user_id: str) -> Room:
        """A player's private line, with them in it. Until there is one, raises NotSent."""
        if room := self.ready(user_id):
            self._invited_at.pop(user_id, None)
            return room
        now, room_id = time.monotonic(), self._lines.get(user_id, "")
        room, since = self._rooms.get(room_id), now - self._invited_at.get(user_id, -HOLD)
        if room_id and since < 60 and (room is None or room.members <= {self._me}):
            raise NotSent("the private chat has not come down the sync yet", wait=1)
        if room and self.is_private(room, user_id):
            if since < TIME_TO_ACCEPT:
                raise NotSent("waiting for them to accept", wait=TIME_TO_ACCEPT - since)
            await self.ask_for_help(user_id, "not_accepted", room_id)
            raise NotSent("waiting for them to accept", wait=HOLD)
        if user_id in self._refused_at and now - self._refused_at[user_id] < INVITE_AGAIN_AFTER:
            raise NotSent("they refused a private chat", wait=HOLD)
        await self._create(user_id)
        raise NotSent("the private chat is new", wait=1)

    async def ask_for_help(self, user_id: str, why: str, room_id: str) -> None:
        await self._host.act(f"{why} {room_id}", mishaps.line_not_open, user_id, why)

    async def _create(self, user_id: str) -> None:
        body = {
            "preset": "trusted_private_chat",
            "is_direct": True,
            "invite": [user_id],
            "creation_content": {LINE_FOR: user_id},
            "initial_state": [_ENCRYPTION],
        }
        self._invited_at[user_id] = time.monotonic()
        try:
            room_id = (await self._api.call("POST", "createRoom", body=body))["room_id"]
        except MatrixError as error:
            if error.retry_after:
                raise NotSent("too many new rooms", wait=error.retry_after) from None
            if not error.is_final:
                raise NotSent(str(error)) from None
            log.warning("cannot invite %s: %s", user_id, error)
            await self._refused(user_id, str(time.time()))
            return
        self._invited_at[user_id] = time.monotonic()
        await self.note_dm(room_id, user_id)
        await self._set(_LINES, self._lines, user_id, room_id)

    async def _refused(self, user_id: str, occasion: str) -> None:
        self._refused_at[user_id] = time.monotonic()
        await self.ask_for_help(user_id, "no_line", occasion)

    async def _abandon(self, room: Room, user_id: str) -> None:
        if room.left[user_id] == "invite" and self._lines.get(user_id) == room.id:
            await self._refused(user_id, room.id)
        await self.leave(room.id)

    async def leave(self, room_id: str) -> None:
        try:
            await self._api.call("POST", "rooms", room_id, "leave")
        except MatrixError as error:
            log.warning("could not leave an empty chat: %s", error)
        await self.lose(room_id)

    async def _set(self, topic: str, known: dict[str, str], key: str, value: str | None) -> None:
        if known.get(key) != value:
            await self._host.remember(topic, key, value)
            known.pop(key, None)
            known.update({} if value is None else {key: value})
