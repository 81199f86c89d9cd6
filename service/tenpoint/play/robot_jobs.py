"""The robots' jobs. Each is created and finished in a transaction, but computed outside one."""

import hmac
from dataclasses import dataclass
from typing import Any, Protocol

from tenpoint.model.deal import Deal, Made
from tenpoint.model.person import PersonId
from tenpoint.model.presence import robot_moves
from tenpoint.model.table import AdviceRequest, Table
from tenpoint.model.transaction import Transaction
from tenpoint.pitch.moves import Move, read_move
from tenpoint.pitch.seats import Scores
from tenpoint.pitch.view import SeatView
from tenpoint.play import game
from tenpoint.play.advice_jobs import HintJob, ReviewJob
from tenpoint.robots import levels
from tenpoint.robots.levels import Level


class Job(Protocol):
    def think(self) -> Any:
        """The slow part. It touches nothing shared, so another process may run it."""

    def finish(self, tx: Transaction, table: Table, result: Any) -> None: ...


@dataclass(frozen=True)
class MoveJob:
    deal: int
    view: SeatView
    scores: Scores
    scored: int
    level: Level
    seed: int
    for_person: bool

    def think(self) -> Move:
        may_moon = not self.for_person
        return levels.choose(
            self.view, self.scores, self.level, self.seed, scored=self.scored, may_moon=may_moon
        )

    def finish(self, tx: Transaction, table: Table, result: Move) -> None:
        deal, seat = table.deals[self.deal], self.view.seat
        if seat not in deal.turns or table.hand(deal).view(seat) != self.view:
            return
        if self.for_person and not (seat in deal.orders and deal.orders[seat].auto):
            table.seats[seat].attendance.overtaken = True
        game.make_move(tx, table, deal, seat, result, Made.BY_ROBOT)


def next_job(tx: Transaction, table: Table) -> Job | None:
    table.robot_work.advice = [
        asked for asked in table.robot_work.advice if _is_wanted(table, asked)
    ]
    if table.robot_work.advice:
        return _advice_job(table, table.robot_work.advice[0])
    for deal in table.open_deals:
        for seat in table.movers(deal):
            if robot_moves(tx, table, deal, seat):
                return MoveJob(
                    deal.number,
                    table.hand(deal).view(seat),
                    table.scores,
                    table.hands_before(len(table.sheet)),
                    table.seats[seat].robot or tx.policy.stand_in,
                    _seed(table, deal, len(deal.moves)),
                    for_person=seat in table.people or table.seats[seat].vacated,
                )
    return None


def _is_wanted(table: Table, asked: AdviceRequest) -> bool:
    deal = table.deals[asked.deal]
    return asked.kind == "review" or deal.holders.get(asked.person) in deal.turns


def _advice_job(table: Table, asked: AdviceRequest) -> Job:
    deal = table.deals[asked.deal]
    if asked.kind == "hint":
        view = table.hand(deal).view(deal.holders[asked.person])
        return HintJob(
            asked, view, table.scores, len(table.sheet), _seed(table, deal, len(deal.moves))
        )
    moves = [(seat, read_move(move)) for seat, move in deal.moves]
    before, scored = table.scores_after(deal.number), table.hands_before(deal.number)
    reader = deal.holders.get(asked.person)
    seeds = [_seed(table, deal, made) for made in range(len(moves))]
    skipped = {at for at in range(len(moves)) if not _is_own_move(table, deal, at, asked.person)}
    start = table.hand(deal, moves=0)
    return ReviewJob(asked, start, moves, reader, before, scored, seeds, skipped)


def _is_own_move(table: Table, deal: Deal, index: int, reader: PersonId) -> bool:
    """Whether a move was chosen by the player whom a review would name for it.

    That is the reader at the seat that they held, and elsewhere whoever has the seat now.
    """
    seat, _ = deal.moves[index]
    named = reader if deal.holders.get(reader) == seat else table.people.get(seat)
    if named is None:
        return index in deal.by_robots
    was_theirs = deal.holders.get(named) == seat and seat not in deal.shared_seats
    return was_theirs and index not in deal.automatic


def _seed(table: Table, deal: Deal, moves: int) -> int:
    """The robots' seed for the turn after `moves`. It survives a restart, and reveals no deck."""
    label = f"robot {deal.number} {moves}".encode()
    return int.from_bytes(
        hmac.digest(table.shuffle.seed_of(deal.number).encode(), label, "sha256")[:4]
    )
