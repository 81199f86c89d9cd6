"""What stands above tables: a league of rounds, and a challenge on the same cards."""

from datetime import datetime, timedelta
from typing import ClassVar, Literal

from pydantic import BaseModel

from tenpoint.model.options import Options
from tenpoint.model.person import PersonId, new_person_id
from tenpoint.model.policy import LEAGUE_PLAYERS, MAX_CHALLENGERS
from tenpoint.pitch.shuffle import fingerprint
from tenpoint.robots.levels import Level

SIGN_UP_LASTS, CHALLENGE_LASTS = timedelta(days=30), timedelta(days=3)


class Entrant(BaseModel):
    person: PersonId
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
    """A league or a challenge. How each kind goes on is in `contests.course`."""

    kind: ClassVar[Literal["league", "challenge"]]
    most_entrants: ClassVar[int]

    id: str
    channel: str
    room: str | None
    organiser: PersonId | None
    options: Options
    opened_at: datetime
    entrants: list[Entrant] = []
    removed: list[str] = []
    """The alias of each player whom the organiser has taken out. The list is emptied at the end."""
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
    def league_name(self) -> str | None:
        """For the notes that serve both kinds. They take None to mean the challenge."""
        return None

    @property
    def is_weekly(self) -> bool:
        return False

    @property
    def is_signing_up(self) -> bool:
        return not self.is_over

    @property
    def period(self) -> tuple[datetime, timedelta]:
        """When the sign-up, round or challenge that is under way began, and how long it lasts."""
        raise NotImplementedError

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

    def entrant(self, person: PersonId) -> Entrant | None:
        return next((each for each in self.entrants if each.person == person), None)

    def invites(self, person: PersonId) -> bool:
        return any(guest.person == person for guest in self.guests)

    def has_seated(self, person: PersonId) -> bool:
        """Whether they have played in a round, and so stay in the standings if they leave."""
        return False

    def bars(self, address: str) -> bool:
        return self.alias(address) in self.removed

    def remove(self, entrant: Entrant) -> None:
        self.entrants.remove(entrant)

    def forget(self, entrant: Entrant, address: str) -> None:
        self.remove(entrant)

    def alias(self, address: str) -> str:
        """A hash by which we know an address again after its owner has said `forget me`."""
        return fingerprint(self.id + address)


class Round(BaseModel):
    opened_at: datetime
    tables: dict[str, list[PersonId]]
    """Who was seated at each, clockwise. Its result is theirs, whoever finishes the game."""
    resting: list[PersonId]


class League(Contest):
    kind = "league"
    most_entrants = LEAGUE_PLAYERS[-1]

    name: str
    length: int | None
    """How many rounds it has. With None, that is chosen at the start."""
    every: timedelta
    rounds: list[Round] = []

    @property
    def table_ids(self) -> list[str]:
        return list(self.rounds[-1].tables) if self.rounds else []

    @property
    def league_name(self) -> str:
        return self.name

    @property
    def is_signing_up(self) -> bool:
        return not self.is_over and not self.rounds

    @property
    def period(self) -> tuple[datetime, timedelta]:
        if self.rounds:
            return self.rounds[-1].opened_at, self.every
        return self.opened_at, SIGN_UP_LASTS

    def remove(self, entrant: Entrant) -> None:
        """In past rounds an unused id takes their place, so the others' games stay whole."""
        super().remove(entrant)
        nobody = new_person_id()
        for held in self.rounds:
            held.resting = [person for person in held.resting if person != entrant.person]
            for seats in held.tables.values():
                seats[:] = [nobody if person == entrant.person else person for person in seats]

    def has_seated(self, person: PersonId) -> bool:
        return any(person in seats for held in self.rounds for seats in held.tables.values())


class Weekly(BaseModel):
    next_at: datetime
    options: Options
    level: Level
    unplayed: int = 0
    """How many challenges in a row nobody has entered."""


class Challenge(Contest):
    kind = "challenge"
    most_entrants = MAX_CHALLENGERS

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

    @property
    def is_weekly(self) -> bool:
        return self.weekly is not None

    @property
    def period(self) -> tuple[datetime, timedelta]:
        return self.opened_at, CHALLENGE_LASTS

    def forget(self, entrant: Entrant, address: str) -> None:
        """Someone who has seen the cards must not come back as a new person for a second try."""
        self.remove(entrant)
        if entrant.table and not self.is_over:
            self.forgotten.append(self.alias(address))
