"""Questions about the game: "whose turn is it?", "what's trump", "what does dead mean"."""

import re

from tenpoint.tables.parsing import vocabulary as known
from tenpoint.tables.parsing.vocabulary import phrases, without
from tenpoint.tables.parsing.words import CARD, fold

_TERM = phrases("""
    (?:what (?:does|do|are|is)|what's|explain) (?:an? |the (?!point\\b)|is )?
    (?P<topic>off[- ]?(?:jack|ace|3)|trump|trick|stock|moon|joker|hj|lj|set|point|trey|bid|dead
    |kitty|steal|(?<!the )(?:high|low|game)
    |(?:shuffle )?(?:hash|seed))s?
    (?: cards?| suit)?(?: mean)?
""")
_ASKS = phrases("""
    ^(?:wh?at|who|which|how|where|why|is|am|are|did|has|do|can|show|tell|remind|let me see)
    (?:'s|se)?
""")
_WHICH_IS_HIGHER = phrases(rf"""
    (?:(?:does|can|will|is) (?:an? )?{CARD}|what) (?:beats?|(?:is )?(?:higher|better) than)
    [ ](?:an? )?{CARD}|what(?:'s| is) (?:the )?(?:highest|best|top) (?:card|trump)
""")
_TOPICS = {
    "last": "(?:last|previous|that) trick|who (?:won|took) (?:that|it|the trick)|just happened",
    "played": "played|gone|tricks",
    "hand": "my (?:cards|hand)|(?:do|have|am) i (?:have|hold|got|holding)",
    "trump": "trumps?|suit",
    "bid": "(?:won |got )?(?:the )?(?:high(?:est)? |winning )?(?:bids?|bidder|bidding)|contract",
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
    (?:wh?at|who|it|that)(?:'s)?|whose|which|how|many|much|high|let|look|is|am|are|was|were
    |did|has|have|do|been
    |can|could|show|tell|remind|see|me|i|we|us|you|my|our|their|they|the|to|of|in|on|at|this|yet|so
    |far|still|already|right|current(?:ly)?|cards?|game|left|called|named|picked|taken|play|mine
""")


def is_question(text: str) -> bool:
    return text.endswith("?") or bool(_ASKS.match(known.trimmed(text)))


def topic_of(text: str) -> str | None:
    """A question has a topic only if no word in it could make it about anything but the game."""
    if not is_question(text):
        return None
    words = text.rstrip("?.! ")
    for topic, about in _ABOUT.items():
        rest = without(_QUESTION_WORDS, without(known.OPENERS, without(about, words)))
        if about.search(words) and not rest.strip(", "):
            return topic
    return None


def term_in(text: str) -> str | None:
    """The word of the game whose meaning is asked."""
    words = known.trimmed(text.rstrip("?"))
    if _WHICH_IS_HIGHER.fullmatch(words):
        return "order"
    found = _TERM.fullmatch(words)
    return re.sub("off[ -]?", "off-", fold(found["topic"])).split()[-1] if found else None
