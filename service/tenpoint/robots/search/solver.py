"""Perfect play with all cards showing: alpha-beta search for the most points.

More points are never worse for the contract or the game, so the same play is best for those too.
Inside the search, seats are counted from the trick's leader, and values are the leader's team's.
"""

from tenpoint.pitch.cards import ALL_POINTS
from tenpoint.pitch.seats import Scores, clockwise_from, team_of
from tenpoint.robots.masks import WORTH, Mask, each, points_in
from tenpoint.robots.search.position import Position


class Solver:
    """A solver caches its results, so use the same one for all the deals of one decision."""

    def __init__(self, loose: Mask) -> None:
        self.nodes = 0
        self._loose = loose
        self._worth = {card: worth if card & loose else 0 for card, worth in WORTH.items()}
        self._bounds: dict[int, tuple[int, int]] = {}

    def outcomes(self, position: Position) -> dict[Mask, Scores]:
        """What each team ends with, for each card that the seat on turn could play."""
        order = clockwise_from(position.leader)
        hands = [position.hands[seat] for seat in order]
        turn, winner = order.index(position.turn), order.index(position.winner)
        mine, trick = hands[turn], position.trick
        distinct = self._distinct(mine, sum(hands) | trick)
        pot = points_in(trick & self._loose)
        outcomes = {}
        points = 0
        for card in each(mine):
            if card in distinct:
                hands[turn] = mine ^ card
                leads, worth = turn if card > trick else winner, pot + self._worth[card]
                points = self._turn(hands, turn + 1, trick | card, leads, worth, -1, ALL_POINTS + 1)
            outcomes[card] = position.final(team_of(position.leader), points)
        return outcomes

    def _distinct(self, mine: Mask, live: Mask) -> list[Mask]:
        """The lowest of each run of cards that are worth the same, with nothing between them."""
        worth, others = self._worth, live ^ mine
        cards = []
        below = 0
        while mine:
            card = mine & -mine
            mine ^= card
            if not below or others & (card - below) or worth[card] != worth[below]:
                cards.append(card)
            below = card
        return cards

    def _turn(
        self, hands: list[Mask], seat: int, trick: Mask, winner: int, pot: int, low: int, high: int
    ) -> int:
        """The points that the leader's team takes from this trick on. A result outside `low` to
        `high` is only a bound."""
        while seat < 4 and not hands[seat]:
            seat += 1
        if seat == 4:
            following = hands[winner:] + hands[:winner]
            if winner % 2 == 0:
                return pot + self._trick(following, low - pot, high - pot)
            rest = points_in(sum(hands) & self._loose)
            return rest - self._trick(following, rest - high, rest - low)

        self.nodes += 1
        mine = hands[seat]
        live = sum(hands) | trick
        cards = self._distinct(mine, live) if mine & (mine - 1) else [mine]
        if cards[-1] > trick and (not trick or (winner ^ seat) & 1):
            cards.insert(0, cards.pop())  # Trying to win first prunes the most.
        ours = seat % 2 == 0
        best = -1 if ours else ALL_POINTS + 1
        for card in cards:
            hands[seat] = mine ^ card
            leads = seat if card > trick else winner
            value = self._turn(
                hands, seat + 1, trick | card, leads, pot + self._worth[card], low, high
            )
            if ours and value > best:
                best = value
                if value > low:
                    low = value
            elif not ours and value < best:
                best = value
                if value < high:
                    high = value
            if low >= high:
                break
        hands[seat] = mine
        return best

    def _trick(self, hands: list[Mask], low: int, high: int) -> int:
        """As `_turn`, at the start of a trick."""
        ours, theirs = hands[0] | hands[2], hands[1] | hands[3]
        if high <= 0 or not ours:
            return 0
        rest = points_in((ours | theirs) & self._loose)
        if low >= rest or not theirs or not rest:
            return rest
        shape = self._shape(ours | theirs, theirs, hands[2] | hands[3])
        least, most = self._bounds.get(shape, (0, rest))
        if least >= high or least == most:
            return least
        if most <= low:
            return most
        low, high = max(low, least), min(high, most)
        value = self._turn(hands, 0, 0, 0, 0, low, high)
        self._bounds[shape] = (value if value > low else least, value if value < high else most)
        return value

    def _shape(self, live: Mask, odd_seats: Mask, late_seats: Mask) -> int:
        """A cache key: each card's holder and worth, in order of rank. Nothing else matters."""
        worth = self._worth
        shape = 1
        while live:
            card = live & -live
            live ^= card
            holder = (4 if card & odd_seats else 0) + (8 if card & late_seats else 0)
            shape = shape * 16 + holder + worth[card]
        return shape
