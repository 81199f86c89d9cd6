"""A move goes to the table and the hand that its sender named, wherever the name stands."""

import pytest

from tests.support.chat import ROOM

WAYS = [
    "- {} bid 7",
    "• {}: 7",
    "and {}: bid 7",
    "then {} bid 7",
    "Also on {}, I bid 7",
    "As for {}, bid 7",
    "Sorry for the wait. {}: bid 7",
    "Bid 7 on {}. Sorry for the wait.",
    "bid 7 ({})",
    "[{}] bid 7",
    "**{}** bid 7",
    "{} -> 7",
    "{}:7",
    "{}. bid 7",
    "And on {}:\nbid 7",
]


@pytest.fixture
def two_tables(bidding):
    bidding.say("ann", "!new")
    for who in ("bob", "cat"):
        bidding.say(who, "birch join")
    bidding.rigged(lambda: bidding.dealer.receive(bidding.message("dan", "birch join", ROOM)))
    return bidding


@pytest.mark.parametrize(
    ("typed", "maple", "birch"),
    [
        ("pass on all of them", ["pass"], ["pass"]),
        ("I'll pass on both", ["pass"], ["pass"]),
        ("6 on maple and 5 at birch", ["bid 6"], ["bid 5"]),
        ("pass on birch", [], ["pass"]),
        ("Pass on birch. Bid 6 on maple.", ["bid 6"], ["pass"]),
        ("1. maple 6\n2. birch pass", ["bid 6"], ["pass"]),
        ("Birch: bid 6, it's a fair hand", [], ["bid 6"]),
    ],
)
def test_one_sentence_can_answer_several_tables(two_tables, typed, maple, birch):
    two_tables.dm("ann", typed)
    assert (two_tables.moves(name="maple"), two_tables.moves(name="birch")) == (maple, birch)


@pytest.mark.parametrize("way", WAYS)
def test_a_table_is_named_anywhere_in_a_line(two_tables, way):
    two_tables.dm("ann", "maple bid 6\n" + way.format("birch"))
    assert two_tables.moves(name="maple") + two_tables.moves(name="birch") == ["bid 6", "bid 7"]


@pytest.mark.parametrize("way", WAYS)
def test_so_is_a_hand(chat, way):
    chat.four("hands 2")
    for who in ("bob", "cat", "dan"):
        chat.dm(who, "x pass")
    chat.dm("ann", "w bid 6\n" + way.format("x"))
    assert (chat.moves(0), chat.moves(1)[3]) == (["bid 6"], "bid 7")


@pytest.mark.parametrize(
    "typed", ["Birch was fun. Bid 7", "Good luck on birch. Bid 7", "Bid 7. I did well at birch"]
)
def test_talk_of_another_table_leaves_a_move_unmade(two_tables, typed):
    two_tables.dm("ann", "birch pass")
    assert "You also mention table birch" in two_tables.dm("ann", typed).to("ann")
    assert two_tables.moves(name="maple") == []


@pytest.mark.parametrize(
    "typed", ["Maple is hard. Bid 7", "Bid 7. We cut down the oak", "Willow says hi. Bid 7"]
)
def test_talk_of_the_same_table_or_of_a_tree_does_not(two_tables, typed):
    two_tables.dm("ann", "birch pass")
    two_tables.dm("ann", typed)
    assert two_tables.moves(name="maple") == ["bid 7"]


@pytest.mark.parametrize("typed", ["Yes. I liked birch", "Yes, I did well at birch"])
def test_talk_of_a_table_sends_no_answer_there(two_tables, typed):
    two_tables.dm("ann", "birch maybe 7")
    two_tables.dm("ann", "maple maybe 6")
    assert "You also mention table birch" in two_tables.dm("ann", typed).to("ann")
    assert two_tables.moves(name="maple") == two_tables.moves(name="birch") == []


def test_a_guess_outlasts_a_move_at_another_table(two_tables):
    two_tables.dm("ann", "maple maybe 6")
    two_tables.dm("ann", "birch pass")
    two_tables.dm("ann", "maple yes")
    assert two_tables.moves(name="maple") == ["bid 6"]


@pytest.mark.parametrize("typed", ["*7", "7*", "sorry, 7"])
def test_a_correction_is_no_move_at_the_other_table(two_tables, typed):
    two_tables.dm("ann", "maple bid 6")
    assert "take back your move, bid 6?" in two_tables.dm("ann", typed).to("ann")
    assert two_tables.moves(name="birch") == []


@pytest.mark.parametrize("answers", [["maple\nsorry birch"], ["maple?"], ["no", "maple"]])
def test_which_one_is_not_settled_by_a_name_in_doubt(two_tables, answers):
    two_tables.dm("ann", "bid 7")
    assert all(two_tables.dm("ann", answer).to("ann") for answer in answers)
    assert two_tables.moves(name="maple") == two_tables.moves(name="birch") == []


def test_a_number_that_starts_no_list_is_not_dropped(bidding):
    bidding.dm("ann", "6. Pass")
    assert bidding.moves() == []


@pytest.mark.parametrize(
    "typed",
    [
        "pass on all but birch",
        "pass everywhere, except birch",
        "bid 6 on maple and birch",
        "maple and birch pass",
        "maple, birch: pass",
        "pass on maple, birch too",
        "maple pass. Same on birch",
        "Bid 6. Birch: still thinking",
        "Bid 6, birch - will do later",
        "Bid 6. Birch, ugh!",
        "maple bid 6, sorry birch",
        "maple bid 6, no birch",
        "maple bid 6\nsorry, birch",
        "maple bid 6\noops birch",
        "maple, sorry birch, bid 6",
    ],
)
def test_one_move_with_its_table_in_doubt_is_made_at_none(two_tables, typed):
    told = two_tables.dm("ann", typed).to("ann")
    assert "Which one?" in told or "You also mention table birch" in told
    assert two_tables.moves(name="maple") == two_tables.moves(name="birch") == []


def test_a_misspelt_table_is_asked_about(two_tables):
    assert "at table birch" in two_tables.dm("ann", "maple bid 6\nbirhc bid 5").to("ann")
    two_tables.dm("ann", "yes")
    assert two_tables.moves(name="maple") + two_tables.moves(name="birch") == ["bid 6", "bid 5"]


def test_a_corrected_move_keeps_its_table(two_tables):
    told = two_tables.dm("ann", "birch bid 6, no, 7").to("ann")
    assert "Did you mean bid 7?" in told and "at table birch" in told


def test_a_numbered_list_works_in_a_room(two_tables):
    two_tables.say("ann", "!1. maple bid 6\n2. birch pass")
    assert two_tables.moves(name="maple") + two_tables.moves(name="birch") == ["bid 6", "pass"]


@pytest.mark.parametrize(("options", "typed"), [("", "Bid 6 x"), ("hands 2", "w bid 6 x")])
def test_a_kiss_is_no_hand(chat, options, typed):
    chat.four(options)
    chat.dm("ann", typed)
    assert chat.moves() == ["bid 6"]
