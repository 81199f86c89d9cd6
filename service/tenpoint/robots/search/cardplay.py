"""The expert's stock, discards and play: guess the hidden trumps, and try each move on them."""

from random import Random

from tenpoint.pitch.moves import Discard, Give, Move, Play
from tenpoint.pitch.seats import team_of
from tenpoint.pitch.view import SeatView
from tenpoint.robots import club
from tenpoint.robots.masks import bits, card_of, each, mask_of, unseen_by
from tenpoint.robots.search import playout
from tenpoint.robots.search.comparing import Option, average, race
from tenpoint.robots.search.odds import Result, Stakes
from tenpoint.robots.search.position import Position
from tenpoint.robots.search.sampling import Sample, guess
from tenpoint.robots.search.solver import Solver

_POOL = 800
"""How many deals are weighed, to pick the ones that are tried."""
_DEALS = 300
_MOST_SOLVED = 60
_MOST_NODES = 30_000
"""No new deal is solved after this many nodes."""
_SOLVED_SHARE = 0.5
"""The weight of perfect play against play by rule of thumb, in the value of a card."""
_SURPRISE = 0.08
"""The points of score that a move must gain over the one that a partner would expect."""
_SHOCK = 0.5
"""The same on a trick that is already won or lost, where custom is firmest."""


def weigh_stock(view: SeatView, stakes: Stakes, random: Random) -> list[Option]:
    table = view.table

    def trial(deal: Sample, move: Move) -> Result:
        taken = playout.from_stock(*deal, view.seat, move == Give(), table.rules.deuce == "holder")
        return stakes.result(view.seat, table.bid, taken)

    ranked = race(_surprise(view, stakes), guess(view, random, _POOL, _POOL), trial)
    return [Option(move, average(results), len(results)) for move, results in ranked.items()]


def weigh_discards(view: SeatView, stakes: Stakes, random: Random) -> list[Option]:
    table = view.table

    def trial(deal: Sample, move: Move) -> Result:
        assert isinstance(move, Discard) and table.trump and table.pitcher is not None
        hands = list(deal.hands)
        hands[view.seat] ^= bits(table.trump)[move.card]
        taken = playout.from_discards(hands, table.pitcher, table.rules.deuce == "holder")
        return stakes.result(table.pitcher, table.bid, taken)

    ranked = race(_surprise(view, stakes), guess(view, random, _DEALS, _POOL), trial)
    return [Option(move, average(results), len(results)) for move, results in ranked.items()]


def weigh_plays(view: SeatView, stakes: Stakes, random: Random) -> list[Option]:
    """Each card, best first.

    Solving a deal finds lines that no rule of thumb would, but it takes everyone to see all the
    cards. A playout knows that they can't. So a card is valued by both.
    """
    table = view.table
    assert table.trump and table.pitcher is not None
    deals = guess(view, random, _DEALS, _POOL)
    positions = {deal: Position.at(table, deal.hands) for deal in deals}
    cards = each(deals[0].hands[view.seat])

    solver = Solver(positions[deals[0]].loose)
    solved = []
    for deal in deals[:_MOST_SOLVED]:
        if solver.nodes < _MOST_NODES:
            solved.append(solver.outcomes(positions[deal]))

    options = []
    for card in cards:
        ends = {deal: playout.from_position(position, card) for deal, position in positions.items()}
        by_thumb = average([stakes.result(table.pitcher, table.bid, ends[deal]) for deal in deals])
        perfect = average([stakes.result(table.pitcher, table.bid, end[card]) for end in solved])
        move = Play(card_of(card, table.trump))
        options.append(Option(move, _mix(perfect, by_thumb), len(deals)))
    surprise = _surprise(view, stakes)
    return sorted(options, key=lambda option: surprise[option.move] - option.result.value)


def _mix(perfect: Result, by_thumb: Result) -> Result:
    pairs = zip(perfect, by_thumb, strict=True)
    return Result(*(_SOLVED_SHARE * one + (1 - _SOLVED_SHARE) * other for one, other in pairs))


def _surprise(view: SeatView, stakes: Stakes) -> dict[Move, float]:
    """A handicap for each legal move but the usual one. Low cards come first."""
    usual = club.choose(view)
    handicap = stakes.point * (_SHOCK if _trick_is_decided(view) else _SURPRISE)
    return {move: 0.0 if move == usual else handicap for move in reversed(view.legal)}


def _trick_is_decided(view: SeatView) -> bool:
    """Whether no opponent of the seat that is winning this trick can beat its card."""
    table, winning = view.table, view.table.winning
    if winning is None:
        return False
    assert table.trump
    threats = unseen_by(view)
    if team_of(winning.seat) != team_of(view.seat):
        threats |= mask_of(view.cards, table.trump)
    return bits(table.trump)[winning.card] > threats
