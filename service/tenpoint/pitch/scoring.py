"""From the points that a hand took to the score of the game."""

from dataclasses import dataclass

from tenpoint.pitch.cards import ALL_POINTS
from tenpoint.pitch.moves import MOON
from tenpoint.pitch.rules import HouseRules
from tenpoint.pitch.seats import Scores, add, team_of
from tenpoint.pitch.view import Phase, TableView


@dataclass(frozen=True)
class Line:
    """One hand's line on the score sheet."""

    pitcher: int
    bid: int
    taken: Scores
    made: bool
    scores: Scores
    """The game's score after this hand."""
    winner: int | None
    """The team that won the game on this hand."""


def score(rules: HouseRules, before: Scores, pitcher: int, bid: int, taken: Scores) -> Line:
    bidders = team_of(pitcher)
    defenders = 1 - bidders
    made = taken[bidders] >= (ALL_POINTS if bid == MOON else bid)
    scores = add(before, defenders, taken[defenders])
    winner: int | None
    if bid != MOON:
        earned = bid if rules.scoring == "bid" else taken[bidders]
        scores = add(scores, bidders, earned if made else -bid)
        winner = next((team for team in (bidders, defenders) if scores[team] >= rules.target), None)
    elif made and before[bidders] < 0:
        scores, winner = add(scores, bidders, -before[bidders]), None
    else:
        winner = bidders if made else defenders
    return Line(pitcher, bid, taken, made, scores, winner)


def score_hand(hand: TableView, before: Scores) -> Line:
    assert hand.phase is Phase.OVER and hand.pitcher is not None
    return score(hand.rules, before, hand.pitcher, hand.bid, hand.taken)
