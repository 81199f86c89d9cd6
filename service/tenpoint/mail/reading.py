"""One raw mail, read into the few facts that decide what it does."""

import email
import email.policy
import hashlib
from dataclasses import dataclass, field
from email.message import EmailMessage
from email.parser import BytesHeaderParser

from tenpoint.mail import automatic, replies, tokens

MAX_MAIL_MEGABYTES = 10
MAX_MAIL_PARTS = 200


@dataclass
class Mail:
    id: str
    sender: str = ""
    name: str = ""
    tokens: list[str] = field(default_factory=list)
    is_automatic: bool = False
    is_hard_bounce: bool = False
    commands: list[str] = field(default_factory=list)
    initials: list[str] = field(default_factory=list)
    """Lines that could be a card, but were taken for a signature."""
    fault: str | None = None
    """Why its text was not read."""


def read_mail(raw: bytes, our_address: str, *, too_large: bool = False) -> Mail:
    """Never raises. Of a mail that is too large, `raw` is the header alone."""
    mail = Mail(hashlib.sha256(raw).hexdigest())
    try:
        head = BytesHeaderParser(EmailMessage, policy=email.policy.default).parsebytes(raw)
        _read_head(mail, head, our_address)
        if too_large or raw.count(b"\n--") > 50 * MAX_MAIL_PARTS:
            mail.fault = "mail_too_large"
            return mail
        whole = email.message_from_bytes(raw, EmailMessage, policy=email.policy.default)
        if mail.is_automatic:
            mail.is_hard_bounce = automatic.is_hard_bounce(whole)
            mail.tokens += tokens.tokens_among(raw.decode("ascii", "replace"))
        else:
            mail.commands, mail.initials = replies.commands_in(whole, our_address)
    except Exception:  # The email package raises all sorts of things on a malformed mail.
        mail.fault = "mail_unreadable"
    return mail


def _read_head(mail: Mail, head: EmailMessage, our_address: str) -> None:
    senders = [address for header in head.get_all("From", []) for address in header.addresses]
    if len(senders) == 1:
        mail.sender = senders[0].addr_spec.lower()
        # Many apps give the address as the name, and the table must never see it.
        name = senders[0].display_name.encode(errors="replace").decode()
        mail.name = "" if "@" in name else name
    raw_ids = [str(value).strip() for key, value in head.raw_items() if key.lower() == "message-id"]
    if raw_ids and raw_ids[0]:
        mail.id = hashlib.sha256(ascii((mail.sender, raw_ids[0])).encode()).hexdigest()
    mail.tokens = tokens.tokens_in(head)
    mail.is_automatic = mail.sender == our_address or automatic.is_automatic(head, mail.sender)
