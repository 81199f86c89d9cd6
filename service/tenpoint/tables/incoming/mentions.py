"""Names in a line that only the sender's own tables can explain.

"Birch was fun. Bid 7" is in doubt only for someone who plays at birch, and the x of "Bid 6 x" is a
kiss unless a hand x is open.
"""

from contextlib import suppress
from dataclasses import replace

from tenpoint.tables.commands import last_question, turn_matching
from tenpoint.tables.commands.request import Request
from tenpoint.tables.incoming.parsed_line import ParsedLine
from tenpoint.tables.model.notices import Ambiguous, Refused
from tenpoint.tables.parsing.places import A_KISS


def hand_x_or_kiss(request: Request, line: ParsedLine) -> ParsedLine:
    """A move that ends in x is asked about if that could name a hand."""
    if not (line.letter == "x" and line.move and A_KISS.search(line.whole)):
        return line
    if "x" not in _own_places(request):
        return replace(line, letter=None)
    return line if line.table else line.as_guess()


def refusal_for(request: Request, line: ParsedLine) -> Refused | None:
    """Refuse a line that would go to one table or hand, while its talk names another."""
    is_for_a_table = line.command and not (line.changes_nothing or line.command.is_personal)
    if not (line.mentions and is_for_a_table):
        return None
    with suppress(Refused):  # The line goes nowhere, or its sender will be asked where.
        mentioned = line.mentions & _own_places(request)
        if mentioned and (others := mentioned - _destination(request, line)):
            return Ambiguous("refusal.other_place", name=min(others), text=line.text)
    return None


def _own_places(request: Request) -> set[str]:
    """The names of the sender's tables, and of the hands that are open there."""
    tables = request.tx.repo.tables_of(request.person.id)
    letters = {table.letter(deal) for table in tables for deal in table.open_deals}
    return letters | {table.name for table in tables}


def _destination(request: Request, line: ParsedLine) -> set[str]:
    """The names of the table and the hand that a line would go to."""
    if line.answer:
        return {name for q in last_question.seen_last(request) for name in (q.table, q.letter)}
    if not line.move:
        return {request.table().name}
    if line.move.typed.is_everywhere:
        return set()
    place = turn_matching.find_place(request)
    return {place.table.name, place.table.letter(place.deal)}
