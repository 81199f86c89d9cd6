"""Finding tokens in a mail. A token is a letter's id, and shows that the sender got that letter."""

import re
from email.message import Message

from tenpoint.mail import mime
from tenpoint.runtime.sealing import TOKEN_LENGTH

_SHAPES = f"[0-9][0-9a-z]{{{TOKEN_LENGTH - 1}}}|[0-9a-f]{{24}}"
"""Stored letters, which players can still reply to, may have an id of 24 hex digits."""
TOKEN = re.compile(rf"(?<![0-9a-z])(?:{_SHAPES})(?![0-9a-z])", re.I | re.A)
MOST_TOKENS = 8


def tokens_in(mail: Message) -> list[str]:
    """Possible tokens, likeliest first. Several headers are searched, as any may have been lost."""
    headers = ("Subject", "In-Reply-To", "To", "Delivered-To", "Cc")
    carriers = [mime.decoded(mail, "Subject"), *(mail.get(name, "") for name in headers)]
    carriers += mail.get("References", "").split()[-1:]
    return tokens_among(" ".join(carriers))


def tokens_among(text: str) -> list[str]:
    return list(dict.fromkeys(token.lower() for token in TOKEN.findall(text)))[:MOST_TOKENS]
