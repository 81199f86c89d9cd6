"""How a table stands, as facts for the templates. It reads only what is public."""

from typing import Any

from tenpoint.model.options import Options
from tenpoint.model.presence import is_absent
from tenpoint.model.table import Table, names_by_side
from tenpoint.model.transaction import Transaction
from tenpoint.pitch import awards
from tenpoint.pitch.games import GAMES
from tenpoint.pitch.shuffle import fingerprint
from tenpoint.pitch.view import TableView


def standing(tx: Transaction, table: Table, reader: int | None = None) -> dict[str, Any]:
    absent = [table.names[seat] for seat in table.people if is_absent(tx, table, seat)]
    return {
        "table": table.name,
        "teams": table.teams,
        "scores": table.scores,
        "target": table.rules.target,
        "variant": table.variant,
        "scored": len(table.sheet),
        "total": sum(table.margins) if table.challenge else None,
        "me": None if reader is None else table.names[reader],
        "team": None if reader is None else table.rules.team_of(reader),
        "paused": table.paused,
        "asleep": table.asleep,
        "absent": [] if table.challenge else absent,
        "hands": [
            {"letter": table.letter(deal), **_hand(table.public(deal), table.short_names, reader)}
            for deal in table.open_deals
        ],
    }


def waited_for(table: Table) -> list[str]:
    seats = [seat for deal in table.open_deals for seat in deal.turns]
    return [table.short_names[seat] for seat in dict.fromkeys(seats)]


def seats_told(table: Table) -> dict[str, Any]:
    return {
        "table": table.name,
        "seats": [seat.name for seat in table.seats],
        "invited": [seat.guest_name for seat in table.seats if seat.guest],
        "free": sum(seat.is_open for seat in table.seats),
        "variant": table.variant,
    }


def rules_told(table: Table) -> dict[str, Any]:
    sealed = {
        "table": table.name,
        "fingerprint": fingerprint(table.shuffle.seed_of(len(table.deals))),
    }
    return options_told(table.options) | sealed


def options_told(options: Options) -> dict[str, Any]:
    return {
        "rules": options.rules,
        "game": options.game,
        "changes": options.rules.changes_from(GAMES[options.game]),
        "variant": options.rules.changes,
        "hands": options.hands,
        "limit": options.limit.total_seconds() if options.limit else None,
        "hints": options.hints,
        "undo": options.undo,
        "narrate": options.narrate,
    }


def by_side(view: TableView, names: list[str], won: list[awards.Award]) -> dict[str, Any]:
    """Who plays together in a hand, and what each side has."""
    points = [[_point(view, award) for award in won if award.side == side] for side in view.sides]
    return {
        "sides": names_by_side(names, view.sides),
        "took": [view.taken[view.rules.team_of(side[0])] for side in view.sides],
        "won": points,
        "for_game": list(awards.game_counts(view).values()) if view.rules.is_small else [],
        "bidders": _side_number(view, view.pitcher),
    }


def _point(view: TableView, award: awards.Award) -> dict[str, Any]:
    rank = view.ladder.ranks[award.card] if award.card else None
    return {"title": award.title, "card": award.card, "rank": rank}


def _side_number(view: TableView, seat: int | None) -> int | None:
    return None if seat is None else view.sides.index(view.side_of(seat))


def _hand(view: TableView, names: list[str], reader: int | None) -> dict[str, Any]:
    return {
        "phase": view.phase,
        "dealer": names[view.dealer],
        "waiting": [names[seat] for seat in view.waiting],
        "waits_for_reader": reader in view.waiting,
        "bids": [{"name": names[seat], "bid": bid} for seat, bid in view.bids],
        "bidder": None if view.pitcher is None else names[view.pitcher],
        "bid": view.bid,
        "trump": view.trump,
        "out": [names[seat] for seat in sorted(view.out)],
        "stock": view.stock_size,
        "taken": view.taken,
        **by_side(view, names, awards.awarded(view) if view.trump else []),
        "side": _side_number(view, reader),
        "shown": view.shown,
        "called": view.called,
        "called_partner": None if view.partner is None else names[view.partner],
        "is_partner_hidden": view.is_partner_hidden,
        "led": view.led,
        "trick": [
            {"name": names[played.seat], "card": played.card, "wins": played == view.winning}
            for played in view.trick
        ],
    }
