"""Run a range of seeds: python -m tests.simulation FIRST COUNT [all|pages|club|questions]

With `all`, the seeds take the named games in turn, each with a few house rules. `pages` is the
same, with players who use the web page. With `club`, each is a league's season, with a challenge
alongside it. With `questions`, each is a few days in which many questions are open at once.
"""

import gc
import json
import logging
import sys
from collections import Counter

from tests.simulation.checks import Broken
from tests.simulation.club import simulate_club
from tests.simulation.questions import simulate_questions
from tests.simulation.world import any_game, simulate

logging.disable()
gc.freeze()
gc.set_threshold(50_000)
first, count = map(int, sys.argv[1:3])
total = Counter(games=0, broken=0)
for seed in range(first, first + count):
    total["games"] += 1
    try:
        game = any_game(seed) if sys.argv[-1] in ("all", "pages") else "standard"
        other = {"club": simulate_club, "questions": simulate_questions}.get(sys.argv[-1])
        total.update(other(seed) if other else simulate(seed, game, taps="pages" in sys.argv))
    except Broken as error:
        total["broken"] += 1
        print(f"seed {seed}: {error}", flush=True)
print(json.dumps(total))
sys.exit(bool(total["broken"]))
