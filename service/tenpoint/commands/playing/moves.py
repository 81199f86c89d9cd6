"""Handling a move: making it, storing it until its turn, or asking the player to confirm it."""

from collections.abc import Sequence
from dataclasses import replace

from tenpoint.commands.playing import meaning, orders, turn_matching
from tenpoint.commands.playing.seat_in_hand import SeatInHand
from tenpoint.commands.request import Request
from tenpoint.model import asking
from tenpoint.model.deal import BidOrder, Made, Orders, PlayOrder
from tenpoint.model.notices import Refused, Urgency, Why, note
from tenpoint.model.question import Guess, Question, QuestionKind
from tenpoint.parsing.typed_move import TypedMove
from tenpoint.pitch.cards import Card
from tenpoint.pitch.legality import Fault, IllegalMove
from tenpoint.pitch.moves import MOON, Bid, Call, Move, Play, Trump
from tenpoint.pitch.view import Phase
from tenpoint.play import game
from tenpoint.timing import clocks


def move(request: Request, place: SeatInHand | None = None) -> None:
    typed = request.typed_move
    everywhere = turn_matching.turns_waiting(request) if typed.is_everywhere else []
    place = place and place.if_still(request.person.id, typed)
    for each in everywhere or [place or turn_matching.find_hand(request)]:
        try:
            _move_at(request, each, typed)
        except Refused as refusal:
            has_others = len(each.table.turns_of(each.seat)) > 1
            if has_others and request.in_private and not request.hand_name:
                refusal.preface = [note("refusal.for_hand", letter=each.hand_name)]
            raise turn_matching.about(request, each, refusal) from None


def _move_at(request: Request, place: SeatInHand, typed: TypedMove) -> None:
    place.check_lesson(typed)
    bidding = place.view.table.phase is Phase.BID
    is_moon = bidding and typed.amounts == (MOON, MOON)
    unasked = request.in_private and not turn_matching.was_prompted(request, place)
    if bidding and (typed.is_range or unasked) and not (is_moon and place.seat in place.deal.turns):
        _bid_ahead(request, place, typed)
        return
    if likely := meaning.for_off_card(typed, place.view):
        ask_if_meant(request, place, likely)
        return
    moves = _legal(place, typed)
    if _may_be_meant_as_a_lead(request, place, moves[0]):
        ask_if_meant(request, place, typed)
        return
    if bidding:
        place.deal.orders[place.seat] = Orders(trump=typed.suit)
    if is_moon:
        ask_about_moon(request, place)
    else:
        make(request, place, moves, place.cards(typed.then))


def make(request: Request, place: SeatInHand, moves: list[Move], run: Sequence[Card] = ()) -> None:
    """Make moves that the player has chosen and that are legal, or keep one for their turn."""
    if place.may_play_early:
        _play_early(request, place, moves[0], run)
        return
    if run:
        place.deal.orders[place.seat] = Orders(run=list(run))
    if isinstance(moves[0], Trump):
        place.deal.led_to_name_trump = len(moves) > 1
    place.note_answer()
    for chosen in moves:
        game.make_move(request.tx, place.table, place.deal, place.seat, chosen, Made.TYPED)
    request.acknowledge(place.table)
    if run and place.deal.orders.get(place.seat, Orders()).run and not request.by_mail:
        orders.echo(request, place)
    _has_answered(request, place)


def ask_if_meant(request: Request, place: SeatInHand, typed: TypedMove) -> None:
    """Ask the player in private to confirm a legal move. `unsure.answer` takes the answer."""
    moves, run = list(map(str, _legal(place, typed))), place.cards(typed.then)
    trump = typed.suit if place.view.table.phase is Phase.BID else None
    guess = Guess(moves=moves, trump=trump, run=run)
    question = asking.ask(
        request.tx, request.person.address, QuestionKind.MOVE, place.table, place.deal, guess=guess
    )
    verb = moves[0].split()[0]
    lacked = "" if request.in_private or verb in request.message.text.lower() else verb
    facts = {"moves": moves, "trump": trump, "run": run, "lacked": lacked}
    told = question.put(note("question.guess", **facts, **place.label))
    # Someone who spoke in the room believes that they have moved, and is not looking here.
    urgency = Urgency.QUIET if request.in_private else Urgency.BUZZ
    request.tx.tell(request.person, told, table=place.table, urgency=urgency)


def answer_moon(request: Request, question: Question, agreed: bool) -> None:
    place = SeatInHand.asked_about(request.tx, question)
    if agreed:
        make(request, place, [Bid(MOON)])
    else:
        place.deal.orders.pop(place.seat, None)
        request.answer(note("question.no_moon"))


def ask_about_moon(request: Request, place: SeatInHand) -> None:
    question = asking.ask(
        request.tx, request.person.address, QuestionKind.MOON, place.table, place.deal
    )
    told = note(
        "question.moon",
        name=place.table.names[place.seat],
        score=place.table.scores[place.table.rules.team_of(place.seat)],
        variant=place.table.variant,
        is_next=place.deal is place.table.open_deals[0],
        **place.label,
    )
    if request.in_private:
        request.tx.tell(request.person, question.put(told), table=place.table)
    else:
        request.answer(question.put(told))


def _may_be_meant_as_a_lead(request: Request, place: SeatInHand, chosen: Move) -> bool:
    """Whether a bare card, sent when a partner is to be called, is one that its sender holds.

    In a room every bare card is asked about. Asking only about those that are held would tell the
    room which they are.
    """
    if not isinstance(chosen, Call) or request.command == "call":
        return False
    return chosen.card in place.view.cards or not request.in_private


def _legal(place: SeatInHand, typed: TypedMove) -> list[Move]:
    try:
        return place.moves(typed)
    except IllegalMove as error:
        raise turn_matching.refusal_for(error.fault, place) from None


def _has_answered(request: Request, place: SeatInHand) -> None:
    if request.by_mail and request.bound_to:
        feed, deals = place.table.seats[place.seat].feed, place.table.open_deals
        due = [replace(place, deal=deal) for deal in deals if place.seat in deal.turns]
        feed.has_turns_left = any(turn_matching.was_prompted(request, each) for each in due)
        if not feed.has_turns_left and any(_is_unmailed(request, each) for each in due):
            feed.cards_owed = Why.TURN  # Their mail was waiting for this last answer.
    clocks.played_in_person(request.tx, place.table, place.seat)


def _is_unmailed(request: Request, place: SeatInHand) -> bool:
    shown = request.tx.repo.shown(request.person.address, place.table.id, place.deal.number)
    return all(item.step != place.deal.steps_of(place.seat) for item in shown)


def _play_early(request: Request, place: SeatInHand, chosen: Move, run: Sequence[Card]) -> None:
    assert isinstance(chosen, Play)
    answer = PlayOrder(card=chosen.card, answered_at=request.message.sent_at)
    place.deal.orders[place.seat] = Orders(play=answer, run=list(run))
    _has_answered(request, place)
    # By mail, confirm the card only alongside a prompt for the player's other open turns.
    if not request.by_mail:
        orders.echo(request, place)
    elif place.table.seats[place.seat].feed.has_turns_left:
        orders.echo(request, place, Urgency.ALONG)


def _bid_ahead(request: Request, place: SeatInHand, typed: TypedMove) -> None:
    if typed.steals:
        raise Refused("refusal.no_steal")
    if typed.amounts:
        if typed.amounts[0] == MOON:
            raise Refused("orders.no_moon")
        if typed.amounts[1] > place.table.rules.points:
            raise turn_matching.refusal_for(Fault.BID_TOO_HIGH, place)
        if typed.amounts[0] < place.table.rules.min_bid:
            raise turn_matching.refusal_for(Fault.BID_TOO_LOW, place)
    bid = BidOrder(amounts=typed.amounts, answered_at=request.message.sent_at)
    orders.lodge(request, place, Orders(bid=bid, trump=typed.suit))
