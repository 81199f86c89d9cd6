"""Why a move is not allowed."""

from enum import Enum

from tenpoint.pitch.cards import trumps
from tenpoint.pitch.moves import MOON, TOP_BID, Bid, Discard, Give, Keep, Move, Pass, Play, Trump
from tenpoint.pitch.view import Phase, SeatView

PHASE_OF: dict[type[Move], Phase] = {
    Pass: Phase.BID,
    Bid: Phase.BID,
    Trump: Phase.TRUMP,
    Keep: Phase.STOCK,
    Give: Phase.STOCK,
    Discard: Phase.DISCARD,
    Play: Phase.PLAY,
}


class Fault(Enum):
    HAND_OVER = "the hand is over"
    OUT_OF_TURN = "it is not that seat's turn"
    WRONG_PHASE = "another kind of move is due"
    DEALER_STUCK = "the dealer may not pass after three passes"
    BID_TOO_LOW = "the bid is too low"
    BID_TOO_HIGH = "bids stop at 10, then the moon"
    NO_MOON = "the house rules allow no moon"
    NOT_TRUMP = "only trumps are played"
    NOT_HELD = "that seat does not hold that card"
    POINT_CARD = "a point card may go only when the hand holds nothing else"

    @property
    def is_secret(self) -> bool:
        """Whether telling the table of this fault would show something about a hand."""
        return self in (Fault.NOT_HELD, Fault.POINT_CARD)


class IllegalMove(Exception):
    def __init__(self, fault: Fault) -> None:
        super().__init__(fault.value)
        self.fault = fault


def fault_in(move: Move, view: SeatView) -> Fault | None:
    table = view.table
    if move in view.legal:
        return None
    if table.phase is Phase.OVER:
        return Fault.HAND_OVER
    if view.seat not in table.waiting:
        return Fault.OUT_OF_TURN
    if PHASE_OF[type(move)] is not table.phase:
        return Fault.WRONG_PHASE
    match move:
        case Bid(amount) if amount == MOON:
            return Fault.NO_MOON
        case Bid(amount):
            return Fault.BID_TOO_HIGH if amount > TOP_BID else Fault.BID_TOO_LOW
        case Play(card) | Discard(card):
            assert table.trump
            if card not in trumps(table.trump):
                return Fault.NOT_TRUMP
            return Fault.POINT_CARD if card in view.cards else Fault.NOT_HELD
        case _:
            return Fault.DEALER_STUCK
