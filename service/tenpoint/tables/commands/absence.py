"""Absence and waiting: `away`, `back`, `stop`, `pause`, `resume` and `nudge`."""

from datetime import time, timedelta

from tenpoint.tables.commands import seating
from tenpoint.tables.commands.request import Request
from tenpoint.tables.contests import entrants
from tenpoint.tables.model import names
from tenpoint.tables.model.notices import Refused, ShowCards, Urgency, Why, note
from tenpoint.tables.model.person import Person
from tenpoint.tables.model.presence import present
from tenpoint.tables.model.question import Question
from tenpoint.tables.model.table import Stage, Table
from tenpoint.tables.model.transaction import Transaction
from tenpoint.tables.parsing.dates import When
from tenpoint.tables.play import timeouts
from tenpoint.tables.timing import clocks

SHORTEST_AWAY, LONGEST_AWAY = timedelta(days=1), timedelta(days=366)
NUDGE_EVERY = timedelta(hours=6)
MOST_PAUSES_IN_A_TURN = 20


def away(request: Request, back: When) -> None:
    """For less than a day no robot is called in, and reminders are only put off."""
    tx, person, now = request.tx, request.person, request.tx.cause - request.tx.ahead
    until = back.after(now, person.zone, time())
    if not until or until - now > LONGEST_AWAY:
        raise Refused("absence.bad_date")
    facts = {"until": until, "zone": person.timezone}
    if until - now < SHORTEST_AWAY and not person.is_away(tx.now):
        person.snoozed_until, person.remind_once_at = until + tx.ahead, None
        for table, _ in tx.seats_of(person):
            tx.touch(table)
        request.answer(note("absence.back_soon", **facts))
        return
    person.away_until = until + tx.ahead
    tables = [tx.touch(table) for table, _ in tx.seats_of(person)]
    for table in tables:
        if len(table.people) > 1:
            table.news.append(note("absence.away", name=person.name, **facts))
    if request.in_private or not any(table.news for table in request.tables()):
        request.answer(note("absence.you_are_away", **facts))


def back(request: Request) -> None:
    request.person.stopped = False  # An earlier line of this message may have been `stop`.
    timeouts.come_back(request.tx, request.person, in_person=True)
    if request.in_private or not any(table.news for table in request.tables()):
        is_seated = bool(request.tx.seats_of(request.person))
        request.answer(note("absence.welcome" if is_seated else "absence.welcome_unseated"))
    for table in seating.left_open(request):
        request.answer(note("absence.seat_is_free", table=table.name))


def stop(request: Request) -> None:
    if not request.tx.policy.traits(request.person.channel).opt_in:
        request.answer(note("absence.you_stopped"))
    cut_off(request.tx, request.person)


def answer_stop(request: Request, question: Question, agreed: bool) -> None:
    """A stranger may have sent the `stop`, so a `yes` beside other commands doesn't confirm it."""
    if agreed and len(request.message.text.splitlines()) == 1:
        cut_off(request.tx, request.person)


def cut_off(tx: Transaction, person: Person, *, bounced: bool = False) -> None:
    """Send a person nothing until they write again, seat robots, and tell their tables why."""
    was_stopped, person.stopped = person.stopped, True
    if tx.policy.traits(person.channel).opt_in:
        tx.repo.drop_unsent(person.id)
    entrants.decline(tx, None, person.id)
    for table in tx.repo.tables_of(person.id):
        seat = table.seat_of(person.id)
        playing = table.stage is Stage.PLAYING and seat is not None
        if was_stopped and seat is not None and table.seats[seat].covered:
            continue
        name = person.name if seat is None else table.names[seat]
        told = note("absence.bounced" if bounced else "absence.stopped", name=name, playing=playing)
        tx.touch(table).news.append(told)
        if playing and seat is not None:
            table.seats[seat].covered, table.seats[seat].missed_at = True, tx.now
        elif (held := table.held_for(person.id)) is not None:
            seating.free_invitation(table, held)
        else:
            seating.stand_up(tx, table, person.id)


def pause(request: Request) -> None:
    table, seat = _game(request)
    if table.paused:
        raise Refused("clock.already_paused")
    own = table.turns_of(seat) if len(table.people) > 1 else []
    if not all(turn.may_pause for turn in own):
        raise Refused("clock.paused_before")
    turns = [turn for deal in table.open_deals for turn in deal.turns.values()]
    if any(turn.pauses >= MOST_PAUSES_IN_A_TURN for turn in turns):
        raise Refused("clock.paused_too_often", most=MOST_PAUSES_IN_A_TURN)
    for turn in turns:
        turn.pauses += 1
    if not table.asleep:
        table.stopped_at = request.tx.now
    table.paused, table.paused_by, table.asleep = True, seat, False
    request.report(table, note("clock.paused", name=table.names[seat], table=table.name))


def resume(request: Request) -> None:
    table, seat = _game(request)
    if not table.is_stopped:
        raise Refused("clock.not_paused")
    clocks.start_clocks(request.tx, table)
    request.report(table, note("clock.resumed", name=table.names[seat], table=table.name))


def nudge(request: Request, name: str) -> None:
    tx = request.tx
    table, mine = _game(request)
    slow = [seat for seat in present(tx, table) if seat != mine and table.turns_of(seat)]
    if not slow:
        raise Refused("clock.nobody_to_nudge")
    if named := names.seats_called(table, name):
        if set(named).isdisjoint(slow):
            raise Refused("clock.not_waiting_for", names=[table.names[seat] for seat in slow])
        slow = [seat for seat in slow if seat in named]
    for number in slow:
        seat, person = table.seats[number], tx.person(table.people[number])
        if seat.nudged_at and tx.now - seat.nudged_at < NUDGE_EVERY:
            every = NUDGE_EVERY.total_seconds()
            request.answer(note("clock.nudged_lately", name=seat.name, every=every))
            continue
        seat.nudged_at = tx.now
        delay = max((person.snoozed_until or tx.now) - tx.now, timedelta(0))
        look = ShowCards(why=Why.REMINDER, nudged_by=table.names[mine])
        tx.tell(person, table=table, look=look, urgency=Urgency.BUZZ, delay=delay)
        later = bool(delay) or tx.is_quiet_for(person)
        request.answer(note("clock.nudged", name=seat.name, later=later))


def _game(request: Request) -> tuple[Table, int]:
    games = request.games()
    return games[0] if len(games) == 1 else request.seat()
