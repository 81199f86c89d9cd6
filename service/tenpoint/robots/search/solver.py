"""Perfect play with all cards showing: alpha-beta search for the most points.

More points are never worse for the contract or the game, so the same play is best for those too.
Inside the search, seats are counted from the trick's leader, and values are the leader's team's.
"""

from collections.abc import Callable

from tenpoint.pitch.rules import HouseRules
from tenpoint.pitch.seats import Scores, add, clockwise_from, team_of
from tenpoint.robots.layout import holders_deuce, layout_for
from tenpoint.robots.masks import Mask, each
from tenpoint.robots.search.position import Position

PartnersCard = Callable[[Mask, Mask], Mask]
"""The card that partner plays, from the mover's card and the next player's (0 if they are out)."""


def can_solve(rules: HouseRules) -> bool:
    """Whether two pairs play only trumps, in one fixed order."""
    return rules.has_refill and not rules.has_plain_suits and rules.jokers == "marked"


class Solver:
    """A solver caches its results, so use the same one for all the deals of one decision."""

    def __init__(self, rules: HouseRules) -> None:
        self.nodes = 0
        self._layout = layout = layout_for(rules)
        self._too_many = rules.points + 1
        self._loose = loose = layout.trumps & ~holders_deuce(rules)
        """The cards that score for whoever wins their trick."""
        self._worth = {card: worth if card & loose else 0 for card, worth in layout.worth.items()}
        self._bounds: dict[int, tuple[int, int]] = {}

    def outcomes(
        self, position: Position, partners_card: PartnersCard | None = None
    ) -> dict[Mask, Scores]:
        """What each team ends with, for each card that the seat on turn could play.

        If its partner is still to play to this trick, `partners_card` can say what they play. They
        can't see the other hands, so it need not be the best card.
        """
        order = clockwise_from(position.leader)
        hands = [position.hands[seat] for seat in order]
        turn, winner = order.index(position.turn), order.index(position.winner)
        mine, trick, team = hands[turn], position.trick, team_of(position.leader)
        at_stake = self._points_in(sum(hands) | trick)
        outcomes = {}
        for card in each(mine):
            hands[turn] = mine ^ card
            leads = turn if card > trick else winner
            if partners_card and turn < 2 and hands[turn + 2]:
                points = self._through_partner(hands, turn, card, trick, leads, partners_card)
            else:
                pot = self._points_in(trick | card)
                points = self._turn(hands, turn + 1, trick | card, leads, pot, -1, self._too_many)
            outcomes[card] = add(add(position.banked, team, points), 1 - team, at_stake - points)
        return outcomes

    def _through_partner(
        self,
        hands: list[Mask],
        seat: int,
        card: Mask,
        trick: Mask,
        winner: int,
        partners_card: PartnersCard,
    ) -> int:
        """As `_turn`, once `seat` has added `card` to `trick`. The next player plays best."""
        low, high = -1, self._too_many
        for answer in each(hands[seat + 1]) or [0]:
            left, played, leads = hands.copy(), trick | card, winner
            for player, added in ((seat + 1, answer), (seat + 2, partners_card(card, answer))):
                left[player] ^= added
                leads = player if added > played else leads
                played |= added
            value = self._turn(left, seat + 3, played, leads, self._points_in(played), low, high)
            if seat == 0:
                high = min(high, value)
            else:
                low = max(low, value)
        return high if seat == 0 else low

    def _points_in(self, cards: Mask) -> int:
        return self._layout.points_in(cards & self._loose)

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
            rest = self._points_in(sum(hands))
            return rest - self._trick(following, rest - high, rest - low)

        self.nodes += 1
        mine = hands[seat]
        live = sum(hands) | trick
        cards = self._distinct(mine, live) if mine & (mine - 1) else [mine]
        if cards[-1] > trick and (not trick or (winner ^ seat) & 1):
            cards.insert(0, cards.pop())  # Trying to win first prunes the most.
        ours = seat % 2 == 0
        best = -1 if ours else self._too_many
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
        rest = self._points_in(ours | theirs)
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
