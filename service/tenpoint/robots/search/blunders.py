"""Moves that the expert never makes, whatever its samples say.

Playouts follow rules of thumb, so they can favour a bad move just because it avoids a mistake that
those rules would make later. They can also favour a move that fools the opponents, and a partner
with them.
"""

from tenpoint.pitch.cards import Card, Suit
from tenpoint.pitch.moves import Discard, Move, Play, Trump
from tenpoint.pitch.view import SeatView
from tenpoint.robots.layout import layout_for
from tenpoint.robots.masks import each
from tenpoint.robots.outlook import Outlook

_HONOURS = ("A", "OA", "K", "Q", "J", "OJ", "HJ", "LJ")


def is_blunder(view: SeatView, move: Move) -> bool:
    """A plainly worse suit, a high discard, a misleading lead, or points or the bid given up."""
    table = view.table
    match move:
        case Trump(suit):
            return any(_is_plainly_better(view, other, suit) for other in Suit)
        case Discard(card):
            trumps = table.ladder.among(view.cards)
            return card in [held for held in trumps if not table.ladder.points(held)][:-1]
        case Play(card):
            outlook = Outlook(view)
            return any(slip(outlook, card) for slip in (_FOLLOWING if table.trick else _LEADING))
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


def _leads_points_too_soon(outlook: Outlook, card: Card) -> bool:
    """Whether `card` risks points that could wait. A trey waits if it is the first trick or the top
    trump is in hand. A single point waits if both are so."""
    if outlook.keeps_the_trick(card):
        return False
    is_first, has_top_trump = not outlook.table.tricks, bool(outlook.unbeatable)
    if outlook.given(card) > 1:
        has_cheaper = any(outlook.given(held) <= 1 for held in outlook.view.playable)
        return has_cheaper and (is_first or has_top_trump)
    return outlook.given(card) == 1 and is_first and has_top_trump


def _leads_from_inside_a_sequence(outlook: Outlook, card: Card) -> bool:
    """Whether the seat holds the next higher card of the suit too, and could lead that at no more
    risk. Partner can't know that the lower card is as good."""
    ladder, mine = outlook.ladder, outlook.view.cards
    suit = [it for it in (*mine, *outlook.unseen) if ladder.suit_of(it) == ladder.suit_of(card)]
    higher = [it for it in ladder.sort(suit) if ladder.is_higher(it, card)]
    if not higher or higher[-1] not in mine:
        return False
    is_as_cheap = outlook.given(higher[-1]) == outlook.given(card)
    return set(higher) <= set(mine) or (ladder.ranks.get(card) in _HONOURS and is_as_cheap)


def _gives_up_the_bid(outlook: Outlook, card: Card) -> bool:
    """Whether `card` loses the points that set its own side's bid, when another card need not."""
    view, table = outlook.view, outlook.table
    if table.pitcher not in (view.seat, *view.allies) or outlook.is_ours:
        return False
    if outlook.ally_to_come and not outlook.is_decided:
        return False
    opponents = [side for side in table.sides if view.seat not in side]
    lost = sum(table.taken[table.rules.team_of(side[0])] for side in opponents)
    pot = sum(outlook.given(played) for _, played in table.trick)
    to_spare = max(0, table.rules.points - table.bid) - lost

    def sets_the_bid(held: Card) -> bool:
        return held not in outlook.winners and pot + outlook.given(held) > to_spare

    return to_spare >= 0 and sets_the_bid(card) and not all(map(sets_the_bid, view.playable))


def _keeps_trey_from_partner(outlook: Outlook, card: Card) -> bool:
    """Whether `card` keeps a trey off partner's sure trick, with no top trump to protect it."""
    if not outlook.is_safe or outlook.unbeatable or outlook.given(card) > 1:
        return False
    return any(outlook.given(held) > 1 for held in outlook.view.playable)


def _lets_trey_go(outlook: Outlook, card: Card) -> bool:
    """Whether `card`, played last, leaves an opponent a trey that this seat could have won."""
    table = outlook.table
    if outlook.is_ours or table.after(outlook.view.seat) or len(table.sides) > 2:
        return False
    has_trey = any(outlook.given(played) > 1 for _, played in table.trick)
    return has_trey and bool(outlook.winners) and card not in outlook.winners


def _throws_points_away(outlook: Outlook, card: Card) -> bool:
    """Whether `card` gives points to a lost trick, when there is a cheaper card to spare.

    To save a trey, any card but the best in hand is spare. To save one point, a queen or king is
    not. Giving points to a third side is no blunder, as it may be how to set the pitcher.
    """
    view, table = outlook.view, outlook.table
    assert table.pitcher is not None
    if outlook.is_ours or card in outlook.winners or not outlook.is_decided:
        return False
    if not {view.seat, outlook.winning.seat} & set(table.side_of(table.pitcher)):
        return False
    if outlook.given(card) > 1:
        spare = list(view.playable[1:])
    else:
        spare = [held for held in view.playable if table.ladder.ranks.get(held) not in ("K", "Q")]
    return any(outlook.given(held) < outlook.given(card) for held in spare)


_LEADING = (_leads_points_too_soon, _leads_from_inside_a_sequence)
_FOLLOWING = (_gives_up_the_bid, _keeps_trey_from_partner, _lets_trey_go, _throws_points_away)
