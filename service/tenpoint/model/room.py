"""A chat room in which games are played."""

from enum import StrEnum, auto

from pydantic import BaseModel

from tenpoint.model.options import Settings


class Access(StrEnum):
    """Whether the bot can post in a room. While it can't, players are told the news in private."""

    OPEN = auto()
    MUTED = auto()
    """The bot is still in the room, and can read it."""
    LOST = auto()


class Room(BaseModel):
    id: str
    access: Access = Access.OPEN
    house: Settings = {}
    """The settings that `new` starts from in this room."""
