"""Players for the expert to meet: the other two levels, and club players with a vice."""

from collections.abc import Callable
from random import Random

from tenpoint.pitch.moves import Move
from tenpoint.pitch.seats import Scores
from tenpoint.pitch.view import Phase, SeatView
from tenpoint.robots import club
from tenpoint.robots.levels import Level, choose

Player = Callable[[SeatView, Scores, int], Move]


def at_level(level: Level) -> Player:
    return lambda view, scores, seed: choose(view, scores, level, seed)


def miscounting(boldness: float) -> Player:
    """Counts every hand this many points too high, and plays as a club player does."""

    def player(view: SeatView, scores: Scores, seed: int) -> Move:
        return club.bid(view, boldness) if view.table.phase is Phase.BID else club.choose(view)

    return player


def random_cards(view: SeatView, scores: Scores, seed: int) -> Move:
    """Bids as a club player does, and plays any card."""
    return Random(seed).choice(view.legal) if view.table.phase is Phase.PLAY else club.choose(view)


def card_sharp(view: SeatView, scores: Scores, seed: int) -> Move:
    """Bids as a club player does, and plays its cards as the expert does."""
    return choose(
        view, scores, Level.EXPERT if view.table.phase is Phase.PLAY else Level.CLUB, seed
    )


STYLES: dict[str, Player] = {
    "club": at_level(Level.CLUB),
    "overbidder": miscounting(1),
    "timid": miscounting(-1),
    "random-cards": random_cards,
    "easy": at_level(Level.EASY),
    "card-sharp": card_sharp,
}
