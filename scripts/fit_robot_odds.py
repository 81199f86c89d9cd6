"""Fit the expert's chance of winning from a score, and rewrite `tenpoint/robots/search/fitted.py`.

It plays seeded games between club robots, and takes the slope of `odds.win_chance` that
best predicts the winner from each score along the way.
"""

from collections import Counter
from math import log
from pathlib import Path
from random import Random

from tenpoint.pitch.cards import DECK
from tenpoint.pitch.hand import Hand
from tenpoint.pitch.rules import CHOICES, HouseRules
from tenpoint.pitch.scoring import score_hand
from tenpoint.robots import club
from tenpoint.robots.search import fitted
from tenpoint.robots.search.odds import win_chance

GAMES = 1500
SLOPES = [step / 50 for step in range(10, 60)]
MODULE = '''"""Written by scripts/fit_robot_odds.py. Run that in place of editing this."""

SLOPE = {slopes}
"""For each way of scoring, the slope of `odds.win_chance`."""
'''


def needs_along(rules: HouseRules, random: Random) -> list[tuple[int, int]]:
    """What the eventual winners and losers still needed before each hand of one game."""
    history = [(0, 0)]
    while True:
        hand = Hand.deal(rules, len(history) % 4, random.sample(DECK, len(DECK)))
        while hand.table.waiting:
            seat = hand.table.waiting[0]
            hand = hand.after(seat, club.choose(hand.view(seat)))
        line = score_hand(hand.table, history[-1])
        if line.winner is not None:
            won, lost = line.winner, 1 - line.winner
            return [(rules.target - at[won], rules.target - at[lost]) for at in history]
        history.append(line.scores)


def fit(rules: HouseRules) -> float:
    random = Random(0)
    seen = Counter(needs for _ in range(GAMES) for needs in needs_along(rules, random))
    return max(
        SLOPES,
        key=lambda slope: sum(n * log(win_chance(*needs, slope)) for needs, n in seen.items()),
    )


if __name__ == "__main__":
    slopes = {scoring: fit(HouseRules(scoring=str(scoring))) for scoring in CHOICES["scoring"]}
    Path(fitted.__file__).write_text(MODULE.format(slopes=repr(slopes).replace("'", '"')))
