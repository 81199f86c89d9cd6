"""Other people's devices: listing them, noting which are cross-signed, and starting Olm sessions.

nio fails on a whole answer if one key in it is malformed, so it is given one valid key at a time.
"""

import asyncio
import time
from collections import Counter
from collections.abc import Collection, Iterable

import peewee
from nio import KeysClaimResponse, KeysQueryResponse
from nio.crypto import Olm, OlmDevice
from nio.store.models import DeviceKeys, DeviceTrustState, Keys

from tenpoint.matrix.api import Api, Json
from tenpoint.matrix.encryption import signatures
from tenpoint.matrix.events import as_object
from tenpoint.runtime.faults import skipping

KEY_STORE_DOWN: tuple[type[Exception]] = (peewee.OperationalError,)
"""What nio's store raises when its disk is full or failing."""
ONE_TIME = "signed_curve25519"
CLAIM_AGAIN_AFTER = 600
"""Seconds before we again ask for a one-time key of a device that had none."""
MAX_DEVICES_EACH = 500

Device = tuple[str, str]
"""A user's id, and the id of one of their devices."""


class Devices:
    def __init__(self, api: Api, olm: Olm) -> None:
        self._api, self.olm = api, olm
        self._changes: Counter[str] = Counter()
        self._queried: dict[str, int] = {}
        self._ask_again_at: dict[str, float] = {}
        self._claimed_at: dict[Device, float] = {}
        self._claiming = asyncio.Lock()
        self._master_keys: dict[str, str | None] = {}

    def reload(self) -> None:
        """Go back to what is on disk, after a write to it has failed."""
        self.olm = Olm(self.olm.user_id, self.olm.device_id, self.olm.store)
        self._queried.clear()

    def note_changes(self, users: Iterable[str]) -> None:
        self._changes.update(users)

    def master_key(self, user_id: str) -> str | None:
        """A user's cross-signing master key, or None if that identity has signed no device."""
        return self._master_keys.get(user_id)

    def is_signed(self, device: Device) -> bool:
        """Whether its owner has signed a device. A device that has logged out stays signed, so that
        a move that it sent earlier still counts."""
        user_id, device_id = device
        found = self.olm.device_store[user_id].get(device_id)
        return bool(found and found.verified)

    def distrust_logged_out(self, user_id: str) -> None:
        for device in self.olm.device_store[user_id].values():
            if device.deleted:
                self.olm.unverify_device(device)

    def active(self, users: Iterable[str]) -> list[Device]:
        store = self.olm.device_store
        return [(user, device.id) for user in users for device in store.active_user_devices(user)]

    async def reach(self, users: Collection[str]) -> frozenset[Device]:
        """Start any missing Olm sessions. Returns the users' devices that we can encrypt for."""
        await self.query(users)
        if self._missing(users):
            async with self._claiming:
                if missing := self._missing(users):
                    await self.claim(missing)
                    self._claimed_at.update(dict.fromkeys(missing, time.monotonic()))
        return frozenset(filter(self._has_session, self.active(users)))

    async def query(self, users: Iterable[str]) -> None:
        """Fetch the devices of those users whose devices may have changed."""
        stale = {u: self._changes[u] for u in users if self._queried.get(u) != self._changes[u]}
        stale = {u: n for u, n in stale.items() if time.monotonic() >= self._ask_again_at.get(u, 0)}
        if not stale:
            return
        body = {"device_keys": {user: [] for user in stale}, "timeout": 5000}
        answer = await self._api.call("POST", "keys", "query", body=body)
        for user_id, changes in stale.items():
            if user_id not in answer.get("device_keys", {}):  # Their server did not answer ours.
                self._ask_again_at[user_id] = time.monotonic() + 60
                continue
            try:
                with skipping("reading someone's devices", *KEY_STORE_DOWN):
                    self._take_devices(user_id, answer)
            except KEY_STORE_DOWN:
                self.reload()
                raise
            self._queried[user_id] = changes

    async def claim(self, devices: Collection[Device]) -> None:
        """Start a new Olm session with each of these devices that has a one-time key for us."""
        wanted: dict[str, dict[str, str]] = {}
        for user_id, device_id in devices:
            wanted.setdefault(user_id, {})[device_id] = ONE_TIME
        body = {"one_time_keys": wanted, "timeout": 5000}
        claimed = (await self._api.call("POST", "keys", "claim", body=body))["one_time_keys"]
        for user_id, device_id in devices:
            with skipping("reading a one-time key", *KEY_STORE_DOWN):
                if key := claimed.get(user_id, {}).get(device_id):
                    self.olm.handle_response(KeysClaimResponse({user_id: {device_id: key}}, {}))

    def forget(self, users: Iterable[str]) -> None:
        """Erase these users' devices from nio's store, which has no call for that."""
        if not (known := [user_id for user_id in users if self.olm.device_store[user_id]]):
            return
        database = self.olm.store.database
        with database.bind_ctx(self.olm.store.models), database.atomic():
            for user_id in known:
                theirs = DeviceKeys.select().where(DeviceKeys.user_id == user_id)
                Keys.delete().where(Keys.device.in_(theirs)).execute()
                DeviceTrustState.delete().where(DeviceTrustState.device.in_(theirs)).execute()
                DeviceKeys.delete().where(DeviceKeys.user_id == user_id).execute()
        for user_id in known:
            self.olm.device_store[user_id].clear()
            self._queried.pop(user_id, None)
        database.execute_sql("VACUUM")

    def _take_devices(self, user_id: str, answer: Json) -> None:
        sound = {
            device_id: device | {"unsigned": {}}  # Drop the part that no signature covers.
            for device_id, device in as_object(answer["device_keys"][user_id]).items()
            if signatures.is_sound_device(device, user_id, device_id)
        }
        identity = signatures.identity_in(answer, user_id)
        signed = {
            key: each for key, each in sound.items() if identity and identity.has_signed(each)
        }
        kept = dict(list((signed | sound).items())[:MAX_DEVICES_EACH])
        self._master_keys[user_id] = identity.master_key if identity and signed else None
        known = self.olm.device_store[user_id]
        for device_id in kept.keys() & known.keys():
            known[device_id].deleted = False  # nio never undoes this.
        self.olm.handle_response(KeysQueryResponse({user_id: kept}, {}))
        for device in self.olm.device_store.active_user_devices(user_id):
            is_signed = device.id in signed and _has_these_keys(device, signed[device.id])
            if is_signed != device.verified:
                (self.olm.verify_device if is_signed else self.olm.unverify_device)(device)

    def _has_session(self, device: Device) -> bool:
        user_id, device_id = device
        key = self.olm.device_store[user_id][device_id].curve25519
        return self.olm.session_store.get(key) is not None

    def _missing(self, users: Collection[str]) -> list[Device]:
        devices = self.active(users)
        missing = [device for device in devices if not self._has_session(device)]
        if len(missing) == len(devices):
            return missing
        lately = time.monotonic() - CLAIM_AGAIN_AFTER
        return [device for device in missing if self._claimed_at.get(device, lately) <= lately]


def _has_these_keys(device: OlmDevice, published: Json) -> bool:
    """Whether nio holds the published keys. It keeps the first that it saw for a device id."""
    return all(published["keys"][f"{kind}:{device.id}"] == key for kind, key in device.keys.items())
