"""What the tables have to say, before any template words it.

A prompt carries no cards. A private notice may point at a table, and its reader's own cards are
looked up at the moment of sending (see `outgoing.prompts`). A public one has no way to ask. Only a
private refusal, question, hint or aside names hidden cards itself, and those are its reader's own.
"""

from collections.abc import Iterable
from datetime import datetime
from enum import IntEnum, StrEnum, auto
from typing import Any, Literal

from pydantic import BaseModel

from tenpoint.model.message import Choice
from tenpoint.pitch.view import Phase


class Role(StrEnum):
    """How a note is sent. Code goes by this, and only the templates go by a note's name."""

    PLAIN = auto()
    STORY = auto()
    """Part of the running account, which a player reads before their next prompt."""
    MOVES = auto()
    """Finished lines of the story, which join up with the same hand's next ones."""
    UNDER_WAY = auto()
    """Bids or cards that will be told again, once their line is finished."""
    BUNDLE = auto()
    """Its fact `items` is a list of notes."""
    CARDS = auto()
    INVITATION = auto()
    VOTE = auto()
    TAKEBACK = auto()
    IN_PASSING = auto()
    """It says that a question is still open, and how an answer can name it."""
    REMINDER = auto()
    RESULT = auto()
    RECORD = auto()
    SPREADSHEET = auto()
    CHAMPION = auto()


class Note(BaseModel):
    """One thing to say: a topic's template, which case of it, and the facts to fill in."""

    topic: str
    what: str
    facts: dict[str, Any] = {}
    role: Role = Role.PLAIN
    questions: list[str] = []
    """The questions that it asks. In a room, one note can ask several people."""

    @property
    def is_story(self) -> bool:
        return self.role is Role.STORY or self.is_moves

    @property
    def is_moves(self) -> bool:
        return self.role in (Role.MOVES, Role.UNDER_WAY)


def note(name: str, role: Role = Role.PLAIN, /, **facts: Any) -> Note:
    """`note("lobby.joined", name="Ann")` is the block `joined` of `templates/lobby.j2`."""
    topic, what = name.split(".")
    return Note(topic=topic, what=what, facts=facts, role=role)


def unbundled(notes: Iterable[Note]) -> list[Note]:
    return [
        Note.model_validate(inner)
        for item in notes
        for inner in (item.facts["items"] if item.role is Role.BUNDLE else [item])
    ]


class Urgency(IntEnum):
    ALONG = -1
    """Not worth a message. It goes along with the next one."""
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
    TAKEBACK = "takeback"
    EARLY = "early"
    """They may play to a decided trick before their turn."""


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
    standing: bool = False
    """Whether to close with how the table stands, and whom it waits for."""

    def has(self, role: Role) -> bool:
        return any(item.role is role for item in unbundled(self.notes))


class Public(Notice):
    """For a room."""

    kind: Literal["public"] = "public"
    mentions: list[str] = []


class Private(Notice):
    """For one person alone."""

    kind: Literal["private"] = "private"
    contest: str | None = None
    """The league or challenge that it is about, and that a reply to it may answer."""
    look: ShowCards | None = None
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
        self.choices: list[Choice] = []
        """If it asks which table or hand is meant, those that may be named in answer."""


class NotUnderstood(Refused):
    """Its sender may be lost, so they are also shown the prompts that wait for them."""


class TooLate(Refused):
    """A robot has made this move. Its sender is told so once."""


class TakenBack(Refused):
    """Its sender had not heard of a takeback, so they are also shown their cards afresh."""


class Ambiguous(Refused):
    """It could be either of two legal moves."""
