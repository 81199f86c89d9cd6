"""When the expert shoots the moon. A partner would rather lose slowly than on a long shot.

A last stand is a moon shot when the game is otherwise all but lost on this hand.
"""

from collections.abc import Iterable, Sequence
from itertools import islice
from math import sqrt

from tenpoint.pitch.moves import MOON, Bid
from tenpoint.pitch.view import SeatView
from tenpoint.robots.search import conventions
from tenpoint.robots.search.comparing import Option, Plan, Trial, try_all
from tenpoint.robots.search.odds import Outcome, Prospects, Stakes

LIKELY = 0.75
"""The least chance of making a moon that is not a last stand."""
_ALL_BUT_SURE = 0.9
"""In a last stand, over this share of the deals in which a point is missed lose the game."""
_TRUST = 0.9
"""The share of simulated moons to trust, as real defenders know that one point sets a moon."""
_LONGEST_SHOT = 0.03
"""The least chance of making a last stand."""
_LEAST_GAIN = 0.03
"""What a moon must add to the chance of winning."""
_FIRST_LOOK = 48
"""After this many trials, a moon that is made less than half as often as it must be is given up."""


def in_place_of(
    best: Option, view: SeatView, stakes: Stakes, trials: Iterable[Trial]
) -> Option | None:
    """The moon, if it should be shot in place of the `best` of the other moves."""
    least = _LONGEST_SHOT if is_last_stand(best) else LIKELY
    trials = iter(trials)
    first = list(islice(trials, _FIRST_LOOK))
    if figures(view, stakes, first).result.made < least / 2:
        return None
    shot = figures(view, stakes, [*first, *trials])
    made = shot.result.made
    doubt = sqrt(made * (1 - made) / shot.samples)
    is_better = shot.result.chance >= best.result.chance + _LEAST_GAIN
    return shot if is_better and made - doubt >= least else None


def is_last_stand(best: Option) -> bool:
    """Whether, after the `best` other move, only taking every point can keep the game alive."""
    return best.result.lost > _ALL_BUT_SURE * (1 - best.result.swept)


def figures(view: SeatView, stakes: Stakes, trials: Sequence[Trial]) -> Option:
    """How the moon comes out in its best suit, discounted by `_TRUST`."""
    shot = try_all([Plan(Bid(MOON), suit) for suit in conventions.likely_suits(view)], trials)[0]
    failed = stakes.result(view.seat, MOON, Outcome(view.table.rules.no_scores))
    pairs = zip(shot.result, failed, strict=True)
    trusted = Prospects(*(_TRUST * simulated + (1 - _TRUST) * worst for simulated, worst in pairs))
    return Option(shot.plan, trusted, shot.samples)
