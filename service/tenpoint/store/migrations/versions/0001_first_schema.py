"""The first schema."""

from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Integer, String

revision = "0001"
down_revision = None


def _key(name: str, kind: Any = String) -> Column[Any]:
    return Column(name, kind, primary_key=True)


def _needed(name: str, kind: Any = String, index: bool = False) -> Column[Any]:
    return Column(name, kind, nullable=False, index=index)


def upgrade() -> None:
    op.create_table(
        "card_table",
        _key("id"),
        _needed("name"),
        Column("room", String),
        _needed("live", Boolean),
        _needed("busy", Boolean, index=True),
        _needed("held", Boolean, index=True),
        Column("due_at", BigInteger, index=True),
        _needed("since", BigInteger),
        _needed("state"),
    )
    op.create_index("ix_card_table_name", "card_table", ["name", "live"])
    op.create_index("ix_card_table_room", "card_table", ["room", "live"])
    op.create_table("seat", _key("table_id"), _key("person"), _needed("live", Boolean))
    op.create_index("ix_seat_person", "seat", ["person", "live"])
    op.create_table("person", _key("id"), _needed("state"))
    op.create_table("inbox", _key("id"), _needed("received_at", BigInteger, index=True))
    op.create_table("waiting", _key("id", Integer), _needed("message"), _needed("tables"))
    op.create_table(
        "notice",
        _key("id", Integer),
        _needed("channel"),
        _needed("address", index=True),
        _needed("private", Boolean),
        _needed("queued_at", BigInteger),
        Column("wake_at", BigInteger, index=True),
        Column("rank_at", BigInteger),
        Column("letter_id", String),
        _needed("body"),
    )
    op.create_table(
        "letter",
        _key("id"),
        _needed("address", index=True),
        _needed("sealed_at", BigInteger, index=True),
        Column("parcel", String),
        Column("handle", String, index=True),
        _needed("proposal"),
        _needed("farewell", Boolean),
    )
    op.create_table(
        "shown",
        _key("id", Integer),
        _needed("letter_id", index=True),
        _needed("person"),
        _needed("table_id"),
        Column("deal", Integer),
        Column("step", Integer),
        _needed("refilled", Boolean),
        _needed("at", BigInteger),
    )
    op.create_index("ix_shown_hand", "shown", ["person", "table_id", "deal"])
    op.create_index("ix_shown_time", "shown", ["person", "at"])
    op.create_table(
        "outage",
        _key("id", Integer),
        _needed("channel"),
        _needed("ended_at", BigInteger, index=True),
        _needed("began_at", BigInteger),
    )
    op.create_table("memo", _key("topic"), _key("key"), _needed("value"))
