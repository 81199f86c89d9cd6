"""What can be known about the play to come, from the public cards or from one seat's view.

Nothing here sees another seat's cards, so what is done on its word gives none of them away.
"""

from tenpoint.pitch.cards import Card, points, power, trump_card, trumps
from tenpoint.pitch.seats import partner_of, team_of
from tenpoint.pitch.view import Phase, SeatView, TableView


def is_decided(table: TableView) -> bool:
    """Whether everyone can see that nothing beats the card that is winning this trick."""
    return table.winning is not None and table.winning.card == _untaken(table)[0]


def may_play_early(table: TableView, seat: int) -> bool:
    """Whether the trick is decided, and this seat's turn in it is still to come."""
    return is_decided(table) and seat in table.after(table.waiting[0])


def equal_card(view: SeatView) -> Card | None:
    """The lowest of a hand in which it makes no difference which card is played."""
    trump = view.table.trump
    if view.table.phase is not Phase.PLAY or not trump or len(view.cards) < 2:
        return None
    if len({points(card, trump) for card in view.cards}) > 1:
        return None
    if view.table.rules.deuce == "holder" and trump_card("2", trump) in view.cards:
        return None  # Its point is safe, and another card's is not.
    live = _live(view)
    span = live[live.index(view.cards[0]) : live.index(view.cards[-1]) + 1]
    return view.cards[-1] if len(span) == len(view.cards) else None


def duck_card(view: SeatView) -> Card | None:
    """The lowest worthless card below the 10, if the other team is certain to take the trick."""
    trump = view.table.trump
    if not trump or not _is_lost(view):
        return None
    ten = power(trump_card("10", trump), trump)
    small = [card for card in view.cards if power(card, trump) < ten and not points(card, trump)]
    return small[-1] if small else None


def sure_winners(view: SeatView) -> list[Card]:
    """The seat's cards that outrank every live card that it doesn't hold, high to low."""
    if view.table.phase is not Phase.PLAY:
        return []
    return [mine for mine, live in zip(view.cards, _live(view), strict=False) if mine == live]


def _is_lost(view: SeatView) -> bool:
    winning = view.table.winning
    if winning is None or team_of(winning.seat) == team_of(view.seat):
        return False
    live = _live(view)
    higher = live[: live.index(winning.card)]
    if partner_of(view.seat) in view.table.after(view.seat):
        return not higher
    return not any(card in view.cards for card in higher)


def _live(view: SeatView) -> list[Card]:
    """The trumps that may still count, as far as this seat knows, high to low."""
    return [card for card in _untaken(view.table) if card not in view.discards]


def _untaken(table: TableView) -> list[Card]:
    """The trumps that are in no finished trick, high to low."""
    assert table.trump
    gone = {played.card for trick in table.tricks for played in trick}
    return [card for card in trumps(table.trump) if card not in gone]
