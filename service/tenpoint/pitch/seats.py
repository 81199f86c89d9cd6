"""The standard game's seats. `HouseRules` has those of any game.

Seats 0 to 3 run clockwise. Seats 0 and 2 are team 0; seats 1 and 3 are team 1.
"""

SEATS = (0, 1, 2, 3)

Scores = tuple[int, ...]
"""A number for each team."""
Side = tuple[int, ...]
"""Seats that play together."""


def team_of(seat: int) -> int:
    return seat % 2


def clockwise_from(seat: int) -> tuple[int, ...]:
    return SEATS[seat:] + SEATS[:seat]


def add(scores: Scores, team: int, amount: int) -> Scores:
    return (scores[0] + amount, scores[1]) if team == 0 else (scores[0], scores[1] + amount)
