"""Connecting to the mailbox's two servers. TLS is required and verified unless turned off."""

import contextlib
import random
import socket
import ssl
import time
from collections.abc import AsyncIterator
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

import aiosmtplib
from imapclient import SEEN, IMAPClient
from imapclient.exceptions import IMAPClientError, LoginError

from tenpoint import config
from tenpoint.mail.mime import MAX_MAIL_MEGABYTES
from tenpoint.problem import Problem

TIMEOUT = 30
IMAP_ERRORS = (IMAPClientError, OSError)
OLDEST_UNREAD = timedelta(days=30)
NO_OAUTH = "a mailbox that needs OAuth, as those at Outlook.com and Microsoft 365 do, won't work"


class NotHandedOver(OSError):
    """The IMAP server has a mail, and did not give it to us."""


def tls_context(settings: config.Mail) -> ssl.SSLContext:
    try:
        return ssl.create_default_context(cafile=settings.ca_file)
    except OSError as error:
        raise Problem(f"mail.ca_file: cannot use {settings.ca_file}: {error.strerror}") from None


def is_login_refused(error: Exception) -> bool:
    return isinstance(error, LoginError | aiosmtplib.SMTPAuthenticationError)


def advice(protocol: str, settings: config.Mail, error: Exception) -> str:
    """One line on why a server could not be used, and which keys to look at."""
    host, keys = getattr(settings, f"{protocol}_host"), f"mail.{protocol}_"
    said = " ".join(str(error).split())[:200] or type(error).__name__
    if isinstance(error, NotHandedOver):
        return f"the IMAP server {host} did not hand over a mail ({said})"
    if is_login_refused(error):
        mend = "check mail.username and mail.password. Many providers need an app password"
        refusal = f"the {protocol.upper()} server {host} refused the login ({said})"
        return f"{refusal}; {mend}, and {NO_OAUTH}"
    mend = f"check {keys}host, {keys}port and {keys}security"
    if "CERTIFICATE_VERIFY_FAILED" in str(error):
        mend = f"check {keys}host, or name a private authority in mail.ca_file"
    return f"cannot use the {protocol.upper()} server {host} ({said}); {mend}"


@contextlib.asynccontextmanager
async def smtp_session(
    settings: config.Mail, tls: ssl.SSLContext
) -> AsyncIterator[aiosmtplib.SMTP]:
    security = settings.smtp_security
    client = aiosmtplib.SMTP(
        hostname=settings.smtp_host,
        port=settings.smtp_port or {"tls": 465, "starttls": 587, "none": 25}[security],
        use_tls=security == "tls",
        start_tls=security == "starttls",  # Left unset, it would log in over plaintext.
        tls_context=tls,
        local_hostname=settings.address.partition("@")[2],
        timeout=TIMEOUT,
    )
    try:
        await client.connect()
        await client.ehlo()
        if client.supports_extension("auth"):
            username = settings.username or settings.address
            await client.login(username, settings.secret("password") or "")
        yield client
        with contextlib.suppress(aiosmtplib.SMTPException):
            await client.quit()
    finally:
        client.close()


class Fetched(NamedTuple):
    raw: bytes
    fault: str | None = None
    """Why `raw` is only its head."""


class Mailbox:
    """An open INBOX. Every method blocks, except `close`."""

    def __init__(self, settings: config.Mail, tls: ssl.SSLContext) -> None:
        direct = settings.imap_security == "tls"
        self._client = client = IMAPClient(
            settings.imap_host, settings.imap_port, ssl=direct, ssl_context=tls, timeout=TIMEOUT
        )
        try:
            if settings.imap_security == "starttls":
                client.starttls(tls)
            self._log_in(settings.username or settings.address, settings.secret("password") or "")
            selected = client.select_folder("INBOX")
        except BaseException:
            self.close()
            raise
        self.validity: int = selected[b"UIDVALIDITY"]
        self.last_uid: int = selected.get(b"UIDNEXT", 0) - 1

    def _log_in(self, username: str, password: str) -> None:
        if (username + password).isascii():
            self._client.login(username, password)
        elif self._client.has_capability("AUTH=PLAIN"):
            self._client.plain_login(username, password)  # LOGIN can carry only ASCII.
        else:
            raise LoginError("it takes only ASCII characters in a username or password")

    def waiting(self, after: int | None) -> list[int]:
        """Recent unread mail, and anything after this UID even if someone has opened it."""
        self._client.noop()
        oldest = datetime.now(UTC) - OLDEST_UNREAD
        found = set(self._client.search(["UNSEEN", "SINCE", oldest.date()]))
        if after is not None:
            # N:* matches the last message even when N is past the end.
            found |= {uid for uid in self._client.search(["UID", f"{after + 1}:*"]) if uid > after}
        return sorted(found)

    def fetch(self, uid: int) -> Fetched:
        size = self._item(uid, "RFC822.SIZE", "RFC822.SIZE")
        if size > MAX_MAIL_MEGABYTES * 2**20:
            return Fetched(self.fetch_head(uid), "mail_too_large")
        raw = self._item(uid, "BODY.PEEK[]", "BODY[]")
        if size and not raw:
            raise NotHandedOver("its body was empty")
        return Fetched(raw)

    def fetch_head(self, uid: int) -> bytes:
        return bytes(self._item(uid, "BODY.PEEK[HEADER]", "BODY[HEADER]"))

    def hands_over_another(self, uid: int) -> bool:
        """Whether some other mail can be fetched. It is a different one each time, by chance."""
        others = [other for other in self._client.search(["ALL"]) if other != uid]
        return bool(others) and bool(self.fetch(random.choice(others)).raw)

    def _item(self, uid: int, asked: str, answered: str) -> Any:
        try:
            found = self._client.fetch([uid], [asked]).get(uid, {}).get(answered.encode())
        except IMAP_ERRORS as error:
            raise NotHandedOver(str(error)) from None
        if found is None:
            raise NotHandedOver(f"its answer had no {answered}")
        return found

    def mark_read(self, uid: int) -> None:
        self._client.add_flags([uid], [SEEN], silent=True)

    def idle(self, seconds: float) -> None:
        if not self._client.has_capability("IDLE"):
            time.sleep(min(seconds, 10))
            return
        self._client.idle()
        self._client.idle_check(timeout=seconds)
        self._client.idle_done()  # Only this notices a dead connection.

    def close(self) -> None:
        """Close the connection, which also ends a call that another thread is waiting in."""
        with contextlib.suppress(OSError):
            self._client.socket().shutdown(socket.SHUT_RDWR)
