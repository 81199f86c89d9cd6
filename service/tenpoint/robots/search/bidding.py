"""The expert's bid and trump: deal the other cards many times, and play each choice out."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from tenpoint.pitch.cards import DECK, Card, Suit
from tenpoint.pitch.hand import DEALT
from tenpoint.pitch.moves import MOON, Bid, Move, Pass, Trump
from tenpoint.pitch.seats import SEATS, Scores, clockwise_from, left_of, partner_of
from tenpoint.pitch.view import HAND_SIZE, SeatView
from tenpoint.robots import heuristics
from tenpoint.robots.masks import ALL, Mask, mask_of
from tenpoint.robots.search import inference, playout
from tenpoint.robots.search.comparing import Option, average, race
from tenpoint.robots.search.odds import Result, Stakes

_MOST_DEALS = 640
_MOST_TRIES_A_HAND = 12
_CLOSE_SUIT = 1.0
"""A suit is tried if it counts within this many points of the best."""
_CAUSE = 0.5
"""The points of score that taking the bid from partner must gain."""
_MOON_TRUST = 0.8
"""The share of simulated moons to trust. Real defenders know that one point will do."""
_MOON_CAUSE = 0.03
"""What a moon must add to the chance of winning."""
_BOLDNESS = 0.5
"""The standard deviation, in points, of how the seats still to speak count their hands."""

Packed = int
"""Cards as four masks side by side: what they would be with each suit as trump."""
_SHIFT = {suit: ALL.bit_length() * place for place, suit in enumerate(Suit)}


class _Plan(NamedTuple):
    move: Move
    suit: Suit | None


def weigh_bids(view: SeatView, stakes: Stakes, random: Random, may_moon: bool) -> list[Option]:
    """Each bid in its best suit, and the pass, best first."""
    table, seat = view.table, view.seat
    cause = _CAUSE * stakes.point if table.pitcher == partner_of(seat) else 0.0
    suits = _likely_suits(view)
    handicaps: dict[_Plan, float] = {}
    for move in view.legal:
        if move == Pass():
            handicaps[_Plan(move, None)] = 0.0
        elif move != Bid(MOON):
            handicaps |= {_Plan(move, suit): cause for suit in suits}
        elif may_moon:
            handicaps |= {_Plan(move, suit): _MOON_CAUSE for suit in suits}

    def trial(deal: _SampledDeck, plan: _Plan) -> Result:
        if not isinstance(plan.move, Bid):
            pitcher, bid = deal.auction(table.pitcher, table.bid)
            return stakes.result(pitcher, bid, deal.taken(pitcher))
        amount = plan.move.amount
        own = stakes.result(seat, amount, deal.taken(seat, plan.suit))
        if amount == MOON:
            failed = stakes.result(seat, MOON, (0, 0))
            return own._replace(value=_MOON_TRUST * own.value + (1 - _MOON_TRUST) * failed.value)
        pitcher, bid = deal.auction(seat, amount)
        if pitcher == seat:
            return own
        return Result(stakes.result(pitcher, bid, deal.taken(pitcher)).value, own.made, own.points)

    options: dict[Move, Option] = {}
    for (move, suit), results in race(handicaps, _deals(view, random), trial).items():
        options.setdefault(move, Option(move, average(results), len(results), suit))
    return list(options.values())


def weigh_trumps(view: SeatView, stakes: Stakes, random: Random) -> list[Option]:
    def trial(deal: _SampledDeck, suit: Suit) -> Result:
        return stakes.result(view.seat, view.table.bid, deal.taken(view.seat, suit))

    suits = sorted(Suit, key=lambda suit: -heuristics.count(mask_of(view.cards, suit)))
    ranked = race(dict.fromkeys(suits, 0.0), _deals(view, random), trial)
    return [Option(Trump(suit), average(results), len(results)) for suit, results in ranked.items()]


def _likely_suits(view: SeatView) -> list[Suit]:
    counts = {suit: heuristics.count(mask_of(view.cards, suit)) for suit in Suit}
    first, second = sorted(Suit, key=lambda suit: -counts[suit])[:2]
    return [first, second] if counts[first] - counts[second] < _CLOSE_SUIT else [first]


class _SampledDeck:
    """One guess at the whole deck, and what would come of it."""

    def __init__(
        self, view: SeatView, hands: list[Packed], stock: list[Packed], random: Random
    ) -> None:
        self._rules = view.table.rules
        self._hands = hands
        self._stock = stock
        self._taken: dict[tuple[int, Suit | None], Scores] = {}
        to_speak = clockwise_from(left_of(view.table.dealer))[len(view.table.bids) + 1 :]
        self._counts = {seat: _count(hands[seat]) + random.gauss(0, _BOLDNESS) for seat in to_speak}

    def auction(self, pitcher: int | None, bid: int) -> tuple[int, int]:
        """The pitcher and the bid, once the later seats have answered this one."""
        for place, (seat, counted) in enumerate(self._counts.items(), 1):
            stuck = pitcher is None and place == len(self._counts)
            lowest = max(self._rules.min_bid, bid + 1)
            if amount := heuristics.bid(counted, lowest, pitcher == partner_of(seat), stuck):
                pitcher, bid = seat, amount
        assert pitcher is not None
        return pitcher, bid

    def taken(self, pitcher: int, trump: Suit | None = None) -> Scores:
        """The points taken if `pitcher` names `trump`, or else the suit that counts highest."""
        if (pitcher, trump) not in self._taken:
            dealt = self._hands[pitcher]
            suit = trump or max(Suit, key=lambda s: heuristics.count(dealt >> _SHIFT[s] & ALL))
            self._taken[pitcher, trump] = self._play(pitcher, _SHIFT[suit])
        return self._taken[pitcher, trump]

    def _play(self, pitcher: int, shift: int) -> Scores:
        hands: list[Mask] = [dealt >> shift & ALL for dealt in self._hands]
        top = 0
        for seat in clockwise_from(left_of(pitcher)):
            draws = max(0, HAND_SIZE - hands[seat].bit_count())
            hands[seat] |= sum(self._stock[top : top + draws]) >> shift & ALL
            top += draws
        stock = sum(self._stock[top:]) >> shift & ALL
        give = heuristics.gives_stock(hands[pitcher])
        return playout.from_stock(hands, stock, pitcher, give, self._rules.deuce == "holder")


def _deals(view: SeatView, random: Random) -> Iterator[_SampledDeck]:
    """Deals of the cards that this seat can't see, leaning to those that explain the bidding."""
    mine = sum(map(_pack, view.cards))
    unseen = [_pack(card) for card in DECK if card not in view.cards]
    bids = [seen for seen in inference.bids(view.table) if seen.seat != view.seat]
    bids.sort(key=lambda seen: -(seen.amount or 0))
    silent = [seat for seat in SEATS if seat not in {view.seat, *(seen.seat for seen in bids)}]
    for _ in range(_MOST_DEALS):
        hands = [mine] * 4
        rest = unseen.copy()
        for seen in bids:
            hands[seen.seat] = _take_hand(rest, seen, random)
        rest.sort(key=lambda _: random.random())
        for seat in silent:
            hands[seat], rest = sum(rest[:DEALT]), rest[DEALT:]
        yield _SampledDeck(view, hands, rest, random)


def _take_hand(rest: list[Packed], seen: inference.SeenBid, random: Random) -> Packed:
    """Remove a hand from `rest` that could have made the `seen` bid, or else the best fit."""
    tried = []
    for _ in range(_MOST_TRIES_A_HAND):
        rest.sort(key=lambda _: random.random())
        for start in range(0, len(rest) - DEALT + 1, DEALT):
            hand = sum(rest[start : start + DEALT])
            weight = seen.weight(_count(hand))
            if random.random() < weight:
                del rest[start : start + DEALT]
                return hand
            tried.append((weight, hand))
    _, hand = max(tried)
    rest[:] = [card for card in rest if not card & hand]
    return hand


def _pack(card: Card) -> Packed:
    return sum(mask_of([card], suit) << shift for suit, shift in _SHIFT.items())


def _count(hand: Packed) -> float:
    return max([heuristics.count(hand >> shift & ALL) for shift in _SHIFT.values()])
