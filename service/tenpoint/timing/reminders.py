"""Reminding a player of the turns that wait for them."""

from tenpoint.model.notices import Note, Role, ShowCards, Urgency, Why, note
from tenpoint.model.person import Person
from tenpoint.model.table import Table
from tenpoint.model.transaction import Transaction
from tenpoint.timing import deadlines
from tenpoint.timing.deadlines import TurnClock


def remind(tx: Transaction, person: Person, due: Table) -> None:
    """Remind a person of all their turns: privately, and from the second time also in the room."""
    is_repeat = mention = False
    looks = []
    for table, seat in tx.seats_of(person):
        running = [c for c in deadlines.turn_clocks(tx, table, seat) if not c.turn.overdue]
        if not running:
            continue
        if table is due:
            is_repeat = any(clock.turn.reminders for clock in running)
            mention = is_repeat and tx.in_room(table, person) and not tx.is_quiet_for(person)
        table.seats[seat].feed.unskip_turns()
        looks.append((tx.touch(table), seat, _count_reminder(tx, table, running)))
    for table, seat, look in looks:
        urgency = Urgency.QUIET if mention else Urgency.BUZZ
        # Quiet hours that were set during the turn must not hold a warning past its deadline.
        tx.tell(person, table=table, look=look, urgency=urgency, at_once=look.last_warning)
        if mention and table is due:
            tx.announce(table, _waiting_note(table, seat), mention=[person])
        elif is_repeat and table is due and not tx.in_room(table, person):
            by_mail = tx.policy.traits(person.channel).digests
            facts = {"name": table.names[seat], "table": table.name, "by_mail": by_mail}
            tx.announce(table, note("clock.still_waiting", **facts))
    if looks:
        ask_where_they_live(tx, person)


def ask_where_they_live(tx: Transaction, person: Person) -> None:
    """Ask once, along with their next letter, unless they have already set their time zone."""
    if not person.tips.was_asked_where and person.settings.timezone == "UTC":
        person.tips.was_asked_where = True
        tx.tell(person, note("clock.ask_where"), urgency=Urgency.ALONG)


def _count_reminder(tx: Transaction, table: Table, running: list[TurnClock]) -> ShowCards:
    """Record a reminder on each turn. The first one near a deadline is also the last warning."""
    was_warned = any(clock.turn.warned_at for clock in running)
    for clock in running:
        limit = table.limit_of(clock.turn)
        clock.turn.reminders += 1
        clock.turn.reminded_at = tx.now
        if limit and clock.warn_at and clock.warn_at - tx.now < deadlines.warning_time(limit):
            clock.turn.warned_at = tx.now
        elif clock.deadline is None:
            clock.turn.warned_at = None  # This reminder names no deadline, so warn again later.
    is_warned = any(clock.turn.warned_at for clock in running)
    return ShowCards(why=Why.REMINDER, last_warning=is_warned and not was_warned)


def _waiting_note(table: Table, seat: int) -> Note:
    hands = [{"phase": table.public(deal).phase} for deal in table.open_deals if seat in deal.turns]
    name = table.names[seat]
    return note("clock.reminder", Role.REMINDER, name=name, table=table.name, hands=hands)
