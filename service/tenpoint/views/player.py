"""What one player may see of a table. Chat prompts, mails and pictures are all made from this.

Hidden cards enter only through `own_hand`, which takes them from that seat's `SeatView`. No field
here has room for the cards of a second seat.
"""

from collections.abc import Sequence
from datetime import datetime

from pydantic import BaseModel

from tenpoint.model import web_access
from tenpoint.model.deal import Deal
from tenpoint.model.feed import TaskKind
from tenpoint.model.notices import Note, ShowCards, Why
from tenpoint.model.table import Table
from tenpoint.model.transaction import Transaction
from tenpoint.pitch import foresight
from tenpoint.pitch.cards import OFF_RANKS, Card, Suit
from tenpoint.pitch.moves import MOON, Bid, Play
from tenpoint.pitch.view import Phase
from tenpoint.play import story
from tenpoint.play.tasks import task_in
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
    bid_by_robot: bool
    """The reader's seat has the bid, but a robot made it."""
    tricks_played: int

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

    @property
    def is_asking(self) -> bool:
        return self.on_turn or self.is_invited or self.may_bid_early


class PlayerView(PublicTable):
    hands: Sequence[OwnHand]
    turns: int
    """In how many of those hands it is the reader's turn."""
    more_turns: int
    """How many more turns wait, in hands that are not shown."""
    partner: str | None
    several_tables: bool

    reminder: bool
    nudged_by: str | None
    deadline: datetime | None
    last_warning: bool

    lessons: list[Phase]
    """The kinds of turn for which the reader is given a tip."""
    tip: str | None
    is_tutorial: bool
    link: str | None
    """The reader's link to this table on the web page, if there is one."""

    def to_draw(self) -> list["DrawnHand"]:
        """The hand that is shown last, if it has cards. Apps crop or shrink a taller picture."""
        held = [hand for hand in self.hands[-1:] if hand.cards]
        return [DrawnHand(**dict(hand), variant=self.variant) for hand in held]


class DrawnHand(BaseModel):
    """The part of an `OwnHand` that its picture shows. It is stored until the picture is sent."""

    letter: str
    cards: list[Card]
    trump: Suit | None
    trick: list[CardPlayed]
    variant: dict[str, int | str] = {}


def own_hand(
    tx: Transaction, table: Table, deal: Deal, seat: int, is_on_show: bool = False
) -> OwnHand:
    """A move needs no letter for the hand that a chat has on show."""
    view, turn = table.hand(deal).view(seat), deal.turns.get(seat)
    kind = task.kind if (task := task_in(tx, table, deal, seat)) else None
    on_turn = bool(kind is TaskKind.TURN and turn and turn.is_asked)
    is_invited = kind is TaskKind.EARLY_CARD
    legal = tuple(map(Play, view.playable)) if is_invited else view.legal if on_turn else ()
    ranks = view.table.ladder.ranks if view.table.trump else {}
    where = [table.name] if _has_other_tables(tx, table, seat) else []
    where += [] if is_on_show else [table.hand_name(deal)]
    return OwnHand(
        **dict(public_hand(table, deal, seat)),
        number=deal.number + 1,
        where="".join(f"{word} " for word in where if word),
        me=table.names[seat],
        partner=table.partner_name(seat),
        bid_by_robot=story.robot_bid_for(table, deal, seat),
        tricks_played=len(view.table.tricks),
        cards=list(view.cards),
        off_cards=[card for card in view.cards if ranks.get(card) in OFF_RANKS],
        holds_called_card=view.table.is_partner_hidden and view.table.called in view.cards,
        holds_top_two=on_turn and len(foresight.sure_winners(view)) > 1,
        on_turn=on_turn,
        is_invited=is_invited,
        may_bid_early=kind is TaskKind.EARLY_BID,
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
    turns, numbers = sum(hand.on_turn for hand in hands), [hand.number - 1 for hand in hands]
    unshown = [deal for deal in table.open_deals if deal.number not in numbers]
    is_reminder = any(look.why is Why.REMINDER for look in looks)
    was_stopped = turns and any(turn.stops for turn in table.turns_of(seat))
    running = deadlines.turn_clocks(tx, table, seat) if is_reminder or was_stopped else []
    to_teach = {phase for look in looks for phase in look.teach}
    lessons = (hand.phase for hand in hands if hand.is_asking and hand.phase in to_teach)
    return PlayerView(
        **dict(public_table(tx, table, seat, hands)),
        turns=turns,
        more_turns=sum(seat in deal.turns for deal in unshown),
        partner=table.partner_name(seat),
        several_tables=_has_other_tables(tx, table, seat),
        reminder=turns > 0 and is_reminder,
        nudged_by=next((look.nudged_by for look in looks if look.nudged_by), None),
        deadline=min((clock.deadline for clock in running if clock.deadline), default=None),
        last_warning=any(look.last_warning for look in looks),
        lessons=list(dict.fromkeys(lessons)),
        tip=next((look.tip for look in looks if look.tip), None),
        is_tutorial=table.is_tutorial,
        link=web_access.link_to_table(tx, tx.person(table.people[seat]), table.name),
    )


def _has_other_tables(tx: Transaction, table: Table, seat: int) -> bool:
    return len(tx.seats_of(tx.person(table.people[seat]))) > 1
