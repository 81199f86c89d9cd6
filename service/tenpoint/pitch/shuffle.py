"""A shuffle that anyone can repeat once the seed is shown. docs/fair-deals.md specifies it."""

import hashlib
import hmac
from collections.abc import Sequence
from dataclasses import dataclass

from tenpoint.pitch.cards import Card
from tenpoint.pitch.rules import STANDARD, HouseRules


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


@dataclass(frozen=True)
class Shuffle:
    seed: str
    """The host's secret, whose fingerprint is published when the table opens."""
    cuts: Sequence[str]
    """Values that arrived afterwards, as players sat down."""
    rules: HouseRules = STANDARD

    def first_dealer(self) -> int:
        return min(self.rules.seats, key=lambda seat: self._lot(f"dealer {seat}"))

    def deck(self, hand: int) -> tuple[Card, ...]:
        """The deck for a hand, counted from 0."""
        return tuple(sorted(self.rules.deck, key=lambda card: self._lot(f"deck {hand} {card}")))

    def _lot(self, label: str) -> bytes:
        return hmac.digest(self.seed.encode(), " ".join([*self.cuts, label]).encode(), "sha256")
