"""`play A then K then Q`."""

import pytest

from tests.support.positions import GRAN, ann_to_lead, played

HANDS = ["AH KH 9H 5H 3H", "QH JD 4H", "JH HJ 2H", "10H LJ 8H 7H 6H"]


@pytest.fixture
def game(chat):
    return ann_to_lead(chat, HANDS)


def follow(chat, *cards):
    for card in cards:
        reply = chat.dm(chat.on_turn(), card)
    return reply


@pytest.mark.parametrize(
    "text",
    [
        "play A then K then 9",
        "PLAY AH, THEN KH, THEN 9H.",
        "lead the ace and then the king and then lead the nine",
        "ace then king then 9",
        "I'll play the ace. Then the king; then my 9, thanks",
        "next A then K then 9",
        "play A, next K than 9",
        "play A\r\nthen K\r\nand then 9",
    ],
)
def test_each_card_is_led_while_the_lead_is_kept(game, text):
    game.dm("ann", text)
    assert not follow(game, "4", "2", "6").to("ann")
    game.start()
    follow(game, "OJ", "HJ", "7")
    assert played(game).startswith("AH 4H 2H 6H KH JD HJ 7H 9H")
    assert "You K♥, Bob J♦" in game.dm("ann", "missed").to("ann")


def test_a_run_lapses_with_the_lead_and_does_not_return_with_it(game):
    assert "I'll lead 5♥, then 3♥" in game.dm("ann", "play 9 then 5 then 3").to("ann")
    follow(game, "4", "2", "10")
    told = follow(game, "6").to("ann")
    assert "Your turn to play" in told and "did not go on to 5♥ or 3♥" in told
    game.dm("ann", "A")
    assert "Your turn to play" in follow(game, "OJ", "HJ").to("ann")
    assert played(game).endswith("6H AH JD HJ")


def test_a_run_can_begin_by_taking_the_lead(game):
    follow(game, "5", "play Q then 4", "2", "6")
    assert played(game) == "5H QH 2H 6H 4H"


def test_a_run_ordered_ahead_outlasts_the_trick_under_way(game):
    follow(game, "5")
    game.dm("ann", "next A then K")
    follow(game, "4", "2", "10", "6", "OJ", "HJ")
    assert "10H 6H AH JD HJ KH" in played(game)


def test_it_is_taught_once_and_only_to_someone_with_the_top_two(chat):
    ann_to_lead(chat, ["AH KH QH JH 3H", "JD 7H 4H", "HJ 9H 5H 2H", "10H LJ 8H 6H"])
    assert "“CARD then CARD”" in follow(chat, "A", "4", "2", "6").to("ann")
    follow(chat, "K", "7", "5", "8")
    assert "Your turn to play" in chat.last("ann").text
    assert sum("top two" in told.text for told in chat.log) == 1


@pytest.mark.parametrize(
    ("text", "told"),
    [("play A then Q", "don't hold"), ("play A then K then ace", "A♥ twice")],
)
def test_a_run_with_a_bad_card_plays_nothing_and_tells_the_room_no_more(game, text, told):
    reply = game.say("ann", text)
    assert told in reply.to("ann") and "why in private" in reply.room and not played(game)


@pytest.mark.parametrize("text", ["play A K", "play a k", "Lead the ace, king.", "play AH and KH"])
def test_cards_that_are_only_listed_are_asked_about(game, text):
    assert "Did you mean play A♥, then K♥?" in game.dm("ann", text).to("ann")
    assert not played(game)
    game.dm("ann", "yes")
    follow(game, "4", "2", "6")
    assert played(game) == "AH 4H 2H 6H KH"


@pytest.mark.parametrize("text", ["play a K", "play a king"])
def test_a_king_is_one_card(game, text):
    game.dm("ann", text)
    assert played(game) == "KH" and "no moves ahead" in game.dm("ann", "orders").to("ann")


def test_two_runs_for_one_turn_play_nothing(game):
    assert "Which did you mean" in game.dm("ann", "play A then K\nplay A then 9").to("ann")


def test_clear_drops_the_rest(game):
    game.dm("ann", "play A then K")
    assert "I'll lead K♥" in game.dm("ann", "orders").to("ann")
    game.dm("ann", "clear")
    assert "Your turn to play" in follow(game, "4", "2", "6").to("ann")


def test_a_run_by_mail_costs_no_mail(chat):
    ann_to_lead(chat, [HANDS[2], HANDS[1], HANDS[0], HANDS[3]], third=GRAN)
    follow(chat, "2", "4")
    assert not chat.dm(GRAN, "play A then K").to(GRAN)
    assert not follow(chat, "6").to(GRAN)
    assert played(chat) == "2H 4H AH 6H KH"


def test_bare_cards_in_a_row_are_told_how_to_make_a_run(game):
    assert "“play CARD then CARD”" in game.dm("ann", "A K 9").to("ann") and not played(game)


def test_a_run_lapses_at_a_card_that_was_discarded_since(chat):
    chat.four(hands=["AH KH QH 9H 6H 5H 3H", "JD 7H 4H", "JH HJ 2H", "10H LJ 8H"])
    follow(chat, "bid 6 hearts", "pass", "pass", "pass", "keep")
    chat.dm("ann", "next A then 5 then K")
    told = follow(chat, "discard 5", "7", "2", "8").to("ann")
    assert "Your turn to play" in told and "couldn't play 5♥ for you" in told
    assert "no moves ahead" in chat.dm("ann", "orders").to("ann")


def test_the_echo_names_a_card_that_is_led_at_once(game):
    follow(game, "5", "4", "2")
    told = game.dm("dan", "play 10 then 6").to("dan")
    assert "I'll lead 6♥." in told and played(game) == "5H 4H 2H 10H 6H"
