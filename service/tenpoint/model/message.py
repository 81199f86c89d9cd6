"""An incoming message from any channel, and the record of what our letters have shown."""

from datetime import datetime

from pydantic import BaseModel


class Shown(BaseModel, frozen=True):
    """Something that one of our letters showed its reader."""

    table: str
    """The id of the table or contest that the letter was about."""
    deal: int | None = None
    """The number of the hand whose cards the letter showed."""
    step: int | None = None
    """The `Turn.step` for which the letter asked for a move."""
    takebacks: int = 0
    """How many takebacks the hand had had. With `step`, it identifies the turn."""
    refilled: bool = False
    """Whether the cards shown were those held after the refill."""
    question: str | None = None
    """The id of a question that the letter asked. An item with a question has no `deal`."""
    in_passing: bool = False
    """The letter only listed the hand, or only mentioned that the question is still open. So an
    answer that names no hand or table is not meant for it."""
    at: datetime

    def is_same_turn(self, other: "Shown") -> bool:
        return self.model_copy(update={"at": other.at}) == other


class Choice(BaseModel):
    """One of the tables or hands that "Which one?" offered."""

    table: str
    hand: str = ""
    text: str
    """The command that is carried out there, if it is chosen."""
    shown: Shown
    """The turn or question that the command then answers, as if it were a reply to it."""


class Thread(BaseModel, frozen=True):
    """A thread in a chat. The answer to a message in one goes there too."""

    room: str
    root: str
    """The id of the thread's first message."""
    address: str
    """The address of our notices for that chat: the room's id or, in private, the player's."""


class Message(BaseModel):
    id: str
    """Unique and stable: a message with an id that was seen before is ignored."""
    channel: str
    sender: str
    name: str
    """The sender's display name on the channel."""
    text: str
    sent_at: datetime
    earliest: datetime | None = None
    """The earliest possible time of sending, if a jump of our clock has made `sent_at` a guess."""
    room: str | None = None
    """The room in which the message was sent, or None for a private message."""
    thread: Thread | None = None
    addressed: bool = False
    """Whether it mentioned the bot."""
    edits: str | None = None
    """The id of the message whose text this replaces."""
    answers: list[Shown] | None = None
    """What was shown in the letter that this message replies to."""
    is_tap: bool = False
    """It is a tap on the web page. Its `answers` is the one hand or question that it is about."""
    banned_from: list[str] = []
    """The rooms from which its sender is banned."""
