"""Splitting a line into words and set phrases, each tagged as filler, denial, move and so on."""

import calendar
import re
from collections.abc import Iterable, Sequence
from enum import Flag, auto
from itertools import chain
from typing import NamedTuple

from tenpoint.parsing import table_names
from tenpoint.parsing.move_forms import FORMS, Form
from tenpoint.parsing.spellings import group, phrases

MAX_CHARS = 1000


class Part(Flag):
    STOP = auto()
    QUESTION_MARK = auto()
    PAUSE = auto()
    FILLER = auto()
    """A word that means nothing wherever it stands."""
    LISTENER = auto()
    OK = auto()
    YES = auto()
    HELLO = auto()
    OPENER = auto()
    """A word that means nothing before a move, but may after one: "keep well"."""
    PRAISE = auto()
    """A word that means nothing in a clause of its own, but may in a move's clause: "nice ace"."""
    NO = auto()
    SECOND_THOUGHT = auto()
    CONDITION = auto()
    DENIAL = auto()
    NOT_NOW = auto()
    """A word that makes a move a wish, a question, a memory or someone else's."""
    DOUBT = auto()
    INTENT = auto()
    """A word that introduces a move that the speaker is making now: "I'll", "let's"."""
    REASON = auto()
    REMARK = auto()
    """A word that talks about a card or a number without playing it: "I have the ace"."""
    MOVE = auto()
    PLACE = auto()
    """The name of a table or a hand."""
    OTHER = auto()

    END = STOP | QUESTION_MARK
    TRIMMING = FILLER | LISTENER | OK
    OPENING = TRIMMING | YES | HELLO | OPENER
    CLOSING = TRIMMING | PAUSE | END
    SMALL_TALK = OPENING | CLOSING | PRAISE | NO
    RETRACTION = NO | SECOND_THOUGHT
    RULES_OUT = RETRACTION | CONDITION | DENIAL | NOT_NOW


class Word(NamedTuple):
    part: Part
    found: re.Match[str]
    form: Form | None = None

    @property
    def text(self) -> str:
        return self.found[0].lower()


ORNAMENT = r"(?![♠♥♦♣♤♡♢♧❤🃏🌙🤔❓❔🚫❌👎])[\"“”*_\u200d\u2600-\u2bff\U0001f000-\U0001faff]"
_SKIPPED = re.compile(
    rf"(?: |(?![👍👌✅]){ORNAMENT}|(?<!\w)(?:[:;=]-?[()DdPp/|]+|<3|[xX]D)(?!\w))*"
)
_ALONE = r"(?=\W*$| ?[,.!;—–]| -| please| thank)"
_SOMEONE = r"(?:,? (?:partner|there|all|again)|[ ](?-i:[A-Z][a-z]+)(?=\W*$|[,.!]))?"
_SMALL_WORDS = {
    Part.PAUSE: "because|cause|cuz|since|but|so|and(?= i| let's| wh)",
    Part.FILLER: rf"""
        sorry (?:for|about) the (?:delay|wait)|sorry i'm (?:late|slow)|no choice|please
        |no (?:rush|hurry)|(?:i )?can't wait{_ALONE}
        |(?:thanks|thank (?:you|u)|thx|cheers|sorry)(?: a lot| so much| very much)?{_SOMEONE}|pl[sz]
        |ty|lol+|lmao|(?:ha|he){{2,}}h?|ha|ugh+|meh|sigh|argh+|yay|woo+|yolo|boom|yikes|ouch|oof
        |phew|aw+|[hu]m+|uh+|er+m?|eh|o+h+(?: dear| well)?|(?-i:[Aa]+h+|k)(?=[,.!]? (?!please)\w)
        |i (?:guess|think|suppose|reckon|believe)|i'm afraid|(?:for )?now|then|again|too|also
        |as well|anyway|obv(?:iously)?|definitely|for sure|sadly|unfortunately|reluctantly
        |instead|actually{_ALONE}|(?:on |for )?this (?:time|round|hand|one)|tbh|btw|(?:from|for) me
        |damn|dang|darn|xx+|xoxo|love,? (?-i:[A-Z][a-z]*)(?=\W*$)|^(?:p\.? ?)+s\b[.:]?
        |(?<!^)❤+|❤+(?=.*\w)|period|full stop|exclamation (?:point|mark)|why not|nothing here
        |(?:with )?(?:what an? |such (?:an? )?|these |this )?(?:terrible|awful|bad|lousy|rotten|weak
        |horrible|rubbish|junk|garbage|poor|crap(?:py)?|great|good|nice|lovely|strong|decent)
        (?: cards| hand| deal)|with (?:these|this|that)(?: cards| hand| lot| junk| mess| garbage)?
        |(?:i've |i have |i )?(?:got|have) (?:nothing?|junk|nada)(?: here)?(?=\W+\w)
        |wish (?:me|us) luck|good luck|fingers crossed|here (?:we go|goes(?: nothing)?|you go)
        |(?:go for it|let's (?:go|do (?:this|it))|take that){_ALONE}|what the (?:hell|heck)
    """,
    Part.LISTENER: """
        (?-i:here|partner|pard|folks|guys|everyone|everybody|y'all|friends?|team|dear|mate|dude|man
        |baby|bro|fam|fellas|boys|ladies|gang|people|kids|hon(?:ey)?|sweetie|buddy|bot)|tenpoint
    """,
    Part.OK: "ok(?:ay|ey)?|kk+|alright|all right|fine|no problem|no worries|[👍👌✅]+",
    Part.YES: f"""
        yes+|yea|yeah|yep|yup|aye|sure(?: thing)?|certainly|absolutely|correct|exactly|indeed
        |agreed|of course|(?:i (?:agree|do|did|accept|meant that)|that's (?:right|it|the one|fine)
        |that one|go ahead|do it|confirm|gladly|i(?:'d| would) love to
        |(?:that |it )?sounds (?:good|fun|great|lovely)){_ALONE}
    """,
    Part.HELLO: f"""
        (?:hi+|hiya|hello+|hey+|howdy|yo|greetings|good day|(?:good )?(?:morning|afternoon|evening))
        {_SOMEONE}
    """,
    Part.OPENER: "well|and|right|honestly|anyhow|in that case|screw it|guess|just|go on",
    Part.PRAISE: """
        gg|good game|good ?night|well played|(?:nice|good)(?: one)?|great|cool|wow|perfect|awesome
        |got it|i see|bye|see you
    """,
    Part.NO: f"""
        (?:n|no+|nope|nah|no way|wrong|not (?:that|interested|this week)|i'd rather not|count me out
        |i (?:can't|cannot|don't|won't|shouldn't|didn't|decline|disagree)
        |i can't (?:join|play)(?: this week)?){_ALONE}|no(?= wait| sorry| i mean)
        |(?<=, )no(?= [0-9]+{_ALONE})
    """,
    Part.SECOND_THOUGHT: f"""
        (?:just |only |i'm |i was )*(?:kidding|joking)|(?:i )?changed my mind|jk|j/k|as if
        |yeah right|not really|not yet|never ?mind|nvm|(?:scratch|ignore|make) that|ignore this
        |correction|hold on|hang on|(?:on )?second thoughts?|wait|i meant?|better not|actually
        |w?h?oo+ps|(?:not|don't){_ALONE}
    """,
    Part.CONDITION: """
        (?:only )?if|unless|or|either|whether|otherwise|else|depend(?:s|ing)|until|provided
        |as long as
    """,
    Part.DENIAL: """
        no|not|never|nor|neither|nope|nah|cannot|without|except|avoid|hate|refuse
        |(?:do|does|did|wo|ca|sha|is|ai|are|was|were|have|has|had|could|would|should|must)n't
        |(?:anything|any|all|everything) but
    """,
    Part.DOUBT: f"""
        maybe|perhaps|prob(?:ably)?|prolly|possibly|(?:how|what) about|not sure|dunno|idk
        |next{_ALONE}|let me think|(?<![a-z0-9] )too (?:high|low|much|risky){_ALONE}
    """,
    Part.NOT_NOW: """
        next|last|later|tomorrow|tonight|yesterday|earlier|already|before|after|when|whenever|once
        |always|usually|every|was|were|had|did|used to|meant|tried|almost|nearly|said|says|told
        |thought|might|may|could|would|should(?:'ve|a)?|i'd|wish|hop(?:e|ing)|wonder(?:ing)?|bet
        |imagine|tempted|thinking|considering|you|u|he|she|they|(?:some|any)(?:one|body)|nobody
        |who|whose|what|what's|why|how|which|where|(?:is|are|am|do|does|can|shall|will) (?:i|we|it)
    """,
    Part.INTENT: r"""
        i(?:'d| would) (?:like to|love to|better|rather|prefer(?: to)?|like)|i'd(?= say )|i can
        |(?:might|may) as well|(?:going|have|got|need|want|choose|decided|forced|happy|time) to
        |(?:i|we|it)(?:'ll|'m|'ve(?= got to| decided)|'re|'s)?|go ahead and|g[ou]nna|i'mm?a|gotta
        |wanna|let's|let us|let me|lemme|will|shall|must|am|be|is|that's|that'll|think|suppose
        |reckon|better|still|really|only|(?-i:an?)(?= \w)|the|my|go(?:ing)?|say
    """,
    Part.REASON: r"(?:to|for|(?-i:as)|instead of|rather than|over)(?= \D)|and (?:hope|see) ?\w*",
    Part.REMARK: """
        i've|have|has|got|hold|save|keep(?= the| my)|love|miss|need|lost|are|looks?|seems?|at|by
        |than|about
    """,
}
_PAUSE = r"[,;()\[\]—–•◦→]|[-=]>|\.{3,}|:(?= )|(?<=[a-z]):|[-=]+(?= )|--+"
_MONTH = "|".join(calendar.month_abbr[1:])
_LEXICON = [
    (Part.QUESTION_MARK, re.compile(r"[?!.]*[?🤔❓❔🚫❌👎][?!.]*"), None),
    (Part.PAUSE, re.compile(_PAUSE), None),
    (Part.STOP, re.compile(r"!+|\.{1,2}(?!\w)"), None),
    (Part.PLACE, table_names.ANYWHERE, None),
    *((part, phrases(words), None) for part, words in _SMALL_WORDS.items()),
    *((Part.MOVE, phrases(form.pattern), form) for form in FORMS),
    # Struck-out text, an address, a time, "Jan. 3" and "No. 6 Elm" are each one word.
    (Part.OTHER, re.compile(group(rf"""
        ~+[^~]+~+|<(?:del|s)>.*?</\w+>|[^\s@]*@[^\s@]*\w|\d+[:.]\d+\w*|(?:{_MONTH})\. \d+
        |no\. ?\d+ (?-i:[A-Z][a-z]+)|[\w']+(?:-\w+)*|.
    """), re.I), None),
]  # fmt: skip


def split(line: str) -> list[Word]:
    """Split a line, taking the longest known word or phrase at each position."""
    line = line.replace("🔟", " 10 ").replace("⃣", "").strip()
    words: list[Word] = []
    at = 0
    while (skipped := _SKIPPED.match(line, at)) and (at := skipped.end()) < len(line):
        matches = ((part, pattern.match(line, at), form) for part, pattern, form in _LEXICON)
        fitting = (Word(part, found, form) for part, found, form in matches if found)
        words.append(max(fitting, key=lambda word: word.found.end()))
        at = words[-1].found.end()
    return words


def cut_after(ends: Part, words: Iterable[Word]) -> list[list[Word]]:
    """Sentences or clauses, each with the mark that ends it."""
    pieces: list[list[Word]] = [[]]
    for word in words:
        pieces[-1].append(word)
        if word.part in ends:
            pieces.append([])
    return list(filter(None, pieces))


def parts_of(words: Iterable[Word]) -> Part:
    return Part(sum({word.part.value for word in words}))


def places_in(words: Iterable[Word]) -> tuple[table_names.Where, ...]:
    return tuple(table_names.read_place(word.found) for word in words if word.part is Part.PLACE)


def is_heading(words: Iterable[Word]) -> bool:
    """Whether the words only name a table or hand: "As for birch" but not "Birch was fun"."""
    plain = Part.PLACE | Part.PAUSE | Part.STOP | Part.OK | Part.OPENER | Part.INTENT
    return all(word.part in plain or word.text in ("then", "also", "now") for word in words)


def headings(words: Iterable[Word]) -> tuple[table_names.Where, ...]:
    """The tables and hands that are named in a sentence of their own."""
    return places_in(chain(*filter(is_heading, cut_after(Part.END, words))))


def as_written(words: Sequence[Word], first: Part = Part.END, last: Part = Part.END) -> str:
    """The original text, less any `first` parts at its start and `last` parts at its end."""
    marks = Part.PAUSE | Part.END
    starts = [word.found.start() for word in words if word.part not in first | marks]
    ends = [word.found.end() for word in words if word.part not in last | marks]
    return words[0].found.string[starts[0] : ends[-1]] if starts and ends else ""
