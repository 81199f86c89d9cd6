"""The real Matrix channel and real encryption, on a `Chat`, with no homeserver in between.

It is for the thousands of shapes that a real server would take too long over, or would not pass on.
"""

import asyncio
import json
from itertools import count

from nio import KeysClaimResponse, KeysQueryResponse
from nio.crypto import Olm
from nio.store import SqliteMemoryStore

from tenpoint import config
from tenpoint.matrix.account.login import Login
from tenpoint.matrix.api import MatrixError
from tenpoint.matrix.channel import MatrixChannel
from tenpoint.matrix.encryption.keys import Keys
from tenpoint.runtime.runner import Runner
from tests.simulation.machine import Process
from tests.support.chat import ROOM, START, WORDING

BOT, ANN, EVE = "@pitch:example.org", "@ann:example.org", "@eve:example.org"
IDS = count()


def event(kind, sender, content, **more):
    stamp = int(START.timestamp() * 1000)
    head = {"type": kind, "sender": sender, "event_id": f"$e{next(IDS)}", "origin_server_ts": stamp}
    return head | {"content": content, "unsigned": {"age": 5}} | more


def joined(user_id):
    return event("m.room.member", user_id, {"membership": "join"}, state_key=user_id)


class App:
    """A player's encryption, which has a session with the bot's device."""

    def __init__(self, user_id, bots_keys):
        self.olm = olm = Olm(user_id, "PHONE", SqliteMemoryStore(user_id, "PHONE"))
        keys = olm.share_keys()
        self.device = keys["device_keys"]
        self.one_time_key = dict([keys["one_time_keys"].popitem()])
        olm.handle_response(KeysQueryResponse({BOT: {"BOT": bots_keys["device_keys"]}}, {}))
        claimed = dict([bots_keys["one_time_keys"].popitem()])
        olm.handle_response(KeysClaimResponse({BOT: {"BOT": claimed}}, {}))

    def new_room_key(self):
        ((_, body),) = self.olm.share_group_session_parallel(ROOM, [BOT], True)
        self.olm.outbound_group_sessions[ROOM].shared = True
        content = body["messages"][BOT]["BOT"]
        return {"type": "m.room.encrypted", "sender": self.olm.user_id, "content": content}

    def says(self, text):
        inner = {"type": "m.room.message", "content": {"msgtype": "m.text", "body": text}}
        return self.encrypted(inner)

    def encrypted(self, inner):
        return event("m.room.encrypted", self.olm.user_id, self.olm.group_encrypt(ROOM, inner))


class Bot:
    """The Matrix channel, with its homeserver's answers handed to it."""

    def __init__(self, chat, folder):
        self.chat, self.published, self.claimable, self.told_keys = chat, {}, {}, []
        self._sync = None
        settings = config.Matrix(homeserver="x", user_id=BOT, password="x", allow=["*"])
        runner = Runner(chat.uow, self, Process(), Process())
        self.channel = channel = MatrixChannel(runner, settings, folder, WORDING)
        self.keys = Keys(channel._api, Login(user_id=BOT, device_id="BOT", token=""), folder)
        self.keys._olm.store.database.execute_sql("PRAGMA synchronous=OFF")
        channel._keys, channel._cursor, channel._has_state = self.keys, "0", True
        channel._api.call = self._answer
        own = self.keys._olm.share_keys()
        self.ann, self.eve = App(ANN, own), App(EVE, own)
        self.publish(ANN, {"device_keys": {ANN: {"PHONE": self.ann.device}}})
        self.publish(EVE, {"device_keys": {EVE: {"PHONE": self.eve.device}}})
        self.claimable = {ANN: {"PHONE": self.ann.one_time_key}}

    def set(self, moment, ring):
        """No timer is needed."""

    def publish(self, user_id, keys):
        for part in ("device_keys", "master_keys", "self_signing_keys"):
            theirs = keys.get(part)
            self.published.setdefault(part, {}).pop(user_id, None)
            if isinstance(theirs, dict) and user_id in theirs:
                self.published[part][user_id] = theirs[user_id]
        self.published["device_keys"].setdefault(user_id, {})
        self.keys.devices.note_changes([user_id])

    async def _answer(self, method, *path, body=None, **_):
        if path[0] == "createRoom":
            raise MatrixError("no more rooms", 403, {"errcode": "M_FORBIDDEN"})
        if path[0] == "sendToDevice":
            self.told_keys += body["messages"]
            await asyncio.sleep(0)
        answers = {
            "sync": self._sync,
            "keys query": self.published,
            "keys claim": {"one_time_keys": self.claimable},
            "keys upload": {"one_time_key_counts": {"signed_curve25519": 50}},
        }
        return json.loads(json.dumps(answers.get(" ".join(path), {})))

    async def sync(self, events=(), to_device=(), invitations=()):
        invited = {f"!{n}:x": {"invite_state": {"events": [e]}} for n, e in enumerate(invitations)}
        self._sync = {
            "next_batch": "1",
            "device_one_time_keys_count": {"signed_curve25519": 50},
            "to_device": {"events": list(to_device)},
            "rooms": {"join": {ROOM: {"timeline": {"events": list(events)}}}, "invite": invited},
        }
        await self.channel._sync()

    async def hears_ann(self, after=(), **more):
        """Whether her message is answered, when it comes in one sync with these."""
        self.chat.settle()
        await self.sync([*after, self.ann.says("!rules")], **more)
        return "10-Point Pitch is for" in self.chat.settle().room

    async def reaches_ann(self):
        room, self.told_keys = self.channel._rooms[ROOM], []
        self.keys.change_key(ROOM)
        await self.keys.encrypt(room, await self.keys.devices.reach([EVE, ANN]), {}, ())
        return ANN in self.told_keys
