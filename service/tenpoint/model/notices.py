"""Notes, notices and refusals: what the bot has to say, before a template puts it into words.

A prompt carries no cards. A private notice may point at a table, and its reader's own cards are
looked up at the moment of sending (see `letters.prompts`). A public notice can't ask for cards.
Only a private refusal, question, hint or aside names hidden cards, and those are its reader's own.
"""

from collections.abc import Iterable
from datetime import datetime
from enum import IntEnum, StrEnum, auto
from typing import Any, Literal

from pydantic import BaseModel

from tenpoint.model.message import Choice, Thread
from tenpoint.pitch.view import Phase


class Role(StrEnum):
    """How a note is sent. Code goes by this, and only the templates go by a note's name."""

    PLAIN = auto()
    STORY = auto()
    """Part of the story: the running account of a game, which a player reads before a prompt."""
    DEALING = auto()
    """A hand is dealt or played out. Only a room is told, as a player's prompts show it."""
    SCORE = auto()
    MOVES = auto()
    """Finished bidding or tricks. The note is merged with the same hand's next one."""
    UNDER_WAY = auto()
    """Bids or cards that will be told again, once the bidding or the trick is finished."""
    LINE_UP = auto()
    """Who sits where. A letter gives only a table's latest line-up."""
    BUNDLE = auto()
    """The note's fact `items` is a list of notes."""
    CARDS = auto()
    PLAYED_FOR = auto()
    """A card was played for the reader. Several such notes are told as one."""
    TALK = auto()
    ANNOUNCEMENT = auto()
    OFFER = auto()
    """The note offers to pass on what its reader wrote in a mail."""
    INVITATION = auto()
    VOTE = auto()
    TAKEBACK = auto()
    IN_PASSING = auto()
    """The note says that a question is still open, and how an answer can name it."""
    REMINDER = auto()
    RESULT = auto()
    RECORD = auto()
    SPREADSHEET = auto()
    CHAMPION = auto()
    SIGN_IN = auto()
    """The note gets a sign-in link as its letter is made, and has that letter to itself."""


class Note(BaseModel):
    """One thing to say: a topic's template, which case of it, and the facts to fill in."""

    topic: str
    what: str
    facts: dict[str, Any] = {}
    role: Role = Role.PLAIN
    questions: list[str] = []
    """The ids of the questions that the note asks. In a room, one note can ask several people."""

    @property
    def is_story(self) -> bool:
        return self.role in (Role.STORY, Role.DEALING, Role.SCORE) or self.is_moves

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


def proves_the_shuffle(notes: Iterable[Note]) -> bool:
    """Whether these notes give a shuffle's hash or seed, which a chat keeps out of its prompts."""
    return any(item.facts.keys() & {"fingerprint", "seed"} for item in unbundled(notes))


class Urgency(IntEnum):
    ALONG = -1
    """Not worth a letter of its own, so the notice goes along with the next one."""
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
    """The trick's winner is already certain, so the player may play before their turn."""


class ShowCards(BaseModel):
    """A request to show the reader their cards and prompts at the notice's table."""

    why: Why
    teach: list[Phase] = []
    tip: Literal["skip", "early", "run"] | None = None
    """A tip on using the bot. It is given only if there is nothing to `teach`."""
    nudged_by: str | None = None
    last_warning: bool = False


class Notice(BaseModel):
    channel: str
    address: str
    table: str | None = None
    notes: list[Note] = []
    urgency: Urgency = Urgency.QUIET
    wake_at: datetime | None = None
    """When to send the notice. With None it waits, and goes along with the next letter."""
    thread: Thread | None = None
    standing: bool = False
    """Whether to close with how the table stands, and whom it waits for."""

    def has(self, role: Role) -> bool:
        return any(item.role is role for item in unbundled(self.notes))


class Public(Notice):
    """A notice for a room."""

    kind: Literal["public"] = "public"
    mentions: list[str] = []


class Private(Notice):
    kind: Literal["private"] = "private"
    contest: str | None = None
    """The id of the contest that the notice is about, and that a reply to it may answer."""
    look: ShowCards | None = None
    farewell: bool = False
    """It is the last letter to this address. Once it is delivered it is erased, and a private chat
    is left."""


class Refused(Exception):
    """The command is not carried out. Whatever its handler had changed or queued is undone."""

    def __init__(self, name: str, /, *, secret: bool = False, **facts: Any) -> None:
        super().__init__(name)
        self.note = note(name, **facts)
        self.secret = secret
        """Whether the reason would reveal hidden cards, and so must be given in private."""
        self.preface: list[Note] = []
        self.choices: list[Choice] = []
        """If the refusal asks which table or hand is meant, the choices that it offers."""


class NotUnderstood(Refused):
    """The sender may be confused, so they are also shown the prompts that wait for them."""


class TooLate(Refused):
    """A robot has already made this move for the sender, who is told so once."""


class TakenBack(Refused):
    """The sender had not heard of a takeback, so they are also shown their cards afresh."""


class NotShown(Refused):
    """The sender's next hand had not been shown to them, so they are shown it now."""


class Ambiguous(Refused):
    """The command could mean more than one card, suit, hand or table. The sender is asked which."""
