"""Rooms' games, leagues and challenges, and a result for each game that has had a winner."""

from datetime import timedelta

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Integer, String, text

from tenpoint.store.models import EPOCH
from tenpoint.tables.model.result import result_of
from tenpoint.tables.model.table import Table

revision = "0004"
down_revision = "0003"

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
    """This uses today's models, as they read and write the JSON of every release."""
    db = op.get_bind()
    for table_id in db.scalars(text("SELECT id FROM card_table WHERE NOT live")).all():
        one = text("SELECT since, state FROM card_table WHERE id = :id")
        since, state = db.execute(one, {"id": table_id}).one()
        try:
            table = Table.model_validate_json(state)
        except ValueError:
            continue  # One damaged game must not keep the daemon from starting.
        if table.winner is not None:
            ended_at = EPOCH + timedelta(microseconds=since)
            result = result_of(table, ended_at).model_dump_json()
            db.execute(
                _ADD_RESULT, {"id": table_id, "room": table.room, "since": since, "state": result}
            )
