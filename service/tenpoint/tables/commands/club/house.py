"""`house`: the game that a room's tables start from."""

from tenpoint.tables.commands.club import neighbours
from tenpoint.tables.commands.request import Request
from tenpoint.tables.model.notices import Refused, note
from tenpoint.tables.model.options import Settings
from tenpoint.tables.outgoing.standing import options_told
from tenpoint.tables.parsing.options import read_options
from tenpoint.tables.parsing.settings import read_settings

_CLEARS = ("off", "none", "clear", "reset", "default")


def house(request: Request) -> None:
    """In private it can only be shown, to someone who plays in one room."""
    tx, typed, rooms = request.tx, request.args.get("options"), neighbours.rooms(request)
    if len(rooms) != 1 or (typed and request.in_private):
        raise Refused("club.house_needs_room")
    if typed:
        tx.repo.set_house(rooms[0], _chosen(request, typed))
    settings = tx.repo.house(rooms[0])
    options, _ = read_options(settings, tx.policy.limit, request.command)
    facts = {"is_new": bool(typed), "is_chosen": bool(settings)}
    request.answer(note("club.house", **facts, **options_told(options)))


def _chosen(request: Request, typed: str) -> Settings:
    if not request.is_listed:
        raise Refused("club.not_listed")
    settings = {} if typed.lower() in _CLEARS else read_settings(typed)
    if level := settings.get("level"):
        raise Refused("club.no_level", level=level)
    return settings
