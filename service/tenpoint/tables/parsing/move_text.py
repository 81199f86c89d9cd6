"""A move as it was typed. A bare `7` is a bid or a card, depending on what is being asked."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from tenpoint.pitch.cards import OFF_JACK, Card, Suit, trump_card
from tenpoint.pitch.legality import Fault, IllegalMove
from tenpoint.pitch.moves import MOON, Bid, Discard, Give, Keep, Move, Pass, Play, Trump
from tenpoint.pitch.view import HAND_SIZE, Phase, SeatView
from tenpoint.tables.model.notices import Ambiguous, Refused
from tenpoint.tables.parsing import words
from tenpoint.tables.parsing.words import CARD, CARDS, NUMBER, SUIT, CardName

AMOUNT = (
    rf"(?:(?P<low>{NUMBER})(?: ?(?:[-–—]|to) ?(?P<high>{NUMBER}))?|(?:the )?(?P<moon>moon))"
    rf"(?:,? ?(?:in |on )?(?P<suit>{SUIT}))?"
)
_RANGE = rf"{NUMBER}(?: ?(?:[-–—]|to) ?{NUMBER})?"
ANY_ANSWER = (
    rf"(?:(?:{_RANGE}|(?:the )?moon),? ?(?:in |on ){SUIT}"
    rf"|{NUMBER} ?(?:[-–—]|to) ?{NUMBER}(?:,? ?{SUIT})?"
    rf"|{CARDS}|{SUIT}|(?:{NUMBER}|(?:the )?moon)(?:,? ?{SUIT})?)"
)
"""A bare bid, suit, card or list of cards. The longer forms come first."""
THEN = rf"(?:[,;.]? (?:and )?(?:then|than|next),? (?:play |lead )?{CARD}){{1,{HAND_SIZE - 1}}}"
"""What follows the first card of a run."""


@dataclass(frozen=True)
class TypedMove:
    phases: frozenset[Phase]
    """The kinds of turn that it could answer."""
    move: Move | None = None
    amounts: tuple[int, int] | None = None
    is_range: bool = False
    suit: Suit | None = None
    cards: tuple[CardName, ...] = ()
    then: tuple[CardName, ...] = ()
    """The rest of a run: what to lead after the card that is played now."""
    to: str = field(default="", compare=False)
    """Whom its player named, as they gave the stock."""
    is_bare: bool = field(default=False, compare=False)

    def moves(self, view: SeatView) -> list[Move]:
        """What it means in a turn of one of its `phases`."""
        phase = view.table.phase
        if self.move:
            return [self.move]
        if phase is Phase.BID:
            assert self.amounts
            return [Bid(min(max(self.amounts[0], view.table.lowest_bid), self.amounts[1]))]
        if phase is Phase.TRUMP:
            assert self.suit
            return [Trump(self.suit)]
        cards = [one_card(name, view) for name in self.cards]
        if phase is Phase.PLAY:
            return [Play(cards[0])]
        if len(cards) > view.excess:
            raise Refused("refusal.too_many_discards", secret=True, excess=view.excess)
        # Point cards go last, as they may go only once nothing else is left.
        return sorted(map(Discard, cards), key=lambda move: move not in view.legal)

    def for_off_jack(self, view: SeatView) -> "TypedMove | None":
        """What "the jack" is likely to mean, from someone whose only jack is the off-jack."""
        trump = view.table.trump
        if not trump or view.table.phase is not Phase.PLAY or self.cards != (CardName("J"),):
            return None
        jacks = [rank for rank in ("J", OFF_JACK) if trump_card(rank, trump) in view.cards]
        return replace(self, cards=(CardName(OFF_JACK),)) if jacks == [OFF_JACK] else None


def one_card(name: CardName, view: SeatView) -> Card:
    if view.table.trump is None:
        raise IllegalMove(Fault.WRONG_PHASE)
    cards = name.meanings(view.table.trump, view.cards)
    if len(cards) > 1:
        raise Ambiguous("refusal.which_joker", secret=True)
    return cards[0]


def read_typed_move(command: str, args: Mapping[str, str]) -> TypedMove:
    match command:
        case "pass":
            return TypedMove(frozenset({Phase.BID}), move=Pass())
        case "bid":
            return _bid(args)
        case "trump":
            suit = words.read_suit(args.get("suit") or args["first"])
            return TypedMove(frozenset({Phase.TRUMP}), suit=suit)
        case "keep":
            return TypedMove(frozenset({Phase.STOCK}), move=Keep())
        case "give":
            return TypedMove(frozenset({Phase.STOCK}), move=Give(), to=args.get("to", ""))
        case "discard" | "play":
            cards, then = words.read_cards(args["cards"]), words.read_cards(args.get("then", ""))
            return TypedMove(frozenset({Phase(command)}), cards=cards, then=then)
        case _:
            typed = _bare(args["answer"])
            allowed = map(Phase, args["phases"].split()) if "phases" in args else Phase
            return replace(typed, phases=typed.phases & frozenset(allowed))


def _bid(args: Mapping[str, str]) -> TypedMove:
    low = MOON if args.get("moon") else words.read_number(args["low"])
    high = words.read_number(args["high"]) if args.get("high") else low
    suit = words.read_suit(args["suit"]) if args.get("suit") else None
    amounts = (min(low, high), max(low, high))
    return TypedMove(frozenset({Phase.BID}), None, amounts, bool(args.get("high")), suit)


def _bare(text: str) -> TypedMove:
    patterns = {Phase.BID: AMOUNT, Phase.TRUMP: SUIT, Phase.DISCARD: CARDS, Phase.PLAY: CARD}
    found = {phase: re.fullmatch(pattern, text, re.I) for phase, pattern in patterns.items()}
    bid = _bid(amount.groupdict()) if (amount := found[Phase.BID]) else TypedMove(frozenset())
    return TypedMove(
        frozenset(phase for phase in found if found[phase]),
        amounts=bid.amounts,
        is_range=bid.is_range,
        suit=words.read_suit(text) if found[Phase.TRUMP] else bid.suit,
        cards=words.read_cards(text) if found[Phase.DISCARD] else (),
        is_bare=not bid.is_range,
    )
