"""The `club` robot: the rules of thumb, applied to a seat's view."""

from tenpoint.pitch.cards import Suit
from tenpoint.pitch.moves import Bid, Call, Discard, Give, Keep, Move, Pass, Play, Trump
from tenpoint.pitch.view import Phase, SeatView
from tenpoint.robots.bidding import bidding_for
from tenpoint.robots.cardplay import cardplay_for
from tenpoint.robots.layout import layout_at, layout_for
from tenpoint.robots.turns import TurnToPlay


def choose(view: SeatView) -> Move:
    table = view.table
    if table.phase is Phase.BID:
        return bid(view)
    if table.phase is Phase.TRUMP:
        return Trump(best_suit(view))
    if len(view.legal) == 1:
        return view.legal[0]
    layout, cardplay = layout_at(table), cardplay_for(table.rules)
    mine, unseen = layout.mask(view.cards), layout.unseen_by(view) & layout.trumps
    match table.phase:
        case Phase.STOCK:
            return Give() if cardplay.gives_stock(mine) else Keep()
        case Phase.DISCARD:
            return Discard(layout.card[cardplay.discard(mine)])
        case Phase.CALL:
            return Call(layout.card[cardplay.call(unseen)])
        case _:
            return Play(layout.card[TurnToPlay.now(table).customary(mine, unseen)])


def count(view: SeatView, suit: Suit) -> float:
    """The points that this seat's side can be trusted to take, if it names `suit`."""
    rules = view.table.rules
    return bidding_for(rules).count(layout_for(rules, suit).mask(view.cards))


def best_suit(view: SeatView) -> Suit:
    return max(Suit, key=lambda suit: count(view, suit))


def bid(view: SeatView, boldness: float = 0) -> Move:
    """Bid or pass, after adding `boldness` tenths of the game's points to the hand's count."""
    table, rules = view.table, view.table.rules
    amount = bidding_for(rules).bid(
        count(view, best_suit(view)) + boldness * rules.points / 10,
        table.lowest_bid,
        over_partner=table.pitcher in view.allies,
        stuck=table.dealer_is_stuck,
        is_dealer=view.seat == table.dealer,
    )
    return Pass() if amount is None else Bid(amount)
