"""Positions where every good player agrees."""

import pytest

from tenpoint.pitch.moves import MOON, Bid, Pass
from tenpoint.pitch.rules import HouseRules
from tenpoint.robots.levels import Level, choose
from tests.robots.hands import after, dealt, turn

HEARTS = "bid 5, pass, pass, pass, trump H, keep"
SURE_THING = ("AH KH QH JH JD HJ 3H", "", "", "")

both = pytest.mark.parametrize("level", [Level.CLUB, Level.EXPERT])


def answers(hand, level=Level.EXPERT, scores=(0, 0), **options):
    return {str(choose(turn(hand), scores, level, seed, **options)) for seed in range(2)}


@both
def test_holding_king_and_trey_last_it_does_not_lead_the_trey_into_a_higher_card(level):
    hand = dealt("KH QH JH 3H", "AH 9H 8H", "JD HJ 7H 6H 2H", "LJ 10H 5H 4H")
    hand = after(hand, f"{HEARTS}, play QH, play 8H, play 6H, play 4H")
    hand = after(hand, "play JH, play 9H, play 7H, play 5H")
    assert answers(hand, level) == {"play KH"}


@both
def test_last_to_a_trick_with_no_points_it_does_not_spend_the_ace(level):
    hand = dealt("KH QH JH 3H", "JD 9H 8H 2H", "HJ LJ 7H 6H 10H", "AH 5H 4H")
    hand = after(hand, f"{HEARTS}, play KH, play 8H, play 6H")
    assert answers(hand, level) == {"play 4H"}


@both
def test_on_a_lost_trick_it_gives_the_cheapest_card(level):
    hand = dealt("AH KH QH 9H", "JH 3H 4H", "JD HJ 8H 7H 2H", "LJ 10H 6H 5H")
    assert answers(after(hand, f"{HEARTS}, play AH"), level) == {"play 4H"}


@both
def test_with_only_points_to_give_it_keeps_the_trey(level):
    hand = dealt("AH KH QH 9H", "10H 3H", "JD HJ 8H 7H 2H", "LJ JH 6H 5H 4H")
    assert answers(after(hand, f"{HEARTS}, play AH"), level) == {"play 10H"}


@both
def test_under_partners_sure_winner_it_drops_the_trey(level):
    hand = dealt("AH QH JH 9H", "KH JD 8H 4H", "10H 7H 3H", "HJ LJ 6H 5H 2H")
    assert answers(after(hand, f"{HEARTS}, play AH, play 4H"), level) == {"play 3H"}


@both
@pytest.mark.parametrize("before", ["bid 4", "bid 7", "pass, pass, bid 7", "pass, pass, pass"])
def test_with_both_jacks_and_the_trey_but_no_top_card_it_does_not_bid_8(level, before):
    hands = ["", "", "", ""]
    hands[before.count(",") + 1] = "JH JD 3H 2S 4S 5C 6C 7D 8D"
    assert answers(after(dealt(*hands), before), level) <= {"pass", "bid 4", "bid 5", "bid 6"}


@both
def test_it_does_not_outbid_partner_with_a_hand_that_is_only_fair(level):
    hand = dealt("", "", "KH QH 5H 2S 4S 5C 6C 7D 8D", "")
    assert answers(after(hand, "bid 6, pass"), level) == {"pass"}


@both
def test_it_names_its_strong_suit_and_gives_away_a_stock_that_it_has_no_room_for(level):
    hand = after(dealt("AH KH JH JD HJ 10H", "4H 5H", "6H", "7H 8H"), "bid 8, pass, pass, pass")
    assert answers(hand, level) == {"trump H"}
    assert answers(after(hand, "trump H"), level) == {"give"}


@both
def test_it_discards_its_lowest_blank(level):
    hand = dealt("AH KH JH 9H 4H 3H 2H", "QH JD 8H", "HJ LJ 7H", "10H 6H 5H")
    assert answers(after(hand, HEARTS), level) == {"discard 4H"}


@both
def test_where_the_holder_scores_the_deuce_it_goes_on_a_lost_trick(level):
    cards = ("AH KH QH 9H", "JH 10H 2H", "JD HJ 8H 7H 3H", "LJ 6H 5H 4H")
    hand = dealt(*cards, rules=HouseRules(deuce="holder"))
    assert answers(after(hand, f"{HEARTS}, play AH"), level) == {"play 2H"}


def test_the_expert_shoots_the_moon_with_a_sure_thing_when_behind():
    assert answers(dealt(*SURE_THING), scores=(5, 40)) == {"bid moon"}


def test_the_expert_does_not_shoot_the_moon_when_a_plain_bid_wins_the_game():
    move = choose(turn(dealt(*SURE_THING)), (47, 20), Level.EXPERT, 0)
    assert isinstance(move, Bid) and 5 <= move.amount < MOON


def test_the_expert_does_not_shoot_the_moon_just_to_get_back_to_zero_from_minus_one():
    assert "bid moon" not in answers(dealt(*SURE_THING), scores=(-1, 0))


def test_the_expert_never_shoots_the_moon_for_someone_else():
    assert answers(dealt(*SURE_THING), scores=(5, 40), may_moon=False) <= {"bid 9", "bid 10"}


def test_the_expert_overbids_only_when_passing_would_lose_the_game():
    hand = after(dealt("", "", "", "KH QH 5H 2S 4S 5C 6C 7D 8D"), "pass, pass, bid 7")
    assert choose(turn(hand), (0, 0), Level.EXPERT, 0) == Pass()
    assert choose(turn(hand), (46, 44), Level.EXPERT, 0) != Pass()


def test_a_stuck_dealer_bids_no_more_than_it_must_when_all_points_taken_count():
    def bids(rules):
        hand = dealt("", "", "", "AH KH QH JH 3H 4S 5C 6C 7D", rules=rules)
        return answers(after(hand, "pass, pass, pass"), may_moon=False)

    assert bids(HouseRules(scoring="bid")) <= {"bid 7", "bid 8", "bid 9", "bid 10"}
    assert bids(HouseRules(scoring="taken")) == {"bid 4"}
