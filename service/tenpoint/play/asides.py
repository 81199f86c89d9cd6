"""Private notes on moves made for a player and cards they drew, sent with their next letter."""

from tenpoint.model.deal import Deal, Made
from tenpoint.model.notices import Note, Urgency, note
from tenpoint.model.presence import is_covered
from tenpoint.model.table import Table
from tenpoint.model.transaction import Transaction
from tenpoint.pitch.moves import Bid, Give, Keep, Move, Pass, Play, Trump


def after_move(
    tx: Transaction, table: Table, deal: Deal, mover: int, move: Move, how: Made
) -> None:
    for seat in table.people:
        told = _done_for(table, deal, seat, move, how) if seat == mover else []
        tell(tx, table, deal, seat, told + _new_cards(table, deal, seat, move))


def tell(tx: Transaction, table: Table, deal: Deal, seat: int, told: list[Note]) -> None:
    if not told or is_covered(tx, table, seat):
        return
    person = tx.person(table.people[seat])
    name = table.name if len(tx.seats_of(person)) > 1 else ""
    aside = note("aside.about", table=name, letter=table.hand_name(deal), items=told)
    tx.tell(person, aside, urgency=Urgency.ALONG)


def _done_for(table: Table, deal: Deal, seat: int, move: Move, how: Made) -> list[Note]:
    is_delegated = seat in deal.orders and deal.orders[seat].auto
    if how is Made.TYPED or is_delegated:
        return []
    view = table.public(deal)
    if how is Made.FORCED and view.partner == seat and view.called and move == Play(view.called):
        return [note("aside.called", card=view.called)]
    if how is Made.SETTLED:
        return [note("aside.settled")]
    if how is Made.EQUAL and isinstance(move, Play):
        return [note("aside.equal", card=move.card)]
    if how is Made.DUCKED and isinstance(move, Play):
        return [note("aside.ducked", card=move.card)]
    if how is Made.FORCED and isinstance(move, Play) and table.hand(deal).held[seat]:
        return [note("aside.only_card", card=move.card)]
    return [note("aside.moved", move=str(move), how=how)]


def _new_cards(table: Table, deal: Deal, seat: int, move: Move) -> list[Note]:
    hand = table.hand(deal)
    drawn = hand.drawn[seat]
    if isinstance(move, Bid | Pass) and drawn:
        return [note("aside.kitty", cards=drawn)]
    if isinstance(move, Trump) and drawn and table.rules.has_refill:
        live = [card for card in hand.held[seat] if card in drawn]
        return [note("aside.drew", live=live, dead=[card for card in drawn if card not in live])]
    if isinstance(move, Keep | Give) and hand.table.stock_to == seat:
        before = table.hand(deal, moves=-1).held[seat]
        return [
            note("aside.stock", gained=[card for card in hand.held[seat] if card not in before])
        ]
    return []
