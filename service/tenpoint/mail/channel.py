"""Reading the mailbox, and sending from it."""

import asyncio
import logging
import re

import aiosmtplib

from tenpoint import config
from tenpoint.house.courier import Courier, NotSent, Trouble, Undeliverable
from tenpoint.house.faults import STORAGE_DOWN, log_fault
from tenpoint.house.host import Host
from tenpoint.mail import composing, servers
from tenpoint.mail.intake import CHANNEL, Intake
from tenpoint.mail.reading import read_mail
from tenpoint.mail.servers import IMAP_ERRORS, Mailbox
from tenpoint.problem import Problem
from tenpoint.render.wording import Wording
from tenpoint.store.outbox import Destination, Sealed
from tenpoint.tables import mishaps
from tenpoint.tables.letters import Letter

log = logging.getLogger(__name__)

LONGEST_IDLE = 25
LONGEST_BACKOFF = 30


class MailChannel:
    name = CHANNEL

    def __init__(self, host: Host, settings: config.Mail, wording: Wording) -> None:
        self._host, self._settings, self._wording = host, settings, wording
        self._tls = servers.tls_context(settings)
        self._intake = Intake(host)
        self._can_send = True
        self._failures = 0
        self.courier = Courier(host, self)
        self.tried = asyncio.Event()
        self.listening = asyncio.Event()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self._listen())
            await self.tried.wait()
            tasks.create_task(self.courier.run())

    async def prepare(self, to: Destination) -> None:
        """A mail can always be tried."""

    def compose(self, letter: Letter, to: Destination, letter_id: str) -> str:
        return composing.compose(self._wording, self._settings, letter, letter_id).model_dump_json()

    async def send(self, to: Destination, sealed: Sealed) -> str:
        settings, parcel = self._settings, composing.Parcel.model_validate_json(sealed.parcel)
        mail = await asyncio.to_thread(composing.assemble, settings, parcel, to.address, sealed.id)
        connected = False
        try:
            async with servers.smtp_session(settings, self._tls) as smtp:
                connected = self._can_send = True
                await smtp.sendmail(settings.address, [to.address], mail.as_bytes())
        except aiosmtplib.SMTPRecipientsRefused as error:
            refusal = error.recipients[0]
            # A 5.7 code, or a word of relaying, is about our account and not about their address.
            about_us = re.search(
                r"\b5\.7\.|relay\w* (?:access )?(?:denied|not)", refusal.message, re.I
            )
            if refusal.code not in (501, 550, 551, 553) or about_us:
                raise NotSent(f"the SMTP server refused a recipient with {refusal.code}") from None
            await self._host.act(None, mishaps.bounced, to.address)
            raise Undeliverable("no such mailbox") from None
        except (aiosmtplib.SMTPException, OSError) as error:
            why = servers.advice("smtp", settings, error)
            if not connected:
                self._can_send = False  # Nobody's clock runs while their prompts can't leave.
                self._host.lost(CHANNEL)
                raise NotSent(why, everyone=True) from None
            refused = isinstance(error, aiosmtplib.SMTPResponseException)
            raise (NotSent if refused else Trouble)(why) from None
        return sealed.id

    async def _listen(self) -> None:
        while True:
            try:
                with self._host.pulse.working("imap"):
                    mailbox = await asyncio.to_thread(Mailbox, self._settings, self._tls)
                try:
                    await self._read(mailbox)
                finally:
                    mailbox.close()
            except IMAP_ERRORS as error:
                why = servers.advice("imap", self._settings, error)
                if not self.tried.is_set() and not await self._host.recall(CHANNEL):
                    raise Problem(why) from None  # It has never worked, so it is not an outage.
                if self._failures & (self._failures - 1) == 0:
                    log.warning("%s; trying again", why)
            except STORAGE_DOWN as error:
                log_fault("reading mail", error)
            self._host.lost(CHANNEL)
            self.tried.set()
            await asyncio.sleep(min(0.5 * 2**self._failures, LONGEST_BACKOFF))
            self._failures = min(self._failures + 1, 1000)

    async def _read(self, mailbox: Mailbox) -> None:
        validity, _, saved = (await self._host.recall(CHANNEL)).get("cursor", "").partition(" ")
        last = mailbox.last_uid
        if validity == str(mailbox.validity) and (int(saved) <= last or last < 0):
            last = int(saved)
        idle = 0.0
        while True:
            with self._host.pulse.working("imap"):
                uids = await asyncio.to_thread(mailbox.waiting, last if last >= 0 else None)
            for uid in uids:
                with self._host.pulse.working("imap"):
                    await self._take(mailbox, uid)
                last = max(last, uid)
            await self._caught_up(f"{mailbox.validity} {last}", is_first=not idle)
            # Mail that comes just before IDLE doesn't wake it, so after any we look again soon.
            idle = 0.25 if uids or not idle else min(2 * idle, LONGEST_IDLE)
            with self._host.pulse.working("imap"):
                await asyncio.to_thread(mailbox.idle, idle)

    async def _take(self, mailbox: Mailbox, uid: int) -> None:
        if fetched := await asyncio.to_thread(mailbox.fetch, uid):
            mail = await asyncio.to_thread(
                read_mail, fetched.raw, self._settings.address, too_large=fetched.too_large
            )
            try:
                await self._intake.take(mail)
            except STORAGE_DOWN:
                raise
            except Exception as error:
                log_fault("handling a mail", error)
        await asyncio.to_thread(mailbox.mark_read, uid)

    async def _caught_up(self, cursor: str, *, is_first: bool) -> None:
        if self._can_send:
            await self._host.heard(CHANNEL, cursor=cursor)
        if is_first:
            log.info("listening for mail to %s", self._settings.address)
            self.courier.retry()
        self._failures = 0
        self.tried.set()
        self.listening.set()
