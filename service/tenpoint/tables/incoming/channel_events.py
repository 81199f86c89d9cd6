"""What the tables do when something goes wrong around them."""

from datetime import datetime

from tenpoint.tables.commands import absence
from tenpoint.tables.incoming import bot_guard
from tenpoint.tables.model.notices import Look, Note, Why, note
from tenpoint.tables.model.table import Stage, Table
from tenpoint.tables.model.transaction import Desk
from tenpoint.tables.play import game, timeouts


def room_lost(desk: Desk, room: str) -> None:
    if (table := desk.books.table_in(room)) and (table.muted or not table.shut_out):
        table.shut_out, table.muted = True, False
        desk.touch(table).news.append(note("trouble.room_lost", table=table.name))


def room_muted(desk: Desk, room: str) -> None:
    if (table := desk.books.table_in(room)) and not table.muted:
        table.shut_out = table.muted = True
        desk.touch(table).news.append(note("trouble.room_muted", table=table.name))


def room_unmuted(desk: Desk, room: str) -> None:
    if (table := desk.books.table_in(room)) and table.muted:
        _carry_on(desk, table)


def room_entered(desk: Desk, channel: str, room: str) -> None:
    if table := desk.books.table_in(room):
        _carry_on(desk, table)
    else:
        desk.answer_in(channel, room, note("help.greeting"))


def room_replaced(desk: Desk, old: str, new: str) -> None:
    live = desk.books.table_in(old)
    for table in desk.books.past_tables_in(old, None):
        desk.touch(table).room = new
    if live and desk.books.table_in(new):
        room_lost(desk, old)
    elif live:
        live.room = new
        _carry_on(desk, live)


def _carry_on(desk: Desk, table: Table) -> None:
    desk.touch(table).shut_out = table.muted = False
    desk.announce(table, note("trouble.room_found", table=table.name), standing=True)


def left_room(desk: Desk, room: str, address: str) -> None:
    if (table := desk.books.table_in(room)) and (seat := table.seat_of(address)) is not None:
        desk.touch(table).seats[seat].in_room = False


def line_not_open(desk: Desk, address: str, why: str) -> None:
    """Say at a person's tables that their private messages are being held, and what to do."""
    if person := desk.books.person(address):
        for table in desk.books.tables_of(address):
            told = note(f"trouble.{why}", name=person.name)
            desk.announce(table, told, mention=[person] if person.channel == table.channel else [])
            for other in desk.people_at(table).values():
                if other is not person and not desk.in_room(table, other):
                    desk.tell(other, note("trouble.unreached", name=person.name), table=table)


def line_opened(desk: Desk, channel: str, address: str) -> None:
    """A new private line can't show what the old one did, so the cards are sent afresh."""
    games = [table for table in desk.books.tables_of(address) if table.stage is Stage.PLAYING]
    for table in games:
        desk.tell(desk.person(address), table=table, look=Look(why=Why.ASKED))
    if not games:
        desk.write_to(channel, address, note("help.greeting"))


def stopped(desk: Desk, address: str, is_proven: bool) -> None:
    """A `stop` always stops our mail. One that could be forged leaves the seats as they are."""
    person = desk.books.person(address)
    if person and is_proven:
        absence.cut_off(desk, person, "absence.stopped")
    elif person and not person.stopped:
        absence.silence(desk, person)
        for table in desk.books.tables_of(address):
            desk.touch(table).news.append(note("absence.silenced", name=person.name))


def explain(desk: Desk, channel: str, address: str, told: Note) -> None:
    """Tell someone why their message did nothing."""
    person = desk.books.person(address)
    if not (person and person.stopped):
        desk.write_to(channel, address, told)


def explain_nonsense(desk: Desk, channel: str, address: str, told: Note) -> None:
    """As `explain`, for a message with no command in it, which a machine may have written."""
    if (person := desk.books.person(address)) is None:
        explain(desk, channel, address, told)
    elif not bot_guard.is_ignored(person):
        explain(desk, channel, address, bot_guard.answer(person, told))


def ask_to_confirm(desk: Desk, channel: str, address: str, commands: list[str]) -> None:
    """Put commands to the address that seems to have sent them. With none, offer a start."""
    told = note("question.confirm", commands=commands) if commands else note("help.by_mail")
    desk.write_to(channel, address, told).proposal = "\n".join(commands)


def restored(desk: Desk, table: Table, taken_at: datetime) -> None:
    desk.tell_all(desk.touch(table), note("trouble.restored", table=table.name, at=taken_at))
    timeouts.restart_clocks(table)
    for seat in table.seats:
        seat.owed = Why.ASKED


def stuck(desk: Desk, table: Table) -> None:
    """A bug has stopped a timer or a robot. The table hears of it once, not at every retry."""
    table.caused_at, table.errands = None, []
    if table.stuck_at != (position := sum(len(deal.moves) for deal in table.deals)):
        table.stuck_at = position
        desk.tell_all(table, note("trouble.stuck", table=table.name))


def ended_by_operator(desk: Desk, table: Table) -> None:
    game.end(desk.touch(table), note("trouble.ended", table=table.name))
