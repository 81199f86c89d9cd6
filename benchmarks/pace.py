"""How many days a game to 52 takes, for four players who each look in every three hours or so.

It drives the real tables on a simulated clock. Players look in at random (a Poisson process) and
answer all that waits on them, as `club` would, from their own cards. They take up each invitation
to play early, and send their sure winners as a run. Each way of playing gets the same decks.
"""

import argparse
import json
import random
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import cache, partial
from pathlib import Path
from unittest.mock import patch

sys.path.insert(0, str(Path(__file__).parents[1]))

from tenpoint.pitch import foresight
from tenpoint.pitch.hand import Hand
from tenpoint.pitch.moves import Bid, Play
from tenpoint.pitch.view import Phase
from tenpoint.robots import club
from tests.support.chat import FOUR, Chat

MEAN_HOURS = 3


@dataclass(frozen=True)
class Way:
    hands: int
    helped: bool = True
    """Early bids, forced moves, and settled hands that play themselves out."""
    shortcuts: bool = True
    """Equal cards, early answers to decided tricks, and runs."""
    ducks: bool = False


WAYS = {
    "plain": Way(1, helped=False, shortcuts=False),
    "one_hand": Way(1),
    "four_hands": Way(4),
    "six_hands": Way(6),
    "fastest": Way(6, ducks=True),
}


class Unworded(Chat):
    buzzes = 0

    def _compose(self, letter, to, letter_id):
        self.buzzes += letter.buzz
        return ""

    def last(self, who):
        return None


def with_suit(move, view):
    """A bid that also names trump, so that the pitcher need not come back to do it."""
    if not isinstance(move, Bid):
        return move
    won = replace(view.table, waiting=(view.seat,), phase=Phase.TRUMP, pitcher=view.seat)
    return f"{move} {club.choose(replace(view, table=replace(won, bid=move.amount))).suit}"


def with_run(move, view):
    """A card that is sure to win, and then the other such cards."""
    winners = foresight.sure_winners(view)
    if not isinstance(move, Play) or move.card not in winners:
        return move
    return " then ".join([str(move), *(card for card in winners if card != move.card)])


def move_in(table, deal, seat, way):
    """The answer to a turn, or to an invitation to move early. An early bid is what `club` would
    open with, so every way of playing has the same bids."""
    view = table.hand(deal).view(seat)
    if seat in deal.turns:
        move = club.choose(view)
        move = with_suit(move, view) if way.helped else move
        return str(with_run(move, view) if way.shortcuts else move)
    if way.helped and table.has_yet_to_bid(deal, seat):
        first = replace(table.hand(deal, moves=0).table, waiting=(seat,))
        return str(with_suit(club.choose(replace(view, table=first)), view))
    if foresight.may_play_early(view.table, seat) and view.playable:
        return str(club.choose(replace(view, table=replace(view.table, waiting=(seat,)))))
    return None


def answer(table, seat, way):
    """The answer to the hand that the player has on show, if they have one to give."""
    if (shown := table.seats[seat].feed.on_show) is None:
        return None
    deal = table.deals[shown.deal]
    move = move_in(table, deal, seat, way)
    return move and f"{table.hand_name(deal)} {move}"


def one_game(way, seed):
    # Players can't turn off settled hands, or equal cards alone, so for the baselines we do.
    with ExitStack() as patches:
        if not way.helped:
            patches.enter_context(patch.object(Hand, "is_settled", False))
        if not way.shortcuts:
            patches.enter_context(patch.object(foresight, "equal_card", lambda _: None))
        return play(way, seed)


def play(way, seed):
    """The game's days, and how many messages buzzed a player."""
    chat, position, chance = Unworded(seed=seed), None, random.Random()
    chat.four(f"hands {way.hands} limit off")
    settings = {"autoplay": way.helped, "early": way.shortcuts, "duck": way.ducks}
    for who in FOUR:
        chat.dm(who, "\n".join(f"{name} {'on' if on else 'off'}" for name, on in settings.items()))
    began, table = chat.now, chat.table()
    while table.open_deals:
        # Looks have no memory, so their dice can be reseeded at each position of the oldest hand.
        # Each way of playing then waits as long at the same turn, which steadies their ratio.
        oldest = table.open_deals[0]
        if position != (position := f"{seed} {oldest.number} {len(oldest.moves)}"):
            chance.seed(position)
        chat.now += timedelta(hours=chance.expovariate(len(FOUR) / MEAN_HOURS))
        seat = chance.randrange(len(FOUR))
        while move := answer(table, seat, way):
            chat.dm(FOUR[seat], move)
            table = chat.table()
    return (chat.now - began) / timedelta(days=1), chat.buzzes


def medians(games, way):
    with ProcessPoolExecutor() as pool:
        days, buzzes = zip(*pool.map(partial(one_game, way), range(games)), strict=True)
    return round(statistics.median(days), 2), statistics.median(buzzes)


def measure(games):
    """Each way's days, and its buzzes with the shortcuts and without them."""
    measured = cache(partial(medians, games))
    days, buzzes = {}, {}
    for name, way in WAYS.items():
        days[name], with_them = measured(way)
        _, without = measured(replace(way, shortcuts=False, ducks=False))
        buzzes[name] = {"with": with_them, "without": without}
    return days, buzzes


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=41)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    days, buzzes = measure(args.games)
    if args.json:
        print(json.dumps(days | {"buzzes": buzzes}))
    else:
        for name, median in days.items():
            now, before = buzzes[name]["with"], buzzes[name]["without"]
            print(
                f"{name:10} {median:5.1f} days   plain takes {days['plain'] / median:5.2f} times "
                f"as long   {now:4.0f} buzzes, {now / before:.2f} times those with no shortcuts"
            )
