"""Adds indexes that find the next letter without a sort, held notices, and a picture's id."""

from alembic import op
from sqlalchemy import Boolean, Column, String, false

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("notice", Column("held", Boolean, nullable=False, server_default=false()))
    op.create_index("ix_notice_rank", "notice", ["channel", "held", "rank_at", "id"])
    op.create_index("ix_notice_wake", "notice", ["channel", "wake_at"])
    op.add_column("letter", Column("picture_handle", String))
    op.create_index("ix_letter_picture_handle", "letter", ["picture_handle"])
