"""The link in each prompt, and the prompts that are put off while someone plays on the page."""

import re
from unittest.mock import patch

import pytest

from tenpoint.pitch.shuffle import Shuffle
from tenpoint.views.public import shuffle_hash
from tests.support.chat import Chat
from tests.support.page import URL, WebChat

GRAN = "gran@example.org"


def solo(chat, who, options=""):
    chat.dm(who, f"solo club {options}")
    return chat.tab(who)


def test_a_prompt_ends_with_a_link_that_holds_no_secret(bidding):
    told = bidding.last("ann")
    assert re.search(rf"\nOpen the card table: {URL}/p/[0-9a-f]{{16}}/maple$", told.text)
    assert '/maple">Open the card table</a>' in told.html
    assert not any(URL in told.text for told in bidding.log if told.to.startswith("!"))


def test_a_mail_has_one_link_under_its_first_line(chat):
    lines = chat.dm(GRAN, "solo club hands 3").to(GRAN).splitlines()
    assert lines[0].startswith("Your turn to") and URL in lines[1] and URL not in "".join(lines[2:])


def test_with_no_web_page_no_message_speaks_of_one():
    chat = Chat()
    chat.four()
    assert "web" not in chat.dm("ann", "help all").to("ann")
    assert not any("Open the card table" in told.text for told in chat.log)
    assert "no web page" in chat.dm("ann", "web").to("ann")


@pytest.mark.parametrize("who", ["ann", GRAN])
def test_a_prompt_that_is_answered_on_the_page_is_never_sent(chat, who):
    tab, sent = solo(chat, who, "deals 2"), len(chat.log)
    while "Rematch" not in tab.buttons:
        chat.wait("150s")
        tab.tap((tab.moves or tab.go().moves)[0])
    chat.wait("1d")
    (letter,) = chat.log[sent:]
    assert "Game over" in letter.text and "Hand 1:" not in letter.text


@pytest.mark.parametrize("who", ["ann", GRAN])
def test_a_prompt_that_is_not_answered_comes_a_few_minutes_later(chat, who):
    tab = solo(chat, who)
    assert not tab.tap("Bid 10").told and not chat.wait("170s").told
    tab.reload()
    reply = chat.wait("20s")
    assert "Your turn to name trump" in reply.to(who) and reply.buzzed
    assert not chat.wait("1h").told
    chat.dm(who, "hearts")
    assert "trump H" in chat.moves()


def test_an_open_page_alone_holds_no_prompt_back(bidding):
    bidding.tab("bob").reload()
    assert "Your turn to bid" in bidding.dm("ann", "pass").to("bob")


def test_taps_at_one_table_do_not_hold_back_the_prompt_of_another(bidding):
    bidding.dm("bob", "solo club")
    bob = bidding.tab("bob")
    bob.tap("Hint")
    told = bidding.dm("ann", "pass").to("bob")
    for _ in range(4):
        told += bidding.wait("1m").to("bob") + bob.tap("Hint").to("bob")
    assert "Your turn to bid at table maple" in told and "birch" not in told


def test_writing_in_the_chat_brings_the_prompt_at_once(chat):
    solo(chat, "ann").tap("Bid 10")
    assert "Your turn to name trump" in chat.dm("ann", "score").to("ann")


def test_a_turn_that_opens_long_after_the_last_tap_is_not_put_off(bidding):
    bidding.tab("bob").tap("Say", text="Hello")
    bidding.wait("11m")
    assert "Your turn to bid" in bidding.dm("ann", "pass").to("bob")


def test_under_a_short_limit_a_prompt_still_comes_in_time(chat):
    chat.four("limit 2m")
    chat.tab("bob").tap("Say", text="Hello")
    chat.dm("ann", "pass")
    assert "Your turn to bid" in chat.wait("31s").to("bob")


def test_a_prompt_that_is_put_off_survives_a_restart(chat):
    solo(chat, "ann").tap("Bid 10")
    chat.start()
    chat.hear()
    assert "Your turn to name trump" in chat.wait("4m").to("ann")


def test_a_prompt_that_was_put_off_comes_even_if_the_page_is_then_turned_off(tmp_path):
    chat = WebChat(f"sqlite:///{tmp_path}/db")
    solo(chat, "ann").tap("Bid 10")
    assert "Your turn to name trump" in Chat(f"sqlite:///{tmp_path}/db", seed=2).wait("5m").to(
        "ann"
    )


def test_the_hands_that_a_chat_had_not_yet_shown_are_asked_for_there(chat):
    chat.four("hands 2")
    chat.dm("ann", "w pass")
    chat.tab("bob", f"table/{chat.table().id}/2").tap("Pass")
    assert "Your turn to bid in hand w" in chat.wait("4m").to("bob")
    chat.dm("bob", "5")
    assert chat.moves(0) == ["pass", "bid 5"]


@pytest.mark.parametrize("taps", [1, 2])
def test_moves_that_are_tapped_one_after_another_make_one_mail(chat, taps):
    chat.dm("ann", f"new cutthroat players 2 hands 3\ninvite {GRAN}")
    with patch.object(Shuffle, "first_dealer", lambda _: 1):
        chat.dm(GRAN, "yes")
    ann, sent = chat.tab("ann"), len(chat.log)
    assert "My turns 2" in ann.text
    for _ in range(taps):
        ann.tap("Pass")
    if taps == 1:
        assert not chat.log[sent:]
        chat.wait("3m")
    (mail,) = [told for told in chat.log[sent:] if told.to == GRAN]
    assert mail.text.count("Ann pass") >= taps


def test_a_hint_does_not_bring_a_prompt_a_second_time(bidding):
    bidding.tab("ann").tap("Hint")
    assert not bidding.wait("1h").told


def test_taps_in_one_hand_hold_back_another_hands_prompt_for_only_so_long(chat):
    chat.dm("ann", f"new cutthroat players 2 hands 2\ninvite {GRAN}")
    chat.dm(GRAN, "yes")
    gran = chat.tab(GRAN)
    gran.tap("Hint")
    told = [chat.dm("ann", "pass").to(GRAN)]
    for _ in range(12):
        told.append(chat.wait("1m").to(GRAN) + gran.tap("Hint").to(GRAN))
    assert [minute for minute, text in enumerate(told) if "Your turn to bid" in text] == [9]


def test_someone_who_sits_down_by_a_tap_is_sent_the_shuffles_hash_at_once(chat):
    chat.dm("ann", f"new\ninvite {GRAN}")
    told = chat.tab(GRAN).tap("Yes").to(GRAN)
    assert shuffle_hash(chat.table()) in told
