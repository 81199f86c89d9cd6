"""Private notes on moves made for a player and cards they drew. Each goes with its hand's news."""

from tenpoint.model.deal import Deal, Made
from tenpoint.model.notices import Note, Role, Urgency, note
from tenpoint.model.presence import is_covered
from tenpoint.model.table import Table
from tenpoint.model.transaction import Transaction
from tenpoint.pitch.moves import Bid, Give, Keep, Move, Pass, Play, Trump


def after_move(
    tx: Transaction, table: Table, deal: Deal, mover: int, move: Move, how: Made
) -> None:
    is_delegated = mover in deal.orders and deal.orders[mover].auto
    if mover in table.people and not is_delegated and not is_covered(tx, table, mover):
        if how is Made.BY_ROBOT:  # Their time ran out, which can't wait for this hand's news.
            facts = {"move": str(move), "table": table.name, "letter": table.hand_name(deal)}
            told = note("aside.stood_in", **facts)
            tx.tell(tx.person(table.people[mover]), told, urgency=Urgency.ALONG)
        elif how not in (Made.TYPED, Made.ORDERED):
            tell(table, deal, mover, [_done_for(table, deal, mover, move, how)])
    for seat in table.people:
        tell(table, deal, seat, _new_cards(table, deal, seat, move))


def tell(table: Table, deal: Deal, seat: int, told: list[Note]) -> None:
    if told:
        table.seats[seat].feed.bookmark(deal.number).asides += told


def _done_for(table: Table, deal: Deal, seat: int, move: Move, how: Made) -> Note:
    view = table.public(deal)
    if not isinstance(move, Play):
        return note("aside.only_move", move=str(move))
    if how is Made.FORCED and view.partner == seat and move.card == view.called:
        return note("aside.called", card=view.called)
    is_last = not table.hand(deal).held[seat]
    return note("aside.played", Role.PLAYED_FOR, card=move.card, how=how, is_last=is_last)


def _new_cards(table: Table, deal: Deal, seat: int, move: Move) -> list[Note]:
    hand = table.hand(deal)
    drawn = hand.drawn[seat]
    if isinstance(move, Bid | Pass) and drawn:
        return [note("aside.kitty", cards=drawn)]
    if isinstance(move, Trump) and drawn and table.rules.has_refill:
        live = [card for card in hand.held[seat] if card in drawn]
        return [note("aside.drew", live=live, variant=table.variant)]
    if isinstance(move, Keep | Give) and hand.table.stock_to == seat:
        before = table.hand(deal, moves=-1).held[seat]
        return [
            note("aside.stock", gained=[card for card in hand.held[seat] if card not in before])
        ]
    return []
