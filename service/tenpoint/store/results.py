"""The results of games. Each is written with its table, so the two always agree."""

from typing import Any

from sqlalchemy import Connection, Select
from sqlmodel import col, delete, insert, select

from tenpoint.model.person import PersonId
from tenpoint.model.result import Result
from tenpoint.store.rows import ResultRow, SeatRow

_NEWEST_FIRST = select(ResultRow.state).order_by(col(ResultRow.ended_at).desc())


def save(db: Connection, result: Result) -> None:
    db.execute(delete(ResultRow).where(col(ResultRow.table_id) == result.table))
    columns = result.model_dump(include={"room", "league", "ended_at"})
    state = result.model_dump_json()
    db.execute(insert(ResultRow), columns | {"table_id": result.table, "state": state})


def in_room(db: Connection, room: str, most: int) -> list[Result]:
    return _read(db, _NEWEST_FIRST.where(ResultRow.room == room).limit(most))


def of_person(db: Connection, person: PersonId, most: int) -> list[Result]:
    query = _NEWEST_FIRST.join(SeatRow, col(SeatRow.table_id) == ResultRow.table_id)
    return _read(db, query.where(SeatRow.person == person).limit(most))


def of_league(db: Connection, league: str) -> list[Result]:
    return _read(db, _NEWEST_FIRST.where(ResultRow.league == league))


def _read(db: Connection, query: Select[Any]) -> list[Result]:
    return [Result.model_validate_json(state) for state in db.scalars(query)]
