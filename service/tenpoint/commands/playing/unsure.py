"""Asking a player to confirm a move or command that we are unsure of, and acting on the answer."""

from datetime import timedelta

from tenpoint.commands import find
from tenpoint.commands.playing import meaning, moves, turn_matching, undo
from tenpoint.commands.playing.seat_in_hand import SeatInHand
from tenpoint.commands.request import Request
from tenpoint.model import asking
from tenpoint.model.deal import Orders
from tenpoint.model.notices import NotUnderstood, Refused, note
from tenpoint.model.question import Question, QuestionKind
from tenpoint.pitch.moves import MOON, Bid, read_move
from tenpoint.pitch.view import Phase

JUST_MOVED = timedelta(minutes=15)


def corrects_last_move(request: Request) -> bool:
    """Whether the line corrects the move just made, as "actually the 6" does, even if the player's
    next turn has opened."""
    tx, person = request.tx, request.person
    if not person.activity.wrote_at or not request.is_correction:
        return False
    since = max(person.activity.wrote_at, request.message.sent_at - JUST_MOVED)
    times = [d.chosen_at.get(seat) for table, seat in tx.seats_of(person) for d in table.deals]
    return any(at and at >= since for at in times)


def ask(request: Request) -> None:
    if corrects_last_move(request):
        try:
            undo.suggest(request)
            return
        except Refused as no_undo:
            if not any(table.turns_of(seat) for table, seat in find.games(request)):
                raise
            request.tx.tell(request.person, no_undo.note)
    said = request.person.activity.last_said
    edits_a_move = request.message.edits and said and said.id == request.message.edits
    if edits_a_move and not _has_early_move(request):
        may_undo = all(table.options.undo for table, _ in find.games(request))
        raise Refused("question.edited_move", may_undo=may_undo)
    place, typed = turn_matching.find_hand(request), request.typed_move
    if place.seat not in place.deal.turns and not place.may_play_early:
        bid = turn_matching.bid_in_full(typed, place)
        refusal = NotUnderstood("question.bid_ahead", bid=bid, variant=place.table.variant)
        raise turn_matching.about(request, place, refusal)
    place.check_lesson(typed)
    moves.ask_if_meant(request, place, meaning.for_off_card(typed, place.view) or typed)


def ask_about_command(request: Request) -> None:
    """Ask to confirm a command. Those in one message share a question, so one `yes` does all."""
    earlier = [each for each in request.tx.asked if each.kind is QuestionKind.COMMAND]
    question = (
        earlier[0]
        if earlier
        else asking.ask(request.tx, request.person.address, QuestionKind.COMMAND)
    )
    question.commands += f"{request.as_typed}\n"
    request.answer(question.put(note("question.command", command=request.as_typed)))


def answer(request: Request, question: Question, agreed: bool) -> None:
    place, guess = SeatInHand.asked_about(request.tx, question), question.guess
    assert guess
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


def _has_early_move(request: Request) -> bool:
    """Whether the sender has an early move waiting for its turn, which an edit can still change."""
    return any(deal.answered_early_at(seat) for _, deal, seat in find.hands(request))
