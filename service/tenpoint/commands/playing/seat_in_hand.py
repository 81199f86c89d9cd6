"""One seat in one open hand (a "place"), and what a typed move would mean there."""

from collections.abc import Sequence
from dataclasses import dataclass

from tenpoint.commands.playing import meaning
from tenpoint.letters import lessons
from tenpoint.model import asking
from tenpoint.model.deal import Deal
from tenpoint.model.message import Shown
from tenpoint.model.notices import Refused
from tenpoint.model.person import PersonId
from tenpoint.model.question import Question
from tenpoint.model.table import Table
from tenpoint.model.transaction import Transaction
from tenpoint.parsing.spellings import CardName, fold
from tenpoint.parsing.typed_move import TypedMove
from tenpoint.pitch import foresight
from tenpoint.pitch.cards import Card
from tenpoint.pitch.legality import IllegalMove, fault_in_holding, fault_in_playing
from tenpoint.pitch.moves import Move, Play
from tenpoint.pitch.view import SeatView

_A_PARTNER = ("partner", "pard", "teammate", "you", "u", "him", "her", "them")


@dataclass(frozen=True, eq=False)
class SeatInHand:
    table: Table
    deal: Deal
    seat: int

    @classmethod
    def asked_about(cls, tx: Transaction, question: Question) -> "SeatInHand":
        table = tx.touch(tx.repo.table(question.about))
        seat = asking.seat_asked(tx, question, table)
        assert seat is not None and question.deal is not None
        return cls(table, table.deals[question.deal], seat)

    @property
    def view(self) -> SeatView:
        return self.table.hand(self.deal).view(self.seat)

    @property
    def hand_name(self) -> str:
        return self.table.hand_name(self.deal)

    @property
    def label(self) -> dict[str, str]:
        """The facts by which a note names this table and hand."""
        return {"table": self.table.name, "letter": self.hand_name}

    @property
    def has_yet_to_bid(self) -> bool:
        return self.table.has_yet_to_bid(self.deal, self.seat)

    @property
    def may_play_early(self) -> bool:
        return foresight.may_play_early(self.view.table, self.seat)

    @property
    def may_move(self) -> bool:
        """Whether the seat is on turn, or could send its move early."""
        is_open = self.deal in self.table.open_deals
        return is_open and (
            self.seat in self.deal.turns or self.has_yet_to_bid or self.may_play_early
        )

    def note_answer(self) -> None:
        """Mark where the player's move begins, so that the answer to it can start there."""
        mark = self.table.seats[self.seat].feed.bookmark(self.deal.number)
        if mark.answered_at is None:
            mark.answered_at = len(self.view.table.events)

    def is_in(self, shown: Shown) -> bool:
        return (shown.table, shown.deal) == (self.table.id, self.deal.number)

    def if_still(self, person: PersonId, typed: TypedMove) -> "SeatInHand | None":
        """This seat and hand as they are now, or None if the person has lost the seat, the hand
        has ended, or `typed` no longer fits."""
        now = SeatInHand(self.table, self.table.deals[self.deal.number], self.seat)
        theirs = self.table.seat_of(person) == self.seat and now.deal in self.table.open_deals
        return now if theirs and meaning.fits(typed, now.view.table) else None

    def moves(self, typed: TypedMove) -> list[Move]:
        """The typed moves, if all are legal here. Raises IllegalMove or Refused."""
        moves = meaning.moves(typed, self.view)
        partner = self.table.partner_name(self.seat) or ""
        if typed.to and typed.to not in (*_A_PARTNER, *fold(partner).split()):
            raise Refused("refusal.not_partner", partner=partner)
        if isinstance(moves[-1], Play):
            self.cards(typed.cards + typed.then)
        if not self.may_play_early:
            self.table.hand(self.deal).after_all((self.seat, move) for move in moves)
        elif isinstance(moves[0], Play) and (fault := fault_in_playing(moves[0].card, self.view)):
            raise IllegalMove(fault)
        return moves

    def cards(self, names: Sequence[CardName]) -> list[Card]:
        """The named cards. Raises IllegalMove or Refused if one is not held or is named twice."""
        view = self.view
        cards = [meaning.one_card(name, view) for name in names]
        for card in cards:
            if fault := fault_in_holding(card, view):
                raise IllegalMove(fault)
            if cards.count(card) > 1:
                raise Refused("refusal.card_twice", secret=True, card=card)
        return cards

    def check_lesson(self, typed: TypedMove) -> None:
        is_choosing_trump = self.view.table.trump is None and typed.suit is not None
        if self.table.is_tutorial and is_choosing_trump and typed.suit is not lessons.TRUMP:
            raise Refused("tutorial.other_suit")
