"""The expert's hints and reviews, as jobs for `robot_jobs`."""

from dataclasses import asdict, dataclass

from tenpoint.model.message import Shown
from tenpoint.model.notices import Note, note
from tenpoint.model.table import AdviceRequest, Table
from tenpoint.model.transaction import Transaction
from tenpoint.pitch.hand import Hand
from tenpoint.pitch.moves import Bid, Move
from tenpoint.pitch.seats import Scores
from tenpoint.pitch.view import SeatView
from tenpoint.robots.teaching.hints import Hint, hint
from tenpoint.robots.teaching.reviews import Review, review


@dataclass(frozen=True)
class HintJob:
    asked: AdviceRequest
    view: SeatView
    scores: Scores
    scored: int
    seed: int

    def think(self) -> Hint:
        return hint(self.view, self.scores, self.seed, self.scored)

    def finish(self, tx: Transaction, table: Table, result: Hint) -> None:
        if self.asked not in table.robot_work.advice:
            return
        table.robot_work.advice.remove(self.asked)
        _give(tx, table, self.asked, self._told(table, result))

    def _told(self, table: Table, given: Hint) -> Note:
        view, pitcher, margin = self.view, self.view.table.pitcher, given.margin
        return note(
            "hint.given",
            letter=table.hand_name(table.deals[self.asked.deal]),
            phase=view.table.phase,
            bidder=None if pitcher is None else table.names[pitcher],
            move=str(given.move),
            suit=given.suit if isinstance(given.move, Bid) else None,
            trumps=table.rules.ladder(given.suit).among(view.cards) if given.suit else (),
            is_forced=len(view.legal) == 1,
            reasons=list(map(asdict, given.reasons)),
            as_good=list(map(_choice, given.as_good)),
            hardly_matters=len(given.as_good) == len(view.legal) - 1,
            margin=vars(margin) | {"other": _choice(margin.other)} if margin else None,
            variant=table.variant,
        )


def _choice(move: Move) -> dict[str, str | None]:
    return {"move": str(move), "card": getattr(move, "card", None) or getattr(move, "suit", None)}


@dataclass(frozen=True)
class ReviewJob:
    asked: AdviceRequest
    start: Hand
    moves: list[tuple[int, Move]]
    reader: int | None
    """The seat in which the person who asked played this hand, if they played it."""
    scores: Scores
    scored: int
    seeds: list[int]
    """For each move, the seed that a hint at that turn would have used."""
    skipped: set[int]
    """The indexes of the moves that the review must not put down to the player at their seat."""

    def think(self) -> Review:
        return review(
            self.start, self.moves, self.reader, self.scores, self.seeds, self.scored, self.skipped
        )

    def finish(self, tx: Transaction, table: Table, result: Review) -> None:
        if self.asked not in table.robot_work.advice:
            return
        table.robot_work.advice.remove(self.asked)
        end = self.start.after_all(self.moves)
        assert end.table.pitcher is not None
        told = note(
            "hint.review",
            number=self.asked.deal + 1,
            names=table.names,
            pitcher=end.table.pitcher,
            bid=end.table.bid,
            took=end.table.taken[table.rules.team_of(end.table.pitcher)],
            trump=end.table.trump,
            hands=end.held_for_play,
            discards=end.discards,
            reader=self.reader,
            reader_chose=result.reader_chose,
            me=None if self.reader is None or self.asked.in_room else table.names[self.reader],
            verdicts=list(map(asdict, result.verdicts)),
            mistakes=list(map(asdict, result.mistakes)),
            variant=table.variant,
        )
        _give(tx, table, self.asked, told)


def _give(tx: Transaction, table: Table, asked: AdviceRequest, told: Note) -> None:
    """Answer where the advice was asked for."""
    if asked.in_room:
        tx.announce(table, told)
    elif asked.on_page:
        deal = table.deals[asked.deal]
        about = Shown(table=table.id, deal=deal.number, at=tx.now)
        if asked.kind == "hint":
            about = table.next_turn(deal, deal.holders[asked.person], tx.now)
        tx.answer_on_page(tx.person(asked.person), told, about=about)
    else:
        tx.tell(tx.person(asked.person), told, table=table)
