"""`house`: the game that a room's tables start from."""

from tenpoint.tables.commands.request import Request
from tenpoint.tables.model.notices import Refused, note
from tenpoint.tables.model.table import Settings
from tenpoint.tables.outgoing.standing import options_told
from tenpoint.tables.parsing.options import read_options
from tenpoint.tables.parsing.settings import read_settings

_CLEARS = ("off", "none", "clear", "reset", "default")


def house(request: Request) -> None:
    tx, room, typed = request.tx, request.message.room, request.args.get("options")
    if room is None:
        raise Refused("club.house_needs_room")
    if typed:
        tx.repo.set_house(room, _chosen(request, typed))
    options, _ = read_options(request.house(), tx.policy.limit, request.command)
    facts = {"is_new": bool(typed), "is_chosen": bool(request.house())}
    request.answer(note("club.house", **facts, **options_told(options)))


def _chosen(request: Request, typed: str) -> Settings:
    if not request.is_listed:
        raise Refused("club.not_listed")
    settings = {} if typed.lower() in _CLEARS else read_settings(typed)
    if level := settings.get("level"):
        raise Refused("club.no_level", level=level)
    return settings
