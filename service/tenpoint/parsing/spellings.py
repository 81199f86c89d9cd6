"""Cards, suits, numbers and games as people spell them, and helpers for patterns and plain text."""

import re
import unicodedata
from dataclasses import dataclass

from tenpoint.pitch.cards import OFF_ACE, OFF_JACK, OFF_TREY, Suit
from tenpoint.pitch.games import GAMES

_INVISIBLE = re.compile("[\ufe0e\ufe0f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")


def _spellings(names: dict[str, str]) -> dict[str, str]:
    return {word: meaning for meaning, words in names.items() for word in words.split()}


def _any_of(words: dict[str, str]) -> str:
    return "(?:" + "|".join(sorted(words, key=len, reverse=True)) + ")"


_SUITS = _spellings(
    {
        "S": "s spade spades ♠ ♤",
        "H": "h heart hearts ♥ ♡ ❤",
        "C": "c club clubs ♣ ♧",
        "D": "d diamond diamonds ♦ ♢",
    }
)
COUNTING = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_ABOVE_TEN = ("eleven", "twelve", "thirteen", "fourteen")
_NUMBERS = {word: str(number) for number, word in enumerate((*COUNTING, *_ABOVE_TEN), 1)}
_RANKS = _spellings(
    {"A": "a ace", "K": "k king", "Q": "q queen", "J": "j jack", "10": "t", "3": "trey"}
    | {"2": "deuce"}
) | {word: str(number) for number in range(2, 11) for word in (str(number), COUNTING[number - 1])}
EITHER_JOKER, HIGHEST, LOWEST = "joker", "highest", "lowest"
_NICKNAMES = {
    OFF_JACK: r"off[- ]?jack|jick|oj|left bower|(?:other|left) jack",
    OFF_ACE: r"off[- ]?ace|oa",
    OFF_TREY: r"off[- ]?(?:3|three|trey)|o3",
    "J": r"right bower|knave",
    "HJ": r"hj|bj|(?:high|hi|big)[- ]?joker",
    "LJ": r"lj|(?:low|lo|little|small)[- ]?joker",
    EITHER_JOKER: r"joker(?: ?🃏)?|🃏",
    HIGHEST: r"(?:highest|biggest)(?: card| trump| one)?",
    LOWEST: r"(?:lowest|smallest)(?: card| trump| one)?",
}
_GAMES = {name: name for name in GAMES} | {
    "five-handed": "(?:five|5)[ -]?handed",
    "six-handed": "(?:six|6)[ -]?handed",
    "setback": "set[ -]?back|high[ -]low[ -]jack",
    "cutthroat": "cut[ -]?throat",
}

SUIT = _any_of(_SUITS)
NUMBER = rf"(?:[0-9]{{1,3}}|{_any_of(_NUMBERS)})"
RANK = _any_of(_RANKS)
GAME = f"(?:{'|'.join(_GAMES.values())})"
_ARTICLE = r"(?:(?:the|my|that) (?:(?:little|old|good old|big) (?!joker))?)?"
# In "a heart" and "a 5", the "a" is an article and not the ace.
_NOT_THE_ACE = (
    r"(?!a (?:heart|spade|club|diamond)\b|(?-i:a) (?!then|and|if|of|please)(?:\d|\w\w|(?-i:[KQJ])))"
)
_ONE_CARD = rf"(?:{'|'.join(_NICKNAMES.values())}|{RANK}(?: of | )?{SUIT}|{RANK})"
CARD = rf"(?:{_ARTICLE}{_NOT_THE_ACE}{_ONE_CARD})"
CARDS = rf"{CARD}(?:(?: ?[,&+] ?(?:and )?| and | ){CARD}){{0,15}}"


def group(pattern: str) -> str:
    """Wrap a pattern in a non-capturing group, removing its line breaks and indentation."""
    return "(?:" + re.sub(r"\n *", "", pattern) + ")"


def phrases(pattern: str) -> re.Pattern[str]:
    """A pattern for whole words in any case, whose apostrophes may be left out."""
    loose = group(pattern).replace("'", "'?")
    return re.compile(rf"(?<![\w']){loose}(?![\w'])", re.I)


def tidy(line: str) -> str:
    """A line with odd spaces, invisible marks and typographic forms made plain."""
    plain = _INVISIBLE.sub("", unicodedata.normalize("NFKC", line))
    return " ".join(plain.replace("’", "'").split())


def fold(text: str) -> str:
    """Lower-case text for look-up. The Turkish İ and ı become i, as `re.I` matches them to it."""
    return text.replace("İ", "i").replace("ı", "i").lower()


def read_suit(text: str) -> Suit:
    return Suit(_SUITS[fold(text)])


def read_number(text: str) -> int:
    return int(_NUMBERS.get(fold(text), text))


def read_game(text: str) -> str:
    """The name in a text that matched `GAME`."""
    return next(name for name, pattern in _GAMES.items() if re.fullmatch(pattern, fold(text)))


@dataclass(frozen=True)
class CardName:
    """A card as it was named. Which card that is can depend on trump, and on the hand."""

    rank: str
    suit: Suit | None = None


def read_cards(text: str) -> tuple[CardName, ...]:
    """The cards in a text that matched `CARDS`."""
    return tuple(map(_read_card, re.findall(rf"(?<!\w){_ONE_CARD}(?!\w)", fold(text))))


def _read_card(text: str) -> CardName:
    for rank, pattern in _NICKNAMES.items():
        if re.fullmatch(pattern, text):
            return CardName(rank)
    found = re.fullmatch(rf"({RANK})(?: of | )?({SUIT})?", text)
    assert found
    return CardName(_RANKS[found[1]], read_suit(found[2]) if found[2] else None)
