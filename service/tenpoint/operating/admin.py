"""The operator's actions on all tables and contests: listing them, ending one, announcing
something to their players, and resuming after a restore.

None of them shows a card.
"""

from datetime import datetime

from sqlalchemy import Connection

from tenpoint.contests import closing, course
from tenpoint.events import restoring
from tenpoint.model import web_access
from tenpoint.model.contests import Challenge, Contest, League
from tenpoint.model.deal import Deal
from tenpoint.model.notices import Role, note
from tenpoint.model.person import on_one_line
from tenpoint.model.seat import Seat
from tenpoint.model.table import Stage, Table
from tenpoint.model.transaction import Transaction
from tenpoint.operating import reachability
from tenpoint.pitch.view import Phase
from tenpoint.play import game
from tenpoint.problem import Problem
from tenpoint.runtime.unit_of_work import UnitOfWork
from tenpoint.store import agenda, memos

MAX_ANNOUNCEMENT_CHARS = 1000
_MOVES_IN_WORDS = {Phase.TRUMP: "name trump", Phase.STOCK: "keep or give"}


def describe_tables(uow: UnitOfWork) -> list[str]:
    with uow.database.transaction() as db:
        live = agenda.live_tables(db)
    lines = []
    for table_id in live:  # One short transaction each, so that the daemon is never held up.
        with uow.begin() as (tx, db):
            lines.append(_describe(tx, db, tx.repo.table(table_id)))
    with uow.begin() as (tx, _):
        lines += [_describe_league(tx, league) for league in tx.repo.leagues.all_live()]
        lines += [_describe_challenge(tx, each) for each in tx.repo.challenges.all_live()]
    return lines


def end_table_or_contest(uow: UnitOfWork, name: str) -> str:
    """End the table or contest with this name. Returns what to call it in the confirmation."""
    with uow.begin() as (tx, db):
        if table_id := agenda.table_named(db, name):
            game.end(tx, tx.touch(tx.repo.table(table_id)), note("trouble.ended", table=name))
            return f"table {name}"
        for contest in _live_contests(tx):
            if handle(contest.kind, contest.id) == name:
                course.end(tx, contest, note("trouble.contest_ended", league=contest.league_name))
                return name
        raise Problem(f"no open table is called {name}; give a first word from `tenpoint tables`")


def announce(uow: UnitOfWork, typed: str) -> tuple[int, int]:
    """Tell each room and player with an open game or contest. Returns how many of each."""
    if not 0 < len(text := on_one_line(typed)) <= MAX_ANNOUNCEMENT_CHARS:
        raise Problem(f"an announcement takes from 1 to {MAX_ANNOUNCEMENT_CHARS} characters")
    told = note("operator.announcement", Role.ANNOUNCEMENT, text=text)
    with uow.begin() as (tx, db):
        tables = list(map(tx.repo.table, agenda.live_tables(db)))
        contests = [contest for contest in _live_contests(tx) if not contest.is_over]
        games: list[Table | Contest] = [*tables, *contests]
        rooms = {it.room: it.channel for it in games if it.room and tx.can_post_in(it.room)}
        players = [person for table in tables for person in table.people.values()]
        players += [each.person for contest in contests for each in contest.players]
        for room, channel in rooms.items():
            tx.answer_in(channel, room, told)
        for person in dict.fromkeys(players):
            tx.tell(tx.person(person), told)
        counts = len(rooms), len(tx.notices) - len(rooms)
        tx.log("the operator made an announcement; rooms: {}, players: {}".format(*counts))
    return counts


def mark_restored(uow: UnitOfWork, taken_at: datetime) -> None:
    """Prepare a restored database for play. The channels' cursors are cleared to skip messages sent
    since the backup, which answer prompts that this database knows nothing of."""
    with uow.begin() as (tx, db):
        for channel in uow.policy.channels:
            for key in {"cursor", *memos.read(db, channel)}:
                if key.startswith("cursor"):
                    memos.write(db, channel, key, "")
        # Anyone may have said `web off` since the backup.
        for person_id in agenda.everyone(db).values():
            web_access.sign_out_everywhere(tx, tx.person(person_id))
        taken_at += tx.ahead
        for challenge in tx.repo.challenges.all_live():
            restoring.close_challenge(tx, challenge)
        for table in map(tx.repo.table, agenda.live_tables(db)):
            if not table.challenge:
                restoring.resume_table(tx, table, taken_at)
        for league in tx.repo.leagues.all_live():
            restoring.resume_league(tx, league, taken_at)


def _live_contests(tx: Transaction) -> list[Contest]:
    return [*tx.repo.leagues.all_live(), *tx.repo.challenges.all_live()]


def handle(kind: str, contest_id: str) -> str:
    """The operator's name for a contest. A league's own name is unique only within its room."""
    return f"{kind}-{contest_id[:6]}"


def _describe_league(tx: Transaction, league: League) -> str:
    stage = f"round {len(league.rounds)} of {league.length}" if league.rounds else "not started"
    stage += ", paused" if league.is_paused else ""
    return _describe_contest(tx, league, league.name, stage)


def _describe_challenge(tx: Transaction, challenge: Challenge) -> str:
    weekly = f"  weekly, next {in_utc(tx, challenge.weekly.next_at)}" if challenge.weekly else ""
    return _describe_contest(tx, challenge) + weekly


def _describe_contest(tx: Transaction, contest: Contest, *details: str) -> str:
    parts = [handle(contest.kind, contest.id), contest.room or "(no room)", *details]
    if not contest.is_over:
        parts.append(f"players: {len(contest.players)}")
        if waiting := [table.name for table in closing.unfinished(tx, contest)]:
            parts.append(f"waits for {', '.join(waiting)}")
        parts.append(f"until {in_utc(tx, closing.deadline(tx, contest).at)}")
    return "  ".join(parts)


def in_utc(tx: Transaction, moment: datetime) -> str:
    return f"{moment - tx.ahead:%Y-%m-%d %H:%M} UTC"


def turn_waited_for(tx: Transaction, table: Table, deal: Deal, seat: int) -> str:
    hours = (tx.now - deal.turns[seat].opened_at).total_seconds() / 3600
    phase = table.public(deal).phase
    return f"to {_MOVES_IN_WORDS.get(phase, phase)} for {hours:.1f}h"


def _address(tx: Transaction, seat: Seat, otherwise: str) -> str:
    person = seat.person if seat.name else seat.expected
    return tx.person(person).address if person else otherwise


def _marked_name(tx: Transaction, db: Connection, seat: Seat) -> str:
    if seat.expected and reachability.obstacle(tx, db, tx.person(seat.expected)):
        return f"{seat.called} (can't be reached)"
    return seat.name


def _describe(tx: Transaction, db: Connection, table: Table) -> str:
    names = filter(None, (_marked_name(tx, db, seat) for seat in table.seats))
    where = f"{table.name}  {table.room or '(no room)'}  {', '.join(names)}"
    if table.stage is Stage.LOBBY:
        empty = [_address(tx, seat, "") for seat in table.seats if not seat.name]
        awaited = [address for address in empty if address]
        if free := empty.count(""):
            awaited.append(f"anyone (free seats: {free})")
        return f"{where}  not dealt; waits for {', '.join(awaited)}"
    waits = [
        f"{table.names[seat]} ({_address(tx, table.seats[seat], 'robot')})"
        f" {turn_waited_for(tx, table, deal, seat)}"
        for deal in table.open_deals
        for seat in deal.turns
    ]
    mood = "  paused" if table.pause.is_paused else "  asleep" if table.pause.is_asleep else ""
    scores = " to ".join(map(str, table.scores))
    if table.contest:
        mood += f"  in {handle(*table.contest)}"
    return f"{where}  {scores}{mood}  waits for {'; '.join(waits)}"
