"""A tap on the web page. It is carried out like any other message, but only if its page was up to
date, and its answers go back to the page."""

from collections.abc import Sequence

from tenpoint.incoming import routing
from tenpoint.incoming.parsed_line import ParsedLine
from tenpoint.model.message import Message, Shown
from tenpoint.model.notices import Note, Urgency, note
from tenpoint.model.person import Person
from tenpoint.model.table import Stage, Table
from tenpoint.model.transaction import Transaction
from tenpoint.play import putting_off


def hear(tx: Transaction, message: Message, lines: Sequence[ParsedLine]) -> int:
    """Carry out a tap. Returns how many moves it made."""
    if (person := tx.repo.person_at(message.sender)) is None:
        return 0
    assert message.answers
    shown = message.answers[0]
    if table := None if shown.question else tx.repo.table(shown.table):
        if why := _out_of_date(tx, person, table, shown, lines[0].name):
            turn_down(tx, message, why)
            return 0
        if shown.deal is not None and (seat := table.seat_of(person.id)) is not None:
            putting_off.has_seen(tx.touch(table), seat, table.deals[shown.deal])
    made = routing.hear(tx, message, lines)
    own = [it for it in tx.notices if it.address == person.address]
    answers = [notice for notice in own if notice.urgency is not Urgency.ALONG]
    tx.notices[:] = [notice for notice in tx.notices if notice not in answers]
    _answer(tx, person, [item for notice in answers for item in notice.notes])
    return made


def turn_down(tx: Transaction, message: Message, why: Note) -> None:
    if person := tx.repo.person_at(message.sender):
        _answer(tx, person, [why])


def _answer(tx: Transaction, person: Person, notes: list[Note]) -> None:
    person.activity.taps += 1
    tx.answer_on_page(person, *notes)


def _out_of_date(
    tx: Transaction, person: Person, table: Table, shown: Shown, command: str
) -> Note | None:
    """Why the page on which a tap was made no longer holds, if it doesn't."""
    if command == "rematch":
        later = [it for it in tx.repo.tables_of(person.id) if it.rematch_of == table.id]
        is_taken_up = any(it.seat_of(person.id) is not None for it in later)
        return note("web.has_rematch") if is_taken_up else None
    if command == "review":
        return None
    if table.stage is Stage.OVER:
        return note("web.game_is_over")
    if (seat := table.seat_of(person.id)) is None:
        return note("web.not_seated")
    if shown.deal is None:
        return None
    deal = table.deals[shown.deal]
    if deal.line:
        return note("web.hand_is_over")
    if deal.takebacks != shown.takebacks:
        return note("web.was_taken_back")
    return None if deal.steps_of(seat) == (shown.step or 0) else note("web.turn_is_over")
