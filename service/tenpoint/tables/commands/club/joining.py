"""A plain `join`, `yes` or `no`, which may be for a table, a league or a challenge."""

from tenpoint.tables.commands import seating
from tenpoint.tables.commands.club import entering
from tenpoint.tables.commands.request import Request
from tenpoint.tables.contests import entrants
from tenpoint.tables.model.contests import Contest, League
from tenpoint.tables.model.notices import Refused, note
from tenpoint.tables.model.table import Table
from tenpoint.tables.model.transaction import Transaction


def join(request: Request) -> None:
    """`join` takes a seat, unless it can only mean a league or a challenge."""
    me, room = request.person.id, request.message.room
    seats = [t for t in request.tables_here() if t.held_for(me) is not None or t.has_free_seat]
    is_plain = not request.table_name and "name" not in request.args
    if is_plain and answer_invitation(request, agreed=True, rivals=seats):
        return
    contests = open_to(request.tx, room, me) if room and is_plain and not seats else []
    if not contests:
        seating.join(request)
    elif len(contests) == 1 and isinstance(contests[0], League):
        entering.enter(request, contests[0])
    else:  # A challenge has only one try, so it must be asked for by name.
        raise Refused("club.join_which", kinds=list(map(_command, contests)))


def answer_invitation(request: Request, agreed: bool, rivals: list[Table]) -> bool:
    """Returns whether a `yes` or a `no` was for a league's or a challenge's invitation.

    `rivals` are the tables that it could answer. They come first, unless it replies to a letter
    that was about none of them.
    """
    if request.table_name or entering.replied_to(request, rivals):
        return False
    inviting = entrants.invitations_to(request.tx, request.person.id)
    meant = entering.replied_to(request, inviting)
    if not meant and not rivals and request.bound_to is None:
        meant = inviting
    if len(meant) > 1:
        raise Refused("club.join_which", kinds=sorted(set(map(_command, meant))))
    if meant and agreed:
        entering.enter(request, meant[0])
    elif meant:
        entrants.decline(request.tx, [meant[0].id], request.person.id)
        if request.in_private and not request.by_mail:
            request.answer(note("club.you_declined"))
    return bool(meant)


def open_to(tx: Transaction, room: str, address: str) -> list[Contest]:
    """A room's league that is signing up, and its open challenge, unless this person is in them."""
    return [
        contest
        for contest in tx.contests_in(room)
        if not contest.is_over and contest.entrant(address) not in contest.players
        if not (isinstance(contest, League) and contest.rounds)
    ]


def _command(contest: Contest) -> str:
    return "league" if isinstance(contest, League) else "challenge"
