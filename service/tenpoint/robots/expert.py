"""The `expert` robot: it tries each move on many guesses at the hidden cards.

The work is done in `search`: `conventions` lists the plans, `auction` or `play` guesses the cards
and plays them out, `odds` values each result, and `comparing` chooses.

Below, `scored` is the number of finished hands in the game. The same seed gives the same answer.
"""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import tee
from random import Random
from traceback import extract_tb

from tenpoint.pitch.moves import MOON, Bid, Move
from tenpoint.pitch.seats import Scores
from tenpoint.pitch.view import Phase, SeatView
from tenpoint.robots import club
from tenpoint.robots.search import auction, conventions, moon, play
from tenpoint.robots.search.comparing import Option, Trial, race, try_all
from tenpoint.robots.search.odds import Stakes

log = logging.getLogger(__name__)


def choose(
    view: SeatView, scores: Scores, seed: int, *, scored: int = 0, may_moon: bool = True
) -> Move:
    """The expert's move, or `club`'s if the search fails."""
    if len(view.legal) > 1:
        with _logging_faults():
            stakes = Stakes.of(view, scores, scored)
            return _decide(view, stakes, _trials(view, stakes, seed), may_moon).move
    return club.choose(view)


def weigh(view: SeatView, scores: Scores, seed: int, *, scored: int = 0) -> list[Option]:
    """Figures for every legal move: the one that `choose` makes, and then the rest, best first.

    The list is empty if only one move is legal, or if the search fails.
    """
    if len(view.legal) > 1:
        with _logging_faults():
            stakes = Stakes.of(view, scores, scored)
            guesses = list(_trials(view, stakes, seed))
            chosen = _decide(view, stakes, guesses, may_moon=True)
            options = try_all(conventions.plans(view), guesses)
            if Bid(MOON) in view.legal:
                options.append(moon.figures(view, stakes, guesses))
            options.sort(key=lambda option: option.plan != chosen.plan)
            in_best_suit: dict[Move, Option] = {}
            for option in options:
                in_best_suit.setdefault(option.move, option)
            return list(in_best_suit.values())
    return []


def _trials(view: SeatView, stakes: Stakes, seed: int) -> Iterator[Trial]:
    if view.table.phase in (Phase.BID, Phase.TRUMP):
        return auction.trials(view, stakes, Random(seed))
    return play.trials(view, stakes, Random(seed))


def _decide(view: SeatView, stakes: Stakes, guesses: Iterable[Trial], may_moon: bool) -> Option:
    guesses, same_again = tee(guesses)
    best = race(conventions.handicaps(view), guesses)
    if may_moon and Bid(MOON) in view.legal:
        return moon.in_place_of(best, view, stakes, same_again) or best
    return best


@contextmanager
def _logging_faults() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        # An exception's message could hold cards, so only its type and place are logged.
        place = extract_tb(error.__traceback__)[-1]
        kind = type(error).__name__
        log.error("the expert robot failed: %s at %s:%s", kind, place.filename, place.lineno)
