"""Reading the mailbox: connect, take each waiting mail, save the cursor, and idle."""

import asyncio
import logging

from tenpoint import config
from tenpoint.mail import servers
from tenpoint.mail.fetching import Fetcher
from tenpoint.mail.intake import CHANNEL, MailIntake
from tenpoint.mail.sending import MailSender
from tenpoint.mail.servers import IMAP_ERRORS, Mailbox, NotHandedOver
from tenpoint.problem import Problem
from tenpoint.render.wording import Wording
from tenpoint.runtime.courier import Courier
from tenpoint.runtime.faults import STORAGE_DOWN, log_fault
from tenpoint.runtime.runner import Runner

log = logging.getLogger(__name__)

LONGEST_IDLE = 25
LONGEST_BACKOFF = 30


class MailChannel:
    name = CHANNEL

    def __init__(self, runner: Runner, settings: config.Mail, wording: Wording) -> None:
        self._runner, self._settings = runner, settings
        self._tls = servers.tls_context(settings)
        self._intake = MailIntake(runner, settings.address)
        self._fetcher = Fetcher()
        self._failures = 0
        self.courier = Courier(runner, MailSender(runner, settings, wording, self._tls))
        self.tried = asyncio.Event()
        self.listening = asyncio.Event()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._listen())
            await self.tried.wait()
            tasks.create_task(self.courier.run())

    async def _listen(self) -> None:
        while True:
            try:
                with self._runner.health.working("imap"):
                    mailbox = await asyncio.to_thread(Mailbox, self._settings, self._tls)
                try:
                    await self._read(mailbox)
                finally:
                    mailbox.close()
            except IMAP_ERRORS as error:
                why = servers.advice("imap", self._settings, error)
                is_first = not self.tried.is_set() and not isinstance(error, NotHandedOver)
                if is_first and not await self._runner.recall(CHANNEL):
                    raise Problem(why) from None  # It has never worked, so it is not an outage.
                if self._failures & (self._failures - 1) == 0:
                    log.warning("%s; trying again", why)
            except STORAGE_DOWN as error:
                log_fault("reading mail", error)
            self._runner.lost(CHANNEL)
            self.tried.set()
            await asyncio.sleep(min(0.5 * 2**self._failures, LONGEST_BACKOFF))
            self._failures = min(self._failures + 1, 1000)

    async def _read(self, mailbox: Mailbox) -> None:
        validity, _, saved = (await self._runner.recall(CHANNEL)).get("cursor", "").partition(" ")
        last = mailbox.last_uid
        if validity == str(mailbox.validity) and (int(saved) <= last or last < 0):
            last = int(saved)
        idle = 0.0
        while True:
            with self._runner.health.working("imap"):
                uids = await asyncio.to_thread(mailbox.waiting, last if last >= 0 else None)
            for uid in self._fetcher.in_order(uids):
                with self._runner.health.working("imap"):
                    await self._take(mailbox, uid)
                last = max(last, uid)
            await self._caught_up(f"{mailbox.validity} {last}", is_first=not idle)
            # Mail that comes just before IDLE doesn't wake it, so after any we look again soon.
            idle = 0.25 if uids or not idle else min(2 * idle, LONGEST_IDLE)
            with self._runner.health.working("imap"):
                await asyncio.to_thread(mailbox.idle, idle)
            self._failures = 0

    async def _take(self, mailbox: Mailbox, uid: int) -> None:
        if fetched := await asyncio.to_thread(self._fetcher.fetch, mailbox, uid):
            await self._intake.take(*fetched)
        await asyncio.to_thread(mailbox.mark_read, uid)

    async def _caught_up(self, cursor: str, *, is_first: bool) -> None:
        await self._runner.heard(CHANNEL, cursor)
        if is_first:
            log.info("listening for mail to %s", self._settings.address)
            self.courier.retry()
        self.tried.set()
        self.listening.set()
