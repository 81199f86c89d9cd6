"""Tables at which play is about to begin, with the cards that a test names."""

from tenpoint.pitch.view import Phase
from tests.support.chat import ROOM

GRAN = "gran@example.org"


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
            chat.dm(table.people[seat], f"{table.letter(table.deals[index])} {move}")
    return chat


def played(chat, deal=0):
    return " ".join(move[5:] for move in chat.moves(deal) if move.startswith("play"))
