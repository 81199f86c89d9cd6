"""The last step of every transaction, for each table that it touched."""

from dataclasses import dataclass
from datetime import datetime

from tenpoint.tables import autoplay, clocks, publishing, thinking, votes
from tenpoint.tables.desk import Desk
from tenpoint.tables.table import Table


@dataclass(frozen=True)
class Schedule:
    """What a table needs next."""

    busy: bool = False
    """Robots have work to do. Nothing is told, and no timer runs, until they finish."""
    due_at: datetime | None = None
    held: bool = False
    """Some timers wait for a channel to catch up."""


def close(desk: Desk, table: Table) -> Schedule:
    votes.count(desk, table)
    autoplay.play_on(desk, table)
    if thinking.next_job(desk, table):
        table.caused_at = table.caused_at or desk.cause
        return Schedule(busy=True)
    table.caused_at = None
    publishing.publish(desk, table)
    return Schedule(False, clocks.next_due(desk, table), clocks.is_waiting_to_hear(desk, table))
