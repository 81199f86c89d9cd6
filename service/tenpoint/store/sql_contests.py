"""Leagues and challenges, read and written within one transaction. Only `save` writes."""

from typing import Any, Generic

from sqlalchemy import Connection
from sqlmodel import col, delete, insert, select

from tenpoint.model.contests import Contest
from tenpoint.model.person import PersonId
from tenpoint.model.repository import SomeContest
from tenpoint.play.settle import Schedule
from tenpoint.store.rows import ContestRow, EntrantRow


class SqlContests(Generic[SomeContest]):
    def __init__(self, db: Connection, row: type[ContestRow], model: type[SomeContest]) -> None:
        self._db, self._row, self._model = db, row, model
        self.loaded: dict[str, SomeContest] = {}
        self._searched: set[object] = set()
        """The rooms and people whose live contests are all loaded."""

    def get(self, contest_id: str) -> SomeContest:
        if contest_id not in self.loaded:
            state = select(self._row.state).where(self._row.id == contest_id)
            self.loaded[contest_id] = self._model.model_validate_json(self._db.scalars(state).one())
        return self.loaded[contest_id]

    def add(self, contest: SomeContest) -> None:
        self.loaded[contest.id] = contest

    def reset(self, loaded: dict[str, SomeContest]) -> None:
        self.loaded, self._searched = loaded, set()

    def live_in(self, room: str) -> list[SomeContest]:
        if room not in self._searched:
            self._searched.add(room)
            self._find(self._row.room == room, live=True)
        return [contest for contest in self._live() if contest.room == room]

    def live_of(self, person: PersonId) -> list[SomeContest]:
        if person not in self._searched:
            self._searched.add(person)
            self._find(self._knows(person), live=True)
        return [contest for contest in self._live() if person in _known_to(contest)]

    def past_in(self, room: str, most: int | None) -> list[SomeContest]:
        return self._find(self._row.room == room, live=False, most=most)

    def past_of(self, person: PersonId, most: int | None) -> list[SomeContest]:
        return self._find(self._knows(person), live=False, most=most)

    def all_live(self) -> list[SomeContest]:
        return self._find(True, live=True)

    def save(self, contest: SomeContest, schedule: Schedule) -> None:
        self._db.execute(delete(self._row).where(col(self._row.id) == contest.id))
        values = contest.model_dump(include={"id", "room", "opened_at"})
        values |= {"live": contest.is_live, "held": schedule.held, "due_at": schedule.due_at}
        state = contest.model_dump_json()
        self._db.execute(insert(self._row), values | {"state": state})
        self._db.execute(delete(EntrantRow).where(col(EntrantRow.contest) == contest.id))
        if rows := [{"contest": contest.id, "person": who} for who in sorted(_known_to(contest))]:
            self._db.execute(insert(EntrantRow), rows)

    def _knows(self, person: PersonId) -> Any:
        return col(self._row.id).in_(select(EntrantRow.contest).where(EntrantRow.person == person))

    def _find(self, where: Any, live: bool, most: int | None = None) -> list[SomeContest]:
        query = select(self._row.id).where(where, self._row.live == live)
        newest_first = query.order_by(col(self._row.opened_at).desc()).limit(most)
        return list(map(self.get, self._db.scalars(newest_first).all()))

    def _live(self) -> list[SomeContest]:
        live = [contest for contest in self.loaded.values() if contest.is_live]
        return sorted(live, key=lambda contest: contest.opened_at, reverse=True)


def _known_to(contest: Contest) -> set[PersonId]:
    people = {entrant.person for entrant in contest.entrants}
    return people | {contest.organiser} if contest.organiser else people
