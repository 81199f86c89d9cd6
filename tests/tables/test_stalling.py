"""No command gives a turn more time than it had left, and nobody can keep a room for good."""

from datetime import timedelta

import pytest

from tenpoint.commands.tables import pausing
from tests.support.chat import FOUR, ROOM, address

ANN = address("ann")


def times_out_in(chat, hours, every_12h=()):
    """Whether a robot moves after that many hours, and no sooner."""
    before = len(chat.moves())
    for hour in range(hours):
        if len(chat.moves()) > before:
            return False
        if hour % 12 == 0:
            for text in every_12h:
                chat.dm("ann", text(chat.now) if callable(text) else text)
        chat.wait("1h")
    chat.wait("1m")
    return len(chat.moves()) > before


@pytest.mark.parametrize(
    "trick",
    [
        [lambda now: f"quiet {now.hour}-{(now.hour + 14) % 24}"],
        ["quiet 12-2", lambda now: f"timezone {'UTC' if now.hour == 12 else 'UTC+12'}"],
        ["pause", "resume"],
        ["away for 2 days\nback"],
        ["stop\nback"],
    ],
    ids=["quiet", "timezone", "pause", "away", "stop"],
)
def test_no_trick_holds_a_turn_past_its_limit(bidding, trick):
    assert times_out_in(bidding, 72, trick)


def test_going_away_in_a_pause_gives_no_time(bidding):
    bidding.wait("70h")
    bidding.dm("ann", "pause\naway for 2 days\nback\nresume")
    assert times_out_in(bidding, 2)


def test_only_a_hands_first_undo_gives_a_fresh_clock(chat):
    chat.say("ann", "!new\ninvite @bob:example.org with Ann")
    chat.dm("bob", "yes")
    chat.rigged(lambda: chat.dealer.receive(chat.message("ann", "!fill club", ROOM)))
    for hours in ("70h", "40h", "30h"):
        chat.wait(hours)
        chat.dm("ann", "bid 4")
        assert "Your turn to bid" in chat.dm("ann", "undo").to("ann")
    assert times_out_in(chat, 2)


def test_leaving_and_sitting_down_again_gives_no_time(bidding):
    bidding.wait("70h")
    bidding.say("ann", "!leave\n!join")
    assert bidding.table().seats[0].person == ANN and times_out_in(bidding, 2)


def test_an_order_that_lapses_gives_no_time(playing):
    assert times_out_in(playing, 72, ["next 3 if partner wins"])


def test_discarding_one_card_at_a_time_gives_no_time(chat):
    chat.four(hands=["AH KH QH 9H 8H 7H 6H 5H 4H", "JH", "2H", "3H"])
    for who in FOUR:
        chat.say(who, "bid 6 hearts" if who == "ann" else "pass")
    while chat.hand().table.phase != "discard":
        chat.say("ann", "keep")
    chat.wait("70h")
    assert "Your turn to discard" in chat.dm("ann", "discard 4").to("ann")
    assert times_out_in(chat, 2)


def test_new_hours_count_from_the_next_turn_but_hush_reminders_at_once(bidding):
    assert "keeps its deadline" in bidding.dm("ann", "quiet 20-12").to("ann")
    told = [t for t in bidding.wait("71h").told if t.to == ANN]
    assert all(12 <= t.at.hour < 20 for t in told if t.letter.buzz)
    (warning,) = [t for t in told if "Last warning" in t.text]
    assert "Thu 4 Mar, 12:00" in warning.text
    assert times_out_in(bidding, 1)


@pytest.mark.parametrize("resumer", ["ann", "bob"])
def test_a_player_can_pause_their_own_turn_only_once(bidding, resumer):
    bidding.wait("70h")
    bidding.say("ann", "!pause")
    bidding.wait("5d")
    bidding.say(resumer, "!resume")
    assert "paused this turn once" in bidding.say("ann", "!pause").room
    assert times_out_in(bidding, 2)
    assert "has paused" in bidding.say("ann", "!pause").room


def test_someone_alone_with_robots_can_pause_again(chat):
    chat.dm("ann", "solo club")
    assert "paused table" in chat.dm("ann", "pause\nresume\npause").to("ann")
    assert chat.table().pause.is_paused


def test_at_most_twelve_quiet_hours_a_day_stop_the_clock(chat):
    assert "up to 12 hours a day" in chat.dm("ann", "quiet 18-10").to("ann")
    chat.four()
    chat.wait(timedelta(days=6, minutes=-1))
    assert chat.moves() == [] and "Time is up for Ann" in chat.wait("2m").room


def test_a_turn_can_be_paused_only_so_often(bidding):
    for _ in range(pausing.MOST_PAUSES_IN_A_TURN):
        bidding.say("bob", "!pause\n!resume")
    assert "can be paused only" in bidding.say("bob", "!pause").room


def test_stop_and_back_in_one_message_leave_the_player_unmuted(bidding):
    assert "Your turn to bid" in bidding.dm("ann", "stop\nback").to("ann")
    assert bidding.wait("13h").buzzed == [ANN]


@pytest.mark.parametrize("answers", [False, True])
def test_a_silent_prompt_buzzes_when_quiet_hours_end_if_it_still_waits(bidding, answers):
    bidding.dm("bob", "quiet 11-15")
    assert not bidding.say("ann", "pass").buzzed
    assert not bidding.dm("bob", "pass" if answers else "score").buzzed[answers:]
    told = [t for t in bidding.wait("4h").told if t.to == address("bob")]
    assert [(t.at.hour, t.letter.buzz, "Your turn" in t.text) for t in told] == (
        [] if answers else [(15, True, True)]
    )


def test_a_paused_table_that_wakes_says_so_and_its_clocks_run(bidding):
    bidding.say("bob", "!pause")
    assert "going to sleep" in bidding.wait("15d").room
    assert "awake again and no longer paused" in bidding.say("ann", "pass").room
    assert times_out_in(bidding, 72)


def test_a_mail_player_whose_time_ran_out_is_told(chat):
    chat.dm("gran@example.org", "new\ninvite @bob:example.org\nfill club")
    chat.rigged(lambda: chat.dealer.receive(chat.message("bob", "yes")))
    assert "Your time ran out" in chat.wait("73h").to("gran@example.org")


def test_the_last_warning_comes_once(bidding):
    bidding.dm("ann", "remind 3h")
    bidding.wait("62h")
    bidding.say("bob", "!nudge")
    bidding.dm("ann", "pause\nresume")
    bidding.wait("12h")
    assert sum("Last warning" in told.text for told in bidding.log) == 1


@pytest.mark.parametrize("limit", ["0.001s", "59s"])
def test_a_limit_under_a_minute_is_refused(chat, limit):
    assert "from 1 minute" in chat.say("ann", f"!new limit {limit}").room


@pytest.fixture
def unlimited(chat):
    chat.four("limit off")
    return chat


@pytest.mark.parametrize("others", ["!yes", "!leave"])
def test_three_days_of_silence_agree_to_cancel(unlimited, others):
    assert "don't answer in 3 days" in unlimited.say("bob", "!cancel").to("ann")
    for who in ("cat", "dan", *["bob"] * (others == "!leave")):
        unlimited.say(who, others)
    assert "cancelled" not in unlimited.wait("71h").room
    assert "Ann did not answer in 3 days" in unlimited.wait("2h").room
    assert "is open" in unlimited.say("bob", "!new").room


def test_those_who_left_can_free_the_room_and_a_bystander_cannot(unlimited):
    for who in FOUR[1:]:
        unlimited.say(who, "!leave")
    unlimited.wait("20d")
    assert "no seat" in unlimited.say("eve", "!cancel").room
    assert "Bob wants to cancel" in unlimited.say("bob", "!cancel").to("ann")
    assert "cancelled" in unlimited.wait("73h").room


def test_asking_again_does_not_put_off_the_end_of_a_vote(unlimited):
    unlimited.say("bob", "!cancel")
    unlimited.say("cat", "!yes")
    unlimited.wait("2d")
    assert "waiting to hear from Ann and Dan" in unlimited.say("cat", "!cancel").room
    assert "cancelled" in unlimited.wait("25h").room


def test_a_resignation_that_goes_unanswered_does_not_block_cancelling(unlimited):
    unlimited.say("cat", "!resign")
    assert "Game over" not in unlimited.wait("73h").room
    assert "wants to cancel" in unlimited.say("cat", "!cancel").room


@pytest.mark.parametrize("question", ["!cancel", "!resign"])
def test_someone_who_is_away_is_asked_like_anyone_else(bidding, question):
    bidding.dm("dan", "away for 9 days")
    assert "Do you agree" in bidding.say("bob", question).to("dan")
    for who in ("ann", "cat"):
        bidding.say(who, "!yes")
    assert "Dan wants to play on" in bidding.dm("dan", "no").to(ROOM)


def test_an_outage_does_not_count_as_silence(unlimited):
    unlimited.say("bob", "!cancel")
    unlimited.office.hearing.lost("matrix")
    unlimited.wait("5d")
    unlimited.hear()
    assert "cancelled" not in unlimited.wait("2d").room
    assert "cancelled" in unlimited.wait("25h").room


@pytest.mark.parametrize("how", ["join", "back"])
def test_someone_who_takes_a_seat_during_a_vote_has_a_say(unlimited, how):
    who = "eve" if how == "join" else "dan"
    unlimited.say("dan", "!leave" if how == "join" else "!stop")
    unlimited.say("bob", "!cancel")
    unlimited.wait("71h")
    assert "Do you agree" in unlimited.say(who, f"!{how}").to(who)
    unlimited.wait("2h")
    assert "wants to play on" in unlimited.say(who, "!no").room


def test_a_vote_that_gives_way_to_another_says_so(unlimited):
    unlimited.say("bob", "!cancel")
    assert "vote to cancel is dropped" in unlimited.say("cat", "!resign").room


@pytest.mark.parametrize("answers", [False, True])
def test_a_silent_vote_buzzes_when_quiet_hours_end_if_it_still_waits(unlimited, answers):
    unlimited.dm("dan", "quiet 11-14")
    assert address("dan") not in unlimited.say("bob", "!cancel").buzzed
    unlimited.dm("dan", "yes" if answers else "score")
    assert (address("dan") in unlimited.wait("3h").buzzed) is not answers


def test_an_absence_that_runs_out_ends_no_pause(bidding):
    bidding.say("bob", "!pause\n!away for 20 days")
    bidding.wait("30d")
    assert bidding.table().pause.is_paused and bidding.moves() == []


def test_pausing_a_sleeping_table_starts_no_clock(unlimited):
    unlimited.wait("15d")
    paused = unlimited.say("bob", "!pause")
    assert "awake" not in paused.room and not paused.buzzed


def test_the_prompt_after_a_pause_says_how_long_is_left(bidding):
    bidding.wait("61h")
    bidding.say("bob", "!pause")
    bidding.wait("10d")
    assert "You have until Sun 14 Mar, 12:00" in bidding.say("bob", "!resume").to("ann")


def test_a_limit_that_was_lifted_comes_back_with_a_warning(bidding):
    bidding.wait("61h")
    for who in ("bob", "cat", "dan"):
        bidding.dm(who, "away for 20 days")
    bidding.wait("5d")
    bidding.dm("bob", "back")
    assert "Last warning" in bidding.wait("1h").to("ann")
    assert bidding.moves() == []
