"""Moves that would put a partner off."""

import json
from pathlib import Path

import pytest

from tenpoint.pitch.games import GAMES
from tenpoint.pitch.moves import MOON, Bid, Pass
from tenpoint.pitch.record import read_record, replay
from tenpoint.pitch.rules import HouseRules
from tenpoint.robots import expert
from tenpoint.robots.levels import Level, choose
from tenpoint.robots.search import conventions
from tenpoint.robots.teaching.hints import hint
from tests.robots.hands import after, dealt, turn
from tests.support import games

CASES = (Path(__file__).parents[1] / "cases/blunders.jsonl").read_text("utf-8").splitlines()
HEARTS = "bid 6, pass, pass, pass, trump H, keep"
SCORES = [(0, 0), (46, 5), (51, -30), (5, 46), (-30, 51), (50, 50)]
LONG_SHOT = "AH KH 10H 2H 2S 4S 5C 6C 7D"


def answers(hand, scores, seeds=1):
    return {str(expert.choose(turn(hand), scores, seed)) for seed in range(seeds)}


@pytest.mark.parametrize("case", list(map(json.loads, CASES)), ids=lambda case: case["name"])
def test_it_does_not_make_a_known_blunder(case):
    game = replay(read_record(json.dumps(case["record"])))
    assert case["not"] not in answers(game.hands[-1], game.scores, seeds=3)


@pytest.mark.parametrize("scores", SCORES, ids=str)
def test_at_any_score_it_discards_its_lowest_blank_and_keeps_the_trey_behind_the_ace(scores):
    hand = dealt("AH KH JH JD HJ 6H 5H", "QH 8H 2H", "LJ 7H 3H", "10H 9H 4H")
    assert answers(after(hand, HEARTS), scores) == {"discard 5H"}
    hand = dealt("AH 10H 3H", "JH 8H 4H 2H", "KH QH JD 7H", "HJ LJ 9H 6H 5H")
    assert answers(after(hand, HEARTS), scores) != {"play 3H"}


@pytest.mark.parametrize("scores", SCORES, ids=str)
def test_at_any_score_it_feeds_its_partner_and_not_the_others(scores):
    hand = dealt("AH QH JH 9H", "KH JD 8H 4H", "10H 7H 3H", "HJ LJ 6H 5H 2H")
    assert answers(after(hand, f"{HEARTS}, play AH"), scores) == {"play 4H"}
    assert answers(after(hand, f"{HEARTS}, play AH, play 4H"), scores) == {"play 3H"}


@pytest.mark.parametrize("scores", [(3, 37), (0, 41), (-40, 30)], ids=str)
@pytest.mark.parametrize("moon", ["on", 42])
def test_however_far_behind_it_takes_no_long_shot_while_the_game_can_go_on(scores, moon):
    view = turn(dealt(LONG_SHOT, "", "", "", rules=HouseRules(moon=moon)))
    assert expert.choose(view, scores, 0) != Bid(MOON)


def test_it_makes_a_last_stand_when_the_others_are_all_but_out_and_its_hint_says_so():
    view = turn(after(dealt("", "", "", "AH QH 10H 2H 2S 4S 5C 6C 7D"), "pass, pass, bid 4"))
    assert expert.choose(view, (51, 0), 0) == Bid(MOON)
    assert hint(view, (51, 0), 0).reasons[-2].kind == "last_stand"
    assert expert.choose(view, (51, 0), 0, may_moon=False) != Bid(MOON)


def test_a_hint_for_any_other_moon_gives_at_least_three_chances_in_four():
    given = hint(turn(dealt("AH KH QH JH JD HJ 3H", "", "", "")), (5, 35), 0)
    assert given.move == Bid(MOON) and given.reasons[-2].chance >= 0.75


def test_on_the_last_of_so_many_deals_it_bids_what_the_game_needs():
    view = turn(
        after(
            dealt("", "", "", LONG_SHOT, rules=HouseRules(deals=4, moon="off")), "pass, pass, pass"
        )
    )
    assert expert.choose(view, (15, 10), 0, scored=3).amount >= 8
    assert expert.choose(view, (15, 10), 0, scored=0).amount <= 7


FIVE, FOUR = "bid 7, pass, pass, pass, pass, trump H", "bid 2, pass, pass, pass, trump H"


@pytest.mark.parametrize(
    ("name", "hands", "moves", "expected"),
    [
        (
            "five-handed",
            games.FIVE_HANDS,
            FIVE,
            "call 3H",
        ),
        ("five-handed", games.FIVE_HANDS, f"{FIVE}, call QH, play AH, play QH", "play 6H"),
        ("setback", ["AH 5H", "4H", "JH 9H", ""], f"{FOUR}, play AH, play 4H", "play JH"),
        ("setback", ["AH 5H", "2H 8H", "", ""], f"{FOUR}, play AH", "play 8H"),
        ("cutthroat", ["AH 5H", "JH 8H", ""], "bid 2, pass, pass, trump H, play AH", "play 8H"),
    ],
)
def test_in_the_other_games_it_makes_the_move_that_any_good_player_would(
    name, hands, moves, expected
):
    hand = games.after(GAMES[name], hands, moves)
    assert answers(hand, GAMES[name].no_scores) == {expected}


def test_on_the_last_deal_it_knows_that_passing_the_hand_out_ends_the_game():
    rules = HouseRules(all_pass="redeal", deals=4, moon="off")
    view = turn(
        after(dealt("", "", "", "KH 9H 4H 2S 4S 5C 6C 7D 8D", rules=rules), "pass, pass, pass")
    )
    assert expert.choose(view, (10, 12), 0, scored=3) == Pass()
    assert expert.choose(view, (14, 10), 0, scored=3) != Pass()


def test_among_cards_that_come_to_the_same_it_plays_the_lowest():
    hand = dealt("AH KH QH 2H", "JD 8H 4H", "JH 9H 6H 5H", "HJ LJ 10H 7H 3H")
    assert answers(after(hand, f"{HEARTS}, play AH, play 4H"), (0, 0), 3) <= {"play JH", "play 5H"}


@pytest.mark.parametrize(
    ("hands", "plays", "considered"),
    [
        (["AH JH JD 9H", "KH QH 5H 2H", "HJ 8H 7H 3H", "LJ 10H 6H 4H"], "AH", "KH QH 5H"),
        (["AH JH JD 9H", "KH QH 2H", "HJ 8H 7H 3H", "LJ 10H 6H 5H 4H"], "AH", "KH QH 2H"),
        (["QH JH 7H", "9H 8H 6H 4H", "JD HJ LJ 10H", "AH KH 5H 3H 2H"], "7H 9H JD", "AH KH 5H"),
        (["AH KH QH 9H", "JH 8H 4H", "JD 6H 3H 2H", "HJ LJ 10H 7H 5H"], "AH 4H", "3H"),
        (["QH JH 9H 2H", "JD 3H 8H", "HJ LJ 10H 4H", "AH KH 7H 6H 5H"], "QH 3H 4H", "AH KH"),
        (["JH JD 7H 3H", "AH 8H 4H", "KH QH 6H 2H", "HJ LJ 10H 9H 5H"], "", "JH 7H"),
        (["KH QH 6H 5H", "AH 8H 4H", "JH JD 7H 3H", "HJ LJ 10H 9H 2H"], "", "KH 6H 5H"),
        (["AH KH QH LJ 5H", "8H 4H 2H", "JH JD 7H 3H", "HJ 10H 9H 6H"], "", "AH 5H"),
    ],
)
def test_whatever_its_samples_say_it_throws_no_points_away_and_misleads_no_partner(
    hands, plays, considered
):
    hand = after(dealt(*hands), HEARTS + "".join(f", play {card}" for card in plays.split()))
    assert {plan.move.card for plan in conventions.handicaps(turn(hand))} == set(considered.split())


def test_whatever_its_samples_say_it_names_no_suit_that_another_betters_in_every_way():
    hand = after(dealt("AH KH 7H 5H 3H KC QC 4C 2S", "", "", ""), "bid 8, pass, pass, pass")
    assert [str(plan.move) for plan in conventions.handicaps(turn(hand))] == ["trump H"]


def test_with_the_ace_it_opens_with_another_card_only_for_a_whole_point():
    hand = after(dealt("AH QH 6H 5H", "KH 8H 4H", "JH JD 7H 3H", "HJ LJ 10H 9H 2H"), HEARTS)
    handicaps = {plan.move.card: it for plan, it in conventions.handicaps(turn(hand)).items()}
    assert handicaps == {"AH": 0, "QH": 1, "6H": 1, "5H": 1}


CALLED_ACE = ["KH 8H 5H 2H", "JD 10H 6H", "JH HJ 4H", "LJ 9H 3H", "AH QH 7H"]


@pytest.mark.parametrize("level", [Level.CLUB, Level.EXPERT])
def test_a_defender_gives_no_point_to_a_called_ace_that_is_still_to_fall(level):
    hand = games.after(GAMES["five-handed"], CALLED_ACE, f"{FIVE}, call AH, play 5H")
    for cheapest in ("play 6H", "play 4H", "play 9H"):
        assert str(choose(turn(hand), (0,) * 5, level, 0)) == cheapest
        hand = after(hand, cheapest)


def test_a_call_is_about_as_likely_to_make_the_bid_as_the_lead_that_follows_it():
    hand = games.after(GAMES["five-handed"], CALLED_ACE, FIVE.replace("bid 7", "bid 8"))
    call = expert.weigh(turn(hand), (0,) * 5, 0)[0]
    lead = expert.weigh(turn(hand.after(0, call.move)), (0,) * 5, 0)[0]
    assert lead.result.made == pytest.approx(call.result.made, abs=0.1)


def test_it_does_not_duck_the_trick_that_would_set_its_own_bid():
    hand = dealt("AH QH 9H 8H 6H", "KH LJ 7H", "JH JD 5H 4H", "HJ 10H 3H 2H")
    hand = after(hand, f"{HEARTS}, play 8H, play KH, play JD, play 3H, play LJ, play 4H, play 2H")
    assert {plan.move.card for plan in conventions.handicaps(turn(hand))} == {"AH", "QH"}


def test_in_a_plain_suit_too_it_leads_the_top_of_a_sequence():
    hands = ["AH AD KD 5D", "4H", "9H", "5H"]
    hand = games.after(GAMES["setback"], hands, f"{FOUR}, play AH, play 4H, play 9H, play 5H")
    considered = {plan.move.card for plan in conventions.handicaps(turn(hand))}
    assert considered >= {"AD", "5D"} and "KD" not in considered


@pytest.mark.parametrize("rules", GAMES.values(), ids=GAMES)
def test_some_move_is_always_left_to_choose(rules):
    for seed in range(15):
        assert all(conventions.handicaps(turn(it)) for it in games.random_hand(rules, seed)[:-1])
