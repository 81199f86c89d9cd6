"""What differs at the table for someone who plays by mail."""

from datetime import timedelta

import pytest

from tenpoint.mail import bounces, confirming
from tenpoint.mail.bounces import Bounce
from tenpoint.timing import clocks
from tests.support.chat import ROOM

GRAN = "gran@example.org"


@pytest.fixture
def mixed(chat):
    chat.say("ann", "!new")
    chat.say("ann", f"!invite {GRAN}")
    chat.dm(GRAN, "yes")
    chat.say("cat", "join")
    chat.rigged(lambda: chat.dealer.receive(chat.message("dan", "join", chat.table().room)))
    return chat


def test_a_turn_mail_tells_all_that_happened_and_no_other_mail_comes(mixed):
    mixed.say("ann", "bid 5")
    assert not mixed.dm(GRAN, "pass").to(GRAN)
    for who, text in (("cat", "pass"), ("dan", "pass"), ("cat", "!say Hello"), ("ann", "trump S")):
        assert not mixed.say(who, text).to(GRAN)
    while not (mail := mixed.step().to(GRAN)):
        pass
    for news in ("Cat says", "Ann 5, you pass, Cat pass", "Ann names ♠", "Your turn to"):
        assert news in mail


def test_an_early_bid_answers_the_deals_mail_even_after_the_turn_has_come(mixed):
    deal = mixed.last(GRAN)
    mixed.say("ann", "bid 7")
    mixed.dm(GRAN, "bid 6", reply_to=deal)
    assert mixed.moves() == ["bid 7", "pass"]


def test_a_reply_to_an_old_turn_never_plays_on_a_later_one(chat):
    chat.dm(GRAN, "solo club")
    old = chat.last(GRAN)
    chat.dm(GRAN, "bid 10")
    for text in ("trump hearts", "pass"):
        before = chat.moves()
        assert "earlier mail" in chat.dm(GRAN, text, reply_to=old).to(GRAN)
        assert chat.moves() == before


def test_after_some_answers_the_rest_are_asked_for_a_few_minutes_later(chat):
    chat.dm(GRAN, "solo club hands 3")
    prompt = chat.last(GRAN)
    assert not chat.dm(GRAN, "w bid 10").told
    assert not chat.dm(GRAN, "x bid 10", reply_to=prompt).told
    (again,) = chat.wait("10m").told
    assert again.text.count("Your turn to") == 3


def test_invitations_are_capped_for_each_inviter(chat):
    for number in range(13):
        chat.dm("ann", "new")
        reply = chat.dm("ann", f"invite guest{number}@elsewhere.net", reply_to=chat.last("ann"))
    assert "at most 12 invitations" in reply.to("ann") and len(reply.told) == 1


def test_rematches_and_votes_cannot_be_used_to_pester(mixed):
    for _ in range(5):
        mixed.say("dan", "!resign")
        mixed.say("dan", "!cancel")
    assert sum("Do you agree" in told.text for told in mixed.log if told.to == GRAN) == 1
    mixed.dm(GRAN, "yes")
    for _ in range(5):
        mixed.say("ann", "!rematch")
        mixed.say("ann", "!cancel")
    assert sum("invites you" in told.text for told in mixed.log if told.to == GRAN) == 2


def test_a_stop_that_could_be_forged_does_nothing_until_it_is_confirmed(mixed):
    mixed.say("ann", "bid 5")
    asked = mixed.act(confirming.stopped, GRAN, False)
    assert "Reply “stop” to confirm" in asked.to(GRAN) and not asked.room
    assert mixed.wait("2d").to(GRAN) and mixed.moves() == ["bid 5"]
    assert "robot stands in" in mixed.act(confirming.stopped, GRAN, True).room


def test_a_yes_to_another_question_erases_nobody(mixed):
    mixed.dm(GRAN, "forget me")
    mixed.say("dan", "!resign")
    assert "Game over" in mixed.dm(GRAN, "yes").to(GRAN)
    assert "no open question" in mixed.dm(GRAN, "yes").to(GRAN)


def test_any_mail_to_someone_who_is_invited_says_how_to_accept(chat):
    chat.say("ann", f"!new\ninvite {GRAN}")
    assert "reply with just the word “yes”" in chat.dm(GRAN, "help").to(GRAN)
    assert "Gran sits down" in chat.dm(GRAN, "Yes please, thank you!").room


def test_someone_who_goes_away_is_not_asked_to_move_and_later_hears_what_was_done(mixed):
    mixed.say("ann", "bid 9")
    mixed.dealer.receive(mixed.message(GRAN, "away for 5 days"))
    mixed.office.stir.busy.clear()  # The answer can leave while the robot is still thinking.
    assert "Your turn" not in mixed.settle().to(GRAN)
    mixed.dealer.start()
    mixed.settle()
    assert "Bids: Ann 9, you pass" in mixed.dm(GRAN, "back").to(GRAN)


def bounce_all(chat, kind, hours):
    """Each mail to Gran bounces. Returns how many did."""
    bounced = 0
    for _ in range(hours):
        if chat.wait("1h").to(GRAN):
            chat.act(bounces.accepted, GRAN)
            chat.act(bounces.bounced, GRAN, kind)
            bounced += 1
    return bounced


def test_a_bounce_is_told_once_and_the_reminder_tries_again(mixed):
    mixed.say("ann", "bid 5")
    assert "mail to Gran bounced" in mixed.act(bounces.bounced, GRAN, Bounce.OTHER).room
    assert "Your turn to bid" in mixed.wait("13h").to(GRAN)
    assert not mixed.act(bounces.bounced, GRAN, Bounce.OTHER).told
    mixed.dm(GRAN, "score")
    mixed.wait("24h")
    assert "try again" in mixed.act(bounces.bounced, GRAN, Bounce.OTHER).room
    assert mixed.moves() == ["bid 5"]


def test_bounces_on_three_days_with_no_word_stop_the_mail(mixed):
    mixed.say("ann", "bid 5")
    assert bounce_all(mixed, Bounce.OTHER, 70) == 3
    assert mixed.table().seats[1].attendance.covered and "stopped sending" in mixed.last(ROOM).text


def test_mail_that_is_refused_for_our_fault_costs_the_player_nothing(mixed):
    mixed.say("ann", "bid 5")
    mixed.act(bounces.bounced, GRAN, Bounce.OUR_FAULT)
    assert bounce_all(mixed, Bounce.OUR_FAULT, 6 * 24) == 6
    assert mixed.moves() == ["bid 5"]
    assert sum("is being refused" in told.text for told in mixed.log) == 1
    mixed.act(bounces.accepted, GRAN)
    mixed.wait("71h")
    assert mixed.moves() == ["bid 5"]
    assert "Time is up for Gran" in mixed.wait("2h").room


@pytest.mark.parametrize("withdrawn", [False, True])
def test_an_invitation_that_bounced_goes_again_unless_it_is_withdrawn(chat, withdrawn):
    chat.dm("ann", f"new\ninvite {GRAN}")
    assert "mail to Gran bounced" in chat.act(bounces.bounced, GRAN, Bounce.OTHER).to("ann")
    chat.dm("ann", "unseat Gran" if withdrawn else "status")
    assert ("invites you" in chat.wait("25h").to(GRAN)) is not withdrawn


def test_the_others_wait_only_a_week_for_mail_that_is_refused(mixed):
    mixed.say("ann", "bid 5")
    mixed.act(bounces.bounced, GRAN, Bounce.OUR_FAULT)
    bounce_all(mixed, Bounce.OUR_FAULT, 11 * 24)
    assert len(mixed.moves()) == 2 and not mixed.table().seats[1].attendance.covered


def test_a_mail_with_no_command_is_word_from_its_player(mixed):
    for _ in range(4):
        mixed.act(bounces.bounced, GRAN, Bounce.OTHER)
        mixed.act(clocks.heard_from, GRAN)
        mixed.wait("24h")
    assert not mixed.table().seats[1].attendance.covered


def test_a_vote_that_bounced_is_put_again_and_its_days_start_afresh(mixed):
    for who in ("ann", "cat", "dan"):
        mixed.say(who, "!cancel")
    mixed.wait("47h")
    mixed.act(bounces.bounced, GRAN, Bounce.OTHER)
    later = mixed.wait("30h")
    assert "Do you agree" in later.to(GRAN) and "cancelled" not in later.room
    assert "wants to play on" in mixed.dm(GRAN, "no").room


def test_a_turn_gets_one_week_for_bounces_however_often_they_begin_again(mixed):
    mixed.say("ann", "bid 5")
    start = mixed.now
    while mixed.moves() == ["bid 5"] and mixed.now - start < timedelta(days=20):
        mixed.dm(GRAN, "status")
        mixed.act(bounces.bounced, GRAN, bounces.Bounce.OUR_FAULT)
        mixed.wait("12h")
    assert timedelta(days=10) <= mixed.now - start <= timedelta(days=10, hours=13)
    assert sum(told.to == ROOM and "is being refused" in told.text for told in mixed.log) == 1


def test_bounces_from_a_forwarding_address_cut_nobody_off_and_are_told_once(mixed):
    told = ""
    for _ in range(5):
        told += mixed.act(bounces.bounced, GRAN, bounces.Bounce.FORWARDED, mixed.now).room
        mixed.wait("1d")
    assert told.count("is being forwarded") == 1 and not mixed.table().seats[1].attendance.covered


def test_an_invitation_that_is_sent_again_names_the_same_game(chat):
    chat.dm("ann", f"new setback\ninvite {GRAN}")
    chat.act(bounces.bounced, GRAN, Bounce.OTHER)
    assert "a game of Setback" in chat.wait("2d").to(GRAN)


@pytest.mark.parametrize("order", [("bob", "cy", "fill"), ("fill", "bob", "cy")])
def test_a_mail_gives_only_the_latest_line_up(chat, order):
    chat.dm(GRAN, "new")
    chat.dm(GRAN, "invite bob@example.org cy@example.org")
    chat.unreachable.add(GRAN)
    for step in order:
        chat.dm(*((GRAN, "fill") if step == "fill" else (f"{step}@example.org", "yes")))
    chat.unreachable.clear()
    mail = chat.dm(GRAN, "hand").to(GRAN)
    assert "Bob sits down.\nCy sits down.\n" in mail
    assert mail.count(" against ") == 1
    assert "seat free" not in mail and "I deal once" not in mail
