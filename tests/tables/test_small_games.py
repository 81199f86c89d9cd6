"""Games of four to seven points, at a table."""

import pytest

from tenpoint.pitch.games import GAMES
from tenpoint.pitch.shuffle import Shuffle
from tenpoint.pitch.view import Phase
from tests.support.games import stacked
from tests.support.positions import in_turn, played, seated

HANDS = [
    "AH JH 3H AS KS JD",
    "KH 5H QS 9S 4D 4C",
    "QH 2H 10S 8S 5D 5C",
    "9H 8H 7S 6S 6D 6C",
]
ANN_BIDS = "bid 3, pass, pass, pass"


@pytest.mark.parametrize("said", ["play AH", "AH", "I'll lead the ace of hearts"])
def test_a_lead_names_trump(chat, said):
    seated(chat, "setback", HANDS, f"{ANN_BIDS}, {said}")
    assert chat.moves()[4:] == ["trump H", "play AH"]


@pytest.mark.parametrize("lead", ["play JH", "JH"])
def test_trump_and_the_lead_can_be_two_lines_of_a_message(chat, lead):
    seated(chat, "smear", HANDS, f"{ANN_BIDS}, trump hearts\n{lead}")
    assert chat.moves()[4:] == ["trump H", "play JH"]


@pytest.mark.parametrize("lines", ["play AH\ntrump spades", "hearts\nAH\nJH"])
def test_rival_answers_to_that_prompt_play_nothing(chat, lines):
    assert "Which did you mean" in seated(chat, "smear", HANDS, f"{ANN_BIDS}, {lines}").to("ann")
    assert chat.moves()[4:] == []


def test_the_bid_said_again_with_a_suit_leads_nothing(chat):
    seated(chat, "setback", HANDS, f"{ANN_BIDS}, 3 hearts")
    assert chat.moves()[4:] == ["trump H"]


@pytest.mark.parametrize(
    ("said", "told"),
    [("play JD", "Name trump first"), ("play off-jack", "Name trump first"), ("A", "A♠ or A♥")],
)
def test_a_lead_that_leaves_trump_in_doubt_is_not_made(chat, said, told):
    assert told in seated(chat, "smear", HANDS, f"{ANN_BIDS}, {said}").to("ann")
    assert chat.hand().table.phase is Phase.TRUMP


@pytest.mark.parametrize(("said", "left"), [("AH", []), ("hearts, AH", ["trump H"])])
def test_undo_takes_back_trump_only_if_the_lead_named_it(chat, said, left):
    seated(chat, "setback", HANDS, f"{ANN_BIDS}, {said}")
    chat.dm("ann", "undo")
    chat.dm("bob", "yes")
    assert chat.moves()[4:] == left


def test_the_room_cannot_tell_a_revoke_from_a_card_that_is_not_held(chat):
    seated(chat, "setback", HANDS, f"{ANN_BIDS}, AH")
    revoke, not_held = chat.say("bob", "play QS"), chat.say("bob", "play 2S")
    assert revoke.room == not_held.room
    assert "Hearts were led" in revoke.to("bob")
    assert played(chat) == "AH"


def test_a_rank_alone_is_the_card_that_can_be_played(chat):
    seated(chat, "setback", HANDS, f"{ANN_BIDS}, AH, 5, Q, 8")
    assert played(chat) == "AH 5H QH 8H"


def test_a_card_that_cannot_follow_in_one_hand_is_not_played_in_another(chat, monkeypatch):
    ann, bob, cat, _ = HANDS
    decks = [stacked(GAMES["cutthroat"], hands) for hands in ([ann, bob, cat], [bob, cat, ann])]
    monkeypatch.setattr(Shuffle, "deck", lambda _, number: decks[number])
    seated(chat, "cutthroat hands 2")
    moves = "ann w bid 3, bob w pass, cat w pass, ann w AH, bob x bid 2, cat x pass, ann x pass"
    for move in moves.split(", "):
        chat.dm(*move.split(" ", 1))
    assert "you must play a trump" in chat.dm("bob", "play QS").to("bob")
    chat.dm("bob", "x play QS")
    assert (played(chat, 0), played(chat, 1)) == ("AH", "QS")


def test_an_order_that_would_revoke_lapses(chat):
    seated(chat, "setback", HANDS, f"{ANN_BIDS}, hearts")
    chat.dm("bob", "next QS")
    assert "Q♠" in chat.dm("ann", "AH").to("bob").split("Your hand")[0]
    assert played(chat) == "AH"


def test_the_points_are_called_by_their_names(chat):
    told = seated(chat, "setback", HANDS, f"{ANN_BIDS}, JH, 5H, 2H, 8H").to("ann")
    assert "So far you have High (J♥), Low (2♥), Jack and Game." in told


@pytest.mark.parametrize("said", ["bid 3", "steal", "I'll steal it", "match it"])
def test_the_dealer_steals(chat, said):
    moves = f"bid 3, pass, pass, {said}, hearts"
    assert "Dan 3 (stolen)" in seated(chat, "setback narrate tricks", HANDS, moves).room
    assert (chat.hand().table.pitcher, chat.hand().table.bid) == (3, 3)


@pytest.mark.parametrize(
    ("game", "who"), [("setback", "bob"), ("setback", "dan"), ("smear", "bob")]
)
def test_a_steal_that_is_not_open_is_neither_a_bid_nor_a_pass(chat, game, who):
    seated(chat, game, HANDS, "bid 3")
    assert "no bid that you can steal" in chat.dm(who, "steal").to(who)
    assert chat.moves() == ["bid 3"]
    assert not any(orders.bid for orders in chat.table().deals[0].orders.values())


def test_when_all_pass_the_deal_moves_on_and_counts(chat):
    told = seated(
        chat, "setback redeal deals 2 narrate tricks", HANDS, "pass, pass, pass, pass"
    ).room
    assert "the cards are thrown in" in told
    assert "Ann deals hand 2" in told
    assert "Game of 2 hands, 1 played" in chat.say("ann", "status").room
    in_turn(chat, "pass, pass, pass, pass")
    assert len(chat.table().open_deals) == 1  # A tie is played off.


def test_no_more_hands_are_opened_than_the_game_has(chat):
    seated(chat, "cutthroat deals 2 hands 4")
    assert len(chat.table().deals) == 2


def test_among_three_nobody_resigns_but_one_of_two_can(chat):
    seated(chat, "cutthroat")
    assert "“!leave” gives your seat" in chat.say("ann", "!resign").room
    for who, said in (("ann", "!cancel"), ("bob", "!yes"), ("cat", "!yes")):
        chat.say(who, said)
    seated(chat, "players 2")
    assert "Bob wins by resignation" in chat.say("ann", "!resign").room


@pytest.mark.parametrize("game", ["setback", "standard plain on"])
def test_with_plain_suits_only_a_last_card_plays_itself_in_front_of_other_people(chat, game):
    asked_for_an_only_card = 0
    chat.four(f"{game} deals 2")
    while chat.table().open_deals:
        view = chat.hand().view(chat.hand().table.waiting[0])
        asked_for_an_only_card += view.table.phase == "play" and len(view.legal) == 1
        for deal in chat.table().open_deals:
            for index in deal.automatic:
                (seat, move), hand = deal.moves[index], chat.table().hand(deal, index)
                assert not move.startswith("play") or len(hand.held[seat]) == 1
        chat.step()
    assert asked_for_an_only_card


def test_alone_with_robots_an_only_card_of_the_suit_still_plays_itself(chat):
    chat.dm("ann", "solo club setback deals 2")
    chat.play_out()
    assert any("You could play only" in told.text for told in chat.log)
