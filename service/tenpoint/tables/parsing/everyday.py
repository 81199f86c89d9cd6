"""Commands other than moves, in everyday words: "I'm in", "whose turn is it?", "call me Bob"."""

import re
from dataclasses import dataclass, field

from tenpoint.tables.parsing import vocabulary as known
from tenpoint.tables.parsing.vocabulary import group, phrases, without
from tenpoint.tables.parsing.words import COUNTING, fold, read_number


@dataclass(frozen=True)
class Asked:
    command: str
    args: dict[str, str] = field(default_factory=dict)
    is_question: bool = False
    """A question about the game, which needs no prefix in a room."""


_WANT = group("""
    (?:(?:i|we)(?:'d| would) (?:like|love) to |i (?:want to|wanna) |(?:i'm )?happy to[ ]
    |(?:can|could) (?:i|we) |i'll |i will |i |let's |let me |how do i )?
""")
_YES = group("""
    y|yes+|yea|yeah|yep|yup|aye|sure|certainly|absolutely|correct|exactly|indeed|agreed|i agree
    |that's (?:right|it|the one|fine)|that one|i (?:do|did|accept|meant that)|go ahead|do it|confirm
    |of course|gladly|i(?:'d| would) love to|(?:that |it )?sounds (?:good|fun|great|lovely)
""")
_NO = group("""
    n|no+|nope|nah|no way|wrong|not that|i (?:can't|cannot|don't|decline|disagree|didn't)
    |i'd rather not|count me out|not (?:interested|this week)|i can't (?:join|play)(?: this week)?
""")
_JOIN = group(rf"""
    i'm in|i am in|(?:count|deal) me in|sign me up|add me|i'm game|i'm up for (?:it|that|a game)
    |{_WANT}(?:join(?: in| you| the (?:game|table))?|take (?:a|the|that) (?:seat|spot)
    |sit (?:in|down))
    |(?:i'll|i will|i(?:'d| would) (?:like|love) to|i want to|can i) play|joining|save me a seat
""")
_AWAY = group("""
    (?:i'm |i am |we're |we are |i'll be |i will be )?(?:going )?
    (?:on (?:vacation|holidays?|leave|a trip)|away|out of town|gone|travell?ing|offline)
    [ ](?:until|till?|for) (?P<value>.+)
""")
_NOT_A_NAME = "(?:later|soon|back|when|if|at|on|in|maybe|crazy|tonight|tomorrow|[a-z]+day|an?)\\b"
_WHOLE_SENTENCES = {
    "join": _JOIN,
    "name": rf"(?:(?:you can )?call me|my name(?:'s| is)) (?!{_NOT_A_NAME})(?P<value>\S+(?: \S+)?)",
    "away": _AWAY,
    "rematch": rf"{_WANT}(?:play|go) again|{_WANT}(?:play |have )?(?:another|one more) game|again",
    "tutorial": rf"{_WANT}(?:(?:do |start |try |play )?(?:the |a )?tutorial|learn)|teach me.*",
    "solo": rf"{_WANT}play (?:against |with |vs )?(?:the )?(?:robots|bots|computer|solo|alone)",
    "undo": rf"{_WANT}undo (?:that|it|my (?:last )?(?:move|card|bid))",
    "oops": rf"""
        w?h?oo+ps(?:ie)?(?: wrong \w+)?|wrong (?:card|bid|one)|my (?:bad|mistake)|undo\?
        |{_WANT}(?:take (?:that|it) back|cancel (?:that|it)|go back)|scratch that
        |i didn't mean (?:that|to|it).*|that was a mistake
    """,
    "hint": rf"""
        {_WANT}(?:give me |have |get |need )?(?:an?|any|some|another) (?:hints?|advice|suggestions?)
        |(?:what|which)(?: card| suit)? (?:should i|would you|do you) \w+
    """,
    "help": """
        help me|i need help|i'm (?:lost|confused|stuck)|i don't (?:understand|get it|know)(?: .+)?
        |what (?:now|next)|now what|what (?:can|do) i (?:do|say|type|play|bid)|what are my options
    """,
    "hello": """
        how (?:do (?:i|you|we) (?:play|start|begin)|to play|does (?:this|it)(?: game)? work)(?: .+)?
        |what is this|who are you|(?:let's )?(?:start|play|begin)(?: a game)?|i'm new.*
    """,
    "settings": "(?:show |what are )?(?:my |the )?(?:settings|preferences)",
    "rules": "(?:what are|explain|show(?: me)?|tell me) the rules",
}
_SENTENCES = {command: phrases(pattern) for command, pattern in _WHOLE_SENTENCES.items()}
_BACK_ON = phrases("(?:i'm |i'll be |i will be )?back (?:on|in) (?P<value>.+)")
_TERM = phrases("""
    (?:what (?:does|do|are|is)|what's|explain) (?:an? |the )?
    (?P<topic>off[- ]?jack|trump|trick|stock|moon|joker|hj|lj|set|point|trey|bid|pass)s?(?: mean)?
""")
_ANSWERS = {"yes": phrases(_YES), "no": phrases(_NO)}
_HELLO = phrases("""
    (?:hi|hiya|hello|hey|howdy|yo|greetings|good (?:morning|afternoon|evening|day)|morning)
    (?: there| all| to you)?
""")
_THANKS = phrases("""
    thanks|thank you|thx|ty|cheers|gg|good game|well played|nice(?: one)?|great|cool|good|lol+
    |(?:ha){2,}|got it|i see|bye|good ?night|see you|awesome|perfect|wow|yay|phew
""")
_OK = re.compile(r"(?:(?:ok(?:ay|ey)?|alright|all right|fine|👍|👌|✅)\W*)+", re.I)

_ASKS = phrases("""
    ^(?:wh?at|who|which|how|where|is|am|are|did|has|do|can|show|tell|remind|let me see)(?:'s|se)?
""")
_TOPICS = {
    "last": "(?:last|previous|that) trick|who (?:won|took) (?:that|it|the trick)|just happened",
    "played": "played|gone|tricks",
    "hand": "my (?:cards|hand)|(?:do|have|am) i (?:have|hold|got|holding)",
    "trump": "trumps?|suit",
    "bid": "(?:won |got )?(?:the )?(?:high(?:est)? |winning )?(?:bids?|bidder|bidding)|contract",
    "score": "scores?",
    "status": """
        status|winning|ahead|points|partner|teams?|deal(?:t|er|ing|s)?|going on|happening|led
        |on the table|where are we|(?:we|things) stand
    """,
    "turn": "turn|go|move|whose play|lead|up|next|waiting(?: for| on)?",
}
_ABOUT = {topic: phrases(pattern) for topic, pattern in _TOPICS.items()}
_QUESTION_WORDS = phrases("""
    (?:wh?at|who|it|that)(?:'s)?|whose|which|how|many|much|high|let|look|is|am|are|was|were
    |did|has|have|do|been
    |can|could|show|tell|remind|see|me|i|we|us|you|my|our|their|they|the|to|of|in|on|at|this|yet|so
    |far|still|already|right|current(?:ly)?|cards?|game|left|called|named|picked|taken|play|mine
""")


def hear(line: str) -> Asked | None:
    """The first sentence that is more than a greeting decides."""
    if _OK.fullmatch(line):
        return Asked("ok")
    text = known.plain(line)
    sentences = [found.strip() for found in re.findall(r".+?(?:[.!?]+(?= |$)|$)", text)]
    only_answers = False
    for index, sentence in enumerate(sentences):
        if asked := _in_sentence(sentence):
            later = " ".join(sentences[index + 1 :])
            is_qualified = re.match("but ", later, re.I) or known.SECOND_THOUGHTS.search(later)
            is_other = only_answers and asked.command not in ("yes", "no", "join")
            return None if is_qualified or is_other else asked
        if re.match("thank(?:s| you) for ", sentence, re.I):
            only_answers = True  # So begins many an auto-reply.
        elif not _is_polite(sentence):
            return None
    if _HELLO.search(text):
        return Asked("hello")
    return Asked("thanks") if line.strip() and "?" not in text else None


def trimmed(line: str) -> str:
    """A line without the trimmings at either end of it."""
    text = known.plain(line).strip(" ,.!")
    while found := known.OPENERS.match(text):
        if found.end() == len(text):
            break
        text = text[found.end() :].lstrip(" ,.!")
    while last := [found for found in known.TRIMMINGS.finditer(text) if found.end() == len(text)]:
        if not last[0].start():
            break
        text = text[: last[0].start()].rstrip(" ,.!")
    return text


def _is_polite(sentence: str) -> bool:
    """Whether it is only a greeting, with a name or two, or thanks."""
    words = re.sub(r"[^\w' ]", " ", sentence)
    rest = without(known.OPENERS, without(_THANKS, without(_HELLO, words)))
    is_greeting = _HELLO.match(sentence) and rest.istitle() and len(rest.split()) <= 2
    return not rest or bool(is_greeting)


def _in_sentence(sentence: str) -> Asked | None:
    is_question = sentence.endswith("?")
    whole = sentence.rstrip("?.! ")
    short = trimmed(whole)
    if fold(short) == "undo" and is_question:
        return Asked("oops")
    if question := _question(short, is_question) or _question(whole, is_question):
        return question
    clauses = re.split(", ?", short)
    rest = ", ".join(clauses[1:]) if _is_yes_or_sorry(clauses[0]) else short
    for text in (whole, short, trimmed(rest)):
        if asked := _request(text):
            return asked
    if _SENTENCES["oops"].fullmatch(clauses[0]):
        return Asked("oops")
    return None if is_question else _yes_or_no(whole)


def _is_yes_or_sorry(clause: str) -> bool:
    return clause.lower() == "me too" or bool(
        _ANSWERS["yes"].fullmatch(clause) or _SENTENCES["oops"].fullmatch(clause)
    )


def _request(text: str) -> Asked | None:
    if found := _TERM.fullmatch(text):
        return Asked("help", {"topic": re.sub("off ?j", "off-j", fold(found["topic"]))}, True)
    for command, pattern in (*_SENTENCES.items(), ("away", _BACK_ON)):
        if found := pattern.fullmatch(text):
            value = found.groupdict().get("value")
            if value and command == "away":
                value = _in_digits(trimmed(value))
            return Asked(command, {"value": trimmed(value)} if value else {})
    return None


def _in_digits(text: str) -> str:
    return re.sub(rf"\b(?:{'|'.join(COUNTING)})\b", lambda n: str(read_number(n[0])), text)


def _yes_or_no(sentence: str) -> Asked | None:
    words = re.sub(r"[^\w' ]", " ", sentence)
    for answer, pattern in _ANSWERS.items():
        if pattern.search(words) and not without(known.OPENERS, without(pattern, words)):
            is_mixed = answer == "no" and _ANSWERS["yes"].search(words)
            return None if is_mixed else Asked(answer)
    return None


def _question(text: str, has_mark: bool) -> Asked | None:
    """It has a topic, and no word that could make it about anything but the game."""
    if not (has_mark or _ASKS.match(text)):
        return None
    for topic, about in _ABOUT.items():
        rest = without(_QUESTION_WORDS, without(known.TRIMMINGS, without(about, text)))
        if about.search(text) and not rest:
            is_command = topic in ("last", "played", "hand", "score", "status")
            return Asked(topic, {}, True) if is_command else Asked("about", {"topic": topic}, True)
    return None
