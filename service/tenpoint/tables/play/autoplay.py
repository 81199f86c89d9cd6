"""Moves that nobody need be asked for: those ordered ahead, and those that make themselves."""

from tenpoint.pitch.moves import Bid, Move, Pass, Play, Trump
from tenpoint.pitch.view import Phase, SeatView
from tenpoint.tables.model import shortcuts
from tenpoint.tables.model.deal import BidOrder, Deal, Made, Orders, PlayOrder
from tenpoint.tables.model.notices import Note, note
from tenpoint.tables.model.table import Table
from tenpoint.tables.model.transaction import Transaction
from tenpoint.tables.play import game


def play_on(tx: Transaction, table: Table) -> None:
    while found := _next_move(tx, table):
        game.make_move(tx, table, *found)


def _next_move(tx: Transaction, table: Table) -> tuple[Deal, int, Move, Made] | None:
    for deal in table.open_deals:
        hand = table.hand(deal)
        for seat in table.movers(deal):
            view = hand.view(seat)
            ordered = _take_order(deal.orders[seat], view) if seat in deal.orders else None
            if isinstance(ordered, Note):
                deal.turns[seat].lapse = ordered
                deal.turns[seat].ask_again = True
            elif ordered:
                return deal, seat, ordered, Made.ORDERED
            if obvious := shortcuts.makes_itself(tx, table, deal, seat):
                return deal, seat, *obvious
    return None


def _take_order(orders: Orders, view: SeatView) -> Move | Note | None:
    """Use up the order for this turn: the move that it makes, or why it lapses."""
    match view.table.phase:
        case Phase.BID if bid := orders.bid:
            outcome = _bid(bid, view)
            orders.bid, orders.trump = None, orders.trump if isinstance(outcome, Bid) else None
            return outcome
        case Phase.TRUMP if suit := orders.trump:
            orders.trump = None
            return Trump(suit)
        case Phase.PLAY if orders.play or orders.run:
            order = orders.play or PlayOrder(card=orders.run[0])
            rest = orders.run if orders.play else orders.run[1:]
            outcome = _play(order, view)
            orders.play, orders.run = None, rest if isinstance(outcome, Play) else []
            return outcome
    return None


def _bid(order: BidOrder, view: SeatView) -> Move | Note:
    table = view.table
    if order.amounts is None or order.amounts[1] < table.lowest_bid:
        return note("orders.lapsed_stuck") if table.dealer_is_stuck else Pass()
    if table.pitcher in view.allies:
        return note("orders.lapsed_partner")
    return Bid(max(order.amounts[0], table.lowest_bid))


def _play(order: PlayOrder, view: SeatView) -> Move | Note:
    card = order.card
    if order.if_partner_wins:
        if view.table.winning is None:
            return note("orders.lapsed_lead")
        if view.table.winning.seat not in view.allies:
            if order.otherwise is None:
                return note("orders.lapsed_losing")
            card = order.otherwise
    if card not in view.cards:
        return note("orders.lapsed_card", card=card)
    return Play(card) if card in view.playable else note("orders.lapsed_illegal", card=card)
