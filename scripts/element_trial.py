"""Plays the tutorial and a fast game in Element Web, as on a phone, and saves screenshots.

    apt install chromium npm fonts-noto-color-emoji
    .venv/bin/python scripts/element_trial.py FOLDER [--theme dark]

It builds Element's interface of October 2024 in FOLDER/element, unless that is there already. Then
it starts a Synapse on loopback and the daemon. Every move is a bare answer to the newest message.
Each step is saved twice: at a phone's full height, and at the height that its keyboard leaves.
The exit status is 0 only if the game ends.
"""

import argparse
import asyncio
import json
import logging
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from tenpoint.demo.homeserver import NO_RATE_LIMITS, Homeserver
from tests.support.matrix import PASSWORD, Scene
from tests.support.prompts import cards_in

SOURCE = Path(__file__).parent / "element"
HEIGHTS = {"": 844, "-keyboard": 480}
TUTORIAL = ("tutorial", "bid 5", "hearts", "keep", "ace", "off-jack", "3")
MOST_MOVES = 100


def build(folder):
    shutil.copytree(SOURCE, folder, dirs_exist_ok=True)
    if not (folder / "www/index.html").exists():
        install = ["npm", "install", "--legacy-peer-deps", "--ignore-scripts"]
        for command in (install, ["node", "build.cjs"]):
            subprocess.run(command, cwd=folder, check=True)


class Phone:
    def __init__(self, process, shots):
        self.process, self.shots, self.count = process, shots, 0

    async def read(self):
        if not (line := await self.process.stdout.readline()):
            raise SystemExit("Element has stopped")
        return "\n".join(json.loads(line))

    async def order(self, **order):
        self.process.stdin.write(json.dumps(order).encode() + b"\n")
        return await self.read()

    async def step(self, **order):
        """Type or react, and save the screen. Returns the bot's answer."""
        print(">", *order.values(), flush=True)
        print(answer := await self.order(**order), flush=True)
        self.count += 1
        for suffix, height in HEIGHTS.items():
            await self.order(save=str(self.shots / f"{self.count:02}{suffix}.png"), height=height)
        return answer

    async def close(self):
        self.process.stdin.close()
        await self.process.wait()


def bare_answer(text):
    """Make the least bid with an ace, and play the highest card."""
    hand, _, question = text.rpartition("Your hand:")[2].partition("\n")
    cards = cards_in(hand)
    if lowest := re.search(r"from (\d+)", question):
        is_worth_it = "A" in hand and int(lowest[1]) < 7
        return lowest[1] if is_worth_it or "must" in question else "pass"
    if "pass" in question or "keep" in question:
        return "pass" if "pass" in question else "keep"
    if "suit" in question:
        return max("♠♥♣♦", key=hand.count)
    return (cards_in(question) or cards)[-1] if "iscard" in question else cards[0]


async def play(phone):
    for line in TUTORIAL:
        await phone.step(type=line)
    await phone.step(type="solo fast club target 11")
    await phone.step(react="👍")
    await phone.step(type="hand")
    told = await phone.step(type="skip")
    for _ in range(MOST_MOVES):
        if "Game over" in (told := await phone.step(type=bare_answer(told))):
            return
    raise SystemExit("the game did not end")


async def main(folder, theme):
    build(folder / "element")
    (shots := folder / theme).mkdir(exist_ok=True)
    async with AsyncExitStack() as stack:
        home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        # That Element fetches pictures through a service worker, which this build leaves out.
        settings = NO_RATE_LIMITS | {"enable_authenticated_media": False}
        server = Homeserver(home / "synapse", settings=settings)
        stack.callback(server.stop)
        server.start()
        scene = Scene(server, home)
        stack.push_async_callback(scene.close)
        await scene.daemon.start()
        server.register("ann", PASSWORD)  # The daemon lets anyone called Ann open tables.
        command = ("node", "phone.cjs", server.url, "ann", PASSWORD, scene.bot, theme)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
        process = await asyncio.create_subprocess_exec(*command, cwd=folder / "element", **pipes)
        phone = Phone(process, shots)
        stack.push_async_callback(phone.close)
        await phone.read()
        await play(phone)
    print(f"Game over. The screenshots are in {shots}.")


if __name__ == "__main__":
    logging.getLogger("nio").setLevel(logging.ERROR)
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, help="where Element and the screenshots go")
    parser.add_argument("--theme", choices=["light", "dark"], default="light")
    arguments = parser.parse_args()
    asyncio.run(main(arguments.folder.resolve(), arguments.theme))
