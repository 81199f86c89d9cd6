"""How a table stands, as facts for the templates. It reads only what is public."""

from typing import Any

from tenpoint.pitch.seats import team_of
from tenpoint.pitch.shuffle import fingerprint
from tenpoint.pitch.view import TableView
from tenpoint.tables.model.presence import is_absent
from tenpoint.tables.model.table import Table
from tenpoint.tables.model.transaction import Transaction


def standing(tx: Transaction, table: Table, reader: int | None = None) -> dict[str, Any]:
    return {
        "table": table.name,
        "teams": table.teams,
        "scores": table.scores,
        "target": table.options.rules.target,
        "me": None if reader is None else table.names[reader],
        "team": None if reader is None else team_of(reader),
        "paused": table.paused,
        "asleep": table.asleep,
        "absent": [table.names[seat] for seat in table.people if is_absent(tx, table, seat)],
        "hands": [
            {"letter": table.letter(deal), **_hand(table.public(deal), table.short_names, reader)}
            for deal in table.open_deals
        ],
    }


def seats_told(table: Table) -> dict[str, Any]:
    return {
        "table": table.name,
        "seats": [seat.name for seat in table.seats],
        "invited": [seat.guest_name for seat in table.seats if seat.guest],
        "free": sum(seat.is_open for seat in table.seats),
    }


def rules_told(table: Table) -> dict[str, Any]:
    options = table.options
    return {
        "table": table.name,
        "rules": options.rules,
        "changes": options.rules.changes,
        "hands": options.hands,
        "limit": options.limit.total_seconds() if options.limit else None,
        "hints": options.hints,
        "undo": options.undo,
        "narrate": options.narrate,
        "fingerprint": fingerprint(table.seed),
    }


def _hand(view: TableView, names: list[str], reader: int | None) -> dict[str, Any]:
    return {
        "phase": view.phase,
        "dealer": names[view.dealer],
        "waiting": [names[seat] for seat in view.waiting],
        "waits_for_reader": reader in view.waiting,
        "bids": [{"name": names[seat], "bid": bid} for seat, bid in view.bids],
        "bidder": None if view.pitcher is None else names[view.pitcher],
        "bidders": None if view.pitcher is None else team_of(view.pitcher),
        "bid": view.bid,
        "trump": view.trump,
        "out": [names[seat] for seat in sorted(view.out)],
        "stock": view.stock_size,
        "taken": view.taken,
        "trick": [
            {"name": names[played.seat], "card": played.card, "wins": played == view.winning}
            for played in view.trick
        ],
    }
