"""`house`: the game that a room's tables start from."""

from tenpoint.tables.commands.club import neighbours
from tenpoint.tables.commands.request import Request
from tenpoint.tables.commands.table_options import options_from
from tenpoint.tables.model.notices import Refused, note
from tenpoint.tables.model.options import Settings
from tenpoint.tables.outgoing.standing import options_told


def house(request: Request, chosen: Settings | None) -> None:
    """In private it can only be shown, to someone who plays in one room."""
    tx, rooms, is_new = request.tx, neighbours.rooms(request), chosen is not None
    if len(rooms) != 1 or (is_new and request.in_private):
        raise Refused("club.house_needs_room")
    if chosen is not None:
        if not request.is_listed:
            raise Refused("club.not_listed")
        if level := chosen.get("level"):
            raise Refused("club.no_level", level=level)
        tx.repo.set_house(rooms[0], chosen)
    settings = tx.repo.house(rooms[0])
    options, _ = options_from(settings, tx.policy.limit, request.command)
    facts = {"is_new": is_new, "is_chosen": bool(settings)}
    request.answer(note("club.house", **facts, **options_told(options)))
