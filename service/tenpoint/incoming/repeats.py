"""Spotting a move that is sent twice, in two messages or on two lines of one."""

from tenpoint.commands.playing import meaning
from tenpoint.commands.playing.seat_in_hand import SeatInHand
from tenpoint.commands.request import Request
from tenpoint.model.notices import Refused, note
from tenpoint.model.person import Said
from tenpoint.pitch.legality import IllegalMove
from tenpoint.pitch.view import Phase


def is_double_tap(requests: list[Request], addressed: bool) -> bool:
    """Whether this repeats the sender's last move, with no prompt to them in between."""
    first, said = requests[0], as_said(requests)
    last, first.person.activity.last_said = first.person.activity.last_said, None
    if last is None or first.bound_to is not None or last.text != said.text:
        return False
    if last.target and said.target and last.target != said.target:
        return False
    if first.tx.repo.prompted(first.person.address, last.at, said.at):
        return False
    first.person.activity.last_said = last
    # The repeat may have been meant for another hand that was waiting, so say that it was ignored.
    seats = first.tx.seats_of(first.person)
    turns = [turn for table, seat in seats for turn in table.turns_of(seat)]
    if addressed:
        first.answer(note("refusal.double_tap"))
    elif any(turn.asked_at and turn.asked_at < last.at for turn in turns):
        first.tx.tell(first.person, note("refusal.double_tap"))
    return True


def as_said(requests: list[Request]) -> Said:
    message = requests[0].message
    text = "\n".join(f"{r.table_name} {r.hand_name} {r.text.lower()}" for r in requests)
    replied_to = " ".join(f"{shown.table} {shown.deal}" for shown in message.answers or ())
    target = message.room or replied_to or None
    return Said(text=text, target=target, at=message.sent_at, id=message.id)


def repeated_lines(requests: list[Request], places: list[SeatInHand | None]) -> set[int]:
    """The indexes of lines that repeat an earlier move.
    Refuses two different moves for one turn."""
    first: dict[tuple[str, int], Request] = {}
    repeats = set()
    for index, (request, place) in enumerate(zip(requests, places, strict=True)):
        if place is None or place.view.table.phase is Phase.DISCARD:
            continue
        hand = (place.table.id, place.deal.number)
        earlier = first.get(hand)
        if earlier is None or _is_trump_and_lead(earlier, request, place):
            first[hand] = request
            continue
        if _meaning(earlier, place) != _meaning(request, place):
            moves = [earlier.text, request.text]
            raise Refused("refusal.two_moves", secret=True, moves=moves, several=len(requests) > 2)
        repeats.add(index)
    return repeats


def _is_trump_and_lead(earlier: Request, later: Request, place: SeatInHand) -> bool:
    is_trump_due = place.view.table.phase is Phase.TRUMP
    return is_trump_due and not earlier.typed_move.cards and bool(later.typed_move.cards)


def _meaning(request: Request, place: SeatInHand) -> object:
    try:
        then = [meaning.one_card(name, place.view) for name in request.typed_move.then]
        return meaning.moves(request.typed_move, place.view), then
    except (Refused, IllegalMove):
        return request.typed_move
