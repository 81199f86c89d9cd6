"""Tables and people, read and written within one transaction. It is the tables' `Books`."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from sqlalchemy import ColumnElement
from sqlmodel import Session, col, delete, select

from tenpoint.store.models import (
    LetterRow,
    NoticeRow,
    OutageRow,
    PersonRow,
    SeatRow,
    ShownRow,
    TableRow,
)
from tenpoint.store.outbox import as_shown
from tenpoint.tables.closing import Schedule
from tenpoint.tables.hours import Span
from tenpoint.tables.message import Shown
from tenpoint.tables.person import Person
from tenpoint.tables.table import Stage, Table


class Ledger:
    def __init__(self, session: Session, now: datetime) -> None:
        self.session = session
        self._now = now
        self._tables: dict[str, tuple[Table, TableRow]] = {}
        self._seats_as_stored: dict[str, dict[str, bool]] = {}
        self._people: dict[str, tuple[Person, PersonRow] | None] = {}
        self._seated: set[str] = set()
        self._rooms: set[str] = set()
        self._outages: dict[str, tuple[datetime, list[Span]]] = {}

    def person(self, address: str) -> Person | None:
        if address not in self._people:
            self._load_people([address])
        found = self._people[address]
        return found[0] if found else None

    def add_person(self, person: Person) -> None:
        self._people[person.id] = person, PersonRow(id=person.id, state="")

    def erase_person(self, address: str) -> None:
        self._people[address] = None
        self.session.exec(delete(PersonRow).where(col(PersonRow.id) == address))
        self.session.exec(delete(ShownRow).where(col(ShownRow.person) == address))
        self.session.exec(delete(LetterRow).where(col(LetterRow.address) == address))
        self.drop_unsent(address)

    def drop_unsent(self, address: str) -> None:
        self.session.exec(delete(NoticeRow).where(col(NoticeRow.address) == address))

    def table(self, table_id: str) -> Table:
        if table_id not in self._tables:
            self._load([self.session.get_one(TableRow, table_id)])
        return self._tables[table_id][0]

    def add_table(self, table: Table) -> None:
        row = TableRow(id=table.id, name=table.name, since=self._now, state="")
        self._tables[table.id], self._seats_as_stored[table.id] = (table, row), {}

    def table_in(self, room: str) -> Table | None:
        if room not in self._rooms:
            self._rooms.add(room)
            query = select(TableRow).where(TableRow.room == room, col(TableRow.live))
            self._load(self.session.exec(query))
        return next((table for table in self._live() if table.room == room), None)

    def tables_of(self, person: str) -> list[Table]:
        if person not in self._seated:
            self._seated.add(person)
            self._load(self.session.exec(select(TableRow).join(*_seat(person, live=True))))
        return [table for table in self._live() if _seats(table).get(person)]

    def past_tables_in(self, room: str, most: int | None) -> list[Table]:
        query = select(TableRow).where(TableRow.room == room, ~col(TableRow.live))
        return self._load(self.session.exec(query.order_by(col(TableRow.since).desc()).limit(most)))

    def past_tables_of(self, person: str, most: int | None) -> list[Table]:
        query = select(TableRow).join(*_seat(person, live=False))
        return self._load(self.session.exec(query.order_by(col(TableRow.since).desc()).limit(most)))

    def names_in_use(self, among: Sequence[str]) -> set[str]:
        query = select(TableRow.name).where(col(TableRow.name).in_(among), col(TableRow.live))
        return {*self.session.exec(query), *(table.name for table in self._live())}

    def shown(self, person: str, table_id: str, deal: int) -> list[Shown]:
        query = select(ShownRow).where(
            ShownRow.person == person, ShownRow.table_id == table_id, ShownRow.deal == deal
        )
        return [as_shown(row) for row in self.session.exec(query)]

    def prompted(self, person: str, since: datetime, until: datetime) -> bool:
        query = select(ShownRow.id).where(
            ShownRow.person == person,
            col(ShownRow.at).between(since, until),
            col(ShownRow.step).is_not(None),
        )
        return self.session.exec(query.limit(1)).first() is not None

    def outages(self, channel: str, since: datetime) -> list[Span]:
        if channel not in self._outages or since < self._outages[channel][0]:
            query = select(OutageRow.began_at, OutageRow.ended_at).where(
                OutageRow.channel == channel, OutageRow.ended_at > since
            )
            self._outages[channel] = since, sorted((a, b) for a, b in self.session.exec(query))
        return self._outages[channel][1]

    def save_table(self, table: Table, schedule: Schedule) -> None:
        row = self._tables[table.id][1]
        if row.live and table.stage is Stage.OVER:
            row.live, row.since = False, self._now
        row.room, row.state = table.room, table.model_dump_json()
        row.busy, row.due_at, row.held = schedule.busy, schedule.due_at, schedule.held
        self.session.add(row)
        if (seats := _seats(table)) != self._seats_as_stored[table.id]:
            self.session.exec(delete(SeatRow).where(col(SeatRow.table_id) == table.id))
            self.session.add_all(
                SeatRow(table_id=table.id, person=person, live=live)
                for person, live in seats.items()
            )

    def save_people(self) -> None:
        for person, row in filter(None, self._people.values()):
            if (state := person.model_dump_json()) != row.state:
                row.state = state
                self.session.add(row)

    def _load(self, rows: Iterable[TableRow]) -> list[Table]:
        rows = list(rows)
        for row in rows:
            if row.id not in self._tables:
                table = Table.model_validate_json(row.state)
                self._tables[row.id], self._seats_as_stored[row.id] = (table, row), _seats(table)
        return [self._tables[row.id][0] for row in rows]

    def _load_people(self, addresses: list[str]) -> None:
        """Read these people and, in the same query, everyone at the live tables read so far."""
        seated = (person for table in self._live() for person in table.people.values())
        wanted = {*addresses, *seated} - self._people.keys()
        self._people.update(dict.fromkeys(sorted(wanted)))
        for row in self.session.exec(select(PersonRow).where(col(PersonRow.id).in_(wanted))):
            self._people[row.id] = Person.model_validate_json(row.state), row

    def _live(self) -> list[Table]:
        loaded = sorted(self._tables.values(), key=lambda pair: (pair[1].since, pair[1].id))
        return [table for table, _ in loaded if table.stage is not Stage.OVER]


def _seat(person: str, live: bool) -> tuple[type[SeatRow], ColumnElement[bool]]:
    joined = col(SeatRow.table_id) == TableRow.id
    return SeatRow, joined & (col(SeatRow.person) == person) & (col(SeatRow.live) == live)


def _seats(table: Table) -> dict[str, bool]:
    """Everyone whom the table knows, and whether they are at it now."""
    past = {person: False for deal in table.deals for person in deal.holders}
    now = (person for seat in table.seats if (person := seat.person or seat.guest))
    return past | dict.fromkeys(now, table.stage is not Stage.OVER)
