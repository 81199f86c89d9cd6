"""What happens when time runs on: reminders, the turn limit, returns, sleep and expiry."""

from tenpoint.tables import clocks, game
from tenpoint.tables.desk import Desk
from tenpoint.tables.notices import Look, Note, Urgency, Why, note
from tenpoint.tables.person import Person
from tenpoint.tables.table import Stage, Table, Turn

MISSES_TO_LOSE_THE_SEAT = 3


def tick(desk: Desk, table: Table) -> None:
    desk.touch(table)
    if (idle_at := clocks.idle_at(desk, table)) and idle_at <= desk.now:
        _fall_idle(desk, table)
    if table.stage is Stage.OVER:
        return
    for seat, person in desk.people_at(table).items():
        if person.away_until and person.away_until <= desk.now:
            come_back(desk, person)
        if person.channel in desk.deaf:
            continue
        running = clocks.turn_clocks(desk, table, seat)
        if late := [c.turn for c in running if c.deadline and c.deadline <= desk.now]:
            _miss(desk, table, seat, late)
        if any(c.next_at <= desk.now and not c.turn.overdue for c in running):
            remind(desk, person, table)


def restart_clocks(table: Table, seat: int | None = None) -> None:
    """Have open turns asked afresh, each with its full time."""
    for deal in table.open_deals:
        for number, turn in deal.turns.items():
            if seat in (None, number):
                deal.turns[number] = Turn(step=turn.step, opened_at=turn.opened_at)


def played_in_person(table: Table, number: int) -> None:
    """A player's own move or order shows that they are here, and wakes a sleeping table."""
    seat = table.seats[number]
    seat.missed, seat.covered, seat.overtaken = 0, False, False
    if table.asleep:
        table.asleep = False
        restart_clocks(table)


def come_back(desk: Desk, person: Person) -> None:
    was_away, person.away_until = person.away_until is not None, None
    for table, number in desk.seats_of(person):
        seat = table.seats[number]
        if was_away or seat.covered:
            seat.covered, seat.missed, seat.owed = False, 0, Why.ASKED
            if len(desk.touch(table).people) > 1:
                table.news.append(note("absence.back", name=seat.name, table=table.name))
            table.asleep, table.active_at = False, desk.now
            restart_clocks(table, number)


def remind(desk: Desk, person: Person, due: Table) -> None:
    """One reminder of all that waits on a person: in private at first, later by a mention."""
    mention = False
    for table, seat in desk.seats_of(person):
        running = [c for c in clocks.turn_clocks(desk, table, seat) if not c.turn.overdue]
        if not running:
            continue
        desk.touch(table)
        if table is due and desk.in_room(table, person):
            mention = any(clock.turn.reminders for clock in running)
        for clock in running:
            clock.turn.reminders += 1
            clock.turn.reminded_at = desk.now
            limit = table.options.limit
            if limit and clock.warn_at and clock.warn_at - desk.now < clocks.warning_time(limit):
                clock.turn.warned_at = desk.now
    for table, seat in desk.seats_of(person):
        if any(turn.reminded_at == desk.now for turn in table.turns_of(seat)):
            urgency = Urgency.QUIET if mention else Urgency.BUZZ
            desk.tell(person, table=table, look=Look(why=Why.REMINDER), urgency=urgency)
            if mention and table is due:
                desk.announce(table, _waiting_note(table, seat), mention=[person])


def _waiting_note(table: Table, seat: int) -> Note:
    hands = [
        {"letter": table.letter(deal), "phase": table.hand(deal).table.phase}
        for deal in table.open_deals
        if seat in deal.turns
    ]
    return note("clock.reminder", name=table.names[seat], table=table.name, hands=hands)


def _miss(desk: Desk, table: Table, number: int, late: list[Turn]) -> None:
    seat = table.seats[number]
    for turn in late:
        turn.overdue = True
    # Turns that were already waiting at the last miss are part of that miss.
    if any(turn.asked_at and turn.asked_at >= (seat.missed_at or turn.asked_at) for turn in late):
        seat.missed, seat.missed_at = seat.missed + 1, desk.now
    seat.covered = seat.missed >= MISSES_TO_LOSE_THE_SEAT
    table.news.append(note("story.late", name=seat.name, covered=seat.covered))
    if seat.covered:
        person = desk.person(table.people[number])
        desk.tell(person, note("absence.covered", table=table.name), urgency=Urgency.BUZZ)


def _fall_idle(desk: Desk, table: Table) -> None:
    if table.stage is Stage.LOBBY:
        game.end(table, note("lobby.expired", table=table.name))
        return
    table.asleep = True
    desk.tell_all(table, note("clock.asleep", table=table.name))
