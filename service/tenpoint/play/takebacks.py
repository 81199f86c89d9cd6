"""Undoing a hand's last moves, and clearing the orders and turns that depended on them."""

from tenpoint.model.deal import Deal, Orders, Turn
from tenpoint.model.notices import Role, ShowCards, Urgency, Why, note
from tenpoint.model.presence import is_covered
from tenpoint.model.table import Table
from tenpoint.model.transaction import Transaction
from tenpoint.pitch.moves import Discard, read_move
from tenpoint.play import story
from tenpoint.timing import clocks


def take_back(tx: Transaction, table: Table, deal: Deal, index: int) -> None:
    """Undo the move at `index` and all after it."""
    mover = deal.moves[index][0]
    facts = {
        "name": table.names[mover],
        "move": in_public(deal, index),
        "letter": table.hand_name(deal),
    }
    table.report(note("story.undone", Role.STORY, **facts))
    for seat, person in tx.people_at(table).items():
        if seat == mover or is_covered(tx, table, seat):
            continue
        had_turn = seat in deal.turns
        had_orders = deal.orders.get(seat, Orders()) != Orders()
        told = note("undo.done", had_turn=had_turn, had_orders=had_orders, **facts)
        urgency = Urgency.QUIET if had_turn or had_orders else Urgency.ASIDE
        tx.tell(person, told, table=table, look=ShowCards(why=Why.TAKEBACK), urgency=urgency)
    deal.moves = deal.moves[:index]
    deal.automatic = [earlier for earlier in deal.automatic if earlier < index]
    deal.takebacks += 1
    deal.takeback, deal.led_to_name_trump = None, False
    deal.orders = {}
    _forget_events(table, deal)
    deal.turns = {
        seat: Turn(step=deal.steps_of(seat), opened_at=tx.cause)
        for seat in table.public(deal).waiting
    }
    # Only a hand's first takeback gives a fresh clock, or `undo` could hold a turn for weeks.
    earlier = deal.answered.get(mover)
    if earlier and mover in deal.turns and earlier.step == deal.turns[mover].step:
        clocks.carry_over(tx, earlier, deal.turns[mover], stopped_at=deal.chosen_at[mover])


def _forget_events(table: Table, deal: Deal) -> None:
    """Drop what is remembered of the events that have just been undone."""
    kinds = [event.kind for event in table.public(deal).events]
    deal.stood_in = [index for index in deal.stood_in if index < len(kinds)]
    for seat in table.seats:
        if mark := seat.feed.bookmarks.get(deal.number):
            mark.read_to = min(mark.read_to, story.finished_count(kinds))
            mark.last_read_from, mark.answered_at = min(mark.last_read_from, mark.read_to), None
            mark.asides = [item for item in mark.asides if item.role is not Role.PLAYED_FOR]
            mark.asides_read = min(mark.asides_read, len(mark.asides))


def lapse(tx: Transaction, table: Table, deal: Deal) -> None:
    """Drop any request to undo, because another move has been made."""
    takeback, deal.takeback = deal.takeback, None
    if takeback and not takeback.was_refused and takeback.seat in table.people:
        told = note("undo.lapsed", letter=table.hand_name(deal))
        tx.tell(tx.person(table.people[takeback.seat]), told, urgency=Urgency.ALONG)


def in_public(deal: Deal, index: int) -> str | None:
    """A move as the table may hear of it. A discard stays secret."""
    move = deal.moves[index][1]
    return None if isinstance(read_move(move), Discard) else move
