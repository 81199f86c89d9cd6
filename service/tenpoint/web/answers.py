"""The answers to taps. They are kept in memory, and shown only while they still hold."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import TypeVar

from tenpoint.model.message import Shown
from tenpoint.model.notices import Note
from tenpoint.model.person import PersonId
from tenpoint.model.transaction import PageAnswer, Transaction
from tenpoint.web.paths import PagePath

Key = TypeVar("Key")
Value = TypeVar("Value")

MOST_KEPT = 1000
SHOWN_FOR = timedelta(minutes=10)


@dataclass
class TapOutcome:
    """What came of a player's last tap."""

    tap_id: str
    at: datetime
    notes: list[Note] = field(default_factory=list)
    page: PagePath | None = None
    """The page that opened after the tap. None until the tap has been dealt with."""
    turn: Shown | None = None
    """The player's next turn in that page's hand. The outcome is not shown in a later one."""
    moved: Shown | None = None
    """The turn that the tap answered, if the page that opened is of another hand."""


class PageAnswers:
    """Use it only on the database's thread."""

    def __init__(self) -> None:
        self._outcomes: dict[PersonId, TapOutcome] = {}
        self._advice: dict[tuple[PersonId, PagePath], PageAnswer] = {}

    def begin(self, person: PersonId, tap_id: str, now: datetime) -> TapOutcome:
        """A tap that is sent again keeps its first answer, which may not have arrived."""
        outcome = self._outcomes.get(person)
        if outcome is None or outcome.tap_id != tap_id:
            outcome = TapOutcome(tap_id, now)
        _keep(self._outcomes, person, outcome)
        return outcome

    def add(self, answers: list[PageAnswer]) -> None:
        for answer in answers:
            outcome, about = self._outcomes.get(answer.person), answer.about
            if about and about.deal is not None:
                page = PagePath("table", about.table, about.deal + 1)
                _keep(self._advice, (answer.person, page), answer)
            elif outcome and answer.told not in outcome.notes:
                outcome.notes.append(answer.told)

    def moved_on_to(self, person: PersonId, page: PagePath) -> None:
        if (outcome := self._outcomes.get(person)) and outcome.page not in (None, page):
            del self._outcomes[person]

    def outcome_on(self, tx: Transaction, person: PersonId, page: PagePath) -> TapOutcome | None:
        outcome = self._outcomes.get(person)
        if outcome is None or outcome.page != page or tx.now - outcome.at > SHOWN_FOR:
            return None
        return outcome if _is_same(outcome.turn, next_turn_on(tx, person, page)) else None

    def advice_on(self, tx: Transaction, person: PersonId, page: PagePath) -> Note | None:
        """The hint for this page's turn or, for a hand that is scored, its review."""
        if (advice := self._advice.get((person, page))) is None or advice.about is None:
            return None
        asked_in = None if advice.about.step is None else advice.about
        return advice.told if _is_same(asked_in, next_turn_on(tx, person, page)) else None


def next_turn_on(tx: Transaction, person: PersonId, page: PagePath) -> Shown | None:
    """None unless the page is of an open hand in which this player has a seat."""
    table = tx.repo.find_table(page.id) if page.number else None
    if table is None or (seat := table.seat_of(person)) is None:
        return None
    deals = [deal for deal in table.open_deals if deal.number + 1 == page.number]
    return table.next_turn(deals[0], seat, tx.now) if deals else None


def _is_same(one: Shown | None, other: Shown | None) -> bool:
    return one.is_same_turn(other) if one and other else one is other


def _keep(kept: dict[Key, Value], key: Key, value: Value) -> None:
    kept.pop(key, None)
    kept[key] = value
    if len(kept) > MOST_KEPT:
        del kept[next(iter(kept))]
