"""Splitting a message into commands: which lines are for the bot, and each one's table and hand."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import zip_longest

from tenpoint.commands.command import Bare
from tenpoint.commands.registry import UNLISTED, nearest_command
from tenpoint.incoming import grammar
from tenpoint.incoming.parsed_line import ParsedLine
from tenpoint.model.message import Message
from tenpoint.model.policy import MAX_COMMANDS_IN_MESSAGE, MAX_MESSAGE_CHARS
from tenpoint.parsing.move_forms import Sureness
from tenpoint.parsing.spellings import CARD, tidy
from tenpoint.parsing.table_names import ANYWHERE, mentioned_in

MOST_LINES = 2 * MAX_COMMANDS_IN_MESSAGE
"""Each command may have a line above it that names its hand."""

_PREFIX = re.compile(r"! ?\w")
_A_SENTENCE = re.compile(r"! ?(?:i|i'?ll|i'?m|let'?s|what'?s?|who'?s?e?|call me|count me) ", re.I)
_BREAK = r"(?: then\n|\n(?:and )?then )"
_BROKEN_RUN = re.compile(
    rf"(?im)^((?!say ).*\b{CARD}[,;.]?(?: and)?){_BREAK}(?=(?:play |lead )?{CARD}(?!\w))"
)
_LIST_NUMBER = re.compile(r"(! ?)?\(?([0-9]{1,2})[.)] (?=\S)")
_SORRY = "(?:no|sorry|w?h?oo+ps|wait|i meant?)"
_OTHER_PLACE = re.compile(rf"(?:{_SORRY}\W+)+{ANYWHERE.pattern}\W*", re.I)
_BETWEEN_PARTS = re.compile(r"([,;](?: and)? ?| and |(?<=[.!]) )")
_OPENS_A_TABLE = ("new", "solo", "rematch", "tutorial")


def read_message(message: Message) -> list[ParsedLine]:
    """The commands in a message; nothing at all if it is table talk."""
    typed = [tidy(line) for line in message.text[: MAX_MESSAGE_CHARS + 1].splitlines()]
    typed = [line for line in typed if line and not line.startswith(">")]
    typed = with_runs_joined(list(without_list_numbers(typed)))
    is_for_us = message.room is None or message.addressed
    if not is_for_us and len(typed) > MOST_LINES:
        typed = [line for line in typed if _PREFIX.match(line)]
    if len(typed) > MOST_LINES:
        return list(map(ParsedLine, typed))  # Too many lines: `routing` refuses them unparsed.
    read = [read_parts(line) for line in typed]
    lines = (with_places(read) or [ParsedLine("")]) if is_for_us else _in_a_room(typed, read)
    if message.edits:
        # An edit is never carried out. If it reads as a move, its sender is asked to confirm
        # that, or is pointed to `undo` if it edits a move that has been made.
        moves = [
            replace(each.as_guess(), addressed=not message.room) for each in lines if each.move
        ]
        return moves or ([] if message.room else [ParsedLine("", command=UNLISTED["edited"])])
    return lines


def read_commands(typed: Iterable[str]) -> list[ParsedLine]:
    """Parse commands that were put aside until their sender had answered a question."""
    return with_places(map(read_parts, typed))


def with_runs_joined(typed: list[str]) -> list[str]:
    """Rejoin a run of cards ("play A then K") that is broken across lines at a "then"."""
    text, count = "\n".join(typed[:MOST_LINES]), len(typed)
    while count:
        text, count = _BROKEN_RUN.subn(r"\1 then ", text)
    return text.split("\n") + typed[MOST_LINES:] if typed else []


def without_list_numbers(typed: list[str]) -> Iterator[str]:
    """Strip list numbers, which count up from 1. Any other may be a move: "6. Sorry I'm late"."""
    expected = 1
    for line in typed:
        found = _LIST_NUMBER.match(line)
        if found and int(found[2]) == expected:
            line, expected = (found[1] or "") + line[found.end() :], expected + 1
        yield line


def read_parts(typed: str) -> list[ParsedLine]:
    """Read a line, splitting it at commas or sentences if it has moves for different hands."""
    first, *rest = _BETWEEN_PARTS.split(typed, maxsplit=MAX_COMMANDS_IN_MESSAGE * 3)
    parts = [first]
    for gap, part in zip(rest[::2], rest[1::2], strict=True):
        # Split sentences only if both name a table or hand: "3. Birch: pass" plays no 3.
        is_apart = _names_a_place(part) and (gap != " " or _names_a_place(parts[-1]))
        if part and (is_apart or gap.startswith(";")) and not corrects_the_place(part):
            parts.append(part)
        else:
            parts[-1] += gap + part
    exact = grammar.exact_command(typed) if len(parts) > 1 else None
    if len(parts) > 1 and not (
        exact and (exact.is_verbatim or not any(map(_names_a_place, parts)))
    ):
        lines = [line for part in parts for line in grammar.read_line(part)]
        moves = [line for line in lines if line.move or line.answer]
        is_a_list = sum(map(_names_a_place, parts)) > 1 and " " not in rest[::2]
        if moves == lines or (moves and is_a_list and not _leaves_a_place_idle(lines)):
            return lines
    return grammar.read_line(typed)


def corrects_the_place(typed: str) -> bool:
    """Whether the text only corrects a table or hand, as "sorry, birch" and "oops y" do."""
    return bool(_OTHER_PLACE.fullmatch(typed[:100]))


def _leaves_a_place_idle(lines: list[ParsedLine]) -> bool:
    """Whether a table or hand gets no command, like maple in "maple and birch pass"."""
    return any(
        (line.name == "place" or line.is_small_talk)
        and (not after or bool(line.table and after.table) or bool(line.hand and after.hand))
        for line, after in zip_longest(lines, lines[1:])
    )


def with_places(read: Iterable[list[ParsedLine]]) -> list[ParsedLine]:
    """Carry each named table or hand down to the lines below, until another is named.

    If there is any command, small talk and lines that only name a table or hand are dropped.
    """
    table = hand = None
    placed: list[ParsedLine] = []
    for line in (line for parts in read for line in parts):
        if placed and placed[-1].move and corrects_the_place(line.whole):
            placed[-1] = placed[-1].mentioning(mentioned_in(line.whole))
            continue
        is_opening = line.name in _OPENS_A_TABLE
        hand = line.hand or (hand if line.table in (None, table) else None)
        table, hand = (None, None) if is_opening else (line.table or table, hand)
        placed.append(line if is_opening else replace(line, table=table, hand=hand))
    places = [line for line in placed if line.name == "place"]
    commands = [line for line in placed if not line.is_small_talk and line not in places]
    if not commands and len({line.table for line in placed if line.table}) > 1:
        return [ParsedLine(placed[-1].whole)]  # As in "maple", with "sorry, birch" below it.
    return with_corrections(_with_answers_weighed(commands)) or places[-1:] or placed[:1]


def with_corrections(lines: list[ParsedLine]) -> list[ParsedLine]:
    """Turn a move with "oops" or "oops, 7" below it into a question about the likely move."""
    kept: list[ParsedLine] = []
    for line in lines:
        earlier = next((at for at, above in enumerate(kept) if line.corrects(above)), None)
        if earlier is None:
            kept.append(line)
            continue
        meant = line if line.move else line.instead or kept[earlier]
        assert meant.move
        # No move has been made, so there is none to offer an undo for.
        move = replace(meant.move, is_correction=False)
        kept[earlier] = replace(meant, move=move, table=line.table, hand=line.hand).as_guess()
    return kept


def _with_answers_weighed(lines: list[ParsedLine]) -> list[ParsedLine]:
    """Count a repeated `yes` or `no` once. One followed by its opposite is not understood."""
    kept: list[ParsedLine] = []
    for line in lines:
        above = kept[-1] if kept else None
        if not (above and above.answer) or (above.table, above.hand) != (line.table, line.hand):
            kept.append(line)
        elif not line.answer or line.answer.subject != above.answer.subject:
            # "Sure" above a move may only introduce the move, so it is a loose yes.
            kept[-1:] = [above.in_doubt() if line.move else above, line]
        elif line.name != above.name:
            kept[-1] = ParsedLine(line.whole, addressed=line.addressed)
    return kept


def _names_a_place(typed: str) -> bool:
    return any(placed.table or placed.hand for placed in grammar.without_places(typed))


def _in_a_room(typed: list[str], read: list[list[ParsedLine]]) -> list[ParsedLine]:
    """Without a `!`, a message is talk unless all of it is for the bot."""
    has_prefix = [n for n, line in enumerate(typed) if _PREFIX.match(line)]
    ours = [n for n in has_prefix if not _is_another_bots(typed[n], read[n])]
    if ours == has_prefix:
        # A `!` on the first line holds for the exact commands below it.
        below = [n for n, line in enumerate(typed) if 0 in ours and grammar.exact_command(line)]
        lines = with_places(
            parts if n in ours + below else list(map(_overheard, parts))
            for n, parts in enumerate(read)
        )
        if all(line.command and (line.addressed or line.bare is not Bare.NEVER) for line in lines):
            return lines
    return with_places(read[n] for n in ours)


def _overheard(line: ParsedLine) -> ParsedLine:
    is_loose = line.answer and line.answer.is_loose
    if line.sureness <= Sureness.DOUBTFUL or line.sureness is Sureness.POLITE or is_loose:
        return ParsedLine(line.whole, addressed=False)
    line = replace(line, addressed=False)
    return line.as_guess() if line.sureness < Sureness.TYPED else line


def _is_another_bots(typed: str, parts: list[ParsedLine]) -> bool:
    """Whether a `!` line is for another bot, as `!roll 6` is. `!I'll go 6` is for us."""
    if nearest_command(typed) or _names_a_place(typed) or grammar.exact_command(typed):
        return False
    return not (_A_SENTENCE.match(typed) and parts[0].command)
