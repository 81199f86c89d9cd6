"""What one seat concludes, checked against the cards that it can't see."""

import random
from collections import Counter

import pytest

from tenpoint.pitch.cards import DECK, points, power
from tenpoint.pitch.hand import Hand
from tenpoint.pitch.moves import Play
from tenpoint.pitch.rules import HouseRules
from tenpoint.pitch.seats import team_of
from tenpoint.pitch.view import Phase, winning
from tenpoint.tables.model import foresight


def positions(deuce, hands=400):
    chance = random.Random(1)
    for _ in range(hands):
        hand = Hand.deal(HouseRules(deuce=deuce, moon="off"), 3, chance.sample(DECK, len(DECK)))
        while hand.table.waiting:
            view = hand.view(hand.table.waiting[0])
            if view.table.phase is Phase.PLAY:
                yield hand, view
            hand = hand.after(view.seat, chance.choice(view.legal))


def possible_winners(hand):
    """Who takes this trick, over every way of finishing it."""
    seat, done = hand.table.waiting[0], len(hand.table.tricks)
    winners = set()
    for move in hand.view(seat).legal:
        after = hand.after(seat, move)
        if len(after.table.tricks) > done:
            winners.add(winning(after.table.tricks[-1], after.table.trump).seat)
        else:
            winners |= possible_winners(after)
    return winners


def possible_scores(hand):
    if not hand.table.waiting:
        return Counter([hand.table.taken])
    seat = hand.table.waiting[0]
    later = (possible_scores(hand.after(seat, move)) for move in hand.view(seat).legal)
    return sum(later, Counter())


def test_nothing_beats_a_decided_trick_and_nothing_saves_a_ducked_one():
    met = Counter()
    for hand, view in positions("taker", hands=150):
        if foresight.is_decided(view.table):
            met["decided"] += 1
            assert possible_winners(hand) == {view.table.winning.seat}
        if card := foresight.duck_card(view):
            met["ducked"] += 1
            assert team_of(view.seat) not in map(team_of, possible_winners(hand))
            assert card == [c for c in view.cards if c[0] in "456789"][-1]
    assert min(met["decided"], met["ducked"]) > 50


@pytest.mark.parametrize("deuce", ["taker", "holder"])
def test_equal_cards_lead_to_the_same_scores_whichever_is_played(deuce):
    met = 0
    for hand, view in positions(deuce):
        if not (card := foresight.equal_card(view)):
            continue
        trump = view.table.trump
        assert card == min(view.cards, key=lambda held: power(held, trump))
        assert len({points(held, trump) for held in view.cards}) == 1
        if sum(map(len, hand.held)) <= 8:
            met += 1
            scores = [possible_scores(hand.after(view.seat, Play(held))) for held in view.cards]
            assert all(other == scores[0] for other in scores)
    assert met > 20


def test_each_sure_winner_takes_the_trick():
    met = 0
    for hand, view in positions("taker", hands=100):
        for card in foresight.sure_winners(view):
            met += 1
            others = [held for seat in range(4) if seat != view.seat for held in hand.held[seat]]
            others += [played.card for played in view.table.trick]
            trump = view.table.trump
            assert all(power(card, trump) > power(other, trump) for other in others)
    assert met > 100
