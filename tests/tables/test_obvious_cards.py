"""Cards that play themselves: equal ones, and ducks."""

import pytest

from tenpoint.pitch.cards import Suit
from tenpoint.pitch.rules import STANDARD
from tests.support.positions import GRAN, ann_to_lead, played


@pytest.mark.parametrize(
    ("bobs", "others", "lead", "plays"),
    [
        ("8H 7H", "9H 6H 5H 4H", "9", "7H"),
        ("8H 6H", "9H 7H 5H 4H", "9", None),
        ("8H 6H", "7H 9H 5H 4H", "7", None),  # The card between them is on this trick.
        ("HJ LJ 10H", "9H 8H 7H 6H 5H 4H", "9", "10H"),
        ("10H 9H", "3H 8H 7H 6H 5H 4H", "8", None),  # One is worth a point.
    ],
)
def test_the_lowest_of_equal_cards_plays_itself(chat, bobs, others, lead, plays):
    rest = [
        card
        for card in STANDARD.ladder(Suit.HEARTS).ranks
        if card not in f"{bobs} {others}".split()
    ]
    ann_to_lead(chat, [others, bobs, " ".join(rest[::2]), " ".join(rest[1::2])])
    reply = chat.dm("ann", lead)
    assert played(chat).split()[1:] == ([plays] if plays else [])
    assert ("Your turn to play" in reply.to("bob")) == (plays is None)


GAP = ["AH 7H 9H 5H", "8H 6H 4H", "KH QH JH 2H", "JD HJ LJ 10H 3H"]


def test_a_card_in_a_finished_trick_no_longer_stands_between(chat):
    ann_to_lead(chat, GAP)
    for who, card in (("ann", "7"), ("bob", "4"), ("cat", "2"), ("dan", "10"), ("dan", "3")):
        chat.dm(who, card)
    assert not chat.dm("ann", "A").to("bob") and played(chat).endswith("AH 6H")
    assert "no difference which card, so I played your 6♥" in chat.dm("bob", "missed").to("bob")


def test_autoplay_off_stops_it(chat):
    ann_to_lead(chat, ["AH 6H 9H 5H", "8H 7H", "KH QH JH 2H 4H", "JD HJ LJ 10H 3H"])
    chat.dm("bob", "autoplay off")
    assert "Your turn to play" in chat.dm("ann", "9").to("bob")


@pytest.mark.parametrize(("option", "is_asked"), [("", False), ("deuce holder", True)])
def test_a_deuce_that_stays_with_its_holder_is_not_equal_to_the_ten(chat, option, is_asked):
    ann_to_lead(chat, ["AH KH QH JH JD", "10H 2H 9H 8H 3H", "7H 6H 4H", "5H HJ LJ"], option)
    chat.dm("ann", "play A then K then Q then J")
    for card in ("9", "4", "5", "8", "3"):
        chat.dm(chat.on_turn(), card)
    assert played(chat).endswith("JH") == is_asked


DUCKS = ["AH KH QH 9H 8H", "10H 7H 6H 5H 4H 3H", "JH 2H", "JD HJ LJ"]


def test_ducking_is_off_until_it_is_chosen(chat):
    ann_to_lead(chat, DUCKS)
    assert "Your turn to play" in chat.dm("ann", "A").to("bob")
    assert "duck: off" in chat.dm("bob", "settings").to("bob")
    assert "You play 4♥" in chat.dm("bob", "Duck on!").to("bob")
    assert played(chat) == "AH 4H"


@pytest.mark.parametrize(
    ("hands", "moves", "duck"),
    [
        (DUCKS, "K", None),  # For all that Bob knows, Dan holds the ace.
        (["AH 9H 8H JH", "KH 7H 4H", "QH 6H 5H 2H", "JD HJ LJ 10H 3H"], "A", "4H"),
        (["AH 9H 8H 7H 6H", "KH 10H 3H 2H", "QH JH 5H 4H", "JD HJ LJ"], "A", None),
        (["KH 9H 8H JH", "AH 7H 4H", "QH 6H 5H 2H", "JD HJ LJ 10H 3H"], "K", None),
        (["KH 9H 8H JH", "QH 7H 3H", "AH 6H 5H 2H", "JD HJ LJ 10H 4H"], "J 7 2", "4H"),
        (["KH 9H 8H JH", "QH 7H 3H", "AH 6H 5H 2H", "JD HJ LJ 10H 4H"], "J Q 2", None),
        (["KH 9H 8H JH", "QH 7H 3H", "AH 6H 5H 2H", "JD HJ LJ 10H 4H"], "9 7 2", None),
    ],
)
def test_only_a_trick_that_is_certainly_lost_is_ducked(chat, hands, moves, duck):
    ann_to_lead(chat, hands)
    cards = moves.split()
    chat.dm(("bob", "cat", "dan")[len(cards) - 1], "duck on")
    for card in cards:
        chat.dm(chat.on_turn(), card)
    assert played(chat).split()[len(cards) :][:1] == ([duck] if duck else [])


def test_an_order_comes_before_a_duck(chat):
    ann_to_lead(chat, DUCKS)
    chat.dm("bob", "duck on\nnext 7")
    chat.dm("ann", "A")
    assert played(chat) == "AH 7H"


def lose_four_tricks(chat, *cards):
    ann_to_lead(chat, ["AH KH QH JH 9H 2H", "10H 7H 6H 5H 4H 3H", "8H", "JD HJ LJ"])
    chat.dm("ann", "play A then K then Q then J")
    for card in cards:
        chat.dm("bob", card)
    chat.dm("bob", "score")
    return [told for told in chat.log if "“duck on”, and I'll" in told.text]


def test_it_is_offered_once_after_the_third_duck_by_hand(chat):
    (offer,) = lose_four_tricks(chat, "4", "5", "6", "7")
    assert offer.to == "@bob:example.org" and "Your hand: 10♥ 7♥ 3♥" in offer.text


def test_it_is_not_offered_for_other_cards(chat):
    assert not lose_four_tricks(chat, "4", "7", "5", "10")


def test_it_is_not_offered_to_someone_who_has_turned_it_off(chat):
    chat.dm("bob", "duck off")
    assert not lose_four_tricks(chat, "4", "5", "6", "7")


def test_a_mail_player_hears_of_a_duck_in_their_next_mail(chat):
    ann_to_lead(chat, ["KH 9H 8H JH", "AH 7H 3H", "QH 6H 5H 2H", "JD HJ LJ 10H 4H"], third=GRAN)
    chat.dm(GRAN, "duck on")
    for who, card in (("ann", "8"), ("bob", "A"), ("dan", "4"), ("bob", "7")):
        mail = chat.dm(who, card).to(GRAN)
        assert not mail or card == "7"
    assert "Your turn to play" in mail and "The trick was lost, so I played your 5♥" in mail


def test_an_order_that_promised_to_ask_is_not_ducked(chat):
    ann_to_lead(chat, DUCKS)
    chat.dm("bob", "duck on\nnext 3 if partner wins")
    assert "I didn't play for you" in chat.dm("ann", "A").to("bob") and played(chat) == "AH"
