"""How many mails a game to 52 sends to four mail players, who answer by mail or on the web page.

It drives the real tables on a simulated clock. Each player looks in at random, every three hours on
average, and then answers each turn that waits for them as `club` would, taking 15 seconds a move.
"""

import argparse
import json
import random
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from datetime import timedelta
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from tenpoint.robots import club
from tenpoint.web.tapping import TapForm
from tests.support.chat import FOUR
from tests.support.page import WebChat, signed_in

MEAN_HOURS, A_MOVE = 3, timedelta(seconds=15)
PLAYERS = [f"{name}@example.org" for name in FOUR]


def turns_of(chat, who):
    table = chat.table()
    seat = table.seat_of(who)
    return [
        (table, deal, deal.steps_of(seat), club.choose(table.hand(deal).view(seat)))
        for deal in table.open_deals
        if seat in deal.turns
    ]


def by_mail(chat, who):
    """One reply answers every hand, and a mail that comes straight back is answered too."""
    while turns := turns_of(chat, who):
        chat.wait(A_MOVE * len(turns))
        chat.dm(who, "\n".join(f"{table.hand_name(deal)} {move}" for table, deal, _, move in turns))


def on_the_page(chat, who):
    secret = signed_in(chat.uow, who)
    while turns := turns_of(chat, who):
        table, deal, step, move = turns[0]
        chat.wait(A_MOVE)
        form = TapForm(command=str(move), taps=0, about=table.id, deal=deal.number, step=step)
        chat.visits.tap(secret, form, [])
        chat.settle()


def one_game(answer, options, seed):
    chat, chance = WebChat(seed=seed), random.Random(seed)
    chat.dm(PLAYERS[0], f"new {options}" + "".join(f"\ninvite {who}" for who in PLAYERS[1:]))
    for who in PLAYERS[1:3]:
        chat.dm(who, "yes")
    before = len(chat.log)
    chat.dm(PLAYERS[3], "yes")
    while chat.table().open_deals:
        chat.wait(timedelta(hours=chance.expovariate(len(PLAYERS) / MEAN_HOURS)))
        answer(chat, chance.choice(PLAYERS))
    return len(chat.log) - before


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=11)
    seeds = range(parser.parse_args().games)
    with ProcessPoolExecutor() as pool:
        for options in ("hands 1", "fast"):
            medians = {
                answer.__name__: statistics.median(
                    pool.map(partial(one_game, answer, options), seeds)
                )
                for answer in (by_mail, on_the_page)
            }
            print(json.dumps({options: medians}))
