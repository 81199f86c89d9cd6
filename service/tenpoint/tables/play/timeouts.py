"""What happens when time runs on: reminders, the turn limit, returns, sleep and expiry."""

from datetime import datetime

from tenpoint.tables.commands import ending
from tenpoint.tables.model.notices import Note, ShowCards, Urgency, Why, note
from tenpoint.tables.model.person import Person
from tenpoint.tables.model.table import Stage, Table, Turn
from tenpoint.tables.model.transaction import Transaction
from tenpoint.tables.play import game
from tenpoint.tables.timing import deadlines
from tenpoint.tables.timing.deadlines import TurnClock

MISSES_TO_LOSE_THE_SEAT = 3


def tick(tx: Transaction, table: Table) -> None:
    tx.touch(table)
    if (idle_at := deadlines.idle_at(tx, table)) and idle_at <= tx.now:
        _fall_idle(tx, table)
    if table.stage is Stage.OVER:
        return
    for seat, person in tx.people_at(table).items():
        if person.away_until and person.away_until <= tx.now:
            come_back(tx, person, in_person=False)
        if person.channel in tx.offline:
            continue
        running = deadlines.turn_clocks(tx, table, seat)
        if late := [c.turn for c in running if c.deadline and c.deadline <= tx.now]:
            _miss(tx, table, seat, late)
        if any(c.next_at <= tx.now and not c.turn.overdue for c in running):
            remind(tx, person, table)


def restart_clocks(table: Table, seat: int | None = None) -> None:
    """Have open turns asked afresh, each with its full time. No player can ask for this."""
    for deal in table.open_deals:
        for number, turn in deal.turns.items():
            if seat in (None, number):
                deal.turns[number] = Turn(step=turn.step, opened_at=turn.opened_at)


def ask_again(table: Table, seat: int) -> None:
    for turn in table.turns_of(seat):
        turn.ask_again = True


def give_back(tx: Transaction, turn: Turn, since: datetime | None) -> None:
    """Take the time from `since` until now off a turn's clock. With None, take all of it off."""
    if turn.asked_at:
        turn.stops = sorted([*turn.stops, (since or turn.asked_at, tx.now)])


def unblock(tx: Transaction, person: Person) -> None:
    """We are in touch with a person again, so the time in which we were not is given back."""
    since, person.blocked_since = person.blocked_since, None
    if since:
        for table, seat in tx.seats_of(person):
            for turn in tx.touch(table).turns_of(seat):
                give_back(tx, turn, since)


def start_clocks(tx: Transaction, table: Table) -> None:
    """End a pause or a sleep. Each turn is asked again, with the time that it had left."""
    for deal in table.open_deals:
        for turn in deal.turns.values():
            give_back(tx, turn, table.stopped_at)
            turn.ask_again = True
            turn.reminded_at = turn.reminded_at and tx.now
    table.paused = table.asleep = False
    table.paused_by = table.stopped_at = None


def wake(tx: Transaction, table: Table) -> None:
    table.active_at = tx.now
    if table.asleep:
        table.news.append(note("clock.awake", table=table.name, was_paused=table.paused))
        start_clocks(tx, table)


def played_in_person(tx: Transaction, table: Table, number: int) -> None:
    """A player's own move or order shows that they are here, and wakes a sleeping table."""
    seat = table.seats[number]
    seat.missed, seat.covered, seat.overtaken = 0, False, False
    wake(tx, table)


def come_back(tx: Transaction, person: Person, *, in_person: bool) -> None:
    """An absence that only runs out ends no pause."""
    was_away, person.away_until = person.away_until is not None, None
    for table, number in tx.seats_of(person):
        seat = table.seats[number]
        if was_away or seat.covered:
            was_covered = seat.covered
            seat.covered, seat.missed, seat.owed = False, 0, Why.ASKED
            if len(tx.touch(table).people) > 1:
                table.news.append(note("absence.back", name=seat.name, table=table.name))
            if in_person or not table.paused:
                wake(tx, table)
            ask_again(table, number)
            if was_covered:
                ending.include(tx, table, person.id)


def remind(tx: Transaction, person: Person, due: Table) -> None:
    """One reminder of all that waits on a person: in private at first, later by a mention."""
    mention = False
    looks = []
    for table, seat in tx.seats_of(person):
        running = [c for c in deadlines.turn_clocks(tx, table, seat) if not c.turn.overdue]
        if not running:
            continue
        if table is due and tx.in_room(table, person) and not tx.is_quiet_for(person):
            mention = any(clock.turn.reminders for clock in running)
        looks.append((tx.touch(table), seat, _count_reminder(tx, table, running)))
    for table, seat, look in looks:
        urgency = Urgency.QUIET if mention else Urgency.BUZZ
        # Quiet hours that were set during the turn must not hold a warning past its deadline.
        tx.tell(person, table=table, look=look, urgency=urgency, at_once=look.last_warning)
        if mention and table is due:
            tx.announce(table, _waiting_note(table, seat), mention=[person])


def _count_reminder(tx: Transaction, table: Table, running: list[TurnClock]) -> ShowCards:
    """Only the first reminder that falls near a deadline is its last warning."""
    was_warned = any(clock.turn.warned_at for clock in running)
    limit = table.options.limit
    for clock in running:
        clock.turn.reminders += 1
        clock.turn.reminded_at = tx.now
        if limit and clock.warn_at and clock.warn_at - tx.now < deadlines.warning_time(limit):
            clock.turn.warned_at = tx.now
        elif clock.deadline is None:
            clock.turn.warned_at = None  # This reminder names no deadline, so a warning must.
    is_warned = any(clock.turn.warned_at for clock in running)
    return ShowCards(why=Why.REMINDER, last_warning=is_warned and not was_warned)


def _waiting_note(table: Table, seat: int) -> Note:
    hands = [
        {"letter": table.letter(deal), "phase": table.public(deal).phase}
        for deal in table.open_deals
        if seat in deal.turns
    ]
    return note("clock.reminder", name=table.names[seat], table=table.name, hands=hands)


def _miss(tx: Transaction, table: Table, number: int, late: list[Turn]) -> None:
    seat = table.seats[number]
    for turn in late:
        turn.overdue = True
    # Turns that were already waiting at the last miss are part of that miss.
    if any(turn.asked_at and turn.asked_at >= (seat.missed_at or turn.asked_at) for turn in late):
        seat.missed, seat.missed_at = seat.missed + 1, tx.now
    seat.covered = seat.missed >= MISSES_TO_LOSE_THE_SEAT
    table.news.append(note("story.late", name=seat.name, covered=seat.covered))
    if seat.covered:
        person = tx.person(table.people[number])
        tx.tell(person, note("absence.covered", table=table.name), urgency=Urgency.BUZZ)
    else:
        seat.unread.insert(0, note("clock.timed_out", table=table.name))
        seat.awaits_news = True


def _fall_idle(tx: Transaction, table: Table) -> None:
    if table.stage is Stage.LOBBY:
        game.end(table, note("lobby.expired", table=table.name))
        return
    if not table.paused:
        table.stopped_at = tx.now
    table.asleep = True
    tx.tell_all(table, note("clock.asleep", table=table.name))
