"""What each move of a finished hand would have led to, as the cards lay.

Where two pairs play only trumps, everyone then plays perfectly with all cards showing. The other
games are too large to solve, or have more than two sides, so there everyone plays as `club` does.
"""

from tenpoint.pitch.hand import Hand
from tenpoint.pitch.moves import Move, Play
from tenpoint.pitch.seats import Scores, team_of
from tenpoint.pitch.view import Phase
from tenpoint.robots import club
from tenpoint.robots.layout import layout_at
from tenpoint.robots.search.position import Position
from tenpoint.robots.search.solver import Solver, can_solve


def outcomes(hand: Hand, seat: int) -> dict[Move, Scores]:
    """What each team would end with after each move open to `seat`, once bidding is over."""
    if hand.table.phase is Phase.PLAY and can_solve(hand.table.rules):
        return _solved(hand)
    return {move: _ending(hand.after(seat, move)) for move in hand.view(seat).legal}


def _ending(hand: Hand) -> Scores:
    table = hand.table
    if table.phase is Phase.OVER:
        return table.taken
    seat = table.waiting[0]
    # Trying every set of discards would take far too long, and the cheapest is rarely wrong.
    if table.phase is Phase.DISCARD or not can_solve(table.rules):
        return _ending(hand.after(seat, club.choose(hand.view(seat))))
    return max(outcomes(hand, seat).values(), key=lambda taken: taken[team_of(seat)])


def _solved(hand: Hand) -> dict[Move, Scores]:
    layout = layout_at(hand.table)
    position = Position.at(hand.table, [layout.mask(cards) for cards in hand.held])
    ends = Solver(hand.table.rules).outcomes(position)
    return {Play(layout.card[card]): taken for card, taken in ends.items()}
