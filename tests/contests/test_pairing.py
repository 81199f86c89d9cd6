from collections import Counter
from itertools import chain, combinations, product
from math import comb

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tenpoint.contests.pairing import next_seating, rounds_without_repeat


class Season:
    def __init__(self):
        self.rounds = []
        self.partners, self.opponents, self.rests = Counter(), Counter(), Counter()

    def seat(self, players):
        seating = next_seating(players, self.rounds)
        assert sorted(chain(*seating.tables, seating.resting)) == sorted(players)
        assert {len(seats) for seats in seating.tables} == {4} and len(seating.resting) < 4
        self.rounds.append(seating)
        self.rests.update(seating.resting)
        for a, b, c, d in seating.tables:
            self.partners.update(map(frozenset, [(a, c), (b, d)]))
            self.opponents.update(map(frozenset, product((a, c), (b, d))))
        return seating


def people(count):
    return [f"p{number}" for number in range(count)]


def spread(counts, keys):
    values = [counts[key] for key in keys]
    return max(values) - min(values)


@pytest.mark.parametrize("count", range(4, 41))
@pytest.mark.slow
def test_partners_rests_and_opponents_are_spread(count):
    players, season = people(count), Season()
    pairs = list(map(frozenset, combinations(players, 2)))
    for _ in range(rounds_without_repeat(count)):
        season.seat(players)
        assert max(season.partners.values()) == 1
        assert spread(season.rests, players) <= 1
        assert max(season.opponents.values()) <= 4
    assert comb(count, 2) - len(season.partners) < count // 4 * 2  # Too few for another round
    assert spread(season.opponents, pairs) <= (0 if count in (4, 5, 8, 9) else 4)
    assert sum(1 <= season.opponents[pair] <= 3 for pair in pairs) >= 0.95 * len(pairs)


@pytest.mark.parametrize("count", range(4, 17))
def test_a_long_season_stays_even(count):
    players, season = people(count), Season()
    for _ in range(52):
        season.seat(players)
        assert spread(season.rests, players) <= 1
        assert spread(season.partners, map(frozenset, combinations(players, 2))) <= 2


@settings(max_examples=40)
@given(st.integers(4, 40), st.lists(st.sampled_from([-1, 0, 1]), max_size=8), st.randoms())
def test_when_people_come_and_go_a_partner_repeats_only_if_choice_is_short(count, changes, chance):
    players, season = people(count), Season()
    season.seat(players)
    for number, change in enumerate(changes):
        if change < 0 and len(players) > 4:
            players.remove(chance.choice(players))
        newcomers = [f"new{number}"] if change > 0 and len(players) < 40 else []
        players += newcomers
        rested, partnered = season.rests.copy(), season.partners.copy()
        seating = season.seat(players)
        playing = [player for player in chain(*seating.tables) if player not in newcomers]
        assert not set(newcomers) & set(seating.resting)
        assert all(rested[out] <= rested[player] for out in seating.resting for player in playing)
        # With half of the others yet to partner, everyone can have a new one (Dirac's theorem).
        if len(season.rounds) <= len(seating.tables) * 2:
            assert not (season.partners - partnered).keys() & partnered.keys()
