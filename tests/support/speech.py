"""Tries a row of cases/speech.tsv, whose header describes the table at which it is said."""

import csv
from functools import cache
from pathlib import Path

from tests.support.chat import ROOM, Chat

CASES = Path(__file__).parents[1] / "cases"
ANN, OTHERS = "AH QH JD LJ 10H 4H", ["KH 9H 8H", "JH HJ 7H", "6H 3H 2H"]


def rows_of(path):
    lines = [line for line in path.read_text("utf-8").splitlines() if not line.startswith("#")]
    return list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))


@cache
def _saved(phase):
    chat = Chat()
    if phase == "lobby":
        chat.say("ann", "!new")
    else:
        has_five = phase == "discard"
        chat.four(hands=[ANN + " 5H" * has_five, OTHERS[0] + " 5H" * (not has_five), *OTHERS[1:]])
    moves = ["ann bid 6", "bob pass", "cat pass", "dan pass", "ann trump H", "ann keep"]
    while phase != "lobby" and chat.hand().table.phase != phase:
        chat.say(*moves.pop(0).split(" ", 1))
    return chat, chat.query(lambda db: db.connection.driver_connection.serialize())


def at(phase):
    """A chat in which Ann is on turn. It is one object for each phase, put back every time."""
    chat, state = _saved(phase)
    with chat.database.engine.connect() as db:
        db.connection.driver_connection.deserialize(state)
    chat.start()
    chat.hear()
    return chat


def outcome(row):
    """What the row's text does, in the words of its `result`. With `tell`, all that is said."""
    chat = at(row["phase"])
    is_bobs = row["phase"] == "lobby" or row["result"].startswith("tell")
    who, room = "bob" if is_bobs else "ann", ROOM if row["place"] == "room" else None
    before = _done(chat)
    reply = chat.say(who, row["text"], room)
    if made := _done(chat)[len(before) :]:
        return made[0]
    if row["result"].startswith("tell"):
        return f"tell {reply.room}{reply.to(who)}"
    if "Did you mean" in reply.to(who) and not reply.room:
        chat.dm(who, "yes")
        if made := _done(chat)[len(before) :]:
            return f"ask {made[0]}"
    is_answered = bool(reply.to(who))
    return "none" if is_answered == (room is None) and not reply.room else "wrongly answered"


def _done(chat):
    table = chat.table()
    return chat.moves() if table.deals else ["join"] * (len(table.people) - 1)
