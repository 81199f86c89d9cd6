"""Reads one line: first its table and hand, then its command, from the surest reading down."""

import re
from dataclasses import replace

from tenpoint.tables.commands.command import Command
from tenpoint.tables.commands.registry import BY_NAME, COMMANDS, HARMLESS, UNLISTED
from tenpoint.tables.incoming.parsed_line import ParsedLine
from tenpoint.tables.model.names import TABLE_NAME
from tenpoint.tables.model.notices import Refused
from tenpoint.tables.model.table import LETTERS
from tenpoint.tables.parsing import everyday, speech, words
from tenpoint.tables.parsing.move_forms import EXACT, Spoken, Sureness
from tenpoint.tables.parsing.spellings import fold, tidy
from tenpoint.tables.parsing.words import ORNAMENT, Part

_AT = "(?:(?:at|on|in|for) )?(?:the )?"
_TABLE = rf"{_AT}(?:table )?(?P<table>{TABLE_NAME})(?: one| table)?"
_HAND = rf"{_AT}(?:hand )?(?P<letter>[{LETTERS}])"
_PLACE_FIRST = re.compile(rf"(?:{_TABLE}(?:[:,]? |\W*$))?(?:{_HAND}(?:[:,.]? |\W*$))?(.*)", re.I)
_PLACE_LAST = re.compile(rf"(.+?)(?: {_TABLE})?(?: {_HAND})?", re.I)
_A_KISS = re.compile(r"(?<!\bin)(?<!\bon)(?<!for)(?<!hand) x\W*$", re.I)
_POLITE = "(?<![^ ])(?:please|thanks|thank (?:you|u)|now|too)"
_MANNERS = re.compile(rf"^please,? |(?:[ ,.!]|{ORNAMENT}|{_POLITE}){{1,40}}$", re.I)
_PATTERNS = [(each, re.compile(each.pattern, re.I)) for each in COMMANDS if each.pattern]
_BESIDE_A_MOVE = ("away", "remind", "name", "hint", "term", "about")


def read_line(typed: str) -> list[ParsedLine]:
    """Its command. A move can come after one more, as in "Call me Annie. Bid 6."."""
    readings = without_places(typed)
    exact = next(filter(None, (_as_typed(line, line.text) for line in readings)), None)
    if len(typed) <= words.MAX_CHARS and not (
        exact and exact.command and exact.command.is_verbatim
    ):
        for line in sorted(readings, key=lambda line: len(line.text)):
            if found := _in_words(line, exact):
                return found
    return [exact or replace(readings[0], letter=None)]


def exact_command(typed: str) -> Command | None:
    """The command that a line is in its own words.

    It skips everyday speech, so it is quick enough to try on every line of a mail.
    """
    for line in without_places(typed):
        if found := _match(line.text):
            return found[0]
        if EXACT.fullmatch(_MANNERS.sub("", line.text)):
            return UNLISTED["bare_move"]
    return None


def without_places(typed: str) -> list[ParsedLine]:
    """The table and the hand each come first or last: `maple w play Q`, `6 on maple`.

    A word there may be neither, as in "u can have it", so there can be several readings.
    """
    text = tidy(typed).removeprefix("!").lstrip()
    start = _PLACE_FIRST.fullmatch(text)
    assert start
    first = ParsedLine(typed, start[3], *_place_in(start))
    end = _PLACE_LAST.fullmatch(_MANNERS.sub("", first.text))
    table, letter = _place_in(end) if end else (None, None)
    if end and (table or letter) and not (table and first.table) and not (letter and first.letter):
        return [first, ParsedLine(typed, end[1], first.table or table, first.letter or letter)]
    return [first, ParsedLine(typed, text)] if first.letter == "u" else [first]


def _place_in(found: re.Match[str]) -> tuple[str | None, str | None]:
    return fold(found["table"] or "") or None, fold(found["letter"] or "") or None


def _in_words(line: ParsedLine, exact: ParsedLine | None) -> list[ParsedLine]:
    """The first of these that fits: a sure move, an exact command, a request in everyday words,
    a command with small talk around it, a doubtful move, and small talk alone.
    """
    if (line.table or line.letter) and not _MANNERS.sub("", line.text):
        return [replace(line, text="", command=UNLISTED["place"])]
    said = words.split(line.text)
    spoken, asked = speech.find_move(said), everyday.find_request(said)
    if spoken and spoken.sureness >= Sureness.WORDED:
        is_beside = asked and asked.command in _BESIDE_A_MOVE and spoken.is_unmistakable
        return [*([_as_asked(line, asked)] if asked and is_beside else []), _as_move(line, spoken)]
    if exact and not (exact.refusal and asked):
        return [exact]
    if asked:
        instead = _as_move(line, spoken) if spoken and asked.command == "oops" else None
        return [replace(_as_asked(line, asked), instead=instead)]
    loose = _as_typed(line, words.as_written(said, Part.OPENING, Part.TRIMMING))
    is_in_doubt = (
        Part.QUESTION_MARK in words.parts_of(said) and loose and loose.name not in HARMLESS
    )
    if loose and loose.command and not (is_in_doubt or loose.command.is_strict or loose.answer):
        return [loose]
    if spoken:
        return [_as_move(line, spoken)]
    return [_as_asked(line, asked)] if (asked := everyday.small_talk(said)) else []


def _match(text: str) -> tuple[Command, re.Match[str]] | None:
    core, is_adorned = _MANNERS.sub("", text), re.search(ORNAMENT, text)
    for command, pattern in _PATTERNS:
        found = pattern.fullmatch(text.rstrip(" .!") if command.is_verbatim else core)
        if found and (command.is_verbatim or not (command.is_strict and is_adorned)):
            return command, found
    return None


def _as_typed(line: ParsedLine, text: str) -> ParsedLine | None:
    if not (matched := _match(text)):
        return None
    command, found = matched
    return _with_value(replace(line, text=found[0]), command, found.groupdict().get("value") or "")


def _as_asked(line: ParsedLine, asked: everyday.Asked) -> ParsedLine:
    text = "yes" if asked.command == "yes" else f"{asked.command} {asked.value}".strip()
    line = replace(line, text=text, is_question=asked.is_question, sureness=asked.sureness)
    return _with_value(line, (BY_NAME | UNLISTED)[asked.command], asked.value)


def _with_value(line: ParsedLine, command: Command, argument: str) -> ParsedLine:
    try:
        return replace(line, command=command, value=command.read(argument))
    except Refused as refusal:
        return replace(line, command=command, refusal=refusal)


def _as_move(line: ParsedLine, spoken: Spoken) -> ParsedLine:
    command = BY_NAME.get(spoken.verb, UNLISTED["bare_move"])
    line = replace(line, text=spoken.text, command=command, move=spoken, sureness=spoken.sureness)
    return line.as_guess() if not line.table and _A_KISS.search(line.whole) else line
