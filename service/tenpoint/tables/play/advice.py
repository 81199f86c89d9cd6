"""The expert's hints and reviews, as jobs for `robot_jobs`."""

from dataclasses import dataclass

from tenpoint.pitch.awards import for_game
from tenpoint.pitch.hand import Hand
from tenpoint.pitch.moves import Call, Move, Play, read_move
from tenpoint.pitch.seats import Scores
from tenpoint.pitch.view import SeatView
from tenpoint.robots import expert, teaching
from tenpoint.tables.model.notices import Note, note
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
        tx.tell(tx.person(self.errand.person), self._told(table, result), table=table)

    def _told(self, table: Table, result: teaching.Hint) -> Note:
        view, move = self.view.table, read_move(result.move)
        suit = result.suit or getattr(move, "suit", None)
        return note(
            "hint.given",
            letter=table.letter(table.deals[self.errand.deal]),
            phase=view.phase,
            bidder=None if view.pitcher is None else table.names[view.pitcher],
            is_bidder=view.pitcher == self.view.seat,
            reason=_reason(self.view, move),
            trumps=table.rules.ladder(suit).among(self.view.cards) if suit else (),
            is_rule_of_thumb=not expert.knows(table.rules),
            variant=table.variant,
            **vars(result),
        )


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
        held = [list(cards) for cards in end.held]
        for seat, card in (played for trick in end.table.tricks for played in trick):
            held[seat].append(card)
        told = note(
            "hint.review",
            number=self.errand.deal + 1,
            names=table.names,
            pitcher=end.table.pitcher,
            bid=end.table.bid,
            trump=end.table.trump,
            hands=[end.table.ladder.sort(cards) for cards in held],
            discards=end.discards,
            moments=result,
            is_unjudged=not expert.knows(table.rules),
            variant=table.variant,
        )
        if self.errand.in_room:
            tx.announce(table, told)
        else:
            tx.tell(tx.person(self.errand.person), told, table=table)


def _reason(view: SeatView, move: Move) -> str | None:
    """What a card does, in the terms that a beginner needs."""
    if not isinstance(move, Play):
        return "calls" if isinstance(move, Call) else None
    table, ladder, card = view.table, view.table.ladder, move.card
    unseen = ladder.ranks.keys() - {*view.cards, *view.discards, *table.shown, *table.played}
    is_top = card in ladder and not any(table.beats(other, card) for other in unseen)
    if table.winning is None or table.beats(card, table.winning.card):
        if is_top or not table.after(view.seat):
            return "wins"
        return "leads" if table.winning is None else "tops"
    is_ours = table.winning.seat in view.allies
    if ladder.points(card) or (table.rules.is_small and for_game(card)):
        return "feeds" if is_ours else None
    if table.rules.is_small and card in ladder:
        return None  # It may be Low.
    return "under_partner" if is_ours else "cheap"
