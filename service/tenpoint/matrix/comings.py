"""Comings and goings: invitations, entrances, kicks and room upgrades."""

import logging
from collections.abc import Callable

from tenpoint.house.host import Host
from tenpoint.matrix.api import Json
from tenpoint.matrix.doorway import Doorway
from tenpoint.matrix.intake import CHANNEL
from tenpoint.matrix.lines import Lines
from tenpoint.matrix.rooms import Room
from tenpoint.matrix.timeline import Arrival
from tenpoint.store import outbox
from tenpoint.tables import mishaps

log = logging.getLogger(__name__)


class Comings:
    def __init__(
        self,
        host: Host,
        me: str,
        rooms: dict[str, Room],
        lines: Lines,
        doorway: Doorway,
        retry: Callable[[str], None],
    ) -> None:
        self._host, self._me, self._rooms = host, me, rooms
        self._lines, self._doorway, self._retry = lines, doorway, retry

    def update(self, joined: Json) -> None:
        """Apply a sync's state, ahead of its messages."""
        for room_id, news in joined.items():
            room = self._rooms.setdefault(room_id, Room(room_id))
            for event in _state_in(news, "state", "timeline"):
                room.apply(event)

    async def entered(self, item: Arrival) -> None:
        room = self._rooms.get(item.room_id)
        if room is None or room.creator == self._me:
            return
        if old := self._replaced_by(room.id):
            await self._follow(old, room)
        elif (owner := self._lines.owner(room.id)) and self._lines.is_private(room, owner):
            await self._lines.heard_from(owner, room)
            await self._host.act(item.id, mishaps.line_opened, CHANNEL, owner)
        else:
            await self._host.act(item.id, mishaps.room_entered, CHANNEL, room.id)

    async def settle(self, joined: Json, left: Json, invited: Json) -> None:
        """The rest of a sync. It comes last, as a move may have come from a chat now left."""
        for room_id, news in joined.items():
            room = self._rooms[room_id]
            if _state_in(news, "state", "timeline"):
                owner = self._lines.owner(room_id)
                await self._lines.review(room)
                if owner:
                    self._retry(owner)
            for user_id in room.left.keys() & {e["state_key"] for e in _state_in(news, "timeline")}:
                await self._host.act(None, mishaps.left_room, room_id, user_id)
            if room.replacement in self._rooms:
                await self._follow(room, self._rooms[room.replacement])
            elif room.replacement:
                await self._doorway.accept(room.replacement, room.replaced_by)
        for room_id in left.keys() - joined.keys():
            self._rooms.pop(room_id, None)
            await self._lines.lose(room_id)
            await self._host.act(None, mishaps.room_lost, room_id)
        for room_id, room in invited.items():
            await self._invited(room_id, room.get("invite_state", {}).get("events", []))

    def _replaced_by(self, room_id: str) -> Room | None:
        return next((room for room in self._rooms.values() if room.replacement == room_id), None)

    async def _follow(self, old: Room, new: Room) -> None:
        if new.predecessor != old.id:
            return  # Whoever runs a room can point its tombstone anywhere.
        if owner := self._lines.owner(old.id):
            await self._lines.note_dm(new.id, owner)
            await self._lines.review(new)
        else:
            await self._host.query(outbox.readdress, old.id, new.id)
            await self._host.act(f"replaced {old.id}", mishaps.room_replaced, old.id, new.id)

    async def _invited(self, room_id: str, state: list[Json]) -> None:
        ours = [
            e for e in state if e.get("type") == "m.room.member" and e.get("state_key") == self._me
        ]
        if not ours:
            return
        inviter, is_direct = ours[-1]["sender"], ours[-1]["content"].get("is_direct") is True
        welcome = self._replaced_by(room_id) or self._host.office.policy.allows(CHANNEL, inviter)
        if not welcome:
            seated = await self._host.ask(lambda desk: desk.books.tables_of(inviter))
            welcome = any(is_direct or table.room == room_id for table in seated)
        if not welcome:
            log.info("declined an invitation from %s, who is not on matrix.allow", inviter)
            await self._doorway.decline(room_id)
            return
        if is_direct:
            await self._lines.note_dm(room_id, inviter)
        await self._doorway.accept(room_id, inviter)


def _state_in(news: Json, *parts: str) -> list[Json]:
    events = (event for part in parts for event in news.get(part, {}).get("events", []))
    return [event for event in events if "state_key" in event]
