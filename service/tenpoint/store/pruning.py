"""Forgetting what can no longer matter, so that the database grows only by finished games."""

from datetime import datetime, timedelta

from sqlalchemy import Connection
from sqlmodel import col, delete, select

from tenpoint.store.models import InboxRow, LetterRow, NoticeRow, OutageRow, ShownRow, TableRow

KEEP = timedelta(days=60)
KEEP_OUTAGES = timedelta(days=400)


def prune(db: Connection, now: datetime) -> None:
    old = now - KEEP
    db.execute(delete(InboxRow).where(col(InboxRow.received_at) < old))
    db.execute(delete(NoticeRow).where(col(NoticeRow.queued_at) < old))
    db.execute(delete(OutageRow).where(col(OutageRow.ended_at) < now - KEEP_OUTAGES))
    # A letter about a live table stays: a reply to it can wake the table, however late.
    in_play = select(ShownRow.letter_id).join(TableRow, col(TableRow.id) == ShownRow.table_id)
    spent = (col(LetterRow.sealed_at) < old) & col(LetterRow.id).not_in(
        in_play.where(col(TableRow.live))
    )
    spent &= col(LetterRow.id).not_in(
        select(NoticeRow.letter_id).where(col(NoticeRow.letter_id).is_not(None))
    )
    letters = select(LetterRow.id).where(spent)
    db.execute(delete(ShownRow).where(col(ShownRow.letter_id).in_(letters)))
    db.execute(delete(LetterRow).where(spent))
