"""Which tables need attention. The daemon's own queries here read an index, never every table."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import Connection
from sqlmodel import col, func, select

from tenpoint.store.rows import EPOCH, InboxRow, LetterRow, TableRow

_BUSY = select(TableRow.id).where(col(TableRow.busy))


def busy(db: Connection) -> Sequence[str]:
    return db.scalars(_BUSY).all()


def last_activity(db: Connection) -> datetime:
    """When a message was last taken in or a letter sealed."""
    columns = (InboxRow.received_at, LetterRow.sealed_at)
    return max(db.scalar(select(func.max(column))) or EPOCH for column in columns)


def live(db: Connection) -> Sequence[str]:
    query = select(TableRow.id).where(col(TableRow.live))
    return db.scalars(query.order_by(col(TableRow.since))).all()


def count_live(db: Connection) -> int:
    return db.scalar(select(func.count()).select_from(TableRow).where(col(TableRow.live))) or 0


def named(db: Connection, name: str) -> str | None:
    return db.scalar(select(TableRow.id).where(TableRow.name == name, col(TableRow.live)))
