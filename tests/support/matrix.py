"""A bot and its players on a real Synapse."""

import asyncio
import json
import os
import secrets
import signal
import sqlite3
from contextlib import asynccontextmanager, closing
from itertools import pairwise

from tenpoint.demo.client import Client
from tenpoint.matrix.account import signing
from tenpoint.model.table import Table
from tests.support.chat import with_addresses
from tests.support.daemon import Daemon, until
from tests.support.prompts import answers
from tests.support.proxy import Proxy

PASSWORD = "correct horse"
API = "/_matrix/client/v3"


def cross_signing_keys(user_id):
    """A new identity: its master key, its self-signing key, and the seed that signs devices."""
    master, signer = secrets.token_bytes(32), secrets.token_bytes(32)
    signing_key = signing._signed(signing._key(user_id, signer, "self_signing"), user_id, master)
    return signing._key(user_id, master, "master"), signing_key, signer


def signed(device, user_id, seed):
    """The device, with one more signature."""
    bare = {key: value for key, value in device.items() if key != "unsigned"}
    added = signing._signed(bare, user_id, seed)["signatures"][user_id]
    return bare | {"signatures": {user_id: device["signatures"][user_id] | added}}


class Player(Client):
    def __init__(self, scene, user_id, folder, url):
        self.heard = []
        super().__init__(url, user_id, folder, self._note)
        self.on_hear = lambda heard: None
        self.scene, self.id = scene, user_id
        self._read = 0
        self._answered = None

    def _note(self, heard):
        self.heard.append(heard)
        self.on_hear(heard)

    @property
    def from_bot(self):
        return [heard for heard in self.heard if heard.sender == self.scene.bot]

    @property
    def private(self):
        return [heard for heard in self.from_bot if heard.room_id not in self.scene.rooms]

    @property
    def dm(self):
        return self.private[-1].room_id

    def transcript(self):
        said = "\n".join(f"[{h.room_id[:6]}] {h.sender}: {h.body}" for h in self.heard[-8:])
        return f"{self.id} last heard:\n{said}\n{self.scene.daemon.log[-3000:]}"

    def before(self, heard):
        """The bot's event just before this one, in the same room."""
        here = [other for other in self.from_bot if other.room_id == heard.room_id]
        return here[here.index(heard) - 1]

    def call(self, path, body=None, method=None):
        """A request of their own to the homeserver, with nothing of nio's in it."""
        return self.scene.server.call(API + path, body, self.nio.access_token, method)

    def new_identity(self):
        """Make or replace their cross-signing identity, and verify this device with it."""
        master, signer, self._signing_seed = cross_signing_keys(self.id)
        auth = {"type": "m.login.password", "user": self.id, "password": PASSWORD}
        keys = {"master_key": master, "self_signing_key": signer, "auth": auth}
        self.call("/keys/device_signing/upload", keys)
        self.verify(self)

    def verify(self, other):
        published = self.call("/keys/query", {"device_keys": {self.id: []}})["device_keys"]
        device = signed(published[self.id][other.nio.device_id], self.id, self._signing_seed)
        self.call("/keys/signatures/upload", {self.id: {other.nio.device_id: device}})

    def skip(self):
        """Have `expect` ignore all that has been heard so far."""
        self._read = len(self.from_bot)

    async def expect(self, text, timeout=60):
        def find():
            return next(
                (heard for heard in self.from_bot[self._read :] if text in heard.body), None
            )

        return await until(find, timeout, lambda: f"waiting for {text!r}\n{self.transcript()}")

    async def ask(self, room_id, text, expected, **more):
        self.skip()
        await self.say(room_id, text, **more)
        return await self.expect(expected)

    def open_prompt(self):
        """The newest prompt, if it has not been answered."""
        prompts = [heard for heard in self.private if "Your turn to" in heard.body]
        return prompts[-1] if prompts and prompts[-1] is not self._answered else None

    async def answer(self, room_id=None):
        self._answered = prompt = self.open_prompt()
        text = answers(prompt.body)
        await self.say(prompt.room_id if "discard" in text or not room_id else room_id, text)
        return text


class Scene:
    def __init__(self, server, folder):
        self.server, self.folder = server, folder
        self.tag = secrets.token_hex(3)
        self.bot = server.register(f"pitch{self.tag}", PASSWORD)
        self.rooms, self.players = set(), []
        matrix = {"homeserver": server.url, "user_id": self.bot, "password": PASSWORD}
        self.daemon = Daemon(folder / "bot", matrix=matrix | {"allow": ["@ann*"]})

    async def player(self, name, server=None):
        server = server or self.server
        player = await self.device(server.register(name + self.tag, PASSWORD), server)
        await player.nio.set_displayname(name.title())
        return player

    async def device(self, user_id, server=None):
        folder = self.folder / f"device{len(self.players)}"
        player = Player(self, user_id, folder, (server or self.server).url)
        self.players.append(player)
        await player.start(PASSWORD)
        return player

    async def room(self, owner, *others, **options):
        owner.skip()
        room_id = await owner.open_room(self.bot, **options)
        self.rooms.add(room_id)
        await owner.expect("Hello", 120)
        for other in others:
            await owner.nio.room_invite(room_id, other.id)
        for player in (owner, *others):
            for member in (self.bot, owner.id, *(other.id for other in others)):
                await asyncio.wait_for(player.wait_for(room_id, member), 60)
        return room_id

    async def four(self, options="", servers=(None,) * 4, **room_options):
        return await self.seated(options, servers, **room_options)

    async def seated(self, options, servers, **room_options):
        """A player from each of `servers`, where None is the bot's own."""
        names = ("ann", "bob", "cat", "dan", "eve")[: len(servers)]
        players = [await self.player(name, at) for name, at in zip(names, servers, strict=True)]
        room_id = await self.room(*players, **room_options)
        await players[0].ask(room_id, f"!new {options}", "is open")
        for player in players[1:]:
            await player.ask(room_id, "join", "sits down")
        return room_id, players

    async def solo(self, options=""):
        ann = await self.player("ann")
        room_id = await self.room(ann)
        await ann.ask(room_id, f"!solo club {options}", "Your turn to")
        return room_id, ann

    async def next_up(self, players, timeout=60):
        """Whoever has a prompt to answer; None once the game is over."""

        def find():
            if any("Game over" in heard.body for heard in players[0].from_bot):
                return [None]
            return [player for player in players if player.open_prompt()]

        told = lambda: "\n".join(player.transcript() for player in players)  # noqa: E731
        return (await until(find, timeout, told))[0]

    async def play(self, players, room_id=None, moves=10_000):
        """Answer prompts until the game ends, or so many are answered. Returns the answers."""
        made = []
        while len(made) < moves and (player := await self.next_up(players)):
            made.append(await player.answer(room_id if len(made) % 2 else None))
        return made

    def tables(self):
        with closing(sqlite3.connect(self.daemon.state / "tenpoint.db")) as database:
            rows = database.execute("SELECT state FROM card_table ORDER BY since").fetchall()
            addresses = dict(database.execute("SELECT id, address FROM person"))
        return [Table.model_validate_json(with_addresses(state, addresses)) for (state,) in rows]

    @property
    def login(self):
        return json.loads((self.daemon.state / "matrix/login.json").read_text())

    def suspend(self, suspended):
        admin = self.server.register("admin" + secrets.token_hex(3), PASSWORD, admin=True)
        login = {"type": "m.login.password", "user": admin, "password": PASSWORD}
        token = self.server.call("/_matrix/client/v3/login", login)["access_token"]
        path = f"/_synapse/admin/v1/suspend/{self.bot}"
        self.server.call(path, {"suspend": suspended}, token, "PUT")

    @asynccontextmanager
    async def proxied(self):
        """From its next start, the daemon reaches its homeserver through this proxy."""
        async with Proxy(self.server.url) as proxy:
            self.daemon.sections["matrix"]["homeserver"] = proxy.url
            yield proxy

    async def close(self):
        self.daemon.stop()
        for player in self.players:
            await player.close()


def assert_nothing_repeated(players):
    """No message comes twice running. Much later, the same words can be news again."""
    for player in players:
        for room_id in {heard.room_id for heard in player.from_bot}:
            said = [heard.body for heard in player.from_bot if heard.room_id == room_id]
            assert all(one != two for one, two in pairwise(said)), player.transcript()


async def write_before_the_bot_joins(scene, player, text):
    """As Element starts every direct chat. The daemon is held still meanwhile."""
    os.kill(scene.daemon.process.pid, signal.SIGSTOP)
    try:
        chat = await player.open_room(scene.bot, is_direct=True)
        rooms = player.nio.rooms
        await until(
            lambda: chat in rooms and rooms[chat].encrypted and scene.bot in rooms[chat].users
        )
        await player.say(chat, text)
    finally:
        os.kill(scene.daemon.process.pid, signal.SIGCONT)
    return chat
