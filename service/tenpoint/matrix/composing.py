"""A letter as the content of one Matrix event or, if it is too long for one, of several."""

import html
import json
import textwrap
from typing import Any

from pydantic import BaseModel

from tenpoint.letters.contents import Letter
from tenpoint.matrix.api import Json
from tenpoint.model.message import Thread
from tenpoint.render.enclosures import Enclosure, enclosure_for
from tenpoint.render.wording import Reader, Wording
from tenpoint.runtime.sealing import TooMuch

MAX_CONTENT_BYTES = 40_000
"""An event may have 65,536 bytes, and encryption adds a third."""
LONGEST_LINE = 1000
"""Characters in a line of a split letter. Each can take 12 bytes in JSON, in both text and HTML."""


class MatrixParcel(BaseModel):
    content: dict[str, Any]
    rest: list[dict[str, Any]] = []
    """The events that follow `content`, for a letter that is too long for one."""
    enclosure: Enclosure | None
    needs_new_key: bool = False
    thread: Thread | None = None


def compose(wording: Wording, letter: Letter, reader: Reader, mentions: list[str]) -> MatrixParcel:
    enclosure = enclosure_for(letter)
    # Some apps don't show a file's caption, so other notes must go in a letter of their own.
    if enclosure and not enclosure.is_picture and len(letter.notes) > 1:
        raise TooMuch
    text = wording.text(letter.notes, reader)
    parts = [_content(text, wording.html(letter.notes, reader))]
    if _size(parts[0]) > MAX_CONTENT_BYTES:
        parts = _split(text)
    first, *rest = parts
    first["msgtype"] = "m.text" if letter.buzz else "m.notice"
    first["m.mentions"] = {"user_ids": mentions} if mentions else {}
    return MatrixParcel(
        content=first,
        rest=rest,
        enclosure=enclosure,
        needs_new_key=letter.was_asked_for,
        thread=letter.thread,
    )


def _content(text: str, page: str) -> Json:
    return {
        "msgtype": "m.notice",
        "body": text,
        "format": "org.matrix.custom.html",
        "formatted_body": page,
        "m.mentions": {},  # With this present, no client searches the text for names, or @room.
    }


def _split(text: str) -> list[Json]:
    """Split a long text into events, between lines if possible. Bold is lost, so no tag is cut."""
    lines = [cut for line in text.split("\n") for cut in textwrap.wrap(line, LONGEST_LINE) or [""]]
    parts: list[list[str]] = [[]]
    room = MAX_CONTENT_BYTES
    for line in lines:
        size = _size([line, f"{html.escape(line)}<br>"])
        if size > room:
            parts.append([])
            room = MAX_CONTENT_BYTES
        parts[-1].append(line)
        room -= size
    return [_content("\n".join(part), "<br>".join(map(html.escape, part))) for part in parts]


def _size(value: object) -> int:
    return len(json.dumps(value))
