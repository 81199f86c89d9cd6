"""Five-handed Pitch at a table: the kitty, the call, and the secret."""

import pytest

from tenpoint.pitch.view import Phase
from tests.support.chat import ROOM, Chat
from tests.support.games import FIVE_HANDS
from tests.support.positions import in_turn, played, seated

ANN_NAMES_HEARTS = "bid 6, pass, pass, pass, pass, hearts"


@pytest.fixture
def calling(chat):
    seated(chat, "five-handed", FIVE_HANDS, ANN_NAMES_HEARTS)
    return chat


def test_only_the_pitcher_sees_the_kitty(chat):
    reply = seated(chat, "five-handed", FIVE_HANDS, "bid 6, pass, pass, pass, pass")
    assert {told.to for told in reply.told if "kitty gave" in told.text} == {"@ann:example.org"}
    assert len(chat.hand().held[0]) == 14


@pytest.mark.parametrize("said", ["call QH", "Q", "I'll call the queen", "calling for the queen"])
def test_a_card_is_called(calling, said):
    assert "Q♥ called" in calling.dm("ann", said).to("ann")


def test_ones_own_card_is_called_only_on_purpose(calling):
    assert "Did you mean call A♥?" in calling.dm("ann", "AH").to("ann")
    assert "you play alone" in calling.dm("ann", "call AH").to("ann")


@pytest.mark.parametrize("said", ["call KH", "I'm calling the king"])
def test_a_second_call_is_no_lead(calling, said):
    assert "waiting for you to play" in in_turn(calling, f"call QH, {said}").to("ann")
    assert played(calling) == ""


def what_the_others_are_told(hands):
    """Up to Cat's turn in the first trick. Dan, Eve or Ann holds the called 8."""
    chat = Chat()
    seated(chat, "five-handed", hands, f"{ANN_NAMES_HEARTS}, call 8H")
    for move in ("play AH", "play 4H"):
        for who in ("bob", "cat"):
            for asked in ("status", "hand", "hint", "undo", "cancel", "games", "history", "played"):
                chat.dm(who, asked)
        chat.say("bob", "status")
        in_turn(chat, move)
    readers = (ROOM, "@bob:example.org", "@cat:example.org")
    theirs = [told for told in chat.log if told.to in readers]
    return [(told.to, told.html, told.letter.buzz, told.letter.picture) for told in theirs]


def test_nothing_that_the_others_are_sent_depends_on_who_holds_the_card():
    ann, bob, cat, *_ = FIVE_HANDS
    eve_has_it = what_the_others_are_told(FIVE_HANDS)
    assert what_the_others_are_told([ann, bob, cat, "2H 9H 8H", "LJ 10H 7H"]) == eve_has_it
    assert what_the_others_are_told(["AH KH 8H", bob, cat, "2H 9H 10H", "LJ 7H 5H"]) == eve_has_it


def test_the_partner_is_known_once_the_card_falls(calling):
    calling.dm("ann", "call QH")
    assert "you are the partner. Only you know." in calling.dm("bob", "hand").to("bob")
    calling.dm("ann", "play AH")
    assert played(calling) == "AH QH"
    assert "Bob had the called Q♥" in calling.say("cat", "status").room


@pytest.mark.parametrize(("called", "is_invited"), [("QH", True), ("8H", False)])
def test_nobody_is_invited_to_play_early_until_the_partner_shows(calling, called, is_invited):
    calling.dm("ann", f"call {called}")
    assert ("You can play early" in calling.dm("ann", "play AH").to("dan")) == is_invited


def test_the_partner_can_order_no_other_card(calling):
    calling.dm("ann", "call QH")
    assert "must play it to this trick" in calling.dm("bob", "next 4H").to("bob")


def test_no_vote_opens_while_the_partner_is_hidden(calling):
    calling.dm("ann", "call 8H")
    assert "can't hold a vote" in calling.say("bob", "!cancel").room
    assert "partner is still secret" in calling.dm("ann", "undo").to("ann")
    assert calling.table().vote is None
    assert calling.hand().table.phase is Phase.PLAY


def test_each_scores_what_their_side_does(chat):
    seated(
        chat, "five-handed target 5", FIVE_HANDS, "bid 5, pass, pass, pass, pass, hearts, call JH"
    )
    over = chat.play_out().room
    ann, bob, cat, dan, eve = chat.table().sheet[0].scores
    assert ann == cat
    assert bob == dan == eve
    assert "Ann bid 5 with Cat" in chat.say("ann", "!history").room
    assert "Ann wins!" in over
    assert "the bidder counts first" in over
