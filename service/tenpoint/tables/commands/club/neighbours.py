"""The people whom a player can name: those who play in the same rooms, or at the same tables."""

from tenpoint.tables.commands.request import Request
from tenpoint.tables.model import names
from tenpoint.tables.model.notices import Refused
from tenpoint.tables.model.policy import MAX_GAMES_COUNTED
from tenpoint.tables.model.result import Player, Result
from tenpoint.tables.model.transaction import Transaction

MOST_ROOMS = 10


def find(request: Request, typed: str) -> tuple[str, str]:
    """The address and the name of the one who is meant."""
    known = _known(request)
    found = names.called({address: (name, address) for address, name in known.items()}, typed)
    if len(found) > 1:
        raise Refused("club.which_person", names=sorted(known[address] for address in found))
    if not found:
        raise Refused("club.no_such_person")
    return found[0], known[found[0]]


def rooms(request: Request) -> list[str]:
    """This room or, in private, the latest in which the sender has played."""
    if request.message.room:
        return [request.message.room]
    tx, me = request.tx, request.person.id
    seats = [table.room for table, _ in tx.seats_of(request.person)]
    entered = [contest.room for contest in tx.contests_of(me) if not contest.invites(me)]
    played = [result.room for result in tx.repo.results_of(me, MAX_GAMES_COUNTED)]
    return list(dict.fromkeys(filter(None, [*seats, *entered, *played])))[:MOST_ROOMS]


def name_of(tx: Transaction, result: Result, player: Player) -> str:
    """A seat has only the name of whoever finished in it."""
    person = tx.repo.person(player.person) if player.has_left else None
    return person.name if person else result.names[player.seat]


def _known(request: Request) -> dict[str, str]:
    """By the name that each had last."""
    tx, shared = request.tx, rooms(request)
    results = [result for room in shared for result in tx.repo.results_in(room, MAX_GAMES_COUNTED)]
    if request.in_private:
        results += tx.repo.results_of(request.person.id, MAX_GAMES_COUNTED)
    known: dict[str, str] = {}
    for result in sorted(results, key=lambda result: result.ended_at):
        known |= {player.person: name_of(tx, result, player) for player in result.players}
    for room in shared:
        for contest in tx.contests_in(room):
            known |= {player.person: player.name for player in contest.players}
    for table in request.tables_here():
        known |= {person: table.names[seat] for seat, person in table.people.items()}
    return known
