"""Encrypting and decrypting with nio's Olm machine, and publishing and sharing our keys."""

import asyncio
import json
from collections import defaultdict, deque
from collections.abc import Collection
from datetime import timedelta
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple
from uuid import uuid4

from nio import EncryptionError, KeysUploadResponse, MegolmEvent, ToDeviceEvent
from nio.crypto import Olm
from nio.store import SqliteStore

from tenpoint.matrix.account.login import Login
from tenpoint.matrix.api import Api, Json
from tenpoint.matrix.encryption.devices import KEY_STORE_DOWN, ONE_TIME, Device, Devices
from tenpoint.matrix.room_state import RoomState
from tenpoint.runtime.faults import skipping

MEGOLM = "m.megolm.v1.aes-sha2"
SHORTEST_KEY_LIFE = timedelta(minutes=10)
"""Whatever a room asks for, a key must outlast the requests that share it."""


class Decrypted(NamedTuple):
    event: Json
    device: Device
    """The device that encrypted the event. Through a bridge, it is not one of the sender's."""


class Keys:
    def __init__(self, api: Api, login: Login, folder: Path) -> None:
        self._api = api
        name = login.store_file(folder).name
        store = SqliteStore(login.user_id, login.device_id, str(folder), login.pickle_key, name)
        self.devices = Devices(api, Olm(login.user_id, login.device_id, store))
        self._shared_with: dict[str, frozenset[Device]] = {}
        self._encrypting: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._taken: deque[int] = deque(maxlen=1000)
        """Hashes of the latest to-device events that we decrypted, as a sync may be repeated."""
        self._withheld: deque[tuple[str, str]] = deque(maxlen=1000)
        """The sender and id of each room key that we were lately told we won't get."""
        self._counts_unknown = self._needs_fallback = False

    @property
    def _olm(self) -> Olm:
        return self.devices.olm

    def close(self) -> None:
        self._olm.store.database.close()

    @property
    def is_published(self) -> bool:
        return bool(self._olm.account.shared)

    def match(self, published: Json) -> bool:
        """Whether the keys that the homeserver shows for our device are the ones that we hold."""
        return set(published["keys"].values()) == set(self._olm.account.identity_keys.values())

    def inherit(self, old: "Keys") -> None:
        """Keep the room keys of the device that this one replaces, to read what is waiting."""
        for session in old._olm.inbound_group_store:
            self._olm.inbound_group_store.add(session)
            self._olm.save_inbound_group_session(session)

    def take_in(self, sync: Json) -> None:
        """Note a sync's room keys and device changes. Call it before reading its messages.

        It raises KEY_STORE_DOWN if a key can't be saved, and the same sync must then come again.
        """
        for raw in sync.get("to_device", {}).get("events", []):
            with skipping("reading a room key", *KEY_STORE_DOWN):
                self._take_to_device(raw)
        lists = sync.get("device_lists", {})
        self.devices.note_changes([*lists.get("changed", []), *lists.get("left", [])])
        # nio's own sync ignores a count of 0, and would never refill.
        counts = sync.get("device_one_time_keys_count")
        self._olm.uploaded_key_count = (counts or {}).get(ONE_TIME, 0)
        self._counts_unknown = counts is None
        if (unused := sync.get("device_unused_fallback_key_types")) is not None:
            self._needs_fallback = ONE_TIME not in unused

    def _take_to_device(self, raw: Json) -> None:
        match raw:
            case {"type": "m.room_key_request", "sender": str(sender)}:
                self._change_keys_of(sender)
            case {"type": "m.room_key.withheld", "content": {"session_id": str(session_id)}}:
                self._withheld.append((raw["sender"], session_id))
            case {"type": "m.room.encrypted"} if hash(json.dumps(raw)) not in self._taken:
                self._open(raw)
                self._taken.append(hash(json.dumps(raw)))

    def _open(self, raw: Json) -> None:
        sessions = self._olm.session_store[raw["content"]["sender_key"]]
        before = len(sessions)
        try:
            # nio saves the ratchet and then the room key. Both must be kept, or neither.
            with self._olm.store.database.atomic():
                self._olm.handle_to_device_event(ToDeviceEvent.parse_event(raw))
        except KEY_STORE_DOWN:
            # Decrypting advanced the ratchet in memory. Undo that, or the retry could not decrypt.
            self.devices.reload()
            raise
        if 0 < before < len(sessions):
            self._change_keys_of(raw["sender"])  # A device starts afresh when it has lost a key.

    def is_withheld(self, event: Json) -> bool:
        """Whether the sender's app has said that it won't give us this event's key."""
        return (event["sender"], event["content"].get("session_id")) in self._withheld

    def change_key(self, room_id: str) -> None:
        """Send the room's next message under a new key, which all its readers are sent."""
        self._shared_with.pop(room_id, None)

    def _change_keys_of(self, user_id: str) -> None:
        for room_id, devices in list(self._shared_with.items()):
            if any(user == user_id for user, _ in devices):
                self.change_key(room_id)

    async def publish(self) -> None:
        """Upload our device's keys if it is new, and top up its one-time and fallback keys."""
        olm = self._olm
        if self._counts_unknown:
            # No count should mean zero, but some servers mean "unchanged" by it, so ask.
            olm.uploaded_key_count = await self._upload({})
        keys = olm.share_keys() if olm.should_upload_keys else {}
        if self._needs_fallback:
            keys["fallback_keys"] = self._fallback_keys()
        if not keys:
            return
        # Save first, or after a crash nio would reuse these key ids, and the server would refuse.
        olm.save_account()
        olm.handle_response(KeysUploadResponse(0, await self._upload(keys)))
        self._needs_fallback = False

    async def _upload(self, keys: Json) -> int:
        """Returns how many one-time keys the server then has."""
        answer = await self._api.call("POST", "keys", "upload", body=keys)
        return int(answer["one_time_key_counts"].get(ONE_TIME, 0))

    def _fallback_keys(self) -> Json:
        """The key that others use once our one-time keys run out. nio has no call for it."""
        olm, account = self._olm, self._olm.account._account
        if not account.fallback_key:  # This lists only an unpublished key.
            account.generate_fallback_key()
        ((key_id, key),) = account.fallback_key.items()
        fallback = {"key": key.to_base64(), "fallback": True}
        signatures = {olm.user_id: {f"ed25519:{olm.device_id}": olm.sign_json(fallback)}}
        return {f"{ONE_TIME}:{key_id}": fallback | {"signatures": signatures}}

    async def mend_sessions(self) -> None:
        """Start new Olm sessions with devices that we can't decrypt, which tells them to resend."""
        olm = self._olm
        if wedged := [(device.user_id, device.id) for device in olm.wedged_devices]:
            await self.devices.claim(wedged)
            olm.wedged_devices.clear()
        while olm.outgoing_to_device_messages:
            message = olm.outgoing_to_device_messages.pop(0)
            await self._to_device(message.type, message.as_dict())

    async def decrypt(self, room_id: str, event: Json) -> Decrypted | None:
        """Decrypt an event, or return None if no device that we know has given us its key. If the
        event is malformed, nio may raise anything."""
        sender, content = event["sender"], event["content"]
        await self.devices.query([sender])
        session_id, olm = str(content.get("session_id")), self._olm
        # nio ties a key to its sender only for verified devices, and needs two deprecated fields.
        for device in chain(olm.device_store[sender].values(), olm.device_store):
            session = olm.inbound_group_store[room_id].get(device.curve25519, {}).get(session_id)
            if session and session.ed25519 == device.ed25519:
                content = content | {"sender_key": device.curve25519, "device_id": device.id}
                parsed = MegolmEvent.from_dict(event | {"content": content, "room_id": room_id})
                try:
                    inner = olm.decrypt_megolm_event(parsed).source
                except EncryptionError:
                    return None
                return Decrypted(dict(inner), (device.user_id, device.id))
        return None

    async def encrypt(
        self,
        room: RoomState,
        readers: frozenset[Device],
        content: Json,
        unsigned: Collection[Device],
    ) -> Json:
        """Encrypt a message for `readers` only, telling `unsigned` devices why they get no key."""
        # nio has one key for a room. Another message, for other readers, must not replace it
        # between our sharing it and using it.
        async with self._encrypting[room.id]:
            olm = self._olm
            if self._shared_with.get(room.id) != readers or olm.should_share_group_session(room.id):
                await self._share_new_key(room, readers, unsigned)
            sealed = olm.group_encrypt(room.id, {"type": "m.room.message", "content": content})
        # The server sorts events into threads, so their relation goes outside the ciphertext.
        return dict(sealed) | {key: content[key] for key in content.keys() & {"m.relates_to"}}

    async def _share_new_key(
        self, room: RoomState, readers: frozenset[Device], unsigned: Collection[Device]
    ) -> None:
        """Make and send a new room key. nio would call it shared even if the sending failed."""
        olm, users = self._olm, sorted({user_id for user_id, _ in readers})
        self._shared_with.pop(room.id, None)
        olm.create_outbound_group_session(room.id)
        session = olm.outbound_group_sessions[room.id]
        _limit_life(session, room.encryption or {})
        session.users_ignored.update(set(self.devices.active(users)) - readers)
        for _, body in list(olm.share_group_session_parallel(room.id, users, True)):
            await self._to_device("m.room.encrypted", body)
        if unsigned:
            await self._say_why_withheld(room.id, session.id, unsigned)
        session.shared = True
        self._shared_with[room.id] = readers

    async def _say_why_withheld(
        self, room_id: str, session_id: str, devices: Collection[Device]
    ) -> None:
        content = {
            "algorithm": MEGOLM,
            "code": "m.unverified",
            "room_id": room_id,
            "session_id": session_id,
            "sender_key": self._olm.account.identity_keys["curve25519"],
        }
        messages: dict[str, Json] = {}
        for user_id, device_id in devices:
            messages.setdefault(user_id, {})[device_id] = content
        await self._to_device("m.room_key.withheld", {"messages": messages})

    async def _to_device(self, kind: str, body: Json) -> None:
        await self._api.call("PUT", "sendToDevice", kind, uuid4().hex, body=body)


def _limit_life(session: Any, settings: Json) -> None:
    """A room may ask for its keys to change sooner than nio would change them."""
    if isinstance(count := settings.get("rotation_period_msgs"), int):
        session.max_messages = min(max(count, 1), session.max_messages)
    if isinstance(period := settings.get("rotation_period_ms"), int):
        seconds = min(max(period, 0) // 1000, session.max_age.total_seconds())
        session.max_age = max(timedelta(seconds=seconds), SHORTEST_KEY_LIFE)
