"""`undo` and "oops": which move may be taken back, and who must agree. `play.takebacks` does it."""

from tenpoint.commands import find
from tenpoint.commands.playing import turn_matching
from tenpoint.commands.playing.seat_in_hand import SeatInHand
from tenpoint.commands.request import Request
from tenpoint.model import asking
from tenpoint.model.deal import Deal, Takeback
from tenpoint.model.notices import Refused, Role, Urgency, note
from tenpoint.model.policy import MAX_TAKEBACKS_IN_A_HAND
from tenpoint.model.question import Question, QuestionKind
from tenpoint.pitch.moves import Discard, Play, Trump, read_move
from tenpoint.pitch.view import Phase
from tenpoint.play import takebacks


def undo(request: Request) -> None:
    if place := _answered_early(request):
        del place.deal.orders[place.seat]
        request.answer(note("undo.withdrawn", **place.label))
    else:
        _ask_or_take_back(request, _last_place(request))


def suggest(request: Request) -> None:
    """Ask someone who has said "oops" whether they mean an undo."""
    if early := _answered_early(request):
        waits = Refused("undo.not_played_yet", letter=early.hand_name, phase=early.view.table.phase)
        raise turn_matching.about(request, early, waits)
    place = _last_place(request)
    index = _move_to_undo(request, place)
    question = asking.ask(
        request.tx, request.person.address, QuestionKind.OOPS, place.table, place.deal
    )
    told = note("undo.suggested", move=place.deal.moves[index][1], **place.label)
    request.tx.tell(request.person, question.put(told), table=place.table)


def answer_suggestion(request: Request, question: Question, agreed: bool) -> None:
    if agreed:
        _ask_or_take_back(request, SeatInHand.asked_about(request.tx, question))
    else:
        request.answer(note("undo.not_meant"))


def answer_request(request: Request, question: Question, agreed: bool) -> None:
    """The first opponent to answer decides."""
    mine = SeatInHand.asked_about(request.tx, question)
    table, deal, takeback = mine.table, mine.deal, mine.deal.takeback
    assert takeback
    name = table.names[mine.seat]
    if agreed:
        index = _last_choice(deal, takeback.seat)
        assert index is not None
        request.report(table, note("question.agreed", name=name))
        takebacks.take_back(request.tx, table, deal, index)
    else:
        takeback.was_refused = True
        request.report(table, note("undo.refused", name=name))
        table.seats[takeback.seat].feed.is_awaited = True


def _ask_or_take_back(request: Request, place: SeatInHand) -> None:
    tx, table, deal = request.tx, place.table, place.deal
    index = _move_to_undo(request, place)
    opponents = [seat for seat in table.people if seat not in place.view.table.side_of(place.seat)]
    if not opponents:
        table.outcome.undone_freely = True
        request.acknowledge(table)
        takebacks.take_back(tx, table, deal, index)
        return
    deal.takeback = Takeback(seat=place.seat)
    facts = {"name": table.names[place.seat], "move": takebacks.in_public(deal, index)}
    names = [table.names[seat] for seat in opponents]
    news = note("undo.proposed", names=names, **facts, **place.label)
    for seat in opponents:
        opponent = tx.person(table.people[seat])
        question = asking.ask(tx, opponent.address, QuestionKind.UNDO, table, deal)
        told = question.put(note("undo.asked", Role.TAKEBACK, **facts, **place.label))
        tx.tell(opponent, told, table=table, urgency=Urgency.BUZZ)
        question.put(news)
    request.report(table, news)


def _answered_early(request: Request) -> SeatInHand | None:
    """The hand of the sender's latest early move still to be made, if `undo` can mean that."""
    if not request.in_private or not find.live_tables(request):
        return None
    places = [place for place in _places(request) if not place.deal.line]
    answered = {}
    for place in places:
        at = place.deal.answered_early_at(place.seat)
        if at and at <= request.message.sent_at:
            answered[place] = at
    if not answered:
        return None
    times = {place: answered.get(place) or place.deal.chosen_at.get(place.seat) for place in places}
    since = [place for place, at in times.items() if at and at >= max(answered.values())]
    if len(since) > 1:
        raise turn_matching.which_hand(request, since, text="undo")
    return since[0]


def _places(request: Request) -> list[SeatInHand]:
    return [
        SeatInHand(table, deal, seat)
        for table, seat in find.games(request)
        for deal in table.deals
        if request.hand_name in (None, table.hand_name(deal))
    ]


def _last_place(request: Request) -> SeatInHand:
    """The hand in which the sender last chose a move, even if it has been scored since."""
    if not find.live_tables(request) and find.past_tables(request):
        raise Refused("undo.hand_over")
    places = _places(request)
    times = {place: at for place in places if (at := place.deal.chosen_at.get(place.seat))}
    latest = [place for place, at in times.items() if at == max(times.values())]
    latest = latest or [place for place in places if not place.deal.line]
    if not latest:
        raise Refused("refusal.no_such_hand", letter=request.hand_name)
    if len(latest) > 1 and any(place.deal.steps_of(place.seat) for place in latest):
        raise turn_matching.which_hand(request, latest, text="undo")
    return latest[0]


def _move_to_undo(request: Request, place: SeatInHand) -> int:
    """The move's index in `deal.moves`. Refuses, with the reason, if it can't be taken back."""
    table, deal = place.table, place.deal
    if not table.options.undo:
        raise Refused("challenge.sealed" if table.challenge else "undo.off")
    if (index := _last_choice(deal, place.seat)) is None:
        raise Refused("undo.no_move")
    if place.view.table.phase is Phase.OVER:
        raise Refused("undo.hand_over")
    _check_not_stale(request, place, index)
    peoples_seats = {*deal.holders.values(), *deal.forgotten_holders.values()} - {place.seat}
    for count, (seat, _) in enumerate(deal.moves[index:], index):
        if seat in peoples_seats:
            raise Refused("undo.moved_since", name=table.names[seat])
        if table.hand(deal, count).stock != table.hand(deal, count + 1).stock:
            raise Refused("undo.new_cards", variant=table.variant)
    if place.view.table.is_partner_hidden and len(table.people) > 1:
        raise Refused("undo.partner_hidden")
    if deal.takebacks >= MAX_TAKEBACKS_IN_A_HAND:
        raise Refused("undo.too_many", most=MAX_TAKEBACKS_IN_A_HAND)
    if deal.takeback:
        raise Refused("undo.asked_before", was_refused=deal.takeback.was_refused)
    return index


def _check_not_stale(request: Request, place: SeatInHand, index: int) -> None:
    """An `undo` that comes late, or twice, must not take back some other move."""
    turn_matching.check_no_takeback_since(request, [place])
    sent_at = request.message.sent_at
    step = sum(seat == place.seat for seat, _ in place.deal.moves[:index])
    is_older_letter = turn_matching.replies_to_step_before(request, place, step)
    if is_older_letter or place.deal.chosen_at.get(place.seat, sent_at) > sent_at:
        raise Refused("undo.too_late")


def _last_choice(deal: Deal, seat: int) -> int | None:
    """The index at which the seat's last move of its own choosing begins.

    Several discards count as one move, and so does a lead together with the trump that it named.
    """
    own = [index for index, (mover, _) in enumerate(deal.moves) if mover == seat]
    chosen = [index for index in own if index not in deal.automatic]
    discards = [index for index in chosen if isinstance(read_move(deal.moves[index][1]), Discard)]
    if not chosen:
        return None
    last = chosen[-1]
    if last in discards:
        return discards[0]
    pair = [type(read_move(move)) for _, move in deal.moves[last - 1 : last + 1]]
    return last - 1 if deal.led_to_name_trump and pair == [Trump, Play] else last
