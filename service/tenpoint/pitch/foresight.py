"""What is already certain about the rest of a hand, such as who will win the trick.

Only `is_settled` sees other seats' cards. Acting on any other answer gives none of them away.
"""

from collections.abc import Sequence

from tenpoint.pitch import awards
from tenpoint.pitch.cards import JOKERS, Card, trump_card
from tenpoint.pitch.moves import MOON
from tenpoint.pitch.view import Phase, Played, SeatView, TableView


def is_decided(table: TableView) -> bool:
    """Whether everyone can see that nothing beats the card that is winning this trick."""
    if table.winning is None or table.winning.card not in table.ladder:
        return False
    return not any(table.beats(card, table.winning.card) for card in _untaken(table))


def may_play_early(table: TableView, seat: int) -> bool:
    """Whether the trick is decided, and this seat's turn in it is still to come."""
    return is_decided(table) and seat in table.after(table.waiting[0])


def equal_card(view: SeatView) -> Card | None:
    """The seat's lowest card, if it makes no difference which card it plays."""
    table = view.table
    if not _is_only_rank_that_counts(view) or len(view.cards) < 2:
        return None
    if len(set(map(table.ladder.points, view.cards))) > 1:
        return None
    if table.rules.deuce == "holder" and trump_card("2", table.ladder.trump) in view.cards:
        return None  # The deuce's point is safe, and another card's is not.
    live = _live(view)
    if table.rules.jokers == "first" and {*JOKERS} <= {*live} and {*JOKERS} & {*view.cards}:
        return None  # A joker's rank depends on when it is played.
    span = live[live.index(view.cards[0]) : live.index(view.cards[-1]) + 1]
    return view.cards[-1] if len(span) == len(view.cards) else None


def duck_card(view: SeatView) -> Card | None:
    """The lowest worthless card below the 10, if another side is certain to take the trick."""
    if not _is_only_rank_that_counts(view) or not _is_lost(view):
        return None
    ladder = view.table.ladder
    ten = trump_card("10", ladder.trump)
    small = [card for card in view.cards if ladder.is_higher(ten, card) and not ladder.points(card)]
    return small[-1] if small else None


def sure_winners(view: SeatView) -> list[Card]:
    """The seat's trumps that outrank every live card that it doesn't hold, high to low."""
    if view.table.phase is not Phase.PLAY:
        return []
    pairs = zip(view.playable, _live(view), strict=False)
    return [mine for mine, live in pairs if mine == live]


def _is_only_rank_that_counts(view: SeatView) -> bool:
    """Whether rank and points alone decide which card to play. They don't if there are plain suits
    to keep, or a hidden partner whom a card could reveal."""
    table = view.table
    is_simple = not table.rules.has_plain_suits and not table.is_partner_hidden
    return table.phase is Phase.PLAY and is_simple


def _is_lost(view: SeatView) -> bool:
    table, winning = view.table, view.table.winning
    if winning is None or winning.seat in view.allies:
        return False
    higher = [card for card in _live(view) if table.beats(card, winning.card)]
    if any(seat in view.allies for seat in table.after(view.seat)):
        return not higher
    return not any(card in view.cards for card in higher)


def _live(view: SeatView) -> list[Card]:
    """The trumps that may still count, as far as this seat knows, high to low."""
    return [card for card in _untaken(view.table) if card not in view.discards]


def _untaken(table: TableView) -> list[Card]:
    """The trumps that are in no finished trick and were not discarded face up, high to low."""
    gone = {played.card for trick in table.tricks for played in trick} | {*table.shown}
    return [card for card in table.ladder.ranks if card not in gone]


def is_settled(table: TableView, held: Sequence[Played], discarded: Sequence[Card]) -> bool:
    """Whether no card left to play can change the score. `held` is every seat's cards."""
    if table.is_partner_hidden:
        return False  # The sides are not known until the called card is played.
    live = [*held, *table.trick]
    if len({table.side_of(seat) for seat, _ in live}) == 1 or _is_moon_lost(table, discarded):
        return True
    cards = [card for _, card in live]
    if any(table.ladder.points(card) for card in cards):
        return False
    return not table.rules.is_small or (_is_low_sure(table, cards) and _is_game_sure(table, cards))


def _is_moon_lost(table: TableView, discarded: Sequence[Card]) -> bool:
    """Whether a moon for the whole game has already failed. After a moon for a stake of points, the
    other side's points still matter."""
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
