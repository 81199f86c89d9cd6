"""What a letter (one outgoing message) holds, and helpers that add its questions and charts."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any, Literal, NamedTuple

from tenpoint.model.message import Shown, Thread
from tenpoint.model.notices import Note, Notice, Role
from tenpoint.model.question import QuestionKind
from tenpoint.model.transaction import Transaction
from tenpoint.views.player import PlayerView


class Picture(NamedTuple):
    kind: Literal["hands", "chart", "standings"]
    table: str
    facts: Any


@dataclass
class Letter:
    notes: list[Note] = field(default_factory=list)
    views: list[PlayerView] = field(default_factory=list)
    """What the notes show of each of the reader's tables, in the order of the notes."""
    buzz: bool = False
    mentions: list[str] = field(default_factory=list)
    timezone: str | None = None
    """The reader's time zone, in a private letter."""
    clock_ahead: timedelta = timedelta(0)
    """How far the times in the notes are ahead of the system's clock."""
    may_open: bool = True
    """Whether the reader may open tables and invite people. If not, nothing advises them to."""
    thread: Thread | None = None
    picture: Picture | None = None
    illustrate: bool = False
    """Whether to send `picture`."""
    shown: list[Shown] = field(default_factory=list)
    asks_to_confirm: bool = False
    """The letter asks its reader to confirm a mail that could have been forged."""
    farewell: bool = False
    is_stale: bool = False
    """Every reason for sending the letter is out of date, so its notices wait for the next one."""
    was_asked_for: bool = False
    """The reader asked for their cards, perhaps because they could not read the last letter."""
    hushed: list[str] = field(default_factory=list)
    """The tables whose prompts would buzz, if these were not the reader's quiet hours."""
    hushed_votes: list[str] = field(default_factory=list)


def record_questions(
    tx: Transaction, letter: Letter, notes: list[Note], reader: str | None
) -> None:
    """Record in `letter.shown` the questions put to the reader or, in a room, to anyone."""
    for item in notes:
        for question in filter(None, map(tx.repo.questions.get, item.questions)):
            if reader in (None, question.address):
                about, in_passing = question.about, item.role is Role.IN_PASSING
                shown = Shown(table=about, question=question.id, in_passing=in_passing, at=tx.now)
                letter.shown.append(shown)
                letter.asks_to_confirm |= question.kind in (QuestionKind.MAIL, QuestionKind.STOP)


def chart_of_game(tx: Transaction, notices: Sequence[Notice]) -> Picture | None:
    for notice in notices:
        if (
            notice.table
            and notice.has(Role.RESULT)
            and (table := tx.repo.table(notice.table)).sheet
        ):
            sheet = [line.scores for line in table.sheet]
            target = None if table.rules.deals else table.rules.target
            facts = {"teams": table.teams, "sheet": sheet, "target": target}
            return Picture("chart", table.name, facts)
    return None


def chart_of_league(notices: Sequence[Notice]) -> Picture | None:
    for item in (item for notice in notices for item in notice.notes):
        if item.role is Role.CHAMPION:
            return Picture("standings", item.facts["league"], item.facts["rows"])
    return None
