"""The patterns for each way to phrase a move.
`words` finds them, and `spoken_moves` weighs them."""

import re
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from typing import NamedTuple

from tenpoint.parsing.spellings import CARD, CARDS, RANK, SUIT, fold, group, read_cards
from tenpoint.parsing.table_names import Where
from tenpoint.parsing.typed_move import AMOUNT, ANY, THEN, TypedMove, read_typed_move


class Sureness(IntEnum):
    MENTIONED = auto()
    """A card, suit or number among unknown words. Any other reading is preferred."""
    DOUBTFUL = auto()
    """Asked about in private, and ignored as talk in a room."""
    UNSURE = auto()
    """Asked about anywhere, as a typo is."""
    WORDED = auto()
    """A move in everyday words: made in private, and asked about in a room."""
    POLITE = auto()
    """Like "pass please": made in private, but in a room taken as said to a friend."""
    TYPED = auto()
    """The exact command."""


@dataclass(frozen=True)
class Spoken:
    typed: TypedMove
    verb: str
    """The move's command, such as `bid`. Empty if that depends on the turn."""
    text: str
    """The shortest way to type the move."""
    sureness: Sureness
    has_verb: bool
    is_unmistakable: bool = False
    """Whether the words can only be a move, and so count even beside other talk."""
    is_correction: bool = False
    """Whether the move is worded as replacing another, as in "actually the 6"."""
    places: tuple[Where, ...] = ()
    """The tables and hands that the move is said to be for."""

    def at_most(self, sureness: Sureness) -> "Spoken":
        return replace(self, sureness=min(self.sureness, sureness))

    def beside_talk(self) -> "Spoken":
        loose = Sureness.UNSURE if self.has_verb else Sureness.DOUBTFUL
        return self.at_most(Sureness.WORDED if self.is_unmistakable else loose)


class Form(NamedTuple):
    verbs: str
    """The kinds of move that the form can be, separated by spaces. Empty means any kind."""
    pattern: str
    """A regex whose group `it` is the number, the suit or the cards."""
    sureness: Sureness = Sureness.WORDED
    means: str = ""
    """The value to use if the pattern has no group `it`."""

    def read(self, found: re.Match[str]) -> Spoken | None:
        """The move in a match, or None if the verb and its object don't fit, as in "play 11"."""
        said = {name: text for name, text in found.groupdict().items() if text}
        verbs, what = self.verbs.split(), f"{said.get('rank', '')} {said.get('it', self.means)}"
        if listed := read_cards(said.get("listed", "")):  # "Play A K Q" likely means a run.
            what = " then ".join(card.rank + (card.suit or "") for card in listed)
        typed = read_typed_move(verbs, what.strip(), fold(said.get("to", "")), "all" in said)
        verb = "play" if typed.then else verbs[0] if len(verbs) == 1 else ""
        text = f"{verb} {what.strip()}".strip()
        return Spoken(typed, verb, text, self.sureness, self is not BARE) if typed.phases else None


_STOCK = group("""
    it all|it|them all|them|'em|those|these|what's left|(?:the |those )?(?:rest of the |extra )?
    (?:stock|widow|kitty|blind|cards|rest|deck|pile|leftovers|extras|remainder)
""")
_WHO = r"(?:my )?(?:robot )?(?!with |on |to |in |for )(?P<to>[^\W\d]+)"
_GIVE = "(?:giv(?:e|ing)|pass(?:ing)?|hand(?:ing)?|send(?:ing)?|ship|slide|toss|leav(?:e|ing))"
_GET = "(?:tak(?:e|ing)|want|need|grab|(?:hold|hang)(?:ing)? on ?to|pick up|gimme|give me|have)"
_THROW = group("""
    (?:throw(?:ing)?|toss(?:ing)?|drop(?:ping)?|dump(?:ing)?|ditch(?:ing)?|chuck(?:ing)?|pitch
    |burn(?:ing)?|slough|sluff|shed|get(?:ting)? rid of|give up|sacrifice|let go of|put|lay)
    (?: away| out| in| off| down| on)?
""")
_PLAY = group("""
    play(?:ing)?|lead(?:ing)?(?: off| out)?(?: with)?|laying(?: down)?|here's|here comes|slap down
    |(?:take|win|beat|cover|top|follow|trump|start(?: off)?)(?: it| that| this| the trick)? with
    |my (?:card|play|lead|move) is|(?:feed|give) (?:you|him|her|my partner|partner)
""")
_BID = group("""
    (?:bid(?:ding)?|rais(?:e|ing)|up|bump|put me (?:down|in)|open|offer
    |start (?:us|it|the bidding)(?: off)?|good for|in for)
    (?: it| you| that)?(?: up)?(?: to| for| at| with| of| is)?
""")
_CHOOSE = group("""
    (?:go(?:ing)?(?: up)?|say|try(?:ing)?|do|pick(?:ing)?|choos(?:e|ing)|select|make it
    |risk|chance|stick|stay|roll|settle|(?:take|have) a (?:stab|shot|crack|go) at)
    (?: with| for| to| on)?
""")
_USE = "(?:gimme|lemme (?:get|have)|tak(?:e|ing)(?: it (?:for|at|in))?|want|us(?:e|ing))"
_NAME = f"(?:(?:nam|mak|declar)(?:e|ing)|call(?:ing)?(?: it)?|set|{_CHOOSE}|{_USE})"
_OUR_TRUMP = "(?:the |my |our )?(?:trumps?(?: suit)?|suit)"
_PASS = "(?:pass(?:ing)?|fold(?:ing)?|take a pass)"
_ANY_VERB = r"(?:(?<=i.ll )|(?<=let.s ))(?!be |see |call |meet |get |come |keep )(?:\w+ ){1,3}with"
_A = r"(?: (?-i:an?(?= (?![kqj]\b))))?"
_NOUN = "(?: points?| pts| spot| card| of trumps?)?"
_AMOUNT, _SUIT, _ANY = (
    f"(?P<it>{AMOUNT}){_NOUN}",
    f"(?:the )?(?P<it>{SUIT})",
    f"(?P<it>{ANY}){_NOUN}",
)
_CARD, _CARDS = f"(?P<it>{CARD}(?:{THEN})?){_NOUN}", f"(?P<it>{CARD}{THEN}|{CARDS}){_NOUN}"
_TYPED, _UNSURE = Sureness.TYPED, Sureness.UNSURE

BARE = Form("", rf"{_ANY}(?: it is| it'll be| goes)?")
FORMS = (
    Form("bid", rf"bid:? ?{_AMOUNT}", _TYPED),
    Form("bid", "shoot (?:for )?(?:the )?moon", _TYPED, "moon"),
    Form("bid", "bid:? steal", _TYPED, "steal"),
    Form("pass", "pass", _TYPED),
    Form("trump", rf"(?:name )?trumps?:? ?(?:is |are )?{_SUIT}", _TYPED),
    Form("trump", rf"{_SUIT} (?:are |is )?trumps?", _TYPED),
    Form("keep", "keep(?: it| them| (?:the )?(?:stock|cards))?", _TYPED),
    Form("give", "give(?: it| them| (?:the )?(?:stock|cards))?(?: to (?:my )?partner)?", _TYPED),
    Form("discard", rf"discard:? (?P<it>{CARDS})", _TYPED),
    Form("call", rf"call:? (?:for )?(?P<it>{CARD})", _TYPED),
    Form("play", rf"(?:play|lead)(?::? |(?![akqjt]\b)){_CARD}", _TYPED),
    Form("bid", rf"{_BID}{_A} {_AMOUNT}"),
    Form("bid", "shooting (?:for )?(?:the )?moon|moon ?shot|shoot(?:ing)? it|🌙", means="moon"),
    Form("bid", "(?:bid )?(?:the )?min(?:imum)?(?: bid)?|bid one more", _UNSURE, "1-14"),
    Form("bid", "steal(?:ing)?(?: it| that| the bid)?|match (?:it|that|the bid)", means="steal"),
    Form("pass", rf"{_PASS}(?: on)?(?: (?:this|that)(?: one| time| hand)?| me)?"),
    Form("pass", rf"{_PASS} (?:on |in |them )?(?P<all>all|both|every\w*)(?: of them| hands?)?"),
    Form("pass", "(?:nah|nope) pass|no bids?|not bidding|i'm out|sit(?:ting)?(?: this \\w+)? out"),
    Form("pass", "nothing (?:from|for) me|too (?:rich|high|much) for (?:me|my blood)"),
    Form("pass", "(?:won't|can't|not going to|not gonna) bid|not this (?:time|hand)", _UNSURE),
    Form(
        "pass", r"check|^by me|^(?:i've |i )?(?:got|have) (?:nothing?|junk|nada)(?=\W*$)", _UNSURE
    ),
    Form("trump", rf"(?:{_NAME} )?{_SUIT} (?:as |for |are |is |will be |to be )?{_OUR_TRUMP}"),
    Form("trump", rf"(?:{_NAME} )?{_OUR_TRUMP} (?:is |as |to |will be )?{_SUIT}"),
    Form("trump", rf"(?:{_NAME}|play(?:ing)?(?: it)?(?: in)?|in) {_SUIT}"),
    Form("", "^❤+$", _UNSURE, "hearts"),
    Form("keep", rf"(?:keep(?:ing)?(?: {_STOCK})?|{_GET} {_STOCK})(?: (?:for )?myself)?"),
    Form("keep", rf"{_GIVE} {_STOCK} to (?:me|myself)|(?:all )?mine"),
    Form("give", rf"{_GIVE} {_STOCK} (?:over|along|across)|(?:to|for) (?:my )?partner|all yours"),
    Form("give", rf"giv(?:e|ing)(?: {_STOCK})?(?: away| over)?"),
    Form("give", rf"(?:{_GIVE}(?: {_STOCK})?|{_STOCK}(?: goes)?)(?: over)? to {_WHO}"),
    Form("give", rf"(?:give|hand|pass|send) {_WHO} {_STOCK}"),
    Form("give", rf"{_WHO} (?:can (?:have|take|keep)|gets|takes) {_STOCK}"),
    Form("give", rf"(?:let {_WHO}|you) (?:have|take|keep) {_STOCK}"),
    Form("discard", rf"(?:discard(?:ing)?|bury|bin|scrap|trash|remove|lose){_A} {_CARDS}"),
    Form("call", rf"(?:calling|ask(?:ing)?) for {_CARD}"),
    Form("call", rf"(?:{_NAME}) {_CARD} (?:as|for) (?:my )?partner"),
    Form("call", rf"give me {_CARD}", _UNSURE),
    Form("play", rf"{_PLAY}{_A} {_CARD}"),
    Form("play", rf"(?:play|lead):? (?P<listed>{CARDS})", _UNSURE),
    Form("play", rf"(?:\w+ can have|(?:feed|give) \w+) {_CARD}", _UNSURE),
    Form("discard call play", f"(?:{_PLAY} |{_THROW} )?(?:the |my )lady", _UNSURE, "queen"),
    Form("", rf"(?:(?:{_PLAY}|{_THROW}) )?(?:the |my )?(?P<it>\w+est) {SUIT}", _UNSURE),
    Form("discard play", rf"{_THROW}{_A} {_CARDS}(?: away| out| down| in| on it)?"),
    Form("discard play", rf"{_CARDS} (?:can|has to|must|will) go"),
    Form("", rf"{_CHOOSE}{_A} {_ANY}"),
    Form("bid play", "gimme (?P<it>5|10|five|ten)", _UNSURE),  # It may mean 5 minutes.
    Form("bid trump call play", rf"{_USE}{_A} {_ANY}"),
    Form("bid trump call", rf"call(?:ing)?(?: it)?{_A} {_ANY}"),
    Form("bid trump", rf"(?:like|prefer|fancy) {_ANY}", _UNSURE),
    Form("bid trump play", rf"{_ANY_VERB} {_ANY}(?=\W*$)", _UNSURE),
    Form("", rf"(?=\w\w){_SUIT} (?:for |at )?(?P<rank>{RANK})"),
    BARE,
)
"""Of the forms that match at one position, the longest wins, and then the first listed."""

_OWN_WORDS = "|".join(form.pattern for form in FORMS if form.sureness is _TYPED).replace(
    "P<it>", ":"
)
EXACT = re.compile(rf"(?:i |i'll |i will )?(?:{_OWN_WORDS})|(?!(?:\S+ ){{4}}){ANY}", re.I)
"""Matches a move typed as its exact command, or a bare number, suit or card of up to four words."""
