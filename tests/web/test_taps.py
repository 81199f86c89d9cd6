"""What a tap does, and what the page then shows."""

import pytest
from pydantic import ValidationError

from tenpoint.pitch.games import GAMES
from tenpoint.web.visits import NoSuchPage, RobotsAreMoving
from tests.support.chat import FOUR
from tests.support.page import TapForm
from tests.tables.conftest import HANDS

ACE, QUEEN = "Play the ace of hearts", "Play the queen of hearts"


def test_each_choice_is_a_button_named_for_its_move(bidding):
    ann = bidding.tab("ann")
    assert ann.moves == ["Pass", *(f"Bid {n}" for n in range(4, 11)), "Shoot the moon"]
    ann.tap("Bid 6")
    for who in FOUR[1:]:
        bidding.dm(who, "pass")
    assert ann.reload().moves == ["Spades", "Hearts", "Clubs", "Diamonds"]
    ann.tap("Hearts")
    assert ann.moves == ["Keep", "Give"]
    ann.tap("Keep")
    assert ann.moves[:2] == [ACE, QUEEN] and "Your turn to play" in ann.text
    assert bidding.moves() == ["bid 6", "pass", "pass", "pass", "trump H", "keep"]


@pytest.mark.parametrize("game", [*GAMES, "cutthroat players 2", "standard plain on"])
def test_a_whole_game_is_played_by_taps(chat, game):
    chat.dm("ann", f"solo club {game} deals 2 hands 2")
    ann = chat.tab("ann")
    while "Rematch" not in ann.buttons:
        moves = ann.moves or ann.go().moves
        ann.tap(moves[min(1, len(moves) - 1)])
    assert "Final score" in ann.text and chat.table().outcome.winner is not None
    assert "Everyone's cards" in ann.go(f"table/{chat.table().id}/1").text


def test_the_next_hand_opens_and_tells_how_the_move_went(chat):
    chat.four("hands 2")
    chat.dm("ann", "w pass")
    bob = chat.tab("bob")
    assert bob.path.number in (1, 2) and "My turns 2" in bob.text
    first = bob.path.number
    bob.tap("Bid 5")
    assert bob.path.number != first and "You bid 5." in bob.text
    bob.tap("Pass")
    assert "Nothing waits for you" in bob.text and "maple: waiting for Cat" in bob.text


def test_a_hand_that_a_move_ends_stays_and_says_what_was_played_for_its_reader(chat):
    chat.rigged(lambda: chat.dealer.receive(chat.message("ann", "solo club")), HANDS)
    ann = chat.tab("ann")
    ann.tap("Bid 10")
    while ann.moves:
        ann.tap("Hearts" if "Hearts" in ann.moves else ann.moves[0])
    assert ann.path.number == 1 and "You bid 10 and fell short" in ann.text
    assert "loses its bid of 10" in ann.text and "I played your" in ann.text
    assert "Your turn to bid at table maple" in ann.text


def test_a_tap_that_is_sent_twice_counts_once(playing):
    ann = playing.tab("ann")
    form = ann.buttons[ACE]
    ann.send(*form)
    ann.send(*form)
    assert "had that tap already" in ann.text and playing.moves().count("play AH") == 1


def test_a_stale_page_plays_nothing_in_a_later_turn(playing):
    stale = playing.tab("ann")
    playing.dm("ann", "AH")
    while playing.on_turn() != "ann":
        playing.step()
    made = playing.moves()
    stale.tap(QUEEN)
    assert "already been made for that turn" in stale.text and playing.moves() == made
    stale.tap(QUEEN)
    assert "play QH" in playing.moves()


def test_a_stale_page_plays_nothing_after_a_takeback(playing):
    playing.dm("ann", "QH")
    stale = playing.tab("bob")
    playing.dm("ann", "undo")
    playing.dm("dan", "yes")
    playing.dm("ann", "5H")
    stale.tap("Play the king of hearts")
    assert "has been taken back" in stale.text and playing.moves()[-1] == "play 5H"


def test_a_stale_page_does_nothing_at_a_later_table_of_the_same_name(bidding):
    stale = bidding.tab("ann")
    bidding.say("ann", "!cancel")
    for who in FOUR[1:]:
        bidding.dm(who, "yes")
    bidding.four()
    assert bidding.open_tables() == ["maple"]
    stale.tap("Bid 7")
    assert "the game has ended" in stale.text and bidding.moves() == []


def test_a_stale_page_does_nothing_in_a_later_hand_of_the_same_letter(chat):
    chat.four("hands 2")
    stale = chat.tab("ann")
    while not chat.table().sheet:
        chat.step()
    stale.tap("Pass")
    assert "the hand has ended" in stale.text and not chat.table().deals[2].orders


def test_a_bid_is_sent_ahead_in_secret_and_can_be_cancelled(bidding):
    cat, bob = bidding.tab("cat"), bidding.tab("bob")
    before = bob.html
    assert "You can bid early" in cat.text
    assert not cat.tap("Bid 7").told and "I'll bid 7" in cat.text
    assert bob.reload().html == before
    cat.tap("Cancel")
    cat.tap("Bid 7")
    bidding.dm("ann", "pass")
    bidding.dm("bob", "pass")
    assert bidding.moves() == ["pass", "pass", "bid 7"]


def test_an_early_bid_from_a_stale_page_does_not_outbid_a_partner(bidding):
    cat = bidding.tab("cat")
    bidding.dm("ann", "bid 6")
    bidding.dm("bob", "pass")
    cat.tap("Bid 7")
    assert bidding.moves() == ["bid 6", "pass"] and "would outbid your partner" in cat.text
    cat.tap("Bid 7")
    assert bidding.moves()[-1] == "bid 7"


def test_a_card_is_played_early_to_a_decided_trick_or_ahead_to_any(playing):
    dan = playing.tab("dan", f"table/{playing.table().id}/1")
    dan.tap("Play the six of hearts next")
    assert "I'll play 6♥" in dan.text
    playing.dm("ann", "AH")
    cat = playing.tab("cat")
    assert "You can play early" in cat.text
    cat.tap("Play the nine of hearts")
    playing.dm("bob", "4H")
    assert playing.moves()[-2:] == ["play 9H", "play 6H"]


def test_a_hint_is_shown_on_the_page_alone_until_the_player_moves_elsewhere(playing):
    ann = playing.tab("ann")
    assert not ann.tap("Hint").told and "Hint: play" in ann.text
    assert " hinted" in ann.html
    playing.dm("ann", "play AH")
    assert "Hint: play" not in ann.reload().text


def test_an_undo_is_asked_for_and_allowed_on_the_page(playing):
    ann = playing.tab("ann")
    ann.tap(QUEEN)
    assert "asks to take back Q♥" in ann.tap("Undo").to("bob")
    assert "An opponent must agree" in ann.text and "Yes" not in playing.tab("cat").buttons
    bob, dan = playing.tab("bob"), playing.tab("dan")
    assert "Ann asks to take back Q♥" in bob.text
    bob.tap("Yes")
    dan.tap("No")
    assert "too late to answer" in dan.text and QUEEN in ann.reload().moves


def test_the_moon_is_asked_about_first(bidding):
    ann = bidding.tab("ann")
    assert not ann.tap("Shoot the moon").told and not bidding.moves()
    assert "Miss one and you lose the game" in ann.text
    ann.tap("Yes")
    assert bidding.moves() == ["bid moon"]


def test_a_vote_and_an_invitation_are_answered_on_the_page(bidding):
    bidding.say("ann", "!resign")
    cat = bidding.tab("cat")
    assert "Ann wants to resign" in cat.text
    cat.tap("Yes")
    assert "won by resignation" in cat.text
    bidding.dm("ann", "new\ninvite @bob:example.org\nfill club")
    bob = bidding.tab("bob")
    bob.tap("Yes")
    assert bidding.table().open_deals and bob.moves


@pytest.mark.parametrize(
    "words", ["<b>hi</b> & bye", "ok\nresign", "pass; bid 7", "x pass, birch bid 7", "> ¶"]
)
def test_talk_stays_talk(bidding, words):
    reply, tidy = bidding.tab("ann").tap("Say", text=words), " ".join(words.split())
    assert tidy in reply.room and not bidding.moves() and not bidding.table().vote
    bob = bidding.tab("bob")
    assert f"Ann: {tidy}" in bob.text and "<b>hi" not in bob.html


def test_two_players_who_tap_rematch_sit_at_one_table(chat):
    chat.four("deals 1", hands=HANDS)
    chat.play_out()
    path = f"table/{chat.table().id}"
    ann, again, bob = chat.tab("ann", path), chat.tab("ann", path), chat.tab("bob", path)
    ann.tap("Rematch")
    bob.tap("Rematch")
    assert ann.path == bob.path and "waiting to hear from Cat and Dan" in bob.text
    again.tap("Rematch", taps=1)
    assert len(chat.open_tables()) == 1 and "already have a seat" in again.text


def test_a_review_is_of_the_game_that_is_shown_though_a_later_one_has_its_name(chat):
    chat.four("deals 1", hands=HANDS)
    for who, move in (("ann", "bid 9 hearts"), *((who, "pass") for who in FOUR[1:])):
        chat.dm(who, move)
    chat.play_out()
    first = chat.table().id
    chat.four("deals 1")
    chat.play_out()
    ann = chat.tab("ann", f"table/{first}/1")
    assert not ann.tap("Review this hand").told
    assert "Hand 1 in review: you bid 9 in hearts" in ann.go(ann.path, trick=1).text


def test_someone_who_is_away_comes_back_with_a_tap(bidding):
    bidding.dm("dan", "away for 3 days")
    dan = bidding.tab("dan", f"table/{bidding.table().id}/1")
    dan.tap("I'm back")
    assert "You can bid early" in dan.text


@pytest.mark.parametrize("command", ["resign", "new", "forget me", "pass\nresign", "next", "web"])
def test_only_the_commands_of_the_page_are_taken(command):
    with pytest.raises(ValidationError):
        TapForm(command=command, taps=0, about="a")


@pytest.mark.parametrize("command", ["play AH", "keep", "bid 99", "next AH", "call KH", "undo"])
def test_a_move_that_no_button_offered_is_refused_with_a_reason(bidding, command):
    ann = bidding.tab("ann")
    assert not ann.tap("Pass", command=command).told
    assert not bidding.moves() and 'class="notice"' in ann.html


def test_a_tap_for_another_players_table_or_question_finds_nothing(playing):
    playing.dm("eve", "solo club")
    eve, ann = playing.tab("eve"), playing.tab("ann")
    with pytest.raises(NoSuchPage):
        eve.send(*ann.buttons[ACE])
    ann.tap(QUEEN)
    ann.tap("Undo")
    with pytest.raises(NoSuchPage):
        ann.send(*playing.tab("bob").buttons["Yes"])


def test_no_page_is_drawn_between_two_robots_moves_but_other_pages_are(bidding):
    bidding.dm("ann", "solo club")
    solo = bidding.tab("ann", f"table/{bidding.table().id}/1")
    bidding.dealer.receive(bidding.message("ann", "birch auto"))
    with pytest.raises(RobotsAreMoving):
        solo.reload()
    assert "waiting for the robots" in bidding.tab("ann", "").text
    assert "Maple" in bidding.tab("ann").text
    bidding.settle()
    assert "Everyone's cards" in solo.reload().text


def test_another_players_hint_neither_holds_up_nor_changes_a_page(bidding):
    bob = bidding.tab("bob")
    before = bob.html
    bidding.dealer.receive(bidding.message("ann", "hint"))
    assert bob.reload().html == before


def test_an_answer_is_not_shown_in_a_later_turn(playing):
    ann = playing.tab("ann")
    ann.tap(ACE, command="play KH")
    ann.tap("Hint")
    assert "Hint: play" in ann.text
    playing.wait("73h")
    assert playing.moves()[-1].startswith("play") and 'class="notice"' not in ann.reload().html


def test_each_review_stays_with_its_own_hand(chat):
    chat.four("deals 2")
    chat.play_out()
    first, second = (f"table/{chat.table().id}/{number}" for number in (1, 2))
    ann = chat.tab("ann", first)
    chat.visits.tap(ann.secret, TapForm(**ann.buttons["Review this hand"][1]), [])
    assert "The expert is thinking" in ann.reload().text
    ann.go(second)
    chat.settle()
    assert "in review" not in ann.reload().text and "Hand 1 in review" in ann.go(first).text
