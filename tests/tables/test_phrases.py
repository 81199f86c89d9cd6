"""Every line of cases/phrases.tsv, said by the player on turn in a Matrix message."""

import csv
from pathlib import Path

import pytest

from tenpoint.matrix.message_text import read_text
from tests.support.chat import ROOM, Chat

LINES = (Path(__file__).parents[1] / "cases/phrases.tsv").read_text("utf-8").splitlines()
PHRASES = list(csv.DictReader(LINES[1:], delimiter="\t", quoting=csv.QUOTE_NONE))
REFUSALS = {
    "the lowest bid is 4": "The lowest bid is 4",
    "bids stop at 10, then the moon": "Bids stop at 10, then the moon",
    "suggest bid": "Did you mean “bid”",
    "repeat the prompt": "Your turn to bid",
    "only trumps are played": "Only trumps are played",
}


def seated(turn, hand):
    chat = Chat()
    chat.four(hands=[hand, "AH 9H", "KH 8H", "7H 6H" + " HJ LJ" * (turn == "discard")])
    if turn != "bid":
        for who, move in (("ann", "bid 5"), ("bob", "pass"), ("cat", "pass"), ("dan", "pass")):
            chat.say(who, move)
    for move in ("trump H", "give" if turn == "play" else "keep"):
        if chat.hand().table.phase != turn:
            chat.say("ann", move)
    while chat.hand().table.phase != turn:
        chat.step()
    return chat


def hear(chat, where, text):
    speech = read_text({"msgtype": "m.text", "body": text}, "@pitch:example.org", ["pitch"])
    before = len(chat.table().deals[0].moves)
    room = ROOM if where == "room" else None
    reply = (
        chat.say("ann", speech.text, room, addressed=speech.addressed) if speech else chat.settle()
    )
    return [move for _, move in chat.table().deals[0].moves[before:]], reply


@pytest.mark.parametrize("phrase", PHRASES, ids=lambda p: f"{p['where']} {p['text']!a}")
def test_a_phrase_means_what_it_should(phrase):
    where, turn, text, means = phrase.values()
    verb, *rest = means.split()
    hand = {"play": "QH 10H JH JD 3H 2H", "discard": "QH 10H JH JD 3H 2H 4H 5H"}.get(turn, "QH")
    if "joker" in text or "J" in means[-1:]:
        hand = "HJ LJ QH"
    chat = seated(turn, hand)
    moves, reply = hear(chat, where, text)
    if means == "talk":
        assert not moves and not reply.told
    elif verb == "ask":
        assert not moves and not reply.room and "Did you mean" in reply.to("ann")
        assert hear(chat, "private", "yes")[0] == [" ".join(rest)]
    elif verb == "refuse:":
        assert not moves
        assert REFUSALS[" ".join(rest)] in (reply.room if where == "room" else reply.to("ann"))
    elif verb == "hand,":
        assert "Your hand:" in reply.to("ann") and not reply.room
    elif verb == "the":
        assert not moves and "Which joker" in reply.to("ann") and "joker" not in reply.room
        assert hear(seated(turn, "LJ QH"), where, text)[0] == ["play LJ"]
    elif means == "bid moon":
        assert not moves and "lose the game" in reply.room + reply.to("ann")
        assert hear(chat, where, "!yes")[0] == ["bid moon"]
    elif verb == "bid" and len(rest) == 2:
        assert moves == [f"bid {rest[0]}"]
        for who in ("bob", "cat", "dan"):
            chat.say(who, "pass")
        assert chat.hand().table.trump == rest[1]
    elif verb == "discard":
        assert moves[:2] == [f"discard {card}" for card in rest]
    else:
        assert moves == [means]
