"""Scoring a finished hand, and deciding whether it wins the game."""

from dataclasses import dataclass

from tenpoint.pitch.moves import MOON
from tenpoint.pitch.rules import HouseRules
from tenpoint.pitch.seats import Scores
from tenpoint.pitch.view import Phase, TableView


@dataclass(frozen=True)
class Line:
    """One hand's line on the score sheet."""

    pitcher: int | None
    """The pitcher's seat, or None if everyone passed."""
    bid: int
    taken: Scores
    made: bool
    scores: Scores
    """The game's score after this hand."""
    winner: int | None
    """The team that won the game on this hand."""
    partner: int | None = None
    """The seat that held the called card."""


def score(
    rules: HouseRules,
    before: Scores,
    pitcher: int,
    bid: int,
    taken: Scores,
    partner: int | None = None,
    number: int = 0,
) -> Line:
    """`number` is how many hands came before this one."""
    bidders = [rules.team_of(seat) for seat in (pitcher, partner) if seat is not None]
    took, had = taken[bidders[0]], before[bidders[0]]
    made = took >= (rules.points if bid == MOON else bid)
    earned = _earned(rules, bid, made, took, had)
    gains = [earned if team in bidders else points for team, points in enumerate(taken)]
    scores = tuple(old + gain for old, gain in zip(before, gains, strict=True))
    winner: int | None
    if bid == MOON and rules.moon == "on" and not (made and had < 0):
        winner = bidders[0] if made else 1 - bidders[0]
    else:
        winner = _winner(rules, scores, bidders if made else [], number)
    return Line(pitcher, bid, taken, made, scores, winner, partner)


def score_hand(hand: TableView, before: Scores, number: int = 0) -> Line:
    assert hand.phase is Phase.OVER
    if hand.pitcher is None:
        return Line(None, 0, hand.taken, False, before, _winner(hand.rules, before, [], number))
    return score(hand.rules, before, hand.pitcher, hand.bid, hand.taken, hand.partner, number)


def _earned(rules: HouseRules, bid: int, made: bool, took: int, had: int) -> int:
    """What the pitcher's side adds to its score."""
    if bid != MOON:
        gain = bid if rules.scoring == "bid" else took
        return gain if made else -bid
    if isinstance(rules.moon, int):
        return rules.moon if made else -rules.moon
    return -had if made and had < 0 else 0


def _winner(rules: HouseRules, scores: Scores, makers: list[int], number: int) -> int | None:
    """`makers` are the teams that have just made a bid, the pitcher's first."""
    best = max(scores)
    leader = scores.index(best) if scores.count(best) == 1 else None
    if rules.deals:
        return leader if number + 1 >= rules.deals else None
    if out := [team for team in makers if scores[team] >= rules.target]:
        return out[0]
    return leader if rules.win == "any" and best >= rules.target else None
