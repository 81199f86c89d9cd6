"""Reading one line into its command, table and hand, trying the surest readings first."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tenpoint.commands.command import Command
from tenpoint.commands.registry import BY_NAME, COMMANDS, HARMLESS, UNLISTED
from tenpoint.incoming.parsed_line import ParsedLine
from tenpoint.model.notices import Refused
from tenpoint.parsing import homes, spoken_commands, spoken_moves, table_names, words
from tenpoint.parsing.move_forms import EXACT
from tenpoint.parsing.spellings import tidy
from tenpoint.parsing.table_names import A_KISS, HAND, TABLE, Where, read_place
from tenpoint.parsing.words import ORNAMENT, Part, Word

_BULLET = r"(?:[-*•◦–—] )?"
_GAP = r"(?:[:,.]? |\W*$)"
_PLACE_FIRST = re.compile(rf"{_BULLET}(?:{TABLE}{_GAP})?(?:{HAND}{_GAP})?(.*)", re.I)
_PLACE_LAST = re.compile(rf"(.+?)(?: {TABLE})?(?: {HAND})?", re.I)
_POLITE = "(?<![^ ])(?:please|thanks|thank (?:you|u)|now|too)"
_MANNERS = re.compile(rf"^please,? |(?:[ ,.!]|{ORNAMENT}|{_POLITE}){{1,40}}$", re.I)
_PATTERNS = [(each, re.compile(each.pattern, re.I)) for each in COMMANDS if each.pattern]
_BESIDE_A_MOVE = ("away", "remind", "name", "hint", "term", "about")


def read_line(typed: str) -> list[ParsedLine]:
    """The line's command, or two if a move comes with another: "Call me Annie. Bid 6." """
    readings = without_places(typed)
    exact = next(filter(None, (_as_typed(line, line.text) for line in readings)), None)
    is_verbatim = exact and exact.command and exact.command.is_verbatim
    if is_verbatim or len(typed) > words.MAX_CHARS:
        return [exact or replace(readings[0], hand=None)]
    if home := homes.find_home(_plain(typed)):
        rest = read_line(home.rest) if home.rest else []
        said = ParsedLine(f"I live in {home.place}", f"I live in {home.place}")
        return [
            *(line for line in rest if line.command),
            _with_value(said, UNLISTED["home"], home.place),
        ]
    if found := _in_words(readings, exact) or ([exact] if exact else []):
        return found
    if place := homes.only_a_place(_plain(typed)):
        return [_with_value(ParsedLine(typed, place), UNLISTED["city"], place)]
    return [replace(readings[0], hand=None)]


def exact_command(typed: str) -> Command | None:
    """The command that a line is, if it is typed exactly.

    This skips everyday speech, so it is quick enough to try on every line of a mail.
    """
    for line in without_places(typed):
        if found := _match(line.text):
            return found[0]
        if EXACT.fullmatch(_MANNERS.sub("", line.text)):
            return UNLISTED["bare_move"]
    return None


def without_places(typed: str) -> list[ParsedLine]:
    """The line with any leading table and hand split off, then also with any trailing ones.

    A name at the end may not be a table, as in "call me Willow", so both readings are kept.
    """
    start = _PLACE_FIRST.fullmatch(_plain(typed))
    assert start
    where = read_place(start)
    first = ParsedLine(typed, start[3] if any(where) else start[0], *where)
    end = _PLACE_LAST.fullmatch(_MANNERS.sub("", first.text))
    table, hand = read_place(end)
    if end and (table or hand) and not (table and first.table) and not (hand and first.hand):
        return [first, ParsedLine(typed, end[1], first.table or table, first.hand or hand)]
    return [first]


def _plain(typed: str) -> str:
    return tidy(typed).removeprefix("!").lstrip()


def _in_words(readings: list[ParsedLine], exact: ParsedLine | None) -> list[ParsedLine]:
    """The first of these that fits: a sure move, another command, a doubtful move, small talk."""
    first = readings[0]
    whole = words.split(_plain(first.whole))
    if heading := _as_heading(first, whole):
        return [heading]
    move = _as_move(first, whole)
    if move and move.move and not move.is_guess:
        asked = spoken_commands.find_request(whole) if move.move.is_unmistakable else None
        is_beside = asked and asked.command in _BESIDE_A_MOVE
        return [_as_asked(first, asked), move] if asked and is_beside else [move]
    others = _ways_to_read(readings, whole)
    for line, its_words in others:
        if command := _as_command(line, its_words, exact):
            return [replace(command, instead=move) if command.name == "oops" else command]
    if move:
        return [move]
    small_talk = ((line, spoken_commands.small_talk(its_words)) for line, its_words in others)
    return [_as_asked(line, asked) for line, asked in small_talk if asked][:1]


def _ways_to_read(
    readings: list[ParsedLine], whole: list[Word]
) -> list[tuple[ParsedLine, list[Word]]]:
    """Each reading with its words, likeliest first.
    A name that ends other talk, as in "Yes. I liked birch", is not taken for the table."""
    first, *shorter = readings
    said = words.split(first.text) if first.table or first.hand else whole
    ways = [(line, words.split(line.text)) for line in shorter]
    ways = [
        (line, its_words) for line, its_words in ways if not spoken_commands.ends_in_talk(its_words)
    ]
    return [*ways, (_placed(first, words.headings(said)), said)]


def _as_heading(line: ParsedLine, said: list[Word]) -> ParsedLine | None:
    """The line as a heading, if it only names a table or hand: `birch`, or "And on birch:"."""
    if (line.table or line.hand) and not _MANNERS.sub("", line.text):
        return replace(line, text="", command=UNLISTED["place"])
    is_a_name = words.parts_of(said) in Part.PLACE | Part.PAUSE | Part.OPENER | Part.FILLER
    if is_a_name and said and said[-1].text == ":" and (named := words.headings(said)):
        return _placed(ParsedLine(line.whole, command=UNLISTED["place"]), named)
    return None


def _as_command(line: ParsedLine, said: list[Word], exact: ParsedLine | None) -> ParsedLine | None:
    """A command in its exact words, in everyday words, or with small talk around it."""
    if exact and not exact.refusal:
        return exact
    if asked := spoken_commands.find_request(said):
        return _as_asked(line, asked)
    if exact:
        return exact
    loose = _as_typed(line, words.as_written(said, Part.OPENING, Part.TRIMMING))
    if not loose or not loose.command or loose.command.is_strict or loose.answer:
        return None
    is_in_doubt = Part.QUESTION_MARK in words.parts_of(said) and loose.name not in HARMLESS
    return None if is_in_doubt else loose


def _placed(line: ParsedLine, named: Sequence[Where]) -> ParsedLine:
    """Give the line the table and hand that `named` agrees on. Other names become mentions."""
    named = [*named, Where(line.table, line.hand)]
    table, hand = table_names.agreed(named)
    return replace(line, table=table, hand=hand).mentioning(table_names.mentioned_in(line.whole))


def _match(text: str) -> tuple[Command, re.Match[str]] | None:
    core, is_adorned = _MANNERS.sub("", text), re.search(ORNAMENT, text)
    for command, pattern in _PATTERNS:
        whole = text if command.name == "say" else text.rstrip(" .!")
        found = pattern.fullmatch(whole if command.is_verbatim else core)
        if found and (command.is_verbatim or not (command.is_strict and is_adorned)):
            return command, found
    return None


def _as_typed(line: ParsedLine, text: str) -> ParsedLine | None:
    if not (matched := _match(text)):
        return None
    command, found = matched
    return _with_value(replace(line, text=found[0]), command, found.groupdict().get("value") or "")


def _as_asked(line: ParsedLine, asked: spoken_commands.Asked) -> ParsedLine:
    text = "yes" if asked.command == "yes" else f"{asked.command} {asked.value}".strip()
    line = replace(line, text=text, is_question=asked.is_question, sureness=asked.sureness)
    return _with_value(line, (BY_NAME | UNLISTED)[asked.command], asked.value)


def _with_value(line: ParsedLine, command: Command, argument: str) -> ParsedLine:
    try:
        return replace(line, command=command, value=command.read(argument))
    except Refused as refusal:
        return replace(line, command=command, refusal=refusal)


def _as_move(line: ParsedLine, said: list[Word]) -> ParsedLine | None:
    if not (spoken := spoken_moves.find_move(said)):
        return None
    command = BY_NAME.get(spoken.verb, UNLISTED["bare_move"])
    line = ParsedLine(
        line.whole, spoken.text, command=command, move=spoken, sureness=spoken.sureness
    )
    named = (*spoken.places, *words.headings(said))
    if A_KISS.search(line.whole) and any(each.hand not in (None, "x") for each in named):
        named = tuple(each for each in named if each != Where(hand="x"))
    return _placed(line, named)
