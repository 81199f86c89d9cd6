"""Warnings that a league's rounds or turns are too short for people who look in four times a day.

The figures are from benchmarks/league_pace.py, and hold for nine games in ten.
"""

from datetime import timedelta
from math import ceil

from tenpoint.model.contests import League
from tenpoint.model.notices import Note, note
from tenpoint.model.options import Options
from tenpoint.model.policy import LONGEST_LIMIT

EASY_LIMIT = timedelta(days=2)
"""With a limit of one day, someone runs out of time in about half the games."""
_FOR_EACH_HAND, _TO_SPARE = timedelta(days=4), timedelta(days=2)
_SCORED_IN_A_HAND = 0.45
"""The share of a hand's points by which the winners' score grows, on average."""


def warnings(league: League) -> list[Note]:
    if (needed := time_needed(league.options)) <= league.every:
        return limit_warnings(league)
    facts = {"days": needed.days, "longest": LONGEST_LIMIT.days, "hands": league.options.hands}
    return [note("league.round_too_short", **facts), *limit_warnings(league)]


def limit_warnings(league: League) -> list[Note]:
    limit = league.options.limit
    too_short = note("league.limit_too_short", days=EASY_LIMIT.days)
    return [too_short] if limit and limit < EASY_LIMIT else []


def time_needed(options: Options) -> timedelta:
    rules = options.rules
    deals = rules.deals or rules.target / (_SCORED_IN_A_HAND * rules.points)
    return ceil(deals / options.hands) * _FOR_EACH_HAND + _TO_SPARE
