"""Fit the expert's chance of winning from a score, and rewrite `tenpoint/robots/search/fitted.py`.

It plays seeded games between club robots, and takes the slope of `odds.win_chance` that best
predicts the winner from each score along the way. The standard game gives the slopes that are kept.
It then prints the slope that each named game would have had, which should be close.
"""

from collections import Counter
from math import log
from pathlib import Path
from random import Random

from tenpoint.pitch.games import GAMES
from tenpoint.pitch.hand import Hand
from tenpoint.pitch.rules import CHOICES, HouseRules
from tenpoint.pitch.scoring import score_hand
from tenpoint.pitch.seats import Scores
from tenpoint.robots import club
from tenpoint.robots.search import fitted
from tenpoint.robots.search.odds import win_chance

GAMES_TO_FIT, GAMES_TO_CHECK = 1500, 300
SLOPES = [step / 50 for step in range(10, 60)]
MODULE = '''"""Written by scripts/fit_robot_odds.py. Run that in place of editing this."""

SLOPE = {slopes}
"""For each way of scoring, the slope of `odds.win_chance`."""
'''


def scores_along(rules: HouseRules, random: Random) -> list[tuple[Scores, int, int]]:
    """Before each hand of one game: the score, the eventual winner, and the hands scored."""
    history = [rules.no_scores]
    while True:
        deck = random.sample(rules.deck, len(rules.deck))
        hand = Hand.deal(rules, len(history) % rules.players, deck)
        while hand.table.waiting:
            seat = hand.table.waiting[0]
            hand = hand.after(seat, club.choose(hand.view(seat)))
        line = score_hand(hand.table, history[-1], len(history) - 1)
        if line.winner is not None:
            return [(scores, line.winner, scored) for scored, scores in enumerate(history)]
        history.append(line.scores)


def fit(rules: HouseRules, games: int) -> float:
    random = Random(0)
    seen = Counter(moment for _ in range(games) for moment in scores_along(rules, random))
    return max(
        SLOPES,
        key=lambda slope: sum(n * log(win_chance(rules, *at, slope)) for at, n in seen.items()),
    )


if __name__ == "__main__":
    slopes = {way: fit(HouseRules(scoring=str(way)), GAMES_TO_FIT) for way in CHOICES["scoring"]}
    Path(fitted.__file__).write_text(MODULE.format(slopes=repr(slopes).replace("'", '"')))
    for name, rules in GAMES.items():
        print(f"{name}: {fit(rules, GAMES_TO_CHECK)}, and it uses {slopes[rules.scoring]}")
