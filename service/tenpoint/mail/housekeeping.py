"""Deleting old mail that has been dealt with, and noticing when the mailbox is full."""

import asyncio
import logging
import time
from collections import defaultdict
from contextlib import suppress
from datetime import UTC, datetime, timedelta

from imapclient.exceptions import IMAPClientError
from sqlalchemy import Connection

from tenpoint.mail.intake import CHANNEL
from tenpoint.mail.servers import INBOX, Mailbox
from tenpoint.model.notices import note
from tenpoint.model.transaction import Transaction
from tenpoint.runtime.runner import Runner
from tenpoint.store import agenda, memos

log = logging.getLogger(__name__)

KEEP = timedelta(days=30)
TIDY_EVERY = 3600
FULL = "the bot's mailbox is full, so moves by mail are bouncing; delete some mail"
_DEALT_WITH = "mail dealt with"


class Housekeeping:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        self._tidy_at = 0.0

    async def note_dealt_with(self, mailbox: Mailbox, folder: str, uid: int) -> None:
        """Record that a mail may be deleted once it is old. No other mail is ever deleted."""
        await self._runner.remember(_DEALT_WITH, f"{mailbox.validity} {uid} {folder}", "")

    async def tidy(self, mailbox: Mailbox) -> None:
        if time.monotonic() < self._tidy_at:
            return
        self._tidy_at = time.monotonic() + TIDY_EVERY
        keys = list(await self._runner.recall(_DEALT_WITH))
        gone = await asyncio.to_thread(_delete_old, mailbox, keys)
        await self._runner.query(_forget, gone)

    async def is_full(self, mailbox: Mailbox) -> bool:
        """Check the quota. If the answer has changed, tell the operator and the affected tables."""
        runner, is_full = self._runner, await asyncio.to_thread(mailbox.is_full)
        if is_full:
            runner.health.report(FULL, FULL, TIDY_EVERY)
        else:
            runner.health.clear(FULL)
        if is_full != ("full" in await runner.recall(CHANNEL)):
            log.warning(FULL if is_full else "the bot's mailbox has room again")
            for table_id in await runner.query(agenda.live_tables):
                await runner.act(None, mailbox_changed, table_id, CHANNEL, is_full)
            await runner.remember(CHANNEL, "full", "yes" if is_full else None)
        return is_full


def _delete_old(mailbox: Mailbox, keys: list[str]) -> list[str]:
    """Delete those of these mails that are older than KEEP. Blocks. Returns the keys of all that
    are no longer on the server."""
    folders: dict[str, dict[tuple[int, int], str]] = defaultdict(dict)
    for key in keys:
        validity, uid, folder = key.split(" ", 2)
        folders[folder][int(validity), int(uid)] = key
    gone: list[str] = []
    for folder, mails in folders.items():
        with suppress(IMAPClientError):  # The junk folder may have been deleted.
            mailbox.select(folder)
            recent = set(mailbox.received_since((datetime.now(UTC) - KEEP).date()))
            # If the folder's UIDVALIDITY has changed, an old UID may be some other mail's.
            ours = {uid for validity, uid in mails if validity == mailbox.validity}
            if old := sorted(ours - recent):
                mailbox.delete(old)
            kept = {(mailbox.validity, uid) for uid in recent}
            gone += [key for mail, key in mails.items() if mail not in kept]
    mailbox.select(INBOX)
    return gone


def _forget(db: Connection, keys: list[str]) -> None:
    for key in keys:
        memos.write(db, _DEALT_WITH, key, None)


def mailbox_changed(tx: Transaction, table_id: str, channel: str, is_full: bool) -> None:
    table = tx.repo.table(table_id)
    by_mail = [person for person in tx.people_at(table).values() if person.channel == channel]
    if by_mail:
        tx.tell_all(table, note("trouble.mailbox_full" if is_full else "trouble.mailbox_mended"))
