"""A 👍 on one of our messages. It answers nothing, so its sender is told what to type."""

from tenpoint.model import asking
from tenpoint.model.message import Shown
from tenpoint.model.notices import note
from tenpoint.model.person import PersonId
from tenpoint.model.transaction import Transaction


def answer(tx: Transaction, address: str, room: str | None, shown: list[Shown]) -> None:
    """`shown` is what our message asked. If it asks nothing now, the reaction is just a smile."""
    if (person := tx.repo.person_at(address)) is None:
        return
    asked = {item.question for item in shown if not item.in_passing}
    if questions := [question for question in asking.open_to(tx, address) if question.id in asked]:
        told = note("question.reaction", name=person.name, **questions[-1].facts)
        if room:
            tx.answer_in(person.channel, room, questions[-1].put(told))
        else:
            tx.write_to(person.channel, address, questions[-1].put(told))
    elif any(_is_still_their_turn(tx, person.id, item) for item in shown):
        tx.write_to(person.channel, address, note("question.reaction_to_turn"))


def _is_still_their_turn(tx: Transaction, person: PersonId, shown: Shown) -> bool:
    if shown.deal is None or shown.step is None:
        return False
    table = tx.repo.table(shown.table)
    seat = table.seat_of(person)
    turn = None if seat is None else table.deals[shown.deal].turns.get(seat)
    return turn is not None and turn.step == shown.step
