"""Which turn a message belongs to, and what a refusal may say."""

from datetime import timedelta

import pytest

from tenpoint.incoming import routing
from tests.support.chat import ROOM, address
from tests.support.prompts import cards_in


def test_a_prompt_has_the_turn_then_the_news_and_last_the_cards_and_the_question(playing):
    reply = playing.say("ann", "play Q")
    turn, news, _tip, position = reply.to("bob").split("\n\n")
    assert turn == "Your turn to play at table maple." and "Ann keeps the stock." in news
    assert position.splitlines() == [
        "♥ trump · Ann bid 6",
        "J♦ is the off-jack, a trump.",
        "Now: Ann Q♥ (winning), then you",
        "Your hand: K♥ J♦ 4♥",
        "Which card?",
    ]
    assert "Ann leads Q♥." in reply.room
    assert len(reply.told) == 2 and reply.buzzed == [address("bob")]


def test_after_the_refill_only_the_player_on_turn_gets_a_message(bidding):
    for who, move in (("ann", "bid 6"), ("bob", "pass"), ("cat", "pass"), ("dan", "pass")):
        bidding.say(who, move)
    reply = bidding.say("ann", "trump hearts")
    assert len(reply.told) == 2 and reply.buzzed == [address("ann")]
    assert "Your hand: J♥ HJ 9♥ 2♥" in bidding.dm("cat", "hand").to("cat")


def test_however_many_robots_follow_a_move_it_costs_two_messages(chat):
    chat.say("ann", "!solo club target 12")
    while chat.table().open_deals:
        assert len(chat.step().told) <= 2


def test_a_tip_comes_only_the_first_time(playing):
    assert "Tip:" in playing.say("ann", "play A").to("bob")
    playing.say("bob", "play 4")
    playing.say("cat", "play 9")
    assert "Tip:" not in playing.say("dan", "play 6").to("ann")


def test_a_reason_that_would_show_a_hand_stays_private(playing):
    reply = playing.say("ann", "play K")
    assert "wasn't taken" in reply.room and not cards_in(reply.room)
    assert "don't hold" in reply.to("ann")


def test_a_discard_typed_in_the_room_counts_and_is_never_repeated(chat):
    chat.four(hands=["AH KH QH JH 10H 3H 4H 5H 6H", "", "", ""])
    for who, move in (("ann", "bid 6 h"), ("bob", "pass"), ("cat", "pass"), ("dan", "pass")):
        chat.say(who, move)
    refused = chat.say("ann", "discard 3")
    assert "point card" in refused.to("ann") and "point" not in refused.room
    reply = chat.say("ann", "discard 4\ndiscard 5H, 6")
    assert "Ann discards 3 cards" in reply.room and not cards_in(reply.room)


def test_a_bad_discard_among_good_ones_discards_nothing(chat):
    chat.four(hands=["AH KH QH JH 10H 3H 4H 5H 6H", "", "", ""])
    for who, move in (("ann", "bid 6 h"), ("bob", "pass"), ("cat", "pass"), ("dan", "pass")):
        chat.say(who, move)
    assert "don't hold" in chat.dm("ann", "discard 4 5 9").to("ann")
    assert "too many" in chat.dm("ann", "discard 4 5 6 Q").to("ann")
    assert len(chat.hand().held[0]) == 9


def test_nobody_is_said_to_be_out_of_trumps_before_their_turn_shows_it(chat):
    chat.four(hands=["AH KH QH JH 10H 3H", "9H 8H 7H 6H 5H 4H", "", "JD HJ LJ 2H"])
    for who, move in (("ann", "bid 6 h"), ("bob", "pass"), ("cat", "pass"), ("dan", "pass")):
        chat.say(who, move)
    assert "Out of trumps" not in chat.say("ann", "keep").to("ann")
    assert not chat.hand().held[2]


def test_a_message_delivered_twice_counts_once(bidding):
    message = bidding.message("ann", "bid 5", ROOM)
    bidding.dealer.receive(message)
    bidding.settle()
    bidding.start()
    bidding.dealer.receive(message)
    assert not bidding.settle().told and bidding.moves() == ["bid 5"]


def test_a_double_tap_counts_once_even_when_the_next_turn_is_the_same_players(chat):
    chat.rigged(lambda: chat.dealer.receive(chat.message("ann", "solo club hands 2")))
    for _ in range(2):
        chat.dealer.receive(chat.message("ann", "w pass"))
    reply = chat.settle()
    assert chat.table().deals[0].steps_of(0) == 1 and "isn't" not in reply.to("ann")


def test_a_move_sent_before_its_turn_opened_is_not_taken(bidding):
    early = bidding.message("bob", "pass", ROOM)
    bidding.say("ann", "bid 5")
    bidding.dealer.receive(early)
    assert "before your turn" in bidding.settle().room
    assert bidding.moves() == ["bid 5"]


def test_bidding_goes_on_past_a_robot_during_an_outage(chat):
    chat.say("ann", "!new")
    chat.say("cat", "join with ann")
    chat.rigged(lambda: chat.dealer.receive(chat.message("ann", "fill club", ROOM)))
    missed = [chat.message("ann", "pass", ROOM), chat.message("cat", "bid 10", ROOM)]
    chat.now += timedelta(hours=5)
    for message in missed:
        chat.dealer.receive(message)
    chat.start()  # Killed with the robot still to move, and Cat's bid waiting for it.
    chat.settle()
    assert chat.moves()[0::2][:2] == ["pass", "bid 10"]


def test_a_move_never_lands_on_cards_that_were_not_sent(chat):
    chat.unreachable.add(address("ann"))
    chat.four()
    assert "hadn't shown you your cards" in chat.say("ann", "pass").room
    assert chat.moves() == []


def test_a_prompt_that_is_no_longer_open_is_dropped_and_a_backlog_merges(bidding):
    bidding.unreachable |= {address("bob"), ROOM}
    bidding.say("ann", "bid 5")
    bidding.say("bob", "pass")
    bidding.unreachable.clear()
    reply = bidding.settle()
    assert len(reply.told) == 1 and reply.room.startswith("Bids: Ann 5, Bob pass\n")


def test_with_several_tables_a_move_goes_where_it_replies_names_or_alone_fits(chat):
    for _ in range(3):
        chat.rigged(lambda: chat.dealer.receive(chat.message("ann", "solo club moon off")))
    maple = chat.log[0]
    assert "“maple pass” or “birch pass” or “cedar pass”" in chat.dm("ann", "pass").to("ann")
    chat.dm("ann", "bid 10", reply_to=maple)
    chat.dm("ann", "Birch: bid 10")
    chat.dm("ann", "9")
    assert [chat.moves(name=name)[0] for name in ("maple", "birch", "cedar")] == [
        "bid 10",
        "bid 10",
        "bid 9",
    ]


def test_two_different_moves_for_one_turn_get_a_question(playing):
    assert "Which did you mean" in playing.dm("ann", "play A\nplay Q").to("ann")
    playing.dm("ann", "play A\nAH")
    assert playing.moves()[-1] == "play AH"


def test_a_message_is_talk_unless_every_line_is_a_command(bidding):
    assert not bidding.say("ann", "bid 7\nonly joking").told
    assert "None of that" in bidding.dm("ann", "bid 7\nonly joking").to("ann")
    bidding.say("ann", "> Ann to bid\n\n!bid 7\nwish me luck")
    assert bidding.moves() == ["bid 7"]


def test_a_moon_must_be_confirmed_and_another_bid_withdraws_it(bidding):
    assert "lose the game" in bidding.say("ann", "bid moon").room
    assert "still your turn" in bidding.say("ann", "!no").room
    bidding.say("ann", "shoot the moon")
    bidding.say("ann", "bid 5")
    assert "no open question" in bidding.say("ann", "!yes").room


def test_a_last_trump_plays_itself_unless_autoplay_is_off(playing):
    playing.dm("bob", "autoplay off")
    for move in ("A", "4", "9", "6", "Q", "K", "2", "7"):
        playing.dm(playing.on_turn(), move)
    assert playing.hand().view(1).cards == ("JD",) and playing.on_turn() == "bob"
    assert "You lead J♦" in playing.dm("bob", "autoplay on").to("bob")


def test_a_hand_plays_out_once_a_moon_has_failed(bidding):
    bidding.dm("ann", "bid moon hearts")
    bidding.dm("ann", "yes")
    for move in ("keep", "3", "K", "9"):
        bidding.dm(bidding.on_turn(), move)
    assert "Bob & Dan win" in bidding.dm("dan", "6").room


def test_a_fault_in_one_message_is_answered_and_changes_nothing(bidding, monkeypatch, caplog):
    hear = routing.hear

    def broken(*args):
        hear(*args)
        raise KeyError("AH")

    monkeypatch.setattr(routing, "hear", broken)
    bidding.dealer.receive(bidding.message("ann", "bid 5", ROOM))
    monkeypatch.undo()
    bidding.dealer.counts["faults"] = 0
    assert "nothing was changed" in bidding.settle().room
    assert "KeyError" in caplog.text and "AH" not in caplog.text
    bidding.say("ann", "bid 5")
    assert bidding.moves() == ["bid 5"]


def test_a_fault_in_a_robot_is_told_once_and_tried_again(chat):
    chat.say("ann", "!new")
    chat.rigged(lambda: chat.dealer.receive(chat.message("ann", "fill club", ROOM)))
    chat.dealer.receive(chat.message("ann", "pass", ROOM))
    table = chat.table()
    chat.dealer.finish(table.id, chat.dealer.next_job(table.id), RuntimeError())
    chat.dealer.counts["faults"] = 0
    assert "I will keep trying" in chat.settle().room
    assert "Your turn to" in chat.wait("2h").to("ann")


@pytest.mark.parametrize("text", ["bid 5" + " " * 4000, "score\n" * 21])
def test_a_message_past_the_limits_is_refused_whole(bidding, text):
    assert "too long" in bidding.dm("ann", text).to("ann")
    assert bidding.moves() == []


def test_a_flood_is_refused_once_and_holds_up_nobody_else(bidding):
    for _ in range(500):
        bidding.dealer.receive(bidding.message("bob", "score", at=bidding.log[-1].at))
    assert bidding.dealer.counts["throttled"] > 370
    assert bidding.settle().to("bob").count("commands in a minute") == 1
    assert "Ann bids 5" in bidding.say("ann", "bid 5").room


def test_a_reply_to_a_finished_tables_prompt_is_not_played_at_another(chat):
    maple = chat.dm("ann", "solo club").told[-1]
    chat.dm("ann", "solo club")
    chat.dm("ann", "maple resign")
    before = chat.moves(name="birch")
    assert "a hand that is over" in chat.dm("ann", "bid 10", reply_to=maple).to("ann")
    assert chat.moves(name="birch") == before


def test_reviews_cannot_be_piled_up(chat):
    chat.four("target 1")
    chat.play_out()
    assert chat.say("eve", "!review\n" * 10).room.count("in review") == 1
    assert "commands in a minute" in chat.say("eve", "!review").room


@pytest.mark.parametrize("typed", ["{} bid 10 x", "x bid 10 {}", "{} I'll go 10 in hand x"])
def test_the_table_and_the_hand_may_stand_at_different_ends(chat, typed):
    chat.dm("ann", "solo club hands 2")
    name = chat.table().name
    chat.dm("ann", "solo club hands 2")
    assert "review x”" in chat.dm("ann", "review x").to("ann")
    chat.dm("ann", typed.format(name))
    assert "bid 10" in chat.moves(1, name) and "bid 10" not in chat.moves(0, name)
