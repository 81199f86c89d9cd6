"""Picks the rules of thumb for counting a hand (estimating its points) and bidding it."""

from typing import Protocol

from tenpoint.pitch.rules import HouseRules
from tenpoint.robots import heuristics
from tenpoint.robots.family.bidding import bidding_for
from tenpoint.robots.masks import Mask


class Counting(Protocol):
    def count(self, dealt: Mask, /) -> float: ...

    def bid(
        self, counted: float, lowest_bid: int, over_partner: bool, stuck: bool, is_dealer: bool
    ) -> int | None: ...


def counting_for(rules: HouseRules) -> Counting:
    return heuristics if rules.has_standard_play else bidding_for(rules)
