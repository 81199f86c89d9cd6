"""Correcting typos and dictation errors. A correction is only suggested, never acted on."""

import re
from collections.abc import Iterable

from tenpoint.model.names import TREES
from tenpoint.parsing.spellings import COUNTING

_VERBS = ("bid", "pass", "trump", "keep", "give", "discard", "play", "lead")
_THINGS = (
    *COUNTING[1:], "ace", "king", "queen", "jack", "joker", "trey", "deuce", "moon", "off",
    "hearts", "spades", "clubs", "diamonds",
)  # fmt: skip
_MISHEARD = {
    "to": "two", "too": "two", "tree": "three", "free": "three", "for": "four", "fore": "four",
    "sex": "six", "sick": "six", "sicks": "six", "ate": "eight", "nein": "nine", "tray": "trey",
    "juice": "deuce", "hart": "hearts", "hurts": "hearts", "spaids": "spades", "cubs": "clubs",
    "dimond": "diamonds", "bed": "bid", "bit": "bid", "been": "bid", "led": "lead",
}  # fmt: skip
_ORDINARY = re.compile(
    "a[cgprtw]e|act|ba[dn]|bi[gnot]|bird|did|fi[lnr]e|fix|for|foul|gave|hear[dst]?|jokes?|kee[ln]"
    "|kind|le[an][dfknp]|load|lea?d|mo[or][dnt]|mon|nice|night|right|none|o[fa]f?|oft|pa[rtl]s"
    "|past|pla[nty]s?|pay|pray|si[nprt]|soon|te[ae]n?|then|there|threw|they|to|too|try|your|even"
    "|back|mine|now|not|nor|hard|lost|least|sad|saw|sat|same|step|shop|so|store|join[st]"
)
"""Everyday words that are one typo away from a word of ours, and must not be corrected."""


def is_slip(typed: str, meant: str) -> bool:
    """Whether one letter is wrong, missing, extra, or swapped with the next."""
    if typed == meant or len(typed) < 3 or _ORDINARY.fullmatch(typed):
        return False
    start = next((n for n, (a, b) in enumerate(zip(typed, meant, strict=False)) if a != b), None)
    if start is None:
        return abs(len(typed) - len(meant)) == 1
    ours, theirs = meant[start:], typed[start:]
    return theirs in (ours[1:], ours[1::-1] + ours[2:]) or theirs[1:] in (ours, ours[1:])


def nearest(typed: str, among: Iterable[str], any_start: bool = False) -> str | None:
    """The first word that is one typo from `typed`.
    A wrong first letter usually makes a different word, so it is allowed only with `any_start`."""
    near = (word for word in among if is_slip(typed, word))
    return next((word for word in near if any_start or word[0] in typed[:2]), None)


def nearest_table(typed: str) -> str | None:
    return nearest(typed, TREES) if len(typed) > 4 else None


def corrected(text: str) -> str:
    """The text with misspelt move words and table names corrected.
    Bolder corrections are made if it already has a number or a correctly spelt move word."""
    words = re.findall(r"\w+", text)
    known = [word for word in words if word in (*_VERBS, *_THINGS) or word.isdigit()]

    def correct(found: re.Match[str]) -> str:
        word = found[0]
        if word in known or word + "s" in _THINGS:
            return word
        if word in _MISHEARD and (known or len(word) > 5) and _is_misheard(word, text, found.end()):
            return _MISHEARD[word]
        meant = nearest(word, (*_VERBS, *_THINGS), any_start=bool(known))
        return meant or nearest_table(word) or word

    mended = re.sub(r"[a-z']+", correct, text)
    return mended if mended == text else mended.replace("i'd bid", "i bid")  # They sound alike.


def _is_misheard(word: str, text: str, end: int) -> bool:
    """The words "to" and "for" are numbers only where nothing but a suit follows them."""
    return word not in ("to", "too", "for") or bool(re.match(r"\W*$| of ", text[end:]))
