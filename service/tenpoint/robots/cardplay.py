"""The expert's stock, discards and play: guess the hidden trumps, and try each move on them."""

from random import Random

from tenpoint.pitch.moves import Discard, Give, Move, Play
from tenpoint.pitch.view import SeatView
from tenpoint.robots import club, playout
from tenpoint.robots.guessing import Deal, guess
from tenpoint.robots.masks import bits, card_of, each
from tenpoint.robots.odds import Result, Stakes
from tenpoint.robots.position import Position
from tenpoint.robots.solver import Solver
from tenpoint.robots.weighing import Option, average, race

POOL = 800
"""How many deals are weighed, to pick the ones that are tried."""
DEALS = 300
MOST_SOLVED = 60
MOST_NODES = 30_000
"""No new deal is solved after this many nodes."""
SOLVED_SHARE = 0.5
"""The weight of perfect play against play by rule of thumb, in the value of a card."""
_SURPRISE = 0.08
"""The points of score that a move must gain over the one that a partner would expect."""


def weigh_stock(view: SeatView, stakes: Stakes, random: Random) -> list[Option]:
    table = view.table

    def trial(deal: Deal, move: Move) -> Result:
        taken = playout.from_stock(*deal, view.seat, move == Give(), table.rules.deuce == "holder")
        return stakes.result(view.seat, table.bid, taken)

    ranked = race(_surprise(view, stakes), guess(view, random, POOL, POOL), trial)
    return [Option(move, average(results), len(results)) for move, results in ranked.items()]


def weigh_discards(view: SeatView, stakes: Stakes, random: Random) -> list[Option]:
    table = view.table

    def trial(deal: Deal, move: Move) -> Result:
        assert isinstance(move, Discard) and table.trump and table.pitcher is not None
        hands = list(deal.hands)
        hands[view.seat] ^= bits(table.trump)[move.card]
        taken = playout.from_discards(hands, table.pitcher, table.rules.deuce == "holder")
        return stakes.result(table.pitcher, table.bid, taken)

    ranked = race(_surprise(view, stakes), guess(view, random, DEALS, POOL), trial)
    return [Option(move, average(results), len(results)) for move, results in ranked.items()]


def weigh_plays(view: SeatView, stakes: Stakes, random: Random) -> list[Option]:
    """Each card, best first.

    Solving a deal finds lines that no rule of thumb would, but it takes everyone to see all the
    cards. A playout knows that they can't. The two together beat either alone.
    """
    table = view.table
    assert table.trump and table.pitcher is not None
    deals = guess(view, random, DEALS, POOL)
    positions = {deal: Position.at(table, deal.hands) for deal in deals}
    cards = each(deals[0].hands[view.seat])

    solver = Solver(positions[deals[0]].loose)
    solved = []
    for deal in deals[:MOST_SOLVED]:
        if solver.nodes < MOST_NODES:
            solved.append(solver.outcomes(positions[deal]))

    options = []
    for card in cards:
        ends = {deal: playout.from_position(position, card) for deal, position in positions.items()}
        by_thumb = average([stakes.result(table.pitcher, table.bid, ends[deal]) for deal in deals])
        perfect = average([stakes.result(table.pitcher, table.bid, end[card]) for end in solved])
        options.append(
            Option(Play(card_of(card, table.trump)), _mix(perfect, by_thumb), len(deals))
        )
    surprise = _surprise(view, stakes)
    return sorted(options, key=lambda option: surprise[option.move] - option.result.value)


def _mix(perfect: Result, by_thumb: Result) -> Result:
    pairs = zip(perfect, by_thumb, strict=True)
    return Result(*(SOLVED_SHARE * one + (1 - SOLVED_SHARE) * other for one, other in pairs))


def _surprise(view: SeatView, stakes: Stakes) -> dict[Move, float]:
    """A handicap for each legal move but the usual one. Low cards come first."""
    usual = club.choose(view)
    return {
        move: 0.0 if move == usual else _SURPRISE * stakes.point for move in reversed(view.legal)
    }
