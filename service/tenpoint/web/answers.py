"""What came of each player's last tap. It is kept in memory, and shown on the page that follows."""

from dataclasses import dataclass, field
from datetime import datetime

from tenpoint.model.message import Message, Shown
from tenpoint.model.notices import Note
from tenpoint.model.person import Person, PersonId
from tenpoint.web.paths import PagePath

MOST_KEPT = 1000


@dataclass
class TapOutcome:
    tap_id: str
    at: datetime
    notes: list[Note] = field(default_factory=list)
    page: PagePath | None = None
    """The page that opened after the tap. None until the tap has been dealt with."""
    moved: Shown | None = None
    """The turn that the tap answered, if the page that opened is of another hand."""


class TapOutcomes:
    """Use it only on the database's thread."""

    def __init__(self) -> None:
        self._latest: dict[PersonId, TapOutcome] = {}

    def begin(self, person: PersonId, tap: Message, now: datetime) -> TapOutcome:
        """A tap that is sent again keeps its first answer, which may not have arrived."""
        outcome = self._latest.pop(person, None)
        if outcome is None or outcome.tap_id != tap.id:
            outcome = TapOutcome(tap.id, now)
        self._latest[person] = outcome
        if len(self._latest) > MOST_KEPT:
            del self._latest[next(iter(self._latest))]
        return outcome

    def add(self, answers: list[tuple[PersonId, Note]]) -> None:
        for person, told in answers:
            if (outcome := self._latest.get(person)) and told not in outcome.notes:
                outcome.notes.append(told)

    def shown_on(self, page: PagePath, person: Person) -> TapOutcome | None:
        """A hint, say, no longer holds once its player has written in a chat or by mail."""
        outcome, activity = self._latest.get(person.id), person.activity
        if outcome is None or outcome.page != page:
            return None
        has_written = not activity.tapped_at and (activity.heard_at or outcome.at) > outcome.at
        return None if has_written else outcome

    def moved_on_to(self, page: PagePath, person: PersonId) -> None:
        if (outcome := self._latest.get(person)) and outcome.page not in (None, page):
            del self._latest[person]
