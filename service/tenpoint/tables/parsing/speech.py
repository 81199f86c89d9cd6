"""Finding the one move in what a person said, and how sure we may be of it.

A line is cut into clauses. A clause makes a move if it is one of `move_forms`, with nothing else in
it but words that change nothing. The other clauses can only make us less sure. Whether the move is
legal, and whose turn it is, is for the tables to say.
"""

import re
from dataclasses import dataclass, replace
from enum import IntEnum, auto

from tenpoint.tables.parsing import slips
from tenpoint.tables.parsing import vocabulary as known
from tenpoint.tables.parsing.move_forms import DISCARDING, FORMS, RUN, Form
from tenpoint.tables.parsing.vocabulary import phrases, without
from tenpoint.tables.parsing.words import CARD, CARDS, NUMBER, RANK, SUIT, fold, split_cards

MAX_CHARS = 1000
MAX_CLAUSES = 40
MAX_WORDS_IN_CLAUSE = 20
QUALIFIES = phrases("but|only|if|unless|or|provided|as long as")
"""So begins a sentence or a line that belongs to the one beside it."""


class Manner(IntEnum):
    """From the least sure to the most."""

    DOUBTFUL = auto()
    """Worth a question in private. In a room it is talk."""
    UNSURE = auto()
    """Worth a question anywhere, as a slip is."""
    WORDED = auto()
    """A move in other words: made in private, and asked about in a room."""
    POLITE = auto()
    """As "pass please" is: made in private, and in a room said to a friend."""
    TYPED = auto()
    """The command itself, with trimmings."""


@dataclass(frozen=True)
class Spoken:
    text: str
    """As a command, or as a bare number, suit or card."""
    manner: Manner
    has_verb: bool
    phases: str = ""
    to: str = ""
    """Who is to get the stock."""

    def at_most(self, manner: Manner) -> "Spoken":
        return replace(self, manner=min(self.manner, manner))


@dataclass(frozen=True)
class _Clause:
    text: str
    sentence: int
    is_question: bool


_SENTENCE = re.compile(r"(.+?)(\?[?!.]*|!+|\.{1,2}(?= |$)(?<!\.\.\.)|$)")
_BREAK = re.compile(
    r" ?(?:[,;()—–]|\.\.\.|:(?= )| -+ ) ?| (?=(?:because|cause|cuz|since) )"
    r"| (?:so|but|and) (?=(?:i|i'?ll|i'?m|let'?s) )| so (?!much|many|far)"
)
_COMMENT = phrases("^(?:and|to|for|as|so|since|instead of|rather than|over) .*")
_THING = phrases(rf"(?![a-z]\b){CARD}|(?!one){NUMBER}|(?![a-z]\b){SUIT}|\d+")
_QUESTION = phrases("(?:is|are|am|do|does|can|shall|will) (?:i|we|it|the)")
_CORRECTION = re.compile(r"^.*\b(?:no,? wait|i meant?|actually|make that|sorry,? no)\b[,.]*")
_IS_PRECISE = phrases(
    rf"(?:bid|trump|discard|play) .+|.*joker|(?:the |my )?{RANK}(?: of | )?{SUIT}"
)
_NOT_A_CARD = phrases("a|one|[cdhst]")
_COULD_BE_A_NAME = re.compile("[a-z❤]|jack|trey|[a-z][cdhs]|[bhlo]j")
_AMOUNT_THEN_SUIT = re.compile(rf"\b({NUMBER})(?:,| with| and| for)(?: in)? (?=\w\w)({SUIT})\b")
_LISTED = re.compile(rf"(?:play|lead):? (?P<cards>{CARDS})[.!]*", re.I)
_OTHER_NAMES = {"other jack": "off-jack", "left jack": "off-jack", "knave": "jack", "🌙": "moon"}


def find_move(line: str) -> Spoken | None:
    """None if it makes no move, or more than one."""
    if len(line) > MAX_CHARS or "~~" in line:
        return None
    if run := _listed_run(line):
        return run
    text = fold(line)
    for other, ours in _OTHER_NAMES.items():
        text = text.replace(other, ours)
    text = known.plain(text)
    spoken = _in_line(text)
    if spoken and spoken.manner >= Manner.WORDED:
        # In a room, these could be said to someone else, or be someone else's words.
        is_second_hand = known.TO_PARTNER.search(text) or re.search('["“”]', line)
        return spoken.at_most(Manner.WORDED) if is_second_hand else spoken
    for mended in dict.fromkeys((slips.corrected(text), _CORRECTION.sub("", text))):
        meant = _in_line(mended) if mended != text else None
        if meant and meant.manner >= Manner.WORDED:
            return meant.at_most(Manner.UNSURE)
    return spoken


def _listed_run(line: str) -> Spoken | None:
    """What "play A K Q" is likely to mean. The "a" of "play a 5" and "play a K" is no ace."""
    found = _LISTED.fullmatch(line)
    if not found or re.match(r"a (?![kqj]\b)", found["cards"]):
        return None
    cards = split_cards(found["cards"])
    return Spoken("play " + " then ".join(cards), Manner.UNSURE, True) if len(cards) > 1 else None


def _in_line(text: str) -> Spoken | None:
    clauses = _clauses(text)
    if len(clauses) > MAX_CLAUSES:
        return None
    found = {clause: heard for clause in clauses if (heard := _in_clause(clause.text))}
    if len(found) > 1:  # "Ah" and "k" are cards only where there is no other move.
        found = {c: heard for c, heard in found.items() if without(known.EXCLAMATIONS, c.text)}
    if len({heard.text.split()[-1] for heard in found.values()}) != 1:
        return None
    main = max(found, key=lambda clause: found[clause].manner)
    move: Spoken | None = found[main]
    if main.is_question:
        move = found[main].at_most(Manner.DOUBTFUL)
    for index, clause in enumerate(clauses):
        if move and clause not in found:
            move = _beside(move, clause, main, is_later=index > clauses.index(main))
    return move


def _clauses(text: str) -> list[_Clause]:
    text = DISCARDING.sub(lambda cards: cards[0].replace(",", " and"), text)
    text = RUN.sub(lambda cards: re.sub("[,;.]", "", cards[0]), text)
    text = _AMOUNT_THEN_SUIT.sub(r"\1 in \2", text.replace("and and", "and"))
    return [
        _Clause(part.strip(), number, "?" in end)
        for number, (sentence, end) in enumerate(_SENTENCE.findall(text))
        for part in _BREAK.split(sentence)
        if part.strip(" .!?")
    ]


def _beside(move: Spoken, other: _Clause, main: _Clause, is_later: bool) -> Spoken | None:
    """What is left of a move, given another clause of its line."""
    if is_later and known.SECOND_THOUGHTS.search(other.text):
        return None
    if not (rest := without(known.EXCLAMATIONS, other.text)):
        return move.at_most(Manner.UNSURE) if _COULD_BE_A_NAME.fullmatch(move.text) else move
    if other.sentence == main.sentence or QUALIFIES.match(rest):
        return _in_one_sentence(move, rest, is_later)
    # Everyday words may go on from the sentence before: "How many eggs? I'll take six."
    is_everyday = move.manner < Manner.TYPED and move.text in ("keep", "give", "pass")
    is_vague = not (move.phases == "discard play" or _IS_PRECISE.match(move.text))
    if not is_later and (is_everyday or (is_vague and other.is_question)):
        return move.at_most(Manner.UNSURE)
    if not move.has_verb and (_THING.search(rest) or (is_vague and not is_later)):
        return move.at_most(Manner.UNSURE if is_later or not is_vague else Manner.DOUBTFUL)
    is_a_mere_number = move.text.isdigit() and not move.has_verb
    return move.at_most(Manner.UNSURE if is_a_mere_number else Manner.WORDED)


def _in_one_sentence(move: Spoken, rest: str, is_later: bool) -> Spoken | None:
    if known.CONDITION.search(rest):
        return None
    if not move.has_verb:
        is_a_list = _THING.search(rest) or known.DENIAL.search(rest)
        return None if is_a_list else move.at_most(Manner.UNSURE if is_later else Manner.DOUBTFUL)
    is_elsewhen = not is_later and (known.NOT_NOW.search(rest) or re.match("do ?n[o']?t ", rest))
    if is_elsewhen or known.DOUBT.search(rest):
        return move.at_most(Manner.DOUBTFUL)
    is_qualified = is_later and (known.DENIAL.search(rest) or rest.startswith("but "))
    return move.at_most(Manner.UNSURE if is_qualified else Manner.WORDED)


def _in_clause(text: str) -> Spoken | None:
    if text.count(" ") >= MAX_WORDS_IN_CLAUSE:
        return None
    readings = (
        _reading(form, found, text) for form in FORMS for found in form.pattern.finditer(text)
    )
    return max(filter(None, readings), key=lambda move: move.manner, default=None)


def _reading(form: Form, found: re.Match[str], text: str) -> Spoken | None:
    parts = {key: value or "" for key, value in found.groupdict().items()}
    before = without(known.OPENERS, text[: found.start()])
    after = without(known.TRIMMINGS, text[found.end() :].replace("❤", ""))
    is_last = found.end() == len(text)
    if _NOT_A_CARD.fullmatch(parts.get("it", "")) and not (form.has_verb and is_last):
        return None
    if parts.get("it") == "❤" and not form.has_verb and text != "❤":
        return None
    manner = _manner(form, before, after, has_object="it" in parts)
    if manner is None:
        return None
    said = form.command.format(**parts)
    may_be_a_name = not form.has_verb and text != said and _COULD_BE_A_NAME.fullmatch(said)
    if may_be_a_name or not form.is_sure:
        manner = min(manner, Manner.UNSURE)
    return Spoken(said, manner, form.has_verb, form.phases, parts.get("to", ""))


def _manner(form: Form, before: str, after: str, has_object: bool) -> Manner | None:
    """How sure a form is, going by the words of its clause that are not mere trimmings."""
    if form.is_typed and not after and before in ("", "i", "i'll", "ill", "i will"):
        return Manner.TYPED
    unknown = without(known.INTENT, without(known.DOUBT, before))
    rest = re.sub("^and (?:hope|see what|see how)", "", without(known.DOUBT, after))
    if rest == "next" and form.has_verb and not unknown:  # This turn, or the one after it?
        return Manner.DOUBTFUL
    if _QUESTION.match(before) or _THING.search(unknown) or _rules_out(unknown) or _rules_out(rest):
        return None
    if known.DOUBT.search(f"{before} {after}"):
        return None if unknown or rest else Manner.DOUBTFUL
    if not unknown and not after:
        return Manner.WORDED
    if not form.has_verb:
        return None
    is_comment = _COMMENT.match(after)
    if is_comment and has_object and not unknown and not _names_another(after):
        return Manner.WORDED
    # "I'll go 6 miles" and "pass the biscuits" are about something else.
    is_a_command = has_object and form.command != "{it}"
    if (after and not is_comment and not is_a_command) or _names_another(after):
        return None
    return Manner.UNSURE if known.FIRST_PERSON.search(before) else Manner.DOUBTFUL


def _rules_out(words: str) -> bool:
    signs = (known.CONDITION, known.DENIAL, known.NOT_NOW, known.NOT_MEANT, known.SECOND_THOUGHTS)
    return any(sign.search(words) for sign in signs)


def _names_another(after: str) -> bool:
    """After a move, "and the king" is a second one, but "to draw the king" is a reason."""
    is_reason = re.match(r"(?:to|instead of|rather than|over) \D", after)
    return bool(_THING.search(after)) and not is_reason
