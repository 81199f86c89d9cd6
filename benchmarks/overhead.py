"""Latency and idle memory, as ratios to a bare nio echo bot on the same Synapse in the same run.

Four people play in an encrypted room. Before each move, its player also sends a line to the echo
bot in another encrypted room with the same four in it. Linux only, as it reads /proc.
"""

import argparse
import asyncio
import json
import logging
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from tenpoint.demo.homeserver import Homeserver
from tenpoint.runtime.workers import LONGEST_IDLE
from tests.support.daemon import until
from tests.support.matrix import PASSWORD, Scene

REST = 0.6
"""Seconds between messages, so that each is timed on a quiet server."""


def megabytes(*pids):
    statuses = [Path(f"/proc/{pid}/status").read_text() for pid in pids]
    return sum(int(re.search(r"VmRSS:\s+(\d+)", status)[1]) for status in statuses) / 1024


def p95(times):
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


async def timed(send, players, is_awaited):
    arrived = asyncio.get_running_loop().create_future()
    for player in players:
        player.on_hear = lambda heard: (
            is_awaited(heard) and not arrived.done() and arrived.set_result(time.perf_counter())
        )
    await asyncio.sleep(REST)
    began = time.perf_counter()
    await send
    return (await asyncio.wait_for(arrived, 30) - began) * 1000


async def measure(server, folder, moves):
    scene, echo_id = Scene(server, folder), server.register("echo", PASSWORD)
    script = Path(__file__).with_name("echo_bot.py")
    echo = subprocess.Popen(
        [sys.executable, script, server.url, echo_id, PASSWORD, folder], stderr=subprocess.DEVNULL
    )
    daemon = scene.daemon
    try:
        await daemon.start()
        room, players = await scene.four("target 200")
        echo_room = await players[0].open_room(echo_id)
        for player in players[1:]:
            await players[0].nio.room_invite(echo_room, player.id)
        for player in players:
            await until(lambda: len(getattr(player.nio.rooms.get(echo_room), "users", ())) == 5)  # noqa: B023
        await asyncio.sleep(3)
        echoes, prompts = [], []
        for _ in range(moves):
            player = await scene.next_up(players)
            echoes.append(
                await timed(player.say(echo_room, "ping"), players, lambda h: h.sender == echo_id)
            )
            prompts.append(
                await timed(player.answer(room), players, lambda h: "Your turn to" in h.body)
            )
        await asyncio.sleep(10)

        def memory():
            return megabytes(daemon.process.pid, *daemon.children()), megabytes(echo.pid)

        pairs = {
            "latency_ms": (statistics.median(prompts), statistics.median(echoes)),
            "latency_p95_ms": (p95(prompts), p95(echoes)),
            "idle_mib": memory(),
        }
        player = await scene.next_up(players)
        await player.say(player.dm, "hint")  # The robots' workers start with their first job.
        await asyncio.sleep(15)
        pairs["mib_with_workers"] = memory()
        await asyncio.sleep(LONGEST_IDLE)
        pairs["mib_after_workers"] = memory()
    finally:
        echo.kill()
        echo.wait()
        await scene.close()
    return {
        name: {"tenpoint": round(ours, 1), "echo": round(floor, 1), "ratio": round(ours / floor, 2)}
        for name, (ours, floor) in pairs.items()
    }


def report(measure, about, moves):
    """Run `measure` beside a Synapse of its own, and print its figures."""
    parser = argparse.ArgumentParser(description=about)
    parser.add_argument("--moves", type=int, default=moves)
    moves = parser.parse_args().moves
    logging.getLogger("nio").setLevel(logging.ERROR)
    with tempfile.TemporaryDirectory() as name:
        server = Homeserver(Path(name) / "synapse")
        server.start()
        try:
            print(json.dumps(asyncio.run(measure(server, Path(name), moves))))
        finally:
            server.stop()


if __name__ == "__main__":
    report(measure, __doc__, moves=80)
