"""Runs: the cards that a player has asked to lead next, for as long as they win each trick."""

from tenpoint.pitch.view import Phase
from tenpoint.tables.model.deal import Deal
from tenpoint.tables.model.notices import note
from tenpoint.tables.model.table import Table
from tenpoint.tables.model.transaction import Transaction
from tenpoint.tables.outgoing import asides


def after_trick(tx: Transaction, table: Table, deal: Deal) -> None:
    """The runs of those who lost it lapse. One whose first card is still to be played stands."""
    view = table.public(deal)
    winner = view.winner_of(view.tricks[-1]).seat
    for seat, orders in deal.orders.items():
        if not orders.run or orders.play or seat == winner:
            continue
        if view.phase is Phase.PLAY:
            asides.tell(tx, table, deal, seat, [note("aside.run_lapsed", cards=orders.run)])
        orders.run = []
