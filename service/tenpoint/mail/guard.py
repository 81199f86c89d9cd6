"""Makes sure that no line of our mail is a command, however an app wraps it when it quotes it.

It works on the finished text, so neither a template override nor a player's name can undo it.
"""

import re

from tenpoint.mail.replies import MARK, command_on
from tenpoint.tables.commands import BY_NAME

NO_BREAK = "\u00a0"
HIDDEN_MARK = f'<span style="font-size:0;color:transparent">&nbsp;{MARK}</span>'

# The words that begin a command which takes any text, so that any line they begin would be one.
_OPENERS = [name for name in BY_NAME if command_on(f"{name} any old text")] + ["time", "tz", "join"]
_OPENER = rf"(?:{'|'.join(_OPENERS)})\b"
# "Your turn to name trump" keeps its plain spaces for mail filters. It always begins a line.
_AFTER_SPACE = re.compile(rf"(?<!Your turn to) (?=!?{_OPENER})", re.I)
_AFTER_SPACE_IN_HTML = re.compile(
    rf"(?<!Your turn to) (?=(?:<[^<>]+>)*!?{_OPENER})(?![^<]*>)", re.I
)


def guarded_text(line: str) -> str:
    line = _AFTER_SPACE.sub(NO_BREAK, line)
    words = line.split(" ")
    if any(command_on(" ".join(words[:end])) for end in range(1, min(len(words), 12))):
        line = MARK + NO_BREAK + line
    if any(command_on(" ".join(words[start:])) for start in range(len(words))[-14:]):
        line += NO_BREAK + MARK
    return line


def guarded_html(line: str, as_text: str) -> str:
    """`as_text` is the line with its tags taken out."""
    start = HIDDEN_MARK if guarded_text(as_text).startswith(MARK) else ""
    return start + _AFTER_SPACE_IN_HTML.sub(" " + HIDDEN_MARK, line) + HIDDEN_MARK
