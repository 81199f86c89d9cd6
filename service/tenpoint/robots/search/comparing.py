"""Choosing between plans by how they came out over the same sampled deals.

The chance of winning the game comes first. Where that is level, points decide. Where the samples
can't tell those apart either, the more customary plan is taken.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import sqrt
from operator import attrgetter
from typing import NamedTuple

from tenpoint.pitch.cards import Suit
from tenpoint.pitch.moves import Move
from tenpoint.robots.search.odds import Prospects, average

_FIRST_CUT = 48
"""Plans are first dropped after this many trials, and again each time the count grows by half."""
_CLEAR = 2.5
"""A plan is dropped once it trails by this many standard errors."""
_ERRORS_IN_CHANCE, _ERRORS_IN_POINTS = 1.5, 0.75
"""At the end, a plan that trails by fewer standard errors than this is level with the leader."""
_LEVEL = 0.001
"""Chances of winning that differ by less than this are level, however sure the difference."""
_TRIFLE = 0.05
"""A later plan in the list must gain more points than this to be preferred to an earlier one."""
_DEAREST_POINT = 0.03
"""A point of handicap costs at most this much chance of winning, even if the game hangs on one."""


class Plan(NamedTuple):
    move: Move
    suit: Suit | None = None
    """The suit that a bid has in mind."""


Trial = Callable[[Plan], Prospects]
"""One guess at the hidden cards, on which any plan can be played out."""


@dataclass(frozen=True)
class Option:
    """A plan, and how it came out on average."""

    plan: Plan
    result: Prospects
    samples: int

    @property
    def move(self) -> Move:
        return self.plan.move

    @property
    def suit(self) -> Suit | None:
        return self.plan.suit


@dataclass(eq=False)
class _Runner:
    plan: Plan
    handicap: float
    results: list[Prospects] = field(default_factory=list)


def race(handicaps: Mapping[Plan, float], trials: Iterable[Trial]) -> Option:
    """Play each plan out on the guessed deals, and return the best.

    A handicap is a penalty, in points, for an unusual move that could mislead a partner. Plans that
    fall clearly behind are tried no further. Of equals, the first in `handicaps` is taken.
    """
    runners = [_Runner(plan, handicap) for plan, handicap in handicaps.items()]
    running, next_cut = runners, _FIRST_CUT
    for number, trial in enumerate(trials, 1):
        for runner in running:
            runner.results.append(trial(runner.plan))
        if number == next_cut:
            running, next_cut = _still_in_it(running), number + number // 2
            if len(running) == 1:
                break
    winner = _winner(running)
    return Option(winner.plan, average(winner.results), len(winner.results))


def try_all(plans: Iterable[Plan], trials: Sequence[Trial]) -> list[Option]:
    """Each plan on every trial, with the likeliest to win first."""
    results = {plan: average([trial(plan) for trial in trials]) for plan in plans}
    options = [Option(plan, result, len(trials)) for plan, result in results.items()]
    options.sort(key=lambda option: (-round(option.result.chance / _LEVEL), -option.result.gain))
    return options


def _still_in_it(running: list[_Runner]) -> list[_Runner]:
    """The plans to keep trying. The likeliest to win stays, however many points it gives up."""
    level = _level_in_chance(running, _CLEAR)
    kept = _level_in_points(level, _CLEAR) + _level_in_chance(level, 0)
    return [runner for runner in level if runner in kept]


def _winner(running: list[_Runner]) -> _Runner:
    level = _level_in_points(_level_in_chance(running, _ERRORS_IN_CHANCE), _ERRORS_IN_POINTS)
    least = min(runner.handicap for runner in level)
    gains = {runner: average(runner.results).gain for runner in level if runner.handicap == least}
    return next(runner for runner, gain in gains.items() if gain >= max(gains.values()) - _TRIFLE)


def _level_in_chance(runners: list[_Runner], errors: float) -> list[_Runner]:
    """The runners whose chance of winning is level with the best. Handicaps are turned from points
    into chance by the ratio of the two spreads."""
    results = [result for runner in runners for result in runner.results]
    swing = _spread([result.gain for result in results])
    point = _spread([result.chance for result in results]) / max(swing, 1)
    return _level(runners, attrgetter("chance"), min(point, _DEAREST_POINT), errors, _LEVEL)


def _level_in_points(runners: list[_Runner], errors: float) -> list[_Runner]:
    return _level(runners, attrgetter("gain"), 1, errors, 1e-9)


def _level(
    runners: list[_Runner],
    measure: Callable[[Prospects], float],
    point: float,
    errors: float,
    slack: float,
) -> list[_Runner]:
    """The runners that can't be told from the best. `point` is a point's worth in `measure`."""
    merits = {
        runner: [measure(result) - point * runner.handicap for result in runner.results]
        for runner in runners
    }
    best = max(merits.values(), key=sum)

    def is_level(runner: _Runner) -> bool:
        gaps = [ahead - behind for ahead, behind in zip(best, merits[runner], strict=True)]
        return sum(gaps) / len(gaps) <= slack + errors * _spread(gaps) / sqrt(len(gaps))

    return list(filter(is_level, runners))


def _spread(values: Sequence[float]) -> float:
    """The standard deviation. `statistics.pstdev` would be many times slower."""
    mean = sum(values) / len(values)
    return sqrt(sum((value - mean) ** 2 for value in values) / len(values))
