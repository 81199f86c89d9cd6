"""Moves and questions as people say them, and talk that only sounds like them."""

import random
import re

import pytest

from tenpoint.commands.registry import BY_NAME
from tenpoint.parsing import spoken_moves, words
from tenpoint.parsing.move_forms import Sureness
from tests.support.chat import ROOM, address
from tests.support.speech import CASES, outcome, rows_of

ROWS = [*rows_of(CASES / "speech.tsv"), *rows_of(CASES / "speech_kinds.tsv")]
MOVES = [
    row["text"] for row in ROWS if re.match("bid|pass|trump|keep|give|disc|play", row["result"])
]


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row['place']} {row['text']!a}")
def test_a_phrase_gives_its_result(row):
    kind, _, wanted = row["result"].partition(" ")
    if kind == "tell":
        told = outcome(row)
        assert wanted in told and told.startswith("tell") and "understand" not in told
    else:
        assert outcome(row) == row["result"]


@pytest.mark.parametrize(
    "frame",
    ["don't {}", "{} if Cat agrees", "if Cat agrees, {}", "{}, just kidding", "should {}?", "{}?"],
)
def test_no_move_survives_a_denial_a_condition_or_a_question_mark(frame):
    single = [text.rstrip(".!") for text in MOVES if not re.search(r"[,.] |!|but| so ", text)]
    heard = {text: spoken_moves.find_move(words.split(frame.format(text))) for text in single}
    assert len(heard) > 80
    assert [text for text, move in heard.items() if move and move.sureness > Sureness.UNSURE] == []


@pytest.mark.slow
def test_any_jumble_of_those_words_is_survived_and_answered_in_private(playing):
    chance, words = random.Random(1), " ".join(row["text"] for row in ROWS).split()
    for _ in range(300):
        text = " ".join(chance.choices(words, k=chance.randint(1, 5)))
        playing.dm("bob", "score")
        assert playing.dm("bob", text).to("bob"), text


def test_a_guess_buzzes_its_player_alone_and_lapses_with_the_turn(playing):
    assert not playing.say("bob", "king of hearts").told
    reply = playing.say("ann", "queen of hearts")
    assert reply.buzzed == [address("ann")] and not reply.room
    assert "still yours" in playing.dm("ann", "no").to("ann")
    playing.say("ann", "queen of hearts")
    for move in ("A", "4", "9", "6"):
        playing.dm(playing.on_turn(), move)
    assert "no open question" in playing.dm("ann", "yes").to("ann")
    assert "play QH" not in playing.moves()


def test_a_guess_is_not_confirmed_by_a_yes_to_a_friend_or_by_a_late_ok(playing):
    playing.say("ann", "the queen")
    assert "say “yes” here" in playing.say("ann", "yes").to("ann")
    playing.wait("1h")
    assert not playing.say("ann", "yes").told
    assert "want to be sure" in playing.dm("ann", "ok").to("ann")
    assert "You lead Q♥" in playing.dm("ann", "Yes please").to("ann")


def test_a_guessed_moon_is_still_confirmed_and_a_guessed_suit_is_kept(bidding):
    bidding.dm("ann", "maybe the moon")
    assert "lose the game" in bidding.dm("ann", "yes").to("ann") and not bidding.moves()
    assert "bid 6 in hearts?" in bidding.dm("ann", "bud 6 hearts").to("ann")
    bidding.dm("ann", "ok")
    for who in ("bob", "cat", "dan"):
        bidding.say(who, "pass")
    assert bidding.moves()[-1] == "trump H"


def test_an_edit_that_makes_a_move_is_asked_about_and_one_of_a_move_changes_nothing(bidding):
    assert "Did you mean bid 6?" in bidding.say("ann", "bid 6", edits="$talk").to("ann")
    assert not bidding.moves() and not bidding.say("bob", "pass", edits="$talk").told
    move = bidding.message("ann", "bid 5")
    bidding.dealer.receive(move)
    assert "“undo”" in bidding.dm("ann", "bid 7", edits=move.id).to("ann")
    assert "new message" in bidding.dm("ann", "resign", edits="$talk").to("ann")
    assert bidding.moves() == ["bid 5"] and not bidding.table().vote


def test_a_line_that_is_a_command_keeps_its_meaning(bidding):
    assert "I'll call you Jack" in bidding.dm("ann", "name Jack").to("ann")
    assert "Jack says: “6”" in bidding.dm("ann", "say 6").room
    assert not bidding.moves()


@pytest.mark.parametrize(
    "text",
    [
        "w bid 5, y bid 6",
        "W: I'll go 5; Y: six please",
        "bid 5 in w and bid 6 in hand y",
        "maple\nhand w:\nbid 5\ny\nbid 6",
        "w hint\nbid 5\ny bid 6",
    ],
)
def test_one_message_can_answer_several_hands(chat, text):
    chat.four("hands 3")
    chat.dm("cat", "y pass")
    chat.dm("bob", "y pass")
    chat.dm("dan", "y pass")
    chat.dm("ann", text)
    assert (chat.moves(0), chat.moves(2)[2]) == (["bid 5"], "bid 6")


def test_the_answer_says_which_of_several_moves_were_only_asked_about(chat):
    chat.dm("ann", "solo club hands 2")
    told = chat.dm("ann", "w bid 10, x bud 10").to("ann")
    assert "Did you mean bid 10 in hand x?" in told and "not carry out “x bid 10”" in told
    assert "is done: “w bid 10”" in told


@pytest.mark.parametrize(("wait", "counts"), [("1m", True), ("1h", False)])
def test_a_yes_in_the_room_needs_no_prefix_just_after_a_question(bidding, wait, counts):
    bidding.say("ann", "shoot the moon")
    bidding.wait(wait)
    assert not bidding.say("bob", "yes").told
    bidding.say("ann", "Yes!")
    assert bidding.moves() == ["bid moon"] * counts


@pytest.mark.parametrize(
    "text", ["!weather", "!roll 2d6", "!poll Pizza?", "!ping", "!roll 6", "!queue"]
)
def test_a_word_that_is_near_none_of_ours_is_another_bots(bidding, text):
    assert not bidding.say("ann", text).told


@pytest.mark.parametrize("text", ["I'll go 66 miles", "not the ace", "now what then", "sad day"])
def test_a_suggestion_is_made_only_when_it_is_likely(bidding, text):
    assert "Did you mean" not in bidding.dm("bob", text).to("bob")


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("new minutes 5", "don't know the option “minutes”"),
        ("new easy", "I left out “easy”"),
        ("new\ninvite gran@example.org by Friday", "left out “by Friday”"),
    ],
)
def test_words_that_a_command_cannot_use_are_neither_dropped_nor_bent(chat, text, told):
    assert told in chat.dm("ann", text).to("ann")


@pytest.mark.parametrize("command", BY_NAME.values(), ids=lambda command: command.name)
@pytest.mark.slow
def test_whoever_writes_in_private_is_answered_there(playing, command):
    for who in ("ann", "bob", "eve"):
        for _ in range(2):
            is_silenced = command.name == "stop"
            assert playing.dm(who, command.example).to(who) or is_silenced


def test_thanks_gets_no_complaint_but_cannot_go_on_for_ever(bidding):
    answers = [bidding.dm("bob", "Thanks!").to("bob") for _ in range(14)]
    assert answers[0] == "All good." and answers[-1] == ""
    assert not bidding.say("bob", "thanks", ROOM).told


@pytest.mark.parametrize("between", ["no, I was talking about dinner", "bid 3", "forget me\nno"])
def test_a_guess_does_not_outlive_other_talk(bidding, between):
    bidding.say("ann", "7")
    bidding.dm("ann", between)
    assert "no open question" in bidding.dm("ann", "yes").to("ann")


def test_an_ok_to_another_answer_or_a_yes_to_another_question_plays_no_guess(bidding):
    bidding.dm("ann", "bud 6")
    first = bidding.last("ann")
    bidding.dm("ann", "bud 9")
    bidding.dm("ann", "yes", reply_to=first)
    bidding.dm("ann", "score")
    bidding.dm("ann", "👍")
    assert not bidding.moves()
    bidding.dm("ann", "bid 6")
    bidding.say("bob", "7")
    bidding.dm("ann", "undo")
    bidding.dm("dan", "no")
    bidding.say("bob", "yes")
    bidding.dm("bob", "yes")
    assert bidding.moves() == ["bid 6"]


def test_a_yes_to_two_guesses_is_asked_which(chat):
    chat.rigged(lambda: chat.dealer.receive(chat.message("ann", "solo club hands 2 moon off")))
    chat.dm("ann", "w bud 10, x bud 10")
    assert "“w yes” or “x yes”" in chat.dm("ann", "yes").to("ann")


def test_the_jack_from_someone_who_has_only_the_off_jack_is_asked_about(playing):
    playing.dm("ann", "play Q")
    assert "Did you mean play J♦?" in playing.dm("bob", "I'll put the jack on it.").to("bob")
    playing.dm("bob", "yes i do! the jack of diamonds")
    assert playing.moves()[-1] == "play JD"


def test_a_request_beside_a_move_is_done_too(bidding):
    assert "I'll call you Annie" in bidding.dm("ann", "Thanks! Call me Annie. Bid 6.").to("ann")
    assert bidding.moves() == ["bid 6"]


def test_a_long_run_of_one_word_is_survived(bidding):
    for word in ("👍", "pass ", "play 4 ", "in h ", "ok ", "a, ", "no. "):
        assert not bidding.say("ann", word * (990 // len(word)) + " x y z").room


@pytest.mark.parametrize("text", ["Yes please.\nsay Hi all", "say Hi all\nyes", "yes\nname Annie"])
def test_a_yes_beside_another_command_plays_the_guess(bidding, text):
    bidding.dm("ann", "bud 6")
    bidding.dm("ann", text)
    assert bidding.moves() == ["bid 6"]


def test_someone_who_is_asked_learns_how_to_move_in_the_room(playing):
    assert "start with “play”" in playing.say("ann", "Q♥").to("ann")
    assert "start with" not in playing.say("ann", "play quen").to("ann")


def test_a_hint_can_be_asked_for_politely(bidding):
    assert "Hint" in bidding.dm("ann", "Oh dear. I'm not sure, could you give me a hint?").to("ann")
