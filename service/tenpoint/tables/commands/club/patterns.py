"""How the club's commands are typed. They take free words, so each must leave manners out."""

from tenpoint.durations import DURATION

_WORDS = r"(?:(?![.!?] ).){0,300}?[^ .!]"
"""No more than one sentence, as "House is cold. Play K." has a move in it."""
_MANNERS = r"(?:,? (?:please|thanks|thank you|now|too)|\W){0,8}"
_ADD = r"(?:add|invite) (?P<guests>.{1,2000}?)(?<![ .!])"

LIMIT = rf"limit:?(?: (?P<value>{DURATION}|off))?{_MANNERS}"
STATS = rf"(?:my )?stats(?: (?:for |of )?(?P<name>{_WORDS}))??{_MANNERS}"
HOUSE = rf"(?:set )?house(?: rules| game)?:?(?: (?P<options>{_WORDS}))??{_MANNERS}"
REPLACE = (
    rf"(?=.{{0,200}}$)replace (?P<name>{_WORDS})(?: (?:with|by) (?P<other>{_WORDS}))?{_MANNERS}"
)
STANDINGS = rf"(?:(?:league )?standings?|league table)(?: (?P<export>export|csv))?{_MANNERS}"
LEAGUE = (
    r"league (?P<new>new)(?: (?P<options>.+))?"
    rf"|league(?: status| {_ADD}| remove (?P<player>{_WORDS})| limit (?P<value>{DURATION}|off)"
    rf"| (?P<verb>join|start|leave|quit|end)(?: (?P<which>{_WORDS}))??)?{_MANNERS}"
)
CHALLENGE = (
    rf"challenge(?: status| (?P<verb>join|accept|accepted|me|start|leave|quit|end)| {_ADD}"
    rf"| (?P<off>weekly off)| (?P<options>{_WORDS}))??{_MANNERS}"
)
