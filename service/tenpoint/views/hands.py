"""What the web page shows a player of one hand, while it is open and once it is scored."""

from datetime import datetime
from typing import Any

from pydantic import BaseModel

from tenpoint.model.deal import Deal
from tenpoint.model.feed import Bookmark
from tenpoint.model.message import Shown
from tenpoint.model.notices import Note, Role
from tenpoint.model.person import PersonId
from tenpoint.model.presence import is_absent
from tenpoint.model.table import Table
from tenpoint.model.transaction import Transaction
from tenpoint.pitch.cards import Card
from tenpoint.pitch.moves import Bid, Pass
from tenpoint.pitch.view import Phase
from tenpoint.play import autoplay, catching_up, story, takebacks
from tenpoint.timing import deadlines
from tenpoint.views.felt import Felt, TrickOnFelt, felt_for
from tenpoint.views.game import reader_seat
from tenpoint.views.player import OwnHand, own_hand
from tenpoint.views.public import PublicHand, public_hand


class SentMove(BaseModel):
    """What a player can do about the move that they last sent in a hand."""

    turn: Shown
    """The player's next turn in the hand. Each tap names it, so that a stale page plays nothing."""
    order: dict[str, Any] | None
    """The move that they have sent ahead of their turn, if it still waits."""
    may_undo: bool
    last_move: str | None
    """The move that an undo would take back. None for a discard."""
    has_asked_to_undo: bool
    undo_was_refused: bool


class OpenHandView(BaseModel):
    hand: OwnHand
    felt: Felt
    sent: SentMove
    choices: list[str]
    """The moves that the reader is asked for, or may send early, in the record's notation."""
    may_play_ahead: bool
    """The reader may choose a card now for their next turn, whatever is played before it."""
    may_hint: bool
    is_away: bool
    deadline: datetime | None
    asides: list[Note]
    """The moves that were made for the reader, and the cards that they drew, since their last."""
    story: list[Note]


class HeldCards(BaseModel):
    name: str
    cards: list[Card]
    discards: list[Card]


class ScoredHandView(BaseModel):
    number: int
    hand: PublicHand
    felt: Felt
    score: Note
    story: Note
    asides: list[Note]
    """The cards that were played for the reader. Only the latest hands remember those."""
    trick_number: int
    trick: TrickOnFelt | None
    played_before: list[Card]
    """The cards of the tricks before the one that is shown."""
    held: list[HeldCards]
    """Everyone's cards, as `review` gives them. Empty while others may still play this deal."""


class Recap(BaseModel):
    """How a player's last move went, for the page that opens after it."""

    table: str
    letter: str
    number: int
    me: str
    variant: dict[str, int | str]
    told: list[Note]
    sent: SentMove


def open_hand_view(tx: Transaction, table: Table, deal: Deal, seat: int) -> OpenHandView:
    hand, view = own_hand(tx, table, deal, seat), table.hand(deal).view(seat)
    sent, is_away = _sent_move(tx, table, deal, seat), is_absent(tx, table, seat)
    if hand.may_bid_early:  # As in a letter, an early bid names no turn, and so stays an order.
        sent.turn = sent.turn.model_copy(update={"step": None})
    early_bids = [Pass(), *map(Bid, range(hand.lowest, table.rules.points + 1))]
    mark = _bookmark(table, deal, seat)
    is_free = not (hand.is_asking or sent.order or is_away or seat in deal.turns)
    return OpenHandView(
        hand=hand,
        felt=felt_for(tx, table, view),
        sent=sent,
        choices=list(map(str, early_bids)) if hand.may_bid_early else hand.legal,
        may_play_ahead=is_free and hand.phase is Phase.PLAY and len(hand.cards) > 1,
        may_hint=hand.on_turn and table.options.hints,
        is_away=is_away,
        deadline=deadlines.deadline_of(tx, table, deal, seat),
        asides=catching_up.merged(mark.asides[mark.asides_read :]),
        story=[_whole_story(table, deal, seat)] if view.table.events else [],
    )


def scored_hand_view(
    tx: Transaction,
    table: Table,
    deal: Deal,
    reader: PersonId,
    trick_number: int | None,
    is_sealed: bool,
) -> ScoredHandView:
    """With no `trick_number`, or one that the hand lacks, the last trick is shown."""
    hand, seat = table.hand(deal), reader_seat(table, reader)
    assert deal.line and seat is not None
    felt, held = felt_for(tx, table, hand.view(seat)), []
    if hand.table.trump and not is_sealed:
        held = [
            HeldCards(
                name=table.names[each],
                cards=list(hand.held_for_play[each]),
                discards=list(hand.discards[each]),
            )
            for each in table.rules.clockwise_from(seat)
        ]
    tricks = felt.tricks[:trick_number]
    asides = _bookmark(table, deal, seat).asides if table.seats[seat].person == reader else []
    return ScoredHandView(
        number=deal.number + 1,
        hand=public_hand(table, deal, seat),
        felt=felt,
        score=story.scored_at(table, deal, seat),
        story=_whole_story(table, deal, seat),
        asides=catching_up.merged([it for it in asides if it.role is Role.PLAYED_FOR]),
        trick_number=len(tricks),
        trick=tricks[-1] if tricks else None,
        played_before=[laid.card for trick in tricks[:-1] for laid in trick.cards],
        held=held,
    )


def recap(tx: Transaction, table: Table, deal: Deal, seat: int, step: int) -> Recap:
    """Tell a seat's move or, if it was a card and its trick is finished, that whole trick.

    `step` is how many moves the seat had made before it.
    """
    events, told = table.public(deal).events, []
    if own := [index for index, (mover, _) in enumerate(deal.moves) if mover == seat][step:]:
        start = len(table.hand(deal, own[0]).table.events)
        leads = [index for index, it in enumerate(events[: start + 1]) if it.kind == "lead"]
        ends = [index for index, it in enumerate(events) if it.kind == "trick" and index > start]
        first, last = (leads[-1], ends[0]) if leads and ends else (start, start)
        indexes = range(first, min(last + 1, len(events)))  # A first discard has no event yet.
        told = [story.retold(table, deal, indexes, seat, hand_name="")]
    return Recap(
        table=table.name,
        letter=table.hand_name(deal),
        number=deal.number + 1,
        me=table.names[seat],
        variant=table.variant,
        told=told,
        sent=_sent_move(tx, table, deal, seat),
    )


def _sent_move(tx: Transaction, table: Table, deal: Deal, seat: int) -> SentMove:
    orders = autoplay.standing_orders(table, deal, seat)
    asked = deal.takeback if deal.takeback and deal.takeback.seat == seat else None
    index = takebacks.last_choice(deal, seat)
    return SentMove(
        turn=table.next_turn(deal, seat, tx.now),
        order=orders.model_dump() | {"partner": table.partner_name(seat)} if orders else None,
        may_undo=not orders and takebacks.may_undo(table, deal, seat),
        last_move=None if index is None else takebacks.in_public(deal, index),
        has_asked_to_undo=asked is not None and not asked.was_refused,
        undo_was_refused=asked is not None and asked.was_refused,
    )


def _bookmark(table: Table, deal: Deal, seat: int) -> Bookmark:
    return table.seats[seat].feed.bookmarks.get(deal.number, Bookmark())


def _whole_story(table: Table, deal: Deal, seat: int) -> Note:
    return story.retold(table, deal, range(len(table.public(deal).events)), seat, hand_name="")
