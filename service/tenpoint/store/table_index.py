"""Which tables need attention. The daemon's own queries here read an index, never every table."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import Connection
from sqlmodel import col, func, select, update

from tenpoint.store.models import EPOCH, InboxRow, LetterRow, TableRow

_DUE_AT = col(TableRow.due_at)
_BUSY = select(TableRow.id).where(col(TableRow.busy))
_EARLIEST = select(TableRow.id, _DUE_AT).where(_DUE_AT.is_not(None)).order_by(_DUE_AT).limit(1)
_HELD = update(TableRow).where(col(TableRow.held))


def busy(db: Connection) -> Sequence[str]:
    return db.scalars(_BUSY).all()


def earliest(db: Connection) -> tuple[str, datetime] | None:
    found = db.execute(_EARLIEST).first()
    return (found.id, found.due_at) if found else None


def last_activity(db: Connection) -> datetime:
    """When a message was last taken in or a letter sealed."""
    columns = (InboxRow.received_at, LetterRow.sealed_at)
    return max(db.scalar(select(func.max(column))) or EPOCH for column in columns)


def postpone(db: Connection, table_id: str, until: datetime) -> None:
    this_table = update(TableRow).where(col(TableRow.id) == table_id)
    db.execute(this_table, {"due_at": until, "busy": False})


def release_held(db: Connection, now: datetime) -> None:
    db.execute(_HELD, {"due_at": now, "held": False})


def live(db: Connection) -> Sequence[str]:
    query = select(TableRow.id).where(col(TableRow.live))
    return db.scalars(query.order_by(col(TableRow.since))).all()


def count_live(db: Connection) -> int:
    return db.scalar(select(func.count()).select_from(TableRow).where(col(TableRow.live))) or 0


def named(db: Connection, name: str) -> str | None:
    return db.scalar(select(TableRow.id).where(TableRow.name == name, col(TableRow.live)))
