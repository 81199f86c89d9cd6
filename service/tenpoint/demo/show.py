"""Running the demo: starts the homeserver and the daemon, then chats until the player quits."""

import asyncio
import logging
import secrets
import signal
import subprocess
import time
from contextlib import ExitStack, aclosing, suppress
from pathlib import Path
from urllib.error import HTTPError

import tomli_w
from filelock import FileLock, Timeout

from tenpoint.demo import children, terminal
from tenpoint.demo.client import Client, Heard
from tenpoint.demo.homeserver import Homeserver, free_port
from tenpoint.problem import Problem

BOT, YOU = "@pitch:localhost", "@player:localhost"
USUAL_PORT, USUAL_WEB_PORT = 18008, 19411
ROOM_NAME = "Card table"


def run_demo(folder: Path) -> None:
    logging.getLogger("nio").setLevel(logging.CRITICAL)
    for number in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(KeyboardInterrupt), ExitStack() as running:
        try:
            running.enter_context(FileLock(folder / "lock", timeout=0))
        except Timeout:
            raise Problem(f"a demo is running in {folder} now") from None
        print("Starting a homeserver on this machine…", flush=True)
        server = Homeserver(folder / "synapse", USUAL_PORT)
        running.callback(server.stop)
        server.start()
        password = _accounts(server, folder)
        daemon = _start_daemon(server, folder, password)
        running.callback(children.stop, daemon)
        _wait_until_ready(daemon, folder / "daemon.log")
        print(f"Any Matrix client can join in: {server.url}, user {YOU}, password {password}")
        print(terminal.HOW, flush=True)
        asyncio.run(_Chat(server, folder).run(password))
    print(f"Stopped. The game is kept in {folder}; start the demo again to go on.")


def _accounts(server: Homeserver, folder: Path) -> str:
    if not (saved := folder / "password").exists():
        saved.write_text(secrets.token_hex(6))
    for name in ("pitch", "player"):
        with suppress(HTTPError):  # The account exists from an earlier run.
            server.register(name, saved.read_text())
    return saved.read_text()


def _start_daemon(server: Homeserver, folder: Path, password: str) -> subprocess.Popen[bytes]:
    account = {"homeserver": server.url, "user_id": BOT, "password": password}
    sections = {"storage": {"directory": "state"}, "matrix": account | {"allow": ["*:localhost"]}}
    port = free_port(USUAL_WEB_PORT)
    web = {"url": f"http://127.0.0.1:{port}", "port": port}
    (folder / "config.toml").write_text(tomli_w.dumps({**sections, "web": web}))
    (folder / "daemon.log").write_text("")
    config = str(folder / "config.toml")
    return children.start("tenpoint", "run", "--config", config, log=folder / "daemon.log")


def _wait_until_ready(daemon: subprocess.Popen[bytes], log: Path) -> None:
    deadline = time.monotonic() + 120
    while " ready" not in log.read_text():
        if daemon.poll() is not None or time.monotonic() > deadline:
            raise Problem(f"the daemon did not start; see {log}")
        time.sleep(0.1)


class _Chat:
    def __init__(self, server: Homeserver, folder: Path) -> None:
        self._client = Client(server.url, YOU, folder / "client", self._hear)
        self._history: list[Heard] | None = []
        self._private: str | None = None
        self._answered = asyncio.Event()
        self._folder = folder
        self._downloads: list[asyncio.Task[None]] = []

    async def run(self, password: str) -> None:
        try:
            await self._client.start(password)
            history, self._history = self._history or [], None
            self._private = next((h.room_id for h in history[::-1] if self._is_private(h)), None)
            room = await self._room()
            await self._client.nio.set_displayname("Player")
            await self._send(self._private or room, "hand" if self._private else "!solo")
            await self._send(self._private or room, "!web")
            async with aclosing(terminal.typed_lines()) as lines:
                async for line in lines:
                    if line.lower() in ("/quit", "quit", "exit"):
                        return
                    if line.startswith("/room "):
                        await self._send(room, line.removeprefix("/room "))
                    elif line:
                        await self._send(self._private or room, line)
        finally:
            await self._client.close()

    async def _room(self) -> str:
        rooms = self._client.nio.rooms.values()
        room_id = next((room.room_id for room in rooms if room.name == ROOM_NAME), None)
        room_id = room_id or await self._client.open_room(BOT, name=ROOM_NAME)
        await self._client.wait_for(room_id, BOT)
        return str(room_id)

    async def _send(self, room_id: str, text: str) -> None:
        """Send, and give the bot a moment to answer, so that piped input keeps in step."""
        self._answered.clear()
        await self._client.say(room_id, text)
        with suppress(TimeoutError):
            await asyncio.wait_for(self._answered.wait(), 2 if self._private else 30)

    def _is_private(self, heard: Heard) -> bool:
        return bool(self._client.nio.rooms[heard.room_id].name != ROOM_NAME)

    def _hear(self, heard: Heard) -> None:
        if self._history is not None:
            self._history.append(heard)
            return
        if heard.content.get("msgtype") == "m.image":
            return  # A terminal can't show pictures, and the text that follows says it all.
        is_private = self._is_private(heard)
        if heard.sender == BOT and (is_private or self._private):
            self._answered.set()
        if is_private:
            self._private = heard.room_id
        who = heard.sender[1:].split(":")[0]
        terminal.show("private" if is_private else "room", who, heard.body)
        if heard.content.get("msgtype") == "m.file":
            self._downloads.append(asyncio.create_task(self._save(heard)))

    async def _save(self, heard: Heard) -> None:
        path = self._folder / Path(heard.content["filename"]).name
        path.write_bytes(await self._client.download(heard))
        print(f"Saved as {path}", flush=True)
