"""Stored keys and values, such as a channel's cursor, and the times of each channel's outages."""

from datetime import datetime

from sqlalchemy import Connection, bindparam
from sqlmodel import col, delete, insert, select, update

from tenpoint.store.rows import MemoRow, OutageRow

_READ = select(MemoRow.key, MemoRow.value).where(MemoRow.topic == bindparam("topic"))
_THIS = col(MemoRow.topic) == bindparam("of"), col(MemoRow.key) == bindparam("named")
_ADD, _SET, _DROP = insert(MemoRow), update(MemoRow).where(*_THIS), delete(MemoRow).where(*_THIS)
_ADD_OUTAGE = insert(OutageRow)


def read(db: Connection, topic: str) -> dict[str, str]:
    return {row.key: row.value for row in db.execute(_READ, {"topic": topic})}


def write(db: Connection, topic: str, key: str, value: str | None) -> None:
    """Set a memo or, with None, delete it."""
    if value is None:
        db.execute(_DROP, {"of": topic, "named": key})
    elif not db.execute(_SET, {"of": topic, "named": key, "value": value}).rowcount:
        db.execute(_ADD, {"topic": topic, "key": key, "value": value})


def add_outage(db: Connection, channel: str, began_at: datetime, ended_at: datetime) -> None:
    db.execute(_ADD_OUTAGE, {"channel": channel, "began_at": began_at, "ended_at": ended_at})
