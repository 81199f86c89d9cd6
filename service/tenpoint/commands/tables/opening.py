"""Opening and setting up a table: `new`, `solo`, `rematch`, `fill` and `narrate`."""

from tenpoint.commands import find
from tenpoint.commands.request import Request
from tenpoint.commands.tables import invitations, seating, tutorial
from tenpoint.commands.tables.options import on_top_of, options_from
from tenpoint.model import names
from tenpoint.model.notices import Refused, Role, note
from tenpoint.model.options import Narration, Options, Settings
from tenpoint.model.policy import MAX_TABLES_IN_A_ROOM
from tenpoint.model.seat import Seat
from tenpoint.model.table import Stage, Table, names_by_side
from tenpoint.pitch.shuffle import fingerprint
from tenpoint.robots.levels import Level
from tenpoint.views.public import rules_told, seats_told, shuffle_hash

_SWAPS = {4: (0, 3, 1, 2), 6: (0, 1, 2, 4, 5, 3)}


def new(request: Request, typed: Settings) -> None:
    options, level = _options(request, typed)
    table = _open_new(request, options)
    has_mail = any(channel.traits.opt_in for channel in request.tx.policy.channels.values())
    game = {"game": options.game, "variant": table.variant}
    table.report(note("lobby.how", hands=options.hands, by_post=has_mail, **game))
    if level:
        table.report(note("lobby.level_unused", level=level))


def solo(request: Request, typed: Settings) -> None:
    options, level = _options(request, typed)
    _seat_robots(request, _open_new(request, options), level or Level.EXPERT)


def rematch(request: Request, swap: bool) -> None:
    last = find.last_game(request)
    if last is None:
        raise Refused("history.no_games")
    if last.challenge:
        raise Refused("challenge.no_rematch")
    if last.seat_of(request.person.id) is None:
        raise Refused("refusal.not_seated", table=last.name)
    seats = _swapped(last) if swap else last.seats
    mine = [seat.person for seat in seats].index(request.person.id)
    lobbies = [table for table in find.all_tables_here(request) if table.stage is Stage.LOBBY]
    if offered := next((table for table in lobbies if table.rematch_of == last.id), None):
        _accept_rematch(request, offered, seats, swap)
        return
    # A rematch is played in the last game's room, even if it is offered in private or by mail.
    is_in_room = last.room is not None and (
        not request.in_private or request.tx.can_post_in(last.room)
    )
    table = _open(request, last.options.model_copy(), mine, last.room if is_in_room else None)
    table.channel = last.channel if is_in_room else table.channel
    table.rematch_of = last.id
    line_up = ["?" if seat.vacated else seat.name for seat in seats]
    teams = names_by_side(line_up, table.rules.teams)
    if swap:
        table.report(note("lobby.swapped", teams=teams, variant=table.variant))
    for number, seat in enumerate(seats):
        if seat.person and number != mine:
            guest = request.tx.person(seat.person)
            if refusal := invitations.obstacle(request, guest):
                request.answer(note("invite.not_sent", name=guest.name), refusal.note)
            else:
                invitations.hold_seat(request, table, number, guest, rematch=teams)
        elif seat.robot and not seat.vacated:
            table.seats[number] = Seat(name=seat.name, robot=seat.robot)
        table.seats[number].paired = True
    seating.begin_if_full(request, table)


def _swapped(table: Table) -> list[Seat]:
    """The seats reordered so that all have new partners. With four, three swaps try every pair."""
    if table.rules.partners != "fixed":
        raise Refused("lobby.no_pairs")
    return [table.seats[seat] for seat in _SWAPS[table.rules.players]]


def _accept_rematch(request: Request, offered: Table, wanted: list[Seat], swap: bool) -> None:
    if offered.seat_of(request.person.id) is not None:
        raise Refused("lobby.already_seated", table=offered.name)
    if (held := offered.held_for(request.person.id)) is None:
        raise Refused("refusal.not_seated", table=offered.name)
    seats = zip(offered.seats, wanted, strict=True)
    is_as_wanted = all(seat.expected in (None, other.person) for seat, other in seats)
    if swap and not is_as_wanted:
        raise Refused("lobby.rematch_offered", table=offered.name)
    seating.sit(request, offered, held)


def fill(request: Request, level: Level | None) -> None:
    table = _lobby(request)
    if not any(seat.is_open for seat in table.seats):
        raise Refused("lobby.only_invited", **seats_told(table))
    table.seeds.cuts.append(fingerprint(request.message.id))
    _seat_robots(request, table, level or Level.EXPERT)


def narrate(request: Request, chosen: Narration | None) -> None:
    table, _ = find.own_seat(request)
    table.options.narrate = chosen or table.options.narrate
    told = note("lobby.narration", narrate=table.options.narrate, has_room=table.room is not None)
    if chosen and request.in_private:
        request.tx.announce(table, told)
    request.answer(told)


def _options(request: Request, typed: Settings) -> tuple[Options, Level | None]:
    settings = on_top_of(request.house(), typed)
    return options_from(settings, request.tx.policy.limit, request.command)


def _lobby(request: Request) -> Table:
    lobbies = [table for table in find.live_tables(request) if table.stage is Stage.LOBBY]
    if mine := [table for table in lobbies if table.seat_of(request.person.id) is not None]:
        return find.one_of(request, mine)
    table, _ = find.own_seat(request)
    raise Refused("lobby.already_dealt", table=table.name)


def _open_new(request: Request, options: Options) -> Table:
    if not request.is_listed:
        raise Refused("lobby.not_allowed")
    return _open(request, options, 0, request.message.room)


def _open(request: Request, options: Options, seat: int, room: str | None) -> Table:
    tx = request.tx
    here = tx.repo.tables_in(room) if room else []
    busy = [table for table in here if not table.league]
    if len(busy) >= MAX_TABLES_IN_A_ROOM:
        raise Refused("lobby.room_taken", table=busy[0].name)
    tutorial.close(request)
    table = seating.new_table(request, options, seat, room)
    facts = rules_told(table) | {"fingerprint": shuffle_hash(table)}
    request.report(table, note("lobby.opened", name=request.person.name, **facts))
    if room and not tx.can_post_in(room):
        table.report(note("trouble.room_muted", table=table.name))
    return table


def _seat_robots(request: Request, table: Table, level: Level) -> None:
    for number, seat in enumerate(table.seats):
        if seat.is_open:
            table.seats[number] = Seat(name=names.robot_name(table), robot=level)
    if any(seat.guest for seat in table.seats):
        request.report(table, note("lobby.filled", Role.LINE_UP, **seats_told(table)))
    seating.begin_if_full(request, table)
