"""The welcome, `help`, the tutorial, and looking things up."""

import random
from datetime import timedelta

import pytest

from tests.support.chat import Chat

GUEST = "@gus:elsewhere.net"


@pytest.mark.parametrize("text", ["Hi", "hello there!", "how do I play?", "Good morning 👋"])
def test_a_greeting_gets_a_welcome_that_offers_the_tutorial(chat, text):
    assert "Send “tutorial”" in chat.dm("ann", text).to("ann")


def test_help_opens_with_what_this_player_needs_now(chat):
    def first_line(who):
        return chat.dm(who, "help").to(who).splitlines()[0]

    assert "would you like to do" in first_line("ann") and "invite you" in first_line(GUEST)
    chat.dm("ann", f"new\ninvite {GUEST}")
    assert "waiting for players" in first_line("ann") and "seat is held" in first_line(GUEST)
    chat.dm(GUEST, "yes")
    chat.rigged(lambda: chat.dealer.receive(chat.message("ann", "fill club")))
    assert "waiting for you to bid" in first_line("ann")
    assert "when it is your turn" in first_line(GUEST)
    assert "unseat" in chat.dm("ann", "help all").to("ann")


def test_settings_are_shown_in_private(bidding):
    bidding.dm("bob", "timezone Chicago\nquiet 22-8\nautoplay off")
    reply = bidding.say("bob", "!settings")
    assert not reply.room
    for line in ("timezone: America/Chicago", "quiet: 22:00 to 08:00", "autoplay: off"):
        assert line in reply.to("bob").splitlines()


def test_played_shows_this_hands_tricks(playing):
    assert "No card" in playing.dm("cat", "played").to("cat")
    for move in ("A", "4", "2", "6", "5", "K"):
        playing.dm(playing.on_turn(), move)
    assert playing.dm("cat", "played").to("cat").splitlines()[1:] == [
        "Ann A♥, Bob 4♥, you 2♥, Dan 6♥ → Ann takes 2 points",
        "Ann 5♥, Bob K♥",
    ]


def test_games_names_the_players(bidding):
    bidding.dm("bob", "new")
    told = bidding.dm("bob", "games").to("bob")
    assert "You & Dan against Ann & Cat" in told and "Seated so far: Bob" in told


def test_review_takes_a_hands_letter(chat):
    chat.four("hands 4")
    while len(chat.table().sheet) < 3:
        chat.step()
    assert "Hand 2 in review" in chat.dm("ann", "review x").to("ann")
    assert "Hand 3 in review" in chat.dm("ann", "review hand y").to("ann")
    assert "No hand called z" in chat.dm("ann", "review z").to("ann")


@pytest.mark.parametrize("begin", ["!new target 1", "!solo club target 1"])
def test_a_rematch_does_not_hide_the_last_game(chat, begin):
    chat.four("target 1") if "new" in begin else chat.say("ann", begin)
    chat.play_out()
    assert "is open" in chat.say("ann", "play again", addressed=True).room
    assert "Hand 1:" in chat.say("ann", "!history").room
    assert "in review" in chat.dm("ann", "review").to("ann")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("Call me Bobby Joe, please", "I'll call you Bobby Joe."),
        ("my name is O'Neil", "I'll call you O'Neil."),
        ("call me later", "didn't understand"),
        ("I'm on vacation until Jan 3", "away until Mon 3 Jan 2028"),
        ("Sorry, I'll be out of town for two weeks.", "away until Mon 15 Mar"),
        ("remind me tomorrow please", "remind you on Tue 2 Mar, 12:00"),
        ("Remind me tomorrow morning", "remind you on Tue 2 Mar, 09:00"),
    ],
)
def test_everyday_requests_do_what_they_say(bidding, text, told):
    assert told in bidding.dm("bob", text).to("bob")


@pytest.mark.parametrize("usual", ["1h", "2d"])
def test_remind_me_tomorrow_reminds_then_and_not_before(bidding, usual):
    bidding.dm("ann", f"remind {usual}\nRemind me tomorrow")
    assert not bidding.wait(timedelta(hours=23, minutes=59)).told
    assert "Reminder" in bidding.wait("2m").to("ann")


def test_the_answer_to_leave_says_how_to_get_the_seat_back(chat):
    chat.dm("ann", "new\ninvite @bob:example.org\nfill club")
    chat.dm("bob", "yes")
    assert "Send “maple join” to get it back" in chat.dm("bob", "leave").to("bob")
    assert "Your hand:" in chat.dm("bob", "maple join").to("bob")


def test_the_tutorial_teaches_a_step_at_a_time(chat):
    steps = [
        ("tutorial", "bidding"),
        ("bid 5", "trump"),
        ("hearts", "type “keep”"),
        ("keep", "tricks"),
        ("ace", "the off-jack"),
        ("off-jack", "Otto is winning this one"),
        ("3", "You bid 5 and took 7, so you score 5"),
    ]
    for text, lesson in steps:
        told = chat.dm("ann", text).to("ann")
        assert lesson in told and told.count("Lesson") <= 1 and "Tip:" not in told
    for command in ("stats", "export", "rematch"):
        assert "No game has been finished" in chat.dm("ann", command).to("ann")


@pytest.mark.parametrize("seed", range(8))
def test_the_tutorial_gives_every_lesson_whatever_is_played(seed):
    chat, chance = Chat(), random.Random(seed)
    chat.dm("ann", "tutorial")
    while chat.table().open_deals:
        chat.dm("ann", str(chance.choice(chat.hand().view(0).legal)))
    told = "".join(told.text for told in chat.log)
    assert [told.count(f"Lesson {number} of 6") for number in range(1, 7)] == [1] * 6


def test_a_guest_may_take_the_tutorial_and_a_real_game_closes_one(chat):
    assert "given you permission" in chat.dm(GUEST, "tutorial").to(GUEST)
    chat.say("ann", "!new")
    chat.say(GUEST, "join")
    reply = chat.say(GUEST, "!tutorial")
    assert "private chat" in reply.room and "Lesson 1" in reply.to(GUEST)
    chat.dm("bob", "tutorial")
    chat.dm("bob", "solo club")
    assert chat.dm("bob", "games").to("bob").count("against") == 1


def test_a_newcomer_who_is_already_on_turn_is_shown_the_tutorial_and_the_way_back(bidding):
    assert "“tutorial”" in bidding.last("ann").text
    assert all(
        "“tutorial”" in bidding.dm("ann", text).to("ann") for text in ("help", "rules", "hi")
    )
    assert "Lesson 1" in bidding.dm("ann", "can you teach me?").to("ann")
    bidding.play_out(bidding.table().name)
    assert "“hand” to go back" in bidding.last("ann").text
