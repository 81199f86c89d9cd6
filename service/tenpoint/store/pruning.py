"""Deleting old rows that can't matter any more, so that only finished games grow the database."""

from datetime import datetime, timedelta

from sqlalchemy import Connection
from sqlmodel import col, delete, select

from tenpoint.store import outbox
from tenpoint.store.rows import (
    InboxRow,
    LetterRow,
    NoticeRow,
    OutageRow,
    QuestionRow,
    ShownRow,
    TableRow,
)
from tenpoint.store.wiping import ask_for_wipe

KEEP = timedelta(days=60)
KEEP_OUTAGES = timedelta(days=400)


def prune(db: Connection, now: datetime) -> None:
    old = now - KEEP
    db.execute(delete(InboxRow).where(col(InboxRow.received_at) < old))
    db.execute(delete(NoticeRow).where(col(NoticeRow.queued_at) < old))
    db.execute(delete(OutageRow).where(col(OutageRow.ended_at) < now - KEEP_OUTAGES))
    # A letter about a live table stays: a reply to it can wake the table, however late.
    in_play = select(ShownRow.id).join(TableRow, col(TableRow.id) == ShownRow.table_id)
    in_play = in_play.where(ShownRow.letter_id == LetterRow.id, col(TableRow.live))
    unsent = select(NoticeRow.id).where(
        NoticeRow.address == LetterRow.address, NoticeRow.letter_id == LetterRow.id
    )
    spent = select(LetterRow.id).where(
        LetterRow.sealed_at < old, ~in_play.exists(), ~unsent.exists()
    )
    outbox.erase(db, db.scalars(spent).all())
    asked = select(ShownRow.id).where(ShownRow.question == QuestionRow.id)
    db.execute(delete(QuestionRow).where(col(QuestionRow.asked_at) < old, ~asked.exists()))
    ask_for_wipe(db)  # A crash may have come between a `forget me` and its own wipe.
