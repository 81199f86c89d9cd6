"""A standard hand played to its end by rule of thumb, each seat seeing only its own cards."""

from collections.abc import Sequence

from tenpoint.pitch.seats import SEATS, Scores, clockwise_from
from tenpoint.pitch.view import HAND_SIZE
from tenpoint.robots import heuristics
from tenpoint.robots.masks import DEUCE, WORTH, Mask, highest, points_in
from tenpoint.robots.search.position import Position

_ORDER = tuple(map(clockwise_from, SEATS))


def from_discards(hands: Sequence[Mask], pitcher: int, safe_deuce: bool) -> Scores:
    held = [heuristics.best_six(hand) if hand.bit_count() > HAND_SIZE else hand for hand in hands]
    return from_position(Position.opening(held, pitcher, safe_deuce))


def from_position(position: Position, first: Mask = 0) -> Scores:
    """The points taken. The seat on turn plays `first`, if that is given."""
    hands, out, taken = list(position.hands), set(position.out), list(position.banked)
    loose, winner = position.loose, position.winner
    safe_deuce = not loose & DEUCE
    best, pot = highest(position.trick), points_in(position.trick & loose)
    live = sum(hands)
    order = _ORDER[position.leader]
    start = order.index(position.turn)
    while True:
        for seat in order[start:]:
            mine = hands[seat]
            if not mine:
                out.add(seat)
                continue
            if first:
                card, first = first, 0
            elif not mine & (mine - 1):
                card = mine
            elif not best:
                card = heuristics.lead(mine, live ^ mine)
            else:
                ours = (winner ^ seat) & 1 == 0
                to_come = heuristics.behind(seat, order[0], out)
                card = heuristics.follow(mine, live ^ mine, best, ours, pot, to_come, safe_deuce)
            hands[seat] ^= card
            live ^= card
            if card & loose:
                pot += WORTH[card]
            if card > best:
                best, winner = card, seat
        taken[winner & 1] += pot
        for team in (0, 1):
            if hands[team] | hands[team + 2] == live:
                taken[team] += points_in(live & loose)
                return taken[0], taken[1]
        while not hands[winner]:
            out.add(winner)
            winner = (winner + 1) % 4
        order, start, best, pot = _ORDER[winner], 0, 0, 0
