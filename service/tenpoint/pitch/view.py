"""What may be known about a hand: by everyone, and by one seat.

Templates and robots are given these, and never the `Hand` that they come from.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple

from tenpoint.pitch.cards import JOKERS, Card, Suit
from tenpoint.pitch.ladder import Ladder
from tenpoint.pitch.moves import MOON, Bid, Call, Discard, Give, Keep, Move, Pass, Play, Trump
from tenpoint.pitch.rules import HouseRules
from tenpoint.pitch.seats import Scores, Side

HAND_SIZE = 6


class Phase(StrEnum):
    BID = "bid"
    TRUMP = "trump"
    STOCK = "stock"
    DISCARD = "discard"
    CALL = "call"
    PLAY = "play"
    OVER = "over"


class Played(NamedTuple):
    seat: int
    card: Card


Trick = tuple[Played, ...]


@dataclass(frozen=True)
class Event:
    """Something that the whole table saw."""

    kind: Literal[
        "pass", "bid", "redeal", "kitty", "trump", "draw", "keep", "give", "discard",
        "call", "lead", "play", "out", "trick", "left",
    ]  # fmt: skip
    seat: int
    number: int = 0
    """The bid, the count of cards taken, drawn or discarded, or the points won."""
    cards: tuple[Card, ...] = ()
    suit: Suit | None = None


@dataclass(frozen=True)
class TableView:
    """All that is public about a hand."""

    rules: HouseRules
    dealer: int
    phase: Phase
    waiting: tuple[int, ...]
    """The seats that may move, from the dealer's left. There are several only during discards."""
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
    """The points that each team has taken. High, Low and Game are added when the hand ends."""
    events: tuple[Event, ...] = ()
    shown: tuple[Card, ...] = ()
    """The trumps that were discarded face up."""
    called: Card | None = None
    partner: int | None = None
    """Who held the called card, once everyone knows. None if the pitcher is alone."""

    @property
    def ladder(self) -> Ladder:
        assert self.trump
        return self.rules.ladder(self.trump)

    @property
    def lowest_bid(self) -> int:
        """The lowest bid open to the seat on turn."""
        may_steal = self.rules.steal == "on" and self._is_dealers_bid
        return max(self.rules.min_bid, self.bid if may_steal else self.bid + 1)

    @property
    def dealer_is_stuck(self) -> bool:
        return self.rules.all_pass == "stuck" and self._is_dealers_bid and self.pitcher is None

    @property
    def _is_dealers_bid(self) -> bool:
        return len(self.bids) == self.rules.players - 1

    @property
    def is_partner_hidden(self) -> bool:
        """Whether a card has been called, and the first trick may yet show who holds it."""
        if self.called is None or self.tricks or self.phase is Phase.OVER:
            return False
        return all(card != self.called for _, card in self.trick)

    @property
    def sides(self) -> tuple[Side, ...]:
        """Who is known to play together. Until a called partner is known, each stands alone."""
        if self.called is None or self.is_partner_hidden:
            return self.rules.teams
        return self.rules.sides(self.pitcher, self.partner)

    def side_of(self, seat: int) -> Side:
        return next(side for side in self.sides if seat in side)

    def beats(self, card: Card, best: Card) -> bool:
        """Whether `card` would take a trick that `best` is winning."""
        if self.rules.jokers == "first" and card in JOKERS and best in JOKERS:
            return False
        return self.ladder.is_higher(card, best)

    def winner_of(self, trick: Trick) -> Played:
        best = trick[0]
        for played in trick[1:]:
            if self.beats(played.card, best.card):
                best = played
        return best

    @property
    def winning(self) -> Played | None:
        return self.winner_of(self.trick) if self.trick and self.trump else None

    @property
    def played(self) -> tuple[Card, ...]:
        return tuple(card for trick in (*self.tricks, self.trick) for _, card in trick)

    @property
    def led(self) -> Suit | None:
        return self.ladder.suit_of(self.trick[0].card) if self.trick else None

    def after(self, seat: int) -> tuple[int, ...]:
        """Who may still play to this trick after `seat`, as far as anyone knows."""
        done = self.out | {played.seat for played in self.trick}
        later = self.rules.clockwise_from(self.trick[0].seat if self.trick else seat)
        return tuple(other for other in later[later.index(seat) + 1 :] if other not in done)


@dataclass(frozen=True)
class SeatView:
    """All that one player knows about a hand."""

    table: TableView
    seat: int
    cards: tuple[Card, ...]
    dealt: tuple[Card, ...]
    drawn: tuple[Card, ...]
    """What this seat drew in the refill, dead cards included, or found in the kitty."""
    discards: tuple[Card, ...]

    @property
    def excess(self) -> int:
        """How many cards must still be discarded."""
        return max(0, len(self.cards) - HAND_SIZE) if self.table.phase is Phase.DISCARD else 0

    @property
    def is_hidden_partner(self) -> bool:
        table = self.table
        return table.is_partner_hidden and table.called in self.cards and self.seat != table.pitcher

    @property
    def allies(self) -> Side:
        """The other seats that this one knows to be on its side."""
        table = self.table
        if self.is_hidden_partner:
            assert table.pitcher is not None
            return (table.pitcher,)
        if table.is_partner_hidden and self.seat != table.pitcher:
            # Whoever has played another card to the first trick is not the partner.
            return tuple(seat for seat, _ in table.trick if seat not in (self.seat, table.pitcher))
        return tuple(seat for seat in table.side_of(self.seat) if seat != self.seat)

    @property
    def playable(self) -> tuple[Card, ...]:
        """The cards that this seat may put on the trick as it stands, once its turn comes."""
        table, ladder = self.table, self.table.ladder
        if self.is_hidden_partner:
            return tuple(card for card in self.cards if card == table.called)
        if not table.trick:
            is_pitch = not table.tricks and self.seat == table.pitcher
            return (ladder.among(self.cards) or self.cards) if is_pitch else self.cards
        if not any(ladder.suit_of(card) == table.led for card in self.cards):
            return self.cards
        return tuple(
            card for card in self.cards if ladder.suit_of(card) in (table.led, table.trump)
        )

    @property
    def legal(self) -> tuple[Move, ...]:
        """Every move open to this seat now; none when it is not its turn."""
        table = self.table
        if self.seat not in table.waiting:
            return ()
        match table.phase:
            case Phase.BID:
                passes = () if table.dealer_is_stuck else (Pass(),)
                moons = () if table.rules.moon == "off" else (Bid(MOON),)
                return (*passes, *map(Bid, range(table.lowest_bid, table.rules.points + 1)), *moons)
            case Phase.TRUMP:
                return tuple(map(Trump, Suit))
            case Phase.STOCK:
                return (Keep(), Give())
            case Phase.DISCARD:
                blanks = [card for card in self.cards if not table.ladder.points(card)]
                return tuple(map(Discard, blanks or self.cards))
            case Phase.CALL:
                return tuple(map(Call, table.ladder.ranks))
            case _:
                return tuple(map(Play, self.playable))
