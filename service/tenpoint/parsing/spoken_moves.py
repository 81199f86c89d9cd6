"""Finding the one move in a line's words, and how sure we can be of it.

A clause makes a move if it has one of `move_forms.FORMS`, and otherwise only harmless words. The
other clauses can only make us less sure: beside other talk, only an exact command is played.
Whether the move is legal, and whose turn it is, is checked later, in `commands.playing`.
"""

import re
from dataclasses import replace

from tenpoint.parsing import typos
from tenpoint.parsing.move_forms import Spoken, Sureness
from tenpoint.parsing.spellings import NUMBER, fold
from tenpoint.parsing.table_names import Where
from tenpoint.parsing.words import (
    Part,
    Word,
    as_written,
    cut_after,
    is_heading,
    parts_of,
    places_in,
    split,
)

COULD_BE_A_NAME = re.compile(r"[a-z♥♡]|[a-z]\.? ?[cdhsj]|jack|trey", re.I)
MOST_UNKNOWN_WORDS = 6
_NO_TALK = Part.SMALL_TALK | Part.PLACE
_QUALIFIERS = Part.RETRACTION | Part.CONDITION | Part.DENIAL | Part.DOUBT
_LEAD_INS = ("said", "says", "wrote", "mean", "to", "might", "would", "could", "should")
_STARRED = re.compile(r"\*\w[^*]*|[^*]*\w\*")
"""`*7` and `7*` are how people correct a typo on a phone."""
_MOST_WORDS_OF_DOUBT = 6
_AN_EVERYDAY_WORD = re.compile(rf"{NUMBER}|\w\w?|heart|club|moon|jack|trey", re.I)


def find_move(words: list[Word]) -> Spoken | None:
    """The move in these words, or None if there is none or more than one.
    A move that is found only by correcting a typo is marked as unsure."""
    spoken = _after_second_thoughts(words)
    if words and (spoken is None or spoken.sureness < Sureness.WORDED):
        line = fold(words[0].found.string)
        meant = (
            _after_second_thoughts(split(fixed))
            if (fixed := typos.corrected(line)) != line
            else None
        )
        if meant and meant.sureness >= Sureness.WORDED:
            return meant.at_most(Sureness.UNSURE)
    return spoken


def is_afterthought(words: list[Word]) -> bool:
    """Whether a line of a mail may put a condition on the line above it, or take it back."""
    opening = next((word.part for word in words if word.part not in Part.SMALL_TALK), None)
    is_a_no = Part.NO in parts_of(words) and opening in (None, Part.MOVE)
    has_doubts = any(words[at - 1].part is Part.SECOND_THOUGHT for at in _retractions(words))
    return opening is Part.CONDITION or is_a_no or has_doubts or _casts_doubt(words)


def is_lead_in(words: list[Word]) -> bool:
    """Whether a line of a mail may qualify a move below it: "Harold says:", "If Bob passes"."""
    if not words:
        return False
    sentence = cut_after(Part.END, words)[-1]
    last = [word for word in sentence if word.text not in (":", "?")] or sentence
    is_open_ended = last[-1].part in _QUALIFIERS or last[-1].text in _LEAD_INS
    return is_open_ended or sentence[0].part is Part.CONDITION


def _casts_doubt(words: list[Word]) -> bool:
    """Whether a few words waver about the move before them: "Not sure though", "Is that ok?"."""
    sentence = next(iter(cut_after(Part.END, words)), [])
    parts, refers_back = parts_of(sentence), any(word.text in ("that", "yet") for word in sentence)
    wavers = Part.DOUBT in parts or (refers_back and parts & (Part.DENIAL | Part.QUESTION_MARK))
    return bool(wavers) and len(sentence) <= _MOST_WORDS_OF_DOUBT


def _retractions(words: list[Word]) -> list[int]:
    """The index just past each retraction. "I can't wait" and "the vet said no" have none."""
    return [
        at + 1
        for at, word in enumerate(words)
        if word.part in Part.RETRACTION
        if at == 0 or words[at - 1].part in _NO_TALK | Part.RETRACTION | Part.MOVE
    ]


def _after_second_thoughts(words: list[Word]) -> Spoken | None:
    """The move after the last retraction, as in "spades, no sorry, hearts"."""
    ends = _retractions(words)
    if not (spoken := _in_line(words[max(ends, default=0) :])) or not ends:
        return spoken
    if parts_of(dropped := words[: ends[-1]]) & (Part.MOVE | Part.CONDITION):
        places = spoken.places or places_in(dropped)  # As in "maple bid 6, no, 7".
        return replace(spoken, places=places, is_correction=False).at_most(Sureness.UNSURE)
    spoken = replace(spoken, is_correction=True)
    is_quiet = all(word.part in _NO_TALK or word.text == "actually" for word in dropped)
    return spoken if is_quiet else spoken.beside_talk()


def _in_line(words: list[Word]) -> Spoken | None:
    sentences = cut_after(Part.END, words)
    clauses = [(whole, clause) for whole in sentences for clause in cut_after(Part.PAUSE, whole)]
    found = {n: spoken for n, (_, clause) in enumerate(clauses) if (spoken := _in_clause(clause))}
    found = {n: each for n, each in found.items() if each.sureness > Sureness.MENTIONED} or found
    if len({spoken.text.split()[-1].lower() for spoken in found.values()}) != 1:
        return None
    main = max(found, key=lambda number: found[number].sureness)
    others = (n for n in range(len(clauses)) if n not in found)
    talk = [n for n in others if parts_of(clauses[n][1]) not in _NO_TALK]
    sentence = clauses[main][0]
    in_sentence = {n: clause for n, (whole, clause) in enumerate(clauses) if whole is sentence}
    spoken = replace(found[main], places=_places_of(main, in_sentence, talk))
    for number in talk:
        whole, clause = clauses[number]
        parts = parts_of(clause)
        is_attached = whole is sentence or clause[0].part is Part.CONDITION
        is_a_list = not spoken.has_verb and parts & (Part.MOVE | Part.DENIAL)
        if is_attached and (Part.CONDITION in parts or is_a_list):
            return None
        # "Play the queen, not the ace" is asked about, and "I don't have much so I pass" is not.
        is_hedged = parts & (Part.DOUBT | Part.NOT_NOW) or (Part.DENIAL in parts and number > main)
        spoken = spoken.beside_talk()
        spoken = spoken.at_most(Sureness.UNSURE) if is_attached and is_hedged else spoken
    if sentence[-1].part is Part.QUESTION_MARK:
        return spoken.at_most(Sureness.DOUBTFUL)
    if spoken.typed.move and main and clauses[main - 1][1][-1].part is Part.QUESTION_MARK:
        return spoken.at_most(Sureness.UNSURE)  # "Dinner? Pass." may answer its own question.
    # With talk on both sides, "Pass!" may be about an exam, and "I bid 10" about an auction.
    may_be_told = spoken.typed.move or as_written(clauses[main][1]).lower().startswith("i bid")
    is_in_a_story = may_be_told and talk and talk[0] < main < talk[-1]
    if is_in_a_story or _casts_doubt(words[words.index(sentence[-1]) + 1 :]):
        return spoken.at_most(Sureness.UNSURE)
    return _with_trimmings(spoken, words)


def _places_of(main: int, clauses: dict[int, list[Word]], talk: list[int]) -> tuple[Where, ...]:
    """The tables and hands named in the move's clause, or in a clause of their own that doesn't
    introduce other talk."""
    named = list(places_in(clauses[main]))
    for number, clause in clauses.items():
        following = min((n for n in (main, *talk) if n > number and n in clauses), default=main)
        is_excepted = number - 1 in clauses and clauses[number - 1][-1].text == "but"
        if is_heading(clause) and following == main and not is_excepted:
            named += places_in(clause)
    return tuple(named)


def _with_trimmings(spoken: Spoken, words: list[Word]) -> Spoken:
    line = words[0].found.string
    core = Part.MOVE | Part.PLACE | Part.PAUSE | Part.END
    trimmings = {word.text for word in words if word.part not in core}
    is_marked = "instead" in trimmings or ("sorry" in trimmings and not spoken.has_verb)
    spoken = replace(spoken, is_correction=is_marked or bool(_STARRED.fullmatch(line)))
    is_a_name = not spoken.has_verb and COULD_BE_A_NAME.fullmatch(spoken.text)
    if (is_a_name and trimmings - {"please"}) or (spoken.verb == "bid" and "❤" in spoken.text):
        return spoken.at_most(Sureness.UNSURE)  # "Thanks, Jack" and "bid 6 ❤" may be sign-offs.
    if not spoken.has_verb and Part.PRAISE in parts_of(words):
        return spoken.at_most(Sureness.UNSURE)  # "Nice, king" may be about another's card.
    if trimmings & {"partner", "pard"} or re.search('["“”]', line):
        return spoken.at_most(Sureness.WORDED)  # In a room it could be advice, or a quotation.
    is_a_request = spoken.verb == "pass" and "please" in trimmings
    return spoken.at_most(Sureness.POLITE) if is_a_request else spoken


def _in_clause(clause: list[Word]) -> Spoken | None:
    clause = [word for word in clause if word.part is not Part.PLACE]
    at = next((n for n, word in enumerate(clause) if word.form), None)
    if at is None or parts_of(clause) & Part.RULES_OUT or not (form := clause[at].form):
        return None
    if not (spoken := form.read(clause[at].found)):
        return None
    before = [word for word in clause[:at] if word.part not in Part.OPENING]
    after = [word for word in clause[at + 1 :] if word.part not in Part.CLOSING]
    if Part.DOUBT in parts_of(clause):
        is_clean = parts_of(before) in Part.INTENT | Part.DOUBT and parts_of(after) in Part.DOUBT
        return spoken.at_most(Sureness.DOUBTFUL) if is_clean else None
    if spoken.has_verb:
        return _with_a_verb(spoken, clause[at].text, before, after)
    if parts_of(before) in Part.INTENT and not after:
        # "10 here" and "6 kids" count something else.
        is_a_count = spoken.typed.amounts and Part.LISTENER in parts_of(clause[at + 1 : at + 2])
        return spoken.at_most(Sureness.DOUBTFUL) if before or is_a_count else spoken
    # "Send out the joker" is worth a question, and "I have the joker" is not.
    others = before + after
    signs = Part.REMARK | Part.PRAISE | Part.MOVE
    is_a_remark = any(word.part in signs or word.text == "is" for word in others)
    if is_a_remark or len(others) > MOST_UNKNOWN_WORDS or _AN_EVERYDAY_WORD.fullmatch(spoken.text):
        return None
    return spoken.at_most(Sureness.MENTIONED)


def _with_a_verb(spoken: Spoken, said: str, before: list[Word], after: list[Word]) -> Spoken | None:
    intent = as_written(before).lower().replace("'", "")
    has_object = spoken.verb in ("bid", "trump", "discard", "play")
    has_reason = bool(after) and after[0].part is Part.REASON
    if parts_of(before) in Part.INTENT and (has_reason or not after):
        if spoken.sureness < Sureness.TYPED or intent not in ("", "i", "ill", "i will"):
            spoken = spoken.at_most(Sureness.WORDED)
        elif intent in ("", "i"):  # "Keep it" is said of things other than cards too.
            spoken = replace(spoken, is_unmistakable=has_object or said == spoken.verb)
        elif has_object:  # "I'll pass" and "I'll play 9" have other meanings too.
            spoken = replace(spoken, is_unmistakable=not re.fullmatch(f"play {NUMBER}", said))
        return spoken.beside_talk() if has_reason else spoken
    if Part.MOVE in parts_of(after) or (after and not has_reason and not has_object):
        return None  # "I'll go 6 miles" and "pass the biscuits" are about something else.
    is_first_person = re.search(r"\b(?:ill|i will|im|i am|lets|i$)\b", intent)
    return spoken.at_most(Sureness.UNSURE if is_first_person else Sureness.DOUBTFUL)
