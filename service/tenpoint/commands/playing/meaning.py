"""Turning a typed move or card name into actual moves and cards, given what the player holds."""

from dataclasses import replace

from tenpoint.model.notices import Ambiguous, Refused
from tenpoint.parsing.spellings import EITHER_JOKER, HIGHEST, LOWEST, CardName
from tenpoint.parsing.typed_move import TypedMove
from tenpoint.pitch.cards import JOKERS, OFF_RANKS, SAME_COLOUR, Card, Suit, trump_card
from tenpoint.pitch.ladder import ranks_in_use
from tenpoint.pitch.legality import Fault, IllegalMove
from tenpoint.pitch.moves import Bid, Call, Discard, Move, Play, Trump
from tenpoint.pitch.view import Phase, SeatView, TableView


def fits(typed: TypedMove, table: TableView) -> bool:
    """Whether the typed move is of the kind that is due."""
    return table.phase in typed.phases or _names_trump_by_leading(typed, table)


def moves(typed: TypedMove, view: SeatView) -> list[Move]:
    """The moves that `typed` stands for, in a turn that it `fits`."""
    phase = view.table.phase
    if typed.move:
        return [typed.move]
    if typed.steals:
        if Bid(view.table.bid) not in view.legal:
            raise Refused("refusal.no_steal")
        return [Bid(view.table.bid)]
    if phase is Phase.BID:
        assert typed.amounts
        return [Bid(min(max(typed.amounts[0], view.table.lowest_bid), typed.amounts[1]))]
    if _names_trump_by_leading(typed, view.table):
        if typed.suit and typed.amounts == (view.table.bid, view.table.bid):
            return [Trump(typed.suit)]  # "3 hearts" may only repeat the bid.
        card = one_card(typed.cards[0], view)
        return [Trump(_trump_named_by(card, view)), Play(card)]
    if phase is Phase.TRUMP:
        assert typed.suit
        return [Trump(typed.suit)]
    cards = [one_card(name, view) for name in typed.cards]
    if phase is Phase.CALL:
        return [Call(cards[0])]
    if phase is Phase.PLAY:
        return [Play(cards[0])]
    if len(cards) > view.excess:
        raise Refused("refusal.too_many_discards", secret=True, excess=view.excess)
    # Point cards go last, as they may go only once nothing else is left.
    return sorted(map(Discard, cards), key=lambda move: move not in view.legal)


def for_off_card(typed: TypedMove, view: SeatView) -> TypedMove | None:
    """The move with the off-card (such as the off-jack) put in, if the player likely means that."""
    meant = _off_card_meant(typed.cards[0], view) if len(typed.cards) == 1 else None
    return replace(typed, cards=(meant,)) if meant else None


def _names_trump_by_leading(typed: TypedMove, table: TableView) -> bool:
    """Whether the pitcher of a small game is naming trump by leading a card.
    A bare number doesn't count, as it more likely repeats the bid."""
    if not (table.rules.is_small and table.phase is Phase.TRUMP and Phase.PLAY in typed.phases):
        return False
    is_a_number = typed.amounts is not None and typed.cards[0].suit is None
    return not is_a_number


def one_card(name: CardName, view: SeatView) -> Card:
    """The card that a name means, held or not. Raises Ambiguous if it could be several."""
    rules = view.table.rules
    if name.rank in (*OFF_RANKS, *JOKERS) and name.rank not in ranks_in_use(rules.points):
        raise Refused("refusal.not_in_this_game", rank=name.rank)
    cards = _meanings(name, view)
    if not cards:
        raise IllegalMove(Fault.NOT_HELD)
    if len(cards) > 1 and name.rank == EITHER_JOKER and view.table.phase is not Phase.CALL:
        raise Ambiguous("refusal.which_joker", secret=True)
    if len(cards) > 1:
        raise Ambiguous("refusal.which_card", secret=True, cards=cards)
    return cards[0]


def _trump_named_by(card: Card, view: SeatView) -> Suit:
    """The suit that the pitcher's first lead makes trump. Raises Ambiguous if it is in doubt."""
    if card not in view.cards:
        raise IllegalMove(Fault.NOT_HELD)
    suits = [suit for suit in Suit if card in view.table.rules.ladder(suit)]
    if len(suits) > 1:
        raise Ambiguous("refusal.which_trump", secret=True, card=card)
    return suits[0]


def _off_card_meant(name: CardName, view: SeatView) -> CardName | None:
    """What "the jack" is likely to mean, from someone whose only jack is the off-jack."""
    table = view.table
    if table.phase is not Phase.PLAY or table.rules.has_plain_suits or name.suit:
        return None
    if name.rank not in OFF_RANKS.values() or one_card(name, view) in view.cards:
        return None
    other = SAME_COLOUR[table.ladder.trump]
    return CardName(name.rank, other) if name.rank + other in view.cards else None


def _meanings(name: CardName, view: SeatView) -> tuple[Card, ...]:
    table = view.table
    if name.suit:
        return (Card(name.rank + name.suit),)
    if name.rank in JOKERS:
        return (Card(name.rank),)
    among = tuple(table.ladder.ranks) if table.phase is Phase.CALL else view.cards
    if name.rank == EITHER_JOKER:
        return tuple(card for card in among if card in JOKERS)
    if name.rank in (HIGHEST, LOWEST):
        return _end_card(name.rank, view)
    if table.rules.has_plain_suits and name.rank not in OFF_RANKS:
        return _held_of_rank(name.rank, view)
    if table.trump is None:
        raise Ambiguous("refusal.trump_first", secret=True)
    return (trump_card(name.rank, table.trump),)


def _held_of_rank(rank: str, view: SeatView) -> tuple[Card, ...]:
    """The cards held of this rank. On the seat's turn, only the playable ones, if there are any."""
    held = tuple(card for card in view.cards if card[:-1] == rank)
    is_due = view.table.phase is Phase.PLAY and view.seat in view.table.waiting
    return (tuple(card for card in held if card in view.playable) or held) if is_due else held


def _end_card(end: str, view: SeatView) -> tuple[Card, ...]:
    """The seat's highest or lowest choice. If the choices span several suits, all of them."""
    table = view.table
    cards = view.playable if table.phase is Phase.PLAY else view.cards
    if table.phase is Phase.CALL:
        cards = tuple(card for card in table.ladder.ranks if card not in view.cards)
    if table.trump is None or len(set(map(table.ladder.suit_of, cards))) > 1:
        return cards
    return cards[:1] if end == HIGHEST else cards[-1:]
