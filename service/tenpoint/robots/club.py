"""The `club` robot: the rules of thumb, applied to a seat's view."""

from tenpoint.pitch.cards import Suit
from tenpoint.pitch.moves import Bid, Call, Discard, Give, Keep, Move, Pass, Play, Trump
from tenpoint.pitch.seats import partner_of, team_of
from tenpoint.pitch.view import HAND_SIZE, Phase, SeatView
from tenpoint.robots import heuristics
from tenpoint.robots.family import bidding, cardplay
from tenpoint.robots.masks import DEUCE, Mask, bits, card_of, mask_of, points_in, unseen_by


def choose(view: SeatView) -> Move:
    table = view.table
    if table.phase is Phase.BID:
        return bid(view)
    if not table.rules.has_standard_play:
        return _in_another_game(view)
    if table.trump is None:
        return Trump(best_suit(view))
    mine = mask_of(view.cards, table.trump)
    if table.phase is Phase.STOCK:
        return Give() if heuristics.gives_stock(mine) else Keep()
    if table.phase is Phase.DISCARD:
        return Discard(card_of(heuristics.cheapest(mine), table.trump))
    return Play(card_of(_play(view, mine), table.trump))


def best_suit(view: SeatView) -> Suit:
    if not view.table.rules.has_standard_play:
        return bidding.best_suit(view)
    return max(Suit, key=lambda suit: heuristics.count(mask_of(view.cards, suit)))


def bid(view: SeatView, boldness: float = 0) -> Move:
    """The bid of a player who counts the hand `boldness` points higher than it is."""
    table = view.table
    if not table.rules.has_standard_play:
        return bidding.bid(view, boldness)
    counted = max(heuristics.count(mask_of(view.cards, suit)) for suit in Suit) + boldness
    over_partner = table.pitcher == partner_of(view.seat)
    amount = heuristics.bid(counted, table.lowest_bid, over_partner, table.dealer_is_stuck)
    return Pass() if amount is None else Bid(amount)


def _in_another_game(view: SeatView) -> Move:
    match view.table.phase:
        case Phase.TRUMP:
            return Trump(best_suit(view))
        case Phase.STOCK:
            has_room = len(view.table.ladder.among(view.cards)) < HAND_SIZE - 1
            return Keep() if has_room else Give()
        case Phase.DISCARD:
            return Discard(cardplay.discard(view))
        case Phase.CALL:
            return Call(cardplay.call(view))
        case _:
            return Play(cardplay.play(view))


def _play(view: SeatView, mine: Mask) -> Mask:
    table, team = view.table, team_of(view.seat)
    assert table.trump
    unseen = unseen_by(view) & ~mask_of(table.shown, table.trump)
    winning = table.winning
    if winning is None:
        return heuristics.lead(mine, unseen)
    safe_deuce = table.rules.deuce == "holder"
    trick = mask_of((card for _, card in table.trick), table.trump)
    return heuristics.follow(
        mine,
        unseen,
        best=bits(table.trump)[winning.card],
        ours=team_of(winning.seat) == team,
        pot=points_in(trick & ~DEUCE if safe_deuce else trick),
        to_come=heuristics.behind(view.seat, table.trick[0].seat, table.out),
        safe_deuce=safe_deuce,
    )
