"""How the expert chooses between plans, on results that are written out."""

from dataclasses import replace
from itertools import cycle, islice
from random import Random

import pytest

from tenpoint.pitch.games import GAMES
from tenpoint.pitch.moves import Give, Keep
from tenpoint.pitch.rules import HouseRules
from tenpoint.robots.search.comparing import Plan, race
from tenpoint.robots.search.odds import Outcome, Prospects, Stakes

USUAL, OTHER = Plan(Keep()), Plan(Give())
REST = (0,) * (len(Prospects._fields) - 2)


def winner(usual, other, handicap=0.08):
    """Each is a list of (chance, gain), repeated for 300 trials."""
    pairs = islice(zip(cycle(usual), cycle(other)), 300)
    results = [{USUAL: Prospects(*a, *REST), OTHER: Prospects(*b, *REST)} for a, b in pairs]
    return race({OTHER: handicap, USUAL: 0}, [result.get for result in results]).plan


def test_a_better_chance_of_winning_is_worth_any_number_of_points():
    assert winner([(0.5, 8)], [(0.6, -8)]) == OTHER


def test_where_the_chances_are_level_it_plays_for_points():
    assert winner([(1, 3)], [(1, 4)]) == OTHER
    assert winner([(0.9995, 3)], [(0.999, 4)]) == OTHER


def test_one_unlucky_deal_does_not_outweigh_the_points():
    assert winner([(1, 3)], [(1, 4)] * 299 + [(0, -9)]) == OTHER


def test_where_the_samples_cannot_tell_two_moves_apart_it_makes_the_customary_one():
    assert winner([(0.4, -6), (0.6, 6)], [(0.602, 6.2), (0.402, -5.8)]) == USUAL


def test_a_sure_gain_must_still_be_worth_the_surprise():
    assert winner([(0.5, 3)], [(0.5, 3.3)], handicap=0.5) == USUAL
    assert winner([(0.5, 3)], [(0.5, 3.3)]) == OTHER


def chance(rules, scores, scored=0):
    return Stakes(rules, scores, 0, scored).redeal().chance


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_level_teams_have_equal_chances_and_a_lead_helps(rules):
    others = len(rules.teams) - 1
    assert chance(rules, rules.no_scores) == pytest.approx(1 / (others + 1))
    assert chance(rules, (4, *[0] * others)) > chance(rules, (2, *[0] * others)) > 1 / (others + 1)


def test_in_a_game_of_so_many_deals_a_lead_grows_safer_and_the_last_hand_decides():
    rules = HouseRules(deals=8)
    assert 0.5 < chance(rules, (10, 0), 0) < chance(rules, (10, 0), 6) < 1
    assert Stakes(rules, (10, 0), 0, 7).result(1, 5, Outcome((0, 10))).won
    assert not Stakes(rules, (10, 0), 0, 6).result(1, 5, Outcome((0, 10))).won


def test_where_only_a_bid_can_win_passing_the_target_in_defence_is_no_win():
    result = Stakes(HouseRules(win="bid"), (50, 20), 0, 9).result(1, 5, Outcome((4, 6)))
    assert not result.won and 0.9 < result.chance < 1


@pytest.mark.parametrize("name", ["five-handed", "six-handed", "cutthroat"])
def test_once_the_bid_is_final_making_it_is_never_worse_than_being_set_whoever_goes_out(name):
    rules, random = GAMES[name], Random(0)
    partner = 1 if rules.partners == "called" else None
    for deals in [0, 1] * 100:
        rules = replace(rules, deals=deals)
        scores = tuple(rules.target - random.randint(1, 2 * rules.points) for _ in rules.teams)
        bid, seat = random.randint(rules.min_bid, rules.points), random.choice([0, partner or 0])
        stakes = Stakes(rules, scores, seat, 0, is_bid_final=True)
        results = {True: [], False: []}
        for ours in range(rules.points + 1):
            rest = rules.points - ours
            splits = [(ours, theirs, rest - theirs) for theirs in range(rest + 1)]
            for taken in [(ours, ours, rest, rest, rest)] if partner else splits:
                results[ours >= bid].append(stakes.result(0, bid, Outcome(taken, partner)))
        assert min(it.chance for it in results[True]) >= max(it.chance for it in results[False])
        assert min(it.gain for it in results[True]) > max(it.gain for it in results[False])
