"""The `expert` robot: it tries each move on many guesses at the hidden cards."""

import logging
from random import Random
from traceback import extract_tb

from tenpoint.pitch.rules import HouseRules
from tenpoint.pitch.seats import Scores
from tenpoint.pitch.view import Phase, SeatView
from tenpoint.robots.search import bidding, cardplay
from tenpoint.robots.search.comparing import Option
from tenpoint.robots.search.odds import Stakes

log = logging.getLogger(__name__)

_KNOWN_RULES = {"target", "min_bid", "scoring", "deuce", "moon", "discards"}


def knows(rules: HouseRules) -> bool:
    """Whether its search fits this game. It makes no use of discards that are shown."""
    return rules.changes.keys() <= _KNOWN_RULES and rules.moon in ("on", "off")


def weigh(view: SeatView, scores: Scores, seed: int, may_moon: bool = True) -> list[Option]:
    """The moves open to a seat, best first.

    The list is empty if there is nothing to choose between, if it doesn't know the game, or if the
    search fails. `club` then moves in the expert's place.
    """
    if len(view.legal) < 2 or not knows(view.table.rules):
        return []
    try:
        return _search(view, Stakes(view.table.rules, scores, view.seat), Random(seed), may_moon)
    except Exception as error:
        # An exception's message could hold cards, so only its type and place are logged.
        place = extract_tb(error.__traceback__)[-1]
        kind = type(error).__name__
        log.error("the expert robot failed: %s at %s:%s", kind, place.filename, place.lineno)
        return []


def _search(view: SeatView, stakes: Stakes, random: Random, may_moon: bool) -> list[Option]:
    match view.table.phase:
        case Phase.BID:
            return bidding.weigh_bids(view, stakes, random, may_moon)
        case Phase.TRUMP:
            return bidding.weigh_trumps(view, stakes, random)
        case Phase.STOCK:
            return cardplay.weigh_stock(view, stakes, random)
        case Phase.DISCARD:
            return cardplay.weigh_discards(view, stakes, random)
        case _:
            return cardplay.weigh_plays(view, stakes, random)
