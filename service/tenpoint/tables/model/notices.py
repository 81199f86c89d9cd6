"""What the tables have to say, before any template words it.

A prompt carries no cards. A private notice may point at a table, and its reader's own cards are
looked up at the moment of sending (see `letters`). A public one has no way to ask. Only a private
refusal, hint or echo of an order names hidden cards itself, and those are its reader's own.
"""

from datetime import datetime
from enum import IntEnum, StrEnum
from typing import Any, Literal

from pydantic import BaseModel

from tenpoint.pitch.view import Phase


class Note(BaseModel):
    """One thing to say: a topic's template, which case of it, and the facts to fill in."""

    topic: str
    what: str
    facts: dict[str, Any] = {}

    def renamed(self, old: str, new: str) -> "Note":
        def swap(fact: Any, key: str) -> Any:
            if isinstance(fact, dict):
                return {key: swap(value, key) for key, value in fact.items()}
            if isinstance(fact, list):
                return [swap(item, key) for item in fact]
            return new if fact == old and key in ("name", "names", "teams", "seats") else fact

        return self.model_copy(update={"facts": swap(self.facts, "")})


def note(name: str, /, **facts: Any) -> Note:
    """`note("lobby.joined", name="Ann")` is the case `joined` of the template `lobby`."""
    topic, what = name.split(".")
    return Note(topic=topic, what=what, facts=facts)


class Urgency(IntEnum):
    ASIDE = 0
    """Worth a quiet chat message, but not a mail of its own."""
    QUIET = 1
    BUZZ = 2


class Why(StrEnum):
    """Why a player is shown their cards."""

    TURN = "turn"
    DEAL = "deal"
    REFILL = "refill"
    ASKED = "asked"
    REMINDER = "reminder"


class ShowCards(BaseModel):
    """A request to show the reader their cards and prompts at the notice's table."""

    why: Why
    teach: list[Phase] = []
    nudged_by: str | None = None
    last_warning: bool = False


class Notice(BaseModel):
    channel: str
    address: str
    table: str | None = None
    notes: list[Note] = []
    urgency: Urgency = Urgency.QUIET
    wake_at: datetime | None = None
    """When it is worth a message. With None it waits, and goes along with the next one."""


class Public(Notice):
    """For a room."""

    kind: Literal["public"] = "public"
    standing: bool = False
    """Whether to close with how the table stands, and whom it waits for."""
    mentions: list[str] = []


class Private(Notice):
    """For one person alone."""

    kind: Literal["private"] = "private"
    look: ShowCards | None = None
    proposal: str = ""
    """Commands from a sender we can't vouch for, which a `yes` to this notice carries out."""
    farewell: bool = False
    """Whether to forget the address once this is delivered."""


class Refused(Exception):
    """The command is not carried out. Whatever its handler had changed or queued is undone."""

    def __init__(self, name: str, /, *, secret: bool = False, **facts: Any) -> None:
        super().__init__(name)
        self.note = note(name, **facts)
        self.secret = secret
        """Whether the reason would show something about a hand."""
        self.preface: list[Note] = []


class NotUnderstood(Refused):
    """Its sender may be lost, so they are also shown the prompts that wait for them."""


class TooLate(Refused):
    """A robot has made this move. Its sender is told so once."""
