"""Guesses at the hidden trumps, once trump is named.

Every guess fits all that is public: the draws, the stock, the discards, the cards played and who
is out. First comes how many trumps each seat had, by counting the ways that the deck could have
given them. Then the cards are dealt, and each deal is weighed by how well it explains the bids and
plays.
"""

from itertools import product
from math import comb, perm, prod
from random import Random
from typing import NamedTuple

from tenpoint.pitch.hand import DEALT
from tenpoint.pitch.seats import SEATS
from tenpoint.pitch.view import HAND_SIZE, Phase, SeatView, TableView
from tenpoint.robots import heuristics
from tenpoint.robots.masks import BLANKS, Mask, each, mask_of, unseen_by
from tenpoint.robots.search import inference

_MOST_TRIES_A_DEAL = 200


class Sample(NamedTuple):
    hands: tuple[Mask, ...]
    stock: Mask
    """The trumps in the stock, while nobody has taken it."""


def guess(view: SeatView, random: Random, count: int, pool: int) -> list[Sample]:
    """`count` equally likely deals, picked by weight from about `pool`. Some may repeat."""
    table = view.table
    assert table.trump
    others = [_Holder(table, seat) for seat in SEATS if seat != view.seat]
    unseen = each(unseen_by(view))
    splits = _splits(table, others, len(unseen))
    hands = [mask_of(view.cards, table.trump)] * 4
    weights: dict[Sample, float] = {}
    for _ in range(_MOST_TRIES_A_DEAL):
        for split in random.choices(list(splits), list(splits.values()), k=pool):
            random.shuffle(unseen)
            weight, dealt = 1.0, 0
            for holder, size in zip(others, split, strict=True):
                hands[holder.seat], fit = holder.given(unseen[dealt : dealt + size], random)
                weight *= fit
                dealt += size
            if weight:
                deal = Sample(tuple(hands), sum(unseen[dealt:]))
                weights[deal] = weights.get(deal, 0) + weight
        if weights:
            return _spread(weights, count, random)
    raise LookupError("found no deal that fits the table")


class _Holder:
    """What is known of the cards at another seat."""

    def __init__(self, table: TableView, seat: int) -> None:
        self.seat = seat
        self._table = table
        self._plays = inference.plays(table)[seat]
        self._played = [play.card for play in self._plays]
        self._bid = next((seen for seen in inference.bids(table) if seen.seat == seat), None)
        self._play_weights: dict[Mask, float] = {}
        # For each number of unseen trumps, the ways to have had it, by the number first dealt.
        self.ways = {
            total - len(self._played): ways
            for total in self._totals()
            if (ways := self._ways_to_have(total))
        }

    def given(self, cards: list[Mask], random: Random) -> tuple[Mask, float]:
        """What is still held if this seat's unseen trumps are `cards`, and how well that fits."""
        held = sum(cards)
        for _ in range(self._table.discarded[self.seat]):
            card = heuristics.cheapest(held)
            if not card & BLANKS and sum(self._played) & BLANKS:
                return held, 0.0
            held ^= card
        if held not in self._play_weights:
            self._play_weights[held] = inference.play_weight(self._plays, held)
        return held, self._play_weights[held] * self._bid_weight(cards, random)

    def _bid_weight(self, cards: list[Mask], random: Random) -> float:
        if self._bid is None:
            return 1.0
        ways = self.ways[len(cards)]
        dealt = random.choices(list(ways), list(ways.values()))[0] if len(ways) > 1 else min(ways)
        counted = heuristics.count(sum(random.sample(cards + self._played, dealt)))
        if self.seat == self._table.pitcher:
            return self._bid.weight(counted)
        return self._bid.side_suit_weight(counted)

    def _totals(self) -> range:
        """How many trumps this seat may have had before any discard or play."""
        table, played = self._table, len(self._played)
        discarded = table.discarded[self.seat]
        if table.phase is Phase.STOCK:
            return range(DEALT + 1)
        if table.phase is Phase.DISCARD and self.seat in table.waiting:
            return range(HAND_SIZE + discarded + 1, 17)
        if discarded:
            return range(HAND_SIZE + discarded, HAND_SIZE + discarded + 1)
        return range(played, (played if self.seat in table.out else HAND_SIZE) + 1)

    def _ways_to_have(self, total: int) -> dict[int, int]:
        table = self._table
        drew = table.drew[self.seat]
        later = drew + (table.stock_size if table.stock_to == self.seat else 0)
        if self.seat == table.pitcher and not table.stock_size:
            firsts = range(HAND_SIZE - drew + 1 if drew else DEALT + 1)  # The stock ran out.
        else:
            firsts = range(HAND_SIZE - drew, (HAND_SIZE - drew if drew else DEALT) + 1)
        return {
            first: comb(DEALT, first) * comb(later, total - first) * perm(total, len(self._played))
            for first in firsts
            if 0 <= total - first <= later
        }


def _splits(table: TableView, others: list[_Holder], unseen: int) -> dict[tuple[int, ...], int]:
    """Each way to share out the unseen trumps by number, with its weight."""
    in_stock = table.stock_size if table.phase is Phase.STOCK else 0
    return {
        split: comb(in_stock, unseen - sum(split))
        * prod(sum(holder.ways[size].values()) for holder, size in zip(others, split, strict=True))
        for split in product(*(holder.ways for holder in others))
        if 0 <= unseen - sum(split) <= in_stock
    }


def _spread(weights: dict[Sample, float], count: int, random: Random) -> list[Sample]:
    """Pick at even steps through the weights, which is steadier than picking each at random."""
    step = sum(weights.values()) / count
    due = random.random() * step
    picked = []
    for deal, weight in weights.items():
        due -= weight
        while due < 0:
            picked.append(deal)
            due += step
    random.shuffle(picked)
    return picked
