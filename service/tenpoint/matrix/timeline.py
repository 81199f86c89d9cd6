"""A sync's events in the order to act on them, with gaps filled and earlier history left out."""

import heapq
import json
from collections.abc import AsyncIterator, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta

from tenpoint.matrix.api import Api, Json, MatrixError
from tenpoint.matrix.events import as_object, membership_before, well_formed

_TYPES = ["m.room.message", "m.room.encrypted", "m.reaction"]
_STATE = [
    "m.room.member",
    "m.room.create",
    "m.room.encryption",
    "m.room.tombstone",
    "m.room.power_levels",
    "m.room.topic",
]
_NOTHING = {"not_types": ["*"]}
SYNC_FILTER = json.dumps(
    {
        "presence": _NOTHING,
        "account_data": _NOTHING,
        "room": {
            "ephemeral": _NOTHING,
            "account_data": _NOTHING,
            "state": {"types": _STATE},
            "timeline": {"types": _TYPES + _STATE, "limit": 50},
        },
    },
    separators=(",", ":"),
)
_PAGES_FILTER = json.dumps({"types": [*_TYPES, "m.room.member", "m.room.encryption"]})
CLOCKS_AGREE = timedelta(seconds=2)


@dataclass(frozen=True)
class Arrival:
    room_id: str
    event: Json
    sent_at: datetime
    predates_encryption: bool = False
    """Whether the room was first encrypted only after this event."""

    @property
    def id(self) -> str:
        return str(self.event["event_id"])

    @property
    def sender(self) -> str:
        return str(self.event["sender"])

    def related_to(self, kind: str) -> str | None:
        """The id of the event that this one reacts to, say. A relation is never encrypted."""
        relation = as_object(self.event["content"].get("m.relates_to"))
        event_id = relation.get("event_id") if relation.get("rel_type") == kind else None
        return event_id if isinstance(event_id, str) and event_id.isascii() else None


async def arrivals(
    api: Api, room_id: str, timeline: Json, since: str, me: str, inviter: str | None
) -> list[Arrival]:
    """A room's new messages and our own joins. In a direct chat, `inviter` is its player."""
    items = _stamped(room_id, timeline.get("events", []))
    earlier = timeline.get("prev_batch")
    if earlier and timeline.get("limited"):
        items = [item async for item in _gap(api, room_id, since, earlier)] + items
    if earlier and inviter and _lacks_our_invitation(items, me):
        # A room on another server syncs nothing from before we joined, so fetch it.
        page = await _page(api, room_id, {"from": earlier, "dir": "b", "limit": "50"})
        items = _stamped(room_id, page["chunk"][::-1]) + items
    unique = list({item.id: item for item in items}.values())
    return list(_meant_for_us(_with_encryption_marked(unique), me, inviter))


def in_order(rooms: Iterable[list[Arrival]]) -> Iterator[Arrival]:
    """Merge the rooms' events by time of sending, keeping each room's own order."""
    return heapq.merge(*rooms, key=lambda item: item.sent_at)


async def _gap(api: Api, room_id: str, start: str, end: str) -> AsyncIterator[Arrival]:
    while True:
        page = await _page(api, room_id, {"from": start, "to": end, "dir": "f", "limit": "200"})
        for item in _stamped(room_id, page["chunk"]):
            yield item
        if page.get("end", start) == start:
            return
        start = page["end"]


async def _page(api: Api, room_id: str, query: dict[str, str]) -> Json:
    path = ("rooms", room_id, "messages")
    try:
        return await api.call("GET", *path, body=None, wait=0, filter=_PAGES_FILTER, **query)
    except MatrixError as error:
        if error.is_final:
            return {"chunk": []}
        raise


def _stamped(room_id: str, events: list[Json]) -> list[Arrival]:
    now = datetime.now(UTC)
    named = [event for event in well_formed(events) if isinstance(event.get("event_id"), str)]
    return [Arrival(room_id, event, _sent_at(event, now)) for event in named]


def _sent_at(event: Json, now: datetime) -> datetime:
    """When an event was sent, by our clock: its timestamp or, if the two disagree, by its age."""
    stamp, age = event["origin_server_ts"], event["unsigned"].get("age")
    most = now.timestamp() * 1000
    stamped = datetime.fromtimestamp(min(stamp, most) / 1000, UTC)
    if not isinstance(age, int):
        return stamped
    aged = now - timedelta(milliseconds=min(max(age, 0), most))
    return stamped if abs(aged - stamped) < CLOCKS_AGREE else aged


def _with_encryption_marked(items: list[Arrival]) -> list[Arrival]:
    """Mark the events from before encryption was turned on. Go by order, as times can be forged."""
    for place, item in enumerate(items):
        if item.event["type"] == "m.room.encryption" and item.event.get("state_key") == "":
            if item.event["unsigned"].keys() & {"prev_content", "replaces_state"}:
                break  # It only changes the settings of a room that was encrypted already.
            before = [replace(earlier, predates_encryption=True) for earlier in items[:place]]
            return before + items[place:]
    return items


def _is_our_membership(event: Json, me: str) -> bool:
    return bool(event["type"] == "m.room.member" and event.get("state_key") == me)


def _first_membership(items: list[Arrival], me: str) -> object:
    """Our membership of the room before the first of these events."""
    ours = (item.event for item in items if _is_our_membership(item.event, me))
    return next(map(membership_before, ours), "join")


def _lacks_our_invitation(items: list[Arrival], me: str) -> bool:
    return _first_membership(items, me) == "invite"


def _meant_for_us(items: list[Arrival], me: str, inviter: str | None) -> Iterator[Arrival]:
    """Keep our joins, and messages sent while we were in the room or invited to a direct chat.

    Element creates a direct chat as its first message is sent, so that comes before we can join.
    """
    membership = _first_membership(items, me)
    said_while_invited: list[Arrival] = []
    for item in items:
        if _is_our_membership(item.event, me):
            before, membership = membership, item.event["content"].get("membership")
            if membership == "join" and before != "join":
                yield item
                yield from said_while_invited
            said_while_invited = []
        elif item.event["type"] not in _TYPES or item.sender == me:
            continue
        elif membership == "join":
            yield item
        elif membership == "invite" and item.sender == inviter:
            said_while_invited.append(item)
