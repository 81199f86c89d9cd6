"""What each result of a hand is worth: first the chance of winning the game, and then points."""

from collections.abc import Sequence
from math import exp, sqrt
from typing import NamedTuple

from tenpoint.pitch.rules import HouseRules
from tenpoint.pitch.scoring import Line, score, score_hand
from tenpoint.pitch.seats import Scores
from tenpoint.pitch.view import Phase, SeatView, TableView
from tenpoint.robots.search.fitted import SLOPE

_OWN_WORTH = 0.1
"""A small credit for each point taken, even one that doesn't score, as when a bid is set."""


class Outcome(NamedTuple):
    taken: Scores
    partner: int | None = None
    """The seat that held the called card."""


class Prospects(NamedTuple):
    """How a hand came out for one seat, or the average of many."""

    chance: float
    """The chance of winning the game."""
    gain: float
    """The score gained, less the average opponent's gain, plus `_OWN_WORTH` per point taken."""
    made: float
    points: float
    """The points that the seat's side took."""
    swept: float
    """Whether the seat's side took every point."""
    won: float
    lost: float
    """Whether the game was won, or lost, on this very hand."""


def average(results: Sequence[Prospects]) -> Prospects:
    return Prospects(*(sum(column) / len(results) for column in zip(*results, strict=True)))


def win_chance(rules: HouseRules, scores: Scores, team: int, scored: int, slope: float) -> float:
    """A team's chance of winning after `scored` hands. A lead counts for more near the end."""
    if rules.deals:
        behind = [float(max(scores) - points) for points in scores]
        to_come = max(1, rules.deals - scored) * float(rules.points)
    else:
        # If only a made bid can win, even a team at the target still has some way to go.
        least = rules.points / 2 if rules.win == "bid" else 1
        needs = [max(least, rules.target - points) for points in scores]
        behind = [need - min(needs) for need in needs]
        to_come = sum(sorted(needs)[:2])
    steepness = slope / sqrt(to_come * rules.points / 10)
    weights = [exp(-steepness * points) for points in behind]
    return weights[team] / sum(weights)


class Stakes:
    """What each way that this hand could end is worth to one seat, after `scored` other hands."""

    def __init__(
        self, rules: HouseRules, scores: Scores, seat: int, scored: int, is_bid_final: bool = False
    ) -> None:
        self._rules = rules
        self._scores = scores
        self._seat = seat
        self._is_bid_final = is_bid_final
        self._team = rules.team_of(seat)
        self._scored = scored
        self._known: dict[tuple[int, int, Outcome], Prospects] = {}

    @classmethod
    def of(cls, view: SeatView, scores: Scores, scored: int) -> "Stakes":
        return cls(view.table.rules, scores, view.seat, scored, view.table.phase is not Phase.BID)

    def result(self, pitcher: int, bid: int, outcome: Outcome) -> Prospects:
        ending = (pitcher, bid, outcome)
        if ending not in self._known:
            line = score(self._rules, self._scores, pitcher, bid, *outcome, self._scored)
            prospects = self._weigh(line)
            if self._is_bid_final and len(self._scores) > 2:
                prospects = self._with_loyalty(prospects, line)
            self._known[ending] = prospects
        return self._known[ending]

    def redeal(self) -> Prospects:
        rules = self._rules
        passed_out = TableView(rules, 0, Phase.OVER, waiting=(), taken=rules.no_scores)
        return self._weigh(score_hand(passed_out, self._scores, self._scored))

    def _with_loyalty(self, prospects: Prospects, line: Line) -> Prospects:
        """With three scores or more, a made bid can win someone else the game. The bidders play to
        make it all the same. So a called partner's gain doesn't count against this seat. And a set
        in which nobody scores divides the results: no made bid is worse, and no set is better."""
        rules = self._rules
        bidders = {rules.team_of(seat) for seat in (line.pitcher, line.partner) if seat is not None}
        if self._team not in bidders:
            return prospects
        partners = bidders - {self._team}
        alone = tuple(0 if team in partners else took for team, took in enumerate(line.taken))

        def chance_after(taken: Scores) -> float:
            as_pitcher = score(rules, self._scores, self._seat, line.bid, taken, None, self._scored)
            return self._weigh(as_pitcher).chance

        chances = chance_after(alone), chance_after(rules.no_scores)
        return prospects._replace(chance=max(chances) if line.made else min(chances))

    def _weigh(self, line: Line) -> Prospects:
        rules, team = self._rules, self._team
        won, lost = line.winner == team, line.winner not in (team, None)
        chance: float = won
        if line.winner is None:
            chance = win_chance(rules, line.scores, team, self._scored + 1, SLOPE[rules.scoring])
        gains = [new - old for new, old in zip(line.scores, self._scores, strict=True)]
        ours, points = gains.pop(team), line.taken[team]
        gain = ours - sum(gains) / len(gains) + _OWN_WORTH * points
        return Prospects(chance, gain, line.made, points, points == rules.points, won, lost)
