"""What the tables need to look up. The store provides it, inside one transaction."""

from collections.abc import Callable, Collection, Sequence
from datetime import datetime
from typing import Protocol, TypeVar

from tenpoint.model.contests import Challenge, Contest, League
from tenpoint.model.message import Shown
from tenpoint.model.notices import Private, Public
from tenpoint.model.options import Settings
from tenpoint.model.person import Person
from tenpoint.model.question import Asking, Question
from tenpoint.model.quiet_hours import Span
from tenpoint.model.result import Result
from tenpoint.model.table import Table

SomeContest = TypeVar("SomeContest", bound=Contest)


class Contests(Protocol[SomeContest]):
    """The leagues, or the challenges. Lists have the newest first."""

    def get(self, contest_id: str) -> SomeContest: ...

    def add(self, contest: SomeContest) -> None: ...

    def live_in(self, room: str) -> list[SomeContest]: ...

    def live_of(self, person: str) -> list[SomeContest]:
        """Those that they organise, have entered or are invited to."""

    def all_live(self) -> list[SomeContest]: ...

    def past_in(self, room: str, most: int | None) -> list[SomeContest]: ...

    def past_of(self, person: str, most: int | None) -> list[SomeContest]: ...


class Repository(Protocol):
    """Asking twice for a table, a contest or a person gives the same object."""

    @property
    def leagues(self) -> Contests[League]: ...

    @property
    def challenges(self) -> Contests[Challenge]: ...

    def checkpoint(self) -> Callable[[], None]:
        """Returns a function that puts everything back as it is now."""

    def person(self, address: str) -> Person | None: ...

    def add_person(self, person: Person) -> None: ...

    def erase_person(self, address: str) -> None:
        """Delete a person, with all that was sent to them or is waiting to be."""

    def drop_unsent(self, address: str) -> None: ...

    def unsent_with(self, words: Collection[str]) -> list[Public | Private]:
        """The queued notices that have any of these as a value. Changes to them are saved."""

    def table(self, table_id: str) -> Table: ...

    def add_table(self, table: Table) -> None: ...

    def tables_in(self, room: str) -> list[Table]:
        """The room's tables that are not over. Oldest first."""

    def names_in(self, room: str) -> set[str]:
        """What those are called. It reads no table."""

    def tables_of(self, person: str) -> list[Table]:
        """The tables, not over, at which they sit or are invited. Oldest first."""

    def past_tables_in(self, room: str, most: int | None) -> list[Table]:
        """The room's games that are over. Newest first."""

    def past_tables_of(self, person: str, most: int | None) -> list[Table]:
        """The other tables that know them: over, or left. Newest first."""

    def results_in(self, room: str, most: int) -> list[Result]:
        """Newest first."""

    def results_of(self, person: str, most: int) -> list[Result]:
        """Newest first."""

    def league_results(self, league: str) -> list[Result]: ...

    def house(self, room: str) -> Settings:
        """What `house` has chosen there."""

    def set_house(self, room: str, settings: Settings) -> None: ...

    def names_in_use(self, among: Sequence[str]) -> set[str]: ...

    def add_question(self, question: Question) -> None: ...

    def question(self, question_id: str) -> Question | None: ...

    def unsettled_questions(self, person: str) -> list[Question]:
        """Those that are stored as open. Oldest first."""

    def askings(self, person: str, since: datetime) -> list[Asking]:
        """Each time that a letter asked them something, in private or in a room. In order."""

    def shown(self, person: str, table_id: str, deal: int) -> list[Shown]:
        """Each time that this hand's cards were sent to them."""

    def prompted(self, person: str, since: datetime, until: datetime) -> bool:
        """Whether they were sent any cards, and so invited to move or bid, between these times."""

    def outages(self, channel: str, since: datetime) -> list[Span]:
        """When we were not listening to a channel. In order."""
