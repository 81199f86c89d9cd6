"""Which of a player's devices may read their cards and move for them.

Once a player has a device that their own cross-signing identity has signed, that identity is
pinned, and only the devices that it signs are trusted. Someone who has never cross-signed is
trusted on every device.
"""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from tenpoint.events import private_chats
from tenpoint.matrix.encryption.devices import Device, Devices
from tenpoint.pitch.shuffle import fingerprint
from tenpoint.runtime.runner import Runner
from tenpoint.store import inbox


class Readers(NamedTuple):
    trusted: frozenset[Device]
    """The devices that may read a letter, and that we have an Olm session with."""
    unsigned: frozenset[Device] = frozenset()


class Trust:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner

    async def is_pinned(self, devices: Devices, user_id: str) -> bool:
        """Whether only this user's signed devices count. It also pins a new identity."""
        master_key = devices.master_key(user_id)
        pin = partial(private_chats.pin_identity, address=user_id, key=master_key)
        before = await self._runner.ask(pin)
        if master_key and before not in (None, master_key):
            devices.distrust_logged_out(user_id)
        return bool(before or master_key)

    async def may_move(self, devices: Devices, device: Device) -> bool:
        user_id, _ = device
        if not await self.is_pinned(devices, user_id) or devices.is_signed(device):
            return True
        devices.note_changes([user_id])  # The signature may have been published just now.
        await devices.query([user_id])
        return devices.is_signed(device)

    async def readers(self, devices: Devices, user_id: str) -> Readers:
        reached = await devices.reach([user_id])
        if not await self.is_pinned(devices, user_id):
            return Readers(reached)
        trusted = frozenset(filter(devices.is_signed, reached))
        if not trusted:
            devices.note_changes([user_id])  # Their server may have left the signatures out.
        unsigned = [device for device in devices.active([user_id]) if not devices.is_signed(device)]
        return Readers(trusted, frozenset(unsigned))

    async def is_news(self, unsigned: Collection[Device]) -> bool:
        """Whether any of these devices is yet to be reported to its owner. Marks all reported."""
        now = self._runner.uow.clock()
        keys = [fingerprint(f"unsigned {device}") for device in unsigned]
        return any([await self._runner.query(inbox.admit, key, now) for key in keys])
