"""`say`: table talk, passed on to the players who can't read the room."""

from tenpoint.commands import find
from tenpoint.commands.request import Request
from tenpoint.model.notices import Refused, Urgency, note
from tenpoint.model.policy import MAX_SAY_CHARS


def say(request: Request, text: str) -> None:
    table, seat = find.own_seat(request)
    if len(text) > MAX_SAY_CHARS:
        raise Refused("person.long_say", most=MAX_SAY_CHARS)
    said = note("person.said", name=table.names[seat], text=text)
    tx = request.tx
    if request.in_private:
        tx.announce(table, said)
    others = [p for p in tx.people_at(table).values() if p is not request.person]
    elsewhere = [person for person in others if not tx.in_room(table, person)]
    for person in elsewhere:
        tx.tell(person, said, table=table, urgency=Urgency.ASIDE)
    if request.in_private:
        has_listeners = bool(others or table.room)
        tx.tell(request.person, note("person.you_said", heard=has_listeners), urgency=Urgency.ASIDE)
    else:
        request.person.tips.knows_say = True
        request.answer(note("person.passed_on", names=[person.name for person in elsewhere]))
