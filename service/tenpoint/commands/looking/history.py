"""Looking back: `history` and `export`."""

from collections.abc import Sequence
from typing import Any

from tenpoint.commands import find
from tenpoint.commands.request import Request
from tenpoint.contests import challenges
from tenpoint.model.deal import Deal
from tenpoint.model.notices import Refused, Role, note
from tenpoint.model.table import Stage, Table
from tenpoint.pitch.record import format_for
from tenpoint.pitch.shuffle import fingerprint
from tenpoint.play import story

MOST_LINES = 60


def history(request: Request) -> None:
    table = find.scored_table(request)
    scored = [deal for deal in table.deals if deal.line]
    lines = [_line(request, table, deal) for deal in scored[-MOST_LINES:]]
    facts = {"is_over": table.stage is Stage.OVER, "me": request.name_at(table)}
    game = {"table": table.name, "teams": table.teams, "variant": table.variant}
    request.answer(note("history.sheet", lines=lines, **game, **facts))


def _line(request: Request, table: Table, deal: Deal) -> dict[str, Any]:
    """The facts of one scored hand. The bid is credited to whoever made it, even if they left."""
    facts = story.scored_at(table, deal).facts
    holders = [who for who, seat in deal.holders.items() if seat == facts["pitcher"]]
    if holders and not set(holders) & set(table.expected):
        leaver = request.tx.repo.person(holders[0])
        facts["name"] = leaver.name if leaver else facts["name"]
    return facts


def export(request: Request) -> None:
    if (table := find.last_game(request)) is None:
        raise Refused("history.not_over" if find.live_tables(request) else "history.no_games")
    _export(request, table)


def export_challenge(request: Request) -> None:
    _export(request, challenges.last_try(request.tx, request.person.id))


def _export(request: Request, table: Table) -> None:
    if challenges.is_sealed(request.tx, table):
        raise Refused("challenge.sealed")
    game = {"table": table.name, "teams": table.teams, "variant": table.variant}
    record = record_of(table)
    request.answer(
        note("history.exported", Role.RECORD, record=record, scores=_final_scores(table), **game)
    )


def _final_scores(table: Table) -> Sequence[int]:
    if not table.challenge:
        return table.scores
    return [sum(line.scores[team] for line in table.sheet) for team in range(len(table.teams))]


def record_of(table: Table) -> dict[str, Any]:
    """A finished game's record: its scored hands, and the one in progress if it was cut short."""
    assert table.stage is Stage.OVER
    deals = [deal for deal in table.deals if deal.line]
    if table.outcome.winner is None or table.outcome.resigned is not None:
        deals = table.deals[: len(deals) + 1]
    return {
        "format": format_for(table.rules),
        "table": table.name,
        "names": table.names,
        "rules": table.rules.changes,
        "shuffle": _shuffle(table),
        "hands": [
            {"dealer": deal.dealer, "deck": deal.deck.split(), "moves": deal.moves}
            for deal in deals
        ],
        **({} if table.outcome.resigned is None else {"resigned": table.outcome.resigned}),
    }


def _shuffle(table: Table) -> dict[str, Any]:
    first = {
        "seed": table.seeds.first,
        "hash": fingerprint(table.seeds.first),
        "cuts": table.seeds.cuts,
    }
    later = [each._asdict() | {"hash": fingerprint(each.seed)} for each in table.seeds.later]
    return first | {"later": later} if later else first
