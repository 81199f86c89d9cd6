"""Seats: `join` and `leave`, choosing a seat or a partner, and dealing once the table is full."""

from tenpoint.commands import find
from tenpoint.commands.request import Request
from tenpoint.model import names
from tenpoint.model.notices import Note, Refused, Role, Why, note
from tenpoint.model.options import Options
from tenpoint.model.person import Person, PersonId
from tenpoint.model.policy import MAX_TABLES_EACH, RECENT_GAMES
from tenpoint.model.question import Question
from tenpoint.model.seat import Seat
from tenpoint.model.table import Stage, Table
from tenpoint.model.transaction import Transaction
from tenpoint.pitch.shuffle import fingerprint
from tenpoint.play import game, votes
from tenpoint.timing import clocks
from tenpoint.views.public import seats_told, shuffle_hash


def new_table(request: Request, options: Options, seat: int, room: str | None) -> Table:
    """A table with only the sender at it."""
    tx, person = request.tx, request.person
    check_table_quota(request)
    request.check_is_welcome(room)
    table = tx.opened = game.open_table(tx, options, person.channel, room)
    table.opener = person.id
    table.seats[seat] = Seat(name=person.name, person=person.id)
    return table


def join(request: Request, partner: str) -> None:
    me = request.person.id
    table = request.tx.touch(find.one_of(request, _to_join(request, partner)))
    seated, held = table.seat_of(me), table.held_for(me)
    has_pairs = table.rules.partners == "fixed"
    if partner and table.stage is Stage.LOBBY and has_pairs:
        number = seat_opposite(table, names.seat_called(request.tx, table, partner), request.person)
    elif seated is not None:
        raise Refused("lobby.already_seated", table=table.name)
    else:
        number = held if held is not None else free_seat(table, request.person)
        if partner:
            request.answer(note("lobby.partner_unused" if has_pairs else "lobby.no_pairs"))
    sit(request, table, number)


def answer_invitation(request: Request, question: Question, agreed: bool) -> None:
    table = request.tx.touch(request.tx.repo.table(question.about))
    seat = table.held_for(request.person.id)
    assert seat is not None
    if agreed:
        sit(request, table, seat)
    else:
        stand_up(request.tx, table, request.person.id)
        if request.in_private and not request.by_mail:
            request.answer(note("invite.you_declined", table=table.name))


def sit(request: Request, table: Table, number: int) -> None:
    person = request.person
    request.check_is_welcome(table.room)
    if table.league and (league := request.tx.repo.leagues.get(table.league)).bars(person.address):
        raise Refused("league.was_removed", league=league.name)
    if table.seat_of(person.id) is None and table.held_for(person.id) is None:
        check_table_quota(request)
    if _is_a_rival(request.tx, table, person.id):
        raise Refused("league.other_table")
    before = table.seats[number]
    wanted = before.guest.name if before.guest and before.guest.is_named else person.name
    name = names.distinct(table, wanted, number)
    host = before.guest.host if before.guest else None
    table.seats[number] = Seat(name=name, person=person.id, paired=before.paired, invited_by=host)
    if request.in_private:  # They have not read the room, where the table was opened.
        sealed = note("lobby.shuffle_hash", fingerprint=shuffle_hash(table))
        table.seats[number].feed.unread.append(sealed)
    clocks.wake(request.tx, table)
    if table.stage is Stage.LOBBY:
        table.seeds.cuts.append(fingerprint(request.message.id))
        request.report(table, note("lobby.joined", Role.LINE_UP, name=name, **seats_told(table)))
        begin_if_full(request, table)
        return
    if _seats_seen(table, person):
        clocks.ask_again(table, number)
    else:
        clocks.restart_clocks(table, number)
    for deal in table.open_deals:
        deal.seat(person.id, number)
    table.seats[number].feed.cards_owed = Why.ASKED
    request.report(table, note("lobby.took_over", name=name, robot=before.name))
    votes.include(request.tx, table, person)


def leave(request: Request) -> None:
    if not any(request.person.id in table.expected for table in find.live_tables(request)):
        raise find.no_seat(request)
    table = find.one_table(request)
    if table.challenge:
        raise Refused("challenge.only_leave")
    stand_up(request.tx, table, request.person.id)
    if request.in_private:
        facts = {"stage": table.stage, "has_room": table.room is not None}
        request.answer(note("lobby.you_left", table=table.name, **facts))


def stand_up(tx: Transaction, table: Table, person: PersonId, why: Note | None = None) -> None:
    """Remove a person, or their invitation, from a live table.
    `why` replaces the usual news that they left."""
    tx.touch(table)
    if (held := table.held_for(person)) is not None:
        table.report(note("invite.declined", name=table.seats[held].called))
        free_invitation(table, held)
        return
    number = table.seat_of(person)
    assert number is not None
    name = table.names[number]
    table.seats[number] = Seat()
    if table.stage is Stage.PLAYING:
        robot = names.robot_name(table)
        table.seats[number] = Seat(name=robot, robot=tx.policy.stand_in, vacated=True)
        for deal in table.open_deals:
            deal.orders.pop(number, None)
            deal.takeback = None
    table.robot_work.advice = [asked for asked in table.robot_work.advice if asked.person != person]
    if table.vote and table.vote.kind == "resign":
        table.vote = None
    elif table.vote and person in table.vote.waiting:
        table.vote.waiting.remove(person)
    if table.people or table.league:
        table.report(why or note("lobby.left", name=name, robot=table.names[number]))
        # Robots finish a deserted league game, or its players could escape a loss by all leaving.
        table.robots_finish |= not table.people
    else:
        game.end(tx, table, note("lobby.deserted", table=table.name))
    if table.opener == person:
        _pass_on_openers_role(table)


def _pass_on_openers_role(table: Table) -> None:
    """The first person still seated takes over. In a league the organiser runs the table."""
    seat = next(iter(table.people), None)
    table.opener = None if seat is None else table.people[seat]
    if seat is not None and not table.league:
        table.report(note("lobby.new_opener", name=table.names[seat]))


def release(table: Table, number: int) -> None:
    """Empty a seat in the lobby, or withdraw the invitation to one that a robot holds."""
    if table.stage is Stage.LOBBY:
        table.seats[number] = Seat()
    else:
        table.seats[number].guest = None


def rearrange(table: Table) -> None:
    """Seat everyone in a lobby afresh, once its number of seats or its teams have changed."""
    taken, count = [seat for seat in table.seats if not seat.is_open], table.rules.players
    if len(taken) > count:
        raise Refused("lobby.too_few_seats", seats=count, taken=len(taken))
    for seat in taken:
        seat.paired = False
    table.seats = taken + [Seat() for _ in range(count - len(taken))]


def free_seat(table: Table, person: Person) -> int:
    """An open seat that would show this person no second set of cards in any open hand."""
    free = [number for number, seat in enumerate(table.seats) if seat.is_open]
    if not table.has_free_seat:
        raise Refused("lobby.full", table=table.name)
    for number in free:
        if may_sit(table, person, number):
            return number
    raise Refused("lobby.has_seen_cards")


def may_sit(table: Table, person: Person, number: int) -> bool:
    return _seats_seen(table, person) <= {number}


def check_table_quota(request: Request) -> None:
    if len(request.tx.seats_of(request.person)) >= MAX_TABLES_EACH:
        raise Refused("lobby.too_many_tables", most=MAX_TABLES_EACH)


def begin_if_full(request: Request, table: Table) -> None:
    if all(seat.person or seat.robot for seat in table.seats):
        game.begin(request.tx, table)


def free_invitation(table: Table, number: int) -> None:
    """Withdraw an invitation. With no room, the opener is told directly, as someone must act."""
    release(table, number)
    for seat in table.seats:
        if seat.person == table.opener and table.room is None:
            seat.feed.is_awaited = True


def _is_a_rival(tx: Transaction, table: Table, person: PersonId) -> bool:
    """Whether the league's current round has seated this person at another table."""
    if not table.league:
        return False
    seated = tx.repo.leagues.get(table.league).rounds[-1].tables
    return any(person in seats for other, seats in seated.items() if other != table.id)


def _to_join(request: Request, partner: str) -> list[Table]:
    """The tables that a `join` most likely means."""
    me, tables = request.person.id, find.tables_here(request)
    if partner:
        tables = [
            table for table in tables if names.seats_called(request.tx, table, partner)
        ] or tables
    lobbies = [table for table in tables if table.stage is Stage.LOBBY]
    free = [t for t in tables if me not in t.expected and t.has_free_seat]
    likeliest_first = (
        [table for table in tables if table.held_for(me) is not None],
        [] if partner else left_open(request),
        [table for table in lobbies if me in table.expected],
        [table for table in free if table in lobbies or seat_left(table, me) is not None],
        free,
        [table for table in tables if me in table.expected],
    )
    found = next(filter(None, likeliest_first), None)
    if not found and len(tables) > 1:
        raise Refused("lobby.all_full")
    return found or tables


def left_open(request: Request) -> list[Table]:
    """The games that the sender has left, and in which their seat is still free."""
    if not request.in_private:
        return []
    me = request.person.id
    return [
        table
        for table in request.tx.repo.past_tables_of(me, RECENT_GAMES)
        if table.stage is Stage.PLAYING and request.table_name in (None, table.name)
        if seat_left(table, me) is not None
    ]


def seat_left(table: Table, person: PersonId) -> int | None:
    """The seat that this person left, if nobody has taken it since."""
    if table.seat_of(person) is not None:
        return None
    held = [deal.holders[person] for deal in table.deals if person in deal.holders]
    return next((seat for seat in held if table.seats[seat].vacated), None)


def _seats_seen(table: Table, person: Person) -> set[int]:
    """The seats whose cards this person has held in the hands that are open."""
    alias = table.alias(person.address)
    seats = (d.holders.get(person.id, d.forgotten_holders.get(alias)) for d in table.open_deals)
    return {seat for seat in seats if seat is not None}


def seat_opposite(table: Table, partner: int, person: Person) -> int:
    """Free the seat opposite `partner` for this person, moving anyone who had it only by chance."""
    wanted = _opposite(table, partner)
    mine = next((n for n, seat in enumerate(table.seats) if seat.expected == person.id), None)
    if partner == mine:
        raise Refused("lobby.own_partner")
    if wanted != mine and table.seats[wanted].paired and not table.seats[wanted].is_open:
        name = table.names[partner] or table.seats[partner].called
        raise Refused("lobby.has_partner", name=name)
    if mine is None:
        mine = wanted if table.seats[wanted].is_open else free_seat(table, person)
    table.seats[_opposite(table, mine)].paired = False
    table.seats[mine], table.seats[wanted] = table.seats[wanted], table.seats[mine]
    table.seats[partner].paired = table.seats[wanted].paired = True
    return wanted


def _opposite(table: Table, seat: int) -> int:
    partner = table.rules.partner_of(seat)
    assert partner is not None
    return partner
