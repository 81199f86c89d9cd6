"""Plays a hand in the real nheko, as a player would, and saves screenshots of it.

    apt install nheko xvfb xdotool dbus fonts-dejavu-core
    .venv/bin/python scripts/nheko_trial.py FOLDER [--legacy-media] [--hands 4]

It starts a Synapse on loopback, the daemon, and nheko on a screen of its own. The login and the
room are made by the API. In nheko it types `!solo`, accepts the private chat and types every move.
A second device of the player's reads the prompts, and says nothing. The exit status is 0 only if
the game ends. The places and colours are those of nheko 0.11.3, from Debian 12.

That nheko fetches pictures without logging in, which Synapse refuses by default, so they show as
broken unless you give --legacy-media.
"""

import argparse
import asyncio
import logging
import os
import re
import signal
import subprocess
import sys
import tempfile
from contextlib import AsyncExitStack, suppress
from pathlib import Path

from PIL import ImageGrab

sys.path.insert(0, str(Path(__file__).parents[1]))

from tenpoint.demo.homeserver import NO_RATE_LIMITS, Homeserver
from tests.support.daemon import until
from tests.support.matrix import PASSWORD, Scene
from tests.support.prompts import answers

ROOM = "Card night"
WIDTH, HEIGHT = 1000, 900
CANCEL, BANNER, FIRST_ROOM, CORNER = (933, 861), (100, 55), (215, 90), (20, 880)
YELLOW, BLUE, SLATE = (252, 190, 5), (56, 163, 216), (70, 77, 93)

# A ready-made login spares the login page, which looks for a server beyond our Synapse.
SETTINGS = """\
[General]
run_without_secure_secrets_service=true
[auth]
home_server={url}
user_id=@{user_id}
device_id={device_id}
access_token={access_token}
[user]
theme=light
use_stun_server=false
desktop_notifications=false
[window]
width={width}
height={height}
"""


def stop(process):
    """Stop a process and its children."""
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGTERM)
    with suppress(subprocess.TimeoutExpired):
        process.wait(10)
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()


class Nheko:
    def __init__(self, stack, home, shots, url, login):
        self.shots, self.count = shots, 0
        settings = home / ".config/nheko/nheko.conf"
        settings.parent.mkdir(parents=True)
        settings.write_text(SETTINGS.format(url=url, width=WIDTH, height=HEIGHT, **login))
        log = stack.enter_context((shots / "nheko.log").open("w"))
        # None of the caller's desktop, proxies or own nheko is passed on.
        self.env = dict.fromkeys(("HOME", "TMPDIR", "XDG_RUNTIME_DIR"), str(home))
        self.env |= {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", "QT_QUICK_BACKEND": "software"}
        self.env["PULSE_SERVER"] = f"unix:{home}/no-sound"

        def start(*command, stdout=log):
            process = subprocess.Popen(
                command, env=self.env, stdout=stdout, stderr=log, start_new_session=True
            )
            stack.callback(stop, process)
            return process

        options = ("-displayfd", "1", "-noreset", "-screen", "0", f"{WIDTH}x{HEIGHT}x24")
        xvfb = start("Xvfb", "-nolisten", "tcp", *options, stdout=subprocess.PIPE)
        self.env["DISPLAY"] = f":{int(xvfb.stdout.readline())}"
        self.process = start("dbus-run-session", "nheko")

    def screen(self):
        return ImageGrab.grab(xdisplay=self.env["DISPLAY"])

    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self.env, check=True)

    async def settle(self):
        """Wait until all is still, but for the cursor that blinks in the bottom line."""
        before = None
        while before != (now := self.screen().crop((0, 0, WIDTH, HEIGHT - 45))):
            before = now
            await asyncio.sleep(0.4)

    async def click(self, place):
        self.xdotool("mousemove", *place, "click", 1)
        await asyncio.sleep(0.2)
        self.xdotool("mousemove", *CORNER)  # Under the pointer, a picture would show its caption.
        await self.settle()

    async def click_until(self, place, seen, colour):
        while self.screen().getpixel(seen) != colour:
            await self.click(place)

    async def accept(self):
        """Accept an invitation, which tops the list. A topic would move the button."""
        column = [(612, y) for y in range(HEIGHT // 2, HEIGHT)]
        while True:
            await self.click(FIRST_ROOM)
            screen = self.screen()
            slate = [place for place in column if screen.getpixel(place) == SLATE]
            if len(slate) > 30:
                break
        await self.save("invitation")
        await self.click(slate[5])

    async def enter(self, text):
        self.xdotool("type", text)
        await self.settle()
        self.xdotool("key", "Return")

    async def save(self, name):
        await self.settle()
        self.count += 1
        self.screen().save(self.shots / f"{self.count:02}-{name}.png")


def move_for(prompt):
    """Bid high, so as to name trump and be offered the stock. Suits are typed as letters."""
    if re.search("to 10\\.|“bid 10”", prompt):
        return "bid 10"
    return answers(prompt).replace("\n", ", ").translate(str.maketrans("♠♥♣♦", "SHCD"))


async def play(scene, ann, nheko, hands):
    async def shown(room_id):
        """Wait for nheko's read receipt for the newest message."""

        def read():
            newest = [heard for heard in ann.heard if heard.room_id == room_id][-1]
            receipt = ann.nio.rooms[room_id].read_receipts.get(ann.id)
            return receipt and receipt.event_id == newest.event_id

        await until(read, explain=lambda: f"nheko has not shown it\n{ann.transcript()}")

    async def say(text):
        print(text, flush=True)
        before = len(ann.heard)
        await nheko.enter(text)
        await until(lambda: text in [h.body for h in ann.heard[before:]], explain=ann.transcript)

    # The banner comes with the offer to set up encryption, which dims or hides it until cancelled.
    await nheko.click_until(CANCEL, BANNER, YELLOW)
    room_id = await scene.room(ann, name=ROOM)
    await nheko.click_until(FIRST_ROOM, FIRST_ROOM, BLUE)
    await shown(room_id)
    await say(f"!solo club target 1 hands {hands}")
    await until(lambda: ann.nio.invited_rooms, explain=ann.transcript)
    await nheko.save("room")
    await nheko.accept()

    while await scene.next_up([ann]):
        prompt = ann.open_prompt()
        await shown(ann.dm)
        await nheko.save(re.search("Your turn to (name )?([a-z]+)", prompt.body)[2])
        ann._answered = prompt
        await say(move_for(prompt.body))
    assert ann._answered, "the game ended with no move of ours"

    await shown(ann.dm)
    await nheko.save("private-end")
    nheko.xdotool("key", "ctrl+k")
    await nheko.settle()
    await nheko.enter(ROOM)
    await shown(room_id)
    await nheko.save("room-end")
    nheko.xdotool("key", "ctrl+q")  # If it is killed, it leaves shared memory behind.
    await until(lambda: nheko.process.poll() is not None)


async def main(shots, legacy_media, hands):
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, asyncio.current_task().cancel)
    shots.mkdir(parents=True, exist_ok=True)
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        media = {"enable_authenticated_media": False} if legacy_media else {}
        server = Homeserver(folder / "synapse", settings=NO_RATE_LIMITS | media)
        stack.callback(server.stop)
        server.start()
        scene = Scene(server, folder)
        stack.push_async_callback(scene.close)
        await scene.daemon.start()
        ann = await scene.player("ann")
        ann.accepts = False
        who = {"type": "m.id.user", "user": ann.id}
        request = {"type": "m.login.password", "identifier": who, "password": PASSWORD}
        login = server.call("/_matrix/client/v3/login", request)
        nheko = Nheko(stack, folder / "nheko", shots, server.url, login)
        try:
            await asyncio.wait_for(play(scene, ann, nheko, hands), 300)
        except Exception:
            nheko.screen().save(shots / "failed.png")
            raise
    print(f"Game over. The screenshots are in {shots}.")


if __name__ == "__main__":
    logging.getLogger("nio").setLevel(logging.ERROR)
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, help="where the screenshots go")
    parser.add_argument(
        "--legacy-media", action="store_true", help="turn off Synapse's enable_authenticated_media"
    )
    parser.add_argument("--hands", type=int, default=1, help="how many hands are open at once")
    arguments = parser.parse_args()
    asyncio.run(main(arguments.folder, arguments.legacy_media, arguments.hands))
