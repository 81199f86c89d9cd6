"""Finding the table, seat or hand that a command is about, and the refusals if there is none."""

from tenpoint.commands.request import Request
from tenpoint.model.deal import Deal
from tenpoint.model.message import Choice, Shown
from tenpoint.model.notices import Refused
from tenpoint.model.policy import RECENT_GAMES
from tenpoint.model.table import Stage, Table


def live_tables(request: Request) -> list[Table]:
    """The live tables that a command can be about: the sender's own here, or else all here."""
    tables = tables_here(request)
    return [table for table in tables if request.person.id in table.expected] or tables


def tables_here(request: Request) -> list[Table]:
    """The room's live tables or, in private, the sender's.
    A table that the message names, has just opened or replies to excludes the others."""
    return _narrowed(request, all_tables_here(request))


def all_tables_here(request: Request) -> list[Table]:
    if request.message.room is None:
        return request.tx.repo.tables_of(request.person.id)
    return request.tx.repo.tables_in(request.message.room)


def one_table(request: Request) -> Table:
    return one_of(request, live_tables(request))


def one_of(request: Request, tables: list[Table]) -> Table:
    """The only table in the list. Refuses if there is none, and asks which if there are several."""
    if not tables:
        raise no_table(request)
    if len(tables) > 1:
        names = [table.name for table in tables]
        command = f"{request.text} {request.hand_name or ''}".strip()
        refusal = Refused("refusal.which_table", tables=names, command=command)
        for table in tables:
            shown = Shown(table=table.id, at=request.message.sent_at)
            refusal.choices.append(Choice(table=table.name, text=command, shown=shown))
        raise refusal
    return _about(request, tables[0])


def own_seat(request: Request) -> tuple[Table, int]:
    tables = live_tables(request)
    if not any(request.person.id in table.expected for table in tables):
        raise no_seat(request)
    table = one_of(request, tables)
    if (seat := table.seat_of(request.person.id)) is None:
        raise no_seat(request)
    return table, seat


def games(request: Request) -> list[tuple[Table, int]]:
    """The sender's seat in each game under way that a command can be about. Refuses if none."""
    tables = live_tables(request)
    seated = [(t, seat) for t in tables if (seat := t.seat_of(request.person.id)) is not None]
    if playing := [(table, seat) for table, seat in seated if table.stage is Stage.PLAYING]:
        request.tables_found[:] = [table for table, _ in playing]
        return playing
    if seated:
        raise Refused("refusal.not_dealt", table=seated[0][0].name)
    raise no_seat(request)


def hands(request: Request) -> list[tuple[Table, Deal, int]]:
    """The sender's seat in each open hand that a command can be about. Refuses if none."""
    hands = [
        (table, deal, seat)
        for table, seat in games(request)
        for deal in table.open_deals
        if request.hand_name in (None, table.hand_name(deal))
    ]
    if not hands:
        raise Refused("refusal.no_such_hand", letter=request.hand_name)
    return hands


def past_tables(request: Request) -> list[Table]:
    """The finished games that a command can be about, newest first.

    In a room, the sender's own last game comes before any that were played alongside it.
    """
    repo = request.tx.repo
    if request.message.room is not None:
        past = _narrowed(request, repo.past_tables_in(request.message.room, RECENT_GAMES))
        own = _own_game_alongside(request, past, past[:1])
        return [own, *(table for table in past if table is not own)] if own else past
    past = repo.past_tables_of(request.person.id, RECENT_GAMES)
    return _narrowed(request, [table for table in past if table.stage is Stage.OVER])


def latest_table(request: Request) -> Table:
    """The live table that a command is about or, if the sender has none, their last game."""
    tables = live_tables(request)
    if not any(request.person.id in table.expected for table in tables):
        past = past_tables(request)
        if past and (not tables or _own_game_alongside(request, past, tables)):
            return _about(request, past[0])
    return one_table(request)


def last_game(request: Request) -> Table | None:
    return next((t for t in past_tables(request) if t.deals and not t.is_tutorial), None)


def scored_table(request: Request) -> Table:
    """Like `latest_table`, but prefers the last finished game to a lobby, or to a rematch or league
    round that has no score yet."""
    dealt = [table for table in live_tables(request) if table.deals]
    last = None if any(table.sheet for table in dealt) else last_game(request)
    if last and all(_follows(table, last) for table in dealt):
        return _about(request, last)
    return latest_table(request)


def no_table(request: Request) -> Refused:
    if refusal := _challenge_in_private(request):
        return refusal
    if request.table_name:
        return Refused("refusal.no_such_table", table=request.table_name)
    tx, room = request.tx, request.message.room
    leagues = tx.repo.leagues.live_in(room) if room else tx.repo.leagues.live_of(request.person.id)
    return Refused("refusal.no_table", has_league=bool(leagues))


def no_seat(request: Request) -> Refused:
    if refusal := _challenge_in_private(request):
        return refusal
    tables = live_tables(request)
    if len(tables) > 1 and not request.in_private:
        return Refused("refusal.not_seated_here")
    return Refused("refusal.not_seated", table=tables[0].name) if tables else no_table(request)


def _challenge_in_private(request: Request) -> Refused | None:
    """A refusal for someone who writes in a room but may mean their private challenge game."""
    tables = [] if request.in_private else request.tx.repo.tables_of(request.person.id)
    tries = [table for table in tables if table.challenge]
    meant = [table for table in tries if request.table_name in (None, table.name)]
    return Refused("challenge.under_way", table=meant[0].name) if meant else None


def _about(request: Request, table: Table) -> Table:
    request.tables_found[:] = [table]
    return table


def _own_game_alongside(request: Request, past: list[Table], others: list[Table]) -> Table | None:
    """The sender's last game, if it was still being played once one of `others` had opened."""
    own = next((t for t in past if t.deals and t.seat_of(request.person.id) is not None), None)
    return own if own and any(table.opened_at <= own.active_at for table in others) else None


def _narrowed(request: Request, tables: list[Table]) -> list[Table]:
    replied_to = {shown.table for shown in request.message.answers or ()}
    if request.message.is_tap:  # Names are used again, so only the id will do.
        return [table for table in tables if table.id in replied_to]
    if request.table_name:
        return [table for table in tables if table.name == request.table_name]
    if request.tx.opened and request.tx.opened in tables:
        return [request.tx.opened]
    return [table for table in tables if table.id in replied_to] or tables


def _follows(table: Table, last: Table) -> bool:
    return table.rematch_of == last.id or (table.league is not None and table.league == last.league)
