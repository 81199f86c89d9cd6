"""A hand of two pairs with every card showing, as the solver takes it."""

from collections.abc import Sequence
from typing import NamedTuple

from tenpoint.pitch.seats import SEATS, Scores, add, team_of
from tenpoint.pitch.view import TableView
from tenpoint.robots.layout import holders_deuce, layout_at
from tenpoint.robots.masks import Mask


class Position(NamedTuple):
    hands: tuple[Mask, ...]
    leader: int
    turn: int
    trick: Mask
    winner: int
    """Who is winning the trick, if it has begun."""
    banked: Scores
    """The points that are already safe, with a deuce that scores for its holder."""

    @classmethod
    def at(cls, table: TableView, hands: Sequence[Mask]) -> "Position":
        """The position at a table where play has begun, if the seats hold `hands`."""
        layout = layout_at(table)
        turn = table.waiting[0]
        leader = table.trick[0].seat if table.trick else turn
        winner = table.winning.seat if table.winning else turn
        trick = layout.mask(card for _, card in table.trick)
        deuce = holders_deuce(table.rules)
        on_table = {seat: layout.bit[card] for seat, card in table.trick}
        banked = table.taken
        for seat in SEATS:
            if deuce & (hands[seat] | on_table.get(seat, 0)):
                banked = add(banked, team_of(seat), layout.worth[deuce])
        return cls(tuple(hands), leader, turn, trick, winner, banked)
