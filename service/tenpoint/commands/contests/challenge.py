"""`challenge`: offering one, entering it, and seeing how it stands."""

from dataclasses import replace

from tenpoint.commands.contests import shared
from tenpoint.commands.request import Request
from tenpoint.commands.tables.options import on_top_of, options_from
from tenpoint.contests import challenge_results, challenges, closing
from tenpoint.model.contests import Challenge, Weekly
from tenpoint.model.notices import Note, Refused, note
from tenpoint.model.options import Options, Settings
from tenpoint.model.policy import CHALLENGE_DEALS
from tenpoint.parsing.contest_terms import ChallengeTerms
from tenpoint.parsing.guests import Guests
from tenpoint.pitch.games import GAMES
from tenpoint.play import game
from tenpoint.robots.levels import Level

USUAL_DEALS = 4
_FIXED = ("target", "win", "moon", "hints", "undo", "narrate", "limit")
"""The options that can't be chosen for a challenge."""


def show(request: Request) -> None:
    request.answer(*_status(request))


def join(request: Request) -> None:
    inviting = [found for found in _open(request) if found.invites(request.person.id)]
    shared.enter(request, _one_of(inviting[:1] or _open(request)))


def add(request: Request, guests: Guests) -> None:
    shared.add(request, _one_of(_open(request)), guests)


def new(request: Request, offer: ChallengeTerms) -> None:
    tx, earlier = request.tx, _own(request)
    options, level = _options(request, offer.settings)
    shared.check_may_open(request)
    current = next((found for found in earlier if not found.is_over), None)
    if current and not offer.is_weekly:
        raise Refused("challenge.one_at_a_time")
    if current and not offer.settings:
        options, level = current.options, current.level
    offered = current or Challenge(
        id=tx.secret()[:24],
        channel=request.person.channel,
        room=request.message.room,
        organiser=request.person.id,
        options=options,
        opened_at=tx.now,
        level=level,
        seed=tx.secret(),
    )
    if offer.is_weekly:
        _drop_weekly(request, earlier)
        next_at = offered.opened_at + challenges.WEEK
        offered.weekly = Weekly(next_at=next_at, options=options, level=level)
        if current:
            request.answer(note("challenge.weekly", next_at=next_at))
    if not current:
        challenges.begin(tx, offered)


def _options(request: Request, typed: Settings) -> tuple[Options, Level]:
    settings = {"deals": USUAL_DEALS, **typed}
    if fixed := [name for name in _FIXED if name in settings]:
        raise Refused("challenge.fixed_option", name=fixed[0])
    if settings["deals"] not in CHALLENGE_DEALS:
        raise Refused("challenge.bad_count", most=CHALLENGE_DEALS[-1])
    options, level = options_from(on_top_of(_house_rules(request), settings), None, "challenge")
    if not options.is_for_two_pairs:
        raise Refused("club.four_in_pairs")
    options.rules = replace(options.rules, moon="off", target=GAMES[options.game].target)
    options.hints = options.undo = False
    return options, level or Level.EXPERT


def _house_rules(request: Request) -> Settings:
    house = request.house()
    options, _ = options_from(house, None, "house")
    rules = {name: value for name, value in house.items() if name not in _FIXED}
    return rules if options.is_for_two_pairs else {}


def leave(request: Request) -> None:
    tx, me = request.tx, request.person.id
    found = _one_of([each for each in _open(request) if each.entrant(me)])
    tables = [table for table in closing.unfinished(tx, found) if me in table.expected]
    if not tables:
        raise Refused("challenge.not_playing")
    game.end(tx, tx.touch(tables[0]), note("challenge.given_up", table=tables[0].name))


def end(request: Request) -> None:
    """Ask to end the open challenge or, if none is open, the weekly series."""
    found = _one_of([each for each in _own(request) if not each.is_over] or _own(request))
    shared.ask_to_end(request, found)


def stop_weekly(request: Request) -> None:
    if not request.is_listed:
        raise Refused("club.not_listed")
    _drop_weekly(request, _own(request))
    request.answer(note("challenge.weekly", next_at=None))


def _drop_weekly(request: Request, among: list[Challenge]) -> None:
    for found in among:
        found.weekly = None
        request.tx.change(found)


def _own(request: Request) -> list[Challenge]:
    """The room's challenges or, in private, those that the sender runs outside any room.

    There can be two: an open one, and a finished weekly one that is waiting to be dealt again.
    """
    stored, me = request.tx.repo.challenges, request.person.id
    if request.message.room:
        return stored.live_in(request.message.room)
    return [found for found in stored.live_of(me) if not found.room and found.organiser == me]


def _open(request: Request) -> list[Challenge]:
    live = shared.live(request, request.tx.repo.challenges)
    return [found for found in live if not found.is_over]


def _one_of(found: list[Challenge]) -> Challenge:
    if len(found) != 1:
        raise Refused("challenge.which" if found else "challenge.none")
    return found[0]


def _status(request: Request) -> list[Note]:
    if found := _open(request):
        return [_progress(request, each) for each in found]
    stored = request.tx.repo.challenges
    if not (closed := [*shared.live(request, stored), *shared.last(request, stored)]):
        raise Refused("challenge.none")
    return [challenge_results.told(request.tx, max(closed, key=lambda each: each.opened_at))]


def _progress(request: Request, found: Challenge) -> Note:
    """Who has played so far. Scores are left out, as they would reveal what the cards are worth."""
    playing = {table.id for table in closing.unfinished(request.tx, found)}
    return note(
        "challenge.status",
        done=[each.name for each in found.players if each.table not in playing],
        playing=[each.name for each in found.players if each.table in playing],
        guests=[each.name for each in found.guests],
        **challenges.offered(request.tx, found),
    )
