"""A move as it was typed. A bare `7` is a bid or a card, depending on what is being asked."""

import re
from dataclasses import dataclass, field

from tenpoint.parsing import spellings
from tenpoint.parsing.spellings import CARD, CARDS, NUMBER, SUIT, CardName, read_cards
from tenpoint.pitch.cards import Suit
from tenpoint.pitch.moves import MOON, Give, Keep, Move, Pass
from tenpoint.pitch.view import HAND_SIZE, Phase

_RANGE = rf"{NUMBER} ?(?:[-–—]|to) ?{NUMBER}"
_IN = r"(?:,? ?(?:in|on|with|and|for) )"
AMOUNT = rf"(?:{_RANGE}|{NUMBER}|(?:the )?moon)(?:(?:{_IN}|,? ?){SUIT})?"
THEN = rf"(?:[,;.]? (?:and )?(?:then|than|next),? (?:play |lead )?{CARD}){{1,{HAND_SIZE - 1}}}"
"""What follows the first card of a run (cards to lead in turn): "then K then Q"."""
ANY = rf"(?:{CARD}{THEN}|(?={_RANGE}|{NUMBER}{_IN}{SUIT}\b){AMOUNT}|{CARDS}|{AMOUNT}|{SUIT})"
"""A bare run, bid, list of cards or suit. The longer forms come first."""
_ANSWERS = {
    Phase.BID: AMOUNT,
    Phase.TRUMP: SUIT,
    Phase.DISCARD: CARDS,
    Phase.CALL: CARD,
    Phase.PLAY: f"{CARD}(?:{THEN})?",
}
_WHOLE_MOVES: dict[str, Move] = {"pass": Pass(), "keep": Keep(), "give": Give()}


@dataclass(frozen=True)
class TypedMove:
    phases: frozenset[Phase] = frozenset()
    """The kinds of turn that the move could answer."""
    move: Move | None = None
    amounts: tuple[int, int] | None = None
    is_range: bool = False
    steals: bool = False
    """Whether the bid is to match the highest so far."""
    suit: Suit | None = None
    cards: tuple[CardName, ...] = ()
    then: tuple[CardName, ...] = ()
    """The rest of a run: what to lead after the card that is played now."""
    to: str = field(default="", compare=False)
    """The person to whom the player said to give the stock."""
    is_everywhere: bool = False
    """Whether this is a pass in every hand that is waiting for the player's bid."""
    is_bare: bool = field(default=False, compare=False)
    """Whether the move lacks a verb that says which kind it is."""


def read_typed_move(verbs: list[str], what: str, to: str, is_everywhere: bool) -> TypedMove:
    """`what` is the number, suit or cards, and `verbs` are the kinds of move that it may be."""
    if move := _WHOLE_MOVES.get("".join(verbs)):
        phase = Phase.BID if move == Pass() else Phase.STOCK
        return TypedMove(frozenset({phase}), move, to=to, is_everywhere=is_everywhere)
    if what == "steal":
        return TypedMove(frozenset({Phase.BID}), steals=True)
    allowed = [*verbs, "bid"] if verbs == ["call"] else verbs or _ANSWERS  # As in "I call 6".
    phases = {p for p in _ANSWERS if p in allowed and re.fullmatch(_ANSWERS[p], what, re.I)}
    numbers: list[int] = []
    suit = None
    if phases & {Phase.BID, Phase.TRUMP}:
        found = re.findall(
            rf"moon|(?<![a-z]){NUMBER}(?!\d|teen)|(?<![a-z]){SUIT}$", spellings.fold(what)
        )
        suit = spellings.read_suit(found.pop()) if re.fullmatch(SUIT, found[-1]) else None
        numbers = [MOON if word == "moon" else spellings.read_number(word) for word in found]
    cards = read_cards(what) if phases - {Phase.BID, Phase.TRUMP} else ()
    is_a_run = Phase.PLAY in phases and len(cards) > 1
    return TypedMove(
        frozenset(phases),
        amounts=(min(numbers), max(numbers)) if numbers else None,
        is_range=len(numbers) > 1,
        suit=suit,
        cards=cards[:1] if is_a_run else cards,
        then=cards[1:] if is_a_run else (),
        is_bare=(len(verbs) != 1 or verbs == ["call"]) and len(numbers) < 2 and not is_a_run,
    )
