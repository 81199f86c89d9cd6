"""Rewrites all that earlier releases stored, so that the code has to know only one shape.

People get ids of their own, large records get named parts, a room's state is stored once, and each
queued note gets the facts that today's templates read.
"""

import json
import secrets
from collections import defaultdict
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import Any

from alembic import op
from sqlalchemy import Column, String, text

from tenpoint.problem import Problem

revision = "0007"
down_revision = "0006"

_Json = dict[str, Any]

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MEMO_TOPICS = {
    "matrix dm": "matrix chat owners",
    "matrix line": "matrix current chats",
    "matrix doorway": "matrix joins",
    "matrix locked": "matrix undecrypted",
}

# Each new part of a record, with the fields that move into it. `old:new` also renames a field.
_PERSON = {
    "settings": "timezone quiet remind snoozed_until remind_once_at away_until "
    "autoplay early duck pictures",
    "delivery": "stopped invited_at bounced_on forwards_bounced blocked_since "
    "first_blocked_at identity",
    "activity": "heard_at wrote_at misunderstood refused last_said invitations_sent",
    "tips": "taught knows_say was_invited_to_play ducked_by_hand",
}
_SEAT = {
    "attendance": "covered missed missed_at missed_for warned_at overtaken nudged_at",
    "feed": "unread awaits_news:is_awaited left_some:has_turns_left owed:cards_owed",
}
_TABLE = {
    "seeds": "seed:first later_seeds:later cuts",
    "pause": "paused:is_paused paused_by asleep:is_asleep stopped_at:since",
    "robot_work": "caused_at errands:advice stuck_at",
    "outcome": "winner resigned undone_freely",
    "feed": "news:unread room_awaits_news:is_awaited",
}

_ROLES = {
    "story.moves": "moves",
    "game.news": "bundle",
    "invite.invitation": "invitation",
    "question.vote": "vote",
    "question.vote_again": "vote",
    "clock.reminder": "reminder",
    "game.over": "result",
    "history.exported": "record",
}
_TIME_TO_VOTE = timedelta(days=3).total_seconds()
_STANDING = {"variant": {}, "scored": 0, "total": None, "me": None, "team": None}
_MISSING_FACTS: dict[str, _Json] = {
    "game.news": {"several_tables": False, "follows_prompt": False},
    "game.over": {"void": [], "in_league": False, "later_seeds": []},
    "help.now": {"has_league": False, "has_challenge": False},
    "help.nearest": {"several": False},
    "help.misused": {"several": False},
    "help.unknown": {"several": False},
    "hint.given": {
        "is_forced": False, "reasons": [], "as_good": [], "hardly_matters": False, "margin": None,
    },
    "hint.review": {
        "took": None, "reader": None, "reader_chose": False, "verdicts": [], "mistakes": [],
    },
    "hint.nothing_to_review": {"letter": None},
    "history.sheet": {"is_over": False},
    "history.stats": {"is_own": True},
    "invite.invitation": {"rematch": None, "game": "standard"},
    "invite.sent": {"partner": None},
    "invite.still_held": {"where": ""},
    "lobby.how": {"game": "standard"},
    "lobby.opened": {"game": "standard", "undo": True},
    "lobby.unknown_option": {"nearest": None},
    "lobby.you_left": {"stage": None, "has_room": False},
    "person.settings": {"early": True, "duck": False},
    "question.bid_ahead": {"bid": None},
    "question.guess": {"run": []},
    "question.proposed": {"within": _TIME_TO_VOTE},
    "question.vote": {"within": _TIME_TO_VOTE},
    "refusal.no_table": {"has_league": False},
    "refusal.not_your_turn": {"bid": None, "could_play": False},
    "refusal.partly": {"done": []},
    "refusal.two_moves": {"several": False},
    "refusal.which_hand": {"challenge": None},
    "rules.house": {"game": "standard", "undo": True},
    "rules.summary": {"game": "standard"},
    "standing.full": _STANDING,
    "standing.score": {"total": None},
    "story.scored": {"earned": 0},
}  # fmt: skip
_HAND: _Json = {
    "out": [], "side": None, "shown": [], "called": None, "called_partner": None,
    "is_partner_hidden": False,
}  # fmt: skip
_EVENT = {"trump": None, "steals": False, "shows_partner": False}
_ENDS_A_LINE = ("redeal", "trump", "draw", "keep", "give", "discard", "call", "trick", "left")
_TIMES = ("at", "until", "ends_at", "next_at", "away", "snoozed")


def upgrade() -> None:
    op.add_column("person", Column("address", String, nullable=False, server_default=""))
    op.create_table(
        "room", Column("id", String, primary_key=True), Column("state", String, nullable=False)
    )
    op.drop_index("ix_question_person")
    op.execute("ALTER TABLE question RENAME COLUMN person TO address")
    op.execute("ALTER TABLE shown RENAME COLUMN person TO address")
    op.create_index("ix_question_address", "question", ["address", "is_open"])
    _Rewriter().run()
    op.create_index("ix_person_address", "person", ["address"], unique=True)
    op.drop_table("house")
    op.drop_table("league_round")


class _Rewriter:
    def __init__(self) -> None:
        self._db = op.get_bind()
        self._ids: dict[str, str] = defaultdict(lambda: secrets.token_hex(8))
        self._rooms: dict[str, _Json] = defaultdict(dict)
        ahead = self._db.scalar(text("SELECT value FROM memo WHERE topic='clock' AND key='ahead'"))
        self._clock_ahead = timedelta(seconds=float(ahead or 0))

    def run(self) -> None:
        self._rewrite("person", self._person)
        self._rewrite("card_table", self._table)
        self._rewrite("league", self._contest)
        self._rewrite("challenge", self._contest)
        self._rewrite("result", self._result, key="table_id")
        self._rewrite("question", _question)
        self._rewrite("notice", self._notice, column="body")
        self._rewrite("house", self._house, key="room", column="settings")
        self._sql("DELETE FROM seat WHERE person NOT LIKE '%@%'")  # Forgotten people's hashes
        self._sql("UPDATE person SET address = id")
        for table, column in (("person", "id"), ("seat", "person"), ("entrant", "person")):
            for address in self._sql(f"SELECT DISTINCT {column} FROM {table}").scalars().all():
                change = f"UPDATE {table} SET {column} = :id WHERE {column} = :address"
                self._sql(change, id=self._ids[address], address=address)
        for room, state in self._rooms.items():
            stored = _dumped({"id": room} | state)
            self._sql("INSERT INTO room VALUES (:id, :state)", id=room, state=stored)
        for old, new in _MEMO_TOPICS.items():
            self._sql("UPDATE memo SET topic = :new WHERE topic = :old", old=old, new=new)

    def _sql(self, statement: str, **values: object) -> Any:
        return self._db.execute(text(statement), values)

    def _rewrite(
        self,
        table: str,
        change: Callable[[_Json, Any], None],
        key: str = "id",
        column: str = "state",
    ) -> None:
        """Give `change` each row's JSON, and the row. Whatever it does to the JSON is saved."""
        for row_id in self._sql(f"SELECT {key} FROM {table}").scalars().all():
            row = self._sql(f"SELECT * FROM {table} WHERE {key} = :id", id=row_id).one()
            try:
                change(value := json.loads(getattr(row, column)), row)
            except (ValueError, LookupError, TypeError, AttributeError):
                raise Problem(
                    f"the row {row_id} of {table} is damaged, so nothing was upgraded. Restore a "
                    "backup, or delete that row"
                ) from None
            save = f"UPDATE {table} SET {column} = :value WHERE {key} = :id"
            self._sql(save, value=_dumped(value), id=row_id)

    def _use_ids(self, record: _Json, *fields: str) -> None:
        for field in fields:
            record[field] = record[field] and self._ids[record[field]]

    def _person(self, person: _Json, _: object) -> None:
        person["address"] = person["id"]
        self._use_ids(person, "id")
        person["taught"] += person.pop("taught_elsewhere", [])
        _make_parts(person, _PERSON)

    def _table(self, table: _Json, row: Any) -> None:
        self._move_room_state(table, row.live)
        # A finished table's row has the time of its end, so its last message is the nearer guess.
        since = (_EPOCH + timedelta(microseconds=row.since)).isoformat()
        table["opened_at"] = table.get("opened_at") or (since if row.live else table["active_at"])
        self._use_ids(table, "opener")
        for errand in table["errands"]:
            self._use_ids(errand, "person")
        if vote := table["vote"]:
            vote["waiting"] = [self._ids[address] for address in vote["waiting"]]
        for seat in table["seats"]:
            self._use_ids(seat, "person", "guest")
            named = {"name": seat.pop("guest_name"), "is_named": seat.pop("guest_is_named", False)}
            seat["guest"] = seat["guest"] and {"person": seat["guest"]} | named
            seat["unread"] = self._notes(seat["unread"])
            _make_parts(seat, _SEAT)
        for deal in table["deals"]:
            held = deal["holders"].items()
            deal["holders"] = {self._ids[who]: seat for who, seat in held if "@" in who}
            deal["forgotten_holders"] = {who: seat for who, seat in held if "@" not in who}
        table["news"] = self._notes(table["news"])
        _make_parts(table, _TABLE)

    def _contest(self, contest: _Json, row: Any) -> None:
        self._move_room_state(contest, row.live)
        self._use_ids(contest, "organiser")
        for entrant in contest["entrants"]:
            self._use_ids(entrant, "person")
        rounds = "SELECT state FROM league_round WHERE league = :id ORDER BY number"
        for held in map(json.loads, self._sql(rounds, id=row.id).scalars().all()):
            for people in (held["resting"], *held["tables"].values()):
                people[:] = [self._ids[address] for address in people]
            contest.setdefault("rounds", []).append(held)

    def _move_room_state(self, record: _Json, is_live: bool) -> None:
        is_shut_out, is_muted = record.pop("shut_out", False), record.pop("muted", False)
        if is_live and is_shut_out:
            self._rooms[record["room"]]["access"] = "muted" if is_muted else "lost"

    def _house(self, settings: _Json, row: Any) -> None:
        self._rooms[row.room]["house"] = settings

    def _result(self, result: _Json, _: object) -> None:
        for player in result["players"]:
            self._use_ids(player, "person")

    def _notice(self, notice: _Json, _: object) -> None:
        notice["notes"] = self._notes(notice["notes"])

    def _notes(self, notes: list[_Json]) -> list[_Json]:
        for note in notes:
            _add_missing_facts(note)
            if note["role"] == "bundle":
                note["facts"]["items"] = self._notes(note["facts"]["items"])
            else:
                self._to_our_clock(note["facts"])
        return [part for note in notes for part in _in_whole_lines(note)]

    def _to_our_clock(self, facts: Any) -> None:
        """Notes had the system's time. Now they have the daemon's, like all that is stored."""
        for inner in facts if isinstance(facts, list) else ():
            self._to_our_clock(inner)
        for name, value in facts.items() if isinstance(facts, dict) else ():
            if name in _TIMES and isinstance(value, str):
                facts[name] = (datetime.fromisoformat(value) + self._clock_ahead).isoformat()
            self._to_our_clock(value)


def _question(question: _Json, _: object) -> None:
    question["address"] = question.pop("person")
    for place in (question, *question.get("choices", [])):
        place["hand"] = place.pop("letter", "")


def _add_missing_facts(note: _Json) -> None:
    name, facts = f"{note['topic']}.{note['what']}", note["facts"]
    note.setdefault("role", _ROLES.get(name, "story" if note["topic"] == "story" else "plain"))
    _fill(facts, _MISSING_FACTS.get(name, {}))
    if name == "question.say_yes" and "kind" not in facts:
        note["what"] = "not_this_one"
    elif name == "story.moves":
        facts["events"] = [_EVENT | event for event in facts["events"]]
    elif name in ("story.scored", "history.sheet"):
        for line in facts.get("lines", [facts]):
            _fill(line, {"partner": None, "teams": facts["teams"]})
            _add_sides(line, line["teams"], (line["pitcher"] or 0) % 2)
    elif name in ("standing.full", "standing.answer", "standing.games"):
        for game in facts.get("games", [facts]):
            _fill(game, _STANDING | {"players": []})
            for hand in game["hands"]:
                _fill(hand, _HAND)
                _add_sides(hand, game["teams"], hand.get("bidders"))


def _add_sides(hand: _Json, teams: list[list[str]], bidders: int | None) -> None:
    """Before there were other games, the two sides of a hand were always the two teams."""
    cards = hand.get("point_cards", [[], []])
    won = [[{"title": "", "card": card, "rank": None} for card in side] for side in cards]
    sides = {"sides": teams, "took": hand["taken"], "won": won, "bidders": bidders}
    _fill(hand, sides | {"for_game": []})


def _in_whole_lines(note: _Json) -> list[_Json]:
    """The story used to stop in the middle of a trick. That part is now a note of its own."""
    if note["role"] != "moves":
        return [note]
    events = note["facts"]["events"]
    ends = [count for count, event in enumerate(events, 1) if event["kind"] in _ENDS_A_LINE]
    whole = max(ends, default=0)
    return [
        note | {"role": role, "facts": note["facts"] | {"events": part}}
        for role, part in (("moves", events[:whole]), ("under_way", events[whole:]))
        if part
    ]


def _make_parts(record: _Json, parts: dict[str, str]) -> None:
    for part, fields in parts.items():
        renames = [field.split(":") for field in fields.split()]
        record[part] = {names[-1]: record.pop(names[0]) for names in renames if names[0] in record}


def _fill(facts: _Json, defaults: _Json) -> None:
    facts.update(defaults | facts)


def _dumped(value: _Json) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
