"""What falls due next: a table, a league or a challenge. Each query reads an index."""

from datetime import datetime
from typing import Literal, NamedTuple

from sqlalchemy import Connection
from sqlmodel import col, select, update

from tenpoint.store.rows import ChallengeRow, ContestRow, LeagueRow, TableRow

TimerKind = Literal["table", "league", "challenge"]

_ROWS: dict[TimerKind, type[TableRow] | type[ContestRow]] = {
    "table": TableRow,
    "league": LeagueRow,
    "challenge": ChallengeRow,
}
_EARLIEST = {
    kind: select(row.id, row.due_at)
    .where(col(row.due_at).is_not(None))
    .order_by(col(row.due_at))
    .limit(1)
    for kind, row in _ROWS.items()
}


class Timer(NamedTuple):
    due_at: datetime
    kind: TimerKind
    id: str


def earliest(db: Connection) -> Timer | None:
    firsts = {kind: db.execute(query).first() for kind, query in _EARLIEST.items()}
    found = [Timer(row.due_at, kind, row.id) for kind, row in firsts.items() if row]
    return min(found, default=None)


def set_timer(db: Connection, timer: Timer) -> None:
    row = _ROWS[timer.kind]
    values = {"due_at": timer.due_at, **({"busy": False} if row is TableRow else {})}
    db.execute(update(row).where(col(row.id) == timer.id), values)


def release_held(db: Connection, now: datetime) -> None:
    for row in _ROWS.values():
        db.execute(update(row).where(col(row.held)), {"due_at": now, "held": False})
