"""`league` and its subcommands, and `standings`."""

from datetime import timedelta

from tenpoint.commands.contests import shared
from tenpoint.commands.looking import status
from tenpoint.commands.request import Request
from tenpoint.commands.tables import hosting, seating
from tenpoint.commands.tables.options import on_top_of, options_from
from tenpoint.contests import closing, entrants, league_pace, leagues, pairing, standings
from tenpoint.model import names
from tenpoint.model.contests import Entrant, League
from tenpoint.model.notices import Note, Refused, Role, note
from tenpoint.model.options import Options, Settings
from tenpoint.model.policy import LEAGUE_PLAYERS
from tenpoint.parsing.contest_terms import LeagueTerms
from tenpoint.parsing.guests import Guests
from tenpoint.parsing.table_options import FAST_HANDS
from tenpoint.views.public import options_told

USUAL_DEALS = 8
MOST_USUAL_ROUNDS = 12


def show(request: Request) -> None:
    request.answer(*(told for found in _latest(request) for told in _status(request, found)))


def join(request: Request, name: str) -> None:
    shared.enter(request, _the_league(request, name))


def add(request: Request, guests: Guests) -> None:
    shared.add(request, _the_league(request), guests)


def end(request: Request, name: str) -> None:
    shared.ask_to_end(request, _the_league(request, name))


def show_standings(request: Request) -> None:
    request.answer(*(standings.told(request.tx, found) for found in _started(request)))


def export_standings(request: Request) -> None:
    for found in _started(request):
        rows = standings.rows(request.tx, found)
        request.answer(note("league.exported", Role.SPREADSHEET, league=found.name, rows=rows))


def new(request: Request, plan: LeagueTerms) -> None:
    tx, person, room = request.tx, request.person, request.message.room
    shared.check_may_open(request)
    if room and (running := tx.repo.leagues.live_in(room)):
        raise Refused("league.one_at_a_time", league=running[0].name)
    opened = League(
        id=tx.secret()[:24],
        channel=person.channel,
        room=room,
        organiser=person.id,
        options=_options(request, plan.settings),
        opened_at=tx.now,
        entrants=[Entrant(person=person.id, name=person.name, in_room=room is not None)],
        name=plan.name,
        length=plan.rounds,
        every=plan.every,
    )
    tx.repo.leagues.add(opened)
    tx.change(opened)
    tx.post(opened, note("league.opened", name=person.name, league=opened.name), *_terms(opened))


def _options(request: Request, typed: Settings) -> Options:
    settings = on_top_of(request.house(), typed)
    if not settings.keys() & {"target", "deals"}:
        settings["deals"] = USUAL_DEALS
    settings.setdefault("hands", 1 if settings.get("deals") == 1 else FAST_HANDS)
    limit = min(request.tx.policy.limit or league_pace.EASY_LIMIT, league_pace.EASY_LIMIT)
    options, level = options_from(settings, limit, "league new")
    if not options.is_for_two_pairs:
        raise Refused("club.four_in_pairs")
    if level:
        raise Refused("league.no_level", level=level)
    return options


def start(request: Request, name: str) -> None:
    league = _the_league(request, name)
    shared.act_as_organiser(request, league)
    if league.rounds:
        raise Refused("league.already_started", league=league.name)
    count, guests = len(league.players), [guest.name for guest in league.guests]
    if count not in LEAGUE_PLAYERS:
        raise Refused("league.too_few", count=count, least=LEAGUE_PLAYERS[0], guests=guests)
    league.length = league.length or min(pairing.rounds_without_repeat(count), MOST_USUAL_ROUNDS)
    request.tx.change(league)
    shared.report(request, league, note("league.started", league=league.name, guests=guests))
    leagues.open_round(request.tx, league)


def leave(request: Request, name: str) -> None:
    league = _the_league(request, name)
    entrant = league.entrant(request.person.id)
    if entrant is None or (entrant.has_left and not entrant.is_invited):
        raise Refused("league.not_in", league=league.name)
    _drop(request, league, entrant, by="")


def remove(request: Request, player: str) -> None:
    league = _the_league(request)
    shared.act_as_organiser(request, league)
    listed = [*league.players, *league.guests]
    known = {
        place: (each.name, request.tx.person(each.person).address)
        for place, each in enumerate(listed)
    }
    found = names.called(known, player)
    if len(found) > 1:
        raise Refused("club.which_person", names=[listed[place].name for place in found])
    if not found:
        raise Refused("league.no_such_player", names=[each.name for each in listed])
    entrant = listed[found[0]]
    if not entrant.is_invited and entrant.person != request.person.id:
        told = note("league.you_are_removed", name=request.person.name, league=league.name)
        request.tx.tell(request.tx.person(entrant.person), told)
    if entrant.person != request.person.id:
        league.removed.append(league.alias(request.tx.person(entrant.person).address))
    _drop(request, league, entrant, by=request.person.name)


def _drop(request: Request, league: League, entrant: Entrant, by: str) -> None:
    """Withdraw an entrant. One who leaves gives up their current seat too.
    One who is removed (`by` is set) keeps it until they can be replaced with `replace`."""
    tx, person = request.tx, entrant.person
    tables = [t for t in closing.unfinished(tx, league) if t.seat_of(person) is not None]
    facts = {"name": entrant.name, "league": league.name, "has_results": league.has_seated(person)}
    entrants.withdraw(tx, league, entrant)
    seat_kept = tables[0].name if tables and by else None
    shared.report(request, league, note("league.left", by=by, seat_kept=seat_kept, **facts))
    if tables and not by:
        seating.stand_up(tx, tables[0], person)


def set_limit(request: Request, limit: timedelta | None) -> None:
    tx, league = request.tx, _the_league(request)
    shared.act_as_organiser(request, league)
    league.options.limit = limit
    tx.change(league)
    for table in closing.unfinished(tx, league):
        hosting.set_limit(tx.touch(table), limit)
    facts = {"name": request.person.name, "league": league.name, "limit": hosting.seconds(limit)}
    told = note("club.league_limit", **facts)
    tx.tell_entrants(league, told)
    shared.answer_organiser(request, league, told)
    if warnings := league_pace.limit_warnings(league):
        request.answer(*warnings)


def _the_league(request: Request, name: str = "") -> League:
    leagues = _named(shared.live(request, request.tx.repo.leagues), name)
    if not leagues:
        raise Refused("league.none")
    if len(leagues) > 1:
        raise Refused("league.which", names=[found.name for found in leagues], text=request.text)
    return leagues[0]


def _latest(request: Request) -> list[League]:
    leagues = request.tx.repo.leagues
    if not (found := shared.live(request, leagues) or shared.last(request, leagues)):
        raise Refused("league.none")
    return found


def _started(request: Request) -> list[League]:
    leagues = _latest(request)
    if not (started := [found for found in leagues if found.rounds]):
        raise Refused("league.not_started", league=leagues[0].name)
    return started


def _named(leagues: list[League], name: str) -> list[League]:
    if not leagues or not name:
        return leagues
    known = {place: (found.name, "") for place, found in enumerate(leagues)}
    if not (named := names.called(known, name)):
        raise Refused("league.no_such_league", names=[found.name for found in leagues])
    return [leagues[place] for place in named]


def _status(request: Request, league: League) -> list[Note]:
    tx, guests = request.tx, [guest.name for guest in league.guests]
    if league.is_over and not league.rounds:
        raise Refused("league.none")
    if league.is_over:
        return [standings.told(tx, league)]
    if not league.rounds:
        players = [player.name for player in league.players]
        signed_up = note("league.signing_up", league=league.name, players=players, guests=guests)
        return [signed_up, *_terms(league)]
    playing = {person for seats in league.rounds[-1].tables.values() for person in seats}
    resting = [player.name for player in league.players if player.person not in playing]
    tables = [status.in_brief(request, tx.repo.table(table)) for table in league.table_ids]
    facts = {"tables": tables, "resting": resting, "guests": guests}
    return [note("league.status", **facts, **leagues.round_told(tx, league))]


def _terms(league: League) -> list[Note]:
    facts = {"length": league.length, "every": league.every.total_seconds()}
    return [
        note("league.terms", most=MOST_USUAL_ROUNDS, **facts, **options_told(league.options)),
        *league_pace.warnings(league),
        note("league.how"),
    ]
