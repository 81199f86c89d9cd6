"""A shuffle that anyone can repeat once the seed is shown. docs/fair-deals.md specifies it."""

import hashlib
import hmac
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from tenpoint.pitch.cards import Card
from tenpoint.pitch.rules import STANDARD, HouseRules


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


class LaterSeed(NamedTuple):
    """A seed that replaces the previous one, which may have been revealed, as after a restore."""

    from_hand: int
    seed: str


@dataclass(frozen=True)
class Shuffle:
    seed: str
    """The host's secret, whose fingerprint is published when the table opens."""
    cuts: Sequence[str]
    """Values that arrived after the fingerprint was published, as players sat down."""
    rules: HouseRules = STANDARD
    later: Sequence[LaterSeed] = ()
    """The replacement seeds, oldest first."""

    def seed_of(self, hand: int) -> str:
        return next((seed for first, seed in reversed(self.later) if first <= hand), self.seed)

    def first_dealer(self) -> int:
        return min(self.rules.seats, key=lambda seat: self._lot(0, f"dealer {seat}"))

    def deck(self, hand: int) -> tuple[Card, ...]:
        """The deck for a hand, counted from 0."""
        return tuple(
            sorted(self.rules.deck, key=lambda card: self._lot(hand, f"deck {hand} {card}"))
        )

    def _lot(self, hand: int, label: str) -> bytes:
        message = " ".join([*self.cuts, label])
        return hmac.digest(self.seed_of(hand).encode(), message.encode(), "sha256")
