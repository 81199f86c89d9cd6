"""`challenge`: offering one, entering it, and seeing how it stands."""

import re
from dataclasses import replace

from tenpoint.pitch.games import GAMES
from tenpoint.robots.levels import Level
from tenpoint.tables.commands.club import entering
from tenpoint.tables.commands.request import Request
from tenpoint.tables.contests import challenges, course, ranking, timing
from tenpoint.tables.model.contests import Challenge, Weekly
from tenpoint.tables.model.notices import Note, Refused, note
from tenpoint.tables.model.policy import CHALLENGE_DEALS
from tenpoint.tables.model.table import Options, Settings
from tenpoint.tables.parsing.options import on_top_of, read_options
from tenpoint.tables.parsing.settings import read_settings
from tenpoint.tables.parsing.words import NUMBER, read_number

USUAL_DEALS = 4
_FIXED = ("target", "win", "moon", "hints", "undo", "narrate", "limit")
"""The options that a challenge has no choice of."""
_WEEKLY = re.compile(r"\b(?:weekly|every week)\b", re.I)
_COUNT = re.compile(
    rf"(?:new )?({NUMBER})(?: deals?| hands?(?! (?:at once|{NUMBER})))?(?=[ ,]|$)", re.I
)


def challenge(request: Request) -> None:
    if "verb" in request.args:
        entering.enter(request, _the_challenge(request))
    elif "guests" in request.args:
        entering.add(request, _the_challenge(request))
    elif "end" in request.args:
        _end(request)
    elif "off" in request.args:
        _stop_weekly(request)
    elif "options" in request.args:
        _offer(request, request.args["options"])
    else:
        request.answer(*_status(request))


def _offer(request: Request, typed: str) -> None:
    tx, person, room = request.tx, request.person, request.message.room
    is_weekly, rest = bool(_WEEKLY.search(typed)), _WEEKLY.sub("", typed).strip(" ,")
    options, level = _options(request, rest)
    entering.check_may_open(request)
    earlier = next(iter(_own(request)), None)
    weekly = Weekly(next_at=tx.now + challenges.WEEK, options=options, level=level)
    if earlier and not earlier.is_over:
        if not is_weekly:
            raise Refused("challenge.one_at_a_time")
        _make_weekly(request, earlier, weekly, is_same_again=not rest)
        return
    opened = challenges.new(tx, person.channel, room, options, level, weekly if is_weekly else None)
    opened.organiser = person.id
    if earlier:  # It was only waiting for its week to come round.
        opened.weekly, earlier.weekly = opened.weekly or earlier.weekly, None
        tx.change(earlier)
    challenges.begin(tx, opened)


def _make_weekly(request: Request, current: Challenge, weekly: Weekly, is_same_again: bool) -> None:
    weekly.next_at = current.opened_at + challenges.WEEK
    if is_same_again:
        weekly.options, weekly.level = current.options, current.level
    current.weekly = weekly
    request.tx.change(current)
    request.answer(note("challenge.weekly", next_at=weekly.next_at - request.tx.ahead))


def _options(request: Request, typed: str) -> tuple[Options, Level]:
    count = _COUNT.match(typed)
    rest = typed[count.end() :] if count else re.sub("(?i)^new\\b", "", typed)
    settings = read_settings(rest)
    if fixed := [name for name in _FIXED if name in settings]:
        raise Refused("challenge.fixed_option", name=fixed[0])
    if count and settings.setdefault("deals", read_number(count[1])) != read_number(count[1]):
        raise Refused("lobby.given_twice", name="deals")
    if settings.setdefault("deals", USUAL_DEALS) not in CHALLENGE_DEALS:
        raise Refused("lobby.bad_value", name="deals", choices=[1, CHALLENGE_DEALS[-1]])
    options, level = read_options(on_top_of(_house_rules(request), settings), None, "challenge")
    if not options.is_for_two_pairs:
        raise Refused("club.four_in_pairs")
    options.rules = replace(options.rules, moon="off", target=GAMES[options.game].target)
    options.hints = options.undo = False
    return options, level or Level.EXPERT


def _house_rules(request: Request) -> Settings:
    house = {name: value for name, value in request.house().items() if name not in _FIXED}
    options, _ = read_options(request.house(), None, "house")
    return house if options.is_for_two_pairs else {}


def _end(request: Request) -> None:
    found = _one_of(_own(request))
    entering.check_organises(request, found)
    told = note("challenge.ended", name=request.person.name, was_weekly=found.weekly is not None)
    course.end(request.tx, found, told)


def _stop_weekly(request: Request) -> None:
    found = _one_of(_own(request))
    if not request.is_listed:
        raise Refused("club.not_listed")
    found.weekly = None
    request.tx.change(found)
    request.answer(note("challenge.weekly", next_at=None))


def _own(request: Request) -> list[Challenge]:
    """The room's or, in private, the one that the sender runs outside any room."""
    found = entering.live(request, request.tx.repo.challenges)
    if request.in_private:
        return [each for each in found if not each.room and each.organiser == request.person.id]
    return found


def _the_challenge(request: Request) -> Challenge:
    """The open one. Of several, one that the sender has yet to play."""
    found = [
        each for each in entering.live(request, request.tx.repo.challenges) if not each.is_over
    ]
    inviting = [each for each in found if each.invites(request.person.id)]
    return _one_of(inviting[:1] if inviting and "verb" in request.args else found)


def _one_of(found: list[Challenge]) -> Challenge:
    if len(found) != 1:
        raise Refused("challenge.which" if found else "challenge.none")
    return found[0]


def _status(request: Request) -> list[Note]:
    tx, stored = request.tx, request.tx.repo.challenges
    if not (found := entering.live(request, stored) or entering.last(request, stored)):
        raise Refused("challenge.none")
    return [ranking.told(tx, each) if each.is_over else _progress(request, each) for each in found]


def _progress(request: Request, found: Challenge) -> Note:
    """It has no score: one would tell the others what the cards are worth."""
    playing = {table.id for table in timing.unfinished(request.tx, found)}
    return note(
        "challenge.status",
        done=[each.name for each in found.players if each.table not in playing],
        playing=[each.name for each in found.players if each.table in playing],
        guests=[each.name for each in found.guests],
        **challenges.offered(request.tx, found),
    )
