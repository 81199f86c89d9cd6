"""Choosing a card to discard, to call or to play."""

from tenpoint.pitch.awards import for_game
from tenpoint.pitch.cards import Card
from tenpoint.pitch.view import SeatView

_COUNT_FOR_A_POINT = 20
"""About how much of the count for Game is as good as a point."""
_WORTH_TAKING = 0.4
"""A trick with this much in it is worth a trump."""


def discard(view: SeatView) -> Card:
    blanks = [card for card in view.cards if not view.table.ladder.points(card)]
    return _cheapest(view, blanks or list(view.cards))


def call(view: SeatView) -> Card:
    """The highest trump that somebody else may hold."""
    return _unseen_trumps(view)[0]


def play(view: SeatView) -> Card:
    return _follow(view) if view.table.trick else _lead(view)


def value(view: SeatView, card: Card) -> float:
    """What a card gives to whoever wins its trick."""
    rules, ladder = view.table.rules, view.table.ladder
    stays = rules.deuce == "holder"
    if not rules.is_small:
        return 0 if stays and ladder.ranks.get(card) == "2" else ladder.points(card)
    low = 0 if stays else _chance_of_being_low(view, card)
    return ladder.points(card) + low + for_game(card) / _COUNT_FOR_A_POINT


def _lead(view: SeatView) -> Card:
    """A trump that can't lose, then a plain ace, or else get off lead cheaply."""
    ladder, cards = view.table.ladder, list(view.playable)
    trumps = ladder.among(cards)
    if trumps and _is_likely_to_hold(view, trumps[0]):
        return trumps[0]
    aces = [card for card in cards if card not in ladder and card.startswith("A")]
    return aces[0] if aces else _cheapest(view, cards)


def _follow(view: SeatView) -> Card:
    table, cards = view.table, list(view.playable)
    assert table.winning
    is_last = set(table.after(view.seat)) <= set(view.allies)
    is_ours = table.winning.seat in view.allies
    if is_ours and (is_last or _is_likely_to_hold(view, table.winning.card)):
        return _feed(view, cards)
    pot = sum(value(view, card) for _, card in table.trick)
    winners = [card for card in cards if table.beats(card, table.winning.card)]
    sure = [card for card in winners if is_last or _is_likely_to_hold(view, card)]
    if at_risk := [card for card in sure if _is_at_risk(view, card)]:
        return max(at_risk, key=lambda card: value(view, card))
    if sure and (pot >= _WORTH_TAKING or sure[-1] not in table.ladder):
        return sure[-1]
    blanks = [card for card in winners if value(view, card) < _WORTH_TAKING]
    if blanks and not is_ours and pot >= _WORTH_TAKING:
        return blanks[0]
    if blanks and not is_ours and not table.rules.has_plain_suits:
        return blanks[-1]  # Or the next hand could bring a point home with it.
    return _cheapest(view, cards)


def _feed(view: SeatView, cards: list[Card]) -> Card:
    """The most that can be put on a safe trick, short of a card that would win its own."""
    if at_risk := [card for card in cards if _is_at_risk(view, card)]:
        return max(at_risk, key=lambda card: value(view, card))
    return _cheapest(view, cards)


def _cheapest(view: SeatView, cards: list[Card]) -> Card:
    """The card that gives least away: a plain one before a trump, and then the lowest."""
    ladder = view.table.ladder

    def cost(card: Card) -> tuple[float, bool, int]:
        given = value(view, card)
        count = for_game(card) if view.table.rules.is_small else 0
        return given if given >= _WORTH_TAKING else 0, card in ladder, count

    return min(reversed(cards), key=cost)


def _is_at_risk(view: SeatView, card: Card) -> bool:
    return value(view, card) >= _WORTH_TAKING and not _is_likely_to_hold(view, card)


def _is_likely_to_hold(view: SeatView, card: Card) -> bool:
    """Whether it is a trump that nothing unseen beats or, with cards left undealt, at most one."""
    table = view.table
    higher = [other for other in _unseen_trumps(view) if table.beats(other, card)]
    may_be_undealt = 1 if table.rules.is_small and table.rules.players <= 4 else 0
    return card in table.ladder and len(higher) <= may_be_undealt


def _chance_of_being_low(view: SeatView, card: Card) -> float:
    table, ladder = view.table, view.table.ladder
    seen = ladder.among([*view.cards, *table.played])
    if not seen or card != seen[-1]:
        return 0
    lower = [other for other in _unseen_trumps(view) if ladder.is_higher(card, other)]
    is_dealt = table.rules.players * table.rules.dealt / len(table.rules.deck)
    return (1 - is_dealt) ** len(lower)


def _unseen_trumps(view: SeatView) -> list[Card]:
    """High to low."""
    seen = {*view.cards, *view.discards, *view.table.shown, *view.table.played}
    return [card for card in view.table.ladder.ranks if card not in seen]
