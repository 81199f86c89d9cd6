"""What the tables do about a channel's events: a room lost, a chat opened, a mail not read."""

from collections.abc import Set

from tenpoint.commands.tables import seating
from tenpoint.contests import entrants
from tenpoint.model.contests import Contest, Entrant, league_name
from tenpoint.model.notices import note
from tenpoint.model.repository import Contests, SomeContest
from tenpoint.model.table import Stage, Table
from tenpoint.model.transaction import Transaction
from tenpoint.play import game


def room_lost(tx: Transaction, room: str) -> None:
    _mark_contests(tx, room, shut_out=True, muted=False)
    for table in tx.repo.tables_in(room):
        if table.muted or not table.shut_out:
            table.shut_out, table.muted = True, False
            tx.touch(table).news.append(note("trouble.room_lost", table=table.name))


def room_muted(tx: Transaction, room: str) -> None:
    _mark_contests(tx, room, shut_out=True, muted=True)
    for table in tx.repo.tables_in(room):
        if not table.muted:
            table.shut_out = table.muted = True
            tx.touch(table).news.append(note("trouble.room_muted", table=table.name))


def room_unmuted(tx: Transaction, room: str) -> None:
    _mark_contests(tx, room, shut_out=False, muted=False)
    for table in tx.repo.tables_in(room):
        if table.muted:
            _carry_on(tx, table)


def room_entered(tx: Transaction, channel: str, room: str) -> None:
    _mark_contests(tx, room, shut_out=False, muted=False)
    tables = tx.repo.tables_in(room)
    for table in tables:
        _carry_on(tx, table)
    if not tables:
        tx.answer_in(channel, room, note("help.greeting"))


def room_replaced(tx: Transaction, old: str, new: str) -> None:
    for table in tx.repo.past_tables_in(old, None):
        tx.touch(table).room = new
    for table in tx.repo.tables_in(old):
        table.room = new
        _carry_on(tx, table)
    _move_contests(tx, tx.repo.leagues, old, new)
    _move_contests(tx, tx.repo.challenges, old, new)
    tx.repo.set_house(new, tx.repo.house(new) or tx.repo.house(old))
    tx.repo.set_house(old, {})


def _move_contests(tx: Transaction, contests: Contests[SomeContest], old: str, new: str) -> None:
    """A room has one of each kind. If the new room has its own, the old one goes on in private."""
    is_taken = bool(contests.live_in(new))
    for contest in [*contests.past_in(old, None), *contests.live_in(old)]:
        contest.shut_out, contest.muted = is_taken and contest.is_live, False
        contest.room = old if contest.shut_out else new
        tx.change(contest)


def _mark_contests(tx: Transaction, room: str, shut_out: bool, muted: bool) -> None:
    for contest in tx.contests_in(room):
        if (contest.shut_out, contest.muted) != (shut_out, muted):
            contest.shut_out, contest.muted = shut_out, muted
            tx.change(contest)


def _carry_on(tx: Transaction, table: Table) -> None:
    tx.touch(table).shut_out = table.muted = False
    tx.announce(table, note("trouble.room_found", table=table.name), standing=True)


def left_room(tx: Transaction, room: str, address: str) -> None:
    for table in tx.repo.tables_in(room):
        if (seat := table.seat_of(address)) is not None:
            tx.touch(table).seats[seat].in_room = False
    for contest in tx.contests_in(room):
        if entrant := contest.entrant(address):
            entrant.in_room = False
            tx.change(contest)


def banned(tx: Transaction, room: str, addresses: Set[str]) -> None:
    """`addresses` are all who are banned there. Most of them have nothing left to lose."""
    for table in tx.repo.tables_in(room):
        # One at a time, as a lobby that loses its last player closes, and drops its guests.
        while address := _first_banned(table, addresses):
            person = tx.person(address)
            tx.tell(person, note("club.seat_lost_to_ban", table=table.name))
            seating.stand_up(tx, table, address, note("club.seat_freed_by_ban", name=person.name))
    for contest in tx.contests_in(room):
        if contest.organiser in addresses:
            contest.organiser = None
            tx.change(contest)
        for entrant in [*contest.players, *contest.guests]:
            if entrant.person in addresses:
                _take_out(tx, contest, entrant)


def _first_banned(table: Table, addresses: Set[str]) -> str | None:
    return next((address for address in table.expected if address in addresses), None)


def _take_out(tx: Transaction, contest: Contest, entrant: Entrant) -> None:
    if entrant.table is None:
        entrants.withdraw(tx, contest, entrant)
    else:  # A challenge must remember that they have had their one try.
        entrant.has_left = True
        tx.change(contest)
        if (table := tx.repo.table(entrant.table)).stage is not Stage.OVER:
            game.end(tx.touch(table), note("club.seat_lost_to_ban", table=table.name))
    if not contest.is_over:
        league = league_name(contest)
        tx.post(contest, note("club.out_by_ban", name=entrant.name, league=league))
        tx.tell(tx.person(entrant.person), note("club.you_are_out_by_ban", league=league))
