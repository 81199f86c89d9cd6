"""A sync's events in the order to act on them: gaps filled, and nothing from before we joined."""

import heapq
import json
from collections.abc import AsyncIterator, Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from tenpoint.matrix.api import Api, Json, MatrixError
from tenpoint.matrix.rooms import membership_before

_TYPES = ["m.room.message", "m.room.encrypted"]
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
CLOCKS_AGREE = timedelta(seconds=2)


@dataclass(frozen=True)
class Arrival:
    room_id: str
    event: Json
    sent_at: datetime

    @property
    def id(self) -> str:
        return str(self.event["event_id"])

    @property
    def sender(self) -> str:
        return str(self.event["sender"])


async def arrivals(api: Api, room_id: str, timeline: Json, since: str, me: str) -> list[Arrival]:
    """One room's new messages, and our own entrances."""
    latest = _stamped(room_id, timeline.get("events", []))
    missed = []
    if timeline.get("limited") and "prev_batch" in timeline:
        missed = [item async for item in _gap(api, room_id, since, timeline["prev_batch"])]
    unique = {item.id: item for item in (*missed, *latest)}
    return list(_while_present(list(unique.values()), me))


def in_order(rooms: Iterable[list[Arrival]]) -> Iterator[Arrival]:
    """Each room's own order, and between rooms the order of sending."""
    return heapq.merge(*rooms, key=lambda item: item.sent_at)


async def _gap(api: Api, room_id: str, start: str, end: str) -> AsyncIterator[Arrival]:
    wanted = json.dumps({"types": [*_TYPES, "m.room.member"]})
    while True:
        query = {"from": start, "to": end, "dir": "f", "limit": "200", "filter": wanted}
        try:
            page = await api.call("GET", "rooms", room_id, "messages", body=None, wait=0, **query)
        except MatrixError as error:
            if error.is_final:
                return
            raise
        for item in _stamped(room_id, page["chunk"]):
            yield item
        if page.get("end", start) == start:
            return
        start = page["end"]


def _stamped(room_id: str, events: list[Json]) -> list[Arrival]:
    now = datetime.now(UTC)
    return [Arrival(room_id, event, _sent_at(event, now)) for event in events]


def _sent_at(event: Json, now: datetime) -> datetime:
    """By our own clock. If the sender's server disagrees with it, go by the event's age."""
    stamp, age = event["origin_server_ts"], event.get("unsigned", {}).get("age")
    most = now.timestamp() * 1000
    stamped = datetime.fromtimestamp(min(max(stamp, 0), most) / 1000, UTC)
    if not isinstance(age, int):
        return stamped
    aged = now - timedelta(milliseconds=min(max(age, 0), most))
    return stamped if abs(aged - stamped) < CLOCKS_AGREE else aged


def _while_present(items: list[Arrival], me: str) -> Iterator[Arrival]:
    def is_ours(event: Json) -> bool:
        return event["type"] == "m.room.member" and event.get("state_key") == me

    first = next((item.event for item in items if is_ours(item.event)), None)
    present = first is None or membership_before(first) == "join"
    for item in items:
        if is_ours(item.event):
            was_present, present = present, item.event["content"].get("membership") == "join"
            if present and not was_present:
                yield item
        elif present and item.event["type"] in _TYPES and item.sender != me:
            yield item
