"""One line, as a command: typed exactly, or in other words. It needs no table."""

import re
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tenpoint.tables.commands.registry import ANSWER, BY_NAME, GROUPS, UNLISTED, Bare, Command
from tenpoint.tables.commands.request import Request
from tenpoint.tables.model.message import Message
from tenpoint.tables.model.names import TABLE_NAME
from tenpoint.tables.model.notices import Refused
from tenpoint.tables.model.person import Person
from tenpoint.tables.model.table import LETTERS
from tenpoint.tables.model.transaction import Transaction
from tenpoint.tables.parsing import everyday, speech, vocabulary
from tenpoint.tables.parsing.challenge_text import read_offer
from tenpoint.tables.parsing.speech import Manner, Spoken
from tenpoint.tables.parsing.words import fold, tidy

_WHERE = re.compile(
    rf"(?:(?:(?:at )?table |at )?(?P<table>{TABLE_NAME})(?:[:,]? |:?$))?"
    rf"(?:(?:(?:in |for |on )?hand |in |for |on )?(?P<letter>[{LETTERS}])(?:[:,.]? |:?$))?",
    re.I,
)
_WHERE_LAST = re.compile(
    rf"(.+?)(?: (?:at )?(?:table )?(?P<table>{TABLE_NAME}))?"
    rf"(?: (?:(?:in|for|on) (?:hand )?)?(?P<letter>[{LETTERS}]))?",
    re.I,
)
_MANNERS = re.compile(
    r"^(?:! ?)?please,? |(?:[,.!]? (?:please|thanks|thank (?:you|u))){1,2}[.!]*$", re.I
)
_PATTERNS = [
    (command, re.compile(rf"(?:{command.pattern})[ .!]*", re.I))
    for command in (*BY_NAME.values(), ANSWER)
]
_ABOUT_THIS_GAME = re.compile(r"what(?:'s| is) (?:the|my|trump)|remind me wh", re.I)
"""These read as `help` and `remind`, but are better answered from the table."""
_VERB_FIRST = re.compile(
    r"^(join|leave|start|end|new|weekly|export|review) (?:the |a )?(league|challenge|standings)\b",
    re.I,
)
"""As in "join the league"."""
_ONLY_IF_EXACT = ("stop", "leave", "resign", "cancel", "forget", "say", "name", "replace")
YOU = "u"
"""A hand's letter that is a word too, as in "give it to u"."""
HARMLESS = [command.name for group in ("looking", "learning") for command in GROUPS[group]]
"""These change nothing, so they may be put as a question."""


class Where(NamedTuple):
    table: str | None
    letter: str | None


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
    manner: Manner = Manner.TYPED
    is_question: bool = False

    @property
    def name(self) -> str:
        return self.command.name if self.command else ""

    @property
    def is_move(self) -> bool:
        return self.command is not None and self.command.is_move

    @property
    def may_be_a_move(self) -> bool:
        return self.is_move or self.name == "guess"

    @property
    def is_small_talk(self) -> bool:
        return self.name in ("hello", "thanks", "ok")

    @property
    def may_be_talk(self) -> bool:
        """It was overheard in a room, and gets no answer unless it fits the game."""
        return not self.addressed and self.name in ("guess", "oops")

    @property
    def bare(self) -> Bare:
        if self.is_question:
            return Bare.IF_SEATED
        args = {key: value.lower() for key, value in self.args.items()}
        if self.name in ("league", "challenge") and args == {"verb": "join"}:
            return Bare.IF_CONTEST_OPEN
        return self.command.bare if self.command else Bare.NEVER

    def as_request(self, tx: Transaction, message: Message, person: Person) -> Request:
        where = (self.table, self.letter)
        return Request(tx, message, person, self.name, self.args, self.text, *where, self.addressed)

    def as_guess(self) -> "ParsedLine":
        """A move, to be asked about and not made."""
        if not self.is_move:
            return self
        return replace(self, command=UNLISTED["guess"], args=self.args | {"meant": self.name})


def read_line(typed: str) -> ParsedLine:
    """A line that is meant for the bot. A move that we are not sure of comes as a guess."""
    found = read_exactly(typed)
    if not found.command or _ABOUT_THIS_GAME.match(found.text):
        found = _in_other_words(typed) or found
    found = replace(found, whole=typed)
    return found.as_guess() if found.manner < Manner.WORDED else found


def read_exactly(typed: str) -> ParsedLine:
    """A command in its own words. "Please" and "thanks" around it are ignored."""
    found = _read(typed)
    if not found.command and (plain := _read(_MANNERS.sub("", tidy(typed)))).command:
        is_request = plain.text.lower() == "pass" and "please" in typed.lower()
        found = replace(plain, manner=Manner.POLITE) if is_request else plain
    return replace(found, whole=typed)


def place_named(typed: str) -> Where | None:
    """The table and the hand, if a line names them and says no more."""
    found = _WHERE.fullmatch(tidy(typed))
    return _where(found) if found and any(_where(found)) else None


def names_a_place(typed: str) -> bool:
    return any(any(where) for _, where in _without_places(typed))


def _without_places(typed: str) -> list[tuple[str, Where]]:
    """The table and the hand each come first or last: `maple w play Q`, `maple review w`."""
    line = tidy(typed).removeprefix("!").lstrip()
    start = _WHERE.match(line)
    assert start
    rest, first = line[start.end() :], _where(start)
    readings = [(rest, first)]
    if end := _WHERE_LAST.fullmatch(line.rstrip(" .!")):
        readings.append((end[1], _where(end)))
    if end := _WHERE_LAST.fullmatch(rest.rstrip(" .!")):
        last = _where(end)
        both = Where(first.table or last.table, first.letter or last.letter)
        if all(both) and not all(first) and not all(last):
            readings.append((end[1], both))
    return readings


def _where(found: re.Match[str]) -> Where:
    return Where(fold(found["table"] or "") or None, fold(found["letter"] or "") or None)


def _read(typed: str) -> ParsedLine:
    readings = [_command(text, where) for text, where in _without_places(typed)]
    found = [line for line in readings if line.command]
    return found[0] if found else replace(readings[0], letter=None)


def _command(text: str, where: Where) -> ParsedLine:
    table, letter = where
    text = _VERB_FIRST.sub(r"\2 \1", text)
    for command, pattern in _PATTERNS:
        if found := pattern.fullmatch(text):
            args = {key: value for key, value in found.groupdict().items() if value}
            if not _is_talk_with_a_move(command, args, text):
                return ParsedLine(text.rstrip(" .!"), command, args, table, letter)
    return ParsedLine(text, table=table, letter=letter)


def _is_talk_with_a_move(command: Command, args: dict[str, str], text: str) -> bool:
    """As "House is cold, I pass" is. These commands begin with everyday words."""
    if command.name not in ("house", "challenge", "stats", "replace", "league"):
        return False
    if command.name in ("house", "challenge") and "options" in args:
        try:
            read_offer(args["options"])
        except Refused:
            return _has_a_move(text)
    return not args.keys().isdisjoint({"name", "which"}) and _has_a_move(text)


def _has_a_move(text: str) -> bool:
    clauses = [text, *re.split("[,;:] ", text)[1:][-3:]]
    spoken = filter(None, map(speech.find_move, clauses))
    return any(move.manner >= Manner.WORDED for move in spoken)


def _in_other_words(typed: str) -> ParsedLine | None:
    if len(typed) > speech.MAX_CHARS:
        return None
    if tidy(typed).strip("!. ").lower() == "y":
        return ParsedLine("yes", BY_NAME["yes"])
    text, where = max(_without_places(typed), key=lambda found: sum(map(bool, found[1])))
    found = _understood(text, where)
    if not found and where == Where(None, YOU):
        return _understood(tidy(typed).removeprefix("!").lstrip(), Where(None, None))
    return found


def _understood(text: str, where: Where) -> ParsedLine | None:
    asked, spoken = everyday.find_request(text), speech.find_move(text)
    if asked and asked.command != "oops" and spoken and spoken.manner >= Manner.WORDED:
        asked = None  # "Sure. I'll go 6."
    if asked and asked.command != "thanks":
        command = (BY_NAME | UNLISTED)[asked.command]
        return ParsedLine(text, command, asked.args, *where, is_question=asked.is_question)
    if spoken:
        return _as_move(spoken, where)
    short = vocabulary.trimmed(text)
    line = _command(short.rstrip("?"), where)
    is_meant = line.name in HARMLESS or not short.endswith("?")
    if line.command and not line.is_move and is_meant and line.name not in _ONLY_IF_EXACT:
        return line
    return ParsedLine(text, UNLISTED["thanks"]) if asked else None


def _as_move(spoken: Spoken, where: Where) -> ParsedLine | None:
    line = _command(spoken.text, where)
    if not line.is_move:
        return None
    more = {"phases": spoken.phases, "to": spoken.to}
    args = line.args | {key: value for key, value in more.items() if value}
    return replace(line, args=args, manner=spoken.manner)
