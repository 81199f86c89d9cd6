"""What a move, a start and a timer's wake-up cost with 10,000 open tables, against 100.

Each database also holds ten finished games for every open table. Its tables are copies, under
other ids and people, of games that the real code played. The two are timed turn and turn about.
"""

import argparse
import json
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from tenpoint.robots import club
from tests.support.chat import FOUR, Chat

ROWS = ("card_table", "seat", "person", "inbox", "letter", "shown")


def dump(chat):
    raw = chat.database.engine.raw_connection().driver_connection
    return {name: raw.execute(f"SELECT * FROM {name}").fetchall() for name in ROWS}


def patterns():
    """The rows of one open table, and of one finished game whose letters have been pruned."""
    playing, finished = Chat(), Chat(seed=2)
    playing.four()
    finished.four()
    finished.play_out()
    return dump(playing), {name: dump(finished)[name] for name in ("card_table", "seat")}


def copy(raw, pattern, group, serial):
    table_id = pattern["card_table"][0][0]
    unique = [table_id, *(row[0] for name in ("inbox", "letter") for row in pattern.get(name, ()))]
    swaps = [(":example.org", f":s{group}.example.org"), ("maple", f"maple{serial}")]
    for name, rows in pattern.items():
        for row in rows:
            values = [f"{serial}-{v}" if v in unique else v for v in row]
            for old, new in (*swaps, (f'"{table_id}"', f'"{serial}-{table_id}"')):
                values = [v.replace(old, new) if isinstance(v, str) else v for v in values]
            values[0] = None if name == "shown" else values[0]
            raw.execute(f"INSERT INTO {name} VALUES ({','.join('?' * len(row))})", values)


def filled(path, tables, playing, finished):
    chat = Chat(f"sqlite:///{path}", seed=3)
    chat.sent = 10**6
    with chat.database.transaction() as db:
        raw = db.connection.driver_connection
        for group in range(tables):
            copy(raw, playing, group, group)
            for game in range(10):
                copy(raw, finished, group, tables + group * 10 + game)
    chat.now = chat.now.replace(minute=30)
    return chat


def timed(work, *args):
    began = time.perf_counter()
    work(*args)
    return (time.perf_counter() - began) * 1000


def a_move(chat, group):
    """From the message to its last letter: parsing, every commit, and the wording."""
    with chat.office.desk() as (desk, _):
        (table,) = desk.books.tables_of(f"@{FOUR[0]}:s{group}.example.org")
    deal = table.open_deals[0]
    seat, before = next(iter(deal.turns)), len(chat.log)
    cost = timed(chat.dm, table.people[seat], str(club.choose(table.hand(deal).view(seat))))
    assert any("Your turn to" in told.text for told in chat.log[before:])
    return cost


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=10_000)
    sizes, rows, costs = (100, parser.parse_args().tables), patterns(), defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        chats = {size: filled(Path(folder) / str(size), size, *rows) for size in sizes}
        for turn in range(400):
            for size, chat in chats.items():
                costs["move", size].append(a_move(chat, turn % 100 * (size // 100)))
                costs["wake_up", size].append(timed(chat.dealer.tick))
                costs["start", size].append(timed(chat.start) + timed(chat.hear))
    for what in ("move", "start", "wake_up"):
        few, many = (statistics.median(costs[what, size]) for size in sizes)
        print(
            json.dumps(
                {
                    what: {
                        "few_ms": round(few, 2),
                        "many_ms": round(many, 2),
                        "ratio": round(many / few, 2),
                    }
                }
            )
        )
