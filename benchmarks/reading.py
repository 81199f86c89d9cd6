"""How much four players must read, on a phone of 40 columns, in a game to 52.

The players are those of pace.py, but here they go by their messages. At each look they answer the
newest one, with no letter unless it asks about several hands, until nothing more is asked.
"""

import argparse
import json
import random
import statistics
import sys
import textwrap
from collections import defaultdict
from concurrent.futures import ProcessPoolExecutor
from datetime import timedelta
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from benchmarks.pace import MEAN_HOURS, Way, move_in
from tests.support.chat import FOUR, ROOM, Chat, address

COLUMNS = 40
ABOVE_THE_KEYBOARD = 6
WAYS = {"one_hand": Way(1), "fast": Way(4)}


def on_a_phone(told):
    """A message's lines on the screen. The gap between two paragraphs counts as one."""
    return [cut for line in told.text.splitlines() for cut in textwrap.wrap(line, COLUMNS) or [""]]


def asked_in(told):
    hands = [hand for view in told.letter.views for hand in view.hands]
    return [hand for hand in hands if hand.on_turn or hand.is_invited or hand.may_bid_early]


def answer(chat, seat, way, told):
    """Answer a message, if it asks anything. Returns whether it did."""
    table, hands = chat.table(), asked_in(told)
    deals = [deal for deal in table.open_deals if any(deal.number + 1 == h.number for h in hands)]
    moves = {table.hand_name(deal): move_in(table, deal, seat, way) for deal in deals}
    if not (moves := {letter: move for letter, move in moves.items() if move}):
        return False
    if len(hands) == 1:
        reply = chat.dm(FOUR[seat], *moves.values())
        if not any(shown.question for each in reply.told for shown in each.letter.shown):
            return True
    chat.dm(FOUR[seat], "\n".join(f"{letter} {move}" for letter, move in moves.items()))
    return True


def play(way, seed):
    """One game's samples of each measure."""
    chat, chance, samples = Chat(seed=seed), random.Random(seed), defaultdict(list)
    chat.four(f"hands {way.hands} limit off")
    read_to, answered = [0] * len(FOUR), set()
    while chat.table().open_deals:
        chat.wait(timedelta(hours=chance.expovariate(len(FOUR) / MEAN_HOURS)))
        seat = chance.randrange(len(FOUR))
        own, unread = address(FOUR[seat]), chat.log[read_to[seat] :]
        private = sum(len(on_a_phone(told)) for told in unread if told.to == own)
        in_room = sum(len(on_a_phone(told)) for told in unread if told.to == ROOM)
        if private:
            samples["private"].append(private)
            samples["with_room"].append(private + in_room)
        while prompts := [told for told in chat.log if told.to == own and told.letter.views]:
            if prompts[-1].id in answered or not answer(chat, seat, way, prompts[-1]):
                break
            answered.add(prompts[-1].id)
        read_to[seat] = len(chat.log)
    for told in (told for told in chat.log if "Your turn to" in told.text):
        lines = on_a_phone(told)
        samples["prompt"].append(len(lines))
        samples["cards_last"].append("Your hand:" in " ".join(lines[-ABOVE_THE_KEYBOARD:]))
        samples["alone"] += [len(asked_in(told)) == 1] * told.text.count("Your turn to")
    own = [told for told in chat.log if told.to != ROOM]
    samples["game"].append(sum(len(on_a_phone(told)) for told in own) / len(FOUR))
    return samples


def measure(way, games):
    with ProcessPoolExecutor() as pool:
        played = list(pool.map(partial(play, way), range(games)))
    all_of = {name: [value for game in played for value in game[name]] for name in played[0]}
    return {
        "Lines in a prompt, median": statistics.median(all_of["prompt"]),
        "The same, 95th percentile": statistics.quantiles(all_of["prompt"], n=20)[-1],
        "Lines unread at a look, median": statistics.median(all_of["private"]),
        "The same, with the room's": statistics.median(all_of["with_room"]),
        "Private lines in a game, for each player": statistics.median(all_of["game"]),
        "Per cent of prompts with the cards last": 100 * statistics.mean(all_of["cards_last"]),
        "Per cent of turns asked one at a time": 100 * statistics.mean(all_of["alone"]),
    }


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    figures = {name: measure(way, args.games) for name, way in WAYS.items()}
    if args.json:
        print(json.dumps(figures))
    else:
        print(f"{'':42}", *(f"{name:>9}" for name in figures))
        for row in figures["fast"]:
            print(f"{row:42}", *(f"{each[row]:9.1f}" for each in figures.values()))
