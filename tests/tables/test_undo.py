"""Taking a move back, and making sure that nothing from before can act afterwards."""

from datetime import timedelta

import pytest

from tenpoint.model.policy import MAX_TAKEBACKS_IN_A_HAND
from tests.support.chat import ROOM, address
from tests.support.prompts import cards_in

GRAN = "gran@example.org"


@pytest.fixture
def alone(chat):
    """Ann is to lead against three robots, at the tutorial's cards."""
    for text in ("tutorial", "bid 5 hearts", "keep"):
        chat.dm("ann", text)
    return chat


def test_one_opponents_yes_takes_a_card_back(playing):
    playing.dm("ann", "play Q")
    asked = playing.dm("ann", "undo")
    assert set(asked.buzzed) == {address("bob"), address("dan")}
    assert "no open question" in playing.dm("cat", "yes").to("cat")
    done = playing.say("dan", "yes")
    assert "Ann takes back Q♥" in done.room and "not yours yet" in done.to("bob")
    assert done.to("ann").startswith("Your turn to play") and "A♥ Q♥ 5♥ 3♥" in done.to("ann")
    playing.dm("ann", "play A")
    assert playing.moves()[-2:] == ["keep", "play AH"] and not playing.table().outcome.undone_freely


def test_a_no_is_final(playing):
    playing.dm("ann", "play Q\nundo")
    assert "Bob says no" in playing.dm("bob", "no").to("ann")
    assert "was refused" in playing.dm("ann", "undo").to("ann")
    assert "no open question" in playing.dm("dan", "yes").to("dan")


def test_the_game_does_not_wait_and_the_request_lapses(playing):
    playing.dm("ann", "play Q")
    playing.dm("ann", "undo")
    playing.dm("bob", "play K")
    assert "no open question" in playing.dm("dan", "yes").to("dan")
    told = playing.dm("ann", "undo").to("ann")
    assert "Play went on" in told and "Bob has moved since" in told


def test_a_move_that_was_ordered_for_another_person_is_theirs_all_the_same(playing):
    playing.dm("bob", "next K")
    playing.dm("ann", "play Q")
    assert "Bob has moved since" in playing.dm("ann", "undo").to("ann")


def test_with_no_person_to_ask_it_happens_at_once_with_the_robots_moves(alone):
    before = alone.moves()
    for card in ("ace", "5"):
        alone.dm("ann", card)
    alone.dm("ann", "undo")
    assert len(alone.moves()) == len(before) + 4
    assert "You take back A♥" in alone.dm("ann", "undo").to("ann")
    assert alone.moves() == before
    assert "new cards have been seen" in alone.dm("ann", "undo").to("ann")


def test_such_a_game_is_rated_apart(chat):
    chat.rigged(lambda: chat.dealer.receive(chat.message("ann", "solo club")))
    chat.dm("ann", "bid 10")
    assert "Your turn to bid" in chat.dm("ann", "undo").to("ann")
    chat.dm("ann", "resign")
    assert chat.dm("ann", "stats").to("ann").startswith("Games with robots and takebacks")


def test_it_is_refused_before_any_move_after_the_hand_and_where_it_is_off(chat):
    chat.four("undo off")
    assert "without undo" in chat.dm("ann", "pass\nundo").to("ann")
    chat.dm("eve", "solo club")
    assert "no move" in chat.dm("eve", "undo").to("eve")
    while not chat.table().sheet:
        chat.step()
    assert "hand has ended" in chat.dm("eve", "undo").to("eve")


def test_discards_come_back_together_and_stay_secret(chat):
    chat.four(hands=["AH KH QH JH 10H 3H 4H 5H 6H", "", "", ""])
    for who, move in (("ann", "bid 6 h"), ("bob", "pass"), ("cat", "pass"), ("dan", "pass")):
        chat.say(who, move)
    chat.dm("ann", "discard 4 5")
    asked, done = chat.say("ann", "!undo"), chat.dm("bob", "yes")
    assert not {"4♥", "5♥"} & {*cards_in(asked.room + asked.to("bob") + done.room + done.to("bob"))}
    assert len(chat.hand().held[0]) == 9


def test_orders_from_before_are_dropped_and_their_player_is_told(bidding):
    bidding.dm("cat", "bid 7")
    bidding.dm("ann", "pass\nundo")
    assert "cancelled the moves that you sent ahead" in bidding.dm("bob", "yes").to("cat")
    bidding.dm("ann", "bid 5")
    assert "Your turn to bid" in bidding.dm("bob", "pass").to("cat")


@pytest.mark.parametrize("how", ["late", "reply"])
def test_an_answer_to_the_old_position_is_not_played_on_the_new_one(bidding, how):
    bidding.dm("ann", "bid 5")
    stale = bidding.message(
        "bob", "bid 6", reply_to=bidding.last("bob") if how == "reply" else None
    )
    bidding.dm("ann", "undo")
    bidding.dm("dan", "yes")
    bidding.dm("ann", "pass")
    stale.sent_at = bidding.now if how == "reply" else stale.sent_at
    bidding.dealer.receive(stale)
    told = bidding.settle().to("bob")
    assert "has been taken back since" in told and "Your turn to bid" in told
    assert bidding.moves() == ["pass"]


def test_a_step_of_the_clock_does_not_make_an_old_answer_new(bidding):
    bidding.dm("ann", "bid 5")
    stale = bidding.message("bob", "bid 6", ROOM)
    for who, text in (("ann", "undo"), ("dan", "yes"), ("ann", "pass")):
        bidding.dm(who, text)
    bidding.wait("1m")
    bidding.uow.clock()
    step = timedelta(hours=1)
    bidding.now -= step
    stale.sent_at -= step  # A channel goes by a message's age.
    bidding.dealer.receive(stale)
    assert "has been taken back since" in bidding.settle().room
    bidding.say("bob", "bid 7")
    assert bidding.moves() == ["pass", "bid 7"]


def test_an_old_mail_neither_moves_nor_undoes_again(chat):
    chat.rigged(lambda: chat.dealer.receive(chat.message(GRAN, "solo club")))
    first = chat.last(GRAN)
    chat.dm(GRAN, "bid 10")
    second = chat.last(GRAN)
    chat.dm(GRAN, "undo")
    assert "has been taken back since" in chat.dm(GRAN, "bid 10", reply_to=first).to(GRAN)
    chat.dm(GRAN, "bid 10")
    assert "has been taken back since" in chat.dm(GRAN, "undo", reply_to=second).to(GRAN)
    assert chat.moves()[0] == "bid 10"


def test_an_undo_that_comes_late_does_not_take_a_later_move(alone):
    alone.dm("ann", "ace")
    late = alone.message("ann", "undo")
    alone.dm("ann", "5")
    before = alone.moves()
    alone.dealer.receive(late)
    assert "moved again" in alone.settle().to("ann") and alone.moves() == before


@pytest.mark.parametrize("text", ["Oops", "take that back", "cancel that", "oops, wrong card!"])
@pytest.mark.parametrize("room", [None, ROOM])
def test_oops_asks_whether_an_undo_is_meant(playing, text, room):
    playing.dm("ann", "play Q")
    reply = playing.say("ann", text, room)
    assert "take back your move, play Q♥?" in reply.to("ann") and len(reply.told) == 1
    assert "Do you allow it?" in playing.dm("ann", "yes").to("bob")


def test_with_several_hands_it_is_the_last_move_unless_a_letter_is_given(chat):
    chat.rigged(lambda: chat.dealer.receive(chat.message("ann", "solo club hands 2 moon off")))
    chat.dm("ann", "w bid 10\nx bid 10")
    assert "“w undo” or “x undo”" in chat.dm("ann", "undo").to("ann")
    chat.dm("ann", "undo w")
    chat.dm("ann", "w bid 10")
    assert "bid 10 in hand w" in chat.dm("ann", "undo").to("ann")


def test_takebacks_cannot_hold_a_turn_for_ever(alone):
    for _ in range(MAX_TAKEBACKS_IN_A_HAND + 1):
        alone.dm("ann", "ace")
        told = alone.dm("ann", "undo").to("ann")
    assert "can be taken back in one hand" in told


CORRECTIONS = ["oops no i meant the 5", "actually the 5", "play the 5 instead", "no wait, 5"]


@pytest.mark.parametrize("text", [*CORRECTIONS, "wait actually can i change that to the 5?"])
def test_a_correction_asks_whether_an_undo_is_meant(playing, text):
    playing.dm("ann", "A")
    assert "take back your move, play A♥?" in playing.dm("ann", text).to("ann")


@pytest.mark.parametrize("text", CORRECTIONS)
def test_a_correction_that_comes_too_late_is_not_played_on_the_next_turn(playing, text):
    for move in ("A", "4", "9", "6"):
        playing.dm(playing.on_turn(), move)
    told = playing.dm("ann", text).to("ann")
    assert "Too late to undo" in told and "Did you mean play 5♥?" in told
    assert playing.moves()[-1] == "play 6H"


def test_much_later_actually_is_only_a_word(playing):
    for move in ("A", "4", "9", "6"):
        playing.dm(playing.on_turn(), move)
    playing.wait("1h")
    playing.dm("ann", "actually the 5")
    assert playing.moves()[-1] == "play 5H"
