"""One hand of a table as it is stored: its deck and moves, its open turns and its orders."""

from datetime import datetime, time, timedelta
from enum import StrEnum, auto

from pydantic import BaseModel

from tenpoint.model.notices import Note
from tenpoint.model.person import PersonId
from tenpoint.model.quiet_hours import Span
from tenpoint.pitch.cards import Card, Suit
from tenpoint.pitch.scoring import Line


class Made(StrEnum):
    """How a move came about."""

    TYPED = auto()
    ORDERED = auto()
    FORCED = auto()
    SETTLED = auto()
    """No choice that was left could change the score."""
    EQUAL = auto()
    """All the seat's cards were as good as each other."""
    DUCKED = auto()
    """The trick was lost, and its player had said `duck on`."""
    BY_ROBOT = auto()


class KeptHours(BaseModel):
    timezone: str
    quiet: tuple[time, time] | None


class KeptLimit(BaseModel):
    limit: timedelta | None


class Turn(BaseModel):
    step: int
    """How many moves its seat had made. With the hand and its `takebacks`, it names the turn."""
    opened_at: datetime
    asked_at: datetime | None = None
    """When its clock started. None until its player is first prompted."""
    ask_again: bool = False
    """Its player is due another prompt, which leaves the clock as it is."""
    stops: list[Span] = []
    """When its clock stood still, besides quiet hours and outages. In order."""
    kept_hours: KeptHours | None = None
    """The quiet hours that it began with, if its player has changed theirs since."""
    kept_limit: KeptLimit | None = None
    """Likewise, the turn limit, if its table's has been changed since."""
    pauses: int = 0
    may_pause: bool = True
    """False once it has stood through a pause that its own player asked for."""
    bounced_for: timedelta = timedelta(0)
    """How long its clock has stood still because our mail to its player was refused."""
    reminders: int = 0
    reminded_at: datetime | None = None
    warned_at: datetime | None = None
    seat_warned_at: datetime | None = None
    """When its player was told that their seat may be given away."""
    overdue: bool = False
    lapse: Note | None = None
    """Why an order did not answer it."""

    @property
    def is_asked(self) -> bool:
        return self.asked_at is not None and not self.ask_again


class BidOrder(BaseModel):
    amounts: tuple[int, int] | None
    """The lowest and highest to bid. None is a pass."""


class PlayOrder(BaseModel):
    card: Card
    if_partner_wins: bool = False
    otherwise: Card | None = None
    answered_at: datetime | None = None
    """When it was sent, if it is an early answer to a decided trick."""


class Orders(BaseModel):
    """What one seat has asked to have done in one hand."""

    bid: BidOrder | None = None
    trump: Suit | None = None
    play: PlayOrder | None = None
    run: list[Card] = []
    """The cards to lead after that, one for each trick that the seat wins."""
    auto: bool = False


class Takeback(BaseModel):
    """A seat's wish to undo its last move. It lapses with the hand's next one."""

    seat: int
    was_refused: bool = False


class Deal(BaseModel):
    number: int
    dealer: int
    deck: str
    moves: list[tuple[int, str]] = []
    line: Line | None = None
    """Its line on the score sheet, once it is scored."""
    holders: dict[PersonId, int] = {}
    """Everyone who has held cards in this hand, and at which seat."""
    forgotten_holders: dict[str, int] = {}
    """The same for those who said `forget me`, by `Table.alias`, until the hand is over."""
    turns: dict[int, Turn] = {}
    orders: dict[int, Orders] = {}
    invited_to_play: dict[int, int] = {}
    """The last step for which each seat was invited to play before its turn."""
    automatic: list[int] = []
    """The places in `moves` of those that no person chose."""
    chosen_at: dict[int, datetime] = {}
    """When each seat's person last chose one."""
    played_for_at: dict[int, datetime] = {}
    """When a move was last made for each seat by an order, by a robot or by itself."""
    trick_ended_at: datetime | None = None
    """When the last trick was really finished, which in an outage is after its cards were sent."""
    answered: dict[int, Turn] = {}
    """The turn that each seat's person last answered, so that `undo` can go on with its clock.

    It is kept only once the hand has had a takeback.
    """
    led_to_name_trump: bool = False
    """Whether one command did both, so that `undo` takes back both."""
    takebacks: int = 0
    takeback: Takeback | None = None

    def steps_of(self, seat: int) -> int:
        return sum(mover == seat for mover, _ in self.moves)

    def answered_early_at(self, seat: int) -> datetime | None:
        """When this seat sent an early card, if that still waits for its turn."""
        order = self.orders.get(seat, Orders()).play
        return order.answered_at if order else None
