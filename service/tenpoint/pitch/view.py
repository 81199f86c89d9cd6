"""What may be known about a hand: by everyone, and by one seat.

Templates and robots are given these, and never the `Hand` that they come from.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple

from tenpoint.pitch.cards import Card, Suit, points, power
from tenpoint.pitch.moves import MOON, TOP_BID, Bid, Discard, Give, Keep, Move, Pass, Play, Trump
from tenpoint.pitch.rules import HouseRules
from tenpoint.pitch.seats import Scores, clockwise_from

HAND_SIZE = 6


class Phase(StrEnum):
    BID = "bid"
    TRUMP = "trump"
    STOCK = "stock"
    DISCARD = "discard"
    PLAY = "play"
    OVER = "over"


class Played(NamedTuple):
    seat: int
    card: Card


Trick = tuple[Played, ...]


def winning(trick: Trick, trump: Suit) -> Played:
    return max(trick, key=lambda played: power(played.card, trump))


@dataclass(frozen=True)
class Event:
    """Something that the whole table saw."""

    kind: Literal[
        "pass", "bid", "trump", "draw", "keep", "give", "discard",
        "lead", "play", "out", "trick", "left",
    ]  # fmt: skip
    seat: int
    number: int = 0
    """The bid, the count of cards drawn or discarded, or the points won."""
    cards: tuple[Card, ...] = ()
    suit: Suit | None = None


@dataclass(frozen=True)
class TableView:
    """All that is public about a hand."""

    rules: HouseRules
    dealer: int
    phase: Phase
    waiting: tuple[int, ...]
    """Who may move, from the dealer's left. Several only while discards are owed."""
    bids: tuple[tuple[int, int | None], ...] = ()
    """Each seat that has spoken, with its bid or None for a pass."""
    pitcher: int | None = None
    """The highest bidder so far."""
    bid: int = 0
    trump: Suit | None = None
    drew: tuple[int, ...] = (0, 0, 0, 0)
    stock_size: int = 0
    """How many cards the refill left."""
    stock_to: int | None = None
    discarded: tuple[int, ...] = (0, 0, 0, 0)
    tricks: tuple[Trick, ...] = ()
    trick: Trick = ()
    out: frozenset[int] = frozenset()
    """Who has been skipped. Others may be out too without anyone knowing yet."""
    taken: Scores = (0, 0)
    events: tuple[Event, ...] = ()

    @property
    def lowest_bid(self) -> int:
        return max(self.rules.min_bid, self.bid + 1)

    @property
    def dealer_is_stuck(self) -> bool:
        return len(self.bids) == 3 and self.pitcher is None

    @property
    def winning(self) -> Played | None:
        return winning(self.trick, self.trump) if self.trick and self.trump else None

    def after(self, seat: int) -> tuple[int, ...]:
        """Who may still play to this trick after `seat`, as far as anyone knows."""
        done = self.out | {played.seat for played in self.trick}
        later = clockwise_from(self.trick[0].seat if self.trick else seat)
        return tuple(other for other in later[later.index(seat) + 1 :] if other not in done)


@dataclass(frozen=True)
class SeatView:
    """All that one player knows about a hand."""

    table: TableView
    seat: int
    cards: tuple[Card, ...]
    dealt: tuple[Card, ...]
    drawn: tuple[Card, ...]
    """What this seat drew in the refill, dead cards included."""
    discards: tuple[Card, ...]

    @property
    def excess(self) -> int:
        """How many cards must still be discarded."""
        return max(0, len(self.cards) - HAND_SIZE) if self.table.phase is Phase.DISCARD else 0

    @property
    def legal(self) -> tuple[Move, ...]:
        """Every move open to this seat now; none when it is not its turn."""
        table = self.table
        if self.seat not in table.waiting:
            return ()
        match table.phase:
            case Phase.BID:
                passes = () if table.dealer_is_stuck else (Pass(),)
                moons = (Bid(MOON),) if table.rules.moon == "on" else ()
                return (*passes, *map(Bid, range(table.lowest_bid, TOP_BID + 1)), *moons)
            case Phase.TRUMP:
                return tuple(map(Trump, Suit))
            case Phase.STOCK:
                return (Keep(), Give())
            case Phase.DISCARD:
                assert table.trump
                blanks = [card for card in self.cards if not points(card, table.trump)]
                return tuple(map(Discard, blanks or self.cards))
            case _:
                return tuple(map(Play, self.cards))
