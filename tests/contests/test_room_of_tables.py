import pytest

from tenpoint.events import room_changes
from tests.support.chat import FOUR, ROOM

OTHERS = ("eve", "fay", "gus", "hal")
NEW_ROOM = "!new:example.org"


@pytest.fixture
def two(chat):
    """Ann is to bid at maple, and Eve at birch."""
    chat.four("target 1 narrate tricks")
    chat.say("eve", "!new target 1 narrate tricks")
    chat.say("fay", "join")
    chat.say("gus", "I'm in")
    chat.rigged(lambda: chat.dealer.receive(chat.message("hal", "join", ROOM)))
    return chat


def test_a_move_goes_to_its_players_own_table_whose_name_heads_the_answer(two):
    assert two.say("eve", "bid 6").room.startswith("Table birch\nEve bids 6.")
    assert two.say("ann", "pass").room.startswith("Table maple\nAnn passes.")
    assert (two.moves(name="maple"), two.moves(name="birch")) == (["pass"], ["bid 6"])


@pytest.mark.parametrize(
    "text", ["status", "score", "!history", "!last", "bid 4", "!nudge", "!rules", "what's the bid?"]
)
def test_each_answer_names_the_senders_table_and_no_other(two, text):
    told = two.say("fay", text).room
    assert "birch" in told and "maple" not in told


def test_every_message_of_two_whole_games_names_its_table(two):
    first = len(two.log)
    while two.table("maple").open_deals and two.table("birch").open_deals:
        two.step("maple")
        two.step("birch")
    told = [told.text for told in two.log[first:] if told.to == ROOM]
    assert len(told) > 6
    assert all("able maple" in text or "able birch" in text for text in told[:-1])


def test_news_of_two_tables_that_waited_together_is_kept_apart(two):
    two.unreachable.add(ROOM)
    for who, move in (("ann", "bid 5"), ("eve", "bid 6"), ("bob", "pass"), ("fay", "bid 7")):
        two.say(who, move)
    two.unreachable.clear()
    maple, birch = two.settle().room.split("\n\n")
    assert maple.startswith("Table maple\nBids: Ann 5, Bob pass") and "Cat to bid" in maple
    assert birch.startswith("Table birch\nBids: Eve 6, Fay 7") and "Gus to bid" in birch


def test_one_table_is_not_headed(chat):
    chat.four()
    assert chat.say("ann", "pass").room.startswith("Ann passes.")


def test_status_sums_the_tables_up_for_someone_with_no_seat(two):
    two.say("ida", "!new")
    assert two.say("jo", "status").room.splitlines()[:3] == [
        "maple: Ann & Cat 0, Bob & Dan 0. Waiting for Ann.",
        "birch: Eve & Gus 0, Fay & Hal 0. Waiting for Eve.",
        "cedar: not dealt yet, with Ida. 3 seats free.",
    ]
    assert "Eve to bid" in two.say("jo", "birch status").room
    assert "Which table?" in two.say("jo", "!history").room
    assert "no seat in this room" in two.say("jo", "!resign").room


def test_join_goes_to_the_open_lobby_or_asks_which(two):
    assert "No table here has a free seat" in two.say("jo", "!join").room
    two.say("ida", "!new")
    assert "Table cedar\nAnn sits down" in two.say("ann", "I'm in").room
    two.say("kim", "!new")
    assert "cedar or aspen" in two.say("jo", "join").room
    assert "Table aspen\nJo sits down" in two.say("jo", "join with Kim").room
    assert "Table cedar\nLee sits down" in two.say("lee", "cedar join").room
    assert "already have a seat at table cedar" in two.say("lee", "join").room


def test_a_tables_name_alone_is_shown_how_to_go_on(two):
    for typed in ("birch", "Birch.", "!birch", "table birch"):
        assert "like “birch join”" in two.dm("eve", typed).to("eve")
        assert "like “birch join”" in two.say("jo", typed).room
    assert not two.say("jo", "Cedar").told


def test_someone_at_two_tables_is_asked_only_if_a_move_fits_both(two):
    two.say("ann", "!solo club")
    assert "“maple pass” or “cedar pass”" in two.say("ann", "pass").room
    two.say("ann", "maple pass")
    assert two.moves(name="maple") == ["pass"]


def test_looking_back_finds_ones_own_game_while_another_goes_on(two):
    two.play_out("birch")
    assert "Table birch, finished" in two.say("fay", "!history").room
    assert "Table maple" in two.say("ida", "!history").room
    two.play_out("maple")
    assert "table birch" in two.say("fay", "!export").room
    assert "Eve is invited" in two.say("fay", "!rematch").room


def test_one_tables_robots_do_not_hold_up_a_move_at_another(two):
    two.dealer.receive(two.message("eve", "auto hand"))
    assert two.table("birch").robot_work.caused_at
    two.dealer.receive(two.message("ann", "pass", ROOM))
    assert two.moves(name="maple") == ["pass"]


def test_all_the_tables_follow_their_room(two):
    lost = two.act(room_changes.room_lost, ROOM)
    assert all("no longer in the room" in lost.to(who) for who in (*FOUR, *OTHERS))
    moved = two.act(room_changes.room_replaced, ROOM, NEW_ROOM).to(NEW_ROOM)
    assert "Table maple carries on" in moved and "Table birch carries on" in moved
