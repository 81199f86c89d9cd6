"""The `easy` robot: `club`, but it bids lower and plays some cards at random."""

from random import Random

from tenpoint.pitch.cards import trump_card
from tenpoint.pitch.moves import Move, Play
from tenpoint.pitch.view import Phase, SeatView
from tenpoint.robots import club

_BOLDNESS = -1.0
_LAPSES = 0.5
"""The share of cards that are picked at random. Even then it holds on to the trey."""


def choose(view: SeatView, seed: int) -> Move:
    table = view.table
    if table.phase is Phase.BID:
        return club.bid(view, _BOLDNESS)
    # The events are mixed in so that one seed for a whole game doesn't lapse always or never.
    random = Random(f"{seed} {len(table.events)} {' '.join(view.cards)}")
    if table.phase is Phase.PLAY and len(view.cards) > 1 and random.random() < _LAPSES:
        assert table.trump
        trey = trump_card("3", table.trump)
        return Play(random.choice([card for card in view.cards if card != trey]))
    return club.choose(view)
