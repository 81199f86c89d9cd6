"""Parsing a raw mail into an `IncomingMail`: its sender, tokens and commands.

The headers are read first. They are enough to recognise a stranger, whose text is never read.
"""

import hashlib
import re
from dataclasses import dataclass, field
from email.message import Message

from tenpoint.incoming.grammar import read_line
from tenpoint.incoming.parsed_line import ParsedLine
from tenpoint.mail import automatic, mime, replies, tokens
from tenpoint.mail.automatic import Failure

_DMARC_FAILS = re.compile(r"\bdmarc ?= ?fail\b", re.I)


@dataclass
class IncomingMail:
    id: str
    sender: str = ""
    name: str = ""
    tokens: list[str] = field(default_factory=list)
    is_automatic: bool = False
    fails_dmarc: bool = False
    """An Authentication-Results header says that the mail did not come from its sender's domain."""
    failure: Failure | None = None
    lines: list[ParsedLine] = field(default_factory=list)
    initials: list[str] = field(default_factory=list)
    """Lines that could be a card, but were taken for a signature."""
    prose: list[str] = field(default_factory=list)
    """The names of commands that began a line which was taken for prose."""
    talk: str = ""
    fault: str | None = None
    """Why the body could not be read, such as `mail_too_large`."""


def read_head(raw: bytes, our_address: str) -> IncomingMail:
    """Read a mail's headers. Never raises: a malformed mail gets a `fault`."""
    mail = IncomingMail(hashlib.sha256(raw).hexdigest())
    try:
        head = mime.parse_head(raw)
        mail.tokens = tokens.tokens_in(head)
        _read_sender(mail, head)
        verdicts = " ".join(head.get_all("Authentication-Results", []))
        mail.fails_dmarc = bool(_DMARC_FAILS.search(verdicts))
        if message_id := _raw_id(head):
            mail.id = hashlib.sha256(ascii((mail.sender, message_id)).encode()).hexdigest()
        if "X-Apple-Unsubscribe" in head:  # It is marked as automatic, but a person pressed it.
            mail.lines = read_line("stop")
        else:
            mail.is_automatic = mail.sender == our_address or automatic.is_automatic(head)
    except Exception:  # The email package raises all sorts of things on a malformed mail.
        mail.fault = "mail_unreadable"
    return mail


def read_body(mail: IncomingMail, raw: bytes, our_address: str) -> None:
    """Add the body's commands, or its bounce report, to `mail`. Never raises."""
    if mail.fault or mail.lines:
        return
    try:
        whole = mime.parse_whole(raw)
        if mail.is_automatic:
            mail.failure = automatic.failure_in(whole, our_address)
            mail.tokens += tokens.tokens_among(raw.decode("ascii", "replace"))
        else:
            found = replies.commands_in(whole, our_address)
            mail.lines, mail.initials, mail.prose, mail.talk = found
    except mime.TooComplex:
        mail.fault = "mail_too_complex"
    except Exception:
        mail.fault = "mail_unreadable"


def _read_sender(mail: IncomingMail, head: Message) -> None:
    # In `Smith, Ann <ann@example.org>`, the parser takes Smith for an address with no domain.
    senders = [address for address in mime.decoded(head, "From").addresses if address.domain]
    if len(senders) == 1 and len(head.get_all("From", [])) == 1:
        mail.sender = senders[0].addr_spec.lower()
        # Many apps give the address as the name, and the table must never see it.
        name = senders[0].display_name.encode(errors="replace").decode()
        mail.name = "" if "@" in name else name


def _raw_id(head: Message) -> str:
    ids = (str(value).strip() for key, value in head.raw_items() if key.lower() == "message-id")
    return next(ids, "")
