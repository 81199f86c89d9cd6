"""What each move of a finished hand cost, with all cards showing and perfect play after it."""

from tenpoint.pitch.hand import Hand
from tenpoint.pitch.moves import Move, Play
from tenpoint.pitch.seats import Scores, team_of
from tenpoint.pitch.view import Phase
from tenpoint.robots import club
from tenpoint.robots.masks import card_of, mask_of
from tenpoint.robots.search.position import Position
from tenpoint.robots.search.solver import Solver


def outcomes(hand: Hand, seat: int) -> dict[Move, Scores]:
    """What each team would end with after each move open to `seat`, once bidding is over."""
    if hand.table.phase is Phase.PLAY:
        return _plays(hand)
    return {move: _perfect(hand.after(seat, move)) for move in hand.view(seat).legal}


def _perfect(hand: Hand) -> Scores:
    table = hand.table
    if table.phase is Phase.OVER:
        return table.taken
    seat = table.waiting[0]
    if table.phase is Phase.DISCARD:
        # Trying every set of discards would take far too long, and the cheapest is rarely wrong.
        return _perfect(hand.after(seat, club.choose(hand.view(seat))))
    return max(outcomes(hand, seat).values(), key=lambda taken: taken[team_of(seat)])


def _plays(hand: Hand) -> dict[Move, Scores]:
    trump = hand.table.trump
    assert trump
    position = Position.at(hand.table, [mask_of(cards, trump) for cards in hand.held])
    ends = Solver(position.loose).outcomes(position)
    return {Play(card_of(card, trump)): taken for card, taken in ends.items()}
