"""What one player may see of a table. Chat prompts, mails and pictures are all made from this.

Hidden cards enter only through `own_hand`, which takes them from that seat's `SeatView`. No field
here has room for the cards of a second seat.
"""

from collections.abc import Sequence
from datetime import datetime

from pydantic import BaseModel

from tenpoint.model.deal import Deal
from tenpoint.model.notices import Note, ShowCards, Why
from tenpoint.model.presence import robot_moves
from tenpoint.model.table import Table, names_by_side
from tenpoint.model.transaction import Transaction
from tenpoint.pitch import foresight
from tenpoint.pitch.cards import OFF_RANKS, Card, Suit
from tenpoint.pitch.moves import MOON, Bid, Play
from tenpoint.pitch.view import Phase
from tenpoint.play.autoplay import is_invited_to_play
from tenpoint.timing import deadlines
from tenpoint.views.public import CardPlayed, PublicHand, PublicTable, public_hand, public_table


class OwnHand(PublicHand):
    """An open hand, with the reader's own cards and what they may do now."""

    number: int
    """Counted from 1."""
    where: str
    """What the reader must type before a move: the table's name and the hand's, if needed."""
    me: str
    partner: str | None
    after: list[str]
    """The players who play to this trick after the reader."""

    cards: list[Card]
    off_cards: list[Card]
    """Those of the reader's cards that are trumps, although they are of another suit."""
    holds_called_card: bool
    holds_top_two: bool

    on_turn: bool
    is_invited: bool
    """The trick is decided, so the reader is invited to play before their turn."""
    may_bid_early: bool
    legal: list[str]
    """The moves that the reader may make, in the record's notation."""
    excess: int
    """How many cards the reader must discard."""
    lowest: int
    """The lowest bid that is allowed."""
    numbers_to_bid: int
    may_shoot_the_moon: bool
    may_steal: bool
    stuck: bool
    """The reader deals, and must bid because everyone else has passed."""
    lapse: Note | None
    """Why a move that the reader sent ahead was not made."""


class PlayerView(PublicTable):
    hands: Sequence[OwnHand]
    turns: int
    """In how many of those hands it is the reader's turn."""
    short_teams: list[list[str]]
    partner: str | None
    ours: int
    theirs: int
    several_tables: bool
    last_to_bid_early: int | None
    """The number of the last hand in which the reader can bid before their turn."""

    reminder: bool
    nudged_by: str | None
    deadline: datetime | None
    last_warning: bool

    lessons: list[Phase]
    """The kinds of turn for which the reader is given a tip."""
    hints: bool
    is_tutorial: bool
    is_new: bool
    """The reader has had no tip yet for this game."""

    def to_draw(self) -> list["DrawnHand"]:
        held = [hand for hand in self.hands if hand.cards]
        return [DrawnHand(**dict(hand), variant=self.variant) for hand in held]


class DrawnHand(BaseModel):
    """The part of an `OwnHand` that its picture shows. It is stored until the picture is sent."""

    letter: str
    cards: list[Card]
    trump: Suit | None
    trick: list[CardPlayed]
    variant: dict[str, int | str] = {}


def own_hand(tx: Transaction, table: Table, deal: Deal, seat: int) -> OwnHand:
    view, turn, orders = table.hand(deal).view(seat), deal.turns.get(seat), deal.orders.get(seat)
    on_turn = bool(turn and turn.is_asked and not robot_moves(tx, table, deal, seat))
    is_invited = is_invited_to_play(tx, table, deal, seat)
    legal = tuple(map(Play, view.playable)) if is_invited else view.legal if on_turn else ()
    ranks = view.table.ladder.ranks if view.table.trump else {}
    has_ordered_a_bid = orders and (orders.bid or orders.auto)
    where = [table.name if _has_other_tables(tx, table, seat) else "", table.hand_name(deal)]
    return OwnHand(
        **dict(public_hand(table, deal, seat)),
        number=deal.number + 1,
        where="".join(f"{word} " for word in where if word),
        me=table.names[seat],
        partner=table.partner_name(seat),
        after=[table.short_names[other] for other in view.table.after(seat)],
        cards=list(view.cards),
        off_cards=[card for card in view.cards if ranks.get(card) in OFF_RANKS],
        holds_called_card=view.table.is_partner_hidden and view.table.called in view.cards,
        holds_top_two=on_turn and len(foresight.sure_winners(view)) > 1,
        on_turn=on_turn,
        is_invited=is_invited,
        may_bid_early=table.has_yet_to_bid(deal, seat) and not on_turn and not has_ordered_a_bid,
        legal=[str(move) for move in legal],
        excess=view.excess,
        lowest=view.table.lowest_bid,
        numbers_to_bid=len(range(view.table.lowest_bid, table.rules.points + 1)),
        may_shoot_the_moon=Bid(MOON) in legal,
        may_steal=Bid(view.table.bid) in legal,
        stuck=view.table.dealer_is_stuck,
        lapse=turn.lapse if turn and on_turn else None,
    )


def player_view(
    tx: Transaction, table: Table, seat: int, hands: list[OwnHand], looks: Sequence[ShowCards] = ()
) -> PlayerView:
    """`hands` are the hands to show, and `looks` are the reasons for showing them."""
    person, turns = tx.person(table.people[seat]), sum(hand.on_turn for hand in hands)
    is_reminder = any(look.why is Why.REMINDER for look in looks)
    was_stopped = turns and any(turn.stops for turn in table.turns_of(seat))
    running = deadlines.turn_clocks(tx, table, seat) if is_reminder or was_stopped else []
    early = [hand.number for hand in hands if hand.may_bid_early]
    to_teach = {phase for look in looks for phase in look.teach}
    lessons = (hand.phase for hand in hands if hand.legal and hand.phase in to_teach)
    ours = table.scores[table.rules.team_of(seat)]
    return PlayerView(
        **dict(public_table(tx, table, seat, hands)),
        turns=turns,
        short_teams=names_by_side(table.short_names, table.rules.teams),
        partner=table.partner_name(seat),
        ours=ours,
        theirs=sum(table.scores) - ours,
        several_tables=_has_other_tables(tx, table, seat),
        last_to_bid_early=early[-1] if early else None,
        reminder=turns > 0 and is_reminder,
        nudged_by=next((look.nudged_by for look in looks if look.nudged_by), None),
        deadline=min((clock.deadline for clock in running if clock.deadline), default=None),
        last_warning=any(look.last_warning for look in looks),
        lessons=list(dict.fromkeys(lessons)),
        hints=table.options.hints,
        is_tutorial=table.is_tutorial,
        is_new=not any(person.tips.knows(table.rules, phase) for phase in Phase),
    )


def _has_other_tables(tx: Transaction, table: Table, seat: int) -> bool:
    return len(tx.seats_of(tx.person(table.people[seat]))) > 1
