"""Telling the commands in a sender's own lines from greetings, signatures and prose ("talk")."""

import re
from dataclasses import dataclass, field
from itertools import dropwhile, takewhile
from typing import NamedTuple

from tenpoint.commands.command import Command
from tenpoint.incoming.grammar import exact_command
from tenpoint.incoming.lines import (
    corrects_the_place,
    read_parts,
    with_corrections,
    with_runs_joined,
    without_list_numbers,
)
from tenpoint.incoming.parsed_line import ParsedLine
from tenpoint.model.policy import MAX_SAY_CHARS
from tenpoint.parsing.move_forms import Sureness
from tenpoint.parsing.spoken_commands import ABOUT_TIME
from tenpoint.parsing.spoken_moves import COULD_BE_A_NAME, is_afterthought, is_lead_in
from tenpoint.parsing.table_names import mentioned_in
from tenpoint.parsing.words import MAX_CHARS, split

MARK = "·"
"""No line with this in it is a command."""
UNSEEN_MARK = "\u2063"
"""An invisible character that `guard` adds to any line of ours that could be taken for a command.
In a reply it is read as `MARK`."""
OUR_TEXT = re.compile(r"Your hand:|Your turn to|Tenpoint:|Your cards (?:at|in) ", re.I)
MOST_SPOKEN_LINES = 40
MOST_TALK_LINES = 12
SHORTEST_WRAPPED = 50
"""A line this long may have been wrapped onto the next."""

_NAMES = r"(?:,? (?:and |& )?[A-Z][a-z.']*){0,3}"
_FONDLY = "(?:,? (?:all|there|again|everyone|(?:my )?(?:dears?|love|darling)))?"
_GREETING = re.compile(
    r"(?i:hi|hiya|hello|hey|(?:my )?dear(?:est)?|(?:good )?(?:morning|afternoon|evening))"
    rf"{_FONDLY}{_NAMES}{_FONDLY}\W*"
    r"|(?!Thanks|Love|Best)[A-Z][a-z]+,"
)
_SIGN_OFF = re.compile(
    r"(?i:(?:(?:lots of|much|with|all my|all the|best|kind|warm|many) )?(?:love(?: you| from)?"
    rf"|best|wishes|regards|yours|sincerely|cheers|thanks|thank you|hugs|take care|x+)){_NAMES}\W*"
)
_SIGNATURE = re.compile(r"[-–—~]* ?(?:[A-Z][a-z]*\.? ?){1,3}|[a-z]+|\W+")
_POSTSCRIPT = re.compile(r"(?:p\.? ?)+s\b", re.I)
_SENTENCE_END = re.compile(r"[.!?…][\"'”)]?$")
_BETWEEN_SENTENCES = re.compile(r"(?<=[.!?…]) (?=[^a-z])")
_OPEN_END = re.compile(
    r"(?:'ll|\b(?:to|will|would|could|should|might|must|the|a|and|or|but|if|they|he|she|we))$"
)
"""No sentence is likely to end in one of these words."""


class Found(NamedTuple):
    commands: list[ParsedLine]
    initials: list[str]
    """Lines that could be a card, but were taken for a signature."""
    prose: list[str]
    """The names of commands that began a line which was taken for prose."""
    talk: str = ""
    """The sender's sentences that are no command, greeting or signature."""


def command_on(line: str) -> Command | None:
    """The command on a line, in exact syntax only. A marked or very long line has none."""
    return (
        None
        if MARK in line or UNSEEN_MARK in line or len(line) > MAX_CHARS
        else exact_command(line)
    )


def pick_commands(own_lines: list[str]) -> Found:
    """Find the commands in a sender's own lines. A move counts anywhere, but after the opening line
    any other command must be typed like one (see `_is_typed`)."""
    # `guard` keeps only exact commands out of our text, so if any of it is here, read no others.
    has_our_text = any(MARK in line or OUR_TEXT.search(line) for line in own_lines)
    last_spoken = 0 if has_our_text else MOST_SPOKEN_LINES
    written = own_lines if has_our_text else list(without_list_numbers(own_lines))
    written = _unwrapped(with_runs_joined(written))
    lines = list(dropwhile(_is_greeting, written))
    text = _MailText(is_greeted=any(written[: len(written) - len(lines)]))
    for index, line in enumerate(lines):
        is_read = line and (index < last_spoken or command_on(line))
        parts = read_parts(line) if is_read else [ParsedLine(line)]
        text.add(line, parts, is_top=index == 0, below=lines[index + 1 : MOST_SPOKEN_LINES])
    named = {name for line in text.talk[:last_spoken] for name in mentioned_in(line)}
    found = text.to_carry_out() + text.homes[:1]
    commands = [line if line.table or line.hand else line.mentioning(named) for line in found]
    return Found(commands, text.initials, text.prose, "" if has_our_text else _table_talk(lines))


@dataclass
class _MailText:
    """The lines of a mail that have been read so far, sorted by kind."""

    is_greeted: bool
    commands: list[ParsedLine] = field(default_factory=list)
    initials: list[str] = field(default_factory=list)
    prose: list[str] = field(default_factory=list)
    small_talk: list[ParsedLine] = field(default_factory=list)
    talk: list[str] = field(default_factory=list)
    absences: list[ParsedLine] = field(default_factory=list)
    """Each `away` or `remind` in the talk. They count only if the mail also has a move, since
    without one it may be an automatic reply."""
    homes: list[ParsedLine] = field(default_factory=list)
    """Where the sender lives. That counts wherever in the mail they say it."""
    is_signed: bool = False
    talk_above: str = ""
    """The previous line, if the next one may continue its sentence."""

    def add(self, line: str, parts: list[ParsedLine], *, is_top: bool, below: list[str]) -> None:
        if parts[-1].name == "home" and not parts[-1].refusal:
            self.homes.append(parts.pop())
            if not parts:
                return
        read, is_first = parts[-1], not (self.commands or self.talk)
        above, self.talk_above = self.talk_above, ""
        is_sign_off = bool(_SIGN_OFF.fullmatch(line)) and not read.is_move
        is_bare = read.move and not read.move.has_verb
        if self.commands and corrects_the_place(line):
            self.commands[-1] = self.commands[-1].mentioning(mentioned_in(line))
        elif is_sign_off or read.is_small_talk:
            self.small_talk += parts if is_first and read.is_small_talk else []
            self.is_signed |= is_sign_off and not is_first
        elif (self.is_signed and is_bare) or (not is_top and _could_be_a_name(read)):
            self.initials.append(line)
        elif read.move and not command_on(line) and _afterthoughts(below):
            self._add_talk(line, read, is_top)  # "I'll go 6", and below it "if Bob passes".
        elif read.move:
            is_doubtful = _is_doubtful(read, above, below)
            self.commands += [part.as_guess() if is_doubtful else part for part in parts]
            self.talk_above = line if _runs_on(line) and not command_on(line) else ""
        elif any(map(read.corrects, self.commands)) or _is_a_command(read, is_first, above, below):
            is_doubtful = _may_be_prose(read, self.is_greeted, below)
            self.commands += [part.in_doubt() if is_doubtful else part for part in parts]
            has_free_text = read.name == "say" or not command_on(line)
            self.talk_above = line if has_free_text and len(line) >= SHORTEST_WRAPPED else ""
        elif line:
            self._add_talk(line, read, is_top)

    def to_carry_out(self) -> list[ParsedLine]:
        lines = [line.beside_talk() if self.talk else line for line in self.commands]
        lines = with_corrections(lines)
        if any(line.is_move for line in lines):  # Beside a sure move, a guessed one is talk.
            lines = [it for it in lines if not (it.move and it.is_guess) or it.hand or it.table]
            return lines + self.absences
        if lines or self.prose or self.initials:
            return lines
        # A "thanks" above other talk is left out, so that its sender is told that we found no move.
        return [line for line in self.small_talk if line.answer or not self.talk][:1]

    def _add_talk(self, line: str, read: ParsedLine, is_top: bool) -> None:
        self.talk_above = line
        if not self.is_signed and (is_top or not _SIGNATURE.fullmatch(line)):
            self.talk.append(line)
        if read.name in ABOUT_TIME and not read.refusal:
            self.absences.append(read.in_doubt())
        elif command_on(line):
            self.prose.append(read.name)


def _table_talk(lines: list[str]) -> str:
    """The first few sentences that the sender might like the table to hear."""
    talk = ""
    above_signature = takewhile(lambda line: not _signs_off(line), lines[1:MOST_TALK_LINES])
    for line in (*lines[:1], *above_signature):
        for sentence in [] if command_on(line) else _BETWEEN_SENTENCES.split(line[:MAX_CHARS]):
            if not _is_talk(sentence):
                continue
            if len(longer := f"{talk} {sentence}".strip()) > MAX_SAY_CHARS:
                return talk
            talk = longer
    return talk


def _signs_off(line: str) -> bool:
    is_a_name = _SIGNATURE.fullmatch(line) and not read_parts(line)[0].command
    return bool(_SIGN_OFF.fullmatch(line) or (is_a_name and not line.endswith(".")))


def _is_talk(sentence: str) -> bool:
    words = sentence.split()
    is_a_sentence = _SENTENCE_END.search(sentence) or sum(map(str.islower, words)) > 2
    if len(words) < 2 or not is_a_sentence or _GREETING.fullmatch(sentence):
        return False
    return not _SIGN_OFF.fullmatch(sentence) and not read_parts(sentence)[0].command


def _is_a_command(line: ParsedLine, is_first: bool, talk_above: str, below: list[str]) -> bool:
    if line.name == "place":
        return is_first or any(below[:1])  # A lone "x" at the end is a kiss.
    if not line.command or line.sureness <= Sureness.DOUBTFUL:
        return False
    if _is_broken_off(line.whole, below) or _is_unsaid(line, below):
        return False
    return is_first or bool(command_on(line.whole) and _is_typed(line.whole, talk_above))


def _may_be_prose(line: ParsedLine, is_greeted: bool, below: list[str]) -> bool:
    """Whether a command such as "Stop." may just be the first sentence of a longer mail."""
    assert line.command
    is_weighty = line.command.is_strict or line.name in ("yes", *ABOUT_TIME)
    if not (is_weighty and re.match("[A-Z][a-z' ]", line.whole)):
        return False
    following = next(filter(None, below), "")
    is_an_ending = _SIGN_OFF.fullmatch(following) or _SIGNATURE.fullmatch(following)
    is_a_sentence = _SENTENCE_END.search(following) and not is_an_ending
    if is_a_sentence and not read_parts(following)[0].command:
        return True
    return is_greeted and line.name == "say"


def _is_greeting(line: str) -> bool:
    """True for a blank line, "Dear Ann," or "Jack,", but not for "Yes," or "Hi, Pass"."""
    if not _GREETING.fullmatch(line):
        return not line
    read = read_parts(line)[0]
    return _could_be_a_name(read) or not (read.answer or read.is_move)


def _could_be_a_name(line: ParsedLine) -> bool:
    return line.name == "bare_move" and bool(
        COULD_BE_A_NAME.fullmatch(line.text) or "❤" in line.whole
    )


def _is_doubtful(line: ParsedLine, talk_above: str, below: list[str]) -> bool:
    """Whether a move may be a signature or part of a sentence, or is taken back further down."""
    may_answer_a_question = talk_above.endswith("?") and line.name in ("pass", "keep", "give")
    return (
        line.whole in ("Jack", "Trey")
        or may_answer_a_question
        or _runs_on(talk_above)
        or is_lead_in(split(talk_above[-MAX_CHARS:]))
        or _is_broken_off(line.whole, below)
        or bool(_afterthoughts(below))
    )


def _is_broken_off(line: str, below: list[str]) -> bool:
    """Whether a line only begins a sentence, as "Leave" does above "the key under the mat"."""
    rest = below[0] if below and re.fullmatch("[A-Z][a-z ']*", line) else ""
    return rest[:1].islower() and not (_SIGN_OFF.fullmatch(rest) or read_parts(rest)[0].command)


def _is_unsaid(line: ParsedLine, below: list[str]) -> bool:
    """Whether a line is a yes or a no that is taken back further down."""
    if not line.answer or not (later := _afterthoughts(below)):
        return False
    return read_parts(". ".join([line.whole, *later]))[0].name != line.name


def _afterthoughts(below: list[str]) -> list[str]:
    """Which of the next two lines, and of any postscripts, qualify or retract the line above."""
    lines = list(filter(None, below))
    near = lines[:2] + list(filter(_POSTSCRIPT.match, lines[2:]))
    return [line for line in near if is_afterthought(split(line[:MAX_CHARS]))]


def _unwrapped(lines: list[str]) -> list[str]:
    """Join the lines of each wrapped sentence. An exact command is never joined to another line."""
    joined = lines[:1]
    for line in lines[1:]:
        above = joined[-1]
        is_closed = _GREETING.fullmatch(above) or _SIGN_OFF.fullmatch(above) or not _runs_on(above)
        if line and not (is_closed or command_on(above) or command_on(line)):
            joined[-1] = f"{above} {line}"[-MAX_CHARS:]
        else:
            joined.append(line)
    return joined


def _runs_on(line: str) -> bool:
    return line.endswith(",") or _ends_in_mid_sentence(line)


def _ends_in_mid_sentence(line: str) -> bool:
    is_wrapped = len(line) >= SHORTEST_WRAPPED and not _SENTENCE_END.search(line)
    return is_wrapped or bool(_OPEN_END.search(line[-20:]))


def _is_typed(line: str, talk_above: str) -> bool:
    """Whether a line looks typed as a command: it starts with `!`, or it starts in lower case and
    does not continue the sentence above."""
    is_unfinished = bool(talk_above) and not _SENTENCE_END.search(talk_above)
    runs_on = _ends_in_mid_sentence(talk_above) or (is_unfinished and line.endswith("."))
    if line.startswith("say"):  # Others would see a mistaken `say`, so be stricter.
        runs_on |= is_unfinished or len(talk_above) >= SHORTEST_WRAPPED
    return line.startswith("!") or (line.split()[0].islower() and not runs_on)
