"""The expert's hints and reviews, as jobs for `robot_jobs`."""

from dataclasses import asdict, dataclass
from typing import Any

from tenpoint.model.notices import Note, note
from tenpoint.model.table import AdviceRequest, Table
from tenpoint.model.transaction import Transaction
from tenpoint.pitch.hand import Hand
from tenpoint.pitch.moves import Bid, Move, Pass
from tenpoint.pitch.seats import Scores
from tenpoint.pitch.view import SeatView
from tenpoint.robots.teaching.hints import Hint, hint
from tenpoint.robots.teaching.reviews import Review, review

_FIRST_RELEASES_REASONS = {
    **{kind: kind for kind in ("wins", "leads", "tops", "feeds", "under_partner", "cheap")},
    "draws": "wins",
    "brings_home": "wins",
    "forces": "leads",
    "holds_back": "leads",
    "best_chance": "tops",
    "trusts": "feeds",
    "wary": "under_partner",
    "ducks": "cheap",
}


@dataclass(frozen=True)
class HintJob:
    errand: AdviceRequest
    view: SeatView
    scores: Scores
    scored: int
    seed: int

    def think(self) -> Hint:
        return hint(self.view, self.scores, self.seed, self.scored)

    def finish(self, tx: Transaction, table: Table, result: Hint) -> None:
        if self.errand not in table.errands:
            return
        table.errands.remove(self.errand)
        tx.tell(tx.person(self.errand.person), self._told(table, result), table=table)

    def _told(self, table: Table, given: Hint) -> Note:
        view, pitcher, margin = self.view, self.view.table.pitcher, given.margin
        return note(
            "hint.given",
            letter=table.letter(table.deals[self.errand.deal]),
            phase=view.table.phase,
            bidder=None if pitcher is None else table.short_names[pitcher],
            move=str(given.move),
            suit=given.suit if isinstance(given.move, Bid) else None,
            trumps=table.rules.ladder(given.suit).among(view.cards) if given.suit else (),
            is_forced=len(view.legal) == 1,
            reasons=list(map(asdict, given.reasons)),
            as_good=list(map(_choice, given.as_good)),
            hardly_matters=len(given.as_good) == len(view.legal) - 1,
            margin=vars(margin) | {"other": _choice(margin.other)} if margin else None,
            variant=table.variant,
            **_for_first_release(view, given),
        )


def _choice(move: Move) -> dict[str, str | None]:
    """With the card or the suit that it names, if any."""
    return {"move": str(move), "card": getattr(move, "card", None) or getattr(move, "suit", None)}


def _for_first_release(view: SeatView, given: Hint) -> dict[str, Any]:
    """The facts that an override of that release's template may read. Ours reads none of them."""
    best, other = given.options[:2] or (None, None)
    if best and best.move == Pass():
        other = next(option for option in given.options if option.move == view.legal[1])
    return {
        "is_bidder": view.table.pitcher == view.seat,
        "reason": _FIRST_RELEASES_REASONS.get(given.reasons[0].kind) if given.reasons else None,
        "makes": best.result.made if best and best.move != Pass() else None,
        "points": best.result.points if best else None,
        "samples": best.samples if best else 0,
        "runner_up": str(other.move) if other else None,
        "runner_up_makes": other.result.made if other and other.move != Pass() else None,
        "runner_up_points": other.result.points if other else None,
    }


@dataclass(frozen=True)
class ReviewJob:
    errand: AdviceRequest
    start: Hand
    moves: list[tuple[int, Move]]
    reader: int | None
    """The seat that whoever asked had in this hand."""
    scores: Scores
    scored: int
    seeds: list[int]
    """The seed that a hint had before each move."""

    def think(self) -> Review:
        return review(self.start, self.moves, self.reader, self.scores, self.seeds, self.scored)

    def finish(self, tx: Transaction, table: Table, result: Review) -> None:
        if self.errand not in table.errands:
            return
        table.errands.remove(self.errand)
        end = self.start.after_all(self.moves)
        assert end.table.pitcher is not None
        held = [list(cards) for cards in end.held]
        for seat, card in (played for trick in end.table.tricks for played in trick):
            held[seat].append(card)
        costly = [mistake for mistake in result.mistakes if mistake.points]
        told = note(
            "hint.review",
            number=self.errand.deal + 1,
            names=table.names,
            pitcher=end.table.pitcher,
            bid=end.table.bid,
            took=end.table.taken[table.rules.team_of(end.table.pitcher)],
            trump=end.table.trump,
            hands=[end.table.ladder.sort(cards) for cards in held],
            discards=end.discards,
            reader=self.reader,
            reader_chose=result.reader_chose,
            me=None if self.reader is None or self.errand.in_room else table.names[self.reader],
            verdicts=list(map(asdict, result.verdicts)),
            mistakes=list(map(asdict, result.mistakes)),
            moments=costly or result.in_hindsight,  # For an override of the first release.
            variant=table.variant,
        )
        if self.errand.in_room:
            tx.announce(table, told)
        else:
            tx.tell(tx.person(self.errand.person), told, table=table)
