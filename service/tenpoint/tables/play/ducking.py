"""Offering `duck on`, once, to someone who keeps doing by hand what it would do for them."""

from tenpoint.pitch.moves import Move, Play
from tenpoint.pitch.view import SeatView
from tenpoint.tables.model import foresight
from tenpoint.tables.model.notices import Urgency, note
from tenpoint.tables.model.person import Person
from tenpoint.tables.model.transaction import Transaction

OFFER_AFTER = 3


def watch(tx: Transaction, person: Person, view: SeatView, chosen: Move) -> None:
    """Count a move that a person has chosen from `view`, if it is a duck."""
    if person.duck is not None or len(view.cards) < 2:
        return
    card = foresight.duck_card(view)
    if not card or chosen != Play(card):
        return
    person.ducked_by_hand += 1
    if person.ducked_by_hand == OFFER_AFTER:
        tx.tell(person, note("person.duck_offer", times=OFFER_AFTER), urgency=Urgency.ALONG)
