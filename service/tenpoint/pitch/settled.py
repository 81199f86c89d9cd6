"""Whether a hand's score is beyond any choice that is left."""

from collections.abc import Sequence

from tenpoint.pitch import awards
from tenpoint.pitch.cards import Card
from tenpoint.pitch.moves import MOON
from tenpoint.pitch.view import Played, TableView


def is_settled(table: TableView, held: Sequence[Played], discarded: Sequence[Card]) -> bool:
    """For a hand in play, with every card that is still held."""
    if table.is_partner_hidden:
        return False  # Its holder's side is not known until the called card falls.
    live = [*held, *table.trick]
    if len({table.side_of(seat) for seat, _ in live}) == 1 or _is_moon_lost(table, discarded):
        return True
    cards = [card for _, card in live]
    if any(table.ladder.points(card) for card in cards):
        return False
    return not table.rules.is_small or (_is_low_sure(table, cards) and _is_game_sure(table, cards))


def _is_moon_lost(table: TableView, discarded: Sequence[Card]) -> bool:
    """Only a moon for the whole game makes the other side's points not matter."""
    if table.bid != MOON or table.rules.moon != "on":
        return False
    assert table.pitcher is not None
    lost = sum(table.taken) - table.taken[table.rules.team_of(table.pitcher)]
    return lost > 0 or any(table.ladder.points(card) for card in discarded)


def _is_low_sure(table: TableView, live: list[Card]) -> bool:
    taken = [card for trick in table.tricks for _, card in trick]
    trumps = table.ladder.among([*taken, *live])
    return table.rules.deuce == "holder" or not trumps or trumps[-1] in taken


def _is_game_sure(table: TableView, live: list[Card]) -> bool:
    best, second, *_ = sorted(awards.game_counts(table).values(), reverse=True)
    left = sum(map(awards.for_game, live))
    return left == 0 or best - second > left
