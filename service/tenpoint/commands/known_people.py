"""The people whom a player can name: those who play in the same rooms, or at the same tables."""

from datetime import timedelta

from tenpoint.commands.request import Request
from tenpoint.model import names
from tenpoint.model.notices import Refused
from tenpoint.model.person import Person, PersonId
from tenpoint.model.policy import MAX_GAMES_COUNTED, MAX_NAME_CHARS, RECENT_GAMES
from tenpoint.model.result import Player, Result
from tenpoint.model.table import Table
from tenpoint.model.transaction import Transaction

MOST_ROOMS = 10
STILL_A_MEMBER = timedelta(days=60)


def find(request: Request, typed: str) -> tuple[Person, str]:
    """The one person who is meant, and the name by which the sender knows them."""
    found = called(request, typed)
    if len(found) > 1:
        raise Refused("club.which_person", names=sorted(name for _, name in found))
    if not found:
        raise Refused("club.no_such_person", name=typed[:MAX_NAME_CHARS])
    return found[0]


def called(request: Request, typed: str) -> list[tuple[Person, str]]:
    known = _known(request)
    people = {person.id: person for person in map(request.tx.repo.person, known) if person}
    found = names.called({key: (known[key], it.address) for key, it in people.items()}, typed)
    return [(people[key], known[key]) for key in found]


def rooms(request: Request) -> list[str]:
    """The message's room or, in private, the rooms in which the sender plays or lately has."""
    if request.message.room:
        return [request.message.room]
    tx, me = request.tx, request.person.id
    seats = [table.room for table, _ in tx.seats_of(request.person)]
    entered = [contest.room for contest in tx.contests_of(me) if not contest.invites(me)]
    results = tx.repo.results_of(me, RECENT_GAMES)
    played = [result.room for result in results if tx.now - result.ended_at < STILL_A_MEMBER]
    known = dict.fromkeys(filter(None, [*seats, *entered, *played]))
    return [room for room in known if room not in request.message.banned_from][:MOST_ROOMS]


def name_of(tx: Transaction, result: Result, player: Player) -> str:
    """A player's name. It is looked up if they left, as a result names only who finished."""
    person = tx.repo.person(player.person) if player.has_left else None
    return person.name if person else result.names[player.seat]


def _known(request: Request) -> dict[PersonId, str]:
    """Each person whom the sender can name, with the name that they had last."""
    tx, shared = request.tx, rooms(request)
    results = [result for room in shared for result in tx.repo.results_in(room, MAX_GAMES_COUNTED)]
    if request.in_private:
        results += tx.repo.results_of(request.person.id, MAX_GAMES_COUNTED)
    known: dict[PersonId, str] = {}
    for result in sorted(results, key=lambda result: result.ended_at):
        known |= {player.person: name_of(tx, result, player) for player in result.players}
    for room in shared:
        for contest in tx.contests_in(room):
            entered = [each for each in contest.entrants if not each.is_invited]
            known |= {entrant.person: entrant.name for entrant in entered}
    tables = [table for room in shared for table in tx.repo.tables_in(room)]
    if request.in_private:
        tables += [table for table, _ in tx.seats_of(request.person)]
    for table in tables:
        known = _leavers(tx, table) | known
        known |= {person: table.names[seat] for seat, person in table.people.items()}
    return known


def _leavers(tx: Transaction, table: Table) -> dict[PersonId, str]:
    people = [tx.repo.person(each) for each in table.card_holders if each not in table.expected]
    return {person.id: person.name for person in people if person}
