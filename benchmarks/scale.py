"""What a move, a letter, a web page, a timer and a start cost with 10,000 tables, against 100.

For every open table, each database also holds ten finished games, a mail that is due, and a notice
for a Matrix player who can't be reached. Its tables are copies, under other ids and people, of
games that the real code played. The two are timed turn and turn about.
"""

import argparse
import json
import statistics
import sys
import tempfile
import time
from collections import Counter, defaultdict
from datetime import timedelta
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from tenpoint.model.notices import Private, note
from tenpoint.robots import club
from tenpoint.store import outbox
from tenpoint.web.paths import MY_TURNS, PagePath
from tests.support.chat import FOUR, Chat, with_addresses
from tests.support.page import DRAWER, WebChat

ROWS = ("card_table", "seat", "person", "inbox", "letter", "shown")
FEW = 100
IN_PLAY, MOVES_EACH = 10, 40
phases = Counter()


def dump(chat):
    raw = chat.database.engine.raw_connection().driver_connection
    addresses = dict(raw.execute("SELECT id, address FROM person"))

    def by_address(value):
        """Each id becomes its person's address, so that `copy` gives each group its own."""
        return (
            with_addresses(addresses.get(value, value), addresses) if type(value) is str else value
        )

    rows = {name: raw.execute(f"SELECT * FROM {name}") for name in ROWS}
    return {name: [list(map(by_address, row)) for row in rows[name]] for name in ROWS}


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
    chat = WebChat(f"sqlite:///{path}", seed=3)
    chat.sent = 10**6
    with chat.database.transaction() as db:
        raw = db.connection.driver_connection
        for group in range(tables):
            copy(raw, playing, group, group)
            for game in range(10):
                copy(raw, finished, group, tables + group * 10 + game)
    chat.now = chat.now.replace(minute=30)
    unreached = [f"@gone{number}:example.org" for number in range(tables)]
    queue(chat, "matrix", unreached)
    chat.query(outbox.set_held, unreached, True)
    queue(chat, "mail", [f"reader{number}@example.org" for number in range(tables)])
    return chat


def queue(chat, channel, addresses):
    facts = {"channel": channel, "notes": [note("help.greeting")], "wake_at": chat.now}
    chat.query(outbox.queue, [Private(address=to, **facts) for to in addresses], chat.now)


def timed(work, *args):
    began = time.perf_counter()
    work(*args)
    return (time.perf_counter() - began) * 1000


def with_its_letters(chat, work, *args):
    work(*args)
    while chat.send_next("matrix"):
        pass


def a_move(chat, size, turn):
    """From the message to its last letter: parsing, every commit, and the wording."""
    group = turn % IN_PLAY * (size // IN_PLAY)
    with chat.uow.begin() as (tx, _):
        (table,) = tx.tables_for_address(f"@{FOUR[0]}:s{group}.example.org")
        people = tx.people_at(table)
    deal = table.open_deals[0]
    seat, hand = next(iter(deal.turns)), table.hand(deal)
    phases[hand.table.phase.value] += 1
    message = chat.message(people[seat].address, str(club.choose(hand.view(seat))))
    cost = timed(with_its_letters, chat, chat.dealer.receive, message)
    with chat.uow.begin() as (tx, _):
        assert len(tx.repo.table(table.id).deals[deal.number].moves) > len(deal.moves)
    return cost


def a_letter(chat, size, turn):
    """Finding the next one, wording it and crossing it off. Another takes its place."""
    before = len(chat.log)
    cost = timed(chat.send_next, "mail")
    assert len(chat.log) == before + 1
    queue(chat, "mail", [f"latecomer{turn}@example.org"])
    return cost


def a_page(chat, size, turn):
    """From the browser's secret to the HTML: a hand, or on every fourth turn the list of turns."""
    group = turn % IN_PLAY * (size // IN_PLAY)
    tab = chat.tab(f"@{FOUR[0]}:s{group}.example.org", "")
    with chat.uow.begin() as (tx, _):
        (table,) = tx.tables_for_address(f"@{FOUR[0]}:s{group}.example.org")
    path = PagePath("table", table.id, len(table.deals)) if turn % 4 else MY_TURNS
    return timed(lambda: DRAWER.whole(chat.visits.open(tab.secret, path, None)))


def a_timer(chat, size, turn):
    """A reminder, from falling due to its letter. Every table's is due at once."""
    if turn == 0:
        chat.now += timedelta(hours=13)
    before = len(chat.log)
    cost = timed(with_its_letters, chat, chat.dealer.tick)
    assert any("Reminder" in told.text for told in chat.log[before:])
    return cost


def a_start(chat, size, turn):
    return timed(chat.start) + timed(chat.hear)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=10_000)
    sizes, rows = (FEW, parser.parse_args().tables), patterns()
    rounds = {a_move: IN_PLAY * MOVES_EACH, a_letter: 400, a_page: 400, a_timer: FEW, a_start: 400}
    with tempfile.TemporaryDirectory() as folder:
        chats = {size: filled(Path(folder) / str(size), size, *rows) for size in sizes}
        for measure, turns in rounds.items():
            costs = defaultdict(list)
            for turn in range(turns):
                for size, chat in chats.items():
                    costs[size].append(measure(chat, size, turn))
            few, many = (statistics.median(costs[size]) for size in sizes)
            figures = {"few_ms": few, "many_ms": many, "ratio": many / few}
            print(json.dumps({measure.__name__: {k: round(v, 2) for k, v in figures.items()}}))
    print(json.dumps({"moves": {phase: count // 2 for phase, count in phases.items()}}))
