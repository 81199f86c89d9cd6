"""How many of a league's games people finish themselves, if they look in four times a day.

It drives a real league on a simulated clock, with its turn limit and its round's end. Players look
in at random (a Poisson process) and answer their prompts as `club` would. They take no shortcut:
they never bid or play early, and send no runs.
"""

import argparse
import random
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from datetime import timedelta
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.pace import Unworded, Way, answer
from tests.support.chat import FOUR
from tests.support.club import league_of

LOOKS_A_DAY = 4
NO_SHORTCUTS = Way(hands=0, helped=False, shortcuts=False)


def one_game(terms, seed):
    """Its days, and whether the people made every move that was not forced."""
    chat, chance = Unworded(seed=seed), random.Random(seed)
    league_of(chat, FOUR, f"Trial rounds 1 {terms}")
    for who in FOUR:
        chat.dm(who, "early off")
    began, had_help = chat.now, False
    while chat.table().open_deals:
        chat.wait(timedelta(days=chance.expovariate(len(FOUR) * LOOKS_A_DAY)))
        who, table = chance.choice(FOUR), chat.table()
        had_help |= table.robots_finish or any(seat.attendance.missed for seat in table.seats)
        seat = table.seat_of(f"@{who}:example.org")
        while move := answer(table, seat, NO_SHORTCUTS):
            chat.dm(who, move)
            table = chat.table()
    return (chat.now - began) / timedelta(days=1), not had_help


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("terms", nargs="*", default=[""], help="what follows `league new NAME`")
    parser.add_argument("--games", type=int, default=100)
    args = parser.parse_args()
    for terms in args.terms:
        with ProcessPoolExecutor() as pool:
            days, unaided = zip(*pool.map(partial(one_game, terms), range(args.games)), strict=True)
        print(
            f"{terms or 'the standard terms'}: people finished {sum(unaided)} of {args.games}; "
            f"half took up to {statistics.median(days):.1f} days, "
            f"and nine in ten up to {statistics.quantiles(days, n=10)[-1]:.1f}"
        )
