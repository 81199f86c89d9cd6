"""All that the tables keep, within one transaction. Only the `save` methods write."""

import json
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Row, bindparam
from sqlmodel import col, delete, insert, select, update

from tenpoint.model.contests import Challenge, Contest, League
from tenpoint.model.message import Shown
from tenpoint.model.notices import Private, Public
from tenpoint.model.options import Settings
from tenpoint.model.person import Person
from tenpoint.model.question import Asking, Question
from tenpoint.model.quiet_hours import Span
from tenpoint.model.result import Result, result_of
from tenpoint.model.table import Stage, Table
from tenpoint.play.settle import Schedule
from tenpoint.store import outbox, results
from tenpoint.store.rows import HouseRow, OutageRow, PersonRow, SeatRow, TableRow
from tenpoint.store.sql_contests import SqlChallenges, SqlLeagues
from tenpoint.store.sql_questions import SqlQuestions

_TABLES = select(TableRow.id, TableRow.since, TableRow.state)
_TABLE = _TABLES.where(TableRow.id == bindparam("id"))
_IN_ROOM = _TABLES.where(TableRow.room == bindparam("room"), TableRow.live == bindparam("live"))
_NAMES_IN_ROOM = select(TableRow.name).where(TableRow.room == bindparam("room"), col(TableRow.live))
_KNOWING = _TABLES.join(SeatRow, col(SeatRow.table_id) == TableRow.id).where(
    SeatRow.person == bindparam("person"), SeatRow.live == bindparam("live")
)
_ADD_TABLE, _ADD_SEATS, _ADD_PERSON = insert(TableRow), insert(SeatRow), insert(PersonRow)
_SAVE_TABLE = update(TableRow).where(col(TableRow.id) == bindparam("which"))
_DROP_SEATS = delete(SeatRow).where(col(SeatRow.table_id) == bindparam("id"))
_PEOPLE = select(PersonRow).where(col(PersonRow.id).in_(bindparam("ids")))
_SAVE_PERSON = update(PersonRow).where(col(PersonRow.id) == bindparam("which"))
_OUTAGES = select(OutageRow.began_at, OutageRow.ended_at).where(
    OutageRow.channel == bindparam("channel"), OutageRow.ended_at > bindparam("since")
)
_NEWEST_FIRST = col(TableRow.since).desc()


@dataclass
class _Loaded:
    """A table, with what was true of it in the database."""

    table: Table
    since: datetime
    stage: Stage | None
    """None if it is not stored yet."""
    seats: dict[str, bool]


class SqlRepository:
    def __init__(self, db: Connection, now: datetime) -> None:
        self._db = db
        self._now = now
        self._tables: dict[str, _Loaded] = {}
        self._people: dict[str, Person | None] = {}
        self._people_as_stored: dict[str, str] = {}
        self._searched: set[str] = set()
        self._outages: dict[str, tuple[datetime, list[Span]]] = {}
        self._erased: list[str] = []
        self._silenced: list[str] = []
        self._unsent: list[tuple[outbox.Pending, str]] = []
        """The queued notices that have been read, each with what it was then."""
        self._new_houses: dict[str, Settings] = {}
        self.leagues, self.challenges = SqlLeagues(db), SqlChallenges(db)
        self._questions = SqlQuestions(db)

    def checkpoint(self) -> Callable[[], None]:
        tables, people, searched = dict(self._tables), dict(self._people), set(self._searched)
        erased, silenced, houses = list(self._erased), list(self._silenced), dict(self._new_houses)
        unsent, restore_questions = list(self._unsent), self._questions.checkpoint()
        leagues, challenges = dict(self.leagues.loaded), dict(self.challenges.loaded)
        models = [*(held.table for held in tables.values()), *filter(None, people.values())]
        models += [*leagues.values(), *challenges.values()]
        states = [model.model_dump_json() for model in models]

        def restore() -> None:
            self._tables, self._people, self._searched = tables, people, searched
            self._erased, self._silenced, self._new_houses = erased, silenced, houses
            self._unsent = unsent
            restore_questions()
            self.leagues.reset(leagues)
            self.challenges.reset(challenges)
            for model, state in zip(models, states, strict=True):
                vars(model).update(model.model_validate_json(state))  # Callers keep their objects.

        return restore

    def person(self, address: str) -> Person | None:
        if address not in self._people:
            self._load_people(address)
        return self._people[address]

    def add_person(self, person: Person) -> None:
        self._people[person.id] = person

    def erase_person(self, address: str) -> None:
        self._people[address] = None
        self._erased.append(address)

    def drop_unsent(self, address: str) -> None:
        self._silenced.append(address)

    def unsent_with(self, words: Collection[str]) -> list[Public | Private]:
        found = outbox.holding(self._db, words)
        self._unsent += [(item, item.notice.model_dump_json()) for item in found]
        return [item.notice for item in found]

    def table(self, table_id: str) -> Table:
        if table_id not in self._tables:
            self._load(self._db.execute(_TABLE, {"id": table_id}))
        return self._tables[table_id].table

    def add_table(self, table: Table) -> None:
        self._tables[table.id] = _Loaded(table, self._now, None, {})

    def tables_in(self, room: str) -> list[Table]:
        if room not in self._searched:
            self._searched.add(room)
            self._load(self._db.execute(_IN_ROOM, {"room": room, "live": True}))
        return [table for table in self._live() if table.room == room]

    def names_in(self, room: str) -> set[str]:
        return set(self._db.scalars(_NAMES_IN_ROOM, {"room": room}))

    def tables_of(self, person: str) -> list[Table]:
        if person not in self._searched:
            self._searched.add(person)
            self._load(self._db.execute(_KNOWING, {"person": person, "live": True}))
        return [table for table in self._live() if person in table.expected]

    def past_tables_in(self, room: str, most: int | None) -> list[Table]:
        query = _IN_ROOM.order_by(_NEWEST_FIRST).limit(most)
        return self._load(self._db.execute(query, {"room": room, "live": False}))

    def past_tables_of(self, person: str, most: int | None) -> list[Table]:
        query = _KNOWING.order_by(_NEWEST_FIRST).limit(most)
        return self._load(self._db.execute(query, {"person": person, "live": False}))

    def results_in(self, room: str, most: int) -> list[Result]:
        return results.in_room(self._db, room, most)

    def results_of(self, person: str, most: int) -> list[Result]:
        return results.of_person(self._db, person, most)

    def league_results(self, league: str) -> list[Result]:
        return results.of_league(self._db, league)

    def house(self, room: str) -> Settings:
        if room in self._new_houses:
            return dict(self._new_houses[room])
        stored = self._db.scalar(select(HouseRow.settings).where(HouseRow.room == room))
        return dict(json.loads(stored or "{}"))

    def set_house(self, room: str, settings: Settings) -> None:
        self._new_houses[room] = settings

    def names_in_use(self, among: Sequence[str]) -> set[str]:
        query = select(TableRow.name).where(col(TableRow.name).in_(among), col(TableRow.live))
        return {*self._db.scalars(query), *(table.name for table in self._live())}

    def add_question(self, question: Question) -> None:
        self._questions.add(question)

    def question(self, question_id: str) -> Question | None:
        return self._questions.get(question_id)

    def unsettled_questions(self, person: str) -> list[Question]:
        return self._questions.unsettled(person)

    def askings(self, person: str, since: datetime) -> list[Asking]:
        return self._questions.askings(person, since)

    def shown(self, person: str, table_id: str, deal: int) -> list[Shown]:
        return outbox.shown(self._db, person, table_id, deal)

    def prompted(self, person: str, since: datetime, until: datetime) -> bool:
        return outbox.prompted(self._db, person, since, until)

    def outages(self, channel: str, since: datetime) -> list[Span]:
        if channel not in self._outages or since < self._outages[channel][0]:
            rows = self._db.execute(_OUTAGES, {"channel": channel, "since": since})
            self._outages[channel] = since, sorted((began, ended) for began, ended in rows)
        return self._outages[channel][1]

    def save_table(self, table: Table, schedule: Schedule) -> None:
        held, live = self._tables[table.id], table.stage is not Stage.OVER
        values = {"room": table.room, "state": table.model_dump_json(), **vars(schedule)}
        if held.stage is None or (held.stage is not Stage.OVER and not live):
            values |= {"live": live, "since": self._now}
        if held.stage is None:
            self._db.execute(_ADD_TABLE, values | {"id": table.id, "name": table.name})
        else:
            self._db.execute(_SAVE_TABLE, values | {"which": table.id})
        if (seats := _seats(table)) != held.seats:
            self._db.execute(_DROP_SEATS, {"id": table.id})
            rows = [{"table_id": table.id, "person": who, "live": at} for who, at in seats.items()]
            if rows:
                self._db.execute(_ADD_SEATS, rows)
        if table.winner is not None:
            results.save(self._db, result_of(table, values.get("since", held.since)))

    def save_contest(self, contest: Contest, schedule: Schedule) -> None:
        if isinstance(contest, League):
            self.leagues.save(contest, schedule)
        elif isinstance(contest, Challenge):
            self.challenges.save(contest, schedule)

    def save_houses(self) -> None:
        for room, settings in self._new_houses.items():
            self._db.execute(delete(HouseRow).where(col(HouseRow.room) == room))
            if settings:
                self._db.execute(insert(HouseRow), {"room": room, "settings": json.dumps(settings)})

    def save_people(self) -> None:
        self._questions.save()
        for item, as_read in self._unsent:
            if item.notice.model_dump_json() != as_read:
                outbox.rewrite(self._db, item)
        for address in self._silenced:
            outbox.drop_unsent(self._db, address)
        for address in self._erased:
            self._db.execute(delete(PersonRow).where(col(PersonRow.id) == address))
            self._questions.erase(address)
            outbox.erase_all(self._db, address)
        for person in filter(None, self._people.values()):
            state = person.model_dump_json()
            if person.id not in self._people_as_stored:
                self._db.execute(_ADD_PERSON, {"id": person.id, "state": state})
            elif state != self._people_as_stored[person.id]:
                self._db.execute(_SAVE_PERSON, {"which": person.id, "state": state})

    def _load(self, rows: Iterable[Row[Any, Any, Any]]) -> list[Table]:
        found = []
        for table_id, since, state in rows:
            if table_id not in self._tables:
                table = Table.model_validate_json(state)
                self._tables[table_id] = _Loaded(table, since, table.stage, _seats(table))
            found.append(self._tables[table_id].table)
        return found

    def _load_people(self, address: str) -> None:
        """Read a person and, in the same query, everyone at the live tables read so far."""
        seated = (person for table in self._live() for person in table.people.values())
        wanted = sorted({address, *seated} - self._people.keys())
        self._people.update(dict.fromkeys(wanted))
        for row in self._db.execute(_PEOPLE, {"ids": wanted}):
            self._people[row.id] = Person.model_validate_json(row.state)
            self._people_as_stored[row.id] = row.state

    def _live(self) -> list[Table]:
        held = sorted(self._tables.values(), key=lambda item: (item.since, item.table.id))
        return [item.table for item in held if item.table.stage is not Stage.OVER]


def _seats(table: Table) -> dict[str, bool]:
    """Everyone whom the table knows, and whether they are at it now."""
    past = dict.fromkeys(table.card_holders, False)
    return past | dict.fromkeys(table.expected, table.stage is not Stage.OVER)
