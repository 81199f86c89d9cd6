"""Which lines of a message are commands. It needs no table, so talk costs no transaction."""

import re
from dataclasses import dataclass, field, replace

from tenpoint.tables.commands.registry import ANSWER, BY_NAME, Bare, Command
from tenpoint.tables.model.message import Message
from tenpoint.tables.model.names import TABLE_NAME
from tenpoint.tables.model.policy import MAX_MESSAGE_CHARS
from tenpoint.tables.model.table import LETTERS
from tenpoint.tables.parsing.words import fold, tidy

_WHERE = re.compile(
    rf"(?:(?:table )?(?P<table>{TABLE_NAME})[:,]? )?(?:(?:hand )?(?P<letter>[{LETTERS}])[:,.]? )?",
    re.I,
)
_WHERE_LAST = re.compile(
    rf"(.+?)(?: (?:at |at table )?(?P<table>{TABLE_NAME}))?(?: (?:in )?(?P<letter>[{LETTERS}]))?",
    re.I,
)
_MANNERS = re.compile(r"^please,? |(?:[,.!]? (?:please|thanks|thank you)){1,2}[.!]*$", re.I)
_OPENS_A_TABLE = ("new", "solo", "rematch")
_PATTERNS = [
    (command, re.compile(rf"(?:{command.pattern})[ .!]*", re.I))
    for command in (*BY_NAME.values(), ANSWER)
]


@dataclass(frozen=True)
class ParsedLine:
    text: str
    command: Command | None = None
    """None if it was meant for the bot but not understood."""
    args: dict[str, str] = field(default_factory=dict)
    table: str | None = None
    letter: str | None = None
    addressed: bool = True
    whole: str = ""
    """The line as it was written. `text` lacks its table, its hand and any "please"."""

    @property
    def name(self) -> str:
        return self.command.name if self.command else ""

    @property
    def is_move(self) -> bool:
        return self.command is not None and self.command.is_move


def read_line(typed: str) -> ParsedLine:
    """A line that is meant for the bot. "Please" and "thanks" around a command are ignored."""
    found = _read(typed)
    if not found.command and (plain := _read(_MANNERS.sub("", tidy(typed)))).command:
        found = plain
    return replace(found, whole=typed)


def _read(typed: str) -> ParsedLine:
    line = tidy(typed).removeprefix("!").lstrip()
    # The table and the hand come first, as in `maple w play Q`, or last, as in `status maple`.
    first, last = _WHERE.match(line), _WHERE_LAST.fullmatch(line.rstrip(" .!"))
    assert first
    found = _command(line[first.end() :], first)
    if not found.command and last and (moved := _command(last[1], last)).command:
        return moved
    return found


def read_message(message: Message) -> list[ParsedLine]:
    """The commands in a message; nothing at all if it is table talk."""
    typed = [tidy(line) for line in message.text[: MAX_MESSAGE_CHARS + 1].splitlines()]
    typed = [line for line in typed if line and not line.startswith(">")]
    if message.room is None or message.addressed:
        return with_tables([read_line(line) for line in typed]) or [ParsedLine("")]
    # In a room, "pass please" is said to a friend.
    lines = [
        read_line(line) if re.match(r"! ?\w", line) else replace(_read(line), addressed=False)
        for line in typed
    ]
    if all(line.command for line in lines):
        if lines and lines[0].addressed:
            return [replace(line, addressed=True) for line in lines]
        if all(line.addressed or _may_be_bare(line) for line in lines):
            return lines
    return [line for line in lines if line.addressed]


def with_tables(lines: list[ParsedLine]) -> list[ParsedLine]:
    """A table that is named holds for the lines below, until another is named or opened."""
    table = None
    placed = []
    for line in lines:
        if line.name in _OPENS_A_TABLE:
            table = None
            placed.append(line)
        else:
            table = line.table or table
            placed.append(replace(line, table=table))
    return placed


def _may_be_bare(line: ParsedLine) -> bool:
    return line.command is not None and line.command.bare is not Bare.NEVER


def _command(text: str, where: re.Match[str]) -> ParsedLine:
    table, letter = (fold(where[part] or "") or None for part in ("table", "letter"))
    for command, pattern in _PATTERNS:
        if found := pattern.fullmatch(text):
            args = {key: value for key, value in found.groupdict().items() if value}
            return ParsedLine(text.rstrip(" .!"), command, args, table, letter)
    return ParsedLine(text, table=table)
