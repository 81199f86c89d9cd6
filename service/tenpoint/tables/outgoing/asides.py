"""What was done for a player, or to them. It is secret, and goes with their next message."""

from tenpoint.pitch.cards import trumps_among
from tenpoint.pitch.moves import Give, Keep, Move, Play, Trump
from tenpoint.tables.model.deal import Deal, Made
from tenpoint.tables.model.notices import Note, Urgency, note
from tenpoint.tables.model.presence import is_covered
from tenpoint.tables.model.table import Table
from tenpoint.tables.model.transaction import Transaction


def after_move(
    tx: Transaction, table: Table, deal: Deal, mover: int, move: Move, how: Made
) -> None:
    for seat in table.people:
        told = _done_for(deal, seat, move, how) if seat == mover else []
        tell(tx, table, deal, seat, told + _new_cards(table, deal, seat, move))


def tell(tx: Transaction, table: Table, deal: Deal, seat: int, told: list[Note]) -> None:
    if not told or is_covered(tx, table, seat):
        return
    person = tx.person(table.people[seat])
    name = table.name if len(tx.seats_of(person)) > 1 else ""
    aside = note("aside.about", table=name, letter=table.letter(deal), items=told)
    tx.tell(person, aside, urgency=Urgency.ALONG)


def _done_for(deal: Deal, seat: int, move: Move, how: Made) -> list[Note]:
    is_delegated = seat in deal.orders and deal.orders[seat].auto
    if how is Made.TYPED or is_delegated:
        return []
    if how is Made.SETTLED:
        return [note("aside.settled")]
    if how is Made.EQUAL and isinstance(move, Play):
        return [note("aside.equal", card=move.card)]
    if how is Made.DUCKED and isinstance(move, Play):
        return [note("aside.ducked", card=move.card)]
    return [note("aside.moved", move=str(move), how=how)]


def _new_cards(table: Table, deal: Deal, seat: int, move: Move) -> list[Note]:
    hand = table.hand(deal)
    if isinstance(move, Trump) and (drawn := hand.drawn[seat]):
        live = trumps_among(drawn, move.suit)
        return [note("aside.drew", live=live, dead=[card for card in drawn if card not in live])]
    if isinstance(move, Keep | Give) and hand.table.stock_to == seat:
        before = table.hand(deal, moves=-1).held[seat]
        return [
            note("aside.stock", gained=[card for card in hand.held[seat] if card not in before])
        ]
    return []
