"""How long a bystander waits for robots while one person keeps 20 expert games on `auto hand`.

It runs the real house, database and worker processes. The channel delivers at once, so that no
server's time pads both sides. The bystander plays the same solo game twice: alone, and under load.
"""

import argparse
import asyncio
import json
import random
import statistics
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from tenpoint.model.message import Message
from tenpoint.model.policy import MAX_TABLES_EACH, Policy
from tenpoint.render.wording import Reader
from tenpoint.runtime.clock import SchedulerAlarm
from tenpoint.runtime.courier import Courier
from tenpoint.runtime.runner import Runner
from tenpoint.runtime.unit_of_work import UnitOfWork
from tenpoint.runtime.workers import Workers
from tenpoint.store.database import Database
from tests.support.chat import DOORS, WORDING
from tests.support.prompts import answers

BYSTANDER, HOG = "@ann:example.org", "@hog:example.org"
PATIENCE_SECONDS = 300


class Channel:
    name = "matrix"

    def __init__(self, runner):
        self.runner, self._ids = runner, count()
        self._turns = {BYSTANDER: asyncio.Queue(), HOG: asyncio.Queue()}

    async def say(self, who, text):
        facts = {"channel": self.name, "sender": who, "name": who[1:4], "text": text}
        message = Message(id=str(next(self._ids)), sent_at=self.runner.uow.clock(), **facts)
        await self.runner.receive(message)

    async def next_turn(self, who):
        """The table of the next prompt that `who` is sent, and a move that answers it."""
        return await asyncio.wait_for(self._turns[who].get(), PATIENCE_SECONDS)

    async def prepare(self, to):
        pass

    def compose(self, letter, to, letter_id):
        return WORDING.text(letter.notes, Reader.of(letter))

    async def send(self, to, sealed):
        for line in answers(sealed.parcel, name_table=True).splitlines():
            self._turns[to.address].put_nowait(line.split(" ", 1))
        return sealed.id


async def hog(channel, busy):
    for number in range(MAX_TABLES_EACH):  # The same message twice would count once.
        await channel.say(HOG, f"solo expert target {200 - number}")
    while True:
        table, _ = await channel.next_turn(HOG)
        await channel.say(HOG, f"{table} auto hand")
        busy.add(table)


async def bystander(channel, tasks, moves, is_loaded):
    """Each move, with the seconds from it to the next prompt."""
    await channel.say(BYSTANDER, "solo expert target 200")
    _, move = await channel.next_turn(BYSTANDER)
    if is_loaded:
        tasks.append(asyncio.create_task(hog(channel, busy := set())))
        while len(busy) < MAX_TABLES_EACH and not tasks[-1].done():
            await asyncio.sleep(0.1)
    await channel.say(BYSTANDER, "hint")  # In both runs, the workers are warm before we time.
    await asyncio.sleep(3)
    waits = []
    for _ in range(moves):
        began = time.perf_counter()
        await channel.say(BYSTANDER, move)
        _, next_move = await channel.next_turn(BYSTANDER)
        waits.append((move, time.perf_counter() - began))
        move = next_move
    return waits


async def measure(path, moves, is_loaded):
    chance, alarm = random.Random(1), SchedulerAlarm()
    database = Database(f"sqlite:///{path}")
    uow = UnitOfWork(database, Policy(DOORS), secret=lambda: f"{chance.getrandbits(256):064x}")
    with ThreadPoolExecutor(1) as db_thread, Workers() as workers:
        channel = Channel(runner := Runner(uow, alarm, db_thread, workers))
        tasks = [
            asyncio.create_task(loop) for loop in (runner.run(), Courier(runner, channel).run())
        ]
        waits = await bystander(channel, tasks, moves, is_loaded)
        assert not runner.dispatcher.counts["throttled"] and not runner.dispatcher.counts["faults"]
        assert not any(task.done() for task in tasks), "the load or the daemon stopped"
        for task in tasks:
            task.cancel()
    alarm.close()
    return zip(*waits, strict=True)


def p95(times):
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=100)
    moves = parser.parse_args().moves
    with tempfile.TemporaryDirectory() as folder:
        played_alone, alone = asyncio.run(measure(Path(folder) / "alone", moves, False))
        played_loaded, loaded = asyncio.run(measure(Path(folder) / "loaded", moves, True))
    assert played_alone == played_loaded, "the two games differed"
    for figure in (statistics.median, statistics.mean, p95):
        before, after = figure(alone), figure(loaded)
        row = {"alone_ms": round(1000 * before), "loaded_ms": round(1000 * after)}
        print(json.dumps({figure.__name__: row | {"ratio": round(after / before, 2)}}))
