"""The small words around a move: those that change nothing, and those that change everything."""

import re
import unicodedata

from tenpoint.tables.parsing.words import tidy


def group(pattern: str) -> str:
    """A part of a pattern, written on several lines."""
    return "(?:" + re.sub(r"\n *", "", pattern) + ")"


def phrases(pattern: str) -> re.Pattern[str]:
    """Whole words, in any case. Apostrophes may be left out."""
    loose = group(pattern).replace("'", "'?")
    return re.compile(rf"(?<![\w']){loose}(?![\w'])", re.I)


_REMARK = group("""
    (?:with )?(?:what an? |such an? |such |these |this )?
    (?:terrible|awful|bad|lousy|rotten|horrible|rubbish|junk|garbage|weak|poor|crap(?:py)?
    |great|good|nice|lovely|strong|decent)(?: cards| hand| deal)
    |with (?:these|this|that)(?: cards| hand| lot| junk| mess| garbage)?
    |(?:i've |i have |i )?got (?:nothing|nothin|junk|nada)(?: here)?|i have nothing|nothing here
    |wish (?:me|us) luck|good luck|fingers crossed|here (?:we go|goes(?: nothing)?|you go)
    |go for it|let's (?:go|do (?:this|it))(?=$)|take that(?=$)|why not|what the (?:hell|heck)
    |sorry (?:for|about) the (?:delay|wait)|sorry i'm (?:late|slow)|no choice|no worries
""")
_TRIMMING = group(rf"""
    {_REMARK}|please|pl[sz]|thanks(?: a lot| again| so much| very much)?|thank you(?: very much)?
    |thx|ty|cheers|sorry|lol+|lmao|(?:ha|he){{2,}}h?|ha|ugh+|meh|sigh|argh+|yay|woo+|yolo|boom|yikes
    |ouch|oof|phew|aw+|[hu]m+|uh+|er+m?|eh|o+h+|a+h+|ok(?:ay|ey)?|alright|all right|i guess|i think
    |i suppose|i reckon|i'm afraid|(?:for )?now|then|again|too|also|as well|anyway|obviously
    |of course|definitely|for sure|sadly|unfortunately|reluctantly|this (?:time|round|hand)|tbh|btw
    |(?:from|for) me|here|partner|pard|folks|guys|everyone|everybody|y'all|friends?|team|dear|mate
    |dude|man|baby|bro|fam|fellas|boys|ladies|gang|people|kids|hon(?:ey)?|sweetie|buddy
    |bot|tenpoint|damn|dang|darn|xx+|xoxo
""")
_OPENER = group("""
    (?:good )?(?:morning|afternoon|evening)|hi+|hello+|hey+|well|so|and|fine|right|sure|yes|yeah|yep
    |yup|aye|actually|honestly|anyhow|in that case|screw it|guess|just|go on|k(?= |$)
""")
TRIMMINGS = phrases(_TRIMMING)
"""They may stand anywhere, and mean nothing."""
OPENERS = phrases(f"{_TRIMMING}|{_OPENER}")
"""They mean nothing before a move. After one they may: "keep well"."""
EXCLAMATIONS = phrases(
    rf"^(?:sorry|thanks) [a-z]+$|{_TRIMMING}|{_OPENER}|cool|great|good|nice|wow|perfect|no$"
)
"""They mean nothing in a clause of their own. In a move's they may: "nice ace"."""
INTENT = phrases("""
    i(?:'d| would) (?:like to|love to|better|rather|prefer(?: to)?|like)|i'd(?= say )|i can
    |(?:might|may) as well|(?:going|have|got|need|want|choose|decided|forced|happy|time) to
    |go ahead and|g[ou]nna|i'?mm?a|gotta|wanna
    |(?:i|we|it)(?:'ll|'m|'ve(?= got to| decided)|'re|'s)?|let's|let us|let me|lemme
    |will|shall|must|am|be|is|that's|that'll|think|suppose|reckon|better|still|really|only
    |an?|the|my|go(?:ing)?(?: with)?|say
""")
"""What comes before a move that its speaker is making now."""
TO_PARTNER = phrases("(?<!sorry )(?<!sorry, )(?<!thanks )(?<!to )(?<!my )(?:partner|pard)")
FIRST_PERSON = phrases("i'll|i will|i'm|i am|let's|i$")

CONDITION = phrases("if|unless|or|either|whether|otherwise|else|depends|depending|until|provided")
DENIAL = phrases("""
    no|not|never|nor|neither|nope|nah|cannot
    |(?:do|does|did|wo|ca|sha|is|ai|are|was|were|have|has|had|could|would|should|must)n't
    |without|except|(?:anything|any|all|everything) but|avoid|hate|refuse
""")
NOT_NOW = phrases("""
    next|last|later|tomorrow|yesterday|earlier|already|before|after|when|whenever|once|always
    |usually|every|was|were|had|did|used to|meant|tried|almost|nearly|said|says|told|thought
""")
NOT_MEANT = phrases("""
    might|may|could|would|should(?:'ve|a)?|i'd|wish|hope|hoping|wonder(?:ing)?|bet|imagine|tempted
    |thinking|considering|you|u|he|she|they|someone|somebody|anyone|anybody|nobody
    |who|whose|what|what's|why|how|which|where
""")
"""A wish, a question, or someone else's move."""
DOUBT = phrases("maybe|perhaps|probably|possibly|how about|what about|not sure|dunno|idk")
SECOND_THOUGHTS = phrases("""
    kidding|joking|jk|j/k|as if|yeah right|not really|not yet|never ?mind|nvm|scratch that
    |ignore (?:that|this)|second thoughts?|hold on|hang on|changed my mind|i meant?
    |better not|^(?:actually|w?h?oops) .*|^i (?:won't|can't|don't|shouldn't)$
    |^(?:actually |oh |but )?(?:wait|no|nope|nah|not|don't|oops)(?: wait| no| don't| actually)?$
""")
SECOND_CHOICE = phrases(r"""
    ^(?:(?:oh|ah|no|sorry|argh)\W+){0,3}(?:(?:i )?meant|i mean|make that|actually|wait|w?h?oo+ps)
    |instead(?! of)
""")
"""A move that is put in the place of another."""

_SUIT_SIGNS = "♠♥♦♣♤♡♢♧❤🃏"
_SIGNS = str.maketrans({"🔟": " 10 ", "⃣": "", **dict.fromkeys("🤔❓❔🚫❌👎", "?")})
_EMOTICON = re.compile(r"(?<!\w)(?:[:;=][-']?[()DdPp/|]+|<3|[xX]D)(?!\w)")


def plain(line: str) -> str:
    """A line without its emoji, smileys, quotation marks and emphasis."""
    text = _EMOTICON.sub(" ", tidy(line).translate(_SIGNS))
    return " ".join("".join(" " if _is_ornament(char) else char for char in text).split())


def trimmed(line: str) -> str:
    """A line without the trimmings at either end of it."""
    text = plain(line).strip(" ,.!")
    while found := OPENERS.match(text):
        if found.end() == len(text):
            break
        text = text[found.end() :].lstrip(" ,.!")
    while last := [found for found in TRIMMINGS.finditer(text) if found.end() == len(text)]:
        if not last[0].start():
            break
        text = text[: last[0].start()].rstrip(" ,.!")
    return text


def without(known: re.Pattern[str], text: str) -> str:
    return " ".join(known.sub(" ", text).split())


def _is_ornament(char: str) -> bool:
    is_emoji = unicodedata.category(char) in ("So", "Sk", "Cf", "Cn")
    return char in '"“”*_~' or (is_emoji and char not in _SUIT_SIGNS)
