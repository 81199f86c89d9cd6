"""Sending letters by SMTP, and telling a bad address from trouble with our own account."""

import asyncio
import re
import ssl
import time

import aiosmtplib

from tenpoint import config
from tenpoint.house.courier import LONGEST_BACKOFF, NotSent, Trouble, Undeliverable
from tenpoint.house.host import Host
from tenpoint.mail import composing, servers
from tenpoint.mail.intake import CHANNEL
from tenpoint.render.wording import Wording
from tenpoint.store.outbox import Destination, Sealed
from tenpoint.tables import mishaps
from tenpoint.tables.letters import Letter

_ABOUT_US = re.compile(r"\b5\.7\.|\b5\.4\.5|relay\w* (?:access )?(?:denied|not)", re.I)
"""A policy, a quota or a word of relaying is about our account, and not about their address."""
_NO_SUCH_ADDRESS = (501, 550, 551, 553)


class Sender:
    name = CHANNEL

    def __init__(
        self, host: Host, settings: config.Mail, wording: Wording, tls: ssl.SSLContext
    ) -> None:
        self._host, self._settings, self._wording, self._tls = host, settings, wording, tls
        self._blocked_until = 0.0

    @property
    def is_blocked(self) -> bool:
        """Whether mail is failing for everyone. It lapses once the courier has nothing to retry."""
        return time.monotonic() < self._blocked_until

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
                connected = True
                await smtp.sendmail(settings.address, [to.address], mail.as_bytes())
        except (aiosmtplib.SMTPException, OSError) as error:
            raise await self._failure(error, to, connected) from None
        self._blocked_until = 0
        return sealed.id

    async def _failure(self, error: Exception, to: Destination, connected: bool) -> Exception:
        why = servers.advice("smtp", self._settings, error)
        if isinstance(error, aiosmtplib.SMTPRecipientsRefused):
            error = error.recipients[0]
        refused_us = isinstance(error, aiosmtplib.SMTPSenderRefused) or _ABOUT_US.search(str(error))
        if refused_us or not connected:
            # Nobody's clock runs while their prompts can't leave.
            self._blocked_until = time.monotonic() + 2 * LONGEST_BACKOFF
            self._host.lost(CHANNEL)
            return NotSent(why, everyone=not connected)
        if isinstance(error, aiosmtplib.SMTPRecipientRefused) and error.code in _NO_SUCH_ADDRESS:
            await self._host.act(None, mishaps.bounced, to.address)
            return Undeliverable("no such mailbox")
        return NotSent(why) if isinstance(error, aiosmtplib.SMTPResponseException) else Trouble(why)
