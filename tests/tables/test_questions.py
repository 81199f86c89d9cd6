"""A short answer goes to the question that its sender saw last, and to no other."""

from datetime import timedelta

import pytest
from sqlalchemy import text

from tenpoint.store import pruning
from tests.support.chat import ROOM, address

GRAN = "gran@example.org"
OTHER_ROOM = "!other:example.org"


@pytest.fixture
def two_open(bidding):
    """Dan has been asked to resign and, two days later, to let Ann take back her bid."""
    bidding.dm("bob", "resign")
    bidding.vote = bidding.last("dan")
    bidding.wait("2d")
    bidding.dm("ann", "bid 6")
    assert "Do you allow it?" in bidding.dm("ann", "undo").to("dan")
    return bidding


@pytest.fixture
def two_tables(bidding):
    """Ann is to bid at maple and at birch."""
    bidding.dm("ann", "new")
    bidding.rigged(lambda: bidding.dealer.receive(bidding.message("ann", "birch fill club")))
    return bidding


@pytest.fixture
def mixed(chat):
    """Ann is to bid. Gran plays by mail, with Dan as her partner."""
    chat.say("ann", f"!new\ninvite {GRAN}")
    chat.dm(GRAN, "yes")
    chat.say("cat", "join")
    chat.rigged(lambda: chat.dealer.receive(chat.message("dan", "join", ROOM)))
    return chat


@pytest.mark.parametrize("answer", ["yes", "maple yes", "Yes please", "ok", "y", "yes to the undo"])
@pytest.mark.parametrize("settled_by", [("dan", None), ("bob", "yes"), ("bob", "pass")])
def test_a_late_or_second_answer_does_not_fall_through_to_an_older_question(
    two_open, answer, settled_by
):
    two_open.dm(settled_by[0], settled_by[1] or answer)
    assert two_open.dm("dan", answer).to("dan")
    assert two_open.table().vote and two_open.table().outcome.resigned is None


def test_the_older_question_is_mentioned_and_can_be_answered_by_its_tables_name(two_open):
    told = two_open.dm("dan", "yes").to("dan")
    assert two_open.moves() == [] and "resigning the game" in told and "“maple yes”" in told
    assert "Game over" in two_open.dm("dan", "maple yes").room


def test_someone_who_named_the_table_is_told_other_words_for_its_older_question(two_open):
    assert "“maple no to resign”" in two_open.dm("dan", "maple no").to("dan")
    assert "wants to play on" in two_open.dm("dan", "maple no to resign").room


def test_a_reply_answers_the_question_that_it_replies_to(two_open):
    assert "wants to play on" in two_open.dm("dan", "no", reply_to=two_open.vote).room
    assert "already answered" in two_open.dm("dan", "yes", reply_to=two_open.vote).to("dan")
    two_open.dm("dan", "yes")
    assert two_open.moves() == []


def test_an_answer_that_was_written_before_a_question_came_is_not_for_it(bidding):
    bidding.dm("ann", "bid 6")
    bidding.dm("ann", "undo")
    late = bidding.message("dan", "no")
    bidding.dm("bob", "resign")
    bidding.dealer.receive(late)
    assert "Dan says no" in bidding.settle().room and bidding.table().vote


def test_a_question_that_only_the_room_has_heard_leaves_a_private_yes_in_doubt(bidding):
    bidding.dm("bob", "resign")
    bidding.dm("ann", "bid 6")
    bidding.unreachable.add(address("dan"))
    bidding.dm("ann", "undo")
    bidding.dm("dan", "yes")
    assert bidding.moves() == ["bid 6"] and bidding.table().outcome.resigned is None


def test_a_yes_that_crosses_with_the_senders_own_question_does_nothing(bidding):
    bidding.dm("cat", "resign")
    for message in [bidding.message("ann", "bid moon"), bidding.message("ann", "yes")]:
        bidding.dealer.receive(message)
    assert "before my last question reached you" in bidding.settle().to("ann")
    bidding.dm("ann", "yes")
    assert bidding.moves() == ["bid moon"] and bidding.table().outcome.resigned is None


@pytest.mark.parametrize("room", [None, ROOM])
@pytest.mark.parametrize("asked_before", ["forget me", "bid moon"])
def test_a_yes_to_an_undo_neither_erases_its_sender_nor_shoots_the_moon(chat, asked_before, room):
    chat.four("hands 2")
    chat.dm("bob", f"x {asked_before}")
    chat.dm("ann", "w bid 6")
    chat.dm("ann", "undo")
    chat.dm("dan", "yes")
    assert "too late" in chat.say("bob", "yes", room).to(room or "bob")
    assert chat.moves(1) == [] and chat.table().seat_of(address("bob")) == 1


def test_a_yes_to_a_leagues_invitation_cancels_no_game(bidding):
    bidding.say("ann", "!cancel")
    bidding.say("eve", "!league new Winter\nleague add @bob:example.org", OTHER_ROOM)
    assert "Bob is in Winter" in bidding.dm("bob", "yes").to(OTHER_ROOM)
    bidding.dm("bob", "yes")
    assert bidding.table().vote_waits_for(address("bob"))


def test_a_yes_in_a_room_answers_nothing_that_is_about_another_place(bidding):
    bidding.dm("ann", "forget me")
    assert "can't tell" in bidding.say("ann", "!yes").room
    assert bidding.table().seat_of(address("ann")) == 0


def test_a_yes_in_the_room_counts_before_the_rooms_copy_of_the_question_has_come(bidding):
    bidding.dm("ann", "bid 6")
    bidding.unreachable.add(ROOM)
    bidding.dm("ann", "undo")
    bidding.say("dan", "yes")
    assert bidding.moves() == []


def test_a_mail_that_asks_two_things_takes_no_plain_yes(mixed):
    mixed.unreachable.add(GRAN)
    mixed.say("dan", "!resign")
    mixed.dm("ann", "bid 6")
    mixed.dm("ann", "undo")
    mixed.unreachable.clear()
    mixed.settle()
    told = mixed.dm(GRAN, "yes").to(GRAN)
    assert "more than one thing" in told and "“maple yes to undo”" in told
    mixed.dm(GRAN, "maple yes to undo")
    assert mixed.moves() == [] and mixed.table().outcome.resigned is None


def test_the_newest_mail_stands_for_the_last_question_but_not_for_an_older_one(mixed):
    mixed.say("dan", "!resign")
    assert "Send “yes” or “no”" in mixed.dm("ann", "bid 6").to(GRAN)
    mixed.dm("ann", "undo")
    mixed.dm("dan", "no")
    assert "Send “maple yes”" in mixed.dm(GRAN, "hand").to(GRAN)
    assert "nothing was done" in mixed.dm(GRAN, "yes").to(GRAN)
    assert "Game over" in mixed.dm(GRAN, "maple yes").room


@pytest.mark.parametrize("loose", ["ok", "👍", "y", "Yes it did snow"])
def test_what_cannot_be_taken_back_needs_a_plain_yes(bidding, loose):
    bidding.dm("bob", "resign")
    assert "want to be sure about resigning" in bidding.dm("dan", loose).to("dan")
    assert "Game over" in bidding.dm("dan", "yes").room


@pytest.mark.parametrize(
    ("opening", "kind"), [("league new W", "league"), ("challenge 1", "challenge")]
)
def test_ending_a_league_or_a_challenge_is_confirmed_first(chat, opening, kind):
    chat.say("ann", f"!{opening}")
    for answer in ("no", "!status\nyes"):
        assert "now?" in chat.say("ann", f"!{kind} end").room
        chat.say("bob", "!yes")
        for line in answer.splitlines():
            assert "ended" not in chat.say("ann", f"!{line.lstrip('!')}").room
    chat.say("ann", f"!{kind} end")
    assert "Ann has ended" in chat.say("ann", "yes").room


@pytest.mark.parametrize("name", ["birch", "Birch please", "the birch one", "at birch."])
@pytest.mark.parametrize("command", ["bid 10", "pause", "say Good luck all"])
def test_a_tables_name_finishes_the_command_that_raised_which_one(two_tables, command, name):
    assert "Which" in two_tables.dm("ann", command).to("ann")
    told = two_tables.dm("ann", name).to("ann")
    birch, maple = two_tables.table("birch"), two_tables.table("maple")
    assert (
        "bid 10" in two_tables.moves(name="birch")
        or birch.pause.is_paused
        or "nobody heard" in told
    )
    assert not maple.moves_made and not maple.pause.is_paused
    assert "only a table's name" in two_tables.dm("ann", "maple").to("ann")


def test_a_letter_finishes_it_too_and_y_is_then_no_yes(chat):
    chat.four("hands 3")
    chat.dm("cat", "pass")  # So Dan's turn in y takes the place of his early bid in w.
    assert "Which one?" in chat.dm("dan", "bid 7").to("dan")
    assert "which one you meant" in chat.dm("dan", "yes").to("dan")
    assert "Hand y: You bid 7" in chat.dm("dan", "y").to("dan")


def test_the_name_does_not_carry_a_move_to_a_later_turn(two_tables):
    two_tables.dm("ann", "pass")
    two_tables.wait("73h")
    moves = two_tables.moves(name="maple")
    assert two_tables.dm("ann", "maple").to("ann") and two_tables.moves(name="maple") == moves


@pytest.mark.parametrize("word", ["k", "K", "k."])
def test_k_is_neither_yes_nor_the_king_while_a_question_is_open(playing, word):
    playing.dm("ann", "play A")
    playing.dm("bob", "maybe the 4")
    told = playing.dm("bob", word).to("bob")
    assert "could be an answer or a move" in told and "“play K”" in told and "4♥" in told
    playing.dm("bob", "yes")
    assert playing.moves()[-1] == "play 4H"


def test_k_is_the_king_only_straight_after_the_prompt(playing):
    playing.dm("ann", "play A")
    playing.dm("bob", "score")
    assert "Did you mean play K♥?" in playing.dm("bob", "k").to("bob")
    playing.dm("bob", "hand\nno")
    playing.dm("bob", "k")
    assert playing.moves()[-1] == "play KH"


def test_ill_pass_in_answer_to_an_invitation_passes_no_hand(bidding):
    bidding.say("eve", "!league new Winter\nleague add @ann:example.org", OTHER_ROOM)
    assert "“maple pass”" in bidding.dm("ann", "I'll pass").to("ann") and not bidding.moves()
    bidding.dm("ann", "maple pass")
    assert bidding.moves() == ["pass"]


def test_not_this_week_declines_an_invitation(chat):
    chat.say("ann", "!new\ninvite @bob:example.org")
    chat.dm("bob", "Not this week")
    assert chat.table().held_for(address("bob")) is None


def test_a_command_in_doubt_is_asked_about(bidding):
    assert "Did you mean “name annie”?" in bidding.dm("ann", "call me annie").to("ann")
    assert "I'll call you annie" in bidding.dm("ann", "yes").to("ann")


def test_that_question_lapses_with_another_command(bidding):
    bidding.dm("ann", "call me nan")
    bidding.dm("ann", "bid 6")
    assert "too late" in bidding.dm("ann", "yes").to("ann")


def test_one_name_finishes_every_command_of_a_message(two_tables):
    two_tables.dm("ann", "bid 10\npause")
    two_tables.dm("ann", "birch")
    assert "bid 10" in two_tables.moves(name="birch") and two_tables.table("birch").pause.is_paused


def test_y_does_not_answer_an_older_which_one(chat):
    chat.four("hands 3")
    chat.dm("ann", "w bid 6")
    chat.dm("dan", "bid 7")
    chat.dm("ann", "undo")
    assert "Hand y" not in chat.dm("dan", "y").to("dan") and chat.moves() == []


def test_k_is_only_an_ok_while_no_card_is_due(bidding):
    bidding.dm("ann", "maybe 6")
    assert "play K" not in bidding.dm("ann", "k").to("ann") and bidding.moves() == ["bid 6"]


def test_a_question_that_is_over_a_month_old_is_answered_by_name(chat):
    chat.four("limit off")
    chat.dm("ann", "bid moon")
    chat.now += timedelta(days=32)
    assert "“maple yes”" in chat.dm("ann", "yes").to("ann") and chat.moves() == []
    chat.dm("ann", "maple yes")
    assert chat.moves() == ["bid moon"]


def test_a_settled_question_keeps_none_of_its_senders_words(two_tables):
    two_tables.dm("ann", "say my secret")
    two_tables.dm("ann", "birch")
    stored = two_tables.query(lambda db: db.execute(text("SELECT * FROM question")).all())
    assert stored and "secret" not in str(stored)


def test_old_questions_are_pruned_and_a_forgotten_persons_are_erased(two_open):
    def asked():
        return two_open.query(lambda db: db.scalars(text("SELECT address FROM question")).all())

    two_open.dm("dan", "forget me\nno")
    two_open.dm("dan", "forget me")
    two_open.dm("dan", "yes")
    assert asked() == [address("bob")]
    for who in ("ann", "bob", "cat"):
        two_open.dm(who, "cancel")
    two_open.query(pruning.prune, two_open.now + timedelta(days=61))
    assert asked() == []


def test_a_forgotten_address_leaves_the_commands_that_others_were_asked_about(chat):
    chat.dm(GRAN, "settings")
    chat.dm("ann", "new")
    chat.dm("ann", "new")
    assert "Which table?" in chat.dm("ann", f"invite {GRAN}").to("ann")
    chat.dm(GRAN, "forget me\nyes")
    assert GRAN not in str(chat.query(lambda db: db.execute(text("SELECT * FROM question")).all()))


@pytest.mark.parametrize(
    ("typed", "room"),
    [("Yes! Let's play on.", None), ("Sure\npass", None), ("sure", ROOM), ("yes", ROOM)],
)
def test_a_yes_that_may_mean_something_else_resigns_no_game(bidding, typed, room):
    bidding.dm("bob", "resign")
    assert "I want to be sure" in bidding.say("dan", typed, room).to(room or "dan")
    assert bidding.table().open_deals
    bidding.say("dan", "!yes", room)
    assert not bidding.table().open_deals


def test_a_yes_with_a_no_below_it_is_no_answer(two_open):
    assert "nothing was done" in two_open.dm("dan", "yes\nno").to("dan")
    assert two_open.moves() == ["bid 6"]


@pytest.mark.parametrize(
    ("typed", "is_agreed"),
    [("Yes. Can't wait!", True), ("No problem", True), ("yes. Actually I'm not sure", False)],
)
def test_words_after_a_yes_undo_it_only_if_they_waver(bidding, typed, is_agreed):
    bidding.dm("ann", "maybe 6")
    assert bidding.dm("ann", typed).to("ann") and bool(bidding.moves()) == is_agreed
