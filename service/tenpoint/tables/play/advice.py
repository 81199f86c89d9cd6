"""The expert's hints and reviews, as jobs for `robot_jobs`."""

from dataclasses import dataclass

from tenpoint.pitch.cards import Suit, points, power, trumps, trumps_among
from tenpoint.pitch.hand import Hand
from tenpoint.pitch.moves import Move, Play, read_move
from tenpoint.pitch.seats import SEATS, Scores, partner_of
from tenpoint.pitch.view import SeatView
from tenpoint.robots import teaching
from tenpoint.tables.model.notices import note
from tenpoint.tables.model.table import Errand, Table
from tenpoint.tables.model.transaction import Transaction


@dataclass(frozen=True)
class HintJob:
    errand: Errand
    view: SeatView
    scores: Scores
    seed: int

    def think(self) -> teaching.Hint:
        return teaching.hint(self.view, self.scores, self.seed)

    def finish(self, tx: Transaction, table: Table, result: teaching.Hint) -> None:
        if self.errand not in table.errands:
            return
        table.errands.remove(self.errand)
        view, move = self.view.table, read_move(result.move)
        suit = result.suit or getattr(move, "suit", None)
        told = note(
            "hint.given",
            letter=table.letter(table.deals[self.errand.deal]),
            phase=view.phase,
            bidder=None if view.pitcher is None else table.names[view.pitcher],
            is_bidder=view.pitcher == self.view.seat,
            reason=_reason(self.view, move, view.trump) if view.trump else None,
            trumps=trumps_among(self.view.cards, suit) if suit else (),
            **vars(result),
        )
        tx.tell(tx.person(self.errand.person), told, table=table)


@dataclass(frozen=True)
class ReviewJob:
    errand: Errand
    start: Hand
    moves: list[tuple[int, Move]]
    scores: Scores
    seed: int

    def think(self) -> tuple[teaching.Moment, ...]:
        return teaching.review(self.start, self.moves, self.scores, self.seed)

    def finish(self, tx: Transaction, table: Table, result: tuple[teaching.Moment, ...]) -> None:
        if self.errand not in table.errands:
            return
        table.errands.remove(self.errand)
        end = self.start.after_all(self.moves)
        assert end.table.trump
        held = [list(end.held[seat]) for seat in SEATS]
        for seat, card in (played for trick in end.table.tricks for played in trick):
            held[seat].append(card)
        told = note(
            "hint.review",
            number=self.errand.deal + 1,
            names=table.names,
            pitcher=end.table.pitcher,
            bid=end.table.bid,
            trump=end.table.trump,
            hands=[trumps_among(cards, end.table.trump) for cards in held],
            discards=end.discards,
            moments=result,
        )
        if self.errand.in_room:
            tx.announce(table, told)
        else:
            tx.tell(tx.person(self.errand.person), told, table=table)


def _reason(view: SeatView, move: Move, trump: Suit) -> str | None:
    """What a card does in this trick, in the terms that a beginner needs."""
    if not isinstance(move, Play):
        return None
    table, card = view.table, move.card
    seen = {*view.cards, *view.discards, *(c for t in (*table.tricks, table.trick) for _, c in t)}
    is_top = all(power(card, trump) > power(other, trump) for other in trumps(trump).keys() - seen)
    if table.winning is None or power(card, trump) > power(table.winning.card, trump):
        if is_top or not table.after(view.seat):
            return "wins"
        return "leads" if table.winning is None else "tops"
    if table.winning.seat == partner_of(view.seat):
        return "feeds" if points(card, trump) else "under_partner"
    return None if points(card, trump) else "cheap"
