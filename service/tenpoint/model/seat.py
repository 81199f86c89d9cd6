"""A seat at a table: who has it, and whether they keep up."""

from datetime import datetime, timedelta

from pydantic import BaseModel

from tenpoint.model.feed import SeatFeed
from tenpoint.model.person import PersonId
from tenpoint.robots.levels import Level


class Attendance(BaseModel):
    """The turns that a seat's player has missed in a row, and what was done about that."""

    covered: bool = False
    """A robot plays for the player until they say `back`."""
    missed: int = 0
    missed_at: datetime | None = None
    """When the player last missed a turn, or a robot took over for another reason."""
    missed_for: timedelta = timedelta(0)
    """How long the table waited for the turns that `missed` counts."""
    warned_at: datetime | None = None
    """When the player was told, in one of those turns, that the seat may be given away."""
    overtaken: bool = False
    """A robot has moved for the player, who has neither moved since nor been told so."""
    nudged_at: datetime | None = None

    def hand_to_robot(self, now: datetime) -> None:
        self.covered, self.missed_at = True, now

    def forget_misses(self) -> None:
        self.covered, self.missed, self.missed_for, self.warned_at = False, 0, timedelta(0), None


class Invitee(BaseModel):
    """Someone who is invited to a seat, and has not answered yet."""

    person: PersonId
    name: str
    is_named: bool
    """The host chose the guest's name, so the guest keeps it on sitting down."""
    host: PersonId | None = None


class Seat(BaseModel):
    name: str = ""
    person: PersonId | None = None
    robot: Level | None = None
    guest: Invitee | None = None
    invited_by: PersonId | None = None
    vacated: bool = False
    """The player left, and a robot holds the seat only until someone joins."""
    paired: bool = False
    """The player's partner was chosen, so the player is not moved to make room for another pair."""
    in_room: bool = False
    """The player has spoken in the table's room, and has not left that room."""
    attendance: Attendance = Attendance()
    feed: SeatFeed = SeatFeed()

    @property
    def is_open(self) -> bool:
        return not self.person and not self.guest and (self.vacated or not self.robot)

    @property
    def expected(self) -> PersonId | None:
        """The person who sits here, or is invited to."""
        return self.guest.person if self.guest else self.person

    @property
    def called(self) -> str:
        """The name of the guest for whom the seat is held, or else of whoever is in it."""
        return self.guest.name if self.guest else self.name
