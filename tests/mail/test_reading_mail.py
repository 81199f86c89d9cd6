"""What a mail looks like in an inbox, and the talk that a reply may hold."""

import email
import email.policy
import re

import pytest

from tenpoint import config
from tenpoint.mail.composing import assemble, compose
from tests.mail.test_prose import BOT, GRAN, send
from tests.support.chat import ROOM, WORDING, Reply
from tests.support.mail import new_mail, read_mail, text_of

SETTINGS = config.Mail(address=BOT, password="x", imap_host="x", smtp_host="x")
QUOTE = "On Monday, Tenpoint wrote:\n> {}\n> Tenpoint: type your reply above this line"


def as_received(told):
    parcel = compose(WORDING, SETTINGS, told.letter, told.id)
    sent = assemble(WORDING, SETTINGS, parcel, GRAN, told.id).as_bytes()
    return email.message_from_bytes(sent, policy=email.policy.default)


@pytest.fixture
def mails(chat):
    chat.dm(GRAN, "solo club target 11")
    chat.dm(GRAN, "bid 10")
    chat.play_out()
    return [as_received(told) for told in chat.log]


def test_a_games_mails_share_a_thread_that_another_games_do_not(chat, mails):
    (thread,) = {mail["References"] for mail in mails}
    assert as_received(chat.dm(GRAN, "solo club").told[-1])["References"] not in (thread, None)


def test_a_subject_says_something_of_the_turn_and_ends_with_a_short_token(mails):
    *turns, last = [mail["Subject"] for mail in mails]
    pattern = r"Your turn to [a-z ]+ at table maple: .+ \[[0-9a-z]{16}\]"
    assert all(re.fullmatch(pattern, subject) for subject in turns)
    assert last.startswith("The game is over at table maple")


def test_the_bids_come_before_the_buttons_and_no_guard_can_be_seen(mails):
    assert re.search("(Bids:|No bids yet).*>Pass", text_of(mails[0], "html"), re.S)
    lines = [line for mail in mails for line in text_of(mail).splitlines()]
    assert [line for line in lines if line.startswith("·") or line.endswith("·")] == []


@pytest.mark.parametrize(
    ("typed", "moves"),
    [("bid 6", ["bid 6"]), ("bid 6\n> \n> On Sunday, Tenpoint wrote:", []), ("> bid 6", [])],
)
def test_text_inside_the_quote_but_above_our_first_line_is_the_senders(typed, moves):
    mail = read_mail(bytes(new_mail(GRAN, QUOTE.format(typed))), BOT)
    assert [line.text for line in mail.lines] == moves


@pytest.fixture
def table(chat):
    chat.say("ann", f"!new\ninvite {GRAN}")
    chat.dm(GRAN, "yes")
    chat.say("cat", "join")
    chat.rigged(lambda: chat.dealer.receive(chat.message("dan", "join", ROOM)))
    chat.dm("ann", "pass")
    return chat


@pytest.mark.parametrize(
    ("text", "talk"),
    [
        ("Hello dear,\n\nPass\n\nIt snowed here today.\n\nLove, Gran", "It snowed here today."),
        ("Pass\nIt snowed here.\nGran\nPlease think before you print this.", "It snowed here."),
        (QUOTE.format("Pass\n> It snowed here today."), "It snowed here today."),
        ("Hello all,\n\nPass\n\nLove, Gran", None),
    ],
)
async def test_only_a_replys_own_sentences_are_offered_to_the_table(table, text, talk):
    told = await send(table, text)
    assert table.moves()[:2] == ["pass", "pass"]
    told += await send(table, "status")
    assert re.findall("You wrote: “(.*)”", told) == ([talk] if talk else [])
    assert "snowed" not in Reply(table.log).room
