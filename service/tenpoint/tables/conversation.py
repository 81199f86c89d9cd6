"""One message, from its lines to their handlers."""

from collections.abc import Sequence
from contextlib import suppress

from tenpoint.pitch.view import Phase
from tenpoint.tables import moving, placing
from tenpoint.tables.calls import read_call
from tenpoint.tables.commands import Bare, not_understood
from tenpoint.tables.desk import Desk
from tenpoint.tables.grammar import Line
from tenpoint.tables.message import Message
from tenpoint.tables.notices import Look, Why, note
from tenpoint.tables.person import Person, Said, tidy_name
from tenpoint.tables.placing import Place
from tenpoint.tables.policy import MAX_COMMANDS_IN_MESSAGE, MAX_MESSAGE_CHARS
from tenpoint.tables.presence import is_covered
from tenpoint.tables.request import Refused, Request
from tenpoint.tables.table import Table


def tables_concerned(desk: Desk, message: Message) -> list[Table]:
    if message.room is None:
        return desk.books.tables_of(message.sender)
    return [table] if (table := desk.books.table_in(message.room)) else []


def hear(desk: Desk, message: Message, lines: Sequence[Line]) -> int:
    """Carry out a message. Returns how many moves it made."""
    tables = tables_concerned(desk, message)
    if not all(_counts(line, message, tables) for line in lines):
        lines = [line for line in lines if line.addressed]
    if not lines:
        return 0
    person = _sender(desk, message)
    for table in tables:
        desk.touch(table)
        table.shut_out &= message.room is None
        # Private messages about other things don't keep a lobby open.
        if table.seat_of(person.id) is not None and (message.room or table.deals):
            table.active_at = desk.now
    requests = [_request(desk, message, person, line) for line in lines]
    if requests[0].command not in ("yes", "no"):
        person.forget_asked_at = None
    before = _moves_made(tables)
    try:
        _check_whole(requests, lines)
        if not _is_double_tap(requests, lines[0].addressed):
            _carry_out(requests, lines)
    except Refused as refusal:
        _refuse(requests[0], refusal)
    for table in desk.touched.values():
        if (
            message.room
            and table.room == message.room
            and (seat := table.seat_of(person.id)) is not None
        ):
            table.seats[seat].in_room = True
    return _moves_made(tables) - before


def _repeat_prompts(request: Request) -> None:
    for table in request.tables():
        if (seat := table.seat_of(request.person.id)) is not None and table.turns_of(seat):
            request.desk.tell(request.person, table=table, look=Look(why=Why.TURN))


def _moves_made(tables: list[Table]) -> int:
    return sum(len(deal.moves) for table in tables for deal in table.deals)


def _counts(line: Line, message: Message, tables: list[Table]) -> bool:
    if line.addressed or not line.command:
        return True
    if line.command.bare is Bare.IF_SEATED:
        return any(table.seat_of(message.sender) is not None for table in tables)
    return any(s.is_open or s.guest == message.sender for table in tables for s in table.seats)


def _sender(desk: Desk, message: Message) -> Person:
    person = desk.books.person(message.sender)
    if person is None:
        person = Person(id=message.sender, channel=message.channel, name=tidy_name(message.name))
        desk.books.add_person(person)
    elif message.name and not person.chose_name:
        person.name = tidy_name(message.name)
    person.heard_at, person.invited_at, person.stopped = desk.now, None, False
    return person


def _request(desk: Desk, message: Message, person: Person, line: Line) -> Request:
    name = line.command.name if line.command else ""
    return Request(desk, message, person, name, dict(line.args), line.text, line.table, line.letter)


def _check_whole(requests: list[Request], lines: Sequence[Line]) -> None:
    """A message is carried out only if every line of it is understood."""
    if len(requests[0].message.text) > MAX_MESSAGE_CHARS or len(lines) > MAX_COMMANDS_IN_MESSAGE:
        raise Refused("refusal.too_long", chars=MAX_MESSAGE_CHARS, lines=MAX_COMMANDS_IN_MESSAGE)
    for line in lines:
        if line.command is None:
            told = not_understood(line.text)
            raise Refused(f"{told.topic}.{told.what}", several=len(lines) > 1, **told.facts)


def _is_double_tap(requests: list[Request], addressed: bool) -> bool:
    """Whether this repeats the sender's last move, with no prompt to them in between."""
    first, said = requests[0], _said(requests)
    last, first.person.last_said = first.person.last_said, None
    if last is None or first.by_post or last.text != said.text:
        return False
    if last.target and said.target and last.target != said.target:
        return False
    if first.desk.books.prompted(first.person.id, last.at, said.at):
        return False
    first.person.last_said = last
    # It may have been meant for another hand that was waiting, so that one is not lost in silence.
    turns = [
        turn for table, seat in first.desk.seats_of(first.person) for turn in table.turns_of(seat)
    ]
    if addressed and not first.in_private:
        first.answer(note("refusal.double_tap"))
    elif any(turn.asked_at and turn.asked_at < last.at for turn in turns):
        first.desk.tell(first.person, note("refusal.double_tap"))
    return True


def _said(requests: list[Request]) -> Said:
    message = requests[0].message
    text = "\n".join(f"{r.table_name} {r.letter} {r.text.lower()}" for r in requests)
    replied_to = " ".join(f"{shown.table} {shown.deal}" for shown in message.answers or ())
    return Said(text=text, target=message.room or replied_to or None, at=message.sent_at)


def _carry_out(requests: list[Request], lines: Sequence[Line]) -> None:
    commands = [line.command for line in lines if line.command]
    is_move = [command.handler is moving.move for command in commands]
    places = [_place(r) if moves else None for r, moves in zip(requests, is_move, strict=True)]
    repeats = _repeats(requests, places)
    for index, (request, command) in enumerate(zip(requests, commands, strict=True)):
        if index in repeats or not request.desk.books.person(request.person.id):
            continue
        try:
            if is_move[index]:
                moving.move(request, places[index])
            else:
                command.handler(request)
        except Refused as refusal:
            _refuse(request, refusal)
            continue
        if is_move[index] or request.command == "solo":
            request.person.last_said = _said(requests)


def _place(request: Request) -> Place | None:
    """Where a move belongs as the message finds things, before any of its lines is played."""
    with suppress(Refused):
        return placing.find_place(request, read_call(request.command, request.args))
    return None


def _repeats(requests: list[Request], places: list[Place | None]) -> set[int]:
    """The lines that only repeat an earlier one. Two different moves for a turn are refused."""
    first: dict[tuple[str, int], Request] = {}
    repeats = set()
    for index, (request, place) in enumerate(zip(requests, places, strict=True)):
        if place is None or place.view.table.phase is Phase.DISCARD:
            continue
        earlier = first.setdefault((place.table.id, place.deal.number), request)
        if earlier is request:
            continue
        if _meaning(earlier, place) != _meaning(request, place):
            raise Refused("refusal.two_moves", secret=True, moves=[earlier.text, request.text])
        repeats.add(index)
    return repeats


def _meaning(request: Request, place: Place) -> object:
    call = read_call(request.command, request.args)
    try:
        return call.moves(place.view)
    except Refused:
        return call


def _refuse(request: Request, refusal: Refused) -> None:
    if refusal.secret and not request.in_private:
        request.answer(note("refusal.see_private", name=request.person.name))
        request.desk.tell(request.person, refusal.note)
        return
    request.answer(refusal.note)
    seats = request.desk.seats_of(request.person)
    for table, seat in seats if refusal.note.what == "too_late" else ():
        table.seats[seat].overtaken = False
    if any(is_covered(request.desk, table, seat) for table, seat in seats):
        request.answer(note("absence.say_back"))
    if request.in_private and refusal.note.topic == "help":
        _repeat_prompts(request)
