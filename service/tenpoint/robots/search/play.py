"""Trials for the stock, a discard, a call or a card: guess the hidden cards, and play them out."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from random import Random

from tenpoint.pitch.moves import Call, Discard, Give, Move, Play
from tenpoint.pitch.view import Phase, Played, SeatView, TableView
from tenpoint.robots.layout import layout_at
from tenpoint.robots.masks import Mask
from tenpoint.robots.search.comparing import Plan, Trial
from tenpoint.robots.search.odds import Outcome, Prospects, Stakes, average
from tenpoint.robots.search.playout import Progress, playout_for
from tenpoint.robots.search.position import Position
from tenpoint.robots.search.sampling import Sample, guess
from tenpoint.robots.search.solver import Solver, can_solve
from tenpoint.robots.turns import TurnToPlay

_POOL = 800
"""How many deals are weighed, to pick the ones that are tried."""
_DEALS = 300
_MOST_NODES = 150_000
"""No new deal is tried once the solver has searched this many nodes."""


def trials(view: SeatView, stakes: Stakes, random: Random) -> Iterator[Trial]:
    table = view.table
    assert table.pitcher is not None
    deals = guess(view, random, _POOL if table.phase is Phase.STOCK else _DEALS, _POOL)
    scored, ending = partial(stakes.result, table.pitcher, table.bid), playouts_from(view)

    @cache
    def played_out(deal: Sample, plan: Plan) -> Prospects:
        return scored(ending(deal, plan.move))

    if table.phase is not Phase.PLAY or not can_solve(table.rules):
        return (partial(played_out, deal) for deal in deals)

    # A solved deal shows lines that no rule of thumb would find, but in it the players see each
    # other's cards. In a playout they don't. So the two count equally.
    def both_ways(deal: Sample, solved: dict[Move, Outcome], plan: Plan) -> Prospects:
        return average([scored(solved[plan.move]), played_out(deal, plan)])

    return (partial(both_ways, deal, solved) for deal, solved in _solved(table, deals))


def playouts_from(view: SeatView) -> Callable[[Sample, Move], Outcome]:
    """How a deal ends if this seat makes a move, and all then play by rule of thumb."""
    table, pitcher = view.table, view.table.pitcher
    assert pitcher is not None
    playout, bit, progress = playout_for(table.rules), layout_at(table).bit, Progress.at(table)

    def ending(deal: Sample, move: Move) -> Outcome:
        match move:
            case Play(card):
                return playout.from_progress(progress, deal.hands, deal.stock, bit[card])
            case Call(card):
                return playout.from_discards(deal.hands, pitcher, called=bit[card])
            case Discard(card):
                hands = list(deal.hands)
                hands[view.seat] ^= bit[card]
                return playout.from_discards(hands, pitcher)
            case _:
                return playout.from_stock(deal.hands, deal.stock, pitcher, move == Give())

    return ending


def _solved(
    table: TableView, deals: Sequence[Sample]
) -> Iterator[tuple[Sample, dict[Move, Outcome]]]:
    """For each deal, how each card comes out with perfect play. The exception is a partner who is
    still to play to this trick. They follow by rule of thumb, on what they can see."""
    layout, seat = layout_at(table), table.waiting[0]
    opponent, partner = table.rules.clockwise_from(seat)[1:3]

    @cache
    def partners_turn(card: Mask, answer: Mask) -> TurnToPlay:
        added = [Played(by, layout.card[it]) for by, it in ((seat, card), (opponent, answer)) if it]
        return TurnToPlay(table, partner, table.tricks, [*table.trick, *added], table.out)

    def partners_card(held: Mask, card: Mask, answer: Mask) -> Mask:
        turn = partners_turn(card, answer)
        return turn.customary(held, turn.unplayed & ~held)

    solver = Solver(table.rules)
    for deal in deals:
        position = Position.at(table, deal.hands)
        ends = solver.outcomes(position, partial(partners_card, deal.hands[partner]))
        yield deal, {Play(layout.card[card]): Outcome(taken) for card, taken in ends.items()}
        if solver.nodes >= _MOST_NODES:
            return
