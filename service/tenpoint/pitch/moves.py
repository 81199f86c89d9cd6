"""Moves, and their notation in a game record."""

from dataclasses import dataclass

from tenpoint.pitch.cards import DECK, Card, Suit

MOON = 1000
"""Shooting the moon, as a bid's amount. It is above any number that `read_move` accepts."""


@dataclass(frozen=True)
class Pass:
    def __str__(self) -> str:
        return "pass"


@dataclass(frozen=True)
class Bid:
    amount: int

    def __str__(self) -> str:
        return "bid moon" if self.amount == MOON else f"bid {self.amount}"


@dataclass(frozen=True)
class Trump:
    suit: Suit

    def __str__(self) -> str:
        return f"trump {self.suit}"


@dataclass(frozen=True)
class Keep:
    def __str__(self) -> str:
        return "keep"


@dataclass(frozen=True)
class Give:
    def __str__(self) -> str:
        return "give"


@dataclass(frozen=True)
class Discard:
    card: Card

    def __str__(self) -> str:
        return f"discard {self.card}"


@dataclass(frozen=True)
class Call:
    card: Card

    def __str__(self) -> str:
        return f"call {self.card}"


@dataclass(frozen=True)
class Play:
    card: Card

    def __str__(self) -> str:
        return f"play {self.card}"


Move = Pass | Bid | Trump | Keep | Give | Discard | Call | Play

_EVERY_MOVE: tuple[Move, ...] = (
    Pass(),
    *(Bid(amount) for amount in (*range(100), MOON)),
    *(Trump(suit) for suit in Suit),
    Keep(),
    Give(),
    *(Discard(card) for card in DECK),
    *(Call(card) for card in DECK),
    *(Play(card) for card in DECK),
)
_BY_NOTATION = {str(move).lower(): move for move in _EVERY_MOVE}


def read_move(notation: str) -> Move:
    """The move that `notation` names, in any case and spacing. Raises ValueError."""
    try:
        return _BY_NOTATION[" ".join(notation.lower().split())]
    except KeyError:
        raise ValueError(f"{notation[:40]!r} is not a move") from None
