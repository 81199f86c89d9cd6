import pytest

from tenpoint.house.dealer import Dealer
from tenpoint.store import inbox, outbox
from tenpoint.tables import clocks, letters
from tests.simulation.checks import Broken
from tests.simulation.world import simulate


@pytest.mark.parametrize("seed", range(30))
def test_the_promises_hold_under_faults(seed):
    assert simulate(seed)["moves"] > 4


def test_a_seed_reproduces_its_run():
    assert simulate(3) == simulate(3)


def id_commits_before_its_effects(patch):
    receive = Dealer.receive

    def hasty(dealer, message):
        with dealer._office.database.transaction() as db:
            if not inbox.admit(db, "early " + message.id, message.sent_at):
                return
        receive(dealer, message)

    patch.setattr(Dealer, "receive", hasty)


def ids_are_not_remembered(patch):
    patch.setattr(inbox, "admit", lambda *_: True)


def the_next_seats_cards_are_shown(patch):
    own_facts = letters._own_facts

    def peeking(table, deal, seat, *rest):
        return own_facts(table, deal, seat, *rest) | {"cards": table.hand(deal).held[seat - 1]}

    patch.setattr(letters, "_own_facts", peeking)


def a_refused_letter_is_dropped(patch):
    def drop(db, address, letter_id):
        outbox.finish(
            db, outbox.Destination(address, True), outbox.Sealed(letter_id, "", True, False), None
        )

    patch.setattr(outbox, "unseal", drop)


def nobody_covers_for_the_absent(patch):
    patch.setattr(clocks, "may_cover", lambda *_: False)


@pytest.mark.parametrize(
    ("plant", "kind"),
    [
        (id_commits_before_its_effects, "lost"),
        (ids_are_not_remembered, "twice"),
        (the_next_seats_cards_are_shown, "shown"),
        (a_refused_letter_is_dropped, "silence"),
        (nobody_covers_for_the_absent, "endless"),
    ],
)
def test_a_planted_bug_is_caught(monkeypatch, plant, kind):
    plant(monkeypatch)

    def verdict(seed):
        try:
            simulate(seed)
        except Broken as error:
            return str(error)
        return ""

    assert any(verdict(seed).startswith(kind) for seed in range(60))
