"""Counting a hand, and from that the bid and the trump.

The numbers come from what the best hand at the table took, in hands that these robots played out.
"""

from tenpoint.pitch.cards import Suit
from tenpoint.pitch.moves import Bid, Move, Pass
from tenpoint.pitch.view import SeatView

_HONOURS = {
    "A": 2.0, "OA": 1.75, "K": 1.25, "Q": 1.0, "J": 0.75, "OJ": 0.75, "HJ": 0.5, "LJ": 0.5,
    "3": 0.75, "O3": 0.75,
}  # fmt: skip
_ANY_OTHER = 0.25
_HONOURS_IN_SMALL_GAMES = {
    "A": 2.0, "K": 1.25, "Q": 1.0, "J": 1.25, "OJ": 1.0, "HJ": 1.0, "LJ": 1.0, "3": 0.75, "2": 1.0,
}  # fmt: skip
_ANY_OTHER_IN_SMALL_GAMES = 0.5


def best_suit(view: SeatView) -> Suit:
    return max(Suit, key=lambda suit: _strength(view, suit))


def bid(view: SeatView, boldness: float) -> Move:
    """Bid what the hand counts. `boldness` is added to that, in tenths of a hand's points."""
    table, rules = view.table, view.table.rules
    counted = _count(view) + boldness * rules.points / 10
    amount = min(int(counted), rules.points if rules.is_small else rules.points - 1)
    over_partner = table.pitcher in view.allies
    if amount < table.lowest_bid + over_partner:
        return Bid(table.lowest_bid) if table.dealer_is_stuck else Pass()
    gains_nothing_by_more = view.seat == table.dealer and rules.scoring == "taken"
    return Bid(table.lowest_bid if gains_nothing_by_more else amount)


def _count(view: SeatView) -> float:
    """The points that this seat's side can be trusted to take, if it names trump."""
    rules, strength = view.table.rules, _strength(view, best_suit(view))
    if not rules.is_small:
        from_partner_and_new_cards = 0.38 if rules.has_kitty else 0.3
        return rules.points * (from_partner_and_new_cards + 0.08 * strength)
    from_partner = 0.35 if rules.partners == "fixed" else 0
    for_each_honour = 0.55 + 0.07 * (rules.points - 4)
    return 0.6 + from_partner + for_each_honour * strength


def _strength(view: SeatView, suit: Suit) -> float:
    ladder = view.table.rules.ladder(suit)
    ranks = [ladder.ranks[card] for card in ladder.among(view.cards)]
    if view.table.rules.is_small:
        return sum(_HONOURS_IN_SMALL_GAMES.get(rank, _ANY_OTHER_IN_SMALL_GAMES) for rank in ranks)
    return sum(_HONOURS.get(rank, _ANY_OTHER) for rank in ranks)
