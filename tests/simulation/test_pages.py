from collections import Counter

import pytest

from tenpoint.play import putting_off
from tenpoint.views import felt, hands
from tests.simulation.checks import Broken
from tests.simulation.world import any_game, simulate

pytestmark = pytest.mark.slow


def test_the_promises_hold_for_players_who_use_the_page():
    counts = sum((simulate(seed, any_game(seed), taps=True) for seed in range(20)), Counter())
    assert counts["taps"] > 100 and counts["hidden cards swapped"] > 100


def _with_each_place(patch, change):
    def leaking(tx, table, view):
        drawn = felt.felt_for(tx, table, view)
        for place, seat in zip(drawn.places, table.rules.clockwise_from(view.seat), strict=True):
            for deal in table.open_deals[:1]:
                change(place, table.hand(deal), seat)
        return drawn

    patch.setattr(hands, "felt_for", leaking)


def whoever_holds_the_called_card_is_marked(patch):
    def change(place, hand, seat):
        place.is_ally |= hand.table.called in hand.held[seat]

    _with_each_place(patch, change)


def whoever_holds_a_joker_is_marked(patch):
    def change(place, hand, seat):
        place.is_out |= "HJ" in hand.held[seat]

    _with_each_place(patch, change)


def a_prompt_is_put_off_for_good(patch):
    patch.setattr(putting_off, "PUT_OFF", putting_off.PUT_OFF * 1000)


@pytest.mark.parametrize(
    ("plant", "game", "kind"),
    [
        (whoever_holds_the_called_card_is_marked, "five-handed", "page"),
        (whoever_holds_a_joker_is_marked, "standard", "page"),
        (a_prompt_is_put_off_for_good, "standard", "silence"),
    ],
)
def test_a_planted_bug_is_caught(monkeypatch, plant, game, kind):
    plant(monkeypatch)
    with pytest.raises(Broken, match=f"^{kind}"):
        for seed in range(40):
            simulate(seed, game, taps=True)
