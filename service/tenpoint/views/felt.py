"""A hand as it lies on the table: who sits where, and the cards of each trick."""

from pydantic import BaseModel

from tenpoint.model.presence import is_absent
from tenpoint.model.table import Table
from tenpoint.model.transaction import Transaction
from tenpoint.pitch import awards
from tenpoint.pitch.cards import Card
from tenpoint.pitch.view import Phase, SeatView, TableView, Trick


class PlaceAtTable(BaseModel):
    name: str
    is_robot: bool
    is_away: bool
    is_dealer: bool
    is_ally: bool
    """The reader knows that this player is on their side."""
    is_waited_for: bool
    is_out: bool
    has_bid: bool
    bid: int | None
    """None for a pass."""
    is_bidder: bool
    points: int
    """What this player's side has taken so far."""


class CardOnFelt(BaseModel):
    card: Card
    name: str
    place: int
    order: int
    """How many cards of the hand had been played, with this one."""
    wins: bool


class TrickOnFelt(BaseModel):
    cards: list[CardOnFelt]
    winner: CardOnFelt
    points: int


class Felt(BaseModel):
    places: list[PlaceAtTable]
    """Clockwise, beginning with the reader."""
    opponents_points: int | None
    """None unless there are just two sides."""
    tricks: list[TrickOnFelt]
    under_way: list[CardOnFelt]
    played: list[Card]
    trumps: list[Card]
    """Every trump in the deck, high to low."""


def felt_for(tx: Transaction, table: Table, view: SeatView) -> Felt:
    public, bids = view.table, dict(view.table.bids)
    seats, points = table.rules.clockwise_from(view.seat), _points_by_seat(public)
    places = [
        PlaceAtTable(
            name=table.names[seat],
            is_robot=table.seats[seat].robot is not None,
            is_away=seat in table.people and not table.challenge and is_absent(tx, table, seat),
            is_dealer=seat == public.dealer,
            is_ally=seat in view.allies,
            is_waited_for=seat in public.waiting,
            is_out=seat in public.out,
            has_bid=seat in bids,
            bid=bids.get(seat),
            is_bidder=seat == public.pitcher,
            points=points[seat],
        )
        for seat in seats
    ]

    def laid(trick: Trick) -> list[CardOnFelt]:
        return [
            CardOnFelt(
                card=played.card,
                name=table.names[played.seat],
                place=seats.index(played.seat),
                order=public.played.index(played.card) + 1,
                wins=played == public.winner_of(trick),
            )
            for played in trick
        ]

    worth = [event.number for event in public.events if event.kind == "trick"]
    others = [side for side in public.sides if view.seat not in side]
    return Felt(
        places=places,
        opponents_points=points[others[0][0]] if len(others) == 1 else None,
        tricks=[
            TrickOnFelt(cards=cards, winner=next(it for it in cards if it.wins), points=taken)
            for cards, taken in zip(map(laid, public.tricks), worth, strict=True)
        ],
        under_way=laid(public.trick),
        played=list(public.played),
        trumps=list(public.ladder.ranks) if public.trump else [],
    )


def _points_by_seat(view: TableView) -> list[int]:
    """Until the hand is over, High, Low and Game count for the side that has them now."""
    is_under_way = view.trump is not None and view.phase is not Phase.OVER
    taken = awards.total(view, awards.awarded(view)) if is_under_way else view.taken
    return [taken[view.rules.team_of(seat)] for seat in view.rules.seats]
