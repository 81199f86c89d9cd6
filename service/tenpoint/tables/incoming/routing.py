"""One message, from its lines to their handlers."""

from collections.abc import Sequence
from contextlib import suppress

from tenpoint.tables.commands import moves, turn_matching
from tenpoint.tables.commands.registry import Bare, not_understood
from tenpoint.tables.commands.request import Request
from tenpoint.tables.commands.turn_matching import Place
from tenpoint.tables.incoming import bot_guard, bounces, repeats
from tenpoint.tables.incoming.grammar import ParsedLine
from tenpoint.tables.model.message import Message
from tenpoint.tables.model.notices import (
    Note,
    NotUnderstood,
    Refused,
    ShowCards,
    TooLate,
    Why,
    note,
)
from tenpoint.tables.model.person import Person, tidy_name
from tenpoint.tables.model.policy import MAX_COMMANDS_IN_MESSAGE, MAX_MESSAGE_CHARS
from tenpoint.tables.model.presence import is_covered
from tenpoint.tables.model.table import Table
from tenpoint.tables.model.transaction import Transaction


def tables_concerned(
    tx: Transaction, message: Message, lines: Sequence[ParsedLine] = ()
) -> list[Table]:
    """The tables that a message may be about. Given its lines, only those that they could mean."""
    if message.room is not None:
        return [table] if (table := tx.repo.table_in(message.room)) else []
    tables = tx.repo.tables_of(message.sender)
    named = {line.table for line in lines}
    if named and None not in named:
        return [table for table in tables if table.name in named]
    return tables


def hear(tx: Transaction, message: Message, lines: Sequence[ParsedLine]) -> int:
    """Carry out a message. Returns how many moves it made."""
    tables = tables_concerned(tx, message)
    if not all(_counts(line, message, tables) for line in lines):
        lines = [line for line in lines if line.addressed]
    if not lines:
        return 0
    misunderstood = _not_understood(message, lines)
    known, has_move = tx.repo.person(message.sender), any(line.is_move for line in lines)
    if misunderstood and known and bot_guard.is_ignored(known) and not has_move:
        return 0
    person = _sender(tx, message)
    for table in tables:
        tx.touch(table)
        if message.room and not table.muted:
            table.shut_out = False
        # Private messages about other things don't keep a lobby open.
        if table.seat_of(person.id) is not None and (message.room or table.deals):
            table.active_at = tx.now
    requests = [
        Request(tx, message, person, line.name, line.args, line.text, line.table, line.letter)
        for line in lines
    ]
    if requests[0].command not in ("yes", "no") or requests[0].table_name:
        person.forget_asked_at = None
    before = sum(table.moves_made for table in tables)
    if misunderstood:
        _turn_away(requests[0], misunderstood, bot_guard.answer(person, misunderstood.note))
    elif not repeats.is_double_tap(requests, lines[0].addressed):
        _carry_out(requests, lines)
    if message.room and (here := tx.repo.table_in(message.room)):
        for seat in here.seats:
            seat.in_room |= seat.person == person.id
    return sum(table.moves_made for table in tables) - before


def _turn_away(request: Request, why: Refused, told: Note | None) -> None:
    """Refuse as usual, unless `bot_guard` has chosen other words, or none."""
    if told is why.note:
        _refuse(request, why)
    elif told:
        request.answer(told)


def _repeat_prompts(request: Request) -> None:
    for table in request.tables():
        if (seat := table.seat_of(request.person.id)) is not None and table.turns_of(seat):
            request.tx.tell(request.person, table=table, look=ShowCards(why=Why.TURN))


def _counts(line: ParsedLine, message: Message, tables: list[Table]) -> bool:
    if line.addressed or not line.command:
        return True
    if line.command.bare is Bare.IF_SEATED:
        return any(table.seat_of(message.sender) is not None for table in tables)
    return any(s.is_open or s.guest == message.sender for table in tables for s in table.seats)


def _sender(tx: Transaction, message: Message) -> Person:
    person = tx.repo.person(message.sender)
    if person is None:
        person = Person(id=message.sender, channel=message.channel, name=tidy_name(message.name))
        tx.repo.add_person(person)
    elif message.name and not person.chose_name:
        person.name = tidy_name(message.name)
    person.heard_at, person.invited_at, person.stopped = tx.now, None, False
    bounces.heard_from(tx, person.id)
    return person


def _not_understood(message: Message, lines: Sequence[ParsedLine]) -> Refused | None:
    """A message is carried out only if every line of it is understood."""
    if len(message.text) > MAX_MESSAGE_CHARS or len(lines) > MAX_COMMANDS_IN_MESSAGE:
        return Refused("refusal.too_long", chars=MAX_MESSAGE_CHARS, lines=MAX_COMMANDS_IN_MESSAGE)
    for line in lines:
        if line.command is None:
            return not_understood(line.text, several=len(lines) > 1)
    return None


def _carry_out(requests: list[Request], lines: Sequence[ParsedLine]) -> None:
    if any(line.is_move for line in lines):
        bot_guard.understood(requests[0].person)
    places = list(map(_place, requests, lines))
    try:
        repeated = repeats.repeated_lines(requests, places)
    except Refused as refusal:
        _refuse(requests[0], refusal)
        return
    done, undone = [], []
    for index, (request, line) in enumerate(zip(requests, lines, strict=True)):
        if index in repeated:
            continue
        try:
            with request.tx.undone_if_refused():
                if line.is_move:
                    moves.move(request, places[index])
                elif line.command:
                    line.command.handler(request)
        except Refused as refusal:
            if len(requests) == 1 and not line.is_move:
                _turn_away(request, refusal, bot_guard.answer_refused(request.person, refusal.note))
            else:
                _refuse(request, refusal)
            undone.append(request.as_typed)
            continue
        if not request.tx.repo.person(request.person.id):
            return  # They have just been forgotten.
        bot_guard.understood(request.person)
        done.append(request.as_typed)
        if line.is_move or request.command == "solo":
            request.person.last_said = repeats.as_said(requests)
    if done and undone:
        requests[0].answer(note("refusal.partly", undone=list(dict.fromkeys(undone))))


def _place(request: Request, line: ParsedLine) -> Place | None:
    """Where a move belongs as the message finds things, before any of its lines is played."""
    with suppress(Refused):
        return turn_matching.find_place(request) if line.is_move else None
    return None


def _refuse(request: Request, refusal: Refused) -> None:
    if refusal.secret and not request.in_private:
        request.answer(note("refusal.see_private", name=request.person.name))
        request.tx.tell(request.person, refusal.note)
        return
    request.answer(*refusal.preface, refusal.note)
    seats = request.tx.seats_of(request.person)
    if isinstance(refusal, TooLate):
        for table, seat in seats:
            table.seats[seat].overtaken = False
    if any(is_covered(request.tx, table, seat) for table, seat in seats):
        request.answer(note("absence.say_back"))
    if request.in_private and isinstance(refusal, NotUnderstood):
        _repeat_prompts(request)
