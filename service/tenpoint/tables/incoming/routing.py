"""One message, from its lines to their handlers."""

from collections.abc import Sequence
from contextlib import suppress

from tenpoint.tables.commands import guidance, moves, turn_matching, yes_no
from tenpoint.tables.commands.registry import Bare, not_understood
from tenpoint.tables.commands.request import Request
from tenpoint.tables.commands.turn_matching import Place
from tenpoint.tables.incoming import bot_guard, bounces, repeats
from tenpoint.tables.incoming.grammar import ParsedLine
from tenpoint.tables.model.message import Message
from tenpoint.tables.model.notices import (
    Ambiguous,
    Note,
    NotUnderstood,
    Refused,
    ShowCards,
    TakenBack,
    TooLate,
    Urgency,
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
    if not all(_counts(tx, line, message, tables) for line in lines):
        lines = [line for line in lines if line.addressed]
    if not lines:
        return 0
    misunderstood = _not_understood(message, lines, tables)
    known, has_move = tx.repo.person(message.sender), any(line.is_move for line in lines)
    is_idle = misunderstood or lines[0].is_small_talk
    if is_idle and known and bot_guard.is_ignored(known) and not has_move:
        return 0
    person = _sender(tx, message)
    for table in tables:
        tx.touch(table)
        if message.room and not table.muted:
            table.shut_out = False
        # Private messages about other things don't keep a lobby open.
        if table.seat_of(person.id) is not None and (message.room or table.deals):
            table.active_at = tx.now
    requests = [_request(tx, message, person, line) for line in lines]
    if requests[0].command not in ("yes", "no", "ok") or requests[0].table_name:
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


def _request(tx: Transaction, message: Message, person: Person, line: ParsedLine) -> Request:
    return Request(tx, message, person, line.name, line.args, line.text, line.table, line.letter)


def _turn_away(request: Request, why: Refused, told: Note | None) -> None:
    """Refuse as usual, unless `bot_guard` has chosen other words, or none."""
    if told is why.note:
        _refuse(request, why)
    elif told:
        request.answer(told)


def _counts(tx: Transaction, line: ParsedLine, message: Message, tables: list[Table]) -> bool:
    """Whether a line with no prefix, in a room, is for the bot."""
    if line.addressed or not line.command:
        return True
    if line.bare is Bare.IF_SEAT_OPEN:
        seats = [seat for table in tables for seat in table.seats]
        is_seated = line.name == "join" and any(seat.person == message.sender for seat in seats)
        is_talk = is_seated and not line.text.lower().startswith("join")
        return not is_talk and any(seat.is_open or seat.guest == message.sender for seat in seats)
    if (person := tx.repo.person(message.sender)) is None or (line.may_be_talk and person.stopped):
        return False
    if line.bare is Bare.IF_JUST_ASKED:
        return yes_no.was_just_asked_here(_request(tx, message, person, line))
    seated = [(t, seat) for t in tables if (seat := t.seat_of(person.id)) is not None]
    if line.name == "guess":
        return any(table.turns_of(seat) for table, seat in seated)
    return bool(seated)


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


def _not_understood(
    message: Message, lines: Sequence[ParsedLine], tables: list[Table]
) -> Refused | None:
    """A message is carried out only if every line of it is understood."""
    if len(message.text) > MAX_MESSAGE_CHARS or len(lines) > MAX_COMMANDS_IN_MESSAGE:
        return Refused("refusal.too_long", chars=MAX_MESSAGE_CHARS, lines=MAX_COMMANDS_IN_MESSAGE)
    for line in lines:
        if line.command is None:
            return not_understood(line.text, several=len(lines) > 1)
        if line.name == "guess" and not tables:
            return not_understood(line.whole, several=len(lines) > 1)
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
    done: list[str] = []
    undone: list[str] = []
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
            if line.may_be_talk:
                _ask_which(request, refusal)
            elif len(requests) == 1 and not line.is_move and line.name != "guess":
                _turn_away(request, refusal, bot_guard.answer_refused(request.person, refusal.note))
            else:
                _refuse(request, refusal)
            undone.append(request.as_typed)
            continue
        if not request.tx.repo.person(request.person.id):
            return  # They have just been forgotten.
        if line.is_small_talk:
            if not request.by_mail and (warning := bot_guard.answer_small_talk(request.person)):
                request.answer(warning)
            continue
        bot_guard.understood(request.person)
        (undone if line.name == "guess" else done).append(request.as_typed)
        if line.name == "guess" and line.addressed and not request.in_private:
            request.answer(not_understood(line.whole.lstrip("! "), several=False).note)
        if line.is_move or request.command == "solo":
            request.person.last_said = repeats.as_said(requests)
    if done and undone:
        requests[0].answer(note("refusal.partly", done=done, undone=list(dict.fromkeys(undone))))


def _ask_which(request: Request, refusal: Refused) -> None:
    """What was overheard and does not fit is talk. If it fits in two ways, it is asked about."""
    if isinstance(refusal, Ambiguous):
        request.tx.tell(request.person, refusal.note, urgency=Urgency.BUZZ)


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
    if isinstance(refusal, TakenBack):
        for table, _ in request.games():
            request.tx.tell(request.person, table=table, look=ShowCards(why=Why.TAKEBACK))
    if any(is_covered(request.tx, table, seat) for table, seat in seats):
        request.answer(note("absence.say_back"))
    if isinstance(refusal, NotUnderstood):
        guidance.repeat_prompts(request)
