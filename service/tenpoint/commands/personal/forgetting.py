"""`forget me`: erase a person, and leave other people's games whole."""

from collections.abc import Collection
from typing import Any

from tenpoint.commands.request import Request
from tenpoint.commands.tables import seating
from tenpoint.contests import entrants
from tenpoint.model import asking
from tenpoint.model.contests import Contest
from tenpoint.model.notices import Note, Private, Public, note
from tenpoint.model.person import Person
from tenpoint.model.question import Question, QuestionKind
from tenpoint.model.table import Table
from tenpoint.model.transaction import Transaction

NOBODY = "A former player"
_NEVER_NAMES = {
    "card", "cards", "deck", "game", "kind", "league", "letter", "level", "move", "moves", "phase",
    "rank", "role", "rules", "table", "tables", "title", "topic", "trump", "variant", "what",
}  # fmt: skip
"""The facts that are left alone, as a player can have the name of a table, a card or a move."""


def ask(request: Request) -> None:
    question = asking.ask(request.tx, request.person.id, QuestionKind.FORGET)
    request.answer(question.put(note("person.forget_question")))


def answer(request: Request, question: Question, agreed: bool) -> None:
    tx, person = request.tx, request.person
    if not agreed:
        request.answer(note("person.kept"))
        return
    live = tx.repo.tables_of(person.id)
    tables = [*live, *tx.repo.past_tables_of(person.id, None)]
    unname(tx, person, tables, entrants.all_knowing(tx, person.id))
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


def unname(
    tx: Transaction, person: Person, tables: Collection[Table], contests: Collection[Contest]
) -> None:
    """`tables` and `contests` are all that know them, and must not have lost their name yet."""
    names = {person.name, *person.former_names}
    names |= {entrant.name for each in contests if (entrant := each.entrant(person.id))}
    for table in tables:
        theirs = [seat for seat in table.seats if person.id in (seat.person, seat.guest)]
        names |= {seat.guest_name or seat.name for seat in theirs}
    for notice in [*tx.repo.unsent_with([*names, person.id]), *tx.notices]:
        _unname_notice(notice, person, names - _namesakes(tx, notice, person))
    for table in tables:
        own = names - _others_at(table, person)
        table.news = _without(own, table.news)
        for seat in table.seats:
            seat.unread = _without(own, seat.unread)
            if seat.person == person.id:
                seat.name = NOBODY
            elif seat.guest == person.id:
                seat.guest_name = NOBODY


def _namesakes(tx: Transaction, notice: Public | Private, person: Person) -> set[str]:
    """The names that, in this notice, may mean someone else whom its reader knows."""
    repo, reader = tx.repo, notice.address
    if notice.table:
        return _others_at(repo.table(notice.table), person)
    if isinstance(notice, Private):
        tables, contests = repo.tables_of(reader), entrants.all_knowing(tx, reader)
    else:
        past = [*repo.leagues.past_in(reader, 1), *repo.challenges.past_in(reader, 1)]
        tables, contests = repo.tables_in(reader), [*tx.contests_in(reader), *past]
    entered = {each.name for it in contests for each in it.entrants if each.person != person.id}
    return entered.union(*(_others_at(table, person) for table in tables))


def _others_at(table: Table, person: Person) -> set[str]:
    others = [seat for seat in table.seats if person.id not in (seat.person, seat.guest)]
    return {seat.guest_name or seat.name for seat in others}


def _unname_notice(notice: Public | Private, person: Person, names: set[str]) -> None:
    notice.notes = _without(names, notice.notes)
    if isinstance(notice, Public):
        notice.mentions = [address for address in notice.mentions if address != person.id]
    elif notice.look and notice.look.nudged_by in names:
        notice.look.nudged_by = NOBODY


def _without(names: set[str], notes: list[Note]) -> list[Note]:
    """A note that has their name and a `text` is their own table talk, and is dropped."""
    kept = [
        item for item in notes if not ("text" in item.facts and item.facts.get("name") in names)
    ]
    return [_renamed(names, item) for item in kept]


def _renamed(names: set[str], fact: Any) -> Any:
    match fact:
        case Note():
            return fact.model_copy(update={"facts": _renamed(names, fact.facts)})
        case dict():
            return fact | {key: _renamed(names, fact[key]) for key in fact.keys() - _NEVER_NAMES}
        case list() | tuple():
            return [_renamed(names, item) for item in fact]
        case str() if fact in names:
            return NOBODY
    return fact
