"""A move that we are not sure of: put to its player in private, and made by their `yes`."""

from dataclasses import replace
from datetime import timedelta

from tenpoint.pitch.moves import MOON, Bid, read_move
from tenpoint.pitch.view import Phase
from tenpoint.tables.commands import moves, turn_matching, undo
from tenpoint.tables.commands.place import Place
from tenpoint.tables.commands.request import Request
from tenpoint.tables.model.deal import Orders
from tenpoint.tables.model.message import Message
from tenpoint.tables.model.notices import NotUnderstood, Refused, note
from tenpoint.tables.model.person import Person
from tenpoint.tables.model.policy import MAX_MESSAGE_CHARS
from tenpoint.tables.model.transaction import Transaction
from tenpoint.tables.parsing.vocabulary import SECOND_CHOICE

JUST_MOVED = timedelta(minutes=15)


def corrects_last_move(tx: Transaction, message: Message, person: Person) -> bool:
    """Whether this is "actually the 6", straight after a move. The next turn may be open by now."""
    if not person.wrote_at or not SECOND_CHOICE.search(message.text[:MAX_MESSAGE_CHARS]):
        return False
    since = max(person.wrote_at, message.sent_at - JUST_MOVED)
    times = [d.chosen_at.get(seat) for table, seat in tx.seats_of(person) for d in table.deals]
    return any(at and at >= since for at in times)


def ask(request: Request) -> None:
    if corrects_last_move(request.tx, request.message, request.person):
        try:
            undo.suggest(request)
            return
        except Refused as no_undo:
            if not any(table.turns_of(seat) for table, seat in request.games()):
                raise
            request.tx.tell(request.person, no_undo.note)
    meant = replace(request, command=request.args["meant"])
    said = request.person.last_said
    edits_a_move = request.message.edits and said and said.id == request.message.edits
    if edits_a_move and not _has_early_card(request):
        raise Refused("question.edited_move")
    place, typed = turn_matching.find_place(meant), meant.typed_move
    if place.seat not in place.deal.turns and not place.may_play_early:
        raise NotUnderstood("question.bid_ahead", variant=place.table.variant)
    place.check_lesson(typed)
    moves.ask_if_meant(request, place, typed.for_off_card(place.view) or typed)


def answer(request: Request, place: Place, agreed: bool) -> None:
    guess = place.deal.guess_of(place.seat)
    assert guess
    place.deal.set_guess(place.seat, None)
    if not agreed:
        request.answer(note("question.no_change" if place.may_play_early else "question.no_guess"))
        return
    chosen = list(map(read_move, guess.moves))
    if place.view.table.phase is Phase.BID:
        place.deal.orders[place.seat] = Orders(trump=guess.trump)
    if chosen == [Bid(MOON)]:
        moves.ask_about_moon(request, place)
    else:
        moves.make(request, place, chosen, guess.run)


def _has_early_card(request: Request) -> bool:
    """Whether one waits for its turn, so that an edit can still change it."""
    return any(deal.answered_early_at(seat) for _, deal, seat in request.hands())
