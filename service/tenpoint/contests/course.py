"""Scheduling and ending either kind of contest. `leagues` and `challenges` implement `Course`."""

from datetime import datetime
from typing import Any, Protocol

from tenpoint.contests import challenges, closing, leagues
from tenpoint.model.contests import Contest, League
from tenpoint.model.notices import Note, note
from tenpoint.model.person import Person
from tenpoint.model.transaction import Transaction
from tenpoint.play.settle import Schedule


class Course(Protocol):
    def next_due(self, tx: Transaction, contest: Any, /) -> datetime | None: ...

    def go_on(self, tx: Transaction, contest: Any, /) -> None:
        """Take the step that has fallen due."""

    def end_early(self, tx: Transaction, contest: Any, why: Note, /) -> None: ...

    def check_may_enter(self, tx: Transaction, contest: Any, person: Person, /) -> None: ...

    def invitation(self, tx: Transaction, contest: Any, host: str | None, /) -> Note: ...

    def ended_by(self, contest: Any, name: str, /) -> Note:
        """The note that says that the organiser has ended the contest."""


def of(contest: Contest) -> Course:
    return leagues if contest.kind == League.kind else challenges


def tick(tx: Transaction, contest: Contest) -> None:
    """Take the contest's next step if it is due. It is safe to call this at any time."""
    tx.change(contest)
    contest.is_stuck = False
    due_at = schedule(tx, contest).due_at
    if due_at and due_at <= tx.now:
        of(contest).go_on(tx, contest)


def schedule(tx: Transaction, contest: Contest) -> Schedule:
    if not contest.is_live:
        return Schedule()
    return Schedule(due_at=of(contest).next_due(tx, contest), held=closing.is_held(tx, contest))


def end(tx: Transaction, contest: Contest, why: Note) -> None:
    tx.change(contest)
    of(contest).end_early(tx, contest, why)


def give_up(tx: Transaction, contest: Contest) -> None:
    """Tell the players that a bug has stopped the contest's timer: once, not at every retry."""
    if not contest.is_stuck:
        contest.is_stuck = True
        tx.tell_entrants(contest, note("trouble.contest_stuck", league=contest.league_name))
