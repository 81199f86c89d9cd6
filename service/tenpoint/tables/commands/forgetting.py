"""`forget me`: erase a person, and leave other people's games whole."""

from tenpoint.tables.commands import seating, unnaming
from tenpoint.tables.commands.request import Request
from tenpoint.tables.contests import entrants
from tenpoint.tables.model import asking
from tenpoint.tables.model.notices import note
from tenpoint.tables.model.question import Kind, Question
from tenpoint.tables.model.table import Table


def ask(request: Request) -> None:
    question = asking.ask(request.tx, request.person.id, Kind.FORGET)
    request.answer(question.put(note("person.forget_question")))


def answer(request: Request, question: Question, agreed: bool) -> None:
    tx, person = request.tx, request.person
    if not agreed:
        request.answer(note("person.kept"))
        return
    live = tx.repo.tables_of(person.id)
    tables = [*live, *tx.repo.past_tables_of(person.id, None)]
    unnaming.unname(tx, person, tables, entrants.all_knowing(tx, person.id))
    for table in tables:
        if table in live:
            seating.stand_up(tx, table, person.id, note("person.left_for_good"))
        elif (seat := table.seat_of(person.id)) is not None:
            table.seats[seat].person = None
        _unlink(tx.touch(table), person.id)
    entrants.forget(tx, person.id)
    tx.repo.erase_person(person.id)
    tx.notices[:] = [notice for notice in tx.notices if notice.address != person.id]
    if not request.in_private:  # They may have no private chat, and none is opened for a farewell.
        request.answer(note("person.forgotten"))
    tx.write_to(person.channel, person.id, note("person.forgotten")).farewell = True


def _unlink(table: Table, person: str) -> None:
    table.errands = [errand for errand in table.errands if errand.person != person]
    if table.opener == person:
        table.opener = None
    for deal in table.deals:
        if person in deal.holders:
            # Until the hand is scored, they must not come back and sit down at another seat.
            seat = deal.holders.pop(person)
            if deal in table.open_deals:
                deal.holders[table.alias(person)] = seat
