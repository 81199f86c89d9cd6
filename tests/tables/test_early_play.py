"""A trick that is decided is asked of everyone at once."""

import re
from datetime import timedelta

import pytest

from tests.support.chat import ROOM, Chat, Reply, address
from tests.support.positions import GRAN, ann_to_lead, played

HANDS = ["AH KH 3H 5H", "QH JD 4H", "JH HJ 2H 9H", "10H LJ 8H 7H 6H"]
INVITED = "You can play early"


@pytest.fixture
def game(chat):
    return ann_to_lead(chat, HANDS)


@pytest.fixture
def decided(game):
    """Bob is on turn, and Cat and Dan are invited."""
    game.dm("ann", "play A")
    return game


def test_those_still_to_play_are_shown_their_cards_and_invited(game):
    reply = game.dm("ann", "play A")
    assert reply.to("cat").startswith(f"{INVITED} at table maple.")
    assert "Your hand: J♥ HJ 9♥ 2♥\nNothing can beat A♥." in reply.to("cat")
    assert "Your turn to" not in reply.to("cat") + reply.to("dan")
    assert reply.buzzed == [address(who) for who in ("bob", "cat", "dan")]
    assert not reply.room and list(game.table().deals[0].turns) == [1]


def test_only_public_cards_decide_a_trick(game):
    reply = game.dm("ann", "play K")
    assert not reply.to("cat") and not reply.to("dan")
    assert "isn't your turn" in game.dm("cat", "play 9").to("cat")
    for who, card in (("bob", "4"), ("cat", "9"), ("dan", "6")):
        game.dm(who, card)
    assert INVITED in game.dm("ann", "play A").to("dan")


def test_a_card_played_in_the_middle_of_a_trick_decides_it_too(chat):
    ann_to_lead(chat, ["QH KH 3H 5H", "AH JD 4H", *HANDS[2:]])
    chat.dm("ann", "play 5")
    reply = chat.dm("bob", "play A")
    assert INVITED in reply.to("dan") and not reply.to("ann")


def test_answers_stay_secret_and_are_played_in_seat_order(decided):
    for who, card in (("dan", "6"), ("cat", "I'll throw the 2")):
        reply = decided.dm(who, card)
        assert [told.to for told in reply.told] == [address(who)] and "Noted" in reply.to(who)
    decided.start()
    assert played(decided) == "AH"
    reply = decided.dm("bob", "4")
    assert played(decided) == "AH 4H 2H 6H" and reply.buzzed == [address("ann")]
    assert "you 6♥ → Ann takes" in decided.dm("dan", "missed").to("dan")


def test_an_invitation_starts_no_clock_and_comes_once(decided):
    assert not decided.wait("2d").to("dan")
    reply = decided.dm("bob", "4")
    assert reply.to("cat").startswith("Your turn to play") and not reply.to("dan")
    assert not decided.wait("11h").to("cat")
    assert "Reminder" in decided.wait("2h").to("cat")


def test_early_off_stops_the_invitations_but_not_an_answer(game):
    assert "only when it is your turn" in game.dm("cat", "Early OFF").to("cat")
    assert "early: off" in game.dm("cat", "settings").to("cat")
    reply = game.dm("ann", "play A")
    assert not reply.to("cat") and INVITED in reply.to("dan")
    game.dm("cat", "play 9")
    game.dm("bob", "4")
    assert played(game) == "AH 4H 9H"


def test_nobody_else_can_tell_that_a_player_is_out_of_trumps():
    def heard(cats_cards, dans_cards):
        chat = ann_to_lead(Chat(), ["AH KH 3H 5H 4H JD", "QH JH HJ LJ 10H", cats_cards, dans_cards])
        first = len(chat.log)
        chat.dm("ann", "play A")
        for text in ("play 9", "!help", "status", "!nudge", "!undo"):
            chat.say("cat", text)
        chat.dm("cat", "play 9")
        for text in ("status", "hand", "games"):
            chat.dm("bob", text)
        told = Reply(chat.log[first:])
        return [re.sub("Cards drawn.*", "", told.to(who)) for who in (ROOM, "ann", "bob")]

    assert heard("9H 2H", "8H 7H 6H") == heard("", "8H 7H 6H 9H 2H")


def test_nobody_is_invited_who_has_no_choice_to_make(chat):
    ann_to_lead(chat, ["AH KH 3H 5H 4H JD", "QH JH HJ LJ 10H 2H", "9H", "8H 7H 6H"])
    reply = chat.dm("ann", "play A")
    assert not reply.to("cat") and not reply.to("dan")


@pytest.mark.parametrize("first", ["next 9", "auto hand", "away for 2 days"])
def test_nobody_is_invited_whose_card_is_seen_to(game, first):
    game.dm("cat", first)
    assert not game.dm("ann", "play A").to("cat")


def test_an_early_card_in_the_room_is_not_taken(decided):
    assert "in our private chat" in decided.say("cat", "play 9").room
    decided.dm("bob", "4")
    assert played(decided) == "AH 4H"


def test_an_answer_can_be_changed_or_taken_back_unseen(decided):
    decided.dm("cat", "9")
    assert "made your early move yet" in decided.dm("cat", "oops").to("cat")
    decided.dm("cat", "2")
    decided.dm("dan", "6")
    reply = decided.dm("dan", "undo")
    assert "taken back" in reply.to("dan") and len(reply.told) == 1
    assert "Your turn to play" in decided.dm("bob", "4").to("dan")
    assert played(decided) == "AH 4H 2H"


@pytest.mark.parametrize(
    ("text", "told"),
    [("play 4", "don't hold"), ("play 9S", "Only trumps"), ("paly 9", "Did you mean")],
)
def test_a_bad_answer_is_refused_at_once_and_keeps_the_one_before(decided, text, told):
    decided.dm("cat", "play 2")
    assert told in decided.dm("cat", text).to("cat")
    decided.dm("bob", "4")
    assert played(decided) == "AH 4H 2H"


def test_an_answer_that_arrives_after_its_turn_has_come_is_played(decided):
    sent_at = decided.now + timedelta(seconds=1)
    decided.wait("1m")
    decided.dm("bob", "4")
    decided.dm("cat", "9", at=sent_at)
    assert played(decided) == "AH 4H 9H"


def test_a_card_sent_before_the_trick_was_decided_is_not_kept(game):
    sent_at = game.now
    game.dm("ann", "play A")
    assert "isn't your turn" in game.dm("cat", "play 9", at=sent_at).to("cat")


def test_a_takeback_drops_the_answers_and_the_next_lead_invites_afresh(decided):
    invitation = decided.last("dan")
    decided.dm("cat", "9")
    decided.dm("ann", "undo")
    assert "cancelled the moves that you sent ahead" in decided.dm("bob", "yes").to("cat")
    assert INVITED in decided.dm("ann", "play A").to("cat")
    assert "has been taken back since" in decided.dm("dan", "6", reply_to=invitation).to("dan")
    decided.dm("bob", "4")
    assert played(decided) == "AH 4H"


def test_an_invitation_that_quiet_hours_have_outlasted_gives_way_to_the_prompt(game):
    game.dm("cat", "quiet 13-20")
    game.wait("2h")
    game.dm("ann", "play A")
    assert not game.dm("bob", "4").to("cat")
    (told,) = [told.text for told in game.wait("7h").told if told.to == address("cat")]
    assert told.startswith("Your turn to play") and "early" not in told


@pytest.mark.parametrize("turn_comes_first", [False, True])
def test_yes_confirms_a_guess_at_an_early_card(decided, turn_comes_first):
    assert "Did you mean play 9♥?" in decided.dm("cat", "maybe the 9").to("cat")
    messages = [("cat", "yes"), ("bob", "4")]
    for who, text in reversed(messages) if turn_comes_first else messages:
        decided.dm(who, text)
    assert played(decided) == "AH 4H 9H"


def test_an_edit_can_change_an_early_card(decided):
    decided.dm("cat", "play 9")
    assert "Did you mean" in decided.dm("cat", "play 2", edits=f"${decided.sent}").to("cat")
    decided.dm("cat", "yes")
    decided.dm("bob", "4")
    assert played(decided) == "AH 4H 2H"


def test_a_reply_in_a_chat_to_an_old_invitation_is_not_kept_for_the_next(game):
    game.dm("ann", "play A then K")
    old = game.last("cat")
    for who, card in (("cat", "9"), ("dan", "6"), ("bob", "4")):
        game.dm(who, card)
    assert "trick that is over" in game.dm("cat", "play 2", reply_to=old).to("cat")
    tips = re.findall("Tip: .*", Reply(game.log).to("cat"))
    assert len(tips) == len(set(tips)) and "early off" in tips[-1]


def test_someone_who_is_lost_is_shown_the_invitation_again(decided):
    assert INVITED in decided.dm("cat", "fnord").to("cat")
    assert "You can play to a trick" in decided.dm("cat", "help").to("cat")


def two_hands(chat, third="cat"):
    """Ann has the lead in both. In x, each holds what the player on their right has in w."""
    hands = ["AH 5H 4H 10H", "QH JD 8H 7H", "JH HJ 2H 9H", "KH LJ 3H 6H"]
    return ann_to_lead(chat, hands, "hands 2", third)


def test_a_turn_is_shown_before_an_invitation_and_a_card_goes_to_the_one_on_show(chat):
    two_hands(chat)
    chat.dm("ann", "w play A, x play 6")
    prompt = chat.dm("bob", "x play 5").to("cat")
    assert prompt.startswith("Your turn to play in hand x") and INVITED not in prompt
    chat.wait("2m")
    assert "don't hold" in chat.dm("cat", "play 9").to("cat")
    assert chat.dm("cat", "7").to("cat").startswith(f"{INVITED} in hand w")
    assert "Noted for hand w" in chat.dm("cat", "9").to("cat")
    assert played(chat, 1) == "6H 5H 7H"


def test_undo_asks_which_hand_once_a_card_has_been_played_in_another(chat):
    two_hands(chat)
    for who, text in (("ann", "w A, x 6"), ("bob", "x A"), ("dan", "w 6"), ("dan", "x 9")):
        chat.dm(who, text)
    chat.dm("bob", "w 7")
    chat.dm("cat", "w 9")
    reply = chat.dm("dan", "undo")
    assert "“w undo” or “x undo”" in reply.to("dan") and len(reply.told) == 1
    assert "in hand x is taken back" in chat.dm("dan", "x undo").to("dan")


def test_a_number_that_may_be_a_low_bid_is_not_taken_for_an_early_card(chat):
    chat.four("hands 2", HANDS)
    for who, text in (("ann", "bid 6 hearts"), ("bob", "pass"), ("cat", "pass"), ("dan", "pass")):
        chat.dm(who, f"w {text}")
    for who, text in (("ann", "w keep"), ("ann", "w play A"), ("bob", "x bid 9")):
        chat.dm(who, text)
    assert "“w 9” or “x 9”" in chat.dm("cat", "9").to("cat")


def test_an_invitation_is_never_a_mail_of_its_own(chat):
    ann_to_lead(chat, HANDS, third=GRAN)
    assert not chat.dm("ann", "play A").to(GRAN) and not chat.wait("5h").to(GRAN)
    assert "Nothing can beat A♥" in chat.dm(GRAN, "score").to(GRAN)


def test_it_rides_in_a_mail_that_goes_anyway_and_a_reply_answers_both(chat):
    two_hands(chat, GRAN)
    chat.dm("ann", "w play A, x play 6")
    assert f"{INVITED} in hand w" in chat.dm("bob", "x play 5").to(GRAN)
    assert not chat.dm(GRAN, "x play 7\nw play 9").to(GRAN)
    assert not chat.dm("bob", "w play 8").to(GRAN) and not chat.wait("1h").to(GRAN)
    assert played(chat) == "AH 8H 9H"


def test_a_reply_to_an_old_invitation_never_answers_a_later_trick(chat):
    ann_to_lead(chat, HANDS, third=GRAN)
    chat.dm("ann", "play A then K")
    chat.dm(GRAN, "hand")
    old = chat.last(GRAN)
    for who, card in ((GRAN, "9"), ("bob", "4"), ("dan", "6")):
        chat.dm(who, card)
    assert played(chat) == "AH 4H 9H 6H KH"
    assert "earlier mail" in chat.dm(GRAN, "play 2", reply_to=old).to(GRAN)


def test_a_reply_that_answers_only_the_invitation_is_echoed_with_the_prompt_it_left(chat):
    two_hands(chat, GRAN)
    chat.dm("ann", "w play A, x play 6")
    chat.dm("bob", "x play 5")
    assert not chat.dm(GRAN, "play 9").to(GRAN)
    mail = chat.wait("6m").to(GRAN)
    assert "Your turn to play in hand x" in mail and "I'll play 9♥" in mail
