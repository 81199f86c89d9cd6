"""Finds the one move in a line's words, and how sure we may be of it.

A clause makes a move if it holds one of `move_forms`, and otherwise only words that change nothing.
The other clauses can only make us less sure: beside other talk, only a move in the command's own
words is played. Whether the move is legal, and whose turn it is, is for the tables to say.
"""

import re
from dataclasses import dataclass, replace

from tenpoint.tables.parsing import slips
from tenpoint.tables.parsing.move_forms import BARE, Sureness
from tenpoint.tables.parsing.spellings import fold, read_cards
from tenpoint.tables.parsing.typed_move import TypedMove, read_move
from tenpoint.tables.parsing.words import (
    MAX_CHARS,
    Part,
    Word,
    as_written,
    cut_after,
    parts_of,
    split,
)

COULD_BE_A_NAME = re.compile(r"[a-z♥♡]|[a-z]\.? ?[cdhsj]|jack|trey", re.I)
RETRACTION = Part.NO | Part.SECOND_THOUGHT
_RULES_OUT = Part.CONDITION | Part.DENIAL | Part.NOT_NOW | RETRACTION


@dataclass(frozen=True)
class Spoken:
    move: TypedMove
    verb: str
    """The command that it amounts to. Empty if that depends on the turn."""
    text: str
    """The shortest way to type it."""
    word: Word
    sureness: Sureness
    is_unmistakable: bool = False
    """It can be nothing but a move, so it counts even beside other talk."""

    def at_most(self, sureness: Sureness) -> "Spoken":
        return replace(self, sureness=min(self.sureness, sureness))

    def beside_talk(self) -> "Spoken":
        if self.word.form is BARE:
            return self.at_most(Sureness.DOUBTFUL)
        return self.at_most(Sureness.WORDED if self.is_unmistakable else Sureness.UNSURE)


def find_move(words: list[Word]) -> Spoken | None:
    """None if they make no move, or more than one. A likely slip is put right, as a guess."""
    spoken = _in_line(words)
    if words and (spoken is None or spoken.sureness < Sureness.WORDED):
        line = fold(words[0].found.string)
        meant = _in_line(split(mended)) if (mended := slips.corrected(line)) != line else None
        if meant and meant.sureness >= Sureness.WORDED:
            return meant.at_most(Sureness.UNSURE)
    return spoken


def _in_line(words: list[Word]) -> Spoken | None:
    retractions = [n for n, word in enumerate(words) if word.part in RETRACTION]
    if retractions:  # Only what follows the last one counts: "spades, no sorry, hearts".
        dropped, words = words[: retractions[-1] + 1], words[retractions[-1] + 1 :]
        if (spoken := _in_line(words)) is None or Part.MOVE in parts_of(dropped):
            return spoken and spoken.at_most(Sureness.UNSURE)
        is_quiet = all(word.part in Part.SMALL_TALK or word.text == "actually" for word in dropped)
        return spoken if is_quiet else spoken.beside_talk()
    sentences = cut_after(Part.END, words)
    clauses = [(whole, clause) for whole in sentences for clause in cut_after(Part.PAUSE, whole)]
    found = {n: spoken for n, (_, clause) in enumerate(clauses) if (spoken := _in_clause(clause))}
    if len({spoken.text.split()[-1].lower() for spoken in found.values()}) != 1:
        return None
    main = max(found, key=lambda number: found[number].sureness)
    spoken, sentence = found[main], clauses[main][0]
    for number, (whole, clause) in enumerate(clauses):
        parts = parts_of(clause)
        if number in found or parts in Part.SMALL_TALK:
            continue
        is_attached = whole is sentence or clause[0].part is Part.CONDITION
        is_a_list = spoken.word.form is BARE and parts & (Part.MOVE | Part.DENIAL)
        if is_attached and (Part.CONDITION in parts or is_a_list):
            return None
        spoken = spoken.beside_talk()
        if is_attached and parts & (Part.DOUBT | Part.NOT_NOW | _later_denial(number > main)):
            spoken = spoken.at_most(Sureness.UNSURE)
    return spoken.at_most(_allowed_by_the_line(spoken, sentence, words))


def _later_denial(is_later: bool) -> Part:
    """ "Play the queen, not the ace" is asked about, and "I don't have much so I pass" is not."""
    return Part.DENIAL if is_later else Part(0)


def _allowed_by_the_line(spoken: Spoken, sentence: list[Word], words: list[Word]) -> Sureness:
    others = {word.text for word in words if word is not spoken.word and word.part not in Part.END}
    is_a_name = spoken.word.form is BARE and COULD_BE_A_NAME.fullmatch(spoken.text)
    if sentence[-1].part is Part.QUESTION_MARK:
        return Sureness.DOUBTFUL
    if (is_a_name and others - {"please", ","}) or (spoken.verb == "bid" and "❤" in spoken.text):
        return Sureness.UNSURE
    if others & {"partner", "pard"} or re.search('["“”]', spoken.word.found.string):
        return Sureness.WORDED  # In a room, these could be said to someone else, or be quoted.
    return Sureness.POLITE if spoken.verb == "pass" and "please" in others else Sureness.TYPED


def _in_clause(clause: list[Word]) -> Spoken | None:
    at = next((n for n, word in enumerate(clause) if word.form), None)
    if at is None or parts_of(clause) & _RULES_OUT or not (spoken := _as_spoken(clause[at])):
        return None
    before = [word for word in clause[:at] if word.part not in Part.OPENING]
    after = [
        word for word in clause[at + 1 :] if word.part not in Part.TRIMMING | Part.PAUSE | Part.END
    ]
    unknown = [word for word in before if word.part not in Part.INTENT | Part.DOUBT]
    unknown_after = [word for word in after if word.part is not Part.DOUBT]
    has_reason = bool(after) and after[0].part is Part.REASON
    if Part.DOUBT in parts_of(clause):
        return None if unknown or unknown_after else spoken.at_most(Sureness.DOUBTFUL)
    if spoken.word.form is BARE:
        is_counted = spoken.move.amounts and Part.LISTENER in parts_of(clause)  # "10 here"
        if unknown or after:
            return None
        return spoken.at_most(Sureness.DOUBTFUL if before or is_counted else Sureness.WORDED)
    intent = as_written(before).lower().replace("'", "")
    has_object = spoken.verb in ("bid", "trump", "discard", "play")
    if not unknown and (has_reason or not after):
        is_own = spoken.sureness is Sureness.TYPED and intent in ("", "i", "ill", "i will")
        # "I'll pass", "keep it" and "I'll play 9" are said of other things than cards too.
        is_everyday = spoken.text.replace("play ", "").isdigit() or not has_object
        is_curt = intent in ("", "i") and (has_object or spoken.word.text == spoken.verb)
        spoken = replace(spoken, is_unmistakable=is_own and (is_curt or not is_everyday))
        spoken = spoken if is_own else spoken.at_most(Sureness.WORDED)
        return spoken.beside_talk() if has_reason else spoken
    # "I'll go 6 miles" and "pass the biscuits" are about something else.
    if Part.MOVE in parts_of(after) or (after and not has_reason and not has_object):
        return None
    is_first_person = re.search(r"\b(?:ill|i will|im|i am|lets|i$)\b", intent)
    return spoken.at_most(Sureness.UNSURE if is_first_person else Sureness.DOUBTFUL)


def _as_spoken(word: Word) -> Spoken | None:
    assert word.form
    said = {name: text for name, text in word.found.groupdict().items() if text}
    verbs, what = word.form.verbs.split(), said.get("it", word.form.means)
    if "listed" in said:  # What "play A K Q" is likely to mean.
        what = " then ".join(card.rank + (card.suit or "") for card in read_cards(said["listed"]))
    what = f"{said.get('rank', '')} {what}".strip()
    move = read_move(verbs, what, fold(said.get("to", "")), is_everywhere="all" in said)
    verb = "play" if move.then else verbs[0] if len(verbs) == 1 else ""
    verb, what = ("bid", "steal") if move.steals else (verb, what)
    spoken = Spoken(move, verb, f"{verb} {what}".strip(), word, word.form.sureness)
    return spoken if move.phases else None


def is_afterthought(lines: list[str]) -> bool:
    """Whether the lines below a move put a condition on it, or take it back."""
    said = [words for line in lines if (words := split(line[:MAX_CHARS]))]
    opening = [word for words in said[:1] for word in words if word.part is not Part.PAUSE]
    is_conditional = bool(opening) and opening[0].part is Part.CONDITION
    return is_conditional or any(_takes_back(words) for words in said)


def _takes_back(words: list[Word]) -> bool:
    """A line that is only "no" may answer a question, and "I can't wait" is only talk."""
    first = next((word for word in words if word.part not in Part.SMALL_TALK), words[0])
    return first.part is Part.SECOND_THOUGHT
