"""Forgetting what can no longer matter, so that the database grows only by finished games."""

from datetime import datetime, timedelta

from sqlmodel import Session, col, delete, select

from tenpoint.store.models import InboxRow, LetterRow, NoticeRow, OutageRow, ShownRow, TableRow

KEEP = timedelta(days=60)
KEEP_OUTAGES = timedelta(days=400)


def prune(session: Session, now: datetime) -> None:
    old = now - KEEP
    session.exec(delete(InboxRow).where(col(InboxRow.received_at) < old))
    session.exec(delete(NoticeRow).where(col(NoticeRow.queued_at) < old))
    session.exec(delete(OutageRow).where(col(OutageRow.ended_at) < now - KEEP_OUTAGES))
    # A letter about a live table stays: a reply to it can wake the table, however late.
    in_play = select(ShownRow.letter_id).join(TableRow, col(TableRow.id) == ShownRow.table_id)
    spent = (col(LetterRow.sealed_at) < old) & col(LetterRow.id).not_in(
        in_play.where(col(TableRow.live))
    )
    spent &= col(LetterRow.id).not_in(
        select(NoticeRow.letter_id).where(col(NoticeRow.letter_id).is_not(None))
    )
    letters = select(LetterRow.id).where(spent)
    session.exec(delete(ShownRow).where(col(ShownRow.letter_id).in_(letters)))
    session.exec(delete(LetterRow).where(spent))
