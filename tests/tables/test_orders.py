import json

import pytest

from tenpoint.commands.looking.history import record_of
from tenpoint.pitch.record import replay
from tests.support.chat import address


@pytest.mark.parametrize(
    ("order", "first", "made"),
    [
        ("bid 6 hearts", "bid 5", "bid 6"),
        ("bid 6 hearts", "bid 6", "pass"),
        ("bid 5-7 hearts", "pass", "bid 5"),
        ("bid 5 to 7", "bid 6", "bid 7"),
        ("5–7♥", "bid 7", "pass"),
        ("pass", "pass", "pass"),
    ],
)
def test_an_early_bid_does_what_it_said_and_is_told_like_any_other(bidding, order, first, made):
    echo = bidding.dm("bob", order)
    assert "Noted for table maple: I'll" in echo.to("bob") and len(echo.told) == 1
    bidding.start()
    reply = bidding.say("ann", first)
    assert bidding.moves() == [first, made]
    assert "order" not in reply.room and not reply.to("bob")


def test_everyone_is_invited_to_bid_at_the_deal(bidding):
    assert "You can bid early" in bidding.last("cat").text


def test_an_order_that_would_outbid_partner_lapses(bidding):
    bidding.dm("cat", "bid 7 hearts")
    bidding.say("ann", "bid 5")
    asked = bidding.say("bob", "pass").to("cat")
    assert "would outbid your partner, Ann" in asked and "Your turn to bid" in asked
    bidding.dm("cat", "bid 7")
    assert "Your turn to name trump" in bidding.say("dan", "pass").to("cat")


def test_a_stuck_dealers_pass_lapses(bidding):
    for who in ("dan", "cat", "bob"):
        bidding.dm(who, "pass")
    assert "the dealer must bid" in bidding.say("ann", "pass").to("dan")


def test_a_bid_sent_before_its_prompt_went_out_is_an_order(bidding):
    bidding.unreachable.add(address("bob"))
    bidding.say("ann", "bid 7")
    bidding.dm("bob", "bid 6")
    assert bidding.moves() == ["bid 7", "pass"]


def test_the_same_bid_after_its_prompt_is_refused_but_a_range_is_still_an_order(bidding):
    bidding.say("ann", "bid 7")
    assert "lowest bid is 8" in bidding.dm("bob", "bid 6").to("bob")
    bidding.dm("bob", "bid 5-6")
    assert bidding.moves() == ["bid 7", "pass"]


def test_a_bid_that_a_robot_overtook_never_becomes_an_order(chat):
    chat.four("hands 2 limit 1d")
    chat.wait("25h")
    chat.dm("ann", "status")
    assert "too late" in chat.dm("ann", "bid 9").to("ann")
    assert "no moves ahead" in chat.dm("ann", "orders").to("ann")


@pytest.mark.parametrize("order", ["bid 3", "bid 9-11", "bid moon", "3"])
def test_an_order_that_could_never_be_made_is_refused(bidding, order):
    assert "Noted" not in bidding.dm("bob", order).to("bob")
    assert "no moves ahead" in bidding.dm("bob", "orders").to("bob")


@pytest.mark.parametrize(("lead", "second", "card"), [("A", "4", "2H"), ("Q", "K", "9H")])
def test_a_card_can_depend_on_whether_partner_is_winning(playing, lead, second, card):
    echo = playing.dm("cat", "next 2 if partner wins, else 9").to("cat")
    assert "winning the trick when your turn comes, I'll play 2♥. If not, I'll play 9♥" in echo
    playing.dm("ann", lead)
    playing.dm("bob", second)
    assert playing.moves()[-1] == f"play {card}"


def test_a_condition_with_no_else_lapses_and_asks(playing):
    playing.dm("cat", "next 2 if partner wins")
    playing.dm("ann", "Q")
    assert "Ann is not winning" in playing.dm("bob", "K").to("cat")


def test_orders_are_listed_and_cleared_in_private(playing):
    assert "don't hold" in playing.dm("bob", "next A").to("bob")
    assert "did not take" in playing.say("bob", "!next 4").room
    playing.dm("bob", "next 4")
    listed = playing.say("bob", "!orders")
    assert "I'll play 4♥" in listed.to("bob") and not listed.room
    assert "cancelled 1 move" in playing.dm("bob", "clear").to("bob")
    assert "Your turn to play" in playing.dm("ann", "A").to("bob")


def test_auto_hand_ends_with_the_hand(playing):
    for who in ("ann", "bob", "cat"):
        playing.dm(who, "auto hand")
    assert "Your turn to bid" in playing.dm("dan", "auto hand").to("bob")
    assert len(playing.table().sheet) == 1 and playing.moves(1) == []


def test_one_message_can_answer_every_hand_by_its_letter(chat):
    assert "Three more hands wait" in chat.dm("ann", "solo club hands 4").to("ann")
    chat.dm("ann", "hand")
    reply = chat.dm("ann", "w bid 10\nX: bid 10\nhand y bid 10\nbid 10 in z")
    assert len(reply.told) == 1 and all("bid 10" in chat.moves(deal) for deal in range(4))
    assert chat.dm("ann", "hand").to("ann").count("Your turn to name trump") == 4


def test_a_bid_in_an_unseen_hand_does_not_outbid_a_partner_and_the_player_is_told_at_once(chat):
    chat.dm("ann", "solo club hands 4")
    told = chat.dm("ann", "w bid 10\nz bid 10").to("ann")
    assert told.startswith("Your turn to bid in hand z") and "outbid your partner, Otto" in told


def test_hands_are_scored_in_deal_order_and_the_record_is_an_ordinary_one(chat):
    chat.four("hands 3 target 9 narrate tricks")
    for who in ("ann", "bob", "cat", "dan"):
        chat.dm(who, "hand")
        reply = chat.dm(who, "x auto hand")
    assert "Hand x is over" in reply.room and not chat.table().sheet
    chat.play_out()
    table = chat.table()
    game = replay(json.loads(json.dumps(record_of(table))))
    assert (game.scores, game.winner) == (table.scores, table.outcome.winner)
    assert len(game.hands) < len(table.deals)


def test_the_same_early_bid_in_the_next_deal_is_a_new_message(chat):
    chat.four(hands=["AH KH QH JH 10H 3H", "9H 8H 7H 6H 5H 4H", "", "JD HJ LJ 2H"])
    chat.dm("cat", "pass")
    for who, move in (("ann", "bid 6 h"), ("bob", "pass"), ("dan", "pass")):
        chat.say(who, move)
    while not chat.table().sheet:
        chat.step()
    assert "Noted" in chat.dm("cat", "pass").to("cat")


def test_six_hands_add_u_and_v_and_go_round_to_w_again(chat):
    chat.dm("ann", "solo club hands 6")
    prompt = chat.dm("ann", "hand").to("ann")
    table = chat.table()
    assert [table.hand_name(deal) for deal in table.deals] == list("wxyzuv")
    assert all(f"in hand {letter} at" in prompt for letter in "wxyzuv")
    chat.dm("ann", "u bid 10, v: I'll go 10")
    assert "bid 10" in chat.moves(4) and "bid 10" in chat.moves(5)
    while len(chat.table().deals) == 6:
        chat.step()
    assert chat.table().hand_name(chat.table().deals[6]) == "w"


def test_u_is_still_you_where_no_hand_is_called_that(bidding):
    assert not bidding.say("ann", "u pass").told
    for who, move in (("ann", "bid 6 hearts"), ("bob", "pass"), ("cat", "pass"), ("dan", "pass")):
        bidding.dm(who, f"{move} thank u")
    bidding.dm("ann", "give it to u")
    assert bidding.moves()[-1] == "give"
