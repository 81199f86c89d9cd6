"""A hand in play with every card showing, as the solver and the playouts take it."""

from collections.abc import Sequence
from typing import NamedTuple

from tenpoint.pitch.seats import SEATS, Scores, add, team_of
from tenpoint.pitch.view import TableView
from tenpoint.robots.layout import layout_at
from tenpoint.robots.masks import ALL, DEUCE, WORTH, Mask, points_in


class Position(NamedTuple):
    hands: tuple[Mask, ...]
    leader: int
    turn: int
    trick: Mask
    winner: int
    """Who is winning the trick, if it has begun."""
    out: frozenset[int]
    """Who is known to be out."""
    banked: Scores
    """The points that are already safe."""
    loose: Mask
    """The cards that score for a trick's winner: all but a deuce that scores for its holder."""

    @classmethod
    def opening(cls, hands: Sequence[Mask], pitcher: int, safe_deuce: bool) -> "Position":
        start = cls(tuple(hands), pitcher, pitcher, 0, pitcher, frozenset(), (0, 0), ALL)
        return start._with_deuce_banked(hands) if safe_deuce else start

    @classmethod
    def at(cls, table: TableView, hands: Sequence[Mask]) -> "Position":
        """The position at a table where play has begun, if the seats hold `hands`."""
        layout = layout_at(table)
        turn = table.waiting[0]
        leader = table.trick[0].seat if table.trick else turn
        winner = table.winning.seat if table.winning else turn
        trick = layout.mask(card for _, card in table.trick)
        now = cls(tuple(hands), leader, turn, trick, winner, table.out, table.taken, ALL)
        if table.rules.deuce != "holder":
            return now
        owned = list(hands)
        for seat, card in table.trick:
            owned[seat] |= layout.bit[card]
        return now._with_deuce_banked(owned)

    def final(self, team: int, points: int) -> Scores:
        """What each team ends with, if `team` takes `points` of those still loose."""
        rest = points_in((sum(self.hands) | self.trick) & self.loose) - points
        return add(add(self.banked, team, points), 1 - team, rest)

    def _with_deuce_banked(self, owned: Sequence[Mask]) -> "Position":
        banked = self.banked
        for seat in SEATS:
            if owned[seat] & DEUCE:
                banked = add(banked, team_of(seat), WORTH[DEUCE])
        return self._replace(banked=banked, loose=ALL & ~DEUCE)
