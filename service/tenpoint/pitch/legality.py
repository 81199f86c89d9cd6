"""Why a move is not allowed."""

from enum import Enum

from tenpoint.pitch.cards import Card
from tenpoint.pitch.moves import MOON, Bid, Call, Discard, Give, Keep, Move, Pass, Play, Trump
from tenpoint.pitch.rules import STANDARD, HouseRules
from tenpoint.pitch.view import Phase, SeatView

PHASE_OF: dict[type[Move], Phase] = {
    Pass: Phase.BID,
    Bid: Phase.BID,
    Trump: Phase.TRUMP,
    Keep: Phase.STOCK,
    Give: Phase.STOCK,
    Discard: Phase.DISCARD,
    Call: Phase.CALL,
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
    CALL_NOT_TRUMP = "only a trump can be called"
    MUST_PITCH_TRUMP = "the pitcher's first lead must be a trump"
    MUST_FOLLOW = "that seat must play the suit led, or a trump"
    MUST_PLAY_CALLED = "the called card must be played to the first trick"

    @property
    def is_secret(self) -> bool:
        """Whether telling the table of this fault would show something about a hand."""
        return self in _SECRET


_SECRET = (
    Fault.NOT_HELD,
    Fault.POINT_CARD,
    Fault.MUST_PITCH_TRUMP,
    Fault.MUST_FOLLOW,
    Fault.MUST_PLAY_CALLED,
)


class IllegalMove(Exception):
    def __init__(self, fault: Fault, rules: HouseRules = STANDARD) -> None:
        super().__init__(_in_words(fault, rules))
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
            return Fault.BID_TOO_HIGH if amount > table.rules.points else Fault.BID_TOO_LOW
        case Discard(card):
            return fault_in_holding(card, view) or Fault.POINT_CARD
        case Call():
            return Fault.CALL_NOT_TRUMP
        case Play(card):
            return fault_in_playing(card, view)
        case _:
            return Fault.DEALER_STUCK


def fault_in_holding(card: Card, view: SeatView) -> Fault | None:
    """Why `card` is not in the seat's hand, or None if it is. Trump must have been named."""
    if card in view.cards:
        return None
    could_be_held = view.table.rules.has_plain_suits or card in view.table.ladder
    return Fault.NOT_HELD if could_be_held else Fault.NOT_TRUMP


def fault_in_playing(card: Card, view: SeatView) -> Fault | None:
    """Why the seat could not put this card on the trick as it stands, were it on turn."""
    if card in view.playable:
        return None
    if fault := fault_in_holding(card, view):
        return fault
    if view.is_hidden_partner:
        return Fault.MUST_PLAY_CALLED
    return Fault.MUST_FOLLOW if view.table.trick else Fault.MUST_PITCH_TRUMP


def _in_words(fault: Fault, rules: HouseRules) -> str:
    """The fault's text, reworded where it quotes a number that differs in this game."""
    if fault is Fault.BID_TOO_HIGH and rules.points != STANDARD.points:
        return f"bids stop at {rules.points}"
    if fault is Fault.DEALER_STUCK and rules.players != STANDARD.players:
        return "the dealer may not pass when all the others have"
    return fault.value
