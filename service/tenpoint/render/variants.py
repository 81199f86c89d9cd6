"""The rules of the game that a note is about, which templates see as `pitch`."""

from collections.abc import Mapping
from dataclasses import asdict
from functools import lru_cache
from typing import Any

from tenpoint.pitch.cards import JOKERS, OFF_RANKS, POINTS
from tenpoint.pitch.ladder import ranks_in_use, worth_by_rank
from tenpoint.pitch.rules import HouseRules
from tenpoint.pitch.view import HAND_SIZE


def rules_of(facts: Mapping[str, Any]) -> HouseRules:
    """A note's `variant` is the house rules that differ from the standard."""
    return HouseRules(**facts.get("variant", {}))


@lru_cache(maxsize=64)
def numbers(rules: HouseRules) -> dict[str, Any]:
    ranks, worth = ranks_in_use(rules.points), worth_by_rank(rules.points)
    return asdict(rules) | {
        "other_players": rules.players - 1,
        "scores_kept": len(rules.teams),
        "is_two_pairs": (rules.players, rules.partners) == (4, "fixed"),
        "is_small": rules.is_small,
        "has_standard_play": rules.has_standard_play,
        "has_plain_suits": rules.has_plain_suits,
        "has_refill": rules.has_refill,
        "has_kitty": rules.has_kitty,
        "dealt": rules.dealt,
        "hand_size": HAND_SIZE,
        "top_bid": rules.points,
        "example_bid": max(rules.min_bid, min(6, rules.points - 1)),
        "trey_points": POINTS["3"],
        "off_ranks": [rank for rank in ranks if rank in OFF_RANKS],
        "joker_ranks": [rank for rank in ranks if rank in JOKERS],
        "worth_one": [rank for rank, points in worth.items() if points == 1],
    }
