"""One line of a message, understood as a command, and the ways to answer it."""

from dataclasses import dataclass, field

from tenpoint.model.message import Message, Shown
from tenpoint.model.notices import Note, Refused
from tenpoint.model.options import Settings
from tenpoint.model.person import Person
from tenpoint.model.policy import TAP, Traits
from tenpoint.model.table import Table
from tenpoint.model.transaction import Transaction
from tenpoint.parsing.typed_move import TypedMove


@dataclass(frozen=True)
class Request:
    tx: Transaction
    message: Message
    person: Person
    command: str
    text: str
    """The command as it can be typed, without the table and the hand."""
    table_name: str | None = None
    hand_name: str | None = None
    addressed: bool = True
    typed_move: TypedMove = field(default_factory=TypedMove)
    is_correction: bool = False
    """Whether the move is worded as a correction, like "actually the 6"."""
    confirmed: list[str] = field(default_factory=list, compare=False)
    """The commands that this `yes` has agreed to. They are carried out next."""
    tables_found: list[Table] = field(default_factory=list, compare=False)
    """The tables that the handler looked up, so that an answer in a room can name its table."""

    @property
    def in_private(self) -> bool:
        return self.message.room is None

    @property
    def traits(self) -> Traits:
        return TAP if self.message.is_tap else self.tx.policy.traits(self.message.channel)

    @property
    def by_mail(self) -> bool:
        """Whether the sender's channel gets few letters, each with everything that is waiting."""
        return self.traits.digests

    @property
    def bound_to(self) -> list[Shown] | None:
        """For a mail or a tap, all that it can answer: what its letter or page showed. None for a
        message in a chat."""
        return (self.message.answers or []) if self.traits.bound_replies else None

    @property
    def is_listed(self) -> bool:
        """Whether the operator's allow list has the sender."""
        return self.tx.policy.allows(self.message.channel, self.message.sender)

    @property
    def as_typed(self) -> str:
        return " ".join(filter(None, (self.table_name, self.hand_name, self.text)))

    def answer(self, *notes: Note) -> None:
        """Reply where the command was given, if we may speak there."""
        room = self.message.room
        if room is None or not self.tx.can_post_in(room):
            self.tx.tell(self.person, *notes)
        else:
            for item in () if self.is_listed else notes:
                item.facts["may_open"] = False  # A room's letter doesn't know who asked.
            about = self.tables_found[0] if len(self.tables_found) == 1 else None
            self.tx.answer_in(self.message.channel, room, *notes, about=about)

    def report(self, table: Table, news: Note) -> None:
        """Tell the whole table what the sender did, and make sure that the sender sees it."""
        self.tx.touch(table).report(news)
        if self.in_private and (seat := table.seat_of(self.person.id)) is not None:
            table.seats[seat].feed.is_awaited = True

    def acknowledge(self, table: Table) -> None:
        """Have a move answered where it was typed. By mail, the next prompt is answer enough."""
        seat = table.seat_of(self.person.id)
        if self.tx.can_post_in(self.message.room):
            table.feed.is_awaited = True
        elif seat is not None and not self.by_mail:
            table.seats[seat].feed.is_awaited = True

    def house(self) -> Settings:
        return dict(self.tx.repo.room(self.message.room).house) if self.message.room else {}

    def check_is_welcome(self, room: str | None) -> None:
        if room in self.message.banned_from:
            raise Refused("club.banned")

    def runs(self, table: Table) -> bool:
        return self.tx.host_of(table) == self.person.id

    def name_at(self, table: Table) -> str | None:
        """The name that an answer may replace with "you". None in a room."""
        seat = self.reader_at(table)
        return None if seat is None else table.names[seat]

    def reader_at(self, table: Table) -> int | None:
        return table.seat_of(self.person.id) if self.in_private else None
