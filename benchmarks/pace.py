"""How many days a game to 52 takes, for four players who each look in every three hours or so.

It drives the real tables on a simulated clock. Players look in at random (a Poisson process) and
answer all that waits on them, as `club` would. Each way of playing gets the same decks.
"""

import argparse
import json
import random
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from dataclasses import replace
from datetime import timedelta
from functools import partial
from pathlib import Path
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).parents[1]))

from tenpoint.pitch.hand import Hand
from tenpoint.pitch.moves import Bid
from tenpoint.pitch.view import Phase
from tenpoint.robots import club
from tests.support.chat import FOUR, Chat

MEAN_HOURS = 3
WAYS = {"plain": (1, False), "one_hand": (1, True), "four_hands": (4, True)}


class Unworded(Chat):
    def _compose(self, letter, to, letter_id):
        return ""

    def last(self, who):
        return None


def with_suit(move, view):
    """A bid that also names trump, so that the pitcher need not come back to do it."""
    if not isinstance(move, Bid):
        return move
    won = replace(view.table, waiting=(view.seat,), phase=Phase.TRUMP, pitcher=view.seat)
    return f"{move} {club.choose(replace(view, table=replace(won, bid=move.amount))).suit}"


def answers(table, seat, bids_early):
    """An early bid is what `club` would open with, so every way of playing has the same games."""
    for deal in table.open_deals:
        view, letter = table.hand(deal).view(seat), table.letter(deal)
        has_spoken = deal.steps_of(seat) or seat in deal.orders
        if seat in deal.turns:
            move = club.choose(view)
            yield f"{letter} {with_suit(move, view) if bids_early else move}"
        elif bids_early and view.table.phase is Phase.BID and not has_spoken:
            first = replace(table.hand(deal, moves=0).table, waiting=(seat,))
            yield f"{letter} {with_suit(club.choose(replace(view, table=first)), view)}"


def days_for_a_game(hands, helped, seed):
    # Players can't stop a settled hand from playing itself out, so for plain turn-taking we do.
    with nullcontext() if helped else patch.object(Hand, "is_settled", False):
        return play(hands, helped, seed)


def play(hands, helped, seed):
    chat, position, chance = Unworded(seed=seed), None, random.Random()
    chat.four(f"hands {hands} limit off")
    for who in FOUR if not helped else ():
        chat.dm(who, "autoplay off")
    began, table = chat.now, chat.table()
    while table.open_deals:
        # Looks have no memory, so their dice can be reseeded at each position of the oldest hand.
        # Each way of playing then waits as long at the same turn, which steadies their ratio.
        oldest = table.open_deals[0]
        if position != (position := f"{seed} {oldest.number} {len(oldest.moves)}"):
            chance.seed(position)
        chat.now += timedelta(hours=chance.expovariate(len(FOUR) / MEAN_HOURS))
        seat = chance.randrange(len(FOUR))
        while lines := list(answers(table, seat, helped)):
            chat.dm(FOUR[seat], "\n".join(lines))
            table = chat.table()
    return (chat.now - began) / timedelta(days=1)


def median_days(games, hands, helped):
    with ProcessPoolExecutor() as pool:
        return round(
            statistics.median(pool.map(partial(days_for_a_game, hands, helped), range(games))), 2
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=41)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    days = {name: median_days(args.games, *way) for name, way in WAYS.items()}
    if args.json:
        print(json.dumps(days))
    for name, median in () if args.json else days.items():
        print(
            f"{name:10} {median:5.1f} days   plain takes {days['plain'] / median:.2f} times as long"
        )
