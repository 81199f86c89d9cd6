"""Which of a sender's own lines are commands, and which are only a letter."""

import re
from typing import NamedTuple

from tenpoint.tables.commands.registry import ANSWER, Command
from tenpoint.tables.incoming.grammar import ParsedLine, place_named, read_exactly, read_line
from tenpoint.tables.incoming.lines import read_parts, with_runs_joined
from tenpoint.tables.parsing.speech import QUALIFIES
from tenpoint.tables.parsing.vocabulary import SECOND_THOUGHTS

MARK = "·"
"""On a line of ours that could otherwise be taken for a command."""
OUR_TEXT = re.compile(r"Your hand:|Your turn to|Tenpoint:|Your cards (?:at|in) ", re.I)
MAX_LINE_CHARS = 1000
MOST_BARE_WORDS = 4
MOST_SPOKEN_LINES = 40
MOST_CONTEXT = 200
SHORTEST_WRAPPED = 50
"""A line this long may have been wrapped onto the next."""

_GREETING = re.compile(
    r"(?:hi|hello|hey|dear|(?:good )?(?:morning|afternoon|evening))(?:,?(?: [\w.']+){1,2})?\W*",
    re.I,
)
_INITIALS = re.compile(r"[a-z]\.? ?[a-z]?\.?", re.I)
_SENTENCE_END = re.compile(r"[.!?…][\"'”)]?$")


class Found(NamedTuple):
    commands: list[ParsedLine]
    initials: list[str]
    prose: list[str]


def parse(line: str) -> ParsedLine:
    """A command in its exact words. There is none in a line of ours, or in a very long one."""
    if MARK in line or len(line) > MAX_LINE_CHARS:
        return ParsedLine(line)
    parsed = read_exactly(line)
    is_talk = parsed.command is ANSWER and len(line.split()) > MOST_BARE_WORDS
    return ParsedLine(line) if is_talk else parsed


def command_on(line: str) -> Command | None:
    return parse(line).command


def pick_commands(lines: list[str], sender_name: str = "") -> Found:
    """A move counts anywhere. Below the first line, any other command must be typed like one."""
    found, lines = Found([], [], []), with_runs_joined(lines)
    # Only exact commands are kept out of our own text, so nothing looser is read beside it.
    has_our_text = any(MARK in line or OUR_TEXT.search(line) for line in lines)
    last_spoken = 0 if has_our_text else MOST_SPOKEN_LINES
    first = next((n for n, line in enumerate(lines) if line and not _is_greeting(line)), len(lines))
    talk_above = ""
    for index, line in enumerate(lines[first:], first):
        parsed, is_first = parse(line), index == first
        command, is_talk = parsed.command, bool(line)
        is_signature = _INITIALS.fullmatch(line) or line in sender_name.split()
        if command is ANSWER and not is_first and is_signature:
            found.initials.append(line)
        elif command and (is_first or command.is_move or _is_typed(line, command, talk_above)):
            found.commands.append(parsed)
            is_talk = command.name == "say" and len(line) >= SHORTEST_WRAPPED
        elif command:
            found.prose.append(command.name)
        elif place := _heading(lines, index):
            found.commands.append(ParsedLine("", table=place[0], letter=place[1], whole=line))
            is_talk = False
        elif line and index < last_spoken and not _is_wrapped(talk_above):
            spoken = _in_everyday_words(lines[index:], talk_above, is_first)
            found.commands.extend(spoken)
            is_talk = not spoken or _is_wrapped(line)
        talk_above = line if is_talk else ""
    commands = _surest(found.commands)
    if not commands and not found.prose and not found.initials:
        commands = _only_small_talk(lines)
    return found._replace(commands=commands)


def _is_greeting(line: str) -> bool:
    """As "Dear Ann," and "Oh, sorry!" are, but not "Hi, bid 6" or "How do I play?"."""
    if len(line) >= SHORTEST_WRAPPED or "?" in line:
        return False
    name = read_line(line).name
    return name in ("hello", "thanks") or (not name and bool(_GREETING.fullmatch(line)))


def _only_small_talk(lines: list[str]) -> list[ParsedLine]:
    """Thanks or an "ok", with no more than a signature after it. More could hide a move."""
    said = [line for line in lines if line and not _GREETING.fullmatch(line)]
    if not said or len(said) > 3 or any(" " in line for line in said[1:]):
        return []
    return [line for line in [read_line(said[0])] if line.is_small_talk]


def _heading(lines: list[str], index: int) -> tuple[str | None, str | None] | None:
    """A table or a hand that is named above its move. A lone "x" at the end is a kiss."""
    has_line_below = any(lines[index + 1 : index + 2])
    return place_named(lines[index]) if has_line_below else None


def _is_wrapped(line: str) -> bool:
    return len(line) >= SHORTEST_WRAPPED and not _SENTENCE_END.search(line)


def _is_typed(line: str, command: Command, talk_above: str) -> bool:
    """Whether it is after `!`, or in lower case and not the rest of a sentence."""
    if line.startswith("!"):
        return True
    is_long = len(talk_above) >= SHORTEST_WRAPPED
    is_unfinished = bool(talk_above) and not _SENTENCE_END.search(talk_above)
    # A `say` is shown to others, so for that either sign is enough.
    runs_on = (is_long or is_unfinished) if command.name == "say" else (is_long and is_unfinished)
    return line.split()[0].islower() and not runs_on


def _in_everyday_words(lines: list[str], talk_above: str, is_first: bool) -> list[ParsedLine]:
    """What the first of these lines says, read with the lines that it hangs together with."""
    end = 1
    while end < len(lines) and (_is_wrapped(lines[end - 1]) or QUALIFIES.match(lines[end])):
        end += 1
    text = " ".join(lines[:end]).strip()
    if talk_above:
        joint = " " if _SENTENCE_END.search(talk_above) else ", "
        text = talk_above.rstrip(",:")[-MOST_CONTEXT:] + joint + text
    parts = read_parts(text) if len(text) <= MAX_LINE_CHARS else []
    if any(SECOND_THOUGHTS.search(line.strip(".!")) for line in lines[end:MOST_SPOKEN_LINES]):
        return []
    if not all(part.command for part in parts):
        return parts if any(part.is_move for part in parts) else []
    if is_first:
        return [part for part in parts if part.name not in ("say", "thanks")]
    return [part for part in parts if part.is_move or _is_worth_asking(part)]


def _is_worth_asking(line: ParsedLine) -> bool:
    """Below the first line, one word that could be a card is more likely a name."""
    return line.name == "guess" and (line.args["meant"] != ANSWER.name or " " in line.text)


def _surest(commands: list[ParsedLine]) -> list[ParsedLine]:
    """Beside a move, a mere guess is prose. Beside any command, so is small talk."""
    if any(line.is_move for line in commands):
        commands = [line for line in commands if line.name != "guess" or line.letter]
    if any(line.command and not line.is_small_talk for line in commands):
        return [line for line in commands if not line.is_small_talk]
    return [line for line in commands if line.command]
