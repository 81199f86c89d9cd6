"""Moves made without asking (ordered, forced or obvious), and invitations to play early."""

from tenpoint.model.deal import BidOrder, Deal, Made, Orders, PlayOrder
from tenpoint.model.notices import Note, Urgency, note
from tenpoint.model.person import Person
from tenpoint.model.presence import is_absent
from tenpoint.model.table import Table
from tenpoint.model.transaction import Transaction
from tenpoint.pitch import foresight
from tenpoint.pitch.moves import Bid, Move, Pass, Play, Trump
from tenpoint.pitch.view import Phase, SeatView
from tenpoint.play import asides

DUCKS_BEFORE_OFFER = 3


def makes_itself(tx: Transaction, table: Table, deal: Deal, seat: int) -> tuple[Move, Made] | None:
    """The move to make for the seat on turn without asking, and the reason, if there is one."""
    hand = table.hand(deal)
    view = hand.view(seat)
    if len(view.legal) <= max(1, view.excess) and _may_be_forced(tx, table, view):
        return view.legal[-1], Made.FORCED
    if hand.is_settled:
        return view.legal[-1], Made.SETTLED
    return _obvious_card(tx, table, deal, seat)


def is_invited_to_play(tx: Transaction, table: Table, deal: Deal, seat: int) -> bool:
    """Whether this seat's player is invited to play early to a trick whose winner is certain."""
    if seat not in table.people or not foresight.may_play_early(table.public(deal), seat):
        return False
    if table.public(deal).is_partner_hidden:
        return False  # Once the partner is known, autoplay may move before the player's answer.
    if not tx.person(table.people[seat]).settings.early or is_absent(tx, table, seat):
        return False
    orders = deal.orders.get(seat, Orders())
    if orders.play or orders.auto:
        return False
    view = table.hand(deal).view(seat)
    is_forced = len(view.playable) == 1 and _may_be_forced(tx, table, view)
    return bool(view.playable) and not is_forced and not _obvious_card(tx, table, deal, seat)


def _obvious_card(tx: Transaction, table: Table, deal: Deal, seat: int) -> tuple[Move, Made] | None:
    if table.is_tutorial:
        return None  # Each turn has a lesson, so none is skipped.
    view = table.hand(deal).view(seat)
    if _allows_autoplay(tx, table, seat) and (card := foresight.equal_card(view)):
        return Play(card), Made.EQUAL
    ducks = seat in table.people and tx.person(table.people[seat]).settings.duck
    was_promised_a_prompt = seat in deal.turns and deal.turns[seat].lapse
    if ducks and not was_promised_a_prompt and (card := foresight.duck_card(view)):
        return Play(card), Made.DUCKED
    return None


def _may_be_forced(tx: Transaction, table: Table, view: SeatView) -> bool:
    """Whether a seat's only legal move may be made without asking.

    Where plain suits are played, an instant card would tell the other players that it was the
    seat's only card of that suit.
    """
    is_watched = view.seat in table.people and len(table.people) > 1
    keeps_cards = view.table.phase is Phase.PLAY and len(view.cards) > 1
    if table.rules.has_plain_suits and is_watched and keeps_cards:
        return False
    return _allows_autoplay(tx, table, view.seat)


def _allows_autoplay(tx: Transaction, table: Table, seat: int) -> bool:
    return seat not in table.people or tx.person(table.people[seat]).settings.autoplay


def standing_orders(table: Table, deal: Deal, seat: int) -> Orders | None:
    """A seat's orders, if they may still come into effect."""
    orders, view = deal.orders.get(seat, Orders()), table.public(deal)
    bids = orders.bid and view.phase is Phase.BID
    names_trump = orders.trump and view.trump is None and view.pitcher == seat
    plays = orders.play or orders.run or orders.auto
    return orders if view.phase is not Phase.OVER and (bids or names_trump or plays) else None


def next_move(tx: Transaction, table: Table) -> tuple[Deal, int, Move, Made] | None:
    for deal in table.open_deals:
        hand = table.hand(deal)
        for seat in table.movers(deal):
            view = hand.view(seat)
            ordered = _take_order(deal.orders[seat], view) if seat in deal.orders else None
            if isinstance(ordered, Note):
                deal.turns[seat].lapse = ordered
                deal.turns[seat].ask_again = True
            elif ordered:
                return deal, seat, ordered, Made.ORDERED
            if obvious := makes_itself(tx, table, deal, seat):
                return deal, seat, *obvious
    return None


def _take_order(orders: Orders, view: SeatView) -> Move | Note | None:
    """Use up the order for this turn. Returns its move, or a note of why the order lapsed."""
    match view.table.phase:
        case Phase.BID if bid := orders.bid:
            outcome = _bid(bid, view)
            orders.bid, orders.trump = None, orders.trump if isinstance(outcome, Bid) else None
            return outcome
        case Phase.TRUMP if suit := orders.trump:
            orders.trump = None
            return Trump(suit)
        case Phase.PLAY if orders.play or orders.run:
            order = orders.play or PlayOrder(card=orders.run[0])
            rest = orders.run if orders.play else orders.run[1:]
            outcome = _play(order, view)
            orders.play, orders.run = None, rest if isinstance(outcome, Play) else []
            return outcome
    return None


def _bid(order: BidOrder, view: SeatView) -> Move | Note:
    table = view.table
    if order.amounts is None or order.amounts[1] < table.lowest_bid:
        return note("orders.lapsed_stuck") if table.dealer_is_stuck else Pass()
    if table.pitcher in view.allies:
        return note("orders.lapsed_partner")
    return Bid(max(order.amounts[0], table.lowest_bid))


def _play(order: PlayOrder, view: SeatView) -> Move | Note:
    card = order.card
    if order.if_partner_wins:
        if view.table.winning is None:
            return note("orders.lapsed_lead")
        if view.table.winning.seat not in view.allies:
            if order.otherwise is None:
                return note("orders.lapsed_losing")
            card = order.otherwise
    if card not in view.cards:
        return note("orders.lapsed_card", card=card)
    return Play(card) if card in view.playable else note("orders.lapsed_illegal", card=card)


def drop_lapsed_runs(table: Table, deal: Deal) -> None:
    """After a trick, drop the losers' `Orders.run`, unless its first card is yet to be played."""
    view = table.public(deal)
    winner = view.winner_of(view.tricks[-1]).seat
    for seat, orders in deal.orders.items():
        if not orders.run or orders.play or seat == winner:
            continue
        if view.phase is Phase.PLAY:
            asides.tell(table, deal, seat, [note("aside.run_lapsed", cards=orders.run)])
        orders.run = []


def offer_ducking(tx: Transaction, person: Person, view: SeatView, chosen: Move) -> None:
    """Count the ducks that a person plays by hand, and suggest `duck on` after a few."""
    if person.settings.duck is not None or len(view.cards) < 2:
        return
    card = foresight.duck_card(view)
    if not card or chosen != Play(card):
        return
    person.tips.ducked_by_hand += 1
    if person.tips.ducked_by_hand == DUCKS_BEFORE_OFFER:
        tx.tell(person, note("person.duck_offer", times=DUCKS_BEFORE_OFFER), urgency=Urgency.ALONG)
