"""`help`, `rules`, the welcome, and answers to small talk."""

from typing import Any

from tenpoint.commands import find
from tenpoint.commands.request import Request
from tenpoint.model.contests import Challenge, League
from tenpoint.model.notices import Note, Refused, ShowCards, Why, note
from tenpoint.model.person import Person
from tenpoint.model.presence import is_absent
from tenpoint.model.table import Stage, Table
from tenpoint.model.transaction import Transaction
from tenpoint.pitch.games import GAMES
from tenpoint.pitch.rules import STANDARD
from tenpoint.pitch.view import Phase
from tenpoint.play.autoplay import is_invited_to_play
from tenpoint.views.public import rules_told, shuffle_hash

_MOST_PRESSING_FIRST = (
    "away", "turn", "invited", "early", "lobby", "open_seat", "waiting", "watching",
)  # fmt: skip


def help_now(request: Request) -> None:
    request.answer(note("help.now", **_situation(request)))


def hello(request: Request) -> None:
    request.answer(note("help.welcome", **_situation(request)))
    repeat_prompts(request)


def explain(request: Request, word: str) -> None:
    request.answer(note("help.term", term=word, variant=_newest_game(request)))
    if word in ("hash", "seed"):
        for table in find.live_tables(request):
            if not table.challenge and not table.is_tutorial:
                request.answer(note("help.hash", table=table.name, fingerprint=shuffle_hash(table)))


def one_step(tx: Transaction, person: Person) -> Note | None:
    """The one thing that a seated player who is lost should do next. None if they have no seat."""
    if not (seats := tx.seats_of(person)):
        return None
    due = [(t, seat) for t, seat in seats if t.turns_of(seat) and not is_absent(tx, t, seat)]
    table, seat = (due or seats)[0]
    on_show, phase, where = table.seats[seat].feed.on_show, None, [table.name] * (len(seats) > 1)
    if due:
        deals = [deal for deal in table.open_deals if seat in deal.turns]
        deal = next((it for it in deals if on_show and on_show.deal == it.number), None)
        where += [] if deal else [table.hand_name(deals[0])]
        phase = table.public(deal or deals[0]).phase
    is_away = is_absent(tx, table, seat)
    return note("help.one_step", phase=phase, where=" ".join(where), is_away=is_away)


def explain_command(request: Request, name: str, example: str) -> None:
    variant = _newest_game(request)
    request.answer(note("help.command", command=name, example=example, variant=variant))


def thanks(request: Request) -> None:
    if not request.by_mail:
        request.answer(note("help.thanked", **_situation(request)))


def edited(request: Request) -> None:
    request.answer(note("help.edited"))


def repeat_prompts(request: Request) -> None:
    """In a private chat, repeat the sender's open prompts. Letters by mail always include them."""
    if not request.in_private or request.by_mail:
        return
    for table in find.live_tables(request):
        seat = table.seat_of(request.person.id)
        if seat is not None and (table.turns_of(seat) or _may_play_early(request, table, seat)):
            request.tx.tell(request.person, table=table, look=ShowCards(why=Why.TURN))


def _newest_game(request: Request) -> dict[str, int | str]:
    tables = find.live_tables(request)
    return tables[-1].variant if tables else {}


def _may_play_early(request: Request, table: Table, seat: int) -> bool:
    """Whether the seat is invited to play early.
    False in a room, where it would show that it holds trumps."""
    asked = (is_invited_to_play(request.tx, table, deal, seat) for deal in table.open_deals)
    return request.in_private and any(asked)


def _situation(request: Request) -> dict[str, Any]:
    person = request.person
    tables = {_standing_at(request, table): table for table in find.live_tables(request)}
    state = next((state for state in _MOST_PRESSING_FIRST if state in tables), "no_table")
    table = tables.get(state)
    seat = table.seat_of(person.id) if table else None
    due = [deal for deal in table.open_deals if seat in deal.turns] if table else []
    rules = table.rules if table else STANDARD
    tx, room = request.tx, request.message.room
    contests = tx.contests_in(room) if room else tx.contests_of(person.id)
    return {
        "state": state,
        "table": table.name if table else None,
        "phase": table.public(due[0]).phase if table and due else None,
        "hints": table is not None and table.options.hints,
        "may_skip": len(due) > 1 and not request.by_mail,
        "undo": table is not None and table.options.undo,
        "may_open": request.is_listed,
        "is_new": not person.tips.knows(rules, Phase.PLAY),
        "variant": rules.changes,
        "has_league": any(contest.kind == League.kind for contest in contests),
        "has_challenge": any(contest.kind == Challenge.kind for contest in contests),
    }


def _standing_at(request: Request, table: Table) -> str:
    seat = table.seat_of(request.person.id)
    if table.held_for(request.person.id) is not None:
        return "invited"
    if seat is None:
        return "open_seat" if any(other.is_open for other in table.seats) else "watching"
    if table.stage is Stage.LOBBY:
        return "lobby"
    if is_absent(request.tx, table, seat):
        return "away"
    if table.turns_of(seat):
        return "turn"
    return "early" if _may_play_early(request, table, seat) else "waiting"


def rules(request: Request, game: str | None) -> None:
    if game:
        of_game(request, game)
        return
    tables = find.live_tables(request)
    if request.table_name and not tables:
        raise Refused("refusal.no_such_table", table=request.table_name)
    house = [note("rules.house", **rules_told(table)) for table in tables]
    if not tables:
        of_game(request, "standard")
    elif len({table.rules for table in tables}) > 1:
        request.answer(*house, note("rules.which_table", table=tables[0].name))
    else:
        table = tables[0]
        request.answer(
            note("rules.summary", game=table.options.game, variant=table.variant), *house
        )


def of_game(request: Request, name: str) -> None:
    request.answer(note("rules.summary", game=name, variant=GAMES[name].changes))
    if name != "standard":
        request.answer(note("rules.how_to_start", game=name))


def list_games(request: Request) -> None:
    request.answer(note("rules.games", games=list(GAMES)))


def list_house_rules(request: Request) -> None:
    request.answer(note("rules.all_house_rules"))
