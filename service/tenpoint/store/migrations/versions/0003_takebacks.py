"""Which takeback of its hand a letter came after. All that were sent so far came before any."""

from alembic import op
from sqlalchemy import Column, Integer

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("shown", Column("takebacks", Integer, nullable=False, server_default="0"))
