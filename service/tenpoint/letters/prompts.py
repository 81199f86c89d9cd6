"""Choosing the hands that a letter shows, as they are at the moment of sending."""

from tenpoint.letters.contents import Letter, Picture
from tenpoint.model.deal import Deal
from tenpoint.model.message import Shown
from tenpoint.model.notices import Private, Urgency, Why
from tenpoint.model.person import Person
from tenpoint.model.table import Table
from tenpoint.model.transaction import Transaction
from tenpoint.pitch.view import Phase
from tenpoint.views.player import OwnHand, own_hand, player_view


def show_cards(
    tx: Transaction, letter: Letter, person: Person, table: Table, notices: list[Private]
) -> None:
    """Add a table's view to a letter. `notices` asked for it; by email there may be none."""
    seat = table.seat_of(person.id)
    if seat is None or not table.open_deals:
        return
    looks = [notice.look for notice in notices if notice.look]
    whys = {look.why for look in looks}
    by_mail = tx.policy.traits(person.channel).digests
    hands = (_for_a_mail if by_mail else _for_a_chat)(tx, table, seat, whys)
    if not hands:
        return
    for hand in hands:
        is_listed = not by_mail and not (hand is hands[-1] and hand.is_asking)
        _record(tx, letter, person, table, hand, in_passing=is_listed)
    view = player_view(tx, table, seat, hands, looks)
    letter.views.append(view)
    is_urgent = view.turns or (hands[-1].is_invited and not by_mail)
    if (is_urgent and whys) or whys - {Why.TURN, Why.REMINDER, Why.EARLY}:
        letter.is_stale = False
    letter.was_asked_for |= Why.ASKED in whys
    if is_urgent and any(notice.urgency is Urgency.BUZZ for notice in notices):
        letter.buzz = True
        if view.turns and tx.is_quiet_for(person) and not by_mail:
            letter.hushed.append(table.id)
    if drawn := view.to_draw():
        letter.picture = Picture("hands", table.name, drawn)


def _for_a_chat(tx: Transaction, table: Table, seat: int, whys: set[Why]) -> list[OwnHand]:
    """The hand on show. Before it come the others, if the player has asked to see them."""
    task, hands = table.seats[seat].feed.on_show, []
    for deal in table.open_deals:
        is_on_show = task is not None and task.deal == deal.number
        is_wanted = Why.ASKED in whys or (Why.TAKEBACK in whys and deal.takebacks)
        if is_on_show or is_wanted:
            hand = own_hand(tx, table, deal, seat, is_on_show)
            if hand.phase is not Phase.OVER and (is_wanted or hand.is_asking):
                hands.append((is_on_show, not hand.on_turn, deal.number, hand))
    return [hand for *_, hand in sorted(hands)]


def _for_a_mail(tx: Transaction, table: Table, seat: int, whys: set[Why]) -> list[OwnHand]:
    """Every hand that waits or has new cards, with the turns first."""
    address, hands = tx.person(table.people[seat]).address, []
    for deal in table.open_deals:
        hand = own_hand(tx, table, deal, seat)
        is_new = whys and _has_changed_since(
            table, deal, tx.repo.shown(address, table.id, deal.number)
        )
        is_retold = Why.ASKED in whys or (Why.TAKEBACK in whys and deal.takebacks)
        is_wanted = hand.is_asking or is_new or is_retold or table.has_yet_to_bid(deal, seat)
        if hand.phase is not Phase.OVER and is_wanted:
            hands.append(hand)
    return sorted(hands, key=lambda hand: (not hand.on_turn, not hand.is_invited))


def _record(
    tx: Transaction, letter: Letter, person: Person, table: Table, hand: OwnHand, in_passing: bool
) -> None:
    """Record that the letter shows this hand. A hand's first prompt comes with a picture."""
    deal, seat = table.deals[hand.number - 1], table.seat_of(person.id)
    assert seat is not None
    step = deal.steps_of(seat) if hand.on_turn or hand.is_invited else None
    letter.shown.append(
        Shown(
            table=table.id,
            deal=deal.number,
            step=step,
            takebacks=deal.takebacks,
            refilled=hand.trump is not None,
            in_passing=in_passing,
            at=tx.now,
        )
    )
    if person.settings.pictures == "always":
        letter.illustrate = True
    elif step is not None and not in_passing:
        earlier = tx.repo.shown(person.address, table.id, deal.number)
        letter.illustrate |= all(item.step is None or item.in_passing for item in earlier)


def _has_changed_since(table: Table, deal: Deal, earlier: list[Shown]) -> bool:
    """Whether the reader has yet to see this hand since its deal, refill or latest takeback."""
    now = (table.public(deal).trump is not None, deal.takebacks)
    return not any((item.refilled, item.takebacks) == now for item in earlier)
