"""In once: the ids of messages that were taken in, and those that wait their turn."""

from datetime import datetime
from typing import NamedTuple

from sqlmodel import Session, col, delete, select

from tenpoint.store.models import InboxRow, WaitingRow
from tenpoint.tables.message import Message


class Waiting(NamedTuple):
    id: int
    message: Message
    tables: list[str]


def admit(session: Session, message_id: str, now: datetime) -> bool:
    """Note an id, to be committed with its effects. Returns whether it is new."""
    if session.get(InboxRow, message_id):
        return False
    session.add(InboxRow(id=message_id, received_at=now))
    return True


def put_off(session: Session, message: Message, tables: list[str]) -> None:
    session.add(WaitingRow(message=message.model_dump_json(), tables=" ".join(tables)))


def waiting(session: Session) -> list[Waiting]:
    return [
        Waiting(row.id or 0, Message.model_validate_json(row.message), row.tables.split())
        for row in session.exec(select(WaitingRow).order_by(col(WaitingRow.id)))
    ]


def take(session: Session, item: Waiting) -> None:
    session.exec(delete(WaitingRow).where(col(WaitingRow.id) == item.id))
