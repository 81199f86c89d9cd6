"""Mail that no person wrote. It moves nothing and is never answered."""

import re
from email.message import EmailMessage

_ROBOT_SENDER = re.compile(
    r"(?:mailer-daemon|postmaster|no-?reply|do-?not-?reply|bounces?)[@+]", re.I
)
_ROBOT_SUBJECT = re.compile(
    r"\s*(?:auto(?:matic)?[ -]?(?:reply|response)|auto:|out of (?:the )?office|undeliver)", re.I
)
_ROBOT_HEADERS = ("X-Autoreply", "X-Autorespond", "X-Failed-Recipients", "List-Id")


def is_automatic(mail: EmailMessage, sender: str) -> bool:
    def header(name: str) -> str:
        return str(mail.get(name, "")).partition(";")[0].strip().lower()

    return (
        header("Auto-Submitted") not in ("", "no")
        or header("Return-Path") == "<>"
        or header("Precedence") in ("bulk", "junk", "list", "auto_reply")
        or mail.get_content_type() == "multipart/report"
        or any(name in mail for name in _ROBOT_HEADERS)
        or bool(_ROBOT_SENDER.match(sender) or _ROBOT_SUBJECT.match(str(mail.get("Subject", ""))))
    )


def is_hard_bounce(mail: EmailMessage) -> bool:
    """Whether this reports a delivery that failed for good, and not one that is delayed."""
    statuses = [
        str(part["Status"]).strip() for part in mail.walk() if "Action" in part and "Status" in part
    ]
    if statuses:
        return any(status.startswith("5") for status in statuses)
    return "X-Failed-Recipients" in mail
