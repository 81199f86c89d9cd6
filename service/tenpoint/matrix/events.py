"""Normalising Matrix events, which come from other people's servers and may have any shape."""

from collections.abc import Iterable
from typing import Any

from tenpoint.matrix.api import Json

_LATEST = 2**53
"""The largest number that Matrix allows."""


def well_formed(events: Iterable[Any]) -> list[Json]:
    """Drop events with no type or sender, and make sure that the rest have a dict for `content` and
    `unsigned`, and a valid timestamp. What is inside `content` is still unchecked."""
    return [_tidied(event) for event in events if _is_an_event(event)]


def as_object(value: Any) -> Json:
    return value if isinstance(value, dict) else {}


def membership_before(event: Json) -> Any:
    return as_object(event["unsigned"].get("prev_content")).get("membership")


def _is_an_event(event: Any) -> bool:
    match event:
        case {"type": str(), "sender": str()}:
            return isinstance(event.get("state_key", ""), str)
    return False


def _tidied(event: Json) -> Json:
    stamp = event.get("origin_server_ts")
    return event | {
        "content": as_object(event.get("content")),
        "unsigned": as_object(event.get("unsigned")),
        "origin_server_ts": min(max(stamp, 0), _LATEST) if isinstance(stamp, int) else 0,
    }
