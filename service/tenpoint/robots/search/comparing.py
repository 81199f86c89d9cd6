"""Comparing moves by how they came out over the same sampled deals."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import TypeVar

from tenpoint.pitch.cards import Suit
from tenpoint.pitch.moves import Move
from tenpoint.robots.search.odds import Result

Choice = TypeVar("Choice")
Sample = TypeVar("Sample")

_BATCH = 40
_CLEAR = 2.5
"""A choice is dropped once it trails by this many standard errors."""


@dataclass(frozen=True)
class Option:
    """A move, and how it came out on average."""

    move: Move
    result: Result
    samples: int
    suit: Suit | None = None
    """The suit that a bid has in mind."""


def average(results: Sequence[Result]) -> Result:
    return Result(*map(fmean, zip(*results, strict=True)))


def race(
    handicaps: Mapping[Choice, float],
    samples: Iterable[Sample],
    trial: Callable[[Sample, Choice], Result],
) -> dict[Choice, list[Result]]:
    """Each choice's results, best first once its handicap is taken from its value.

    Choices that fall clearly behind are tried no further. Ties keep the order of `handicaps`.
    """
    results: dict[Choice, list[Result]] = {choice: [] for choice in handicaps}

    def merit(choice: Choice) -> float:
        return fmean(result.value for result in results[choice]) - handicaps[choice]

    def trails(choice: Choice, leader: Choice) -> bool:
        gaps = [a.value - b.value for a, b in zip(results[leader], results[choice], strict=True)]
        variance = max(0.0, fmean(gap * gap for gap in gaps) - fmean(gaps) ** 2)
        return bool(merit(leader) - merit(choice) > _CLEAR * (variance / len(gaps)) ** 0.5)

    running = list(handicaps)
    for number, sample in enumerate(samples, 1):
        for choice in running:
            results[choice].append(trial(sample, choice))
        if number % _BATCH == 0 and number > _BATCH:
            leader = max(running, key=merit)
            running = [choice for choice in running if not trails(choice, leader)]
            if len(running) == 1:
                break
    ranked = sorted(handicaps, key=lambda choice: (choice not in running, -merit(choice)))
    return {choice: results[choice] for choice in ranked}
