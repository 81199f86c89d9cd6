"""What the operator can see and do at the tables. No card is shown."""

from datetime import datetime

from tenpoint.problem import Problem
from tenpoint.runtime.unit_of_work import UnitOfWork
from tenpoint.store import memos, table_index
from tenpoint.tables.model.notices import Why, note
from tenpoint.tables.model.table import Stage, Table
from tenpoint.tables.play import game
from tenpoint.tables.timing import clocks


def describe_tables(uow: UnitOfWork) -> list[str]:
    with uow.database.transaction() as db:
        live = table_index.live(db)
    lines = []
    for table_id in live:  # One short transaction each, so that the daemon is never held up.
        with uow.begin() as (tx, _):
            lines.append(_describe(tx.repo.table(table_id), tx.now))
    return lines


def end_table(uow: UnitOfWork, name: str) -> None:
    with uow.begin() as (tx, db):
        if (table_id := table_index.named(db, name)) is None:
            raise Problem(f"no open table is called {name}; `tenpoint tables` lists them")
        game.end(tx.touch(tx.repo.table(table_id)), note("trouble.ended", table=name))


def mark_restored(uow: UnitOfWork, taken_at: datetime) -> None:
    """Resume from a backup. Later messages are skipped, as they answer prompts that it lacks."""
    with uow.begin() as (tx, db):
        for channel in uow.policy.channels:
            memos.write(db, channel, "cursor", "")
        for table in map(tx.repo.table, table_index.live(db)):
            tx.tell_all(tx.touch(table), note("trouble.restored", table=table.name, at=taken_at))
            clocks.restart_clocks(table)
            for seat in table.seats:
                seat.owed = Why.ASKED


def _describe(table: Table, now: datetime) -> str:
    where = f"{table.name}  {table.room or '(no room)'}  {', '.join(filter(None, table.names))}"
    if table.stage is Stage.LOBBY:
        awaited = [seat.guest or "anyone" for seat in table.seats if not seat.name]
        return f"{where}  not dealt; waits for {', '.join(awaited)}"
    waits = [
        f"{table.names[seat]} ({table.people.get(seat, 'robot')}) to {table.public(deal).phase}"
        f" for {(now - turn.opened_at).total_seconds() / 3600:.1f}h"
        for deal in table.open_deals
        for seat, turn in deal.turns.items()
    ]
    mood = "  paused" if table.paused else "  asleep" if table.asleep else ""
    scores = " to ".join(map(str, table.scores))
    return f"{where}  {scores}{mood}  waits for {'; '.join(waits)}"
