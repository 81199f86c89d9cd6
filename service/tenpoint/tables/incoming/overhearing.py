"""Talk in a room. The bot stays out of it, but to say once that a mail player can't hear it."""

import re

from tenpoint.tables.model.message import Message
from tenpoint.tables.model.notices import note
from tenpoint.tables.model.policy import MAX_MESSAGE_CHARS
from tenpoint.tables.model.transaction import Transaction


def overhear(tx: Transaction, message: Message) -> None:
    table = tx.repo.table_in(message.room) if message.room else None
    if table is None or table.shut_out or table.seat_of(message.sender) is None:
        return
    speaker, text = tx.person(message.sender), message.text[:MAX_MESSAGE_CHARS]
    if speaker.knows_say or speaker.stopped:
        return
    for seat, person in tx.people_at(table).items():
        first_name = re.escape(table.names[seat].split()[0])
        if person.channel != table.channel and re.search(rf"\b{first_name}\b", text, re.I):
            speaker.knows_say = True
            tx.announce(table, note("person.out_of_earshot", name=table.names[seat]))
            return
