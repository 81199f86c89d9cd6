"""Parsing a mail's MIME structure, in time and memory that are linear in its size.

The standard library's newer header parser is quadratic, so it is given only a few short headers.
"""

import codecs
import email.policy
import re
from collections.abc import Iterator
from email.message import Message
from email.parser import BytesHeaderParser, BytesParser
from itertools import count
from typing import Any, cast

import webencodings

MAX_MAIL_MEGABYTES = 10
MAX_MAIL_LINES = 200_000
MAX_MAIL_PARTS = 200
MAX_MAIL_DEPTH = 10
MAX_HEAD_BYTES = 200_000
MAX_HEADER_CHARS = 2000


class TooComplex(Exception):
    """The mail has too many lines, or its parts are too many or too deeply nested."""


class _ShortHeaders(email.policy.Compat32):
    def header_fetch_parse(self, name: str, value: str) -> str:
        if name.lower() == "references":
            return value[-MAX_HEADER_CHARS:]  # The last id is that of the mail being answered.
        return re.sub("[\r\n]", "", value[:MAX_HEADER_CHARS])


_POLICY = _ShortHeaders()


def parse_head(raw: bytes) -> Message:
    return BytesHeaderParser(policy=_POLICY).parsebytes(raw[:MAX_HEAD_BYTES])


def parse_whole(raw: bytes) -> Message:
    """Raises TooComplex as soon as a limit is passed."""
    if max(raw.count(b"\n"), raw.count(b"\r")) > MAX_MAIL_LINES:
        raise TooComplex
    parts = count()

    class Part(Message):
        depth = 0

        def attach(self, payload: Any) -> None:
            payload.depth = self.depth + 1
            if payload.depth > MAX_MAIL_DEPTH or next(parts) >= MAX_MAIL_PARTS:
                raise TooComplex
            super().attach(payload)

    return BytesParser(Part, policy=_POLICY).parsebytes(raw)


def decoded(mail: Message, name: str) -> Any:
    """A header, decoded as a mail app would show it. An address header also has `.addresses`."""
    return email.policy.default.header_factory(name, mail.get(name, ""))


def own_parts(mail: Message, subtype: str) -> Iterator[Message]:
    """The text parts that a mail app shows. Some apps start a new one after each picture."""
    if mail.get_content_disposition() == "attachment":
        return
    if mail.get_content_type() == f"text/{subtype}":
        yield mail
    elif mail.get_content_maintype() == "multipart" and mail.is_multipart():
        for part in mail.get_payload():
            if isinstance(part, Message):
                yield from own_parts(part, subtype)


def text_of(part: Message) -> str:
    """Decode a text part, or raise LookupError if its charset is unknown. webencodings is asked
    first, because mail apps use some charset names that Python lacks."""
    label = part.get_param("charset", "utf-8")
    label = label[-1] if isinstance(label, tuple) else label
    known = webencodings.lookup(label)
    codec = known.codec_info if known and known.name != "replacement" else codecs.lookup(label)
    if codec.name in ("punycode", "idna"):  # Not real charsets, and quadratic to decode.
        raise LookupError(label)
    return cast(bytes, part.get_payload(decode=True)).decode(codec.name, "replace")
