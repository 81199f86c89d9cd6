"""Moves that the expert never makes, whatever its samples say.

Playouts follow rules of thumb, so they can favour a bad move just because it avoids a mistake that
those rules would make later.
"""

from tenpoint.pitch.cards import Card, Suit
from tenpoint.pitch.moves import Discard, Move, Play, Trump
from tenpoint.pitch.view import SeatView
from tenpoint.robots.layout import layout_at, layout_for, unseen_cards
from tenpoint.robots.masks import each, highest


def is_blunder(view: SeatView, move: Move) -> bool:
    """A plainly worse suit, a high discard, points thrown away, or a trey mishandled."""
    table = view.table
    match move:
        case Trump(suit):
            return any(_is_plainly_better(view, other, suit) for other in Suit)
        case Discard(card):
            trumps = table.ladder.among(view.cards)
            return card in [held for held in trumps if not table.ladder.points(held)][:-1]
        case Play(card) if table.trick:
            slips = (_throws_points_away, _keeps_trey_from_partner, _lets_trey_go)
            return any(slip(view, card) for slip in slips)
        case Play(card):
            return table.ladder.points(card) > 1 and _leads_trey_too_soon(view, card)
        case _:
            return False


def _is_plainly_better(view: SeatView, one: Suit, other: Suit) -> bool:
    """Whether suit `one` is longer than `other`, as high card for card, and has as many points."""
    rules = view.table.rules
    layout = layout_for(rules)
    mine, its = (layout_for(rules, suit).mask(view.cards) & layout.trumps for suit in (one, other))
    card_for_card = zip(reversed(each(mine)), reversed(each(its)), strict=False)
    if mine.bit_count() <= its.bit_count() or any(high < low for high, low in card_for_card):
        return False
    misses_low = rules.is_small and its & ~mine & layout.trump_of_rank("2")
    return layout.points_in(mine) >= layout.points_in(its) and not misses_low


def _leads_trey_too_soon(view: SeatView, trey: Card) -> bool:
    """Whether the trey can be beaten, and is led to the first trick or before the top trump."""
    table, layout = view.table, layout_at(view.table)
    unseen = layout.unseen_by(view) & layout.trumps
    if table.is_partner_hidden and layout.card.get(highest(unseen)) == table.called:
        return False  # Partner must play the called card, which wins the trick.
    has_cheaper = any(given(view, card) <= 1 for card in view.playable)
    is_early = not table.tricks or _has_top_trump(view)
    return has_cheaper and is_early and layout.bit[trey] < unseen


def _keeps_trey_from_partner(view: SeatView, card: Card) -> bool:
    """Whether `card` keeps a trey off partner's sure trick, with no top trump to protect it."""
    assert view.table.winning
    winner, best = view.table.winning
    if winner not in view.allies or can_be_beaten(view, best) or _has_top_trump(view):
        return False
    return given(view, card) <= 1 and any(given(view, held) > 1 for held in view.playable)


def _lets_trey_go(view: SeatView, card: Card) -> bool:
    """Whether `card`, played last, leaves an opponent a trey that this seat could have won."""
    table = view.table
    assert table.winning
    winner, best = table.winning
    if winner in view.allies or table.after(view.seat) or len(table.sides) > 2:
        return False
    takers = [held for held in view.playable if table.beats(held, best)]
    has_trey = any(given(view, played) > 1 for _, played in table.trick)
    return has_trey and bool(takers) and card not in takers


def _has_top_trump(view: SeatView) -> bool:
    layout = layout_at(view.table)
    return layout.mask(view.cards) & layout.trumps > layout.unseen_by(view) & layout.trumps


def _throws_points_away(view: SeatView, card: Card) -> bool:
    """Whether `card` gives points to a lost trick, when there is a cheaper card to spare.

    To save a trey, any card but the best in hand is spare. To save one point, a queen or king is
    not. Giving points to another defender is no blunder, as it may be how to set the pitcher.
    """
    table = view.table
    assert table.winning and table.pitcher is not None
    winner, best = table.winning
    if winner in view.allies or table.beats(card, best) or can_be_beaten(view, best):
        return False
    if not {view.seat, winner} & set(table.side_of(table.pitcher)):
        return False
    if given(view, card) > 1:
        spare = list(view.playable[1:])
    else:
        spare = [held for held in view.playable if table.ladder.ranks.get(held) not in ("K", "Q")]
    return any(given(view, held) < given(view, card) for held in spare)


def given(view: SeatView, card: Card) -> int:
    """The points that go with a card to whoever wins its trick."""
    table = view.table
    stays = table.rules.deuce == "holder" and table.ladder.ranks.get(card) == "2"
    return 0 if stays else table.ladder.points(card)


def can_be_beaten(view: SeatView, card: Card) -> bool:
    """Whether someone who plays to this trick after this seat might beat `card`."""
    table = view.table
    return bool(table.after(view.seat)) and any(table.beats(it, card) for it in unseen_cards(view))
