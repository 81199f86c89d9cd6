"""What one seat concludes, checked against the cards that it can't see."""

from collections import Counter
from dataclasses import replace

import pytest

from tenpoint.pitch import foresight
from tenpoint.pitch.games import GAMES
from tenpoint.pitch.moves import Play
from tenpoint.pitch.rules import HouseRules
from tenpoint.pitch.view import Phase
from tests.support.games import endings, random_hand

ONLY_TRUMPS = {
    "standard": HouseRules(moon="off"),
    "fourteen": replace(GAMES["fourteen"], moon="off", jokers="first"),
    "five-handed": GAMES["five-handed"],
    "six-handed": replace(GAMES["six-handed"], jokers="first"),
}
ALL = ONLY_TRUMPS | {"smear": replace(GAMES["smear"], points=7, jokers="first")}


def positions(rules, hands):
    for seed in range(hands):
        for hand in random_hand(rules, seed):
            if hand.table.phase is Phase.PLAY:
                yield hand, hand.view(hand.table.waiting[0])


def possible_winners(hand):
    """Who takes this trick, over every way of finishing it."""
    seat, done = hand.table.waiting[0], len(hand.table.tricks)
    winners = set()
    for move in hand.view(seat).legal:
        after = hand.after(seat, move)
        if len(after.table.tricks) > done:
            winners.add(after.table.winner_of(after.table.tricks[-1]).seat)
        else:
            winners |= possible_winners(after)
    return winners


@pytest.mark.parametrize("name", ALL)
@pytest.mark.slow
def test_nothing_beats_a_decided_trick_and_nothing_saves_a_ducked_one(name):
    met = Counter()
    for hand, view in positions(ALL[name], hands=100):
        if foresight.is_decided(view.table):
            met["decided"] += 1
            assert possible_winners(hand) == {view.table.winning.seat}
        if card := foresight.duck_card(view):
            met["ducked"] += 1
            assert possible_winners(hand).isdisjoint(view.table.side_of(view.seat))
            assert card == [c for c in view.cards if c[0] in "456789"][-1]
    assert met["decided"] > 20
    assert met["ducked"] > 20 if name in ONLY_TRUMPS else not met["ducked"]


@pytest.mark.parametrize("name", ONLY_TRUMPS)
@pytest.mark.slow
def test_equal_cards_lead_to_the_same_scores_whichever_is_played(name):
    met = 0
    for hand, view in positions(ONLY_TRUMPS[name], hands=300):
        if not (card := foresight.equal_card(view)):
            continue
        assert card == view.cards[-1]
        if sum(map(len, hand.held)) <= 8:
            met += 1
            after = [hand.after(view.seat, Play(held)) for held in view.cards]
            assert all(Counter(endings(other)) == Counter(endings(after[0])) for other in after)
    assert met > 15


@pytest.mark.parametrize("name", ALL)
def test_each_sure_winner_outranks_every_other_card(name):
    met = 0
    for hand, view in positions(ALL[name], hands=60):
        for card in foresight.sure_winners(view):
            met += 1
            others = [held for cards in hand.held for held in cards if held not in view.cards]
            others += [played.card for played in view.table.trick]
            assert all(view.table.ladder.is_higher(card, other) for other in others)
    assert met > 20
