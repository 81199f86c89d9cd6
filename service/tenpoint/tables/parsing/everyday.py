"""Commands other than moves, in everyday words: "I'm in", "yes please", "call me Bob"."""

import re
from dataclasses import dataclass, field
from itertools import dropwhile

from tenpoint.tables.parsing import questions
from tenpoint.tables.parsing import vocabulary as known
from tenpoint.tables.parsing.game_names import GAME
from tenpoint.tables.parsing.speech import MAX_CLAUSES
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
_COULD_YOU = "(?:(?:can|could|would|will) you )?"
_TEACH = f"{_COULD_YOU}teach me.*"
_NOT_A_NAME = group(r"""
    (?:later|soon|back|when|if|at|on|in|maybe|crazy|tonight|tomorrow|[a-z]+day|an?|please|asap|now
    |(?:any|some) ?time|right|this|next|after|before|about)\b
""")
_WHOLE_SENTENCES = {
    "join": _JOIN,
    "name": rf"(?:(?:you can )?call me|my name(?:'s| is)) (?!{_NOT_A_NAME})(?P<value>\S+(?: \S+)?)",
    "away": _AWAY,
    "rematch": rf"{_WANT}(?:play|go) again|{_WANT}(?:play |have )?(?:another|one more) game",
    "tutorial": rf"{_WANT}(?:(?:do |start |try |play )?(?:the |a )?tutorial|learn)|{_TEACH}",
    "solo": rf"{_WANT}play (?:against |with |vs )?(?:the )?(?:robots|bots|computer|solo|alone)",
    "undo": rf"{_WANT}undo (?:that|it|my (?:last )?(?:move|card|bid))",
    "oops": rf"""
        w?h?oo+ps(?:ie)?(?: wrong \w+)?|wrong (?:card|bid|one)|my (?:bad|mistake)|undo\?
        |{_WANT}(?:take (?:that|it) back|cancel (?:that|it)|go back)|scratch that
        |i didn't mean (?:that|to|it).*|that was a mistake
        |(?:wait,? )?(?:actually,? )?{_WANT}change (?:that|it|my (?:bid|card|mind))(?: to .+)?
    """,
    "hint": rf"""
        {_WANT}{_COULD_YOU}(?:give me |have |get |need )?
        (?:an?|any|some|another) (?:hints?|advice|suggestions?)
        |(?:what|which)(?: card| suit)? (?:should i|would you|do you) \w+
    """,
    "help": """
        help me|i need help|i'm (?:lost|confused|stuck)|i don't (?:understand|get it|know)(?: .+)?
        |what (?:now|next)|now what|what (?:can|do) i (?:do|say|type|play|bid)|what are my options
    """,
    "rules": rf"""
        (?:what are|explain|show(?: me)?|tell me) the rules
        |(?:how (?:do (?:i|you|we)|to) play |{_WANT}play |explain )(?P<game>{GAME})
    """,
    "kinds": "(?:what|which) (?:other )?games (?:are there|can (?:i|we) play|do you (?:know|have))",
    "hello": """
        how (?:do (?:i|you|we) (?:play|start|begin)|to play|does (?:this|it)(?: game)? work)(?: .+)?
        |what is this|who are you|(?:let's )?(?:start|play|begin)(?: a game)?|i'm new.*
        |(?:i (?:have|'ve got) )?no idea how to play.*|(?:i've )?never played.*
    """,
    "standings": """
        who(?:'s| is) (?:winning|leading|top of) the league|(?:what are|show(?: me)?) the standings
    """,
    "league": """
        when(?:'s| does| is| will) (?:the|this) (?:next )?round(?: end| over| start| finish)?
        |(?:what|which) round is (?:it|this)
    """,
    "settings": "(?:show |what are )?(?:my |the )?(?:settings|preferences)",
}
_SENTENCES = {command: phrases(pattern) for command, pattern in _WHOLE_SENTENCES.items()}
_BACK_ON = phrases("(?:i'm |i'll be |i will be )?back (?:on|in) (?P<value>.+)")
_ANSWERS = {"yes": phrases(_YES), "no": phrases(_NO)}
_HELLO = phrases("""
    (?:hi+|hiya|hello+|hey+|howdy|yo|greetings|good (?:morning|afternoon|evening|day)|morning)
    (?: there| all| again)?
""")
_THANKS = phrases("""
    thanks|thank you|thx|ty|cheers|gg|good game|well played|nice(?: one)?|great|cool|good|lol+
    |(?:ha){2,}|got it|i see|bye|good ?night|see you|awesome|perfect|wow|yay|phew
""")
_OK = re.compile(r"\b(?:ok(?:ay|ey)?|alright|all right|fine)\b|[👍👌✅]", re.I)

_QUALIFIED = phrases("""
    but|if|unless|or|can't|won't|not (?:this|now|yet|really)|next (?:time|week|game)|later|wait
    |kidding|joking|never ?mind
""")
_BEGINS_WITH_YES = phrases("yes+|yeah|yep|yup")
_CHANGES_NOTHING = ("hint", "help", "hello", "rules", "kinds", "settings")
_TOPICS_WITH_A_COMMAND = ("last", "played", "hand", "score", "status")


def find_request(line: str) -> Asked | None:
    """A question or a wish to join can be anywhere in the line. Anything else must open it."""
    text = known.plain(line)
    if _OK.search(line) and not _OK.sub("", text).strip(" ,.!"):
        return Asked("ok")
    sentences = [found.strip() for found in re.findall(r".+?(?:[.!?]+(?= |$)|$)", text)]
    sentences = list(dropwhile(_is_polite, sentences[:MAX_CLAUSES]))
    if not sentences:
        is_thanks = line.strip() and "?" not in text
        return Asked("hello") if _HELLO.search(text) else Asked("thanks") if is_thanks else None
    clauses = [part for sentence in sentences for part in re.split(", ?| and (?=wh)", sentence)]
    requests = [asked for clause in clauses[:MAX_CLAUSES] if (asked := _request(clause))]
    is_qualified = _QUALIFIED.search(" ".join(clauses[1:]))
    if Asked("join") in requests and not is_qualified:
        return Asked("join")
    opening = _request(sentences[0]) or _yes_or_no(sentences, clauses[0])
    if opening and opening.command not in ("join", "hello") and not is_qualified:
        return opening
    if _request(clauses[0]) == Asked("oops"):
        return Asked("oops")
    for part in (*sentences, *clauses[:MAX_CLAUSES]):
        if question := _question(part):
            return question
    if opening == Asked("hello") or Asked("tutorial") in requests:
        return Asked("hello")  # The welcome offers the tutorial.
    return next((asked for asked in requests if asked.command in _CHANGES_NOTHING), None)


def _is_polite(sentence: str) -> bool:
    """Whether it is only a greeting, with a name or two, or thanks."""
    words = re.sub(r"[^\w' ]", " ", sentence)
    rest = without(known.OPENERS, without(_THANKS, without(_HELLO, words)))
    is_greeting = _HELLO.match(sentence) and rest.istitle() and len(rest.split()) <= 2
    is_answer = _only_answer(sentence) or _question(sentence) or _request(sentence)
    return not is_answer and (not rest or bool(is_greeting))


def _request(text: str) -> Asked | None:
    if fold(text) == "undo?":
        return Asked("oops")
    whole = text.rstrip("?.! ")
    for words in (whole, known.trimmed(whole)):
        for command, pattern in (*_SENTENCES.items(), ("away", _BACK_ON)):
            if found := pattern.fullmatch(words):
                if game := found.groupdict().get("game"):
                    return Asked(command, {"game": game})
                value = known.trimmed(found.groupdict().get("value") or "")
                value = _in_digits(value) if command == "away" else value
                return Asked(command, {"value": value} if value else {})
    return None


def _in_digits(text: str) -> str:
    return re.sub(rf"\b(?:{'|'.join(COUNTING)})\b", lambda n: str(read_number(n[0])), text)


def _yes_or_no(sentences: list[str], first_clause: str) -> Asked | None:
    """A `yes` that runs on into other words is marked, as not every question will take it."""
    opening = sentences[0]
    if re.match("thank(?:s| you) for ", opening, re.I) and len(sentences) > 1:
        opening = sentences[1]
    if answer := _only_answer(opening):
        return Asked(answer)
    is_plain = not (opening.endswith("?") or known.DENIAL.search(opening))
    if _BEGINS_WITH_YES.match(first_clause) and is_plain and not _QUALIFIED.search(opening):
        return Asked("yes", {"runs_on": "yes"})
    return None


def _only_answer(sentence: str) -> str | None:
    words = re.sub(r"[^\w' ?]", " ", sentence)
    said = [answer for answer, pattern in _ANSWERS.items() if pattern.search(words)]
    if len(said) == 1 and not without(known.OPENERS, without(_ANSWERS[said[0]], words)):
        return said[0]
    return None


def _question(text: str) -> Asked | None:
    topic, term = questions.topic_of(text), questions.term_in(text)
    asks_the_meaning = re.search(r"\b(?:an?|mean|explain)\b", text, re.I)
    if term and (asks_the_meaning or not topic):
        return Asked("term", {"term": term}, is_question=True)
    if topic in _TOPICS_WITH_A_COMMAND:
        return Asked(topic, is_question=True)
    return Asked("about", {"topic": topic}, is_question=True) if topic else None
