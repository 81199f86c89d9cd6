"""What a channel hands to the tables."""

from datetime import datetime

from pydantic import BaseModel


class Shown(BaseModel, frozen=True):
    """Something that one of our letters showed its reader."""

    table: str
    """Or the league or challenge that it was about."""
    deal: int | None = None
    """The hand whose cards it showed."""
    step: int | None = None
    """The turn of that hand that it asked about."""
    takebacks: int = 0
    """How many takebacks that hand had had. With `step`, it names the turn."""
    refilled: bool = False
    """Whether those were the cards held after the refill."""
    question: str | None = None
    """The question that it asked. Such an item shows no hand."""
    in_passing: bool = False
    """It only said that the question is still open."""
    at: datetime


class Choice(BaseModel):
    """One of the tables or hands that "Which one?" offered."""

    table: str
    hand: str = ""
    text: str
    """The command that is carried out there, if it is chosen."""
    shown: Shown
    """The turn or question that the command then answers, as if it were a reply to it."""


class Message(BaseModel):
    id: str
    """Unique and stable: a message with an id that was seen before is ignored."""
    channel: str
    sender: str
    name: str
    """What the channel calls the sender."""
    text: str
    sent_at: datetime
    earliest: datetime | None = None
    """How early it may really have been sent, if a step of the clock has made `sent_at` a guess."""
    room: str | None = None
    """None if it was sent to the bot alone."""
    addressed: bool = False
    """Whether it mentioned the bot."""
    edits: str | None = None
    """The id of the message whose text this replaces."""
    answers: list[Shown] | None = None
    """What was in the letter that it replies to."""
    banned_from: list[str] = []
    """The rooms from which its sender is banned."""
