"""A plain `join`, which may be for a table, a league or a challenge."""

from tenpoint.tables.commands import last_question, seating
from tenpoint.tables.commands.club import entering
from tenpoint.tables.commands.request import Request
from tenpoint.tables.contests import entrants
from tenpoint.tables.model.contests import Contest, League
from tenpoint.tables.model.notices import Refused
from tenpoint.tables.model.table import Table
from tenpoint.tables.model.transaction import Transaction


def join(request: Request, partner: str) -> None:
    """`join` takes a seat, unless it can only mean a league or a challenge."""
    me, room = request.person.id, request.message.room
    seats = [t for t in request.tables_here() if t.held_for(me) is not None or t.has_free_seat]
    is_plain = not request.table_name and not partner
    if is_plain and _accept_invitation(request, rivals=seats):
        return
    contests = open_to(request.tx, room, me) if room and is_plain and not seats else []
    if not contests:
        seating.join(request, partner)
    elif len(contests) == 1 and isinstance(contests[0], League):
        entering.enter(request, contests[0])
    else:  # A challenge has only one try, so it must be asked for by name.
        raise Refused("club.join_which", kinds=list(map(_command, contests)))


def _accept_invitation(request: Request, rivals: list[Table]) -> bool:
    """Returns whether the `join` was for a league's or a challenge's invitation.

    `rivals` are the tables that it could be for. They come first, unless that invitation is what
    the sender replied to or, in private, was last asked.
    """
    if not (inviting := entrants.invitations_to(request.tx, request.person.id)):
        return False
    last = [each.about for each in last_question.seen_last(request)] if request.in_private else []
    meant = [contest for contest in inviting if [contest.id] == last]
    if not meant and not entering.replied_to(request, rivals):
        meant = entering.replied_to(request, inviting)
    if not meant and not rivals and request.bound_to is None:
        meant = inviting
    if len(meant) > 1:
        raise Refused("club.join_which", kinds=sorted(set(map(_command, meant))))
    if meant:
        entering.enter(request, meant[0])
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
