"""Tables at which a game has begun, with the cards that a test names."""

import json
from unittest.mock import patch

from tenpoint.pitch.shuffle import Shuffle
from tenpoint.pitch.view import Phase
from tenpoint.render.enclosures import enclosure_for
from tests.support.chat import ROOM
from tests.support.games import stacked

GRAN = "gran@example.org"
SIX = ("ann", "bob", "cat", "dan", "eve", "fay")


def seated(chat, options, hands=None, moves=""):
    """Ann opens any game, and people fill it. The last deals, and `moves` are sent in private."""
    chat.say("ann", f"!new {options}")
    rules = chat.table().rules
    deck = (lambda *_: stacked(rules, hands)) if hands else Shuffle.deck
    with patch.multiple(Shuffle, first_dealer=lambda _: rules.seats[-1], deck=deck):
        for who in SIX[1 : rules.players]:
            reply = chat.say(who, "join")
    return in_turn(chat, moves) if moves else reply


def in_turn(chat, moves):
    """Whoever is on turn sends each of "bid 5, pass, ...". Returns the reply to the last."""
    return [chat.dm(chat.on_turn(), move) for move in moves.split(",")][-1]


def ann_to_lead(chat, hands, options="", third="cat"):
    """Hearts are trump. The trumps that `hands` leaves out go to Ann, so name all sixteen."""
    chat.say("ann", f"!new {options}")
    chat.say("bob", "join")
    if third == GRAN:
        chat.say("ann", f"!invite {GRAN}")
        chat.dm(GRAN, "yes")
    else:
        chat.say(third, "join")
    chat.rigged(lambda: chat.dealer.receive(chat.message("dan", "join", ROOM)), hands)
    for index in range(chat.table().options.hands):
        while (view := chat.hand(index).table).phase is not Phase.PLAY:
            seat, table = view.waiting[0], chat.table()
            bid = "bid 6 hearts" if seat == 0 else "pass"
            move = bid if view.phase is Phase.BID else "keep"
            chat.dm(table.people[seat], f"{table.hand_name(table.deals[index])} {move}")
    return chat


def played(chat, deal=0):
    return " ".join(move[5:] for move in chat.moves(deal) if move.startswith("play"))


def exported(chat):
    (told,) = chat.say("ann", "!export").told
    return json.loads(enclosure_for(told.letter).make()[0])
