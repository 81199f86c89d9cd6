"""What a reader has yet to be told of a table, and which hand a player has on show."""

from datetime import datetime
from enum import IntEnum

from pydantic import BaseModel

from tenpoint.model.notices import Note, Why


class TaskKind(IntEnum):
    """In the order in which a player is shown them."""

    TURN = 0
    EARLY_CARD = 1
    EARLY_BID = 2


class Task(BaseModel, frozen=True):
    """One move that a player is asked for, or is invited to send before their turn."""

    kind: TaskKind
    deal: int
    step: int
    takebacks: int


class Switch(BaseModel):
    """The hand on show changed, and not in answer to anything that the player wrote."""

    earlier: Task
    at: datetime


class Bookmark(BaseModel):
    """How far a player has read in one hand. The numbers count the hand's public events."""

    read_to: int = 0
    last_read_from: int = 0
    """Where their latest news of the hand began. `missed` tells it all again from there."""
    answered_at: int | None = None
    """Where the move that they have just sent begins. It is None once that has been confirmed."""
    asides: list[Note] = []
    asides_read: int = 0


class Feed(BaseModel):
    """The news that one reader has yet to be told. A table has one for its room."""

    unread: list[Note] = []
    is_awaited: bool = False
    """The reader has given a command, and the table's next news is the answer to it."""


class SeatFeed(Feed):
    """A player's feed holds no bids or tricks. Those are retold from each hand's bookmark."""

    bookmarks: dict[int, Bookmark] = {}
    """By the hand's number."""
    cards_owed: Why | None = None
    """Why the player is to be shown their cards, even if it is not their turn."""
    has_turns_left: bool = False
    """The player's reply by mail answered only some of the turns that our mail asked about."""

    on_show: Task | None = None
    """In a chat, the one move that the player is being asked for."""
    skipped: list[Task] = []
    switch: Switch | None = None
    put_off_until: datetime | None = None
    """When to send the prompts that wait because the player was playing on the web page."""

    def bookmark(self, deal: int) -> Bookmark:
        return self.bookmarks.setdefault(deal, Bookmark())

    def end_answer(self) -> None:
        """The player's last message has had all the answer that it gets."""
        self.is_awaited, self.has_turns_left = False, False
        for mark in self.bookmarks.values():
            mark.answered_at = None

    def unskip_turns(self) -> None:
        """A reminder is about a turn, so one must be on show."""
        self.skipped = [task for task in self.skipped if task.kind is not TaskKind.TURN]

    @property
    def just_answered(self) -> list[int]:
        """The hands in which the player has just sent a move."""
        return [deal for deal, mark in self.bookmarks.items() if mark.answered_at is not None]
