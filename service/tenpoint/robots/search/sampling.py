"""Guesses at the hidden cards, once trump is named.

Every guess fits all that is public: the draws, the stock, the discards, the cards played, the suits
not followed and who is out. First comes how many trumps each seat had, by counting the ways that
the deck could have given them. Then the cards are dealt, and each deal is weighed by how well it
explains the bids and plays.
"""

from itertools import accumulate
from math import comb
from random import Random
from typing import NamedTuple

from tenpoint.pitch.view import Phase, SeatView, TableView
from tenpoint.robots.layout import layout_at
from tenpoint.robots.masks import Mask, each
from tenpoint.robots.search import inference
from tenpoint.robots.search.hidden_hand import HiddenHand

_MOST_POOLS = 200


class Sample(NamedTuple):
    hands: tuple[Mask, ...]
    stock: Mask
    """The trumps among the cards that nobody has been given."""


def guess(view: SeatView, random: Random, count: int, pool: int) -> list[Sample]:
    """Guess about `pool` deals, and draw `count` of them in proportion to their weights.

    A likely deal may be drawn more than once, so callers can give every deal the same weight.
    """
    guesser = _Guesser(view, random)
    weights: dict[Sample, float] = {}
    for _ in range(_MOST_POOLS):
        for _ in range(pool):
            if weighed := guesser.deal():
                deal, weight = weighed
                weights[deal] = weights.get(deal, 0) + weight
        if weights:
            return _spread(weights, count, random)
    raise LookupError("found no deal that fits the table")


class _Guesser:
    def __init__(self, view: SeatView, random: Random) -> None:
        table, layout = view.table, layout_at(view.table)
        plays = inference.plays(table)
        seats = [seat for seat in table.rules.seats if seat != view.seat]
        self._random = random
        self._others = [HiddenHand(table, seat, plays[seat]) for seat in seats]
        self._hands = [layout.mask(view.cards)] * table.rules.players
        self._trumps = each(layout.unseen_by(view) & layout.trumps)
        self._plain = each(layout.unseen_by(view) & layout.plain)
        splits = _splits(self._others, len(self._trumps), _undealt(table))
        self._splits, self._split_weights = list(splits), list(accumulate(splits.values()))

    def deal(self) -> tuple[Sample, float] | None:
        """A deal and its weight, or None if it doesn't fit."""
        random = self._random
        (split,) = random.choices(self._splits, cum_weights=self._split_weights)
        trumps = sorted(self._trumps, key=lambda _: random.random())
        plain = sorted(self._plain, key=lambda _: random.random())
        weight = 1.0
        for other, size in zip(self._others, split, strict=True):
            had, trumps = trumps[:size], trumps[size:]
            story = other.story(size, random)
            held = other.kept(had, story)
            if held is None:
                return None
            if story.plain:
                allowed = [card for card in plain if not card & other.lacks]
                if len(allowed) < story.plain:
                    return None
                weight *= comb(len(allowed), story.plain) / comb(len(plain), story.plain)
                held |= sum(allowed[: story.plain])
                plain = [card for card in plain if not card & held]
                if len(allowed) < len(plain) + story.plain:
                    random.shuffle(plain)  # Or the next seat would get the cards that were skipped.
            weight *= other.bid_weight(had, story, random) * other.play_weight(held)
            self._hands[other.seat] = held
        return Sample(tuple(self._hands), sum(trumps)), weight


def _undealt(table: TableView) -> int:
    rules = table.rules
    if rules.is_small:
        return len(rules.deck) - rules.players * rules.dealt
    return table.stock_size if table.phase is Phase.STOCK else 0


def _splits(others: list[HiddenHand], unseen: int, undealt: int) -> dict[tuple[int, ...], float]:
    """Each way to share out the unseen trumps by number, with its weight."""
    splits: dict[tuple[int, ...], float] = {(): 1}
    for other in others:
        splits = {
            (*split, size): weight * ways
            for split, weight in splits.items()
            for size, ways in other.ways.items()
            if sum(split) + size <= unseen
        }
    return {
        split: weight * comb(undealt, unseen - sum(split))
        for split, weight in splits.items()
        if unseen - sum(split) <= undealt
    }


def _spread(weights: dict[Sample, float], count: int, random: Random) -> list[Sample]:
    """Pick deals at even steps through the weights, which varies less than picking at random."""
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
