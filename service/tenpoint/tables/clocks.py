"""When a table next needs attention. `timers` acts on what is worked out here."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from tenpoint.tables.desk import Desk
from tenpoint.tables.hours import after_running
from tenpoint.tables.person import Person
from tenpoint.tables.presence import is_absent, may_cover
from tenpoint.tables.table import Stage, Table, Turn

SLEEP_AFTER = timedelta(days=14)
LOBBY_LASTS = timedelta(days=7)
SHORTEST_REPEAT = timedelta(hours=1)
LONGEST_WARNING = timedelta(hours=12)


@dataclass(frozen=True)
class TurnClock:
    turn: Turn
    remind_at: datetime
    warn_at: datetime | None
    """None once the last warning has been given, or where no limit applies."""
    deadline: datetime | None

    @property
    def next_at(self) -> datetime:
        return min(moment for moment in (self.remind_at, self.warn_at, self.deadline) if moment)


def turn_clocks(desk: Desk, table: Table, seat: int) -> list[TurnClock]:
    """The running clock of each turn that this seat's person has been asked about."""
    if table.paused or table.asleep or is_absent(desk, table, seat):
        return []
    person = desk.person(table.people[seat])
    limit = table.options.limit if may_cover(desk, table, seat) else None
    return [_clock(desk, person, turn, limit) for turn in table.turns_of(seat) if turn.asked_at]


def remind_every(desk: Desk, person: Person) -> timedelta:
    """Everyone shares the bot's rate limit, so nobody can ask for a stream of reminders."""
    usual = desk.policy.remind_every
    return max(person.remind or usual, min(usual, SHORTEST_REPEAT))


def warning_time(limit: timedelta) -> timedelta:
    return min(limit / 4, LONGEST_WARNING)


def idle_at(desk: Desk, table: Table) -> datetime | None:
    """When silence closes this lobby, or sends this game to sleep."""
    if table.stage is Stage.OVER or table.asleep or is_waiting_to_hear(desk, table):
        return None
    silence = LOBBY_LASTS if table.stage is Stage.LOBBY else SLEEP_AFTER
    outages = (desk.books.outages(channel, table.active_at) for channel in _channels(desk, table))
    return after_running(table.active_at, silence, *outages)


def is_waiting_to_hear(desk: Desk, table: Table) -> bool:
    """Whether some of its timers are held because messages for it may be waiting unread."""
    return table.stage is not Stage.OVER and not desk.deaf.isdisjoint(_channels(desk, table))


def next_due(desk: Desk, table: Table) -> datetime | None:
    if table.stage is Stage.OVER:
        return None
    moments = [idle_at(desk, table)]
    for seat, person in desk.people_at(table).items():
        moments.append(person.away_until)
        if person.channel not in desk.deaf:
            moments += [clock.next_at for clock in turn_clocks(desk, table, seat)]
    return min((moment for moment in moments if moment), default=None)


def _channels(desk: Desk, table: Table) -> set[str]:
    return {person.channel for person in desk.people_at(table).values()}


def _clock(desk: Desk, person: Person, turn: Turn, limit: timedelta | None) -> TurnClock:
    assert turn.asked_at
    hours = person.hours
    if turn.reminded_at:
        remind_at = turn.reminded_at + remind_every(desk, person)
    else:
        wait = person.remind or desk.policy.remind_after
        remind_at = after_running(turn.asked_at, wait, hours.spans(turn.asked_at))
    remind_at = hours.end_of(max(remind_at, person.snoozed_until or remind_at, desk.now))
    if limit is None:
        return TurnClock(turn, remind_at, None, None)

    outages = desk.books.outages(person.channel, turn.asked_at)

    def after(start: datetime, amount: timedelta) -> datetime:
        return after_running(start, amount, hours.spans(start), outages)

    notice = warning_time(limit)
    warn_at = hours.end_of(max(after(turn.asked_at, limit - notice), desk.now))
    # However late the warning goes out, the player has its full length to act on it.
    deadline = max(after(turn.asked_at, limit), after(turn.warned_at or warn_at, notice))
    return TurnClock(turn, remind_at, None if turn.warned_at else warn_at, deadline)
