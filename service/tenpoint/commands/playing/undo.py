"""`undo` and "oops": which hand is meant, and who must agree. `play.takebacks` does the rest."""

from tenpoint.commands import find
from tenpoint.commands.playing import turn_matching
from tenpoint.commands.playing.seat_in_hand import SeatInHand
from tenpoint.commands.request import Request
from tenpoint.model import asking
from tenpoint.model.deal import Takeback
from tenpoint.model.notices import Refused, Role, Urgency, note
from tenpoint.model.question import Question, QuestionKind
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
        index = takebacks.last_choice(deal, takeback.seat)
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
    index = takebacks.move_to_undo(place.table, place.deal, place.seat)
    _check_not_stale(request, place, index)
    takebacks.check_is_in_time(place.table, place.deal, index)
    return index


def _check_not_stale(request: Request, place: SeatInHand, index: int) -> None:
    """An `undo` that comes late, or twice, must not take back some other move."""
    turn_matching.check_no_takeback_since(request, [place])
    sent_at = request.message.sent_at
    step = sum(seat == place.seat for seat, _ in place.deal.moves[:index])
    is_older_letter = turn_matching.replies_to_step_before(request, place, step)
    if is_older_letter or place.deal.chosen_at.get(place.seat, sent_at) > sent_at:
        raise Refused("undo.too_late")
