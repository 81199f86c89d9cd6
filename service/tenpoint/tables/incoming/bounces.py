"""Mail that did not arrive. What happens next says more about an address than a bounce does."""

from datetime import datetime, timedelta
from enum import Enum, auto

from tenpoint.tables.commands import absence, ending
from tenpoint.tables.model.notices import Urgency, note
from tenpoint.tables.model.person import Person
from tenpoint.tables.model.transaction import Desk
from tenpoint.tables.play import timeouts

DAYS_TO_GIVE_UP = 3
LONGEST_BLOCK = timedelta(days=7)
"""How long a player's clock waits for a fault of ours. The others can't wait for ever."""


class Bounce(Enum):
    NO_SUCH_ADDRESS = auto()
    OUR_FAULT = auto()
    """It is about our own account or domain."""
    OTHER = auto()
    """This mail did not arrive, and a later one may."""


def bounced(desk: Desk, address: str, kind: Bounce, sent_at: datetime | None = None) -> None:
    if (person := desk.books.person(address)) is None:
        return
    if kind is Bounce.OUR_FAULT:
        _block(desk, person, sent_at or desk.now)
        return
    is_first = not person.bounced_on
    person.bounced_on = sorted({*person.bounced_on, desk.now.date()})
    if kind is Bounce.NO_SUCH_ADDRESS or len(person.bounced_on) >= DAYS_TO_GIVE_UP:
        _give_up(desk, person)
        return
    if is_first:
        _tell_tables(desk, person, "trouble.undelivered")
    _renew_votes(desk, person)
    send_again(desk, address)


def send_again(desk: Desk, address: str) -> None:
    """A lost prompt comes again with its reminder. An invitation or a vote has none."""
    delay = desk.policy.remind_every
    for table in desk.books.tables_of(address):
        if ending.waits_for(table, address):
            ending.ask_again(desk, table, address, min(delay, timedelta(days=1)))
        if table.held_for(address) is not None and table.opener:
            told = note("invite.invitation", name=desk.person(table.opener).name, table=table.name)
            desk.tell(desk.person(address), told, table=table, urgency=Urgency.BUZZ, delay=delay)


def accepted(desk: Desk, address: str) -> None:
    """Our own server has taken a mail to this address."""
    if person := desk.books.person(address):
        timeouts.unblock(desk, person)


def heard_from(desk: Desk, address: str) -> None:
    if person := desk.books.person(address):
        person.bounced_on, person.first_blocked_at = [], None
        timeouts.unblock(desk, person)


def _block(desk: Desk, person: Person, since: datetime) -> None:
    if person.first_blocked_at is None:
        person.first_blocked_at = since
        _tell_tables(desk, person, "trouble.blocked")
    if desk.now - person.first_blocked_at >= LONGEST_BLOCK:
        timeouts.unblock(desk, person)
        return
    person.blocked_since = person.blocked_since or since
    _renew_votes(desk, person)
    for table, _ in desk.seats_of(person):
        desk.touch(table)


def _renew_votes(desk: Desk, person: Person) -> None:
    """Silence is no answer to a question that did not arrive."""
    for table, _ in desk.seats_of(person):
        if table.vote and person.id in table.vote.waiting:
            table.vote.renewed_at = desk.now
            desk.touch(table)


def _give_up(desk: Desk, person: Person) -> None:
    if not person.stopped:
        # Those who are not in a room would otherwise hear of it only with their next prompt.
        for table in desk.books.tables_of(person.id):
            for seat, other in desk.people_at(table).items():
                table.seats[seat].awaits_news |= not desk.in_room(table, other)
    absence.cut_off(desk, person, "absence.bounced")


def _tell_tables(desk: Desk, person: Person, name: str) -> None:
    for table in desk.books.tables_of(person.id):
        desk.tell_all(table, note(name, name=person.name, table=table.name), but=person)
