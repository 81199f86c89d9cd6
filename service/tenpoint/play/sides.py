"""Who plays together in a hand, and what each side has taken. All of it is public."""

from pydantic import BaseModel

from tenpoint.model.table import names_by_side
from tenpoint.pitch import awards
from tenpoint.pitch.awards import Award
from tenpoint.pitch.cards import Card
from tenpoint.pitch.view import TableView


class Point(BaseModel):
    title: str
    """High, Low or Game, in a small game. Otherwise it is empty."""
    card: Card | None
    rank: str | None


class Sides(BaseModel):
    """Each list has one item for each side, in the same order."""

    sides: list[list[str]]
    took: list[int]
    won: list[list[Point]]
    for_game: list[int]
    """In a small game, each side's count towards the point for Game."""
    bidders: int | None
    """The side that has the bid."""

    @property
    def bidders_took(self) -> int:
        return self.took[self.bidders or 0]

    @property
    def others_took(self) -> int:
        return sum(self.took) - self.bidders_took


def sides_of(view: TableView, names: list[str], won: list[Award]) -> Sides:
    return Sides(
        sides=names_by_side(names, view.sides),
        took=[view.taken[view.rules.team_of(side[0])] for side in view.sides],
        won=[[_point(view, award) for award in won if award.side == side] for side in view.sides],
        for_game=list(awards.game_counts(view).values()) if view.rules.is_small else [],
        bidders=side_number(view, view.pitcher),
    )


def side_number(view: TableView, seat: int | None) -> int | None:
    return None if seat is None else view.sides.index(view.side_of(seat))


def _point(view: TableView, award: Award) -> Point:
    rank = view.ladder.ranks[award.card] if award.card else None
    return Point(title=award.title, card=award.card, rank=rank)
