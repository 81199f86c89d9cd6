"""Marking our outgoing lines so that none reads as a command, however a reply quotes and wraps it.

This works on the finished text, so neither a template override nor a player's name can undo it.
"""

import re

from tenpoint.commands.registry import BY_NAME
from tenpoint.mail.prose import UNSEEN_MARK, command_on

NARROWEST = 20
"""No app wraps at fewer columns than this."""
MOST_WORDS = 14
NO_BREAK = "\u00a0"

# Commands that take free text, so that any line which begins with one of them is a command.
_OPENERS = [name for name in BY_NAME if command_on(f"{name} any old text")]
_OPENERS += ["time", "tz", "join", "league"]
_OPENER = rf"(?:{'|'.join(_OPENERS)})\b"
_OPENS = re.compile(f"!?{_OPENER}", re.I)
# "Your turn to name trump" keeps its plain spaces for mail filters. It always begins a line.
_AFTER_SPACE = re.compile(rf"(?<!Your turn to) (?=!?{_OPENER})", re.I)
_AFTER_SPACE_IN_HTML = re.compile(
    rf"(?<!Your turn to) (?=(?:<[^<>]+>)*!?{_OPENER})(?![^<]*>)", re.I
)


def guarded_text(line: str) -> str:
    line = _AFTER_SPACE.sub(NO_BREAK, line)
    words = line.split(" ")
    # A line breaks after a word only if the next one would not fit.
    firsts = [
        " ".join(words[:end])
        for end in range(1, min(len(words), MOST_WORDS))
        if len(" ".join(words[: end + 1])) > NARROWEST
    ]
    starts = range(len(words))[-MOST_WORDS:] if len(line) > NARROWEST else [0]
    lasts = [" ".join(words[start:]) for start in starts]
    before = UNSEEN_MARK if any(map(command_on, firsts)) or _OPENS.match(line) else ""
    after = UNSEEN_MARK if any(map(command_on, lasts)) else ""
    return before + line + after


def guarded_html(line: str, as_text: str) -> str:
    """`as_text` is the line with its tags taken out."""
    start = UNSEEN_MARK if guarded_text(as_text).startswith(UNSEEN_MARK) else ""
    return start + _AFTER_SPACE_IN_HTML.sub(" " + UNSEEN_MARK, line) + UNSEEN_MARK
