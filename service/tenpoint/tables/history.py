"""Looking back: `history`, `review` and `export`."""

from typing import Any

from tenpoint.pitch.record import FORMAT
from tenpoint.pitch.shuffle import fingerprint
from tenpoint.tables import story
from tenpoint.tables.notices import note
from tenpoint.tables.request import Refused, Request
from tenpoint.tables.table import Errand, Stage, Table

MOST_LINES = 60


def history(request: Request) -> None:
    table = request.latest_table()
    lines = [story.sheet_line(table, deal) for deal in table.deals if deal.line]
    lines = lines[-MOST_LINES:]
    request.answer(note("history.sheet", table=table.name, teams=story.teams(table), lines=lines))


def review(request: Request) -> None:
    table = request.latest_table()
    if not table.sheet:
        raise Refused("hint.nothing_to_review")
    number = int(request.args.get("number", len(table.sheet)))
    if not 1 <= number <= len(table.sheet):
        raise Refused("hint.no_such_hand", scored=len(table.sheet))
    person, in_room = request.person.id, not request.in_private
    errand = Errand(kind="review", deal=number - 1, person=person, in_room=in_room)
    if any(other.kind == "review" for other in table.errands):
        raise Refused("hint.one_at_a_time")
    request.desk.touch(table).errands.append(errand)


def export(request: Request) -> None:
    table = next((table for table in request.past_tables() if table.deals), None)
    if table is None:
        raise Refused("history.not_over" if request.tables() else "history.no_games")
    request.answer(note("history.exported", table=table.name, record=record_of(table)))


def record_of(table: Table) -> dict[str, Any]:
    """A finished game's record: its scored hands, and the one in progress if it was cut short."""
    assert table.stage is Stage.OVER
    deals = [deal for deal in table.deals if deal.line]
    if table.winner is None or table.resigned is not None:
        deals = table.deals[: len(deals) + 1]
    return {
        "format": FORMAT,
        "table": table.name,
        "names": table.names,
        "rules": table.options.rules.changes,
        "shuffle": {"seed": table.seed, "hash": fingerprint(table.seed), "cuts": table.cuts},
        "hands": [
            {"dealer": deal.dealer, "deck": deal.deck.split(), "moves": deal.moves}
            for deal in deals
        ],
        **({} if table.resigned is None else {"resigned": table.resigned}),
    }
