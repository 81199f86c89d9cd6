"""A table's house rules, which are chosen when it opens and fixed from then on.

`HouseRules()` is the standard game. Code asks this value about all that differs between games.
"""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from enum import Enum
from typing import Any

from tenpoint.pitch.cards import DECK, JOKERS, Card, Suit
from tenpoint.pitch.ladder import Ladder, ladder, ranks_in_use
from tenpoint.pitch.seats import Scores, Side

CHOICES: dict[str, range | tuple[str, ...] | tuple[int, ...]] = {
    "target": range(1, 201),
    "min_bid": range(2, 8),
    "scoring": ("bid", "taken"),
    "deuce": ("taker", "holder"),
    "moon": ("on", "off"),
    "points": (4, 5, 6, 7, 10, 11, 13, 14),
    "players": range(2, 7),
    "partners": ("fixed", "none", "called"),
    "plain": ("off", "on"),
    "all_pass": ("stuck", "redeal"),
    "steal": ("off", "on"),
    "win": ("any", "bid"),
    "jokers": ("marked", "first"),
    "discards": ("down", "up"),
    "deals": range(101),
}
MOON_STAKES = range(1, 201)
"""`moon` may also be one of these: the points that a moon wins or loses."""


class Conflict(Enum):
    SEATING = "10 points or more need four or six players in pairs, or five with a called partner"
    CALLED = "with 7 points or fewer, no partner is called"
    PAIRS = "fixed pairs need four or six players"
    PLAIN = "plain on is only for four players with 10 points or more"
    MOON = "moon on needs exactly two scores"
    MIN_BID = "min_bid can't be above points"


@dataclass(frozen=True)
class HouseRules:
    target: int = 52
    min_bid: int = 4
    scoring: str = "bid"
    deuce: str = "taker"
    moon: str | int = "on"
    points: int = 10
    players: int = 4
    partners: str = "fixed"
    plain: str = "off"
    all_pass: str = "stuck"
    steal: str = "off"
    win: str = "any"
    jokers: str = "marked"
    discards: str = "down"
    deals: int = 0

    @classmethod
    def of(cls, changes: Mapping[str, Any]) -> "HouseRules":
        """The standard rules with `changes`. Raises ValueError, naming the fault."""
        for name, value in changes.items():
            if name not in CHOICES:
                raise ValueError(f"unknown house rule {name!r}")
            if not is_choice(name, value):
                raise ValueError(f"{name} must be {_in_words(name)}")
        rules = cls(**changes)
        if rules.conflict:
            raise ValueError(rules.conflict.value)
        return rules

    @property
    def changes(self) -> dict[str, int | str]:
        return self.changes_from(STANDARD)

    def changes_from(self, other: "HouseRules") -> dict[str, int | str]:
        mine = {rule.name: getattr(self, rule.name) for rule in fields(self)}
        return {name: value for name, value in mine.items() if value != getattr(other, name)}

    @property
    def conflict(self) -> Conflict | None:
        seating = (self.players, self.partners)
        if not self.is_small and seating not in ((4, "fixed"), (5, "called"), (6, "fixed")):
            return Conflict.SEATING
        if self.is_small and self.partners == "called":
            return Conflict.CALLED
        if self.partners == "fixed" and self.players not in (4, 6):
            return Conflict.PAIRS
        if self.plain == "on" and not self.has_refill:
            return Conflict.PLAIN
        if self.moon == "on" and len(self.teams) != 2:
            return Conflict.MOON
        if self.min_bid > self.points:
            return Conflict.MIN_BID
        return None

    # The cards

    @property
    def is_small(self) -> bool:
        """Whether it is a game of four to seven points, which has High, Low and Game."""
        return self.points < 10

    @property
    def deck(self) -> tuple[Card, ...]:
        ranks = ranks_in_use(self.points)
        return tuple(card for card in DECK if card not in JOKERS or card in ranks)

    def ladder(self, trump: Suit) -> Ladder:
        return ladder(self.points, trump)

    @property
    def has_plain_suits(self) -> bool:
        return self.is_small or self.plain == "on"

    # The deal

    @property
    def dealt(self) -> int:
        """How many cards each player is dealt."""
        return 6 if self.is_small else {4: 9, 5: 10, 6: 8}[self.players]

    @property
    def has_refill(self) -> bool:
        return not self.is_small and self.players == 4

    @property
    def has_kitty(self) -> bool:
        return not self.is_small and self.players > 4

    @property
    def has_standard_play(self) -> bool:
        """Whether the cards are dealt and played just as in the standard game."""
        return (self.points, self.players, self.plain, self.jokers) == (10, 4, "off", "marked")

    # The seats

    @property
    def seats(self) -> tuple[int, ...]:
        return tuple(range(self.players))

    def left_of(self, seat: int) -> int:
        return (seat + 1) % self.players

    def clockwise_from(self, seat: int) -> tuple[int, ...]:
        return self.seats[seat:] + self.seats[:seat]

    @property
    def teams(self) -> tuple[Side, ...]:
        """The seats of each team. A team is whoever has a score: a fixed pair, or one player."""
        count = self._scores_kept
        return tuple(self.seats[first::count] for first in range(count))

    def team_of(self, seat: int) -> int:
        return seat % self._scores_kept

    def partner_of(self, seat: int) -> int | None:
        """The seat opposite, if pairs are fixed."""
        return (seat + self._scores_kept) % self.players if self.partners == "fixed" else None

    def sides(self, pitcher: int | None, called: int | None) -> tuple[Side, ...]:
        """Who plays together in a hand. `called` is the seat that held the called card."""
        if self.partners != "called" or pitcher is None:
            return self.teams
        bidders = (pitcher,) if called is None else (pitcher, called)
        return bidders, tuple(seat for seat in self.seats if seat not in bidders)

    @property
    def no_scores(self) -> Scores:
        return (0,) * self._scores_kept

    @property
    def _scores_kept(self) -> int:
        return self.players // 2 if self.partners == "fixed" else self.players


STANDARD = HouseRules()


def is_choice(name: str, value: object) -> bool:
    is_stake = name == "moon" and type(value) is int
    choices = MOON_STAKES if is_stake else CHOICES[name]
    return type(value) is type(choices[0]) and value in choices


def _in_words(name: str) -> str:
    choices = CHOICES[name]
    if isinstance(choices, range):
        return f"{choices[0]} to {choices[-1]}"
    stakes = [f"{MOON_STAKES[0]} to {MOON_STAKES[-1]}"] if name == "moon" else []
    *most, last = *map(str, choices), *stakes
    return f"{', '.join(most)} or {last}"
