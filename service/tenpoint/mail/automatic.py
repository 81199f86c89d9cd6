"""Recognising automatic mail (auto-replies, lists, bounces), and reading why a mail bounced.

Automatic mail is never read for commands, and is never answered.
"""

import re
from email.message import Message
from typing import NamedTuple

from tenpoint.config import MAIL_ADDRESS
from tenpoint.mail import mime
from tenpoint.mail.bounces import Bounce
from tenpoint.mail.tokens import TOKEN

MOST_BOUNCE_CHARS = 5000

_DAEMON = re.compile(
    r"(?:^|[<\"])(?:(?:mailer-daemon|postmaster)(?:[@+]|\"? *<>|$)|nobody@gmail\.com)", re.I
)
_HELPDESK = re.compile(r"(?:mailer-daemon|postmaster|abuse|support)@")
_ROBOT_SENDER = re.compile(r"(?:^|<)(?:no-?reply|do-?not-?reply|bounces?)[@+]", re.I)
_ROBOT_SUBJECT = re.compile(
    r"\s*(?:auto(?:matic)?[ -]?(?:reply|response)|auto:|out of (?:the )?office|undeliver)", re.I
)
_ROBOT_HEADERS = ("X-Autoreply", "X-Autorespond", "X-Failed-Recipients", "List-Id")

_STATUS = r"(?<![\d.])(?:{})(?!\.?\d)"
_NO_SUCH_ADDRESS = re.compile(_STATUS.format(r"5\.1\.(?:[1236]|10)"))
_FINAL_REPLIES = (501, 504, 551, 553, 556)
_ABOUT_US = re.compile(
    _STATUS.format(r"[45]\.4\.5|5\.1\.[78]|[45]\.7\.(?:8|2\d|30|5\d\d|6\d\d)")
    + r"|sender (?:address )?(?:rejected|verif|denied)|helo command|client host"
    + r"|\b(?:spf|dkim|dmarc|dnsbl|rbl|spamhaus)\b|(?:block|black|deny) ?list|blocked using"
    + r"|reputation|limit for sending|sending (?:limit|quota)",
    re.I,
)
_NOT_LET_IN = re.compile(r"relay\w* (?:access )?(?:denied|not)|authentication (?:is )?req", re.I)
"""These errors are our fault if our own server gives them. In a bounce, they are the fault of the
recipient's domain."""
_DELAYED = re.compile(r"\bdelay|\bwarning\b|still being retried|not yet been delivered", re.I)
_QUOTE_BEGINS = re.compile(
    r"^(?:>|Tenpoint:|Received[:-]|Message-ID:|Return-Path:|DKIM-|ARC-|Authentication-Results:)"
    r"|copy of (?:the|your) message|original message (?:headers|follows)",
    re.I | re.M,
)


class Failure(NamedTuple):
    kind: Bounce
    reason: str
    """What the server said, without addresses or tokens, so that it can be logged."""
    recipients: frozenset[str] = frozenset()
    """The addresses that the bounce names as having failed."""

    def kind_for(self, player: str) -> Bounce:
        """The kind of bounce for the player we wrote to, whose mail may have been forwarded."""
        if self.recipients and player not in self.recipients:
            return Bounce.FORWARDED
        if self.kind is Bounce.NO_SUCH_ADDRESS and self.recipients != {player}:
            return Bounce.OTHER
        return self.kind


def is_automatic(mail: Message) -> bool:
    return (
        _header(mail, "Auto-Submitted") not in ("", "no")
        or _header(mail, "Precedence") in ("bulk", "junk", "list", "auto_reply")
        or mail.get_content_type() == "multipart/report"
        or any(name in mail for name in _ROBOT_HEADERS)
        or _is_from_a_mail_server(mail)
        or bool(_ROBOT_SENDER.search(_header(mail, "From")))
        or bool(_ROBOT_SUBJECT.match(mime.decoded(mail, "Subject")))
    )


def failure_in(mail: Message, our_address: str) -> Failure | None:
    """The failed delivery that a bounce reports, or None for a delay warning or an auto-reply."""
    if not _is_from_a_mail_server(mail):
        return None  # Anyone can put the other signs of a bounce in an ordinary mail.
    reports = [part for part in mail.walk() if "Action" in part and "Status" in part]
    if reports:
        failed = [report for report in reports if _header(report, "Action").startswith("fail")]
        said = (f"{report['Status']} {report.get('Diagnostic-Code', '')}" for report in failed)
        named = _addresses(" ".join(report.get("Final-Recipient", "") for report in failed))
        return judge(" ".join(said))._replace(recipients=named) if failed else None
    subject = mime.decoded(mail, "Subject")
    is_bounce = _is_from_a_daemon(mail) or "X-Failed-Recipients" in mail
    if not (is_bounce or subject.lower().startswith("undeliver")) or _DELAYED.search(subject):
        return None
    part = next(mime.own_parts(mail, "plain"), None)
    text = mime.text_of(part)[:MOST_BOUNCE_CHARS] if part else ""
    text = _QUOTE_BEGINS.split(text)[0]  # The rest is our own mail, with a hand in it.
    named = _addresses(mail.get("X-Failed-Recipients", "")) or _addresses(text)
    others = [each for each in named if each != our_address and not _HELPDESK.match(each)]
    return judge(text)._replace(recipients=frozenset(others))


def judge(said: str, reply_code: int = 0, *, by_our_server: bool = False) -> Failure:
    """Classify a mail server's error. NO_SUCH_ADDRESS needs a status or reply code, because
    servers' wording is too often wrong about that."""
    kind = Bounce.OTHER
    without_addresses = " ".join(word for word in said.split() if "@" not in word)
    if _ABOUT_US.search(without_addresses) or (by_our_server and _NOT_LET_IN.search(said)):
        kind = Bounce.OUR_FAULT
    elif _NO_SUCH_ADDRESS.search(said) or (reply_code in _FINAL_REPLIES and "5.7." not in said):
        kind = Bounce.NO_SUCH_ADDRESS
    return Failure(kind, TOKEN.sub("", without_addresses)[:300])


def _addresses(text: str) -> frozenset[str]:
    found = (address.lower().strip("'") for address in MAIL_ADDRESS.findall(text))
    return frozenset(address for address in found if not TOKEN.search(address))


def _header(mail: Message, name: str) -> str:
    return mail.get(name, "").partition(";")[0].strip().lower()


def _is_from_a_mail_server(mail: Message) -> bool:
    return _header(mail, "Return-Path") == "<>" or _is_from_a_daemon(mail)


def _is_from_a_daemon(mail: Message) -> bool:
    return bool(_DAEMON.search(_header(mail, "From")))
