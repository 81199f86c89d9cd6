"""Nobody is left out: not a mail player, a guest, someone who is lost, or someone far away."""

import re
from datetime import timedelta

import pytest

from tenpoint.commands.tables import talk
from tenpoint.store import outbox
from tests.support.chat import ROOM, Reply

GRAN = "gran@elsewhere.net"


@pytest.fixture
def table(chat):
    """Ann's guest Gran, who plays by mail and may not open tables, is to bid."""
    chat.say("ann", f"!new target 5\ninvite {GRAN} as Gran")
    chat.dm(GRAN, "yes")
    chat.say("cat", "join")
    chat.rigged(lambda: chat.dealer.receive(chat.message("dan", "join", ROOM)))
    chat.dm("ann", "pass")
    return chat


def offer(chat, words):
    chat.act(talk.offer, GRAN, words, chat.query(outbox.sent, chat.last(GRAN).id).shown)
    return chat.dm(GRAN, "hand").to(GRAN)


def test_talk_in_a_mail_is_passed_on_only_after_a_yes(table):
    assert "You wrote: “It snowed here.”" in offer(table, "It snowed here.")
    assert "snowed" not in Reply(table.log).room
    assert "Gran says: “It snowed here.”" in table.dm(GRAN, "yes").room


@pytest.mark.parametrize("reply", ["no", "ok", "pass", "forget me"])
def test_nothing_else_passes_it_on(table, reply):
    offer(table, "It snowed here.")
    table.dm(GRAN, reply)
    if reply == "forget me":
        table.dm(GRAN, "yes")
    assert "snowed" not in Reply(table.log).room


def test_talk_for_a_mail_player_heads_their_next_mail_or_goes_by_itself(table):
    assert not table.say("cat", "!say Good luck").to(GRAN)
    assert table.dm(GRAN, "hand").to(GRAN).startswith("Cat says: “Good luck”")
    table.say("cat", "!say Are you there?")
    assert not table.wait(talk.WAITS_FOR_A_MAIL - timedelta(minutes=1)).to(GRAN)
    assert table.wait("2m").to(GRAN).startswith("Cat says: “Are you there?”")


def test_the_room_is_told_of_a_wait_for_a_mail_player_when_it_would_be_for_anyone(table):
    assert not table.wait("35h").room
    assert "still waiting for Gran, who plays by mail" in table.wait("2h").room


def test_a_guest_may_offer_a_rematch_and_it_is_played_in_the_same_room(table):
    assert "“rematch”" in table.play_out().to(GRAN)
    assert "invites you to a rematch" in table.dm(GRAN, "rematch").to("ann")
    assert table.table().room == ROOM


@pytest.mark.parametrize("room", [None, ROOM])
def test_a_guest_is_not_advised_to_do_what_they_may_not(chat, room):
    guest = "@gus:elsewhere.net"
    asked = ["help", "games", "status", "hand", "join", "help games", "help setback", "league"]
    asked += ["challenge", "house", "help faster", "hello"]
    told = "\n".join(t.text for text in asked for t in chat.say(guest, f"!{text}", room).told)
    assert re.findall("“!?(?:new|solo|invite|league new|challenge 4|house common).*?”", told) == []


def test_help_offers_no_hint_or_undo_at_a_table_without_them(chat):
    chat.four("hints off undo off")
    assert not re.search("“(hint|undo)”", chat.dm("ann", "help").to("ann"))


def test_a_lost_player_gets_one_step_and_then_their_host_is_told_but_not_their_words(table):
    words = ("blue", "red", "big", "old", "odd")
    replies = [table.dm(GRAN, f"where is the {word} thing") for word in words]
    assert "just one thing to do.\nSend “pass”" in replies[1].to(GRAN)
    assert [bool(reply.to("ann")) for reply in replies] == [False] * 4 + [True]
    assert replies[-1].to("ann").startswith("Gran may need a hand") and not replies[-1].room
    assert "odd" not in replies[-1].to("ann") and not re.search(r"\bbot\b", replies[-1].to(GRAN))


def test_a_player_is_asked_once_where_they_live(bidding):
    first, second = bidding.wait("13h").to("ann"), bidding.wait("24h").to("ann")
    assert "Where do you live?" in first and "Reminder" in second and "Where" not in second
    assert "Australia/Sydney" in bidding.dm("ann", "Sydney").to("ann")
    assert "Sydney" not in bidding.dm("bob", "Sydney").to("bob")


@pytest.mark.parametrize(
    ("said", "zone"),
    [
        ("I live in Sydney", "Australia/Sydney"),
        ("Pacific time", "America/Los_Angeles"),
        ("We live in Lyon, France.", "Europe/Paris"),
        ("don't message me at night", "UTC"),
    ],
)
def test_saying_where_one_lives_keeps_the_night_quiet(bidding, said, zone):
    assert "22:00 to 08:00" in bidding.dm("ann", said).to("ann")
    assert f"timezone: {zone}\nquiet: 22:00 to 08:00" in bidding.dm("ann", "settings").to("ann")


@pytest.mark.parametrize(("chosen", "kept"), [("quiet off", "off"), ("quiet 1-9", "01:00")])
def test_quiet_hours_that_were_chosen_stay(bidding, chosen, kept):
    bidding.dm("ann", chosen)
    bidding.dm("ann", "I live in Sydney")
    assert f"quiet: {kept}" in bidding.dm("ann", "settings").to("ann")


def test_games_says_which_game_each_table_plays(chat):
    for game in ("setback", "eleven"):
        chat.dm("ann", f"solo club {game}")
    told = chat.dm("ann", "games").to("ann")
    assert "Setback." in told and "11-Point Pitch." in told


def test_help_on_orders_is_about_the_command(chat):
    assert chat.dm("ann", "help orders").to("ann").startswith("“orders”: Shows")


@pytest.mark.parametrize("page", ["help time", "help faster", "help club"])
def test_all_that_a_page_of_help_suggests_is_understood(bidding, page):
    for command in re.findall("“(.*?)”", bidding.dm("bob", page).to("bob")):
        assert not re.search("understand|couldn't read", bidding.dm("bob", command).to("bob"))


@pytest.mark.parametrize(
    ("said", "zone"),
    [
        ("I live in Paris, Texas", "America/Chicago"),
        ("I live in Sydney, Australia", "Australia/Sydney"),
        ("Portland, Maine", "America/New_York"),
        ("in Chicago", "America/Chicago"),
        ("I live in Chicago btw", "America/Chicago"),
        ("UK", "Europe/London"),
        ("I live in London, Ontario", "UTC"),
        ("I live in Georgia", "UTC"),
    ],
)
def test_a_place_is_read_whole_or_not_taken(bidding, said, zone):
    bidding.wait("13h")
    bidding.dm("ann", said)
    assert f"timezone: {zone}\n" in bidding.dm("ann", "settings").to("ann")


@pytest.mark.parametrize("said", ["Christmas time!", "Turkey time!", "I'm in Tokyo"])
def test_talk_of_a_place_changes_no_time_zone(bidding, said):
    bidding.dm("ann", "timezone Chicago")
    bidding.dm("ann", said)
    assert "timezone: America/Chicago\n" in bidding.dm("ann", "settings").to("ann")


def test_a_yes_to_a_friends_question_passes_nothing_on(table):
    table.say("cat", "!say Are you coming on Sunday?")
    assert "Reply “yes to say”" in offer(table, "My hip is bad again.")
    table.dm(GRAN, "yes")
    assert "hip" not in Reply(table.log).room
    assert "My hip is bad again." in table.dm(GRAN, "yes to say").room


def test_a_doubtful_yes_is_shown_the_very_words_again(table):
    offer(table, "My hip is bad again.")
    assert "pass on “My hip is bad again.”" in table.dm(GRAN, "ok").to(GRAN)


def test_a_player_who_is_at_a_loss_and_asks_for_a_hint_gets_one(bidding):
    said = "I don't know what to do with these. Could you give me a hint?"
    assert "Hint:" in bidding.dm("ann", said).to("ann")
