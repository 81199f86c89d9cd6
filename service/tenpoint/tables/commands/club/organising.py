"""What whoever opened a table can do once it is under way: `limit` and `replace`."""

from datetime import datetime, timedelta
from functools import partial

from tenpoint.tables.commands import invitations, seating
from tenpoint.tables.commands.club import neighbours
from tenpoint.tables.commands.request import Request
from tenpoint.tables.model import names
from tenpoint.tables.model.deal import KeptLimit
from tenpoint.tables.model.notices import Refused, note
from tenpoint.tables.model.quiet_hours import after_running
from tenpoint.tables.model.table import Stage, Table
from tenpoint.tables.model.transaction import Transaction
from tenpoint.tables.parsing.guests import Guest
from tenpoint.tables.parsing.options import read_limit

REPLACE_AFTER = timedelta(days=3)
_A_ROBOT = ("robot", "a robot", "bot", "a bot")


def limit(request: Request) -> None:
    typed = request.args.get("value")
    table = _table_to_run(request, request.tables_here()) if typed else request.table()
    if not typed:
        request.answer(note("club.limit", table=table.name, limit=_seconds(table)))
        return
    if not request.runs(table):
        raise Refused("club.opener_only", in_league=table.league is not None)
    for deal in table.open_deals:
        for turn in deal.turns.values():
            turn.kept_limit = KeptLimit(limit=table.limit_of(turn))
    table.options.limit = read_limit(typed.lower())
    facts = {"table": table.name, "limit": _seconds(table), "is_dealt": bool(table.deals)}
    request.report(table, note("club.limit_changed", name=_name_at(request, table), **facts))


def replace(request: Request) -> None:
    tx, typed = request.tx, request.args["name"]
    tables = request.tables_here()
    table = _table_to_run(request, [t for t in tables if names.seats_called(t, typed)] or tables)
    number = names.seat_called(table, typed)
    _check_may_replace(request, table, number)
    person, name = tx.person(table.people[number]), _name_at(request, table)
    seating.stand_up(tx, table, person.id, replaced_by=name)
    if (mine := table.seat_of(request.person.id)) is not None:
        table.seats[mine].awaits_news = request.in_private
    tx.tell(person, note("club.you_are_replaced", name=name, table=table.name))
    if request.args.get("other", "robot").lower() not in _A_ROBOT:
        _invite_instead(request, table, number, request.args["other"])


def _table_to_run(request: Request, tables: list[Table]) -> Table:
    own = [table for table in tables if request.person.id in table.expected]
    run = [table for table in tables if request.runs(table)]
    return request.one_of(
        [table for table in run if table in own] or run or own or tables, request.text
    )


def _check_may_replace(request: Request, table: Table, number: int) -> None:
    """If it is the opener who has dropped out, anyone at the table may."""
    person, name = table.seats[number].person, table.names[number]
    is_seated = table.seat_of(request.person.id) is not None
    if not request.runs(table) and not (is_seated and person and person == table.opener):
        raise Refused("club.opener_only", in_league=table.league is not None)
    if person == request.person.id:
        raise Refused("lobby.unseat_self")
    if table.stage is Stage.LOBBY or table.seats[number].guest:
        raise Refused("club.use_unseat")
    if person is None:
        raise Refused("club.not_a_person", name=name, is_free=table.seats[number].is_open)
    if (at := _silent_enough_at(request.tx, table, number)) > request.tx.now:
        raise Refused("club.not_silent", name=name, at=at - request.tx.ahead)


def _silent_enough_at(tx: Transaction, table: Table, number: int) -> datetime:
    """Time in which we could not hear them is no silence."""
    seat, person = table.seats[number], tx.person(table.people[number])
    since = person.heard_at or table.active_at
    if seat.covered and seat.missed_at:  # They may well be playing elsewhere.
        since = min(since, seat.missed_at)
    elif person.channel in tx.offline or person.blocked_since:
        since = tx.now
    return after_running(since, REPLACE_AFTER, tx.repo.outages(person.channel, since))


def _invite_instead(request: Request, table: Table, number: int, typed: str) -> None:
    invitations.check_may_invite(request)
    invite = partial(invitations.invite_to, request, table, number=number)
    if "@" not in typed:
        invite(Guest(neighbours.find(request, typed)[0], None, None))
    elif typed.count("@") > 1:
        raise Refused("invite.bad_guest")
    else:
        invitations.invite_each(request, typed, invite)


def _name_at(request: Request, table: Table) -> str:
    seat = table.seat_of(request.person.id)
    return request.person.name if seat is None else table.names[seat]


def _seconds(table: Table) -> float | None:
    return table.options.limit.total_seconds() if table.options.limit else None
