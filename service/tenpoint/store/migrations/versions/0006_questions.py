"""Makes a row of each question that is waiting for its answer, and notes which letter asked it.

In schema 0005 each kind of question is its own field of a table, a person, a letter or a notice.
"""

import json
import secrets
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Connection, String, false, text

from tenpoint.problem import Problem

revision = "0006"
down_revision = "0005"

Json = dict[str, Any]

_EPOCH, _MICROSECOND = datetime(1970, 1, 1, tzinfo=UTC), timedelta(microseconds=1)
_INVITATIONS = ("seat", "league", "challenge")
_ASKED_BY = {
    "move": ["question.guess"],
    "moon": ["question.moon"],
    "oops": ["undo.suggested"],
    "undo": ["undo.asked"],
    "resign": ["question.vote", "question.vote_again"],
    "cancel": ["question.vote", "question.vote_again"],
    "seat": ["invite.invitation"],
    "league": ["league.invitation"],
    "challenge": ["challenge.invitation"],
    "forget": ["person.forget_question"],
    "stop": ["question.confirm_stop"],
    "mail": ["question.confirm"],
}
"""The notes that ask each kind of question."""


def upgrade() -> None:
    op.create_table(
        "question",
        Column("id", String, primary_key=True),
        Column("person", String, nullable=False),
        Column("is_open", Boolean, nullable=False),
        Column("asked_at", BigInteger, nullable=False, index=True),
        Column("state", String, nullable=False),
    )
    op.create_index("ix_question_person", "question", ["person", "is_open"])
    op.add_column("shown", Column("question", String))
    op.add_column("shown", Column("in_passing", Boolean, nullable=False, server_default=false()))
    op.create_index("ix_shown_question", "shown", ["question"])
    op.add_column("letter", Column("delivered_at", BigInteger))

    db = op.get_bind()
    questions, rooms = [], {}
    for address, person in _rewritten(db, "person", "state"):
        rooms[address] = person.pop("asked_in", None)
        if at := person.pop("forget_asked_at", None):
            expires_at = (datetime.fromisoformat(at) + timedelta(days=1)).isoformat()
            questions.append(_question(address, "forget", at, expires_at=expires_at))
    for _, table in _rewritten(db, "card_table", "state", "live"):
        questions += _at_table(table)
    for kind in ("league", "challenge"):
        for _, contest in _rewritten(db, kind, "state", "live"):
            guests = [each["person"] for each in contest["entrants"] if each["is_invited"]]
            questions += [
                _question(g, kind, contest["opened_at"], about=contest["id"]) for g in guests
            ]
    for question in questions:
        _store(db, question)
        _find_its_letter(db, question, rooms.get(question["person"]))
    _move_proposals(db)
    reword = text("UPDATE notice SET body = replace(body, :gone, :ours)")
    db.execute(reword, {"gone": '"what":"other_first"', "ours": '"what":"not_this_one"'})
    with op.batch_alter_table("letter") as letter:
        letter.drop_column("proposal")


def _at_table(table: Json) -> Iterator[Json]:
    """Yield a table's open questions, and remove their old fields from `table`."""
    place = {"about": table["id"], "table": table["name"]}
    people = {n: seat["person"] for n, seat in enumerate(table["seats"]) if seat["person"]}
    for guest in filter(None, (seat["guest"] for seat in table["seats"])):
        yield _question(guest, "seat", table.get("opened_at") or _EPOCH.isoformat(), **place)
    if vote := table["vote"]:
        yield from (
            _question(who, vote["kind"], vote["asked_at"], **place) for who in vote["waiting"]
        )
    for deal in table["deals"]:
        hands = table["options"]["hands"]
        letter = "wxyzuv"[deal["number"] % hands] if hands > 1 else ""
        for seat, kind, at, guess in _in_hand(table, deal):
            own = [move for move in deal["moves"] if kind in ("oops", "undo") or move[0] == seat]
            hand = {"deal": deal["number"], "letter": letter, "guess": guess}
            if seat in people:
                position = [deal.get("takebacks", 0), len(own)]
                yield _question(people[seat], kind, at, position=position, **place, **hand)


def _in_hand(table: Json, deal: Json) -> Iterator[tuple[int, str, str, Json | None]]:
    guesses = deal.pop("early_guesses", {})
    for turn in deal.get("answered", {}).values():
        turn.pop("guess", None)
        turn.pop("moon_asked_at", None)
    for seat, turn in deal["turns"].items():
        guesses[seat] = turn.pop("guess", None)
        if at := turn.pop("moon_asked_at", None):
            yield int(seat), "moon", at, None
    yield from (
        (int(seat), "move", guess.pop("at"), guess) for seat, guess in guesses.items() if guess
    )
    if not (takeback := deal.get("takeback")):
        return
    state, at = takeback.pop("state"), takeback.pop("at")
    takeback["was_refused"] = state == "refused"
    if state == "suggested":
        deal["takeback"] = None
        yield takeback["seat"], "oops", at, None
    elif state == "asked":
        yield from ((seat, "undo", at, None) for seat in _opponents(table, deal, takeback["seat"]))


def _opponents(table: Json, deal: Json, asker: int) -> list[int]:
    seats = range(len(table["seats"]))
    partners = table["options"]["rules"].get("partners", "fixed")
    if partners == "fixed":
        return [seat for seat in seats if (seat - asker) % (len(seats) // 2)]
    bids = [(seat, move) for seat, move in deal["moves"] if move.startswith(("bid", "pass"))]
    bidders = [seat for seat, move in bids if move != "pass"][-1:]
    if partners == "none" or len(bids) < len(seats) or not bidders:
        return [seat for seat in seats if seat != asker]
    called = [move.replace("call", "play") for _, move in deal["moves"] if move.startswith("call")]
    bidders += [seat for seat, move in deal["moves"] if move in called]
    return [seat for seat in seats if (seat in bidders) != (asker in bidders)]


def _find_its_letter(db: Connection, question: Json, asked_in: Json | None) -> None:
    """Link a question to the first letter about its table since it was asked, or to queued notes.

    Schema 0005 keeps no letters to rooms, so one is made up for a question that was asked there.
    """
    since = _instant(question["asked_at"])
    if asked_in and _instant(asked_in["at"]) >= since:
        is_this_one = _instant(asked_in["at"]) == since
        if is_this_one or question["kind"] in _INVITATIONS:
            row = {
                "id": secrets.token_hex(12),
                "to": asked_in["room"],
                "at": _instant(asked_in["at"]),
            }
            columns = "id, address, sealed_at, handle, proposal, farewell"
            db.execute(
                text(f"INSERT INTO letter ({columns}) VALUES (:id, :to, :at, :id, '', false)"), row
            )
            _record(db, question, row["id"])
            if question["kind"] in ("moon", "forget"):
                return
    _mark_notices(db, question)
    is_about_it = "id IN (SELECT letter_id FROM shown WHERE table_id = :about) OR :about = ''"
    find = (
        f"SELECT id FROM letter WHERE address = :person AND sealed_at >= :since AND ({is_about_it})"
    )
    values = {"person": question["person"], "since": since, "about": question["about"]}
    letters = db.scalars(text(f"{find} ORDER BY sealed_at"), values).all()
    for letter_id in letters if question["kind"] in _INVITATIONS else letters[:1]:
        _record(db, question, letter_id)
    if question["kind"] in ("resign", "cancel") and letters[1:]:
        # A later letter may have asked another question, since settled and so not stored. A late
        # `yes` to that must not end the game, so an answer to the vote has to name the vote.
        mark = text("UPDATE shown SET in_passing = true WHERE question = :id")
        db.execute(mark, {"id": question["id"]})


def _move_proposals(db: Connection) -> None:
    """Make a question of each command from an unproven mail that still awaits confirmation."""
    unconfirmed = "proposal <> '' AND 'confirmed ' || id NOT IN (SELECT id FROM inbox)"
    find = text(f"SELECT id, address, sealed_at, proposal FROM letter WHERE {unconfirmed}")
    for letter_id, address, sealed_at, proposal in db.execute(find).all():
        _store(db, question := _proposed(address, proposal, sealed_at))
        _record(db, question, letter_id)
    queued_at = {row.id: row.queued_at for row in db.execute(text("SELECT * FROM notice"))}
    for notice_id, notice in _rewritten(db, "notice", "body"):
        if proposal := notice.pop("proposal", ""):
            _store(db, question := _proposed(notice["address"], proposal, queued_at[notice_id]))
            _mark(notice, question)


def _proposed(address: str, proposal: str, at: int) -> Json:
    asked_at = _EPOCH + at * _MICROSECOND
    if proposal == "stop":
        return _question(address, "stop", asked_at.isoformat())
    expires_at = (asked_at + timedelta(days=14)).isoformat()
    return _question(
        address, "mail", asked_at.isoformat(), commands=proposal, expires_at=expires_at
    )


def _mark_notices(db: Connection, question: Json) -> None:
    for _, notice in _rewritten(db, "notice", "body", "address = :to", to=question["person"]):
        if (notice["table"] or notice.get("contest") or "") in (question["about"], ""):
            _mark(notice, question)


def _mark(notice: Json, question: Json) -> None:
    for note in notice["notes"]:
        is_its_hand = note["facts"].get("letter", "") == question.get("letter", "")
        if is_its_hand and f"{note['topic']}.{note['what']}" in _ASKED_BY[question["kind"]]:
            note["questions"] = [question["id"]]


def _question(person: str, kind: str, asked_at: str, about: str = "", **more: Any) -> Json:
    known = {"person": person, "kind": kind, "asked_at": asked_at, "about": about}
    return {"id": secrets.token_hex(12)} | known | more


def _store(db: Connection, question: Json) -> None:
    row = {"id": question["id"], "person": question["person"], "at": _instant(question["asked_at"])}
    add = text("INSERT INTO question VALUES (:id, :person, true, :at, :state)")
    db.execute(add, row | {"state": _dumped(question)})


def _record(db: Connection, question: Json, letter_id: str) -> None:
    add = text(
        "INSERT INTO shown (letter_id, person, table_id, refilled, at, question) "
        "SELECT id, address, :about, false, sealed_at, :question FROM letter WHERE id = :letter"
    )
    db.execute(add, {"about": question["about"], "question": question["id"], "letter": letter_id})


def _rewritten(
    db: Connection, table: str, column: str, where: str = "true", **values: str
) -> Iterator[tuple[Any, Json]]:
    """Yield each row's id and parsed JSON, and save any change that the caller makes to it."""
    save = text(f"UPDATE {table} SET {column} = :value WHERE id = :id")
    rows = db.execute(text(f"SELECT id, {column} FROM {table} WHERE {where}"), values).all()
    for row_id, stored in rows:
        try:
            value = json.loads(stored)
        except ValueError:
            raise Problem(
                f"the row {row_id} of {table} is damaged, so nothing was upgraded. Restore a "
                "backup, or delete that row"
            ) from None
        yield row_id, value
        db.execute(save, {"value": _dumped(value), "id": row_id})


def _instant(moment: str) -> int:
    return (datetime.fromisoformat(moment) - _EPOCH) // _MICROSECOND


def _dumped(value: Json) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
