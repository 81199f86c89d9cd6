"""Adds rooms' house games, leagues, challenges, and a result for each game that had a winner."""

import json
from datetime import UTC, datetime, timedelta
from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Integer, String, text

from tenpoint.problem import Problem

revision = "0004"
down_revision = "0003"

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MOON = 1000
_ADD_RESULT = text("INSERT INTO result VALUES (:id, :room, NULL, :since, :state)")


def upgrade() -> None:
    for name in ("league", "challenge"):
        op.create_table(
            name,
            Column("id", String, primary_key=True),
            Column("room", String, index=True),
            Column("live", Boolean, nullable=False, index=True),
            Column("held", Boolean, nullable=False, index=True),
            Column("due_at", BigInteger, index=True),
            Column("opened_at", BigInteger, nullable=False),
            Column("state", String, nullable=False),
        )
    op.create_table(
        "league_round",
        Column("league", String, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("state", String, nullable=False),
    )
    op.create_table(
        "entrant",
        Column("contest", String, primary_key=True),
        Column("person", String, primary_key=True, index=True),
    )
    op.create_table(
        "house",
        Column("room", String, primary_key=True),
        Column("settings", String, nullable=False),
    )
    op.create_table(
        "result",
        Column("table_id", String, primary_key=True),
        Column("room", String),
        Column("league", String, index=True),
        Column("ended_at", BigInteger, nullable=False),
        Column("state", String, nullable=False),
    )
    op.create_index("ix_result_room", "result", ["room", "ended_at"])
    _add_results()


def _add_results() -> None:
    db = op.get_bind()
    one = text("SELECT since, state FROM card_table WHERE id = :id")
    for table_id in db.scalars(text("SELECT id FROM card_table WHERE NOT live")).all():
        since, state = db.execute(one, {"id": table_id}).one()
        try:
            table = json.loads(state)
            if table["winner"] is None:
                continue
            result = json.dumps(_result(table, since), ensure_ascii=False)
        except (ValueError, LookupError, TypeError):
            raise Problem(
                f"the stored game {table_id} is damaged, so nothing was upgraded. Restore a "
                "backup, or delete the row with that id from card_table"
            ) from None
        row = {"id": table_id, "room": table["room"], "since": since, "state": result}
        db.execute(_ADD_RESULT, row)


def _result(table: dict[str, Any], since: int) -> dict[str, Any]:
    rules = table["options"]["rules"]
    sheet = [deal["line"] for deal in table["deals"] if deal["line"]]
    first_seats: dict[str, int] = {}
    for deal in table["deals"]:
        first_seats = deal["holders"] | first_seats
    teams = len(table["seats"]) // (2 if rules.get("partners", "fixed") == "fixed" else 1)
    return {
        "table": table["id"],
        "name": table["name"],
        "room": table["room"],
        "league": None,
        "ended_at": (_EPOCH + timedelta(microseconds=since)).isoformat(),
        "rules": rules,
        "kind": _kind(table),
        "names": [seat["name"] for seat in table["seats"]],
        "robots": [seat["robot"] for seat in table["seats"]],
        "players": [_player(table, person, seat) for person, seat in first_seats.items()],
        "scores": sheet[-1]["scores"] if sheet else [0] * teams,
        "hands": len(sheet),
        "winner": table["winner"],
        "resigned": table["resigned"] is not None,
    }


def _kind(table: dict[str, Any]) -> str:
    if table.get("undone_freely"):
        return "undone"
    has_robots = any(seat["robot"] and not seat["vacated"] for seat in table["seats"])
    return "robots" if has_robots else "people"


def _player(table: dict[str, Any], person: str, seat: int) -> dict[str, Any]:
    held = [deal["line"] for deal in table["deals"] if deal["holders"].get(person) == seat]
    bids = [line for line in held if line and line["pitcher"] == seat]
    return {
        "person": person,
        "seat": seat,
        "has_left": table["seats"][seat]["person"] != person,
        "made": sum(line["made"] for line in bids),
        "were_set": sum(not line["made"] for line in bids),
        "moons": sum(line["bid"] == _MOON for line in bids),
        "moons_made": sum(line["bid"] == _MOON and line["made"] for line in bids),
    }
