"""Reading players' replies that were filed as spam. All other mail in that folder is left alone."""

import asyncio
import logging
from collections import Counter
from datetime import timedelta

from tenpoint.mail.housekeeping import Housekeeping
from tenpoint.mail.intake import CHANNEL, MailIntake
from tenpoint.mail.servers import INBOX, Mailbox, NotHandedOver
from tenpoint.runtime import channel_status
from tenpoint.runtime.runner import Runner

log = logging.getLogger(__name__)

MOST_TRIES = 20
"""Tries at fetching one mail. With the waits between reconnections, they take several minutes."""
LOOK_BACK = timedelta(days=3)
"""A spam folder is first read from this long before the channel was last caught up.
An older `stop` may no longer be meant."""


class JunkReader:
    def __init__(self, runner: Runner, intake: MailIntake, housekeeping: Housekeeping) -> None:
        self._runner, self._intake, self._housekeeping = runner, intake, housekeeping
        self._as_last_read: dict[str, str] = {}
        self._failures: Counter[tuple[str, int]] = Counter()

    async def look(self, mailbox: Mailbox) -> None:
        """Read each spam folder that has new mail, and then select the inbox again."""
        for folder, state in (await asyncio.to_thread(mailbox.junk_folders)).items():
            if state != self._as_last_read.get(folder):
                await asyncio.to_thread(mailbox.select, folder)
                await self._read(mailbox, folder)
                await asyncio.to_thread(mailbox.select, INBOX)
                self._as_last_read[folder] = state

    async def _read(self, mailbox: Mailbox, folder: str) -> None:
        key = f"cursor of {folder}"
        validity, _, last = (await self._runner.recall(CHANNEL)).get(key, "").partition(" ")
        if validity == str(mailbox.validity):
            uids = await asyncio.to_thread(mailbox.newer_than, int(last))
        else:
            heard_at = await self._runner.query(channel_status.heard_at)
            since = heard_at.get(CHANNEL, self._runner.uow.clock()) - LOOK_BACK
            uids = await asyncio.to_thread(mailbox.received_since, since.date())
        for uid in uids:
            with self._runner.health.working("imap"):
                await self._try(mailbox, folder, uid)
            await self._runner.remember(CHANNEL, key, f"{mailbox.validity} {uid}")

    async def _try(self, mailbox: Mailbox, folder: str, uid: int) -> None:
        """Take a mail, or skip it after MOST_TRIES failures, so that spam can't block the inbox."""
        if self._failures[folder, uid] >= MOST_TRIES:
            log.warning("the IMAP server does not hand over mail %d of %s", uid, folder)
            return
        try:
            await self._take(mailbox, folder, uid)
        except NotHandedOver:
            self._failures[folder, uid] += 1
            raise

    async def _take(self, mailbox: Mailbox, folder: str, uid: int) -> None:
        head = await asyncio.to_thread(mailbox.fetch_head, uid)
        if await self._intake.is_a_players_reply(head):
            log.info("a player's reply was filed in %s", folder)
            await self._intake.take(*await asyncio.to_thread(mailbox.fetch, uid))
            await self._housekeeping.note_dealt_with(mailbox, folder, uid)
            await asyncio.to_thread(mailbox.mark_read, uid)
