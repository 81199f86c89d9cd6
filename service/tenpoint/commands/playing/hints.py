"""`hint` and `review`: queueing a request for the expert, which `play.advice_jobs` answers."""

from tenpoint.commands import find
from tenpoint.commands.playing import hand_on_show, turn_matching
from tenpoint.commands.playing.seat_in_hand import SeatInHand
from tenpoint.commands.request import Request
from tenpoint.contests import challenges
from tenpoint.model.notices import Refused
from tenpoint.model.table import AdviceRequest, Table


def hint(request: Request) -> None:
    places = [SeatInHand(*found) for found in find.hands(request)]
    places = [place for place in places if place.seat in place.deal.turns]
    places = hand_on_show.among(request, places, lambda _: True) or places
    if not places:
        raise Refused("hint.not_on_turn")
    allowed = [place for place in places if place.table.options.hints]
    if not allowed:
        raise Refused("challenge.sealed" if places[0].table.challenge else "hint.off")
    if len({place.table.id for place in allowed}) > 1:
        raise turn_matching.which_hand(request, allowed)
    if len(allowed) == 1:
        hand_on_show.bring_up(request, allowed[0])
    for place in allowed:
        asked = AdviceRequest(kind="hint", deal=place.deal.number, person=request.person.id)
        asked.on_page = request.message.is_tap
        if asked not in place.table.robot_work.advice:
            place.table.robot_work.advice.append(asked)


def review(request: Request, number: int | None) -> None:
    _review(request, find.scored_table(request), number)


def review_challenge(request: Request, number: int | None) -> None:
    _review(request, challenges.last_try(request.tx, request.person.id), number)


def _review(request: Request, table: Table, asked_for: int | None) -> None:
    if challenges.is_sealed(request.tx, table):
        raise Refused("challenge.sealed")
    scored = [deal for deal in table.deals if deal.line]
    scored = [deal for deal in scored if request.hand_name in (None, table.hand_name(deal))]
    if not scored and not (table.sheet and asked_for is not None):
        raise Refused("hint.nothing_to_review", letter=request.hand_name)
    number = scored[-1].number + 1 if asked_for is None else asked_for
    if not 1 <= number <= len(table.sheet):
        raise Refused("hint.no_such_hand", scored=len(table.sheet))
    if table.sheet[number - 1].pitcher is None:
        raise Refused("hint.not_played", number=number)
    if any(other.kind == "review" for other in table.robot_work.advice):
        raise Refused("hint.one_at_a_time")
    person, in_room = request.person.id, not request.in_private
    asked = AdviceRequest(kind="review", deal=number - 1, person=person, in_room=in_room)
    asked.on_page = request.message.is_tap
    request.tx.touch(table).robot_work.advice.append(asked)
