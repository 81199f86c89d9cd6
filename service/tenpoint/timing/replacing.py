"""How long a table has waited for a player, and when their seat may be given to someone else.

Only time on their own turn clocks counts, added up over the turns that they have missed in a row.
So nobody loses a seat for another player's delay, or while they are `away`.
"""

from datetime import datetime, timedelta
from functools import partial
from typing import NamedTuple

from tenpoint.model.deal import Turn
from tenpoint.model.notices import ShowCards, Urgency, Why, note
from tenpoint.model.person import Person
from tenpoint.model.quiet_hours import after_running
from tenpoint.model.seat import Seat
from tenpoint.model.table import Table
from tenpoint.model.transaction import Transaction
from tenpoint.timing import deadlines

REPLACE_AFTER = timedelta(days=3)
NOTICE = deadlines.LONGEST_WARNING
"""How long before losing a seat its player is warned. Under the default turn limit, this warning
shares a letter with the turn's last warning."""


class Wait(NamedTuple):
    replace_at: datetime
    warn_at: datetime | None = None
    """When to warn the player. None if no warning is to come."""


def wait_for(tx: Transaction, table: Table, number: int) -> Wait | None:
    """When this seat may be given away, and when its player is to be warned.

    Returns None if the table is not waiting for that player, or their clock is standing still.
    """
    seat, person = table.seats[number], tx.person(table.people[number])
    if person.is_away(tx.now) or person.channel in tx.offline:
        return None
    left = max(REPLACE_AFTER - seat.attendance.missed_for, timedelta(0))
    if seat.attendance.covered:
        # The player was warned as the robot took over, if any letter could reach them.
        since = seat.attendance.missed_at or table.opened_at
        left = left if seat.attendance.warned_at else max(left, NOTICE)
        return Wait(after_running(since, left, tx.repo.outages(person.channel, since)))
    if turns := [turn for turn in table.turns_of(number) if turn.asked_at]:
        wait = _on_turn(tx, person, seat, min(turns, key=_asked_at), left)
        was_enough = table.pause.since is not None and wait.replace_at <= table.pause.since
        return wait if was_enough or not table.pause.stops_clocks else None
    if seat.attendance.missed_at and _earlier_warning(person, seat) and not left:
        return Wait(seat.attendance.missed_at)
    return None


def next_warning(tx: Transaction, table: Table) -> datetime | None:
    return min((wait.warn_at for _, wait in _waits(tx, table) if wait.warn_at), default=None)


def warn(tx: Transaction, table: Table) -> None:
    """Warn each player whose seat may soon be given away. A snooze does not delay this."""
    for number, wait in _waits(tx, table):
        if wait.warn_at and wait.warn_at <= tx.now:
            turns = table.turns_of(number)
            for turn in turns:
                turn.seat_warned_at = tx.now
            has_buzzed = any(turn.reminded_at == tx.now for turn in turns)
            urgency = Urgency.QUIET if has_buzzed else Urgency.BUZZ
            told = note("clock.seat_warning", table=table.name, at=wait.replace_at)
            person, look = tx.person(table.people[number]), ShowCards(why=Why.REMINDER)
            tx.tell(person, told, table=table, look=look, urgency=urgency, at_once=True)


def _waits(tx: Transaction, table: Table) -> list[tuple[int, Wait]]:
    if not table.open_deals or (len(table.people) < 2 and not table.league):
        return []  # There is nobody who could replace them.
    return [(seat, wait) for seat in table.people if (wait := wait_for(tx, table, seat))]


def _on_turn(tx: Transaction, person: Person, seat: Seat, turn: Turn, left: timedelta) -> Wait:
    start = _asked_at(turn)
    if seat.attendance.missed and seat.attendance.missed_at:
        # With several hands open, this turn's time up to the last miss is already in `missed_for`.
        start = max(start, seat.attendance.missed_at)
    after = partial(deadlines.after_waiting, tx, person, turn)
    due = after(start, max(left - NOTICE, timedelta(0)))
    warn_at = deadlines.hours_of(tx, person, turn).end_of(max(due, tx.now))
    warned_at = turn.seat_warned_at or _earlier_warning(person, seat)
    # However late the warning goes out, the player has its full length to act on it.
    replace_at = max(after(start, left), after(warned_at or warn_at, NOTICE))
    return Wait(replace_at, None if warned_at else warn_at)


def _earlier_warning(person: Person, seat: Seat) -> datetime | None:
    """When the player was warned in an earlier, missed turn.

    That warning lapses if the player has written since, so that they have time to move.
    """
    has_written = (
        person.activity.heard_at
        and seat.attendance.missed_at
        and person.activity.heard_at > seat.attendance.missed_at
    )
    return None if has_written else seat.attendance.warned_at


def _asked_at(turn: Turn) -> datetime:
    assert turn.asked_at
    return turn.asked_at
