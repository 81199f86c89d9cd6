"""End-to-end encryption, on nio's Olm machine. Each workaround for nio is here, with its reason."""

import asyncio
import time
from collections import Counter
from collections.abc import Collection, Iterable
from itertools import chain
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

import peewee
from nio import (
    EncryptionError,
    KeysClaimResponse,
    KeysQueryResponse,
    KeysUploadResponse,
    MegolmEvent,
    ToDeviceEvent,
)
from nio.crypto import Olm
from nio.store import SqliteStore

from tenpoint.matrix.account.login import Login
from tenpoint.matrix.api import Api, Json
from tenpoint.runtime.faults import log_fault

CLAIM_AGAIN_AFTER = 600
"""Seconds before we again ask for a one-time key of a device that had none."""

KEY_STORE_DOWN: tuple[type[Exception]] = (peewee.OperationalError,)
"""The disk under nio's store is full, or failing."""

_ONE_TIME = "signed_curve25519"

Device = tuple[str, str]


class Decrypted(NamedTuple):
    event: Json
    is_senders_own: bool
    """False if its key is from another user's device, as when a bridge speaks for someone."""


class Keys:
    def __init__(self, api: Api, login: Login, folder: Path) -> None:
        self._api = api
        name = login.store_file(folder).name
        store = SqliteStore(login.user_id, login.device_id, str(folder), login.pickle_key, name)
        self._olm = Olm(login.user_id, login.device_id, store)
        self._changes: Counter[str] = Counter()
        self._queried: dict[str, int] = {}
        self._ask_again_at: dict[str, float] = {}
        self._claimed_at: dict[Device, float] = {}
        self._shared_with: dict[str, frozenset[Device]] = {}
        self._claiming = asyncio.Lock()
        self._taken: list[Json] = []
        """The to-device events that were dealt with, of a sync that may come again."""
        self._counts_unknown = self._needs_fallback = False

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
        events = sync.get("to_device", {}).get("events", [])
        self._taken = [raw for raw in self._taken if raw in events]
        for raw in events:
            if raw not in self._taken:
                self._take_to_device(raw)
                self._taken.append(raw)
        lists = sync.get("device_lists", {})
        self._changes.update([*lists.get("changed", []), *lists.get("left", [])])
        # nio's own sync ignores a count of 0, and would never refill.
        counts = sync.get("device_one_time_keys_count")
        self._olm.uploaded_key_count = (counts or {}).get(_ONE_TIME, 0)
        self._counts_unknown = counts is None
        if (unused := sync.get("device_unused_fallback_key_types")) is not None:
            self._needs_fallback = _ONE_TIME not in unused

    def _take_to_device(self, raw: Json) -> None:
        try:
            if raw.get("type") == "m.room_key_request":
                self._change_keys_of(raw["sender"])
            elif raw.get("type") == "m.room.encrypted":
                self._open(raw)
        except KEY_STORE_DOWN:
            # Reading it has moved a ratchet in memory, after which it could never be read again.
            self._olm = Olm(self._olm.user_id, self._olm.device_id, self._olm.store)
            self._queried.clear()
            raise
        except Exception as error:  # Anyone can send us one, and nio trusts its shape.
            log_fault("reading a room key", error)

    def _open(self, raw: Json) -> None:
        sessions = self._olm.session_store[raw["content"]["sender_key"]]
        before = len(sessions)
        # nio saves the ratchet and the room key one after the other. Both must be kept, or neither.
        with self._olm.store.database.atomic():
            self._olm.handle_to_device_event(ToDeviceEvent.parse_event(raw))
        if 0 < before < len(sessions):
            self._change_keys_of(raw["sender"])  # A device starts afresh when it has lost a key.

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
            # It should mean that none is left, but some servers mean that nothing has changed.
            olm.uploaded_key_count = await self._upload({})
        keys = olm.share_keys() if olm.should_upload_keys else {}
        if self._needs_fallback:
            keys["fallback_keys"] = self._fallback_keys()
        if not keys:
            return
        # After a crash, nio would otherwise make other keys with the same ids, which is refused.
        olm.save_account()
        olm.handle_response(KeysUploadResponse(0, await self._upload(keys)))
        self._needs_fallback = False

    async def _upload(self, keys: Json) -> int:
        """Returns how many one-time keys the server then has."""
        answer = await self._api.call("POST", "keys", "upload", body=keys)
        return int(answer["one_time_key_counts"].get(_ONE_TIME, 0))

    def _fallback_keys(self) -> Json:
        """What others use once our one-time keys are gone. Only the library under nio has it."""
        olm, account = self._olm, self._olm.account._account
        if not account.fallback_key:  # This holds only one that is not yet published.
            account.generate_fallback_key()
        ((key_id, key),) = account.fallback_key.items()
        fallback = {"key": key.to_base64(), "fallback": True}
        signatures = {olm.user_id: {f"ed25519:{olm.device_id}": olm.sign_json(fallback)}}
        return {f"{_ONE_TIME}:{key_id}": fallback | {"signatures": signatures}}

    async def mend_sessions(self) -> None:
        """Start afresh with devices whose keys we could not decrypt, which tells them to resend."""
        olm = self._olm
        if wedged := [(device.user_id, device.id) for device in olm.wedged_devices]:
            await self._claim(wedged)
            olm.wedged_devices.clear()
        while olm.outgoing_to_device_messages:
            message = olm.outgoing_to_device_messages.pop(0)
            await self._to_device(message.type, message.as_dict())

    async def decrypt(self, room_id: str, event: Json) -> Decrypted | None:
        """The event inside, if we have its key from a device that we know."""
        sender, content = event["sender"], event["content"]
        await self._query([sender])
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
                return Decrypted(dict(inner), device.user_id == sender)
        return None

    async def reach(self, users: Collection[str]) -> frozenset[Device]:
        """Those of these users' devices that we can now encrypt for."""
        await self._query(users)
        if self._missing(users):
            async with self._claiming:
                if missing := self._missing(users):
                    await self._claim(missing)
                    self._claimed_at.update(dict.fromkeys(missing, time.monotonic()))
        return frozenset(device for device, has_session in self._devices(users) if has_session)

    async def encrypt(self, room_id: str, readers: Collection[str], content: Json) -> Json:
        """A message that only these users' devices can read, whoever else is in the room."""
        devices = await self.reach(readers)
        olm = self._olm
        if self._shared_with.get(room_id) != devices or olm.should_share_group_session(room_id):
            # nio's own sharing calls a key shared even if sending it failed.
            self._shared_with.pop(room_id, None)
            olm.create_outbound_group_session(room_id)
            for _, body in list(olm.share_group_session_parallel(room_id, list(readers), True)):
                await self._to_device("m.room.encrypted", body)
            olm.outbound_group_sessions[room_id].shared = True
            self._shared_with[room_id] = devices
        return dict(olm.group_encrypt(room_id, {"type": "m.room.message", "content": content}))

    def _devices(self, users: Iterable[str]) -> list[tuple[Device, bool]]:
        return [
            ((user, device.id), self._olm.session_store.get(device.curve25519) is not None)
            for user in users
            for device in self._olm.device_store.active_user_devices(user)
        ]

    def _missing(self, users: Collection[str]) -> list[Device]:
        devices = self._devices(users)
        lately = time.monotonic() - CLAIM_AGAIN_AFTER
        in_touch = any(has_session for _, has_session in devices)
        return [
            device
            for device, has_session in devices
            if not has_session and not (in_touch and self._claimed_at.get(device, lately) > lately)
        ]

    async def _query(self, users: Iterable[str]) -> None:
        stale = {u: self._changes[u] for u in users if self._queried.get(u) != self._changes[u]}
        stale = {u: n for u, n in stale.items() if time.monotonic() >= self._ask_again_at.get(u, 0)}
        if not stale:
            return
        body = {"device_keys": {user: [] for user in stale}, "timeout": 5000}
        answer = await self._api.call("POST", "keys", "query", body=body)
        found = answer.get("device_keys", {})
        for user in stale.keys() - found.keys():  # Their server did not answer ours.
            self._ask_again_at[user] = time.monotonic() + 60
        for user, devices in found.items():
            for device_id in devices.keys() & self._olm.device_store[user].keys():
                self._olm.device_store[user][device_id].deleted = False  # nio never undoes this.
        self._olm.handle_response(KeysQueryResponse(found, answer.get("failures", {})))
        self._queried.update({user: stale[user] for user in found if user in stale})

    async def _claim(self, devices: Iterable[Device]) -> None:
        wanted: dict[str, dict[str, str]] = {}
        for user, device_id in devices:
            wanted.setdefault(user, {})[device_id] = _ONE_TIME
        body = {"one_time_keys": wanted, "timeout": 5000}
        answer = await self._api.call("POST", "keys", "claim", body=body)
        self._olm.handle_response(KeysClaimResponse(answer["one_time_keys"], {}))

    async def _to_device(self, kind: str, body: Json) -> None:
        await self._api.call("PUT", "sendToDevice", kind, uuid4().hex, body=body)
