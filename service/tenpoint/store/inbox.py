"""The ids of received messages, so that each counts once, and messages that wait for robots."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, bindparam
from sqlmodel import col, delete, insert, select

from tenpoint.model.message import Message
from tenpoint.store.rows import InboxRow, WaitingRow

_SEEN, _ADMIT = select(InboxRow.id).where(InboxRow.id == bindparam("id")), insert(InboxRow)
_WAITING = select(WaitingRow).order_by(col(WaitingRow.id))


class Waiting(NamedTuple):
    id: int
    message: Message
    tables: list[str]


def admit(db: Connection, message_id: str, now: datetime) -> bool:
    """Record a message's id, in the same transaction as its effects. Returns whether it is new."""
    if db.scalar(_SEEN, {"id": message_id}) is not None:
        return False
    db.execute(_ADMIT, {"id": message_id, "received_at": now})
    return True


def put_off(db: Connection, message: Message, tables: list[str]) -> None:
    row = {"message": message.model_dump_json(), "tables": " ".join(tables)}
    db.execute(insert(WaitingRow), row)


def waiting(db: Connection) -> list[Waiting]:
    return [
        Waiting(row.id, Message.model_validate_json(row.message), row.tables.split())
        for row in db.execute(_WAITING)
    ]


def take(db: Connection, item: Waiting) -> None:
    db.execute(delete(WaitingRow).where(col(WaitingRow.id) == item.id))
