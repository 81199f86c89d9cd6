"""`away`, `back` and `stop`, and cutting off a person whose address bounces."""

from datetime import time, timedelta

from tenpoint.commands import find
from tenpoint.commands.request import Request
from tenpoint.commands.tables import seating
from tenpoint.contests import entrants
from tenpoint.model.notices import Refused, note
from tenpoint.model.person import Person
from tenpoint.model.question import Question
from tenpoint.model.table import Stage
from tenpoint.model.transaction import Transaction
from tenpoint.parsing.dates import When
from tenpoint.play import timeouts

SHORTEST_AWAY, LONGEST_AWAY = timedelta(days=1), timedelta(days=366)


def away(request: Request, back: When) -> None:
    """Mark the sender as away. An absence of under a day only postpones their reminders."""
    tx, person, now = request.tx, request.person, request.tx.cause
    until = back.after(now, tx.hours_of(person), time())
    if not until or until - now > LONGEST_AWAY:
        raise Refused("absence.bad_date")
    facts = {"until": until, "zone": person.settings.timezone}
    if until - now < SHORTEST_AWAY and not person.is_away(tx.now):
        person.settings.snooze(until)
        for table, _ in tx.seats_of(person):
            tx.touch(table)
        request.answer(note("absence.back_soon", **facts))
        return
    person.settings.away_until = until
    tables = [tx.touch(table) for table, _ in tx.seats_of(person)]
    for table in tables:
        if len(table.people) > 1:
            table.report(note("absence.away", name=person.name, **facts))
    if request.in_private or not any(table.feed.unread for table in find.live_tables(request)):
        request.answer(note("absence.you_are_away", **facts))


def back(request: Request) -> None:
    request.person.delivery.stopped = False  # An earlier line of this message may have been `stop`.
    timeouts.come_back(request.tx, request.person, in_person=True)
    if request.in_private or not any(table.feed.unread for table in find.live_tables(request)):
        is_seated = bool(request.tx.seats_of(request.person))
        request.answer(note("absence.welcome" if is_seated else "absence.welcome_unseated"))
    for table in seating.left_open(request):
        request.answer(note("absence.seat_is_free", table=table.name))


def stop(request: Request) -> None:
    if not request.tx.policy.traits(request.person.channel).opt_in:
        request.answer(note("absence.you_stopped"))
    cut_off(request.tx, request.person)


def answer_stop(request: Request, question: Question, agreed: bool) -> None:
    """Confirm a `stop` that may have been forged. A `yes` among other lines doesn't count."""
    if agreed and len(request.message.text.splitlines()) == 1:
        cut_off(request.tx, request.person)


def cut_off(tx: Transaction, person: Person, *, bounced: bool = False) -> None:
    """Send a person nothing until they write again, seat robots, and tell their tables why."""
    was_stopped, person.delivery.stopped = person.delivery.stopped, True
    if tx.policy.traits(person.channel).opt_in:
        tx.repo.drop_unsent(person.address)
    entrants.decline(tx, person.id)
    for table in tx.repo.tables_of(person.id):
        seat = table.seat_of(person.id)
        playing = table.stage is Stage.PLAYING and seat is not None
        if was_stopped and seat is not None and table.seats[seat].attendance.covered:
            continue
        name = person.name if seat is None else table.names[seat]
        told = note("absence.bounced" if bounced else "absence.stopped", name=name, playing=playing)
        tx.touch(table).report(told)
        if playing and seat is not None:
            table.seats[seat].attendance.hand_to_robot(tx.now)
        elif (held := table.held_for(person.id)) is not None:
            seating.free_invitation(table, held)
        else:
            seating.stand_up(tx, table, person.id)
