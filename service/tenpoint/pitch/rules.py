"""House rules: chosen when a table opens, and fixed for that game."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

CHOICES: dict[str, range | tuple[str, ...]] = {
    "target": range(1, 201),
    "min_bid": range(2, 8),
    "scoring": ("bid", "taken"),
    "deuce": ("taker", "holder"),
    "moon": ("on", "off"),
}


@dataclass(frozen=True)
class HouseRules:
    target: int = 52
    min_bid: int = 4
    scoring: str = "bid"
    deuce: str = "taker"
    moon: str = "on"

    @classmethod
    def of(cls, changes: Mapping[str, Any]) -> "HouseRules":
        """The standard rules with `changes`. Raises ValueError, naming the fault."""
        for name, value in changes.items():
            if name not in CHOICES:
                raise ValueError(f"unknown house rule {name!r}")
            choices = CHOICES[name]
            if type(value) is not type(choices[0]) or value not in choices:
                link = "to" if isinstance(choices, range) else "or"
                raise ValueError(f"{name} must be {choices[0]} {link} {choices[-1]}")
        return cls(**changes)

    @property
    def changes(self) -> dict[str, int | str]:
        """What differs from the standard."""
        standard = asdict(HouseRules())
        return {name: value for name, value in asdict(self).items() if value != standard[name]}
