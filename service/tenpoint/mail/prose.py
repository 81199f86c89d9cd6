"""Which of a sender's own lines are commands, and which are a greeting, a signature or a letter."""

import re
from typing import NamedTuple

from tenpoint.tables.commands.registry import Command
from tenpoint.tables.incoming.grammar import ParsedLine, exact_command
from tenpoint.tables.incoming.lines import read_parts, with_runs_joined
from tenpoint.tables.parsing.speech import COULD_BE_A_NAME, is_afterthought
from tenpoint.tables.parsing.words import MAX_CHARS

MARK = "·"
"""On a line of ours that could otherwise be taken for a command."""
OUR_TEXT = re.compile(r"Your hand:|Your turn to|Tenpoint:|Your cards (?:at|in) ", re.I)
MOST_SPOKEN_LINES = 40
SHORTEST_WRAPPED = 50
"""A line this long may have been wrapped onto the next."""

_NAME = r"(?:,? [A-Z][\w.']*){0,3}\W*"
_GREETING = re.compile(
    rf"(?i:hi|hello|hey|dear)(?: all| there| again)?{_NAME}|(?!Thanks|Love|Best)[A-Z][a-z]+,"
)
_SIGN_OFF = re.compile(
    r"(?i:(?:(?:lots of|much|with|all my|all the|best|kind|warm|many) )?(?:love(?: you| from)?"
    rf"|best|wishes|regards|yours|sincerely|cheers|thanks|thank you|hugs|take care|x+)){_NAME}"
)
_SIGNATURE = re.compile(r"[-–—~]* ?(?:[A-Z][a-z]*\.? ?){1,3}|[a-z]+|\W+")
_SENTENCE_END = re.compile(r"[.!?…][\"'”)]?$")


class Found(NamedTuple):
    commands: list[ParsedLine]
    initials: list[str]
    """Lines that could be a card, but were taken for a signature."""
    prose: list[str]
    """The commands that lines began like, though they were not typed like one."""
    has_talk: bool = False


def command_on(line: str) -> Command | None:
    """A command in its exact words. There is none in a line of ours, or in a very long one."""
    return None if MARK in line or len(line) > MAX_CHARS else exact_command(line)


def pick_commands(own_lines: list[str]) -> Found:
    """A move counts anywhere. Below the first line, any other command must be typed like one."""
    lines = _unwrapped(with_runs_joined(own_lines))
    top = next((n for n, line in enumerate(lines) if line and not _is_greeting(line)), len(lines))
    # Only exact commands are kept out of our own text, so nothing looser is read beside it.
    last_spoken = 0 if any(MARK in x or OUR_TEXT.search(x) for x in lines) else MOST_SPOKEN_LINES
    found, talk, small_talk = Found([], [], []), list[int](), list[ParsedLine]()
    end = len(lines)
    for index, line in enumerate(lines[top:], top):
        exact, above = command_on(line), lines[index - 1] if index - 1 in talk else ""
        parts = read_parts(line) if line and (exact or index < last_spoken) else [ParsedLine(line)]
        last, is_first = parts[-1], not (found.commands or talk)
        is_bare = last.name == "answer"
        if _SIGN_OFF.fullmatch(line) or last.is_small_talk:
            small_talk += parts if last.is_small_talk else []
            end = end if is_first or not _SIGN_OFF.fullmatch(line) else min(end, index)
        elif is_bare and (index > end or (index > top and COULD_BE_A_NAME.fullmatch(last.text))):
            found.initials.append(line)
        elif last.move and not is_afterthought(lines[index + 1 : MOST_SPOKEN_LINES]):
            # The end of a wrapped sentence can look like a move, and so can a signature alone.
            is_doubtful = _runs_on(above) or line in ("Jack", "Trey")
            found.commands.extend(part.as_guess() if is_doubtful else part for part in parts)
        elif last.name == "place" and (is_first or any(lines[index + 1 : index + 2])):
            found.commands.append(last)  # A lone "x" at the end is a kiss.
        elif last.command and not last.move and (is_first or (exact and _is_typed(line, above))):
            found.commands.extend(parts)
            talk += [index] if last.name == "say" and len(line) >= SHORTEST_WRAPPED else []
        elif line:
            found.prose.extend([last.name] if exact and not last.move else [])
            talk += [] if index > top and _SIGNATURE.fullmatch(line) else [index]
    has_talk = any(index < end for index in talk)
    commands = [line.beside_talk() if has_talk else line for line in found.commands]
    if any(line.is_move for line in commands):  # Beside a move, a mere guess is prose.
        commands = [line for line in commands if not line.is_guess or line.letter or line.table]
    if not (commands or found.prose or found.initials or has_talk):
        commands = small_talk[:1]
    return found._replace(commands=commands, has_talk=has_talk)


def _is_greeting(line: str) -> bool:
    """As "Dear Ann," and "Jack," are, but not "Yes,"."""
    return bool(_GREETING.fullmatch(line)) and not read_parts(line)[0].is_answer


def _unwrapped(lines: list[str]) -> list[str]:
    """A sentence is read whole, unless its last line is an exact command."""
    joined = lines[:1]
    for line in lines[1:]:
        is_open = _runs_on(joined[-1]) and not (
            _GREETING.fullmatch(joined[-1]) or _SIGN_OFF.fullmatch(joined[-1])
        )
        if line and is_open and not (command_on(line) or command_on(joined[-1])):
            joined[-1] = f"{joined[-1]} {line}"[-MAX_CHARS:]
        else:
            joined.append(line)
    return joined


def _runs_on(line: str) -> bool:
    return line.endswith(",") or (len(line) >= SHORTEST_WRAPPED and not _SENTENCE_END.search(line))


def _is_typed(line: str, talk_above: str) -> bool:
    """Whether it is after `!`, or in lower case and not the rest of a sentence."""
    is_long = len(talk_above) >= SHORTEST_WRAPPED
    is_unfinished = bool(talk_above) and not _SENTENCE_END.search(talk_above)
    # A `say` is shown to others, so for that either sign is enough.
    runs_on = (is_long or is_unfinished) if line.startswith("say") else (is_long and is_unfinished)
    return line.startswith("!") or (line.split()[0].islower() and not runs_on)
