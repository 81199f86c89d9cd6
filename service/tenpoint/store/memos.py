"""Small facts that a channel keeps, by topic and key."""

from sqlmodel import Session, col, delete, select

from tenpoint.store.models import MemoRow


def read(session: Session, topic: str) -> dict[str, str]:
    rows = session.exec(select(MemoRow).where(MemoRow.topic == topic))
    return {row.key: row.value for row in rows}


def write(session: Session, topic: str, key: str, value: str | None) -> None:
    """Set a memo or, with None, delete it."""
    if value is None:
        session.exec(delete(MemoRow).where(col(MemoRow.topic) == topic, col(MemoRow.key) == key))
    else:
        session.merge(MemoRow(topic=topic, key=key, value=value))
