"""Commands other than moves, in everyday words: "I'm in", "call me Bob", "whose turn is it?"."""

import re
from typing import NamedTuple

from tenpoint.parsing.move_forms import Sureness
from tenpoint.parsing.spellings import CARD, GAME, fold, group, phrases
from tenpoint.parsing.words import Part, Word, as_written, cut_after, parts_of


class Asked(NamedTuple):
    command: str
    value: str = ""
    """What would follow the command, if it were typed."""
    is_question: bool = False
    """Whether it is a question about the game, which needs no prefix in a room."""
    sureness: Sureness = Sureness.TYPED


_WANT = group("""
    (?:(?:i|we)(?:'d| would) (?:like|love) to |i (?:want to|wanna) |(?:i'm )?happy to[ ]
    |(?:can|could|would|will) (?:i|we|you) |i'll |i will |i |let's |let me |lemme |how do i )?
""")
_I_AM = "(?:i'm |i am |we're |we are |i'll be |i will be )?"
_SOME_DAYS = r"(?:[a-z]+ )?\d\w*(?: [a-z]+)?(?: to | ?[-–—] ?)(?:[a-z]+ )?\d"
_STAND_IN = "(?:play|finish|take over)(?: (?:it|this|this hand|the hand))?"
_NAME = group(r"""
    (?!(?:later|soon|back|when\w*|if|at|on|in|maybe|crazy|tonight|tomorrow|[a-z]+day|an?|asap|now
    |(?:any|some) ?time|right|this|next|after|before|about|first|once|please)\b)\S+(?: \S+)?
""")
_NOT_A_NAME = r"(?!(?:me|off|on|no|none|never|less|more|default|usual|reset|\d\w*)\b)"
_SENTENCES = {
    "join": rf"""
        i'm (?:in|game|down|up for (?:it|that|a game))|i am in|(?:count|deal) me in|sign me up
        |add me|{_WANT}(?:join(?: in| you| the (?:game|table))?|take (?:a|the|that) (?:seat|spot))
        |{_WANT}sit (?:in|down)|(?:i'll|i will|i(?:'d| would) (?:like|love) to|i want to|can i) play
        |joining|save me a seat
    """,
    "name": rf"(?:(?:you can )?call me|my name(?:'s| is)) (?P<value>{_NAME})",
    "away": rf"""
        {_I_AM}(?:(?:going )?(?:(?:on )?(?:vacation|holidays?)|on leave|on a trip|away|out of town
        |gone|travell?ing|offline)
        [ ](?=until |till? |for |between |{_SOME_DAYS}
        |from (?!my |the [a-z]).+ (?:to|until|till|for) )
        |(?:be )?(?=back (?:on|in|at|by|tomorrow|later|[a-z]+day)))(?P<value>.+?)
        (?:,? (?:and |so )?(?:please )?{_STAND_IN}(?: for me)?)?
    """,
    "auto": f"{_WANT}{_STAND_IN} for me",
    "snooze": """
        (?:stop|quit) (?:(?:bugging|nagging|pestering|bothering|reminding) me|(?:the )?reminders)
        |leave me alone
    """,
    "remind": f"{_WANT}remind me (?P<value>(?:in|on|at|every) .+|tomorrow.*|tonight|later)",
    "nudge": rf"{_WANT}(?:poke|prod|ping|nudge|remind|wake up) {_NOT_A_NAME}(?P<value>\w+)",
    "quiet": r"""
        (?:don't|do not|never|no|stop) (?:\w+ (?:to )?me|messages|mails?|emails?|reminders)
        [ ](?:at|during the|in the|over ?)[ ]?night
    """,
    "timezone": "my time ?zone is (?P<value>.+)",
    "rematch": rf"{_WANT}(?:play|go) again|{_WANT}(?:play |have )?(?:another|one more) game",
    "tutorial": rf"{_WANT}(?:(?:do |start |try |play )?(?:the |a )?tutorial|learn|teach me.*)",
    "solo": rf"{_WANT}play (?:against |with |vs )?(?:the )?(?:robots|bots|computer|solo|alone)",
    "undo": rf"{_WANT}undo (?:that|it|my (?:last )?(?:move|card|bid))",
    "oops": rf"""
        (?:(?:no+|wait|actually|w?h?oo+ps)\W+)*(?:w?h?oo+ps(?:ie)?|wrong (?:card|bid|one|suit)|undo
        |my (?:bad|mistake)|{_WANT}(?:take (?:that|it) back|cancel (?:that|it)|go back)|scratch that
        |i didn't mean (?:that|to|it).*|that was a mistake
        |{_WANT}change (?:that|it|my (?:bid|card|mind))(?: to .+)?)
    """,
    "hint": rf"""
        {_WANT}(?:give me |have |get |need )?(?:an?|any|some|another) (?:hints?|advice|suggestions?)
        |(?:what|which)(?: card| suit)? (?:should i|would you|do you) \w+
    """,
    "help": """
        help me|i need help|i'm (?:lost|confused|stuck)|i don't (?:understand|get it|know)(?: .+)?
        |what (?:now|next)|now what|what (?:can|do) i (?:do|say|type|play|bid)|what are my options
    """,
    "rules": rf"""
        (?:what are|explain|show(?: me)?|tell me) the rules
        |(?:how (?:do (?:i|you|we)|to) play |{_WANT}play |explain )(?P<value>{GAME})
    """,
    "kinds": "(?:what|which) (?:other )?games (?:are there|can (?:i|we) play|do you (?:know|have))",
    "standings": """
        who(?:'s| is) (?:winning|leading|top of) the league|(?:what are|show(?: me)?) the standings
    """,
    "round": """
        when(?:'s| does| is| will) (?:the|this) (?:next )?round(?: end| over| start| finish)?
        |(?:what|which) round is (?:it|this)
    """,
    "missed": "what(?: did|'d| have) i miss(?:ed)?|what(?:'s| has)? happened(?: since.*| while.*)?",
    "skip": rf"{_WANT}(?:do|play|leave) (?:this|it|that)(?: one| hand)? (?:for |till )?later",
    "settings": "(?:show |what are )?(?:my |the )?(?:settings|preferences)",
    "hello": """
        how (?:do (?:i|you|we) (?:play|start|begin)|to play|does (?:this|it)(?: game)? work)(?: .+)?
        |what is this|who are you|(?:let's )?(?:start|play|begin)(?: a game)?|i'm new.*
        |(?:i (?:have|'ve got) )?no idea how to play.*|(?:i've )?never played.*
    """,
}
_PATTERNS = {command: phrases(pattern) for command, pattern in _SENTENCES.items()}
_USUAL = {"snooze": "1d", "quiet": "22-8"}
"""The argument of a request that is said with none."""
_CHANGE_NOTHING = ("hint", "help", "hello", "rules", "kinds", "settings", "missed")
ABOUT_TIME = ("away", "remind")
"""Commands that are asked about, and never ignored, when they come in the middle of other talk."""
_THANKS_FOR = ("thanks for ", "thank you for ")
_QUALIFIED = phrases("""
    but|if|unless|or|can't|won't|not (?:this|now|yet|really)|next (?:time|week|game)|later|wait
    |kidding|joking|never ?mind|not sure
""")

_TERM = phrases(rf"""
    (?:what (?:does|do|are|is)|what's|explain) (?:an? |the (?!point\b)|is )?
    (?P<term>off[- ]?(?:jack|ace|3)|trump|trick|stock|moon|joker|hj|lj|set|point|trey|bid|dead|kitty
    |steal|(?<!the )(?:high|low|game)|(?:shuffle )?(?:hash|seed))s?(?: cards?| suit)?(?: mean)?
    |(?:(?:does|can|will|is) (?:an? )?{CARD}|what) (?:beats?|(?:is )?(?:higher|better) than)
    [ ](?:an? )?{CARD}|what(?:'s| is) (?:the )?(?:highest|best|top) (?:card|trump)
""")
_ASKS = phrases("""
    (?:wh?at|who|which|how|where|why|is|am|are|did|has|do|can|show|tell|remind|(?:re)?send
    |let me see|i forg[eo]t|i (?:can't find|lost))(?:'[sd]|se)?
""")
_TOPICS = {
    "last": "(?:last|previous|that) trick|who (?:won|took) (?:that|it|the trick)|just happened",
    "played": "played|gone|tricks",
    "hand": "my (?:cards|hand)|(?:do|have|am) i (?:have|hold|got|holding)",
    "trump": "trumps?|suit",
    "bid": "(?:won|got|took) the bid|(?:highest |winning )?bid(?:s|der|ding)?|contract|go for",
    "score": "scores?",
    "status": """
        status|winning|ahead|points|partner|teams?|deal(?:t|er|ing|s)|whose deal|going on|happening
        |led|on the table|where (?:are|were) we|where was i|(?:we|things) stand
    """,
    "turn": """
        turn|(?:whose|who's|my) (?:go|move|play|lead)|waiting(?: for| on)?
        |who(?:'s| is| goes| plays| leads) (?:up|next|first|now|to (?:play|go|move|lead))
    """,
}
_ABOUT = {topic: phrases(pattern) for topic, pattern in _TOPICS.items()}
_QUESTION_WORDS = phrases("""
    (?:wh?at|who|it|that)(?:'s)?|whose|which|how|many|much|high|let|look|is|am|are|was|were|did|has
    |have|do|been|can|could|show|tell|remind|(?:re)?send|see|me|i|we|us|you|my|our|their|they|the|to
    |of|in|on|at|this|yet|so|far|still|already|right|current(?:ly)?|cards?|game|left|called|named
    |picked|taken|play|mine|now|again|please
""")


def find_request(words: list[Word]) -> Asked | None:
    """The command that a line asks for in everyday words. Questions, harmless requests, `join` and
    `ABOUT_TIME` commands may be anywhere in the line. Others must be in its first sentence."""
    sentences = _sentences(words)
    clauses = [clause for each in sentences for clause in cut_after(Part.PAUSE, each)]
    if not sentences:
        return None
    first, rest = sentences[0], [word for each in sentences for word in each][len(clauses[0]) :]
    joint = [word for word in clauses[0][-1:] if word.part is Part.PAUSE]
    after = [word.text for word in [*joint, *rest] if word.part is not Part.FILLER]
    is_qualified = _QUALIFIED.search(" ".join(after))
    requests = list(filter(None, map(_request, clauses)))
    if Asked("join") in requests and not is_qualified:
        return Asked("join")
    is_thanks_first = sentences[1:] and as_written(first).lower().startswith(_THANKS_FOR)
    opening = _request(first) or _yes_or_no(sentences[1] if is_thanks_first else first)
    if _request(clauses[0]) == Asked("oops") or (opening and Asked("oops") in requests):
        return Asked("oops")
    if opening == Asked("help") and Asked("hint") in requests:
        return Asked("hint")  # "I'm stuck. Could you give me a hint?"
    is_both = Part.YES | Part.NO in parts_of(words) and opening and opening.command in ("yes", "no")
    if opening and opening.command not in ("join", "hello") and not (is_qualified or is_both):
        return _before_talk(opening, sentences[2 if is_thanks_first else 1 :])
    if later := next((asked for asked in requests if asked.command in ABOUT_TIME), None):
        return later._replace(sureness=Sureness.DOUBTFUL)
    if question := next(filter(None, map(_question, (*sentences, *clauses))), None):
        return question
    if Asked("tutorial") in requests:
        return Asked("hello")  # The welcome offers the tutorial.
    return next((asked for asked in requests if asked.command in _CHANGE_NOTHING), None)


def small_talk(words: list[Word]) -> Asked | None:
    parts = parts_of(words)
    if parts not in Part.SMALL_TALK or parts & (Part.YES | Part.NO):
        return None
    if Part.HELLO in parts or Part.QUESTION_MARK in parts:
        return Asked("hello") if Part.HELLO in parts else None
    return Asked("ok" if Part.OK in parts and Part.PRAISE not in parts else "thanks")


def ends_in_talk(words: list[Word]) -> bool:
    """Whether other talk follows a request or an answer, as in "Yes, I liked it"."""
    sentences = _sentences(words)
    answers = filter(_yes_or_no, sentences)
    return len(sentences) > 1 or any(parts_of(each) not in Part.SMALL_TALK for each in answers)


def is_question(text: str) -> bool:
    return text.endswith("?") or bool(_ASKS.match(text))


def _before_talk(asked: Asked, sentences: list[list[Word]]) -> Asked:
    """Make a yes or a time less sure if more talk follows: "Away for a week. From Saturday"."""
    talk = [each for each in sentences if parts_of(each) not in Part.SMALL_TALK]
    if talk and asked.command == "yes":
        return asked._replace(value=as_written(talk[0]))
    if talk and asked.command in ABOUT_TIME:
        return asked._replace(sureness=Sureness.UNSURE)
    return asked


def _sentences(words: list[Word]) -> list[list[Word]]:
    return [each for each in cut_after(Part.END, words) if not _is_only_polite(each)]


def _is_only_polite(sentence: list[Word]) -> bool:
    parts = parts_of(sentence)
    return parts in Part.SMALL_TALK and not parts & (Part.YES | Part.NO)


def _request(words: list[Word]) -> Asked | None:
    texts = (as_written(words, Part.OPENING, Part.TRIMMING), as_written(words, Part.OPENING))
    for command, pattern in _PATTERNS.items():
        if found := pattern.fullmatch(texts[0]) or pattern.fullmatch(texts[1]):
            if found[0].lower() == "undo" and words[-1].part is not Part.QUESTION_MARK:
                return Asked("undo")
            value = found.groupdict().get("value") or _USUAL.get(command, "")
            is_unsure = command == "auto" or (command == "name" and not value.istitle())
            return Asked(command, value, sureness=Sureness.UNSURE if is_unsure else Sureness.TYPED)
    return None


def _yes_or_no(sentence: list[Word]) -> Asked | None:
    """Read a sentence as a yes or a no. Any words that follow a yes become its value, which marks
    it as too loose for a weighty question."""
    parts = parts_of(sentence)
    if Part.QUESTION_MARK in parts or Part.YES | Part.NO in parts:
        return None
    if parts in Part.SMALL_TALK:
        why_not = next((word.text for word in sentence if word.text == "why not"), "")
        return Asked("yes", why_not) if Part.YES in parts else Asked("no")
    is_hedged = parts & (Part.DENIAL | Part.DOUBT) or _QUALIFIED.search(as_written(sentence))
    if re.fullmatch("yes+|yeah|yep|yup", sentence[0].text) and not is_hedged:
        return Asked("yes", as_written(sentence[1:]))
    return None


def _question(words: list[Word]) -> Asked | None:
    """Read a question about the game. If it has other words that could make it about something
    else, it is marked `POLITE`, so that it is ignored in a room."""
    text = as_written(words, Part.OPENING, Part.FILLER) or as_written(words)
    asks = words[-1].part is Part.QUESTION_MARK or is_question(text)
    touched = [topic for topic, about in _ABOUT.items() if asks and about.search(text)]
    topics = [
        t for t in touched if not _QUESTION_WORDS.sub("", _ABOUT[t].sub("", text)).strip(", ")
    ]
    term = _TERM.fullmatch(text)
    if term and (not topics or re.search(r"\b(?:an?|mean|explain)\b", text, re.I)):
        word = re.sub("off[ -]?", "off-", fold(term["term"] or "order")).split()[-1]
        return Asked("term", word, is_question=True)
    subject = re.fullmatch(rf"what(?:'?s| is)(?: an?| the)? ({GAME}|\S+)", text, re.I)
    if not topics and (subject or not touched or Part.MOVE in parts_of(words)):
        return Asked("help", subject[1]) if subject else None
    topic, sureness = (topics or touched)[0], Sureness.TYPED if topics else Sureness.POLITE
    is_about = topic in ("trump", "bid", "turn")
    return Asked("about" if is_about else topic, topic * is_about, True, sureness)
