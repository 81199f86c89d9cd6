from datetime import timedelta
from itertools import count

import pytest

from tenpoint.commands.playing import turn_matching
from tenpoint.commands.tables import hosting
from tenpoint.incoming import bot_guard
from tenpoint.letters import prompts
from tenpoint.mail import confirming
from tenpoint.model.feed import TaskKind
from tenpoint.pitch.games import GAMES
from tenpoint.pitch.hand import Hand
from tenpoint.play import autoplay, prompting
from tenpoint.runtime import courier
from tenpoint.runtime.clock import Clock
from tenpoint.runtime.courier import Courier
from tenpoint.runtime.dispatcher import Dispatcher
from tenpoint.runtime.runner import Runner
from tenpoint.runtime.sealing import Portion
from tenpoint.runtime.throttle import Throttle
from tenpoint.store import inbox, outbox
from tenpoint.timing import clocks, deadlines
from tests.simulation.checks import Broken
from tests.simulation.network import Network
from tests.simulation.world import World, any_game, simulate


@pytest.mark.parametrize(
    "seed", [0, 1, 3, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (2, *range(4, 30)))]
)
def test_the_promises_hold_under_faults(seed):
    assert simulate(seed)["moves"] > 4


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.slow
def test_each_named_game_is_played_to_its_own_target(name):
    assert simulate(7, name, GAMES[name].target)["moves"] > 50


@pytest.mark.parametrize("seed", range(15))
@pytest.mark.slow
def test_the_promises_hold_under_house_rules(seed):
    assert simulate(seed, any_game(seed))["moves"] > 4


@pytest.mark.slow
def test_a_partner_who_is_named_early_is_caught(monkeypatch):
    call = Hand._call

    def telling(hand, pitcher, card):
        holder = next((seat for seat, cards in enumerate(hand.held) if card in cards), None)
        return call(hand._seen(partner=None if holder == pitcher else holder), pitcher, card)

    monkeypatch.setattr(Hand, "_call", telling)
    with pytest.raises(Broken, match="partner"):
        for seed in range(100, 130):
            simulate(seed, "five-handed")


def test_a_seed_reproduces_its_run():
    assert simulate(3) == simulate(3)


def id_commits_before_its_effects(patch):
    receive = Dispatcher.receive

    def hasty(dispatcher, message, lines):
        with dispatcher._uow.database.transaction() as db:
            if not inbox.admit(db, "early " + message.id, message.sent_at):
                return
        receive(dispatcher, message, lines)

    patch.setattr(Dispatcher, "receive", hasty)


def ids_are_not_remembered(patch):
    patch.setattr(inbox, "admit", lambda *_: True)


def the_next_seats_cards_are_shown(patch):
    own_hand = prompts.own_hand

    def peeking(tx, table, deal, seat, *more):
        cards = list(table.hand(deal).held[seat - 1])
        return own_hand(tx, table, deal, seat, *more).model_copy(update={"cards": cards})

    patch.setattr(prompts, "own_hand", peeking)


def a_refused_letter_is_dropped(patch):
    def drop(db, address, letter_id):
        outbox.finish(
            db, outbox.Destination(address, True), outbox.Sealed(letter_id, "", True, False), None
        )

    patch.setattr(outbox, "unseal", drop)


def nobody_covers_for_the_absent(patch):
    patch.setattr(deadlines, "may_cover", lambda *_: False)


def make_common(patch, fault):
    """So that a bug which needs a rare fault is met within a few games."""
    befalls = World.befalls

    def oftener(world, name, probability, lasting=0):
        return befalls(world, name, probability * (20 if name == fault else 1), lasting)

    patch.setattr(World, "befalls", oftener)


def every_try_is_charged(patch):
    make_common(patch, "long database outages")
    admits, tries = Throttle.admits, count()
    patch.setattr(Throttle, "admits", lambda me, key, _, *rest: admits(me, key, next(tries), *rest))


def time_runs_backwards(patch):
    make_common(patch, "clock stepped back")
    patch.setattr(Clock, "__call__", lambda clock: clock._system())


def resuming_restarts_the_clocks(patch):
    make_common(patch, "players who stop moving")
    start_clocks = clocks.start_clocks

    def afresh(tx, table):
        start_clocks(tx, table)
        clocks.restart_clocks(table)

    patch.setattr(clocks, "start_clocks", afresh)


def a_delivery_is_forgotten_if_it_cannot_be_stored(patch):
    fall_back = Courier._fall_back

    def forgetful(courier, *args):
        courier._unrecorded.clear()
        fall_back(courier, *args)

    patch.setattr(Courier, "_fall_back", forgetful)


def a_turn_keeps_its_name_after_a_takeback(patch):
    make_common(patch, "second thoughts")
    patch.setattr(turn_matching, "check_no_takeback_since", lambda *_: None)

    def by_step_alone(request, place):
        turn = place.deal.turns.get(place.seat)
        shown = request.bound_to or turn_matching._sent_before(request, place)
        return turn and any(place.is_in(item) and item.step == turn.step for item in shown)

    patch.setattr(turn_matching, "was_prompted", by_step_alone)


def a_run_outlasts_a_lost_trick(patch):
    patch.setattr(autoplay, "drop_lapsed_runs", lambda *_: None)


def an_invitation_stands_for_the_prompt(patch):
    tell_in_chat = prompting._tell_in_chat

    def only_once(tx, table, seat, *more):
        earlier, queued = table.seats[seat].feed.on_show, len(tx.notices)
        tell_in_chat(tx, table, seat, *more)
        if earlier and earlier.kind is TaskKind.EARLY_CARD:
            del tx.notices[queued:]

    patch.setattr(prompting, "_tell_in_chat", only_once)


def everything_is_answered(patch):
    patch.setattr(bot_guard, "is_ignored", lambda _: False)


def the_alarm_is_trusted_after_a_suspend(patch):
    make_common(patch, "machine suspended")
    patch.setattr(Runner, "_ring_if_overdue", lambda _: None)


def anyone_can_be_replaced(patch):
    make_common(patch, "tries to replace a player")
    patch.setattr(hosting, "_check_may_replace", lambda *_: None)


def any_stop_is_believed(patch):
    make_common(patch, "forged stops")
    stopped = confirming.stopped
    patch.setattr(confirming, "stopped", lambda tx, address, _: stopped(tx, address, True))


def each_bounce_gives_another_week(patch):
    make_common(patch, "players who stop moving")
    while_blocked = deadlines.while_blocked

    def forgetful(person, turn):
        return while_blocked(person, turn.model_copy(update={"bounced_for": timedelta(0)}))

    patch.setattr(deadlines, "while_blocked", forgetful)


def a_rejected_letter_is_only_tried_again(patch):
    patch.setattr(courier, "_portion_after", lambda _: Portion.WHOLE)
    # With frequent tries, each of which may meet a fault, the world would never be calm.
    patch.setattr(courier, "LONGEST_BACKOFF", 6 * 3600)
    patch.setattr(Network, "_rejects", lambda _, sealed: "casino" in sealed.parcel)


@pytest.mark.parametrize(
    ("plant", "kind"),
    [
        (id_commits_before_its_effects, "lost"),
        (ids_are_not_remembered, "twice"),
        (the_next_seats_cards_are_shown, "shown"),
        (a_refused_letter_is_dropped, "silence"),
        (nobody_covers_for_the_absent, "endless"),
        (every_try_is_charged, "lost"),
        (time_runs_backwards, "lost"),
        (resuming_restarts_the_clocks, "endless"),
        (a_delivery_is_forgotten_if_it_cannot_be_stored, "resent"),
        (a_turn_keeps_its_name_after_a_takeback, "lost"),
        (a_run_outlasts_a_lost_trick, "lost"),
        (an_invitation_stands_for_the_prompt, "silence"),
        (everything_is_answered, "chatter"),
        (the_alarm_is_trusted_after_a_suspend, "late"),
        (anyone_can_be_replaced, "taken"),
        (any_stop_is_believed, "taken"),
        (each_bounce_gives_another_week, "endless"),
        (a_rejected_letter_is_only_tried_again, "unheard"),
    ],
)
@pytest.mark.slow
def test_a_planted_bug_is_caught(monkeypatch, plant, kind):
    plant(monkeypatch)

    def verdict(seed):
        try:
            simulate(seed)
        except Broken as error:
            return str(error)
        return ""

    seeds = [0, 1, *range(3, 60), 2]  # With a planted bug, the last can take a minute.
    assert any(verdict(seed).startswith(kind) for seed in seeds)
