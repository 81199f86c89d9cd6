"""Prints `SEASONS` for `contests/pairing.py`: python scripts/find_seatings.py

For each size of league it seats whole seasons at random, going back where it is stuck, and keeps
the one whose opponents are most even. Nobody has a partner twice, and rests go round in turn.
"""

import random
from collections import Counter
from itertools import combinations
from string import ascii_uppercase

from tenpoint.contests.pairing import rounds_without_repeat

MOST_OPPOSED = {6: 3, 7: 3, 8: 2, 9: 2, 10: 3, 11: 3}
ENOUGH_SEASONS, STEPS_IN_A_TRY = 100, 20_000


class Search:
    def __init__(self, size, chance):
        self.players, self.chance, self.steps = ascii_uppercase[:size], chance, 0
        self.partners, self.opponents, self.rests = Counter(), Counter(), Counter()
        self.rounds = []

    def seat_rounds(self):
        size = len(self.players)
        if len(self.rounds) == rounds_without_repeat(size):
            return True
        order = sorted(self.players, key=lambda player: (self.rests[player], self.chance.random()))
        resting = order[: size % 4]
        self.rests.update(resting)
        self.rounds.append("")
        if self.seat_tables(sorted(order[size % 4 :])):
            return True
        self.rounds.pop()
        self.rests.subtract(resting)
        return False

    def seat_tables(self, standing):
        if not standing:
            return self.seat_rounds()
        self.steps += 1
        for table in self.choices(standing) if self.steps < STEPS_IN_A_TRY else ():
            self.count(table, 1)
            self.rounds[-1] += table
            if self.seat_tables([player for player in standing if player not in table]):
                return True
            self.rounds[-1] = self.rounds[-1][:-4]
            self.count(table, -1)
        return False

    def choices(self, standing):
        """The tables at which the first may sit, with the freshest opponents first."""
        a, *others = standing
        found = []
        for b in (b for b in others if not self.partners[a + b]):
            for c, d in combinations([other for other in others if other != b], 2):
                met = [self.opponents[two] for two in (a + c, a + d, b + c, b + d)]
                if not self.partners[c + d] and max(met) < MOST_OPPOSED[len(self.players)]:
                    found.append((sum(met) + 2 * self.chance.random(), a + b + c + d))
        return [table for _, table in sorted(found)]

    def count(self, table, change):
        a, b, c, d = table
        self.partners[a + b] += change
        self.partners[c + d] += change
        for two in (a + c, a + d, b + c, b + d):
            self.opponents[two] += change
            self.opponents[two[::-1]] += change


for size, most in MOST_OPPOSED.items():
    chance, found = random.Random(size), []
    while len(found) < (1 if most == 2 else ENOUGH_SEASONS):
        search = Search(size, chance)
        if search.seat_rounds():
            found.append((sum(times**2 for times in search.opponents.values()), search.rounds))
    print(f'    {size}: "{" ".join(min(found)[1])}",', flush=True)
