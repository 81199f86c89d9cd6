"""Which lines of a message are for the bot, and which table and hand each is about."""

import re
from collections.abc import Iterable
from dataclasses import replace

from tenpoint.tables.commands.registry import ANSWER, UNLISTED, Bare, nearest_command
from tenpoint.tables.incoming import grammar
from tenpoint.tables.incoming.grammar import ParsedLine
from tenpoint.tables.model.message import Message
from tenpoint.tables.model.policy import MAX_COMMANDS_IN_MESSAGE, MAX_MESSAGE_CHARS
from tenpoint.tables.parsing.speech import MAX_CHARS, Manner
from tenpoint.tables.parsing.words import tidy

MOST_LINES = 2 * MAX_COMMANDS_IN_MESSAGE
"""Each command may have a line above it that names its hand."""

_PREFIX = re.compile(r"! ?\w")
_PART = re.compile(r"(^|[,;](?: and\b)?|\band\b) ?(.+?)(?= ?(?:[,;]|\band\b|$))")
_THEN_AT_THE_BREAK = re.compile(r"\bthen\n|\n(?:and )?then ", re.I)
_OPENS_A_TABLE = ("new", "solo", "rematch", "tutorial")
_A_SENTENCE = re.compile(r"! ?(?:i|i'?ll|i'?m|let'?s|what'?s?|who'?s?e?|call me|count me) ", re.I)
_BESIDE_A_MOVE = ("away", "name", "hint", "term", "about")
_TAKES_ANY_TEXT = ("say", "name", "new", "solo", "invite", "next", "house", "league", "challenge")


def read_message(message: Message) -> list[ParsedLine]:
    """The commands in a message; nothing at all if it is table talk."""
    typed = [tidy(line) for line in message.text[: MAX_MESSAGE_CHARS + 1].splitlines()]
    typed = with_runs_joined([line for line in typed if line and not line.startswith(">")])
    is_for_us = message.room is None or message.addressed
    if not is_for_us and len(typed) > MOST_LINES:
        typed = [line for line in typed if _PREFIX.match(line)]
    if len(typed) > MOST_LINES:
        return list(map(ParsedLine, typed))  # It is refused unread.
    if len(typed) == 1 and (alone := _table_alone(typed[0], is_for_us)):
        lines = [alone]
    else:
        lines = (_placed(typed) or [ParsedLine("")]) if is_for_us else _in_a_room(typed)
    return _as_edited(lines, message) if message.edits else lines


def with_runs_joined(typed: list[str]) -> list[str]:
    """A run is one command, even if a line breaks just before or after its "then"."""
    joined: list[str] = []
    for line in typed[:MOST_LINES]:
        if joined and _goes_on_with_a_run(joined[-1], line):
            joined[-1] += f" {line}"
        else:
            joined.append(line)
    return joined + typed[MOST_LINES:]


def _goes_on_with_a_run(above: str, line: str) -> bool:
    if len(above) + len(line) > MAX_CHARS or not _THEN_AT_THE_BREAK.search(f"{above}\n{line}"):
        return False
    return "then" in read_parts(f"{above} {line}")[-1].args


def read_lines(typed: list[str]) -> list[ParsedLine]:
    """Among several lines, one that only names a table or a hand comes with no text."""
    lines = []
    for line in typed:
        place = grammar.place_named(line) if len(typed) > 1 else None
        if place and not grammar.read_exactly(line).command:
            lines.append(ParsedLine("", table=place[0], letter=place[1], whole=line))
        else:
            lines += read_parts(line)
    return lines


def read_parts(typed: str) -> list[ParsedLine]:
    """A line, or the moves for different hands that its commas and semicolons separate."""
    if not re.search(r"[,;]|\band\b", typed):
        return _with_requests(typed)
    whole = grammar.read_exactly(typed)
    parts: list[str] = []
    for gap, part in _PART.findall(typed):
        if not parts or grammar.names_a_place(part) or (gap == ";" and not whole.command):
            parts.append(part)
        else:
            parts[-1] += f"{gap if gap != 'and' else ' and'} {part}"
    if len(parts) in range(2, MAX_COMMANDS_IN_MESSAGE + 1) and whole.name not in _TAKES_ANY_TEXT:
        lines = [grammar.read_line(part) for part in parts]
        is_placed = sum(map(grammar.names_a_place, parts)) > 1
        moves = [line for line in lines if line.may_be_a_move]
        if len(moves) == len(lines) or (is_placed and moves):
            return lines
    return _with_requests(typed)


def _with_requests(typed: str) -> list[ParsedLine]:
    """A move, after whatever else the sentences of its line ask for, such as a new name."""
    line = grammar.read_line(typed)
    sentences = re.split(r"(?<=[.!?]) ", typed)[:MAX_COMMANDS_IN_MESSAGE]
    if not line.is_move or len(sentences) == 1:
        return [line]
    spoken = [
        grammar.read_line(part) for part in sentences if not grammar.read_exactly(part).command
    ]
    return [*(other for other in spoken if other.name in _BESIDE_A_MOVE), line]


def with_places(lines: Iterable[ParsedLine]) -> list[ParsedLine]:
    """A table or a hand that is named holds for the lines below, until another is."""
    table = letter = None
    placed = []
    for line in lines:
        if line.name in _OPENS_A_TABLE:
            table = letter = None
            placed.append(line)
            continue
        letter = line.letter or (letter if line.table in (None, table) else None)
        table = line.table or table
        if line.text or line.command:
            placed.append(replace(line, table=table, letter=letter))
    return placed


def _table_alone(typed: str, is_for_us: bool) -> ParsedLine | None:
    """People answer "Which table?" with just its name."""
    place = grammar.place_named(typed.strip("!. "))
    if not place or not place.table:
        return None
    addressed = is_for_us or typed.startswith("!")
    return ParsedLine("", UNLISTED["table"], table=place.table, addressed=addressed, whole=typed)


def _placed(typed: list[str]) -> list[ParsedLine]:
    """Beside anything else, a line of small talk is left out."""
    lines = with_places(read_lines(typed))
    return [line for line in lines if not line.is_small_talk] or lines[:1]


def _in_a_room(typed: list[str]) -> list[ParsedLine]:
    """Without a `!`, a message is talk unless all of it is for the bot."""
    has_prefix = [line for line in typed if _PREFIX.match(line)]
    ours = [line for line in has_prefix if not _is_another_bots(line)]
    if ours == has_prefix:
        is_one_order = bool(ours) and typed[0] == ours[0]
        lines = [
            line if _is_addressed(line, ours, is_one_order) else _overheard(line)
            for line in _placed(typed)
        ]
        if all(line.command and (line.addressed or line.bare is not Bare.NEVER) for line in lines):
            return lines
    return _placed(ours)


def _is_addressed(line: ParsedLine, has_prefix: list[str], is_one_order: bool) -> bool:
    """A `!` on a message's first line holds for the exact commands below it."""
    is_exact = is_one_order and grammar.read_exactly(line.whole).command is not None
    return is_exact or any(typed.startswith(line.whole) for typed in has_prefix)


def _overheard(line: ParsedLine) -> ParsedLine:
    if line.manner in (Manner.DOUBTFUL, Manner.POLITE) or "runs_on" in line.args:
        return ParsedLine(line.text, addressed=False)
    line = replace(line, addressed=False)
    return line.as_guess() if line.manner < Manner.TYPED or line.command is ANSWER else line


def _is_another_bots(typed: str) -> bool:
    """`!roll 6` is, although in private it would be a bid. `!I'll go 6` is ours."""
    is_near = nearest_command(typed) or grammar.names_a_place(typed)
    if is_near or grammar.read_exactly(typed).command:
        return False
    return not (_A_SENTENCE.match(typed) and grammar.read_line(typed).command)


def _as_edited(lines: list[ParsedLine], message: Message) -> list[ParsedLine]:
    """An edit does nothing by itself. If it makes a move of a message, that is asked about."""
    if moves := [line.as_guess() for line in lines if line.may_be_a_move]:
        return [replace(line, addressed=message.room is None) for line in moves]
    return [ParsedLine("", UNLISTED["edited"])] if message.room is None else []
