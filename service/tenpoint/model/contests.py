"""What stands above tables: a league of rounds, and a challenge on the same cards."""

from datetime import datetime, timedelta

from pydantic import BaseModel

from tenpoint.model.options import Options
from tenpoint.pitch.shuffle import fingerprint
from tenpoint.robots.levels import Level


class Entrant(BaseModel):
    person: str
    name: str
    in_room: bool = False
    """They have spoken in the contest's room, and have not left it."""
    is_invited: bool = False
    """They have yet to answer, and take no part until they do."""
    has_left: bool = False
    """They have left a league, and keep their results in it."""
    table: str | None = None
    """Where they play a challenge."""


class Contest(BaseModel):
    id: str
    channel: str
    room: str | None
    shut_out: bool = False
    """The bot can't post in the room, so everyone is told in private."""
    muted: bool = False
    """It is shut out although it is still in the room, and can read it."""
    organiser: str | None
    options: Options
    opened_at: datetime
    entrants: list[Entrant] = []
    warned_at: datetime | None = None
    """When its players were warned that the round, or the challenge, is about to end."""
    is_over: bool = False
    is_stuck: bool = False
    """It has been told of a fault, and has not got past it."""

    @property
    def is_live(self) -> bool:
        """Whether anything more will happen in it."""
        return not self.is_over

    @property
    def is_heard_in_room(self) -> bool:
        return self.room is not None and not self.shut_out

    @property
    def players(self) -> list[Entrant]:
        return [each for each in self.entrants if not each.is_invited and not each.has_left]

    @property
    def guests(self) -> list[Entrant]:
        return [each for each in self.entrants if each.is_invited]

    @property
    def table_ids(self) -> list[str]:
        """The tables that it waits for, and those that have finished alongside them."""
        raise NotImplementedError

    def entrant(self, person: str) -> Entrant | None:
        return next((each for each in self.entrants if each.person == person), None)

    def invites(self, person: str) -> bool:
        return any(guest.person == person for guest in self.guests)

    def alias(self, person: str) -> str:
        """What stands for a person who must be known again even after `forget me`."""
        return fingerprint(self.id + person)


class Round(BaseModel):
    opened_at: datetime
    tables: dict[str, list[str]]
    """Who was seated at each, clockwise. Its result is theirs, whoever finishes the game."""
    resting: list[str]


class League(Contest):
    name: str
    length: int | None
    """How many rounds it has. With None, that is chosen at the start."""
    every: timedelta
    rounds: list[Round] = []
    removed: list[str] = []
    """The alias of each player whom the organiser has taken out. They are dropped at its end."""

    @property
    def table_ids(self) -> list[str]:
        return list(self.rounds[-1].tables) if self.rounds else []

    def bars(self, person: str) -> bool:
        return self.alias(person) in self.removed

    def has_seated(self, person: str) -> bool:
        return any(person in seats for held in self.rounds for seats in held.tables.values())


class Weekly(BaseModel):
    next_at: datetime
    options: Options
    level: Level
    unplayed: int = 0
    """How many challenges in a row nobody has entered."""


class Challenge(Contest):
    level: Level
    seed: str
    """Every table of it has this seed, and so the same decks and the same robots' answers."""
    par: str = ""
    """The table at which the expert plays the entrants' seat."""
    forgotten: list[str] = []
    """The alias of each forgotten entrant. They are dropped when it closes."""
    weekly: Weekly | None = None
    """It passes to the next week's challenge."""

    @property
    def is_live(self) -> bool:
        return not self.is_over or self.weekly is not None

    @property
    def table_ids(self) -> list[str]:
        return [each.table for each in self.entrants if each.table]


def league_name(contest: Contest) -> str | None:
    """As a note's fact, None stands for the challenge."""
    return contest.name if isinstance(contest, League) else None
