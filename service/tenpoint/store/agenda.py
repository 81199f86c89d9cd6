"""Which tables need attention. Every query here reads an index, never every table."""

from collections.abc import Sequence
from datetime import datetime

from sqlmodel import Session, col, func, select, update

from tenpoint.store.models import TableRow


def busy(session: Session) -> Sequence[str]:
    return session.exec(select(TableRow.id).where(col(TableRow.busy))).all()


def earliest(session: Session) -> tuple[str, datetime] | None:
    query = select(TableRow.id, TableRow.due_at).where(col(TableRow.due_at).is_not(None))
    found = session.exec(query.order_by(col(TableRow.due_at)).limit(1)).first()
    return (found[0], found[1]) if found and found[1] else None


def postpone(session: Session, table_id: str, until: datetime) -> None:
    query = update(TableRow).where(col(TableRow.id) == table_id)
    session.exec(query.values(due_at=until, busy=False))


def release_held(session: Session, now: datetime) -> None:
    query = update(TableRow).where(col(TableRow.held))
    session.exec(query.values(due_at=now, held=False))


def live(session: Session) -> Sequence[str]:
    """For the operator alone, as this one does read them all."""
    query = select(TableRow.id).where(col(TableRow.live))
    return session.exec(query.order_by(col(TableRow.since))).all()


def count_live(session: Session) -> int:
    return session.exec(select(func.count()).select_from(TableRow).where(col(TableRow.live))).one()


def named(session: Session, name: str) -> str | None:
    return session.exec(
        select(TableRow.id).where(TableRow.name == name, col(TableRow.live))
    ).first()
