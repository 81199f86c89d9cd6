"""A chat asks about one hand at a time, and a bare answer goes to that hand."""

import random

import pytest

from benchmarks import reading
from benchmarks.pace import Way
from tests.support.chat import FOUR, ROOM, address
from tests.support.prompts import cards_in

GRAN = "gran@example.org"


@pytest.fixture
def solo(chat):
    """Ann is to bid in all four hands, and w is on show."""
    chat.dm("ann", "solo club fast")
    return chat


def shown(chat, who):
    return chat.last(who).letter.views[-1].hands[-1].letter


def test_a_prompt_shows_one_hand_and_counts_the_rest(solo):
    prompt = solo.last("ann").text
    assert prompt.startswith("Your turn to bid in hand w at table maple. Three more hands wait.")
    assert prompt.count("Your hand:") == 1


def test_a_whole_fast_game_needs_no_letter_and_no_question(chat):
    chat.four("fast target 11 limit off")
    chance = random.Random(1)
    while chat.table().open_deals:
        chat.wait("10m")
        seat = chance.randrange(4)
        prompts = [t for t in chat.log if t.to == address(FOUR[seat]) and t.letter.views]
        if chat.table().seats[seat].feed.on_show:
            assert reading.answer(chat, seat, Way(4), prompts[-1])
    assert not any(item.question for told in chat.log for item in told.letter.shown)
    assert chat.table().outcome.winner is not None


def test_the_next_hand_comes_at_once_and_confirms_the_move(chat):
    chat.four("hands 2")
    told = chat.dm("ann", "7").to("ann")
    assert told.startswith("You can bid early in hand x") and "Hand w: You bid 7." in told
    assert "Noted for hand x at maple: I'll bid 6" in chat.dm("ann", "6").to("ann")
    assert (chat.moves(0), chat.moves(1)) == (["bid 7"], [])


def test_a_table_sends_nothing_but_reminders_while_its_prompt_waits(chat):
    chat.four("hands 2")
    for who in ("bob", "cat", "dan"):
        assert not chat.dm(who, "hand\nx pass").to("ann")
    assert 0 in chat.table().deals[1].turns
    reminder = chat.wait("13h").to("ann")
    assert reminder.startswith("Reminder: Your turn to bid in hand w")
    assert "One more hand waits." in reminder


def test_skip_goes_round_the_turns_and_makes_no_move(solo):
    before, letters = solo.table().moves_made, []
    for _ in range(4):
        solo.dm("ann", "skip")
        letters.append(shown(solo, "ann"))
    assert letters == list("xyzw") and solo.table().moves_made == before


def test_a_skipped_invitation_does_not_come_back_but_its_turn_does(chat):
    chat.four()
    assert "Your hand" not in chat.dm("cat", "skip").to("cat")
    assert not chat.dm("ann", "pass").to("cat")
    assert chat.dm("bob", "pass").to("cat").startswith("Your turn to bid")


def test_skipping_the_only_turn_is_no_pass(bidding):
    assert "To make no bid, say “pass”." in bidding.dm("ann", "skip").to("ann")
    assert bidding.moves() == []


def test_hand_lists_them_all_and_ends_with_the_one_that_an_answer_goes_to(solo):
    solo.dm("ann", "skip")
    told = solo.dm("ann", "hand").to("ann")
    assert told.count("Your hand:") == 4 and shown(solo, "ann") == "x"
    assert len(cards_in(told.splitlines()[-2])) == 9
    solo.dm("ann", "10")
    assert ["bid 10" in solo.moves(deal) for deal in range(4)] == [False, True, False, False]


@pytest.mark.parametrize("command", ["hint", "auto"])
def test_other_commands_go_to_the_hand_on_show_too(solo, command):
    solo.dm("ann", "skip")
    assert "for hand x" in solo.dm("ann", command).to("ann")


def test_a_reply_goes_to_the_hand_of_the_prompt_that_it_replies_to(solo):
    first = solo.last("ann")
    solo.dm("ann", "skip")
    solo.dm("ann", "10", reply_to=first)
    assert "bid 10" in solo.moves(0) and "bid 10" not in solo.moves(1)


@pytest.fixture
def switched(chat):
    """Cat was invited to bid early in w, and has just been asked to bid in x instead."""
    chat.four("hands 2")
    chat.dm("bob", "pass")
    assert shown(chat, "cat") == "x"
    return chat


def test_an_answer_just_after_the_hand_changed_unasked_is_asked_about(switched):
    told = switched.dm("cat", "bid 7").to("cat")
    assert "only just moved on to hand x" in told and "“w bid 7” or “x bid 7”" in told
    assert switched.moves(1) == ["pass"]
    switched.dm("cat", "x")
    assert switched.moves(1) == ["pass", "bid 7"]


def test_a_minute_later_it_is_not(switched):
    switched.wait("61s")
    switched.dm("cat", "bid 7")
    assert switched.moves(1) == ["pass", "bid 7"]


def test_an_answer_that_crossed_the_new_prompt_goes_to_the_hand_that_its_sender_saw(chat):
    chat.four("hands 2")
    on_its_way = chat.message("cat", "bid 7")
    chat.dm("bob", "pass")
    chat.dealer.receive(on_its_way)
    assert "Noted for hand w" in chat.settle().to("cat") and chat.moves(1) == ["pass"]


def test_a_mail_holds_every_hand_and_the_last_answer_brings_the_next_mail_at_once(chat):
    mail = chat.dm(GRAN, "solo club fast").told[-1]
    assert mail.text.count("Your turn to bid") == 4
    for letter in "wxy":
        assert not chat.dm(GRAN, f"{letter} bid 10", reply_to=mail).told
    assert chat.dm(GRAN, "z bid 10", reply_to=mail).to(GRAN).count("Your turn to name trump") == 4
    assert "nothing to skip" in chat.dm(GRAN, "skip").to(GRAN)


@pytest.fixture
def bid_early(chat):
    """Ann has passed in w and sent an early 7 for x, and now has y on show."""
    chat.four("fast")
    chat.dm("ann", "pass")
    chat.dm("ann", "7")
    return chat


def early_bids(chat):
    orders = {deal.number: deal.orders.get(0) for deal in chat.table().deals}
    return {number: each.bid.amounts for number, each in orders.items() if each and each.bid}


@pytest.mark.parametrize("said", ["sorry, 8", "I meant bid 8", "actually 8", "8 instead"])
def test_a_correction_goes_to_the_early_bid_that_was_just_sent(bid_early, said):
    bid_early.dm("ann", said)
    assert early_bids(bid_early) == {1: (8, 8)}


def test_oops_and_undo_are_about_that_early_bid_too(bid_early):
    assert "“x bid NUMBER”" in bid_early.dm("ann", "oops").to("ann")
    assert "early move in hand x is taken back" in bid_early.dm("ann", "undo").to("ann")
    assert early_bids(bid_early) == {} and bid_early.moves(0) == ["pass"]


@pytest.mark.parametrize("said", ["z hint", "hand z", "z"])
def test_asking_about_another_hand_brings_it_up(solo, said):
    assert solo.dm("ann", said).to("ann").startswith("Your turn to bid in hand z")
    solo.dm("ann", "bid 10")
    assert ["bid 10" in solo.moves(deal) for deal in range(4)] == [False, False, False, True]


def test_a_move_beside_skip_is_not_played_in_the_skipped_hand(solo):
    before = solo.table().moves_made
    assert "by itself" in solo.dm("ann", "skip\nbid 10").to("ann")
    assert solo.table().moves_made == before


def test_skip_is_for_the_hand_that_was_seen_and_not_for_a_prompt_that_was_held(chat):
    chat.four("hands 2")
    chat.dm("cat", "quiet 12-20")
    chat.wait("1h")
    assert not chat.dm("bob", "pass").to("cat")
    chat.wait("1h")
    assert chat.dm("cat", "skip").to("cat").startswith("Your turn to bid in hand x")


def test_a_skipped_turn_is_asked_again_after_a_pause_and_can_be_answered_in_the_room(chat):
    chat.four("hands 2")
    chat.dm("ann", "skip")
    chat.say("cat", "!pause")
    assert "Your turn to bid in hand w" in chat.say("cat", "!resume").to("ann")
    chat.dm("ann", "skip")
    chat.say("ann", "pass")
    assert chat.moves(0) == ["pass"]


def test_a_hand_can_be_put_off_in_everyday_words(solo):
    assert "in hand x" in solo.dm("ann", "can I do this one later?").to("ann")


def test_a_refusal_says_which_hand_it_is_about(solo):
    assert solo.dm("ann", "bid 2").to("ann").startswith("I took that for hand w.")


@pytest.mark.parametrize("room", [None, ROOM])
def test_a_hand_that_was_already_waiting_buzzes_only_after_a_move_in_the_room(chat, room):
    chat.four("hands 2")
    for who in ("bob", "cat", "dan"):
        chat.dm(who, "hand\nx pass")
    reply = chat.say("ann", "bid 7", room)
    assert "Your turn to bid in hand x" in reply.to("ann")
    assert (address("ann") in reply.buzzed) == bool(room)
