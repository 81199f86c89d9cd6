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
    """The trick was already lost, and the player had said `duck on`."""
    BY_ROBOT = auto()


class KeptHours(BaseModel):
    timezone: str
    quiet: tuple[time, time] | None


class KeptLimit(BaseModel):
    limit: timedelta | None


class Turn(BaseModel):
    step: int
    """How many moves the seat had made. With the hand's `takebacks`, it identifies the turn."""
    opened_at: datetime
    asked_at: datetime | None = None
    """When the turn's clock started. None until the player is first prompted."""
    ask_again: bool = False
    """The player is due another prompt, which does not restart the clock."""
    is_put_off: bool = False
    """The turn's prompt has not been sent, because its player was playing on the web page."""
    stops: list[Span] = []
    """The periods, in order, in which the clock stood still, besides quiet hours and outages."""
    kept_hours: KeptHours | None = None
    """The quiet hours that the turn began with, if the player has changed them since."""
    kept_limit: KeptLimit | None = None
    """The time limit that the turn began with, if the table's limit has changed since."""
    pauses: int = 0
    may_pause: bool = True
    """False once the player has paused the game during this turn, which is allowed only once."""
    bounced_for: timedelta = timedelta(0)
    """How long the clock has stood still because our mail to the player was refused."""
    reminders: int = 0
    reminded_at: datetime | None = None
    warned_at: datetime | None = None
    seat_warned_at: datetime | None = None
    """When the player was told that their seat may be given away."""
    overdue: bool = False
    lapse: Note | None = None
    """Why the move that the player ordered for this turn was not made."""

    @property
    def is_asked(self) -> bool:
        return self.asked_at is not None and not self.ask_again


class BidOrder(BaseModel):
    amounts: tuple[int, int] | None
    """The lowest and highest to bid. None is a pass."""
    answered_at: datetime | None = None


class PlayOrder(BaseModel):
    card: Card
    if_partner_wins: bool = False
    otherwise: Card | None = None
    answered_at: datetime | None = None
    """When the card was sent, if it was played early to a trick whose winner is already certain."""


class Orders(BaseModel):
    """The moves that one seat has sent ahead of its turn in one hand."""

    bid: BidOrder | None = None
    trump: Suit | None = None
    play: PlayOrder | None = None
    run: list[Card] = []
    """The cards to lead after `play`, one for each trick that the seat wins."""
    auto: bool = False


class Takeback(BaseModel):
    """A seat's request to undo its last move. It lapses when the hand's next move is made."""

    seat: int
    was_refused: bool = False


class Deal(BaseModel):
    number: int
    dealer: int
    deck: str
    moves: list[tuple[int, str]] = []
    line: Line | None = None
    """The hand's line on the score sheet, once it is scored."""
    holders: dict[PersonId, int] = {}
    """Everyone who has held cards in this hand, and at which seat."""
    forgotten_holders: dict[str, int] = {}
    """The holders who said `forget me`, by `Table.alias`. They are kept until the hand is over."""
    shared_seats: list[int] = []
    """The seats that passed from one person to another during the hand."""
    turns: dict[int, Turn] = {}
    orders: dict[int, Orders] = {}
    stood_in: list[int] = []
    """The indexes in the hand's events of the moves that a robot made in a person's seat."""
    automatic: list[int] = []
    """The indexes in `moves` of the moves that no person chose."""
    by_robots: list[int] = []
    """Those of `automatic` that a robot chose."""
    chosen_at: dict[int, datetime] = {}
    """When each seat's player last chose a move."""
    played_for_at: dict[int, datetime] = {}
    """When a move was last made for each seat's player: by an order, a robot or autoplay."""
    trick_ended_at: datetime | None = None
    """When we finished the last trick. After an outage, that is later than its cards were sent."""
    answered: dict[int, Turn] = {}
    """The turn that each seat's person last answered, so that `undo` can go on with its clock.

    It is kept only once the hand has had a takeback.
    """
    led_to_name_trump: bool = False
    """One command both named trump and led, so `undo` takes back both moves."""
    takebacks: int = 0
    takeback: Takeback | None = None

    def seat(self, person: PersonId, seat: int) -> None:
        """Note that `person` has taken `seat` after the deal."""
        others = [held for holder, held in self.holders.items() if holder != person]
        if seat in (*others, *self.forgotten_holders.values()) and seat not in self.shared_seats:
            self.shared_seats.append(seat)
        self.holders[person] = seat

    def steps_of(self, seat: int) -> int:
        return sum(mover == seat for mover, _ in self.moves)

    def answered_early_at(self, seat: int) -> datetime | None:
        """When this seat sent a bid or a card early, if that still waits for the seat's turn."""
        orders = self.orders.get(seat, Orders())
        order = orders.play or orders.bid
        return order.answered_at if order else None
