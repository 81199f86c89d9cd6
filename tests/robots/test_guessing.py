from collections import Counter
from dataclasses import replace
from itertools import chain, pairwise
from random import Random
from statistics import fmean

import pytest

from tenpoint.pitch.games import GAMES
from tenpoint.pitch.hand import Hand
from tenpoint.pitch.view import HAND_SIZE, Phase
from tenpoint.robots import club
from tenpoint.robots.layout import layout_at
from tenpoint.robots.search.sampling import guess
from tests.robots.hands import after, at_random, dealt, shuffled, steps, turn
from tests.support import games


def test_every_guess_fits_all_that_is_public():
    met = Counter()
    for seed in range(120):
        for hand, seat, _ in steps(shuffled(seed), at_random(seed)):
            table, view = hand.table, hand.view(seat)
            if table.trump is None:
                continue
            met.update([table.phase], out=len(table.out), discards=any(table.discarded))
            for deal in guess(view, Random(seed), 3, 3):
                hidden = sum(deal.hands) + deal.stock - deal.hands[seat]
                thrown = sum(table.discarded) - table.discarded[seat]
                assert deal.hands[seat] == layout_at(table).mask(view.cards)
                assert hidden & ~layout_at(table).unseen_by(view) == 0
                assert hidden.bit_count() == layout_at(table).unseen_by(view).bit_count() - thrown
                assert not deal.stock or table.phase is Phase.STOCK
                for other, cards in enumerate(deal.hands):
                    check_count(table, other, cards.bit_count())
    assert all(met[case] > 10 for case in (Phase.STOCK, Phase.DISCARD, "out", "discards"))


def check_count(table, seat, held):
    had = held + sum(by == seat for trick in (*table.tricks, table.trick) for by, _ in trick)
    if seat in table.out:
        assert held == 0
    if seat != table.pitcher or table.stock_size:
        assert had >= HAND_SIZE - table.drew[seat]
    if table.phase is Phase.DISCARD:
        assert (had > HAND_SIZE) == (seat in table.waiting)
    if table.phase is Phase.PLAY:
        assert had == HAND_SIZE if table.discarded[seat] else had <= HAND_SIZE


def test_guesses_give_each_seat_as_many_trumps_as_real_deals_do():
    errors = {place: [] for place in (1, 2, 3)}
    for seed in range(400):
        hands = (hand for hand, _, _ in steps(shuffled(seed), club.choose))
        hand = next(hand for hand in hands if hand.table.phase is Phase.PLAY)
        deals = guess(turn(hand), Random(seed), 10, 10)
        for place, found in errors.items():
            seat = (hand.table.waiting[0] + place) % 4
            guessed = fmean(deal.hands[seat].bit_count() for deal in deals)
            found.append(guessed - len(hand.held[seat]))
    assert [fmean(found) for found in errors.values()] == pytest.approx([0, 0, 0], abs=0.15)


def share_holding(view, seat, card):
    bit = layout_at(view.table).bit[card]
    return fmean(bool(deal.hands[seat] & bit) for deal in guess(view, Random(0), 300, 600))


def test_a_high_bid_suggests_the_ace():
    hand = dealt("AH KH 9H", "JH 8H 4H", "JD HJ 7H 2H 3H", "QH LJ 10H 6H 5H")
    low, high = (
        share_holding(after(hand, f"bid {bid}, pass, pass, pass, trump H, keep").view(1), 0, "AH")
        for bid in (4, 7)
    )
    assert high > low + 0.1


def test_a_partner_who_puts_a_blank_under_the_ace_is_less_likely_to_hold_the_trey():
    hand = dealt("AH KH QH 9H", "JH 8H 4H 3H", "7H 6H 5H 2H", "JD HJ LJ 10H")
    before = after(hand, "bid 7, pass, pass, pass, trump H, keep")
    later = after(before, "play AH, play 4H, play 5H, play 10H")
    assert share_holding(turn(later), 2, "3H") < share_holding(turn(before), 2, "3H") - 0.1


def test_a_pitcher_is_not_thought_to_have_called_their_own_card_however_high_the_bid():
    hands = ["KH 3H 5H", "QH JD 4H", "JH HJ 6H", "LJ 9H 8H", "AH 10H 7H 2H"]
    moves = "bid 10, pass, pass, pass, pass, trump H, call AH, play 5H, play 4H, play 6H"
    assert share_holding(turn(games.after(GAMES["five-handed"], hands, moves)), 0, "AH") < 0.1


@pytest.mark.parametrize("table", games.TABLES, ids=games.name_of)
@pytest.mark.slow
def test_in_any_game_a_guess_would_have_allowed_every_card_that_was_played(table):
    for seed, discards in enumerate(["up", "down", "down"]):
        states = games.random_hand(replace(table, discards=discards), seed)
        in_play = [hand for hand in states if hand.table.phase is Phase.PLAY]
        for number, hand in enumerate(in_play):
            view, layout = turn(hand), layout_at(hand.table)
            (deal,) = guess(view, Random(seed), 1, 1)
            held = [[card for card, bit in layout.bit.items() if bit & its] for its in deal.hands]
            everything = [*chain(*held), *hand.table.played, *hand.table.shown]
            assert len(set(everything)) == len(everything)
            assert set(held[view.seat]) == set(view.cards)
            assert not any(held[seat] for seat in hand.table.out)
            assert not table.is_small or list(map(len, held)) == list(map(len, hand.held))
            for before, later in reversed(list(pairwise(in_play[: number + 1]))):
                (card,) = set(later.table.played) - set(before.table.played)
                seat = before.table.waiting[0]
                held[seat].append(card)
                assert card in replace(before.view(seat), cards=tuple(held[seat])).playable


@pytest.mark.parametrize(
    "rules",
    [GAMES["setback"], GAMES["five-handed"], replace(GAMES["fourteen"], plain="on")],
    ids=games.name_of,
)
def test_in_the_other_games_too_guesses_give_the_pitcher_as_many_trumps_as_real_deals_do(rules):
    errors = []
    for seed in range(120):
        start = Hand.deal(rules, 0, Random(seed).sample(rules.deck, len(rules.deck)))
        hand = next(hand for hand, _, _ in steps(start, club.choose) if hand.table.trick)
        pitcher, layout = hand.table.pitcher, layout_at(hand.table)
        deals = guess(turn(hand), Random(seed), 20, 60)
        guessed = fmean((deal.hands[pitcher] & layout.trumps).bit_count() for deal in deals)
        errors.append(guessed - len(hand.table.ladder.among(hand.held[pitcher])))
    assert -0.4 < fmean(errors) < 0.2  # A guess allows for wilder bids than club makes.


def test_a_called_card_may_have_been_discarded_face_down_ahead_of_a_lower_one():
    hands = ["AH QH 10H", "KH JH JD HJ 4H 5H 6H 7H", "3H 9H", "2H 8H", "LJ"]
    moves = "bid 6, pass, pass, pass, pass, trump H, discard KH, discard 4H, call KH"
    start = games.after(replace(GAMES["five-handed"], discards="down"), hands, moves)
    for hand, seat, _ in steps(start, club.choose):
        assert guess(hand.view(seat), Random(0), 1, 5)
