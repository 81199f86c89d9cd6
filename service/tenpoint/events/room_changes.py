"""What happens to a room's games and contests when it changes, or someone leaves or is banned."""

from collections.abc import Set

from tenpoint.commands.tables import seating
from tenpoint.contests import entrants
from tenpoint.model import web_access
from tenpoint.model.contests import Contest, Entrant
from tenpoint.model.notices import note
from tenpoint.model.repository import Contests, SomeContest
from tenpoint.model.room import Access
from tenpoint.model.table import Stage, Table
from tenpoint.model.transaction import Transaction
from tenpoint.play import game


def room_lost(tx: Transaction, room: str) -> None:
    for table in _change_access(tx, room, Access.LOST):
        tx.touch(table).report(note("trouble.room_lost", table=table.name))


def room_muted(tx: Transaction, room: str) -> None:
    for table in _change_access(tx, room, Access.MUTED):
        tx.touch(table).report(note("trouble.room_muted", table=table.name))


def room_unmuted(tx: Transaction, room: str) -> None:
    if tx.repo.room(room).access is not Access.OPEN:
        _carry_on(tx, room)


def room_entered(tx: Transaction, channel: str, room: str) -> None:
    _carry_on(tx, room)
    if not tx.repo.tables_in(room):
        tx.answer_in(channel, room, note("help.greeting"))


def room_replaced(tx: Transaction, old: str, new: str) -> None:
    """Move all that is played in a room to the room that it has been upgraded to."""
    old_room, new_room = tx.repo.room(old), tx.repo.room(new)
    new_room.house, old_room.house = new_room.house or old_room.house, {}
    new_room.access, old_room.access = Access.OPEN, Access.LOST
    for table in tx.repo.past_tables_in(old, None):
        tx.touch(table).room = new
    for table in tx.repo.tables_in(old):
        table.room = new
        _say_where_it_stands(tx, table)
    _move_contests(tx, tx.repo.leagues, old, new)
    _move_contests(tx, tx.repo.challenges, old, new)


def left_room(tx: Transaction, room: str, address: str) -> None:
    if person := tx.repo.person_at(address):
        tx.set_in_room(person, room, False)


def banned(tx: Transaction, room: str, addresses: Set[str]) -> None:
    """Take banned people out of a room's games and contests. `addresses` is the whole ban list."""
    people = {person.id for person in map(tx.repo.person_at, addresses) if person}
    for table in tx.repo.tables_in(room):
        # One at a time, as a lobby that loses its last player closes, and drops its guests.
        while found := [each for each in table.expected if each in people]:
            person = tx.person(found[0])
            web_access.sign_out_everywhere(tx, person)
            tx.tell(person, note("club.seat_lost_to_ban", table=table.name))
            seating.stand_up(tx, table, person.id, note("club.seat_freed_by_ban", name=person.name))
    for contest in tx.contests_in(room):
        if contest.organiser in people:
            contest.organiser = None
            tx.change(contest)
        for entrant in [*contest.players, *contest.guests]:
            if entrant.person in people:
                _take_out(tx, contest, entrant)


def _take_out(tx: Transaction, contest: Contest, entrant: Entrant) -> None:
    web_access.sign_out_everywhere(tx, tx.person(entrant.person))
    if entrant.table is None:
        entrants.withdraw(tx, contest, entrant)
    else:  # The entrant is kept, as a challenge must remember that they have had their one try.
        entrant.has_left = True
        tx.change(contest)
        if (table := tx.repo.table(entrant.table)).stage is not Stage.OVER:
            game.end(tx, tx.touch(table), note("club.seat_lost_to_ban", table=table.name))
    if not contest.is_over:
        league = contest.league_name
        tx.post(contest, note("club.out_by_ban", name=entrant.name, league=league))
        tx.tell(tx.person(entrant.person), note("club.you_are_out_by_ban", league=league))


def _change_access(tx: Transaction, room: str, access: Access) -> list[Table]:
    """Record a room's new access, unless nothing is played there. Returns the tables to tell."""
    tables = tx.repo.tables_in(room)
    if tx.repo.room(room).access is access or not (tables or tx.contests_in(room)):
        return []
    tx.repo.room(room).access = access
    return tables


def _carry_on(tx: Transaction, room: str) -> None:
    tx.repo.room(room).access = Access.OPEN
    for table in tx.repo.tables_in(room):
        _say_where_it_stands(tx, table)


def _say_where_it_stands(tx: Transaction, table: Table) -> None:
    tx.announce(tx.touch(table), note("trouble.room_found", table=table.name), standing=True)


def _move_contests(tx: Transaction, contests: Contests[SomeContest], old: str, new: str) -> None:
    """Move one kind of contest to the new room.

    A room has only one live contest of each kind. If the new room has its own, the old room's
    contest goes on in private.
    """
    movable = [] if contests.live_in(new) else contests.live_in(old)
    for contest in [*contests.past_in(old, None), *movable]:
        contest.room = new
        tx.change(contest)
