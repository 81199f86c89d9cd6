"""Putting a player's cards into a letter, as they are at the moment of sending."""

from tenpoint.letters import lessons
from tenpoint.letters.contents import Letter, Picture
from tenpoint.model.deal import Deal
from tenpoint.model.message import Shown
from tenpoint.model.notices import Note, Private, Role, Urgency, Why, note
from tenpoint.model.person import Person
from tenpoint.model.table import Table
from tenpoint.model.transaction import Transaction
from tenpoint.pitch.view import Phase
from tenpoint.views.player import OwnHand, PlayerView, own_hand, player_view


def show_cards(
    tx: Transaction, letter: Letter, person: Person, table: Table, notices: list[Private]
) -> None:
    """Add a table's cards to a letter. `notices` asked for them; by email there may be none."""
    seat = table.seat_of(person.id)
    if seat is None or not table.open_deals:
        return
    looks = [notice.look for notice in notices if notice.look]
    whys = {look.why for look in looks}
    digests = tx.policy.traits(person.channel).digests
    if not (hands := _choose_hands(tx, letter, table, seat, whys)):
        return
    view = player_view(tx, table, seat, hands, looks)
    early = [hand for hand in hands if hand.is_invited]
    invites = bool(early and looks) and not digests
    if (view.turns and whys) or invites or whys - {Why.TURN, Why.REMINDER, Why.EARLY}:
        letter.is_stale = False
    letter.was_asked_for |= Why.ASKED in whys
    if (view.turns or invites) and any(notice.urgency is Urgency.BUZZ for notice in notices):
        letter.buzz = True
        if view.turns and tx.is_quiet_for(person) and not digests:
            letter.hushed.append(table.id)
    if not letter.picture and (drawn := view.to_draw()):
        letter.picture = Picture("hands", table.name, drawn)
    told = [_cards_note(view)]
    if early:
        told.append(note("cards.early", hands=early, is_alone=len(hands) == 1))
    if (view.turns and looks) or invites:  # A prompt goes first: a lock screen shows little else.
        letter.notes, letter.views = told + letter.notes, [view, *letter.views]
    else:
        letter.notes, letter.views = letter.notes + told, [*letter.views, view]
    if table.is_tutorial and view.turns:
        own = table.hand(table.open_deals[0]).view(seat)
        letter.notes.append(lessons.lesson(table, own, where=hands[0].where))


def _cards_note(view: PlayerView) -> Note:
    return note("cards.shown", Role.CARDS, **vars(view))


def _choose_hands(
    tx: Transaction, letter: Letter, table: Table, seat: int, whys: set[Why]
) -> list[OwnHand]:
    """The hands to show, with those that wait for a move first. The letter records each one."""
    person = tx.person(table.people[seat])
    digests = tx.policy.traits(person.channel).digests
    hands = []
    for deal in table.open_deals:
        hand = own_hand(tx, table, deal, seat)
        earlier = tx.repo.shown(person.address, table.id, deal.number)
        step = deal.steps_of(seat) if hand.on_turn or hand.is_invited else None
        is_new = whys and _has_changed_since(table, deal, earlier)
        is_retold = Why.ASKED in whys or (Why.TAKEBACK in whys and deal.takebacks)
        wanted = is_retold or is_new or (digests and table.has_yet_to_bid(deal, seat))
        if hand.phase is Phase.OVER or not (step is not None or wanted):
            continue
        hands.append(hand)
        letter.shown.append(
            Shown(
                table=table.id,
                deal=deal.number,
                step=step,
                takebacks=deal.takebacks,
                refilled=hand.trump is not None,
                at=tx.now,
            )
        )
        first_prompt = step is not None and all(item.step is None for item in earlier)
        letter.illustrate |= first_prompt or person.settings.pictures == "always"
    return sorted(hands, key=lambda hand: (not hand.on_turn, not hand.is_invited))


def _has_changed_since(table: Table, deal: Deal, earlier: list[Shown]) -> bool:
    """Whether the reader has yet to see this hand since its deal, refill or latest takeback."""
    now = (table.public(deal).trump is not None, deal.takebacks)
    return not any((item.refilled, item.takebacks) == now for item in earlier)
