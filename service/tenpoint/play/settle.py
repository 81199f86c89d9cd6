"""The last step of a transaction, for each table: make automatic moves, publish and schedule."""

from dataclasses import dataclass
from datetime import datetime

from tenpoint.model.notices import note
from tenpoint.model.table import Table
from tenpoint.model.transaction import Transaction
from tenpoint.play import autoplay, game, publishing, robot_jobs, votes
from tenpoint.timing import deadlines, replacing


@dataclass(frozen=True)
class Schedule:
    busy: bool = False
    """Robots have work to do. Nothing is told, and no timer runs, until they finish."""
    due_at: datetime | None = None
    held: bool = False
    """Some timers wait for a channel to catch up."""


def settle(tx: Transaction, table: Table) -> Schedule:
    votes.count(tx, table)
    play_on(tx, table)
    if robot_jobs.next_job(tx, table):
        table.robot_work.caused_at = table.robot_work.caused_at or tx.cause
        table.robot_work.thread = tx.thread
        return Schedule(busy=True)
    table.robot_work.caused_at, table.robot_work.thread = None, None
    publishing.publish(tx, table)
    moments = (deadlines.next_due(tx, table), replacing.next_warning(tx, table))
    due_at = min(filter(None, moments), default=None)
    return Schedule(False, due_at, deadlines.is_waiting_to_hear(tx, table))


def give_up(tx: Transaction, table: Table) -> None:
    """Tell the players that a bug has stopped a timer or a robot: once, not at every retry."""
    table.robot_work.caused_at, table.robot_work.advice = None, []
    if table.robot_work.stuck_at != table.moves_made:
        table.robot_work.stuck_at = table.moves_made
        tx.tell_all(table, note("trouble.stuck", table=table.name))


def play_on(tx: Transaction, table: Table) -> None:
    while found := autoplay.next_move(tx, table):
        game.make_move(tx, table, *found)
