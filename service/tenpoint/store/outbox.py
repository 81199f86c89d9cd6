"""Out at least once: queued notices, and the letters that they are sealed into."""

from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from typing import Annotated, NamedTuple

from pydantic import Field, TypeAdapter
from sqlalchemy import ColumnElement
from sqlmodel import Session, col, delete, func, select, update

from tenpoint.store.models import LetterRow, NoticeRow, ShownRow
from tenpoint.tables.letters import Letter
from tenpoint.tables.message import Shown
from tenpoint.tables.notices import Private, Public, Urgency

NARRATION_YIELDS = timedelta(minutes=2)
"""Prompts go first, but a room whose news is this much older goes before them, so none starves."""

_NOTICE: TypeAdapter[Public | Private] = TypeAdapter(
    Annotated[Public | Private, Field(discriminator="kind")]
)


class Destination(NamedTuple):
    address: str
    private: bool


class Sent(NamedTuple):
    """What a reply to one of our letters can rely on."""

    id: str
    address: str
    shown: list[Shown]
    proposal: str


def queue(session: Session, notices: Iterable[Public | Private], now: datetime) -> None:
    for notice in notices:
        yields = timedelta(0) if notice.urgency is Urgency.BUZZ else NARRATION_YIELDS
        if isinstance(notice, Private):
            yields /= 2
        row = NoticeRow(
            channel=notice.channel,
            address=notice.address,
            private=isinstance(notice, Private),
            queued_at=now,
            wake_at=notice.wake_at,
            rank_at=notice.wake_at and notice.wake_at + yields,
            body=notice.model_dump_json(),
        )
        session.add(row)


def due(session: Session, channel: str, now: datetime) -> list[Destination]:
    """Where there is something to send, most pressing first."""
    query = (
        select(NoticeRow.address, NoticeRow.private)
        .where(NoticeRow.channel == channel, col(NoticeRow.wake_at) <= now)
        .group_by(col(NoticeRow.address), col(NoticeRow.private))
        .order_by(func.min(NoticeRow.rank_at), func.min(NoticeRow.id))
    )
    return [Destination(*row) for row in session.exec(query)]


def next_wake(session: Session, channel: str, now: datetime) -> datetime | None:
    query = select(NoticeRow.wake_at).where(
        NoticeRow.channel == channel, col(NoticeRow.wake_at) > now
    )
    return session.exec(query.order_by(col(NoticeRow.wake_at)).limit(1)).first()


def pending(session: Session, address: str, most: int) -> Sequence[NoticeRow]:
    query = select(NoticeRow).where(NoticeRow.address == address)
    return session.exec(query.order_by(col(NoticeRow.id)).limit(most)).all()


def notice_in(row: NoticeRow) -> Public | Private:
    return _NOTICE.validate_json(row.body).model_copy(update={"wake_at": row.wake_at})


def seal(session: Session, rows: Sequence[NoticeRow], letter: Letter, sealed: LetterRow) -> None:
    session.add(sealed)
    for row in rows:
        row.letter_id = sealed.id
        # Even if its notices were only riding along, a sealed letter is due.
        row.wake_at = min(row.wake_at or sealed.sealed_at, sealed.sealed_at)
        row.rank_at = row.rank_at or sealed.sealed_at + NARRATION_YIELDS
    for item in {item.model_dump_json(): item for item in letter.shown}.values():
        facts = item.model_dump(exclude={"table"})
        session.add(
            ShownRow(letter_id=sealed.id, person=sealed.address, table_id=item.table, **facts)
        )


def discard(session: Session, rows: Sequence[NoticeRow]) -> None:
    for row in rows:
        session.delete(row)


def let_ride(session: Session, rows: Sequence[NoticeRow], now: datetime) -> None:
    """Notices that are no longer worth a message wait, and go along with the next one."""
    for row in rows:
        if row.wake_at and row.wake_at <= now:
            row.wake_at = row.rank_at = None


def unseal(session: Session, address: str, letter_id: str) -> None:
    """Take back a letter that certainly never left, so that it can be brought up to date."""
    session.exec(update(NoticeRow).where(*_in_letter(address, letter_id)).values(letter_id=None))
    _erase(session, letter_id)


def finish(session: Session, to: Destination, letter_id: str, handle: str | None) -> None:
    """Forget a letter's content. Of a private one that arrived, keep what a reply needs."""
    session.exec(delete(NoticeRow).where(*_in_letter(to.address, letter_id)))
    letter = session.get(LetterRow, letter_id)
    if letter and handle and to.private and not letter.farewell:
        letter.parcel, letter.handle = None, handle
    else:
        _erase(session, letter_id)


def readdress(session: Session, old: str, new: str) -> None:
    session.exec(update(NoticeRow).where(col(NoticeRow.address) == old).values(address=new))


def sent(session: Session, reference: str) -> Sent | None:
    """The private letter with this id or handle."""
    named = (col(LetterRow.id) == reference) | (col(LetterRow.handle) == reference)
    if (letter := session.exec(select(LetterRow).where(named)).first()) is None:
        return None
    rows = session.exec(select(ShownRow).where(ShownRow.letter_id == letter.id))
    return Sent(letter.id, letter.address, [as_shown(row) for row in rows], letter.proposal)


def backlog(session: Session, now: datetime) -> int:
    query = select(func.count()).select_from(NoticeRow).where(col(NoticeRow.wake_at) <= now)
    return session.exec(query).one()


def as_shown(row: ShownRow) -> Shown:
    return Shown(table=row.table_id, deal=row.deal, step=row.step, refilled=row.refilled, at=row.at)


def _in_letter(address: str, letter_id: str) -> tuple[ColumnElement[bool], ...]:
    return col(NoticeRow.address) == address, col(NoticeRow.letter_id) == letter_id


def _erase(session: Session, letter_id: str) -> None:
    session.exec(delete(ShownRow).where(col(ShownRow.letter_id) == letter_id))
    session.exec(delete(LetterRow).where(col(LetterRow.id) == letter_id))
