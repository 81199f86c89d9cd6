"""A table as it is stored. Each hand is its deck and its moves; the rest is rebuilt from them."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from enum import StrEnum
from functools import lru_cache
from typing import Literal

from pydantic import BaseModel

from tenpoint.model.deal import Deal, Turn
from tenpoint.model.notices import Note, Why
from tenpoint.model.options import Options
from tenpoint.pitch.cards import Card
from tenpoint.pitch.hand import Hand
from tenpoint.pitch.moves import read_move
from tenpoint.pitch.rules import HouseRules
from tenpoint.pitch.scoring import Line
from tenpoint.pitch.seats import Scores, Side
from tenpoint.pitch.shuffle import LaterSeed, Shuffle, fingerprint
from tenpoint.pitch.view import Phase, TableView
from tenpoint.robots.levels import Level

HAND_NAMES = "wxyzuv"
ENTRANT = 0
"""The seat from which everyone plays a challenge."""


class Stage(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


class Seat(BaseModel):
    name: str = ""
    person: str | None = None
    robot: Level | None = None
    guest: str | None = None
    """Who is invited to this seat, and has not answered yet."""
    guest_name: str = ""
    guest_is_named: bool = False
    """Their host chose `guest_name`, so they keep it when they sit down."""
    vacated: bool = False
    """Its player left, and the robot holds it only until someone joins."""
    paired: bool = False
    """Its partnership was chosen, so the lobby won't move it."""

    in_room: bool = False
    """Its person has spoken in the table's room, and has not left it."""
    covered: bool = False
    """A robot plays for its person until they say `back`."""
    missed: int = 0
    missed_at: datetime | None = None
    """When its person last missed a turn, or a robot took over for another reason."""
    missed_for: timedelta = timedelta(0)
    """How long the table waited for the turns that `missed` counts."""
    warned_at: datetime | None = None
    """When its person was told, in one of those turns, that the seat may be given away."""
    overtaken: bool = False
    """A robot has moved for its person, and they have neither moved since nor been told so."""
    nudged_at: datetime | None = None

    unread: list[Note] = []
    awaits_news: bool = False
    """Its person must hear the table's next news, as when it answers their private command."""
    left_some: bool = False
    """Its person's reply has answered some of its letter's prompts, and left others."""
    owed: Why | None = None
    """Why its person is due a look at their cards, even without a turn."""

    @property
    def is_open(self) -> bool:
        return not self.person and not self.guest and (self.vacated or not self.robot)

    def forget_misses(self) -> None:
        """Its person is here again."""
        self.covered, self.missed, self.missed_for, self.warned_at = False, 0, timedelta(0), None


class Vote(BaseModel):
    kind: Literal["resign", "cancel"]
    seat: int
    asked_at: datetime
    waiting: list[str]
    renewed_at: datetime | None = None
    """When it was last put to someone who had had no chance to answer."""


class AdviceRequest(BaseModel):
    """Thinking that a player has asked the expert for."""

    kind: Literal["hint", "review"]
    deal: int
    person: str
    in_room: bool = False


class Table(BaseModel):
    id: str
    name: str
    channel: str
    room: str | None
    shut_out: bool = False
    """The bot can't post in the room, so play goes on in private."""
    muted: bool = False
    """It is shut out although it is still in the room, and can read it."""
    opener: str | None
    options: Options
    seed: str
    later_seeds: list[LaterSeed] = []
    cuts: list[str] = []
    rematch_of: str | None = None
    is_tutorial: bool = False
    league: str | None = None
    """The league whose round it is in."""
    challenge: str | None = None
    """The challenge that its first seat plays."""
    robots_finish: bool = False
    """Robots make every move that is left, as its round is out of time or its people have gone."""
    stage: Stage = Stage.LOBBY
    seats: list[Seat]
    deals: list[Deal] = []
    winner: int | None = None
    resigned: int | None = None
    undone_freely: bool = False
    """A move was taken back with no opponent to ask, so the game is rated apart."""

    opened_at: datetime | None = None
    """None if an earlier release opened it."""
    active_at: datetime
    """When one of its people last wrote."""
    caused_at: datetime | None = None
    """Only while robots have work here: the time of the message or timer that began it."""
    paused: bool = False
    paused_by: int | None = None
    asleep: bool = False
    stopped_at: datetime | None = None
    """When a pause or sleep stopped its clocks."""
    stuck_at: int | None = None
    """How many moves had been made when it was last told of a fault."""
    vote: Vote | None = None
    errands: list[AdviceRequest] = []
    news: list[Note] = []
    """What has happened, and will be told once the robots have moved."""
    room_awaits_news: bool = False
    """A move was typed in the room, so it hears all of the next news."""

    @property
    def is_stopped(self) -> bool:
        """Whether its clocks are standing still."""
        return self.paused or self.asleep

    @property
    def rules(self) -> HouseRules:
        return self.options.rules

    @property
    def variant(self) -> dict[str, int | str]:
        """As a note's fact, it has the note worded for this table's game."""
        return self.rules.changes

    @property
    def shuffle(self) -> Shuffle:
        return Shuffle(self.seed, self.cuts, self.rules, self.later_seeds)

    @property
    def sheet(self) -> list[Line]:
        return [deal.line for deal in self.deals if deal.line]

    @property
    def scores(self) -> Scores:
        return self.scores_after(len(self.deals))

    @property
    def margins(self) -> list[int]:
        """In a challenge, by how much the entrant's side won each scored hand."""
        return [line.scores[0] - line.scores[1] for line in self.sheet]

    @property
    def open_deals(self) -> list[Deal]:
        return [deal for deal in self.deals if not deal.line and self.stage is Stage.PLAYING]

    @property
    def moves_made(self) -> int:
        return sum(len(deal.moves) for deal in self.deals)

    @property
    def people(self) -> dict[int, str]:
        return {number: seat.person for number, seat in enumerate(self.seats) if seat.person}

    @property
    def expected(self) -> list[str]:
        """Everyone who is seated or invited."""
        return [person for seat in self.seats if (person := seat.person or seat.guest)]

    @property
    def card_holders(self) -> list[str]:
        """Everyone who has held cards in this game, including those who have left."""
        return list(dict.fromkeys(holder for deal in self.deals for holder in deal.holders))

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.seats]

    @property
    def short_names(self) -> list[str]:
        """As the story tells them: Rosie for Robot Rosie, unless a player is called that."""
        taken = {name.casefold() for name in self.names}
        short = [seat.name.split()[-1] if seat.robot else seat.name for seat in self.seats]
        return [
            full if name.casefold() in taken or name.isdigit() else name
            for full, name in zip(self.names, short, strict=True)
        ]

    @property
    def teams(self) -> list[list[str]]:
        return names_by_side(self.names, self.rules.teams)

    @property
    def has_free_seat(self) -> bool:
        return not self.robots_finish and any(seat.is_open for seat in self.seats)

    @property
    def has_hidden_partner(self) -> bool:
        return any(self.public(deal).is_partner_hidden for deal in self.open_deals)

    def scores_after(self, hands: int) -> Scores:
        """What the next hand starts from. In a challenge, each starts from nothing."""
        lines = [] if self.challenge else self.sheet[:hands]
        return lines[-1].scores if lines else self.rules.no_scores

    def hands_before(self, hands: int) -> int:
        """Likewise, how many of so many scored hands the robots take to be behind them."""
        return 0 if self.challenge else hands

    def movers(self, deal: Deal) -> list[int]:
        """The seats whose moves may be made for them now, in order.

        In a challenge the entrant's comes last, so that every try meets the same robots' moves.
        """
        waiting = list(self.public(deal).waiting)
        others = [seat for seat in waiting if seat != ENTRANT]
        return others if self.challenge and others else waiting

    def limit_of(self, turn: Turn) -> timedelta | None:
        return turn.kept_limit.limit if turn.kept_limit else self.options.limit

    def partner_name(self, seat: int) -> str | None:
        """As the story tells it. None unless pairs are fixed."""
        partner = self.rules.partner_of(seat)
        return None if partner is None else self.short_names[partner]

    def seat_of(self, person: str) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.person == person), None)

    def held_for(self, person: str) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.guest == person), None)

    def vote_waits_for(self, person: str) -> bool:
        return self.vote is not None and person in self.vote.waiting

    def alias(self, person: str) -> str:
        """What stands for a forgotten person among an open hand's holders."""
        return fingerprint(self.id + person)

    def turns_of(self, seat: int) -> list[Turn]:
        return [deal.turns[seat] for deal in self.open_deals if seat in deal.turns]

    def has_yet_to_bid(self, deal: Deal, seat: int) -> bool:
        return self.public(deal).phase is Phase.BID and not deal.steps_of(seat)

    def letter(self, deal: Deal) -> str:
        """What players call this hand; nothing where only one is open at a time."""
        return HAND_NAMES[deal.number % self.options.hands] if self.options.hands > 1 else ""

    def public(self, deal: Deal) -> TableView:
        """What everyone knows of a hand."""
        return self.hand(deal).table

    def hand(self, deal: Deal, moves: int | None = None) -> Hand:
        """The hand as it stands, or as it stood after so many moves."""
        return _rebuild(self.rules, deal.dealer, deal.deck, tuple(deal.moves[:moves]))


def names_by_side(names: Sequence[str], sides: Sequence[Side]) -> list[list[str]]:
    return [[names[seat] for seat in side] for side in sides]


@lru_cache(maxsize=1024)
def _rebuild(rules: HouseRules, dealer: int, deck: str, moves: tuple[tuple[int, str], ...]) -> Hand:
    if not moves:
        return Hand.deal(rules, dealer, [Card(card) for card in deck.split()])
    seat, move = moves[-1]
    return _rebuild(rules, dealer, deck, moves[:-1]).after(seat, read_move(move))
