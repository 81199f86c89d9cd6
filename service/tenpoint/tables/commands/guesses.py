"""A move that we are not sure of: put to its player in private, and made by their `yes`."""

from dataclasses import replace

from tenpoint.pitch.moves import MOON, Bid, read_move
from tenpoint.pitch.view import Phase
from tenpoint.tables.commands import moves, turn_matching
from tenpoint.tables.commands.request import Request
from tenpoint.tables.commands.turn_matching import Place
from tenpoint.tables.model.notices import NotUnderstood, Refused, note
from tenpoint.tables.model.table import Orders


def ask(request: Request) -> None:
    meant = replace(request, command=request.args["meant"])
    said = request.person.last_said
    if request.message.edits and said and said.id == request.message.edits:
        raise Refused("question.edited_move")
    place, typed = turn_matching.find_place(meant), meant.typed_move
    if place.seat not in place.deal.turns:
        raise NotUnderstood("question.bid_ahead")
    place.check_lesson(typed)
    moves.ask_if_meant(request, place, typed.for_off_jack(place.view) or typed)


def answer(request: Request, place: Place, agreed: bool) -> None:
    turn = place.deal.turns[place.seat]
    guess, turn.guess = turn.guess, None
    assert guess
    if not agreed:
        request.answer(note("question.no_guess"))
        return
    chosen = list(map(read_move, guess.moves))
    if place.view.table.phase is Phase.BID:
        place.deal.orders[place.seat] = Orders(trump=guess.trump)
    if chosen == [Bid(MOON)]:
        moves.ask_about_moon(request, place)
    else:
        moves.make(request, place, chosen)
