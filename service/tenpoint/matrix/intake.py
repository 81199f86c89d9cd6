"""From a room's events to the tables' messages."""

from collections.abc import Callable, Mapping
from datetime import timedelta

from tenpoint.matrix import undecrypted
from tenpoint.matrix.api import Json
from tenpoint.matrix.direct_chats import Lines
from tenpoint.matrix.keys import Keys
from tenpoint.matrix.message_text import read_speech
from tenpoint.matrix.rooms import Room
from tenpoint.matrix.timeline import Arrival
from tenpoint.pitch.shuffle import fingerprint
from tenpoint.runtime.runner import Host
from tenpoint.runtime.throttle import Throttle
from tenpoint.store import outbox
from tenpoint.tables.incoming.grammar import read_message
from tenpoint.tables.model.message import Message
from tenpoint.tables.model.notices import note
from tenpoint.tables.model.person import tidy_name
from tenpoint.tables.model.transaction import Desk

CHANNEL = "matrix"


class Intake:
    def __init__(
        self,
        host: Host,
        me: str,
        rooms: Mapping[str, Room],
        lines: Lines,
        retry: Callable[[str], None],
    ) -> None:
        self._host, self._me, self._rooms, self._lines = host, me, rooms, lines
        self._retry = retry
        self._warnings = Throttle(1, timedelta(minutes=1))
        self._daily_warnings = Throttle(10, timedelta(days=1))  # Another bot may answer each one.
        self._asked: set[str] = set()
        self.locked = undecrypted.Locked(host)

    async def take(self, keys: Keys, item: Arrival) -> None:
        if item.event["type"] == "m.room.message":
            await self._hear(item, item.event["content"], encrypted=False)
        elif item.event["content"].get("ciphertext") and not await self._unlock(keys, item):
            await self.locked.add(item)

    async def try_locked(self, keys: Keys) -> None:
        for item, held in self.locked.waiting():
            if await self._unlock(keys, item) or held > undecrypted.KEEP:
                await self.locked.remove(item)
                self._asked.discard(item.id)
            elif held > undecrypted.ASK_AFTER and item.id not in self._asked:
                await self._warn(item, "unreadable")
                self._asked.add(item.id)

    async def _unlock(self, keys: Keys, item: Arrival) -> bool:
        inner = await keys.decrypt(item.room_id, item.event)
        if inner and inner.event.get("type") == "m.room.message":
            content, bridged = inner.event["content"], not inner.is_senders_own
            await self._hear(item, content, encrypted=True, bridged=bridged)
        return inner is not None

    async def _hear(
        self, item: Arrival, content: Json, *, encrypted: bool, bridged: bool = False
    ) -> None:
        room = self._rooms.get(item.room_id) or Room(item.room_id)
        my_names = (room.name_of(self._me), Room("").name_of(self._me))
        if (speech := read_speech(content, self._me, my_names)) is None:
            return
        in_private = self._lines.owner(room.id) == item.sender
        message = Message(
            id=item.id,
            channel=CHANNEL,
            sender=item.sender,
            name=room.name_of(item.sender).encode(errors="replace").decode(),
            text=speech.text,
            sent_at=item.sent_at,
            room=None if in_private else room.id,
            addressed=speech.addressed,
        )
        if not read_message(message):
            return
        if bridged:
            await self._warn(item, "bridged", once=fingerprint(f"bridged {room.id} {item.sender}"))
            return
        since = room.encrypted_since
        if not encrypted and since is not None and item.event["origin_server_ts"] >= since:
            await self._warn(item, "plaintext")
            return
        await self._lines.heard_from(item.sender, room)
        if in_private and not room.is_encrypted:
            await self._warn(item, "not_private", once=f"not_private {room.id}")
        if in_private and speech.reply_to:
            sent = await self._host.query(outbox.sent, speech.reply_to)
            message.answers = sent.shown if sent and sent.address == item.sender else None
        await self._host.receive(message)
        if not self._lines.ready(item.sender):
            self._retry(item.sender)

    async def _warn(self, item: Arrival, why: str, once: str | None = None) -> None:
        """Tell a player, where they wrote it, why a message was not taken."""
        sent_at = self._host.office.clock.from_system(item.sent_at)
        key, limits = f"{why} {item.room_id} {item.sender}", (self._warnings, self._daily_warnings)
        if not all(limit.admits(key, item.id, sent_at) for limit in limits):
            return
        room = self._rooms.get(item.room_id) or Room(item.room_id)
        in_private = self._lines.owner(room.id) == item.sender

        def warn(desk: Desk) -> None:
            table = desk.books.table_in(room.id)
            is_player = table is not None and table.seat_of(item.sender) is not None
            is_ours = in_private or is_player or desk.policy.allows(CHANNEL, item.sender)
            if not is_ours and why != "bridged":
                return
            told = note(f"trouble.{why}", name=tidy_name(room.name_of(item.sender)))
            desk.answer_in(CHANNEL, room.id, told)

        await self._host.act(once or f"{why} {item.id}", warn)
