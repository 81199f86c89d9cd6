"""How often the expert's moons are made. Whole games have too few to tell.

The first bidder is dealt hands until one is strong, with the expert's team far behind. If it shoots
the moon, the hand is played out. The other team is too far from the target for a last stand.
"""

import argparse
from itertools import count, islice
from random import Random

from strength import share
from styles import STYLES, Player, at_level

from tenpoint.pitch.hand import Hand
from tenpoint.pitch.moves import MOON, Bid
from tenpoint.pitch.rules import STANDARD
from tenpoint.pitch.scoring import score_hand
from tenpoint.robots import club
from tenpoint.robots.levels import Level

SCORES = (5, 35)
STRONG = 8
"""A hand that `club` counts lower than this is not offered, to save time."""
EXPERT = at_level(Level.EXPERT)


def moon_is_made(opponent: Player, seed: str) -> bool | None:
    """None if there is no moon on this deal."""
    random = Random(seed)
    hand = Hand.deal(STANDARD, 3, random.sample(STANDARD.deck, len(STANDARD.deck)))
    view = hand.view(0)
    if club.count(view, club.best_suit(view)) < STRONG:
        return None
    if EXPERT(view, SCORES, 0, random.getrandbits(32)) != Bid(MOON):
        return None
    hand = hand.after(0, Bid(MOON))
    while hand.table.waiting:
        seat = hand.table.waiting[0]
        player = opponent if STANDARD.team_of(seat) else EXPERT
        hand = hand.after(seat, player(hand.view(seat), SCORES, 0, random.getrandbits(32)))
    return score_hand(hand.table, SCORES).made


def main() -> None:
    styles = STYLES | {"expert": EXPERT}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", choices=list(styles), default="expert")
    parser.add_argument("--moons", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    deals = count(1)
    results = (moon_is_made(styles[args.against], f"{args.seed} {number}") for number in deals)
    made = sum(islice((made for made in results if made is not None), args.moons))
    figure = "{mean:.0%} ({low:.0%} to {high:.0%})".format(**share(made, args.moons))
    print(f"{made} of {args.moons} made against {args.against}: {figure}")
    print(f"{next(deals) - 1} hands were dealt")


if __name__ == "__main__":
    main()
