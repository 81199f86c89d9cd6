import hashlib
import hmac
import json
import re
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tenpoint.pitch.cards import DECK
from tenpoint.pitch.moves import MOON
from tenpoint.pitch.record import RecordError, replay
from tenpoint.pitch.rules import STANDARD, HouseRules
from tenpoint.pitch.shuffle import Shuffle
from tests.support.games import random_hand

RULES = st.builds(HouseRules, min_bid=st.integers(2, 7), deuce=st.sampled_from(["taker", "holder"]))
SEEDS = st.integers(0, 2**32)


def played(hand):
    return [card for trick in (*hand.table.tricks, hand.table.trick) for _, card in trick]


@given(RULES, SEEDS)
def test_cards_are_conserved(rules, seed):
    for hand in random_hand(rules, seed):
        everywhere = [*sum(hand.held + hand.discards, hand.stock), *played(hand)]
        live = STANDARD.ladder(hand.table.trump).ranks if hand.table.trump else DECK
        assert sorted(card for card in everywhere if card in live) == sorted(live)


@given(RULES, SEEDS)
def test_points_taken_and_discarded_make_ten(rules, seed):
    hand = random_hand(rules, seed)[-1]
    thrown = sum(map(hand.table.ladder.points, sum(hand.discards, ())))
    assert sum(hand.table.taken) + thrown == 10


@given(RULES, SEEDS)
def test_no_view_holds_a_card_that_its_viewer_may_not_see(rules, seed):
    def named_in(view):
        return set(re.findall(r"'(\w+)'", repr(view))) & set(DECK)

    for hand in random_hand(rules, seed):
        assert named_in(hand.table) <= set(played(hand))
        for seat in range(4):
            own = hand.dealt[seat] + hand.drawn[seat] + hand.held[seat] + hand.discards[seat]
            assert named_in(hand.view(seat)) <= {*own, *played(hand)}


@settings(max_examples=200)
@given(RULES, SEEDS)
def test_once_a_hand_is_settled_no_choice_changes_its_score(rules, seed):
    states = random_hand(rules, seed)
    for hand in states:
        if hand.is_settled and hand.table.bid != MOON:
            while hand.table.waiting:
                seat = hand.table.waiting[0]
                hand = hand.after(seat, hand.view(seat).legal[0])
            assert hand.table.taken == states[-1].table.taken


def test_the_shuffle_follows_its_specification():
    def lot(card):
        return hmac.new(b"abc", f"one two deck 3 {card}".encode(), hashlib.sha256).hexdigest()

    assert list(Shuffle("abc", ["one", "two"]).deck(3)) == sorted(DECK, key=lot)


def test_every_card_is_as_likely_in_every_place():
    decks = 2700
    counts = Counter(
        (place, card)
        for n in range(decks)
        for place, card in enumerate(Shuffle(str(n), []).deck(0))
    )
    expected = decks / 54
    chi_squared = sum((counts[p, c] - expected) ** 2 / expected for p in range(54) for c in DECK)
    # For permutations its mean is 54 × 53, and its standard deviation about 76.
    assert abs(chi_squared - 54 * 53) < 4 * 76
    dealers = Counter(Shuffle(str(n), []).first_dealer() for n in range(4000))
    assert all(abs(dealers[seat] - 1000) < 110 for seat in range(4))


@settings(max_examples=300)
@given(st.data())
@pytest.mark.slow
def test_a_damaged_record_is_replayed_or_refused(data):
    line = (Path(__file__).parents[1] / "cases/records.jsonl").read_text().splitlines()[0]
    record = json.loads(line)["record"]
    hand = record["hands"][0]
    part = data.draw(
        st.sampled_from(
            [record, record["rules"], hand, hand["deck"], hand["moves"], hand["moves"][4]]
        )
    )
    keys = [*part, "target", "resigned"] if isinstance(part, dict) else range(len(part))
    junk = st.recursive(
        st.none() | st.booleans() | st.floats() | st.integers() | st.text(), st.lists
    )
    part[data.draw(st.sampled_from(keys))] = data.draw(junk)
    with suppress(RecordError):
        assert len(replay(record).scores) == 2
