"""The named games, and choosing among them."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import combinations
from typing import Any

from tenpoint.pitch.rules import STANDARD, HouseRules

_COMMON = replace(STANDARD, scoring="taken", deuce="holder", discards="up")
_SETBACK = HouseRules(points=4, min_bid=2, scoring="taken", steal="on", moon="off", target=11)
GAMES = {
    "standard": STANDARD,
    "common": _COMMON,
    "eleven": replace(_COMMON, points=11),
    "thirteen": replace(_COMMON, points=13),
    "fourteen": replace(_COMMON, points=14),
    "five-handed": replace(_COMMON, players=5, partners="called", min_bid=5, moon="off", target=42),
    "six-handed": replace(_COMMON, players=6, moon="off", target=32),
    "setback": _SETBACK,
    "cutthroat": replace(_SETBACK, players=3, partners="none", deuce="holder"),
    "smear": HouseRules(
        points=5, min_bid=2, scoring="taken", deuce="holder", moon="off", target=21
    ),
}

_BY_PLAYERS = {2: "cutthroat", 3: "cutthroat", 5: "five-handed", 6: "six-handed"}
_COST_OF_DROPPING = {"players": 20, "points": 8, "partners": 8, "plain": 1, "moon": 1, "min_bid": 1}
"""The rules that can conflict, and what it costs in `nearest` to drop one that was asked for."""


def choose(name: str | None, asked: Mapping[str, Any]) -> tuple[str, HouseRules]:
    """A named game with the house rules `asked`, which may conflict with it.

    With no name, `players` and `points` choose the game to start from.
    """
    if name:
        return name, replace(GAMES[name], **asked)
    players, points = asked.get("players", 4), asked.get("points", 10)
    if points < 10:
        name = "setback" if points == 4 else "smear"
        asked = _seated(asked, players)
    elif players in _BY_PLAYERS:
        name = _BY_PLAYERS[players]
    else:
        name = "standard" if points == 10 else "common"
    return name, replace(GAMES[name], **asked)


def nearest(name: str | None, asked: Mapping[str, Any]) -> tuple[str, HouseRules]:
    """The game with no conflict that is most like the one that `choose` gives."""
    wanted = choose(name, asked)[1]
    insisted = {*asked, *(["players"] if wanted.players != STANDARD.players else [])}

    def distance(game: tuple[str, HouseRules]) -> tuple[int, int]:
        changed = game[1].changes_from(wanted)
        dropped = sum(_COST_OF_DROPPING.get(rule, 1) for rule in changed if rule in insisted)
        return len(changed) + dropped, len(game[1].changes_from(GAMES[game[0]]))

    return min((game for game in _with_some_of(asked) if not game[1].conflict), key=distance)


def _seated(asked: Mapping[str, Any], players: int) -> dict[str, Any]:
    return dict(asked) if players in (4, 6) else {"partners": "none", **asked}


def _with_some_of(asked: Mapping[str, Any]) -> Iterator[tuple[str, HouseRules]]:
    doubtful = [rule for rule in asked if rule in _COST_OF_DROPPING]
    for count in range(len(doubtful) + 1):
        for dropped in combinations(doubtful, count):
            kept = {rule: value for rule, value in asked.items() if rule not in dropped}
            for name, rules in GAMES.items():
                yield name, replace(rules, **kept)
                yield name, replace(rules, **_seated(kept, kept.get("players", rules.players)))
