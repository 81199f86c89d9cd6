"""Runs inside the guest: the operator's steps, read from the docs, and then a player's."""

import asyncio
import re
import subprocess
from pathlib import Path

from tenpoint.demo.client import Client
from tenpoint.demo.homeserver import Homeserver

BOT, ANN, PASSWORD = "@pitch:localhost", "@ann:localhost", "secret"


def shell(command, typed=""):
    print(f"# {command}")
    subprocess.run(command, shell=True, check=True, input=typed, text=True)


def follow_the_docs(url):
    answers = "\n".join([BOT, url, PASSWORD, ANN, "", "", ""])
    for block in re.findall(r"```sh\n(.*?)```", Path("docs/operating.md").read_text(), re.S):
        for line in filter(None, map(str.strip, block.splitlines())):
            shell(line, answers if line == "tenpoint init" else "")


async def play(url):
    heard = asyncio.Queue()

    async def expect(text):
        async with asyncio.timeout(600):
            while text not in (message := await heard.get()).body:
                pass
        print(message.body)
        return message

    ann = Client(url, ANN, Path("/root/ann"), heard.put_nowait)
    await ann.start(PASSWORD)
    room = await ann.open_room(BOT)
    await expect("Hello")
    await ann.say(room, "!solo club")
    prompt = await expect("Your turn to bid")
    shell("systemctl kill --signal=KILL tenpoint")
    await ann.say(prompt.room_id, "bid 10")
    await expect("ann bids 10")
    await ann.close()


server = Homeserver(Path("/root/synapse"))
server.start()
for name in ("pitch", "ann"):
    server.register(name, PASSWORD)
try:
    follow_the_docs(server.url)
    asyncio.run(play(server.url))
    shell("tenpoint tables")
    shell("systemctl start tenpoint-backup && ls -l /var/lib/tenpoint-backups/")
    shell("sleep 150; systemctl show tenpoint -p NRestarts -p WatchdogTimestamp -p ActiveState")
    shell("test $(systemctl show tenpoint -p NRestarts --value) = 1")
    shell("systemd-analyze security tenpoint | tail -1")
    shell("systemctl stop tenpoint && test $(systemctl show tenpoint -p Result --value) = success")
    shell("rm -r /var/lib/tenpoint /var/lib/private/tenpoint")
    shell("tenpoint restore /var/lib/tenpoint-backups/*.tar.gz")
    shell("systemctl start tenpoint && tenpoint check && tenpoint tables")
    print("TRIAL PASSED")
finally:
    shell("journalctl --no-pager -u tenpoint -u tenpoint-backup")
