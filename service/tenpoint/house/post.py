"""Sealing letters, so that a message's content and id are fixed before its first send."""

from collections.abc import Callable, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlmodel import Session

from tenpoint.house.faults import STORAGE_DOWN, log_fault
from tenpoint.house.office import Office
from tenpoint.store import outbox
from tenpoint.store.models import LetterRow, NoticeRow
from tenpoint.store.outbox import Destination
from tenpoint.tables import letters
from tenpoint.tables.desk import Desk
from tenpoint.tables.letters import Letter
from tenpoint.tables.notices import Private, Public, note

MOST_NOTICES = 200
TOKEN_DIGITS = 24
"""Hex digits in a letter's id: 96 bits, which by mail are a player's proof of who they are."""

Compose = Callable[[Letter, Destination, str], str]
"""Words a letter for a channel, given its id. Raises TooMuch if it needs more than one message."""


class TooMuch(Exception):
    pass


class Sealed(NamedTuple):
    id: str
    parcel: str
    is_fresh: bool
    """False if it may have been sent before."""
    farewell: bool


def queue_for(office: Office, channel: str) -> tuple[list[Destination], datetime | None]:
    """Where there is something to send now, and when there will next be."""
    now = office.clock()
    with office.database.transaction() as session:
        return outbox.due(session, channel, now), outbox.next_wake(session, channel, now)


def seal(office: Office, to: Destination, compose: Compose) -> Sealed | None:
    """The next letter for a destination; None if all that waited has been overtaken."""
    with office.desk() as (desk, session):
        rows = outbox.pending(session, to.address, MOST_NOTICES)
        if not rows:
            return None
        if earlier := next((row.letter_id for row in rows if row.letter_id), None):
            found = session.get_one(LetterRow, earlier)
            return Sealed(found.id, found.parcel or "", False, found.farewell)
        return _seal_new(desk, session, to, rows, compose, is_all=len(rows) < MOST_NOTICES)


def unseal(office: Office, to: Destination, sealed: Sealed) -> None:
    with office.database.transaction() as session:
        outbox.unseal(session, to.address, sealed.id)


def finish(office: Office, to: Destination, sealed: Sealed, handle: str | None) -> None:
    """A letter has arrived and is known by `handle` or, with None, has been given up."""
    with office.database.transaction() as session:
        outbox.finish(session, to, sealed.id, handle)


def find_sent(office: Office, reference: str) -> outbox.Sent | None:
    with office.database.transaction() as session:
        return outbox.sent(session, reference)


def _seal_new(
    desk: Desk,
    session: Session,
    to: Destination,
    rows: Sequence[NoticeRow],
    compose: Compose,
    is_all: bool,
) -> Sealed | None:
    """Seal these notices or, if they can't be worded as one message, the first half of them."""
    letter_id = desk.secret()[:TOKEN_DIGITS]
    try:
        letter = _letter(desk, [outbox.notice_in(row) for row in rows])
        if not letter.notes:
            outbox.discard(session, rows)
            return None
        if letter.is_stale and is_all:
            outbox.let_ride(session, rows, desk.now)
            return None
        parcel = compose(letter, to, letter_id)
    except STORAGE_DOWN:
        raise
    except Exception as error:
        if len(rows) > 1:
            return _seal_new(desk, session, to, rows[: len(rows) // 2], compose, is_all=False)
        log_fault("wording a letter", error)
        letter = Letter([note("trouble.unworded")])
        parcel = compose(letter, to, letter_id)
    sealed = LetterRow(
        id=letter_id,
        address=to.address,
        sealed_at=desk.now,
        parcel=parcel,
        proposal=letter.proposal,
        farewell=letter.farewell,
    )
    outbox.seal(session, rows, letter, sealed)
    return Sealed(letter_id, parcel, True, letter.farewell)


def _letter(desk: Desk, notices: list[Public | Private]) -> Letter:
    if private := [notice for notice in notices if isinstance(notice, Private)]:
        return letters.to_person(desk, private)
    return letters.to_room(desk, [notice for notice in notices if isinstance(notice, Public)])
