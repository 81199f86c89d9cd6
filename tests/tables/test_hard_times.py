"""Moves survive a failing database, a clock that steps back, and other people's habits."""

from contextlib import contextmanager, suppress
from datetime import timedelta
from unittest.mock import patch

import pytest
from sqlalchemy.exc import OperationalError

from tenpoint.events import room_changes
from tenpoint.incoming import bot_guard
from tenpoint.runtime.clock import Clock
from tests.support.chat import ROOM, START, address

HOUR = timedelta(hours=1)


@contextmanager
def failing(chat, when):
    """The database fails as each transaction begins, or as it commits."""
    transaction = chat.database.transaction

    @contextmanager
    def broken():
        if when == "commit":
            with transaction() as db:
                yield db
                raise OperationalError("COMMIT", None, Exception("disk is full"))
        raise OperationalError("BEGIN", None, Exception("no connection"))

    with patch.object(chat.database, "transaction", broken):
        yield


@pytest.mark.parametrize("when", ["begin", "commit"])
@pytest.mark.parametrize(
    ("who", "text", "told"),
    [
        ("ann", "bid 5", "You bid 5"),
        ("ann", "score\nstatus\nhand\nbid 5", "You bid 5"),
        ("cat", "bid 6", "Noted"),
        ("bob", "pause", "has paused"),
    ],
)
def test_a_message_is_charged_once_however_often_it_is_tried(bidding, when, who, text, told):
    earlier, message = bidding.message(who, "stats"), bidding.message(who, text)
    bidding.dealer.receive(earlier)
    with failing(bidding, when):
        for _ in range(200):
            for again in (earlier, message):
                with suppress(OperationalError):
                    bidding.dealer.receive(again)
    bidding.dealer.receive(message)
    assert any(told in letter.text for letter in bidding.settle().told)
    assert bidding.dealer.counts["throttled"] == 0


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("step", [HOUR, 400 * 24 * HOUR])
def test_play_goes_on_after_the_clock_steps_back(bidding, step, restart):
    bidding.say("ann", "bid 5")
    bidding.now -= step
    if restart:
        bidding.start()
        bidding.hear()
    bidding.say("bob", "pass", at=bidding.now - timedelta(seconds=20))
    bidding.dm("cat", "pass")
    early = bidding.say("dan", "bid 6", at=bidding.now - timedelta(seconds=0.5))
    assert "before your turn came" in early.room
    bidding.say("dan", "pass")
    assert bidding.moves() == ["bid 5", "pass", "pass", "pass"]
    bidding.say("ann", "!resign")
    assert "Game over" in bidding.dm("cat", "yes").room


def test_after_a_step_back_times_of_day_follow_the_system_and_durations_hold(bidding):
    bidding.now -= 30 * 24 * HOUR + 5 * HOUR
    assert "now 07:00" in bidding.dm("bob", "timezone UTC").to("bob")
    bidding.dm("bob", "quiet 6-9")
    bidding.wait("1h")
    assert not bidding.say("ann", "pass").to("bob")
    prompt, reminder = [told for told in bidding.wait("14h").told if told.to == address("bob")]
    assert (prompt.at.hour, reminder.at.hour) == (9, 21)
    assert "Tue 2 Feb, 18:00" in reminder.text  # 72 hours, and three spells of quiet.


@pytest.mark.parametrize("starts", [1, 2])
@pytest.mark.parametrize("downtime", [HOUR / 60, HOUR * 0.75, HOUR * 1.25])
def test_a_move_sent_during_an_outage_counts_long_after_a_step_back(bidding, downtime, starts):
    bidding.now -= HOUR
    bidding.say("ann", "bid 5")
    bidding.hear()
    message = bidding.message("bob", "pass", ROOM)
    bidding.now += downtime
    for _ in range(starts):
        bidding.start()
        bidding.office.heard("mail")
    bidding.dealer.receive(message)
    assert bidding.moves() == ["bid 5", "pass"]


def test_a_clock_that_is_set_almost_right_does_not_leap_ahead():
    readings = iter([START.replace(year=1970), START - HOUR])
    clock = Clock(lambda: next(readings), START, {})
    assert [clock(), clock()] == [START, START]


def test_a_clock_that_starts_in_1970_and_is_then_set_does_not_leap_ahead():
    readings = iter([START.replace(year=1970), START.replace(year=1970, minute=1), START + HOUR])
    clock = Clock(lambda: next(readings), START, {})
    assert [clock(), clock(), clock()] == [START, START + timedelta(minutes=1), START + HOUR]


@pytest.fixture
def two_tables(chat):
    """Ann is to bid in hand w at each, and may bid early in the others."""
    for _ in range(2):
        chat.dm("ann", "new hands 4")
        name = chat.table().name
        for who in ("bob", "cat", "dan"):
            chat.dm("ann", f"{name} invite {address(who)}")
        chat.dm("bob", "yes")
        chat.dm("cat", "yes")
        chat.rigged(lambda: chat.dealer.receive(chat.message("dan", "yes")))
    for who in ("ann", "cat", "dan"):
        chat.dm(who, "hand")
    chat.dm("cat", "maple y pass")
    chat.dm("dan", "maple y pass")
    return chat


def test_a_table_that_is_named_holds_for_the_lines_below(two_tables):
    noted = two_tables.dm("ann", "birch z pass\ny pass").to("ann")
    assert "hand z at birch" in noted and "hand y at birch" in noted
    assert two_tables.moves(2, "maple") == ["pass", "pass"]
    two_tables.dm("ann", "birch w pass\nmaple w bid 5\ny bid 6")
    assert two_tables.moves(2, "maple") == ["pass", "pass", "bid 6"]


def test_opening_a_table_ends_the_hold_of_one_named_above(chat):
    chat.dm("ann", "new")
    chat.dm("ann", "maple status\nnew\nfill club")
    assert (chat.table("maple").stage, chat.table("birch").stage) == ("lobby", "playing")


def test_the_answer_says_truly_which_lines_were_played(two_tables):
    answer = two_tables.dm("ann", "y bid 5\nw pass").to("ann")
    assert two_tables.moves(2, "maple")[-1] == "bid 5"
    assert "done nothing" not in answer
    assert "I did not carry out “w pass”.\nThe rest of your message is done: “y bid 5”." in answer


def test_a_message_for_one_table_does_not_wait_for_robots_at_another(bidding):
    bidding.dm("ann", "solo club")
    bidding.dealer.receive(bidding.message("ann", "birch auto hand"))
    bidding.dealer.receive(bidding.message("ann", "maple pass"))
    bidding.dealer.receive(bidding.message("bob", "pass", ROOM))
    assert bidding.table("birch").robot_work.caused_at and bidding.moves(name="maple") == [
        "pass",
        "pass",
    ]


@pytest.mark.parametrize("room", [None, ROOM])
def test_a_bot_that_answers_everything_is_told_once_and_prompts_still_go(bidding, room):
    replies = [
        bidding.say("bob", "I am an automatic reply", room, addressed=True) for _ in range(12)
    ]
    assert sum(bool(reply.told) for reply in replies) == bot_guard.MOST_IN_A_ROW
    assert sum("stop answering" in told.text for told in bidding.log) == 1
    assert "Your turn to bid" in bidding.say("ann", "pass").to("bob")
    bidding.start()
    assert not bidding.say("bob", "I am an automatic reply", room, addressed=True).told
    assert bidding.say("bob", "pass", room).told and bidding.moves() == ["pass", "pass"]
    assert bidding.say("bob", "eh, what", room, addressed=True).told


@pytest.mark.parametrize("text", ["What is that?", "No.", "Away from my desk until Monday"])
def test_a_bot_whose_words_read_as_commands_is_left_alone_too(bidding, text):
    replies = [bidding.dm("bob", text) for _ in range(20)]
    assert sum(bool(reply.told) for reply in replies) == bot_guard.MOST_REFUSED_IN_A_ROW
    assert sum("stop answering" in told.text for told in bidding.log) == 1
    assert "Game to" in bidding.dm("bob", "score").to("bob")


def test_a_move_that_is_not_taken_gets_its_reason_however_quiet_the_bot_is(bidding):
    for _ in range(bot_guard.MOST_IN_A_ROW):
        bidding.dm("ann", "lovely weather")
    assert "None of that message" in bidding.dm("ann", "bid 6\nlovely weather").to("ann")
    assert all(bidding.dm("ann", "bid 2").told for _ in range(20))


def test_in_a_room_where_the_bot_is_muted_moves_count_and_answers_come_in_private(bidding):
    assert "not allowed to speak" in bidding.act(room_changes.room_muted, ROOM).to("cat")
    refused = bidding.say("bob", "pass")
    assert "isn't your turn" in refused.to("bob") and not refused.room
    played = bidding.say("ann", "pass")
    assert "You pass" in played.to("ann") and not played.room
    assert "carries on here" in bidding.act(room_changes.room_unmuted, ROOM).room
