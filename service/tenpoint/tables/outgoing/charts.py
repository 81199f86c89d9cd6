"""The chart that goes with a game's result, or with a league's."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from tenpoint.tables.model.notices import Notice, Role
from tenpoint.tables.model.transaction import Transaction


class Picture(NamedTuple):
    kind: Literal["hands", "chart", "standings"]
    table: str
    facts: Any


def of_game(tx: Transaction, notices: Sequence[Notice]) -> Picture | None:
    """The course of a game whose result is among the notices."""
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


def of_league(notices: Sequence[Notice]) -> Picture | None:
    for item in (item for notice in notices for item in notice.notes):
        if item.role is Role.CHAMPION:
            return Picture("standings", item.facts["league"], item.facts["rows"])
    return None
