"""A move as it was typed. A bare `7` is a bid or a card, depending on what is being asked."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from tenpoint.pitch.cards import Suit
from tenpoint.pitch.moves import MOON, Bid, Call, Discard, Give, Keep, Move, Pass, Play, Trump
from tenpoint.pitch.view import HAND_SIZE, Phase, SeatView, TableView
from tenpoint.tables.model.notices import Refused
from tenpoint.tables.parsing import words
from tenpoint.tables.parsing.card_names import off_card_meant, one_card, trump_named_by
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
_ANSWERS = {
    Phase.BID: AMOUNT,
    Phase.TRUMP: SUIT,
    Phase.DISCARD: CARDS,
    Phase.CALL: CARD,
    Phase.PLAY: CARD,
}


@dataclass(frozen=True)
class TypedMove:
    phases: frozenset[Phase]
    """The kinds of turn that it could answer."""
    move: Move | None = None
    amounts: tuple[int, int] | None = None
    is_range: bool = False
    steals: bool = False
    """It is a bid of whatever has been bid."""
    suit: Suit | None = None
    cards: tuple[CardName, ...] = ()
    then: tuple[CardName, ...] = ()
    """The rest of a run: what to lead after the card that is played now."""
    to: str = field(default="", compare=False)
    """Whom its player named, as they gave the stock."""
    is_bare: bool = field(default=False, compare=False)

    def fits(self, table: TableView) -> bool:
        """Whether it is the kind of move that is due."""
        return table.phase in self.phases or self._names_trump_by_leading(table)

    def moves(self, view: SeatView) -> list[Move]:
        """What it means in a turn that it fits."""
        phase = view.table.phase
        if self.move:
            return [self.move]
        if self.steals:
            if Bid(view.table.bid) not in view.legal:
                raise Refused("refusal.no_steal")
            return [Bid(view.table.bid)]
        if phase is Phase.BID:
            assert self.amounts
            return [Bid(min(max(self.amounts[0], view.table.lowest_bid), self.amounts[1]))]
        if self._names_trump_by_leading(view.table):
            if self.suit and self.amounts == (view.table.bid, view.table.bid):
                return [Trump(self.suit)]  # "3 hearts" may only repeat the bid.
            card = one_card(self.cards[0], view)
            return [Trump(trump_named_by(card, view)), Play(card)]
        if phase is Phase.TRUMP:
            assert self.suit
            return [Trump(self.suit)]
        cards = [one_card(name, view) for name in self.cards]
        if phase is Phase.CALL:
            return [Call(cards[0])]
        if phase is Phase.PLAY:
            return [Play(cards[0])]
        if len(cards) > view.excess:
            raise Refused("refusal.too_many_discards", secret=True, excess=view.excess)
        # Point cards go last, as they may go only once nothing else is left.
        return sorted(map(Discard, cards), key=lambda move: move not in view.legal)

    def for_off_card(self, view: SeatView) -> "TypedMove | None":
        """The same, with the off-card that its player is likely to mean."""
        meant = off_card_meant(self.cards[0], view) if len(self.cards) == 1 else None
        return replace(self, cards=(meant,)) if meant else None

    def _names_trump_by_leading(self, table: TableView) -> bool:
        """A bare number at that prompt is more likely the bid again."""
        if not (table.rules.is_small and table.phase is Phase.TRUMP and Phase.PLAY in self.phases):
            return False
        is_a_number = self.amounts is not None and self.cards[0].suit is None
        return not is_a_number


def read_typed_move(command: str, args: Mapping[str, str]) -> TypedMove:
    match command:
        case "pass":
            return TypedMove(frozenset({Phase.BID}), move=Pass())
        case "bid" if "steal" in args:
            return TypedMove(frozenset({Phase.BID}), steals=True)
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
        case "call":  # "I call 6" may be a bid too.
            typed = _bare(args["called"])
            return replace(typed, phases=typed.phases & {Phase.BID, Phase.CALL})
        case _:
            typed = _bare(args["answer"])
            allowed = map(Phase, args["phases"].split()) if "phases" in args else Phase
            return replace(typed, phases=typed.phases & frozenset(allowed))


def _bid(args: Mapping[str, str]) -> TypedMove:
    low = MOON if args.get("moon") else words.read_number(args["low"])
    high = words.read_number(args["high"]) if args.get("high") else low
    suit = words.read_suit(args["suit"]) if args.get("suit") else None
    amounts = (min(low, high), max(low, high))
    is_range = bool(args.get("high"))
    return TypedMove(frozenset({Phase.BID}), amounts=amounts, is_range=is_range, suit=suit)


def _bare(text: str) -> TypedMove:
    found = {phase: re.fullmatch(pattern, text, re.I) for phase, pattern in _ANSWERS.items()}
    bid = _bid(amount.groupdict()) if (amount := found[Phase.BID]) else TypedMove(frozenset())
    return TypedMove(
        frozenset(phase for phase in found if found[phase]),
        amounts=bid.amounts,
        is_range=bid.is_range,
        suit=words.read_suit(text) if found[Phase.TRUMP] else bid.suit,
        cards=words.read_cards(text) if found[Phase.DISCARD] else (),
        is_bare=not bid.is_range,
    )
