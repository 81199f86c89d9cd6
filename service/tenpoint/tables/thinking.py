"""Work for the robots. It is set and finished in transactions, and thought about between them."""

import hmac
from dataclasses import dataclass
from typing import Any, Protocol

from tenpoint.pitch.hand import Hand
from tenpoint.pitch.moves import Move, read_move
from tenpoint.pitch.seats import Scores
from tenpoint.pitch.view import SeatView
from tenpoint.robots import levels, teaching
from tenpoint.robots.levels import Level
from tenpoint.tables import game
from tenpoint.tables.desk import Desk
from tenpoint.tables.notices import note
from tenpoint.tables.presence import robot_moves
from tenpoint.tables.table import Deal, Errand, Table


class Job(Protocol):
    def think(self) -> Any:
        """The slow part. It touches nothing shared, so any thread may run it."""

    def finish(self, desk: Desk, table: Table, result: Any) -> None: ...


@dataclass(frozen=True)
class RobotMove:
    deal: int
    view: SeatView
    scores: Scores
    level: Level
    seed: int
    for_person: bool

    def think(self) -> Move:
        may_moon = not self.for_person
        return levels.choose(self.view, self.scores, self.level, self.seed, may_moon=may_moon)

    def finish(self, desk: Desk, table: Table, result: Move) -> None:
        deal, seat = table.deals[self.deal], self.view.seat
        if seat not in deal.turns or table.hand(deal).view(seat) != self.view:
            return
        if self.for_person and not (seat in deal.orders and deal.orders[seat].auto):
            table.seats[seat].overtaken = True
        game.make_move(desk, table, deal, seat, result)


@dataclass(frozen=True)
class Hint:
    errand: Errand
    view: SeatView
    scores: Scores
    seed: int

    def think(self) -> teaching.Hint:
        return teaching.hint(self.view, self.scores, self.seed)

    def finish(self, desk: Desk, table: Table, result: teaching.Hint) -> None:
        if self.errand not in table.errands:
            return
        table.errands.remove(self.errand)
        view = self.view.table
        told = note(
            "hint.given",
            letter=table.letter(table.deals[self.errand.deal]),
            phase=view.phase,
            bidder=None if view.pitcher is None else table.names[view.pitcher],
            is_bidder=view.pitcher == self.view.seat,
            bid=view.bid,
            **vars(result),
        )
        desk.tell(desk.person(self.errand.person), told, table=table)


@dataclass(frozen=True)
class Review:
    errand: Errand
    start: Hand
    moves: list[tuple[int, Move]]
    scores: Scores
    seed: int

    def think(self) -> tuple[teaching.Moment, ...]:
        return teaching.review(self.start, self.moves, self.scores, self.seed)

    def finish(self, desk: Desk, table: Table, result: tuple[teaching.Moment, ...]) -> None:
        if self.errand not in table.errands:
            return
        table.errands.remove(self.errand)
        end = self.start.after_all(self.moves)
        played = [play for trick in end.table.tricks for play in trick]
        told = note(
            "hint.review",
            number=self.errand.deal + 1,
            names=table.names,
            pitcher=end.table.pitcher,
            bid=end.table.bid,
            trump=end.table.trump,
            hands=[
                [card for mover, card in played if mover == seat] + list(left)
                for seat, left in enumerate(end.held)
            ],
            discards=end.discards,
            moments=result,
        )
        if self.errand.in_room:
            desk.announce(table, told)
        else:
            desk.tell(desk.person(self.errand.person), told, table=table)


def next_job(desk: Desk, table: Table) -> Job | None:
    table.errands = [errand for errand in table.errands if _is_wanted(table, errand)]
    if table.errands:
        return _errand(table, table.errands[0])
    for deal in table.open_deals:
        for seat in deal.turns:
            if robot_moves(desk, table, deal, seat):
                return RobotMove(
                    deal.number,
                    table.hand(deal).view(seat),
                    table.scores,
                    table.seats[seat].robot or desk.policy.stand_in,
                    _seed(table, deal),
                    for_person=seat in table.people or table.seats[seat].vacated,
                )
    return None


def _is_wanted(table: Table, errand: Errand) -> bool:
    deal = table.deals[errand.deal]
    return errand.kind == "review" or deal.holders.get(errand.person) in deal.turns


def _errand(table: Table, errand: Errand) -> Job:
    deal = table.deals[errand.deal]
    if errand.kind == "hint":
        view = table.hand(deal).view(deal.holders[errand.person])
        return Hint(errand, view, table.scores, _seed(table, deal))
    moves = [(seat, read_move(move)) for seat, move in deal.moves]
    before = table.sheet[deal.number - 1].scores if deal.number else (0, 0)
    return Review(errand, table.hand(deal, moves=0), moves, before, _seed(table, deal))


def _seed(table: Table, deal: Deal) -> int:
    """A number that repeats after a restart, and says nothing about any deck."""
    label = f"robot {deal.number} {len(deal.moves)}".encode()
    return int.from_bytes(hmac.digest(table.seed.encode(), label, "sha256")[:4])
