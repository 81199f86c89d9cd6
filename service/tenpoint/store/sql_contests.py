"""Leagues and challenges, read and written within one transaction. Only `save` writes."""

from typing import Any, Generic

from sqlalchemy import Connection
from sqlmodel import col, delete, insert, select

from tenpoint.model.contests import Challenge, Contest, League, Round
from tenpoint.model.repository import SomeContest
from tenpoint.play.settle import Schedule
from tenpoint.store.rows import ChallengeRow, ContestRow, EntrantRow, LeagueRow, RoundRow


class SqlContests(Generic[SomeContest]):
    row: type[ContestRow]
    model: type[SomeContest]

    def __init__(self, db: Connection) -> None:
        self._db = db
        self.loaded: dict[str, SomeContest] = {}
        self._searched: set[str] = set()
        """The rooms and people whose live ones are all loaded."""

    def get(self, contest_id: str) -> SomeContest:
        if contest_id not in self.loaded:
            state = select(self.row.state).where(self.row.id == contest_id)
            self.loaded[contest_id] = self._read(self._db.scalars(state).one())
        return self.loaded[contest_id]

    def add(self, contest: SomeContest) -> None:
        self.loaded[contest.id] = contest

    def reset(self, loaded: dict[str, SomeContest]) -> None:
        self.loaded, self._searched = loaded, set()

    def live_in(self, room: str) -> list[SomeContest]:
        if room not in self._searched:
            self._searched.add(room)
            self._find(self.row.room == room, live=True)
        return [contest for contest in self._live() if contest.room == room]

    def live_of(self, person: str) -> list[SomeContest]:
        if person not in self._searched:
            self._searched.add(person)
            self._find(self._knows(person), live=True)
        return [contest for contest in self._live() if person in _known_to(contest)]

    def past_in(self, room: str, most: int | None) -> list[SomeContest]:
        return self._find(self.row.room == room, live=False, most=most)

    def past_of(self, person: str, most: int | None) -> list[SomeContest]:
        return self._find(self._knows(person), live=False, most=most)

    def all_live(self) -> list[SomeContest]:
        return self._find(True, live=True)

    def save(self, contest: SomeContest, schedule: Schedule) -> None:
        self._db.execute(delete(self.row).where(col(self.row.id) == contest.id))
        values = contest.model_dump(include={"id", "room", "opened_at"})
        values |= {"live": contest.is_live, "held": schedule.held, "due_at": schedule.due_at}
        state = contest.model_dump_json(exclude={"rounds"})
        self._db.execute(insert(self.row), values | {"state": state})
        self._db.execute(delete(EntrantRow).where(col(EntrantRow.contest) == contest.id))
        if rows := [{"contest": contest.id, "person": who} for who in sorted(_known_to(contest))]:
            self._db.execute(insert(EntrantRow), rows)

    def _read(self, state: str) -> SomeContest:
        return self.model.model_validate_json(state)

    def _knows(self, person: str) -> Any:
        return col(self.row.id).in_(select(EntrantRow.contest).where(EntrantRow.person == person))

    def _find(self, where: Any, live: bool, most: int | None = None) -> list[SomeContest]:
        query = select(self.row.id).where(where, self.row.live == live)
        newest_first = query.order_by(col(self.row.opened_at).desc()).limit(most)
        return list(map(self.get, self._db.scalars(newest_first).all()))

    def _live(self) -> list[SomeContest]:
        live = [contest for contest in self.loaded.values() if contest.is_live]
        return sorted(live, key=lambda contest: contest.opened_at, reverse=True)


class SqlChallenges(SqlContests[Challenge]):
    row, model = ChallengeRow, Challenge


class SqlLeagues(SqlContests[League]):
    row, model = LeagueRow, League

    def save(self, contest: League, schedule: Schedule) -> None:
        super().save(contest, schedule)
        self._db.execute(delete(RoundRow).where(col(RoundRow.league) == contest.id))
        rows = [
            {"league": contest.id, "number": number, "state": held.model_dump_json()}
            for number, held in enumerate(contest.rounds, 1)
        ]
        if rows:
            self._db.execute(insert(RoundRow), rows)

    def _read(self, state: str) -> League:
        league = super()._read(state)
        rounds = select(RoundRow.state).where(RoundRow.league == league.id)
        states = self._db.scalars(rounds.order_by(col(RoundRow.number)))
        league.rounds = list(map(Round.model_validate_json, states))
        return league


def _known_to(contest: Contest) -> set[str]:
    people = {entrant.person for entrant in contest.entrants}
    return people | {contest.organiser} if contest.organiser else people
