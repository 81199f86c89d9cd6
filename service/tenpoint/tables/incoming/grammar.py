"""One line, read as a command: its table and hand, its typed value, and how sure we are of it."""

import re
from dataclasses import dataclass, replace
from typing import NamedTuple

from tenpoint.tables.commands.registry import BY_NAME, COMMANDS, HARMLESS, UNLISTED, Bare, Command
from tenpoint.tables.model.message import Shown
from tenpoint.tables.model.names import TABLE_NAME
from tenpoint.tables.model.notices import Refused
from tenpoint.tables.model.question import Kind
from tenpoint.tables.model.table import LETTERS
from tenpoint.tables.parsing import everyday, speech, words
from tenpoint.tables.parsing.move_forms import EXACT, Sureness
from tenpoint.tables.parsing.speech import Spoken
from tenpoint.tables.parsing.spellings import fold, tidy
from tenpoint.tables.parsing.typed_move import TypedMove
from tenpoint.tables.parsing.values import Answer
from tenpoint.tables.parsing.words import ORNAMENT, Part, Word

_AT = "(?:(?:at|on|in|for) )?(?:the )?"
_TABLE = rf"{_AT}(?:table )?(?P<table>{TABLE_NAME})(?: one| table)?"
_HAND = rf"{_AT}(?:hand )?(?P<letter>[{LETTERS}])"
_PLACE_FIRST = re.compile(rf"(?:{_TABLE}(?:[:,]? |:?$))?(?:{_HAND}(?:[:,.]? |:?$))?", re.I)
_PLACE_LAST = re.compile(rf"(?P<text>.+?)(?: {_TABLE})?(?: {_HAND})?", re.I)
_MANNERS = re.compile(
    rf"^please,? |(?:[ ,.!]|{ORNAMENT}|(?<= )(?:please|thanks|thank (?:you|u)|now|too)){{1,40}}$",
    re.I,
)
_PATTERNS = [
    (command, re.compile(command.pattern, re.I)) for command in COMMANDS if command.pattern
]
_BESIDE_A_MOVE = ("away", "name", "hint", "term", "about")
MOST_BARE_WORDS = 4


class Placed(NamedTuple):
    """A line's text, once the table and the hand that it names are taken off."""

    text: str
    table: str | None = None
    letter: str | None = None


@dataclass(frozen=True)
class ParsedLine:
    whole: str
    """As it was written."""
    text: str = ""
    """The command alone, as it could be typed again."""
    table: str | None = None
    letter: str | None = None
    command: Command | None = None
    """None if it was meant for the bot but not understood."""
    value: object = None
    """What the command's reader made of its argument."""
    refusal: Refused | None = None
    """Why it can't be carried out, if that is known already."""
    sureness: Sureness = Sureness.TYPED
    is_unmistakable: bool = False
    """It is a move that counts even beside other talk."""
    is_question: bool = False
    is_correction: bool = False
    """As "actually the 6" is."""
    addressed: bool = True
    replies_to: Shown | None = None
    """What it answers, if it finishes an earlier command."""

    @property
    def name(self) -> str:
        return self.command.name if self.command else ""

    @property
    def move(self) -> TypedMove | None:
        return self.value if isinstance(self.value, TypedMove) else None

    @property
    def subject(self) -> Kind | None:
        return self.value.subject if isinstance(self.value, Answer) else None

    @property
    def is_guess(self) -> bool:
        """It is asked about, and not done."""
        return self.sureness < Sureness.WORDED

    @property
    def is_move(self) -> bool:
        return self.move is not None and not self.is_guess

    @property
    def is_answer(self) -> bool:
        return self.name in ("yes", "no", "ok")

    @property
    def is_small_talk(self) -> bool:
        return self.name in ("hello", "thanks", "ok")

    @property
    def changes_nothing(self) -> bool:
        return self.is_question or self.name in (*HARMLESS, "thanks", "say", "place")

    @property
    def may_be_talk(self) -> bool:
        """It was overheard in a room, and gets no answer unless it fits the game."""
        return not self.addressed and (self.is_guess or self.name == "oops")

    @property
    def bare(self) -> Bare:
        return (
            Bare.IF_SEATED
            if self.is_question
            else self.command.bare
            if self.command
            else Bare.NEVER
        )

    def as_guess(self) -> "ParsedLine":
        return replace(self, sureness=min(self.sureness, Sureness.UNSURE)) if self.move else self

    def beside_talk(self) -> "ParsedLine":
        return self if self.is_unmistakable else self.as_guess()


def read_line(typed: str) -> list[ParsedLine]:
    """Its command. A move can come after one more, as in "Call me Annie. Bid 6."."""
    readings = without_places(typed)
    exact = next(filter(None, (_command(typed, placed, placed.text) for placed in readings)), None)
    if exact and exact.command and exact.command.is_verbatim:
        return [exact]
    for placed in sorted(readings, key=lambda placed: len(placed.text)):
        if len(typed) <= words.MAX_CHARS and (lines := _in_words(typed, placed, exact)):
            return lines
    return [exact or ParsedLine(typed, readings[0].text, readings[0].table)]


def exact_command(typed: str) -> Command | None:
    """The command that a line is in its own words. It is quick, for the mail guard's sake."""
    for placed in without_places(typed):
        if found := _match(placed.text):
            return found[0]
        move = EXACT.fullmatch(text := _MANNERS.sub("", placed.text))
        if move and (not move["bare"] or len(text.split()) <= MOST_BARE_WORDS):
            return UNLISTED["answer"] if move["bare"] else BY_NAME["play"]
    return None


def without_places(typed: str) -> list[Placed]:
    """The table and the hand each come first or last: `maple w play Q`, `6 on maple`.

    A word there may be neither, as in "u can have it", so there can be several readings.
    """
    line = tidy(typed).removeprefix("!").lstrip()
    start = _PLACE_FIRST.match(core := _MANNERS.sub("", line)) if len(line) < 40 else None
    start = start if start and start.end() == len(core) else _PLACE_FIRST.match(line)
    assert start
    table, letter = fold(start["table"] or "") or None, fold(start["letter"] or "") or None
    readings = [Placed(start.string[start.end() :] if start[0] else line, table, letter)]
    if end := _PLACE_LAST.fullmatch(_MANNERS.sub("", readings[0].text)):
        last = (fold(end["table"] or "") or None, fold(end["letter"] or "") or None)
        if any(last) and not (table and last[0]) and not (letter and last[1]):
            readings.append(Placed(end["text"], table or last[0], letter or last[1]))
    return [*readings, Placed(line)] if letter == "u" and readings[0].text else readings


def _in_words(typed: str, placed: Placed, exact: ParsedLine | None) -> list[ParsedLine]:
    """The readings of a line, from the surest to the loosest."""
    if not placed.text and (placed.table or placed.letter):
        return [_line(typed, placed, UNLISTED["place"])]
    said = words.split(placed.text)
    spoken = speech.find_move(said)
    if spoken and spoken.sureness >= Sureness.WORDED:
        rest = [each for each in words.cut_after(Part.END, said) if spoken.word not in each]
        asked = everyday.find_request([word for sentence in rest for word in sentence])
        beside = [_asked(typed, placed, asked)] if asked and asked.command in _BESIDE_A_MOVE else []
        return [*beside, _move(typed, placed, spoken, said)]
    asked = everyday.find_request(said)
    if exact and not (exact.refusal and asked):
        return [exact]
    if asked or spoken:
        return [_asked(typed, placed, asked) if asked else _move(typed, placed, spoken, said)]
    loose = _command(typed, placed, words.as_written(said, Part.OPENING, Part.TRIMMING))
    is_meant = loose and (loose.name in HARMLESS or Part.QUESTION_MARK not in words.parts_of(said))
    if loose and loose.command and is_meant and not (loose.command.is_strict or loose.is_answer):
        return [loose]
    asked = everyday.small_talk(said)
    return [_asked(typed, placed, asked)] if asked else []


def _match(text: str) -> tuple[Command, re.Match[str]] | None:
    core = _MANNERS.sub("", text)
    for command, pattern in _PATTERNS:
        found = pattern.fullmatch(text.rstrip(" .!") if command.is_verbatim else core)
        if found and not (
            command.is_strict and not command.is_verbatim and re.search(ORNAMENT, text)
        ):
            return command, found
    return None


def _command(typed: str, placed: Placed, text: str) -> ParsedLine | None:
    if not (matched := _match(text)):
        return None
    command, found = matched
    value = found.groupdict().get("value") or ""
    return _line(typed, placed._replace(text=found[0]), command, value)


def _asked(typed: str, placed: Placed, asked: everyday.Asked) -> ParsedLine:
    text = asked.command if asked.command == "yes" else f"{asked.command} {asked.value}".strip()
    line = _line(
        typed, placed._replace(text=text), (BY_NAME | UNLISTED)[asked.command], asked.value
    )
    sureness = Sureness.TYPED if asked.is_sure else Sureness.UNSURE
    return replace(line, is_question=asked.is_question, sureness=sureness)


def _line(typed: str, placed: Placed, command: Command, value: str = "") -> ParsedLine:
    try:
        return ParsedLine(typed, *placed, command, command.read(value))
    except Refused as refusal:
        return ParsedLine(typed, *placed, command, refusal=refusal)


def _move(typed: str, placed: Placed, spoken: Spoken | None, said: list[Word]) -> ParsedLine:
    assert spoken
    is_a_kiss = re.search(r"(?<!\bin)(?<!\bon)(?<!hand)(?<!for) x\W*$", typed, re.I)
    return ParsedLine(
        typed,
        *placed._replace(text=spoken.text),
        BY_NAME.get(spoken.verb, UNLISTED["answer"]),
        spoken.move,
        sureness=spoken.at_most(Sureness.UNSURE).sureness if is_a_kiss else spoken.sureness,
        is_unmistakable=spoken.is_unmistakable,
        is_correction=any(w.part in speech.RETRACTION or w.text == "instead" for w in said),
    )
