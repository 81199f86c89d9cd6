"""The ways in which people put each move. `speech` looks for them in what was said."""

import re
from dataclasses import dataclass

from tenpoint.tables.parsing.move_text import AMOUNT, ANY_ANSWER, THEN
from tenpoint.tables.parsing.vocabulary import group, phrases
from tenpoint.tables.parsing.words import CARD, CARDS, RANK, SUIT


@dataclass(frozen=True)
class Form:
    command: str
    """What it means, with `{it}` for the number, suit or cards."""
    pattern: re.Pattern[str]
    phases: str = ""
    """The turns that it can answer, where the command is only `{it}`. Empty is any."""
    is_typed: bool = False
    """Whether these are the command's own words."""
    is_sure: bool = True
    has_verb: bool = True


_STOCK = group("""
    (?:it all|it|them all|them|em|those|these|what's left|(?:the |those )?(?:rest of the |extra )?
    (?:stock|widow|kitty|blind|cards|rest|deck|pile|leftovers|extras|remainder))
""")
_WHO = r"(?:my )?(?:robot )?(?P<to>[^\W\d]+)"
_HAND_OVER = "(?:giv(?:e|ing)|pass(?:ing)?|hand(?:ing)?|send(?:ing)?|ship|slide|leav(?:e|ing))"
_GET = (
    "(?:tak(?:e|ing)|want|need|grab|(?:hold|hang)(?:ing)? on ?to|pick up|gimme|give me|i'll have)"
)
_THROW = group("""
    (?:throw(?:ing)?|toss(?:ing)?|drop(?:ping)?|dump(?:ing)?|ditch(?:ing)?|chuck(?:ing)?|pitch
    |burn(?:ing)?|slough|sluff|shed|get(?:ting)? rid of|give up|sacrifice|let go of|put|lay)
    (?: away| out| in| off| down| on)?
""")
_DISCARD = "(?:discard(?:ing)?|bury|bin|scrap|trash|remove|lose)"
_PLAY = group("""
    (?:play(?:ing)?|lead(?:ing)?(?: off| out)?(?: with)?|laying(?: down)?|here's|here comes
    |slap down
    |(?:take|win|beat|cover|top|follow|trump|start)(?: it| that| this| the trick)? with
    |my (?:card|play|lead|move) is|(?:feed|give) (?:you|him|her|my partner|partner))
""")
_BID = group("""
    (?:bid(?:ding)?|rais(?:e|ing)|up|bump|put me (?:down|in)|open|offer
    |start (?:us|it|the bidding)(?: off)?|good for|in for)
    (?: it| you| that)?(?: up)?(?: to| for| at| with| of| is)?
""")
_TRUMP = "(?:as |for |are |is |will be |to be )?(?:the |my |our )?trumps?(?: suit)?"
_NAME = "(?:(?:nam|mak|declar|choos)(?:e|ing)|call(?:ing)?|pick(?:ing)?|set|make it|want)"
_CHOOSE = group("""
    (?:go(?:ing)?(?: up)?|say|try(?:ing)?|do|pick(?:ing)?|choos(?:e|ing)|select|make (?:it|that)
    |risk|chance|stick|stay|roll|settle
    |(?:take|have) a (?:stab|shot|crack|go) at)(?: with| for| to| on)?
""")
_USE = "(?:tak(?:e|ing)(?: it (?:for|at|in))?|want|us(?:e|ing))"
_CALL = "(?:call(?:ing)?(?: it)?|nam(?:e|ing))"
_TAKE = f"(?:{_USE}|{_CALL})"
_ANY_VERB = r"(?:i'll|let's) (?!be |see |call |meet |get |come |save |keep )(?:\w+ ){1,3}with"
_A = "(?: an?(?= ))?"
_POINTS = "(?: points?| pts)?"
_AS_CARD = "(?: spot| card| of trumps?)?"

DISCARDING = phrases(rf"(?:{_THROW}|{_DISCARD}) {CARDS}")
RUN = phrases(rf"(?P<it>{CARD}{THEN})")
FORMS = (
    Form("bid moon", phrases("shoot (?:for )?(?:the )?moon"), is_typed=True),
    Form("bid moon", phrases("shooting (?:for )?(?:the )?moon|moon ?shot|shoot(?:ing)? it")),
    Form("bid {it}", phrases(rf"bid:? ?(?P<it>{AMOUNT}){_POINTS}"), is_typed=True),
    Form("bid {it}", phrases(rf"{_BID}{_A} (?P<it>{AMOUNT}){_POINTS}")),
    Form(
        "bid 1-14", phrases("(?:bid )?(?:the )?min(?:imum)?(?: bid)?|bid one more"), is_sure=False
    ),
    Form("bid steal", phrases("steal(?:ing)?(?: it| that| the bid)?|match (?:it|that|the bid)")),
    Form("pass", phrases("pass"), is_typed=True),
    Form(
        "pass",
        phrases(
            "(?:pass(?:ing)?|fold(?:ing)?|skip)(?: on)?(?: (?:this|that)(?: one| time| hand)?| me)?"
        ),
    ),
    Form(
        "pass",
        phrases(
            "(?:nah|nope) pass|no bids?|not bidding|i'm out|sit(?:ting)? (?:this (?:one|hand) )?out"
        ),
    ),
    Form("pass", phrases("nothing (?:from|for) me|too (?:rich|high|much) for (?:me|my blood)")),
    Form(
        "pass",
        phrases("(?:won't|can't|not going to|not gonna) bid|not this (?:time|hand)|check|by me"),
        is_sure=False,
    ),
    Form("trump {it}", phrases(rf"(?:name )?trumps?:? (?:is |are )?(?P<it>{SUIT})"), is_typed=True),
    Form("trump {it}", phrases(rf"(?P<it>{SUIT}) (?:are |is )?trumps?"), is_typed=True),
    Form("trump {it}", phrases(rf"(?:{_NAME} |{_CHOOSE} |{_TAKE} )?(?P<it>{SUIT}) {_TRUMP}")),
    Form(
        "trump {it}",
        phrases(rf"(?:{_NAME} )?(?:the )?(?:trumps?|suit) (?:is |as |to |will be )?(?P<it>{SUIT})"),
    ),
    Form("trump {it}", phrases(rf"(?:{_NAME}|play(?:ing)?(?: it)?(?: in)?|in) (?P<it>{SUIT})")),
    Form("keep", phrases("keep(?: it| them| the stock| the cards)?"), is_typed=True),
    Form("keep", phrases(rf"keep(?:ing)?(?: {_STOCK})?(?: (?:for )?myself)?|(?:all )?mine")),
    Form(
        "keep",
        phrases(rf"{_GET} {_STOCK}(?: (?:for )?myself)?|{_HAND_OVER} {_STOCK} to (?:me|myself)"),
    ),
    Form("give", phrases("give(?: it| them| the stock)?(?: to (?:my )?partner)?"), is_typed=True),
    Form("give", phrases(rf"giv(?:e|ing)(?: {_STOCK})?(?: away| over)?|all yours")),
    Form(
        "give", phrases(rf"{_HAND_OVER} {_STOCK} (?:over|along|across)|(?:to|for) (?:my )?partner")
    ),
    Form(
        "give", phrases(rf"(?:{_HAND_OVER}(?: {_STOCK})?|{_STOCK}(?: goes)?)(?: over)? to {_WHO}")
    ),
    Form("give", phrases(rf"(?:give|hand|pass|send) {_WHO} {_STOCK}")),
    Form("give", phrases(rf"(?:let )?{_WHO} (?:can (?:have|take|keep)|gets|takes) {_STOCK}")),
    Form("give", phrases(rf"(?:let {_WHO}|you) (?:have|take|keep) {_STOCK}")),
    Form("discard {it}", phrases(rf"discard:? (?P<it>{CARDS})"), is_typed=True),
    Form("discard {it}", phrases(rf"{_DISCARD}{_A} (?P<it>{CARDS}){_AS_CARD}")),
    Form("{it}", phrases(rf"(?:call(?:ing)?|ask(?:ing)?) for (?P<it>{CARD})"), "call"),
    Form("{it}", phrases(rf"(?:give me|gimme) (?P<it>{CARD})"), "call", is_sure=False),
    Form("{it}", phrases(rf"{_TAKE} (?P<it>{CARD}) (?:as|for) (?:my )?partner"), "call"),
    Form("play {it}", phrases(rf"(?:play|lead):? (?P<it>{CARD}(?:{THEN})?)"), is_typed=True),
    Form("play {it}", phrases(rf"{_PLAY}{_A} (?P<it>{CARD}(?:{THEN})?){_AS_CARD}")),
    Form("play {it}", phrases(rf"(?:{_THROW}|{_CHOOSE}) (?P<it>{CARD}{THEN})")),
    Form("play {it}", RUN, has_verb=False),
    Form(
        "{it}",
        phrases(rf"{_THROW}{_A} (?P<it>{CARDS}){_AS_CARD}(?: away| out| down| in| on it)?"),
        "discard play",
    ),
    Form("{it}", phrases(rf"(?P<it>{CARDS}) (?:can|has to|must|will) go"), "discard play"),
    Form("{it}", phrases(rf"{_CHOOSE}{_A} (?P<it>{ANY_ANSWER}){_POINTS}{_AS_CARD}")),
    Form("{it}", phrases(rf"{_USE}{_A} (?P<it>{ANY_ANSWER}){_POINTS}"), "bid trump call play"),
    Form("{it}", phrases(rf"{_CALL}{_A} (?P<it>{ANY_ANSWER}){_POINTS}"), "bid trump call"),
    Form(
        "{it}", phrases(rf"(?:like|prefer|fancy) (?P<it>{ANY_ANSWER})"), "bid trump", is_sure=False
    ),
    Form("{it}", phrases(rf"{_ANY_VERB} (?P<it>{ANY_ANSWER})$"), "bid trump play", is_sure=False),
    Form(
        "{it}",
        phrases(rf"(?:\w+ can have|(?:feed|give) \w+) (?P<it>{CARD})"),
        "play",
        is_sure=False,
    ),
    Form(
        "{it}",
        phrases(rf"(?P<it>{ANY_ANSWER}){_POINTS}{_AS_CARD}(?: it is| it'll be| goes)?"),
        has_verb=False,
    ),
    Form("{rank} {it}", phrases(rf"(?P<it>{SUIT}) (?:for |at )?(?P<rank>{RANK})"), has_verb=False),
)
