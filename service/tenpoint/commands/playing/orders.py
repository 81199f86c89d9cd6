"""Orders, which are moves stored until their turn: `next`, `auto hand`, `orders` and `clear`."""

from typing import Any

from tenpoint.commands import find
from tenpoint.commands.playing import hand_on_show, turn_matching
from tenpoint.commands.playing.meaning import one_card
from tenpoint.commands.playing.seat_in_hand import SeatInHand
from tenpoint.commands.request import Request
from tenpoint.model.deal import Orders, PlayOrder
from tenpoint.model.notices import Note, Refused, Urgency, note
from tenpoint.parsing.arguments import NextCard
from tenpoint.pitch.legality import Fault, IllegalMove
from tenpoint.pitch.view import Phase
from tenpoint.play import autoplay
from tenpoint.timing import clocks


def lodge(request: Request, place: SeatInHand, orders: Orders) -> None:
    """Store orders, replacing any earlier ones, and confirm them unless they act at once."""
    table = place.table
    place.deal.orders[place.seat] = orders
    clocks.played_in_person(request.tx, table, place.seat)
    on_turn = place.seat in place.deal.turns
    acts_now = on_turn and (orders.bid or place.view.table.phase is Phase.PLAY)
    if orders.auto or not acts_now:
        echo(request, place)
    else:
        place.note_answer()
        request.acknowledge(table)


def echo(request: Request, place: SeatInHand, urgency: Urgency = Urgency.QUIET) -> None:
    if request.message.is_tap:
        return  # The page shows the orders that stand.
    orders = place.deal.orders[place.seat]
    told = []
    if not _is_only_a_run(orders):
        noted = [_in_words(place, orders)]
        told.append(note("orders.noted", orders=noted, variant=place.table.variant))
    if orders.run:
        told.append(_run_in_words(place, orders))
    request.tx.tell(request.person, *told, table=place.table, urgency=urgency)


def play_next(request: Request, named: NextCard) -> None:
    _only_in_private(request)
    places = [place for place in _unfinished(request) if place.view.table.trump]
    if not places:
        raise Refused("orders.no_trump_yet")
    fitting, refusals = [], []
    for place in places:
        try:
            fitting.append((place, _play_order(named, place)))
        except IllegalMove as error:
            refusals.append(turn_matching.refusal_for(error.fault, place))
    if not fitting:
        raise refusals[0] if len(places) == 1 else Refused("orders.held_nowhere")
    if len(fitting) > 1:
        raise turn_matching.which_hand(request, [place for place, _ in fitting])
    place, orders = fitting[0]
    if request.bound_to and not _is_up_to_date(request, place):
        raise Refused("refusal.old_letter")
    if (
        place.deal.played_for_at.get(place.seat, request.tx.cause) > request.tx.cause
        and not request.bound_to
    ):
        raise Refused("refusal.unseen_trick")
    lodge(request, place, orders)


def auto_hand(request: Request) -> None:
    _only_in_private(request)
    places = _unfinished(request)
    if not places:
        raise Refused("refusal.hand_over")
    places = hand_on_show.among(request, places, lambda _: True) or places
    if len(places) > 1:
        raise turn_matching.which_hand(request, places)
    if places[0].table.challenge:
        raise Refused("challenge.no_robot")
    lodge(request, places[0], Orders(auto=True))


def show(request: Request) -> None:
    standing = _standing(request)
    told = [_in_words(place, orders) for place, orders in standing if not _is_only_a_run(orders)]
    runs = [_run_in_words(place, orders) for place, orders in standing if orders.run]
    if told or not runs:
        request.tx.tell(request.person, note("orders.listed", orders=told))
    if runs:
        request.tx.tell(request.person, *runs)


def clear(request: Request) -> None:
    standing = _standing(request)
    for place, _ in standing:
        del place.deal.orders[place.seat]
    request.tx.tell(request.person, note("orders.cleared", count=len(standing)))


def _only_in_private(request: Request) -> None:
    if not request.in_private:
        raise Refused("orders.private_only")


def _unfinished(request: Request) -> list[SeatInHand]:
    return [p for p in turn_matching.hands_for(request) if p.view.table.phase is not Phase.OVER]


def _is_up_to_date(request: Request, place: SeatInHand) -> bool:
    """Whether the letter replied to was this hand's latest, or asked about the turn still open."""
    shown = request.tx.repo.shown(request.person.address, place.table.id, place.deal.number)
    latest = max(shown, key=lambda item: item.at, default=None)
    return latest in (request.bound_to or ()) or turn_matching.was_prompted(request, place)


def _play_order(named: NextCard, place: SeatInHand) -> Orders:
    if named.if_partner_wins and place.table.rules.partners == "none":
        raise Refused("orders.no_partner")
    choices = named.cards if named.if_partner_wins else named.cards[:1]
    cards = [one_card(name, place.view) for name in choices]
    if any(card not in place.view.cards for card in cards):
        raise IllegalMove(Fault.NOT_HELD)
    if place.view.is_hidden_partner and set(cards) != {place.view.table.called}:
        raise IllegalMove(Fault.MUST_PLAY_CALLED)
    otherwise = cards[1] if len(cards) > 1 else None
    play = PlayOrder(card=cards[0], if_partner_wins=named.if_partner_wins, otherwise=otherwise)
    return Orders(play=play, run=[] if named.if_partner_wins else place.cards(named.cards)[1:])


def _standing(request: Request) -> list[tuple[SeatInHand, Orders]]:
    found = [(hand, autoplay.standing_orders(*hand)) for hand in find.hands(request)]
    return [(SeatInHand(*hand), orders) for hand, orders in found if orders]


def _in_words(place: SeatInHand, orders: Orders) -> dict[str, Any]:
    partner = place.table.rules.partner_of(place.seat)
    name = None if partner is None else place.table.names[partner]
    return {"partner": name, **place.label, **orders.model_dump()}


def _run_in_words(place: SeatInHand, orders: Orders) -> Note:
    first = orders.play.card if orders.play else None
    return note("orders.run", first=first, cards=orders.run, **place.label)


def _is_only_a_run(orders: Orders) -> bool:
    return bool(orders.run) and not orders.play
