"""Finding the commands in a reply, and none in what it quotes.

The first defence is that no line of our own mail is a command (see `guard`). This is the second:
read only the sender's own lines.
"""

import re
from collections.abc import Iterator
from email.message import EmailMessage, MIMEPart
from typing import NamedTuple

from tenpoint.mail.html_text import html_lines
from tenpoint.mail.tokens import TOKEN
from tenpoint.tables.commands import ANSWER, Command
from tenpoint.tables.grammar import read_line
from tenpoint.tables.words import tidy

FIRST_LINE = "Tenpoint: type your reply above this line"
MARK = "·"
"""On a line of ours that could otherwise be taken for a command."""
MAX_PART_CHARS = 300_000
MAX_OWN_LINES = 200
MAX_LINE_CHARS = 1000
MOST_BARE_WORDS = 4

_END = re.compile(
    r"Tenpoint: type|^Tenpoint:$|^-- ?$|^_{5}|-{2,12} ?[^\W\d][^-]{3,40}-{2,12}"
    r"|Sent from (?:my|Mail|Yahoo|Outlook)|Get Outlook for|^Begin forwarded",
)
_HEADER = re.compile(r"\*?[^\W\d][\w -]{0,14}\*? ?[:：]\*? ?\S")
_ATTRIBUTION = re.compile(r"(?:\d.*|\bwrote|\bschrieb.*|écrit|escribió|scritto|schreef.*) ?[:：]$")
_GREETING = re.compile(r"(?:hi|hello|hey|dear|good \w+|morning|evening)\b", re.I)
_INITIALS = re.compile(r"[a-z]\.? ?[a-z]?\.?", re.I)


class Found(NamedTuple):
    commands: list[str]
    initials: list[str]


class Unreadable(Exception):
    """No part of the mail could be decoded."""


def commands_in(mail: EmailMessage, our_address: str) -> Found:
    """The commands that the sender wrote. One app glues its plain lines, so HTML is tried too."""
    failed = False
    for kind in ("plain", "html"):
        if (part := mail.get_body((kind,))) is None:
            continue
        try:
            lines = _lines(part)
        except (LookupError, UnicodeError):
            failed = True
            continue
        if any(found := pick_commands(list(own_lines(lines, our_address)))):
            return found
    if failed:
        raise Unreadable
    return Found(_subject_command(mail), [])


def command_on(line: str) -> Command | None:
    if MARK in line or len(line) > MAX_LINE_CHARS:
        return None
    command = read_line(line).command
    return None if command is ANSWER and len(line.split()) > MOST_BARE_WORDS else command


def pick_commands(lines: list[str]) -> Found:
    """Greetings and chat are passed over. So is a card such as `K` that may be a signature."""
    first = 1 if lines and _GREETING.match(lines[0]) else 0
    found = Found([], [])
    for index, line in enumerate(lines):
        if (command := command_on(line)) is ANSWER and index > first and _INITIALS.fullmatch(line):
            found.initials.append(line)
        elif command:
            found.commands.append(line)
    return found


def own_lines(lines: list[str], our_address: str) -> Iterator[str]:
    local, _, domain = our_address.partition("@")
    ours = re.compile(rf"{re.escape(local)}(?:\+\w*)?@{re.escape(domain)}", re.I)
    lines = [line for line in map(tidy, lines) if line]
    unquoted = [index for index, line in enumerate(lines) if not _is_quoted(line)]
    for index in unquoted[:MAX_OWN_LINES]:
        line, following = lines[index][: MAX_LINE_CHARS + 1], lines[index + 1 : index + 4]
        if end := _END.search(line):
            if not ours.search(line[: end.start()]):
                yield line[: end.start()].strip()
            return
        if (
            following[1:]
            and all(map(_HEADER.match, [line, *following[:2]]))
            and not command_on(line)
        ):
            return
        if not (ours.search(line) or _ATTRIBUTION.search(line)):
            yield line
        elif not any(map(_is_quoted, following)):
            return  # A quote with no marks follows, and nothing shows where it ends.


def _is_quoted(line: str) -> bool:
    return line.startswith((">", "|"))


def _lines(part: MIMEPart) -> list[str]:
    text = part.get_content()[:MAX_PART_CHARS]
    if part.get_content_subtype() == "html":
        return html_lines(text)
    text = "\n".join(text.splitlines())
    if str(part.get_param("format", "")).lower() == "flowed":
        space = "" if str(part.get_param("delsp", "")).lower() == "yes" else " "
        text = re.sub(r"(?<!^--) \n(?=[^>\n])", space, text, flags=re.M)
    return list(text.split("\n"))


def _subject_command(mail: EmailMessage) -> list[str]:
    """People who write afresh often put the one word in the subject."""
    subject = tidy(TOKEN.sub("", str(mail.get("Subject", "")))).strip(" []")
    return [subject] if command_on(subject) not in (None, ANSWER) else []
