"""The `easy` robot: `club`, but it bids lower and plays some cards at random."""

from random import Random

from tenpoint.pitch.moves import Move, Play
from tenpoint.pitch.view import Phase, SeatView
from tenpoint.robots import club

_BOLDNESS = -1.0
_LAPSES = 0.5
"""The share of cards that are played at random. A random pick avoids the three-point cards."""


def choose(view: SeatView, seed: int) -> Move:
    table = view.table
    if table.phase is Phase.BID:
        return club.bid(view, _BOLDNESS)
    # Mix in the position, or one seed for a whole game would give the same roll at every turn.
    random = Random(f"{seed} {len(table.events)} {' '.join(view.cards)}")
    if table.phase is Phase.PLAY and random.random() < _LAPSES:
        cheap = [card for card in view.playable if table.ladder.points(card) <= 1]
        return Play(random.choice(cheap or view.playable))
    return club.choose(view)
