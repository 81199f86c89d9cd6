"""Which side gets each of a hand's points, including High, Low and Game."""

from collections.abc import Iterable
from typing import NamedTuple

from tenpoint.pitch.cards import Card
from tenpoint.pitch.seats import Scores, Side
from tenpoint.pitch.view import Played, TableView

HIGH, LOW, GAME = "High", "Low", "Game"
FOR_GAME = {"10": 10, "A": 4, "K": 3, "Q": 2, "J": 1}
"""What a card of any suit counts towards Game."""


class Award(NamedTuple):
    side: Side
    points: int
    card: Card | None
    title: str = ""
    """`HIGH`, `LOW` or `GAME`. Empty for a card that is itself worth points."""


def for_game(card: Card) -> int:
    return FOR_GAME.get(card[:-1], 0)


def awarded(table: TableView, left: Iterable[Played] = ()) -> list[Award]:
    """The points awarded so far. Later tricks can still move High, Low and Game."""
    cards = card_points(table, left)
    return [*_high_and_low(table), *cards, *_game(table)] if table.rules.is_small else cards


def card_points(table: TableView, left: Iterable[Played] = ()) -> list[Award]:
    """The point cards won in tricks, and those `left` in hand, which score for their holders."""
    ladder = table.ladder
    scorers = {card: seat for seat, card in left} | _winners(table)
    if table.rules.deuce == "holder":
        scorers |= {card: seat for seat, card in _played(table) if ladder.ranks.get(card) == "2"}
    cards = [card for card in ladder.worth if card in scorers]
    return [Award(table.side_of(scorers[card]), ladder.points(card), card) for card in cards]


def game_counts(table: TableView) -> dict[Side, int]:
    """What each side's tricks count towards Game."""
    counts = dict.fromkeys(table.sides, 0)
    for card, seat in _winners(table).items():
        counts[table.side_of(seat)] += for_game(card)
    return counts


def total(table: TableView, awards: Iterable[Award]) -> Scores:
    """Each team's total of the `awards`. Called partners each get their side's whole total."""
    taken = list(table.rules.no_scores)
    for award in awards:
        for team in {table.rules.team_of(seat) for seat in award.side}:
            taken[team] += award.points
    return tuple(taken)


def _high_and_low(table: TableView) -> list[Award]:
    holders = {card: seat for seat, card in _played(table)}
    trumps = table.ladder.among(holders)
    if not trumps:
        return []
    high, low = trumps[0], trumps[-1]
    has_low = holders[low] if table.rules.deuce == "holder" else _winners(table)[low]
    return [
        Award(table.side_of(holders[high]), 1, high, HIGH),
        Award(table.side_of(has_low), 1, low, LOW),
    ]


def _game(table: TableView) -> list[Award]:
    counts = game_counts(table)
    most = [side for side, count in counts.items() if count == max(counts.values())]
    return [Award(most[0], 1, None, GAME)] if len(most) == 1 else []


def _played(table: TableView) -> list[Played]:
    return [played for trick in table.tricks for played in trick]


def _winners(table: TableView) -> dict[Card, int]:
    winners: dict[Card, int] = {}
    for trick in table.tricks:
        winners |= dict.fromkeys((card for _, card in trick), table.winner_of(trick).seat)
    return winners
