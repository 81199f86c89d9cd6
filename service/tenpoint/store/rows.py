"""The database schema. A change here needs a migration, and a test compares the two.

Rows are read and written by prebuilt statements on a plain connection. An ORM session's bookkeeping
would cost more than all the rest of a move.
"""

from datetime import UTC, datetime, timedelta
from typing import Any

from sqlalchemy import BigInteger, Dialect, Index, TypeDecorator
from sqlmodel import Field, SQLModel

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MICROSECOND = timedelta(microseconds=1)


class Instant(TypeDecorator[datetime]):
    """Microseconds since 1970, which every database keeps and compares exactly."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> int | None:
        return None if value is None else (value - EPOCH) // _MICROSECOND

    def process_result_value(self, value: Any, dialect: Dialect) -> datetime | None:
        return None if value is None else EPOCH + int(value) * _MICROSECOND


class TableRow(SQLModel, table=True):
    """`state` is the table, as JSON. The other columns are there to find it by."""

    __tablename__ = "card_table"
    __table_args__ = (
        Index("ix_card_table_name", "name", "live"),
        Index("ix_card_table_room", "room", "live"),
    )

    id: str = Field(primary_key=True)
    name: str
    room: str | None = None
    live: bool = True
    busy: bool = Field(default=False, index=True)
    held: bool = Field(default=False, index=True)
    due_at: datetime | None = Field(default=None, sa_type=Instant, index=True)
    since: datetime = Field(sa_type=Instant)
    """When the table opened or, once it is over, when it ended."""
    state: str


class SeatRow(SQLModel, table=True):
    """Links a person to a table. `live` while they sit or are invited there, until it is over."""

    __tablename__ = "seat"
    __table_args__ = (Index("ix_seat_person", "person", "live"),)

    table_id: str = Field(primary_key=True)
    person: str = Field(primary_key=True)
    live: bool


class ResultRow(SQLModel, table=True):
    """`state` is the result of a table's game, as JSON. Join `seat` to find a person's results."""

    __tablename__ = "result"
    __table_args__ = (Index("ix_result_room", "room", "ended_at"),)

    table_id: str = Field(primary_key=True)
    room: str | None = None
    league: str | None = Field(default=None, index=True)
    ended_at: datetime = Field(sa_type=Instant)
    state: str


class ContestRow(SQLModel):
    """The columns of a contest. They mean the same as in `TableRow`."""

    id: str = Field(primary_key=True)
    room: str | None = Field(default=None, index=True)
    live: bool = Field(default=True, index=True)
    held: bool = Field(default=False, index=True)
    due_at: datetime | None = Field(default=None, sa_type=Instant, index=True)
    opened_at: datetime = Field(sa_type=Instant)
    state: str


class LeagueRow(ContestRow, table=True):
    __tablename__ = "league"


class ChallengeRow(ContestRow, table=True):
    __tablename__ = "challenge"


class EntrantRow(SQLModel, table=True):
    """Links a contest to one of its entrants, or to its organiser."""

    __tablename__ = "entrant"

    contest: str = Field(primary_key=True)
    person: str = Field(primary_key=True, index=True)


class RoomRow(SQLModel, table=True):
    __tablename__ = "room"

    id: str = Field(primary_key=True)
    state: str


class PersonRow(SQLModel, table=True):
    __tablename__ = "person"

    id: str = Field(primary_key=True)
    address: str = Field(index=True, unique=True)
    state: str


class InboxRow(SQLModel, table=True):
    __tablename__ = "inbox"

    id: str = Field(primary_key=True)
    received_at: datetime = Field(sa_type=Instant, index=True)


class WaitingRow(SQLModel, table=True):
    """A message that has been taken in, and waits for robots to answer an earlier one."""

    __tablename__ = "waiting"

    id: int | None = Field(default=None, primary_key=True)
    message: str
    tables: str


class NoticeRow(SQLModel, table=True):
    __tablename__ = "notice"
    __table_args__ = (
        Index("ix_notice_rank", "channel", "held", "rank_at", "id"),
        Index("ix_notice_wake", "channel", "wake_at"),
    )

    id: int | None = Field(default=None, primary_key=True)
    channel: str
    address: str = Field(index=True)
    private: bool
    queued_at: datetime = Field(sa_type=Instant)
    wake_at: datetime | None = Field(sa_type=Instant, index=True)
    rank_at: datetime | None = Field(sa_type=Instant)
    """The notice's place in the queue: `wake_at`, or later if the notice is not urgent."""
    letter_id: str | None = None
    body: str
    held: bool = False
    """Whether the queue skips this notice, because its destination must wait before a retry."""


class LetterRow(SQLModel, table=True):
    """Notices made into one message. Its id is the Matrix transaction id, or the mail's token."""

    __tablename__ = "letter"

    id: str = Field(primary_key=True)
    address: str = Field(index=True)
    sealed_at: datetime = Field(sa_type=Instant, index=True)
    parcel: str | None
    """The exact content, until it has been delivered."""
    handle: str | None = Field(default=None, index=True)
    """The channel's own id for the letter, by which a reply refers to it."""
    delivered_at: datetime | None = Field(default=None, sa_type=Instant)
    farewell: bool = False
    picture_handle: str | None = Field(default=None, index=True)
    """The channel's id for the picture that was sent before the letter."""


class ShownRow(SQLModel, table=True):
    __tablename__ = "shown"
    __table_args__ = (
        Index("ix_shown_hand", "address", "table_id", "deal"),
        Index("ix_shown_time", "address", "at"),
    )

    id: int | None = Field(default=None, primary_key=True)
    letter_id: str = Field(index=True)
    address: str
    table_id: str
    deal: int | None
    step: int | None
    takebacks: int = 0
    refilled: bool
    question: str | None = Field(default=None, index=True)
    in_passing: bool = False
    at: datetime = Field(sa_type=Instant)


class QuestionRow(SQLModel, table=True):
    """`state` is the question, as JSON. A closed one stays, so that a late answer finds it."""

    __tablename__ = "question"
    __table_args__ = (Index("ix_question_address", "address", "is_open"),)

    id: str = Field(primary_key=True)
    address: str
    is_open: bool
    asked_at: datetime = Field(sa_type=Instant, index=True)
    state: str


class OutageRow(SQLModel, table=True):
    __tablename__ = "outage"

    id: int | None = Field(default=None, primary_key=True)
    channel: str
    ended_at: datetime = Field(sa_type=Instant, index=True)
    began_at: datetime = Field(sa_type=Instant)


class MemoRow(SQLModel, table=True):
    """A stored key and value, such as a channel's cursor."""

    __tablename__ = "memo"

    topic: str = Field(primary_key=True)
    key: str = Field(primary_key=True)
    value: str
