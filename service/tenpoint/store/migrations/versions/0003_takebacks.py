"""Records how many takebacks a hand had had when a letter showed it. Existing rows get 0."""

from alembic import op
from sqlalchemy import Column, Integer

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("shown", Column("takebacks", Integer, nullable=False, server_default="0"))
