"""Trials for the stock, a discard, a call or a card: guess the hidden cards, and play them out."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from tenpoint.pitch.moves import Call, Discard, Give, Move, Play
from tenpoint.pitch.view import Phase, SeatView, TableView
from tenpoint.robots.layout import layout_at
from tenpoint.robots.masks import Mask
from tenpoint.robots.search import playouts, standard_playout
from tenpoint.robots.search.comparing import Plan, Trial
from tenpoint.robots.search.family_playout import playout_for
from tenpoint.robots.search.odds import Outcome, Prospects, Stakes, average
from tenpoint.robots.search.position import Position
from tenpoint.robots.search.sampling import Sample, guess
from tenpoint.robots.search.solver import Solver

_POOL = 800
"""How many deals are weighed, to pick the ones that are tried."""
_DEALS = 300
_MOST_SOLVED = 60
_MOST_NODES = 30_000
"""No new deal is solved after this many nodes."""


def trials(view: SeatView, stakes: Stakes, random: Random) -> Iterator[Trial]:
    table = view.table
    deals = guess(view, random, _POOL if table.phase is Phase.STOCK else _DEALS, _POOL)
    if table.phase is Phase.PLAY and table.rules.has_standard_play:
        return _also_solved(table, stakes, deals)
    return (partial(_played_out, view, stakes, deal) for deal in deals)


def outcome(table: TableView, seat: int, deal: Sample, move: Move) -> Outcome:
    """How the hand ends if `seat` makes `move`, and all then play by rule of thumb."""
    rules, bit = table.rules, layout_at(table).bit
    assert table.pitcher is not None
    match move:
        case Play(card):
            return playout_for(rules).from_table(table, deal.hands, deal.stock, bit[card])
        case Call(card):
            return playouts.from_discards(rules, deal.hands, table.pitcher, called=bit[card])
        case Discard(card):
            hands = list(deal.hands)
            hands[seat] ^= bit[card]
            return playouts.from_discards(rules, hands, table.pitcher)
        case _:
            return playouts.from_stock(rules, deal.hands, deal.stock, seat, move == Give())


def _played_out(view: SeatView, stakes: Stakes, deal: Sample, plan: Plan) -> Prospects:
    table = view.table
    assert table.pitcher is not None
    return stakes.result(table.pitcher, table.bid, outcome(table, view.seat, deal, plan.move))


def _also_solved(table: TableView, stakes: Stakes, deals: list[Sample]) -> Iterator[Trial]:
    """Trials for a card in the standard game. Each is one deal solved and several played out.

    Solving a deal finds lines that no rule of thumb would, but assumes that everyone sees all the
    cards. A playout doesn't assume that. So the two count equally.
    """
    positions = [Position.at(table, deal.hands) for deal in deals]
    solver = Solver(positions[0].loose)
    solved = []
    for position in positions[:_MOST_SOLVED]:
        if solver.nodes < _MOST_NODES:
            solved.append(solver.outcomes(position))
    played: dict[tuple[Position, Mask], Prospects] = {}

    def scored(taken: tuple[int, ...]) -> Prospects:
        assert table.pitcher is not None
        return stakes.result(table.pitcher, table.bid, Outcome(taken))

    def by_thumb(position: Position, card: Mask) -> Prospects:
        if (position, card) not in played:
            played[position, card] = scored(standard_playout.from_position(position, card))
        return played[position, card]

    def trial(number: int, batch: Sequence[Position], plan: Plan) -> Prospects:
        assert isinstance(plan.move, Play)
        card = layout_at(table).bit[plan.move.card]
        usual = average([by_thumb(position, card) for position in batch])
        return average([scored(solved[number][card]), usual])

    return (partial(trial, at, positions[at :: len(solved)]) for at in range(len(solved)))
