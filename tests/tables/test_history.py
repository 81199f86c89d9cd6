import re
from datetime import timedelta

import pytest

from tenpoint.commands.registry import BY_NAME
from tenpoint.model.notices import note
from tenpoint.pitch.audit import audit
from tenpoint.pitch.record import replay
from tests.support.chat import ROOM
from tests.support.positions import exported


def test_the_seed_is_sealed_at_the_start_and_shown_only_at_the_end(chat):
    chat.four("target 5")
    seed = chat.table().seeds.first
    assert "only once the game is over" in chat.say("ann", "!export").room
    last = chat.play_out()
    assert [told for told in chat.log if seed in told.text] == last.told
    assert re.search("Shuffle hash: (.*)", chat.log[0].text)[1] == exported(chat)["shuffle"]["hash"]


def test_a_resigned_game_exports_a_record_that_verifies(chat):
    chat.say("ann", "!solo club hands 4")
    chat.step()
    chat.say("ann", "!resign")
    record = exported(chat)
    game = replay(record)
    assert game.winner == 1 and audit(record, game) == record["shuffle"]["hash"]


def test_each_player_who_sits_down_changes_the_decks(chat):
    chat.four()
    assert len(set(chat.table().seeds.cuts)) == 3


def test_a_hint_is_private_and_gives_its_reason_in_cards(playing):
    reply = playing.say("ann", "!hint")
    assert re.search(r"Hint: play \w+♥.\n(It can't lose, .* J♥|.*\nKeep A♥ )", reply.to("ann"))
    assert not reply.room
    assert "when it is your turn" in playing.dm("bob", "hint").to("bob")


def test_a_hint_calls_a_robot_what_the_story_calls_it(chat):
    chat.dm("ann", "solo club")
    hints = ""
    while "falls short" not in hints and len(chat.table().sheet) < 6:
        hints += chat.dm("ann", "hint").to("ann")
        chat.wait(timedelta(minutes=1))
        chat.step()
    assert "falls short" in hints and "Robot" not in hints


def test_hints_can_be_turned_off(chat):
    chat.dm("ann", "solo club hints off")
    assert "without hints" in chat.dm("ann", "hint").to("ann")


def test_a_review_shows_all_four_hands_only_once_they_are_scored(playing):
    assert "No hand has been scored" in playing.say("ann", "!review").room
    while not playing.table().sheet:
        playing.step()
    in_room = playing.say("bob", "!review").room
    assert in_room.count(" held ") == 4 and in_room.split("\n\n")[1].startswith("Bob")
    heading, own, *_ = playing.dm("ann", "review").to("ann").split("\n\n")
    assert "you bid 6 in hearts, and took" in heading and re.match(r"You.* to bid 6", own)
    assert "from 1 to 1" in playing.say("bob", "!review 2").room
    assert "Hand 1: Ann bid 6" in playing.say("bob", "!history").room


def test_a_review_says_you_of_no_move_that_a_robot_made_in_your_seat(chat):
    chat.four(hands=["AH KH QH JH 3H", "9H 8H 4H", "JD HJ 7H 2H", "LJ 10H 6H 5H"])
    chat.dm("ann", "auto hand")
    while not chat.table().sheet:
        chat.step()
    assert chat.table().sheet[0].pitcher == 0
    told = chat.dm("ann", "review").to("ann")
    judged, held = told.rsplit("\n\n", 1)
    assert "the bid was" in judged and not re.search(r"\b(your?|ann)\b", judged, re.IGNORECASE)
    assert held.startswith("You held")
    assert "Ann" not in chat.dm("bob", "review").to("bob").rsplit("\n\n", 1)[0]


@pytest.mark.parametrize("farewell", ["leave", "forget me\nyes"])
def test_a_review_says_you_of_no_move_by_the_last_player_in_your_seat(playing, farewell):
    for line in farewell.splitlines():
        playing.dm("ann", line)
    playing.say("eve", "join")
    while not playing.table().sheet:
        playing.step()
    judged, _ = playing.dm("eve", "review").to("eve").rsplit("\n\n", 1)
    assert "the bid was 6 in hearts" in judged and not re.search(
        r"\byour?\b", judged, re.IGNORECASE
    )


def test_last_shows_the_last_trick(playing):
    for move in ("A", "4", "2", "6", "5"):
        playing.dm(playing.on_turn(), move)
    trick = "Ann A♥, Bob 4♥, Cat 2♥, Dan 6♥ → Ann takes 2 points"
    assert playing.say("bob", "!last").room.endswith(trick)


def test_games_with_robots_are_counted_apart(chat):
    chat.four()
    chat.say("bob", "!resign")
    chat.say("dan", "!yes")
    chat.say("ann", "!solo club")
    chat.say("ann", "!resign")
    stats = chat.dm("ann", "stats").to("ann")
    assert "among people: Ann has won 1 of 1" in stats and "Best partner: Cat" in stats
    assert "with robots: Ann has won 0 of 1" in stats
    people, robots = chat.say("bob", "!leaders").room.split("Games with robots")
    assert re.findall(r"\d\. (\w+)", people) == ["Ann", "Cat", "Bob", "Dan"]
    assert re.findall(r"\d\. (\w+)", robots) == ["Ann"]


def test_forget_me_erases_a_person_and_leaves_the_games_whole(chat):
    chat.four("target 1")
    chat.play_out()
    chat.four()
    chat.step()
    chat.dm("bob", "forget me")
    assert "forgotten" in chat.dm("bob", "yes").to("bob")
    with chat.database.engine.connect() as connection:
        dump = "\n".join(connection.connection.iterdump())
    assert "@bob" not in dump and "Bob" not in dump
    assert replay(exported(chat)).winner is not None
    assert "of 1 game" in chat.dm("dan", "stats").to("dan")
    chat.step()


def test_forget_me_takes_a_name_out_of_each_fact_that_a_message_can_hold_it_in(chat):
    facts = {"old": "Bob", "invited": ["Bob"], "team": ["Bob", "Dan"], "table": "Bob"}
    chat.four()
    with chat.uow.begin() as (tx, _):
        tx.touch(tx.repo.tables_in(ROOM)[0]).seats[3].feed.unread = [
            note("clock.not_paused", **facts)
        ]
    chat.dm("bob", "forget me")
    chat.dm("bob", "yes")
    kept = chat.table().seats[3].feed.unread[0].facts
    assert [key for key, value in kept.items() if "Bob" in value] == ["table"]


def test_only_the_very_next_command_confirms_forget_me(bidding):
    bidding.dm("bob", "forget me")
    bidding.dm("bob", "score")
    assert "no open question" in bidding.dm("bob", "yes").to("bob")


@pytest.mark.parametrize("name", ["<b>x</b>", "{{ 7*7 }}", "@room", "% if x", "¶", "a&amp;b"])
def test_a_name_stays_text(bidding, name):
    bidding.dm("ann", f"name {name}")
    told = next(told for told in bidding.say("ann", "bid 5").told if told.to == ROOM)
    assert f"{name} bids 5." in told.text and not told.letter.mentions
    assert "<b>x" not in told.html and "a&amp;b" not in told.html


def test_a_display_name_is_cut_to_one_short_line(chat):
    message = chat.message("ann", "!new", ROOM)
    chat.dealer.receive(message.model_copy(update={"name": "A\nYour hand:\u202e" + "n" * 99}))
    assert chat.table().names[0] == "A Your hand:" + "n" * 20


@pytest.mark.parametrize("command", BY_NAME.values(), ids=lambda command: command.name)
@pytest.mark.slow
def test_every_command_has_help_and_its_example_is_understood_anywhere(playing, command):
    assert command.example in playing.dm("ann", f"help {command.name}").to("ann")
    for who, room in (("eve", None), ("eve", ROOM), ("bob", ROOM), ("ann", None)):
        told = playing.say(who, f"!{command.example}", room).told
        assert told or (who, command.name) == ("eve", "stop")
        assert not any("understand" in each.text or "couldn't read" in each.text for each in told)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("plya Q", "play"), ("stauts", "status"), ("hlep", "help"), ("discrad 4", "discard")],
)
def test_a_mistyped_command_gets_the_nearest(chat, typed, meant):
    assert f"Did you mean “{meant}”" in chat.dm("ann", typed).to("ann")


@pytest.mark.parametrize("asked", ["help moon", "What is the off jack?", "help LJ", "help tricks"])
def test_help_explains_the_games_own_words(chat, asked):
    assert re.search(
        "all 10 points|other jack|jokers|one card from", chat.dm("ann", asked).to("ann")
    )


def test_manners_make_no_difference_but_pass_please_in_a_room_may_be_said_to_a_friend(bidding):
    assert not bidding.say("ann", "pass please").told and not bidding.moves()
    assert "You pass" in bidding.dm("ann", "I will pass, thanks").to("ann")


def test_two_players_record_against_each_other(chat):
    for loser in ("ann", "ann", "bob"):
        chat.four()
        chat.say(loser, "!resign")
        chat.dm({"ann": "cat", "bob": "dan"}[loser], "yes")
    for typed in (
        "stats Ann vs Bob",
        "STATS ann v. bob",
        "stats me versus Bob",
        "stats against Bob",
    ):
        assert "Ann won 1 and Bob won 2, of 3 games" in chat.say("ann", f"!{typed}").room
    told = chat.say("eve", "!stats Bob vs Dan").room
    assert "not played against each other" in told and "won 2 of 3 games" in told
    assert "two different players" in chat.say("ann", "!stats Ann vs me").room
    assert "Nobody called Zed" in chat.say("ann", "!stats Ann vs Zed").room
    assert "Nobody called Ann" in chat.dm("eve", "stats Ann vs Bob").to("eve")


def test_a_record_against_each_other_leaves_out_games_that_the_asker_could_not_see(chat):
    chat.dm("ann", "new")
    chat.dm("ann", "invite @bob:example.org")
    chat.dm("bob", "yes")
    chat.dm("ann", "fill club")
    chat.dm("ann", "resign")
    chat.four()
    assert "no game together" in chat.say("cat", "!stats Ann vs Bob").room
    assert "Ann won 0 and Bob won 1" in chat.dm("ann", "stats vs Bob").to("ann")


@pytest.mark.parametrize("weekly", ["", "weekly"])
def test_past_has_a_challenge_once_it_is_closed(chat, weekly):
    chat.say("ann", f"!challenge 1 club {weekly}")
    for who in ("bob", "cat"):
        chat.say(who, "challenge join")
    chat.play_out()
    assert "No game" in chat.say("ann", "!past").room
    total = sum(chat.table().margins)
    chat.wait("4d")
    chat.four("target 8")
    chat.play_out()
    game, challenge = chat.say("ann", "!past").room.splitlines()
    assert "beat" in game and challenge == f"4 Mar, challenge: Cat came first of 1, with {total:+}"
    assert "challenge" in chat.dm("cat", "past").to("cat")
    assert "challenge" not in chat.dm("dan", "past").to("dan")
    assert "challenge" not in chat.say("ann", "!past 1").room
