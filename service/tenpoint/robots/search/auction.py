"""Trials for a bid or a trump: deal the other cards, finish the auction, and play the hand."""

from collections.abc import Iterator
from random import Random

from tenpoint.pitch.cards import Card, Suit
from tenpoint.pitch.moves import MOON, Bid, Trump
from tenpoint.pitch.view import HAND_SIZE, SeatView
from tenpoint.robots.bidding import bidding_for
from tenpoint.robots.cardplay import cardplay_for
from tenpoint.robots.layout import layout_for
from tenpoint.robots.masks import Mask
from tenpoint.robots.search import inference
from tenpoint.robots.search.comparing import Plan, Trial
from tenpoint.robots.search.odds import Outcome, Prospects, Stakes
from tenpoint.robots.search.playout import playout_for

_MOST_DEALS = 640
_MOST_SHUFFLES_A_HAND = 12
_BOLDNESS = 0.05
"""The standard deviation of a later bidder's count, as a share of a hand's points."""

Packed = int
"""Cards as four masks side by side: what they would be with each suit as trump."""


def trials(view: SeatView, stakes: Stakes, random: Random) -> Iterator[Trial]:
    guesser = _Guesser(view, random)
    for _ in range(_MOST_DEALS):
        yield _Deal(guesser, stakes, *guesser.deal()).result


class _Guesser:
    """Deals the cards that one seat can't see, leaning to those that explain the bidding."""

    def __init__(self, view: SeatView, random: Random) -> None:
        self.view = view
        self.random = random
        self.rules = rules = view.table.rules
        self.bidding = bidding_for(rules)
        self.playout = playout_for(rules)
        self.trumps = layout_for(rules).trumps
        self._all = (1 << self.trumps.bit_length()) - 1
        self._shift = {suit: self.trumps.bit_length() * place for place, suit in enumerate(Suit)}
        self._mine = sum(map(self._pack, view.cards))
        self._unseen = [self._pack(card) for card in rules.deck if card not in view.cards]
        bids = [seen for seen in inference.bids(view.table) if seen.seat != view.seat]
        self._bids = sorted(bids, key=lambda seen: -(seen.amount or 0))
        spoken = {view.seat, *(seen.seat for seen in bids)}
        self._silent = [seat for seat in rules.seats if seat not in spoken]

    def deal(self) -> tuple[list[Packed], list[Packed]]:
        """Each seat's hand, and the rest of the deck."""
        hands, rest, size = [self._mine] * self.rules.players, self._unseen.copy(), self.rules.dealt
        for seen in self._bids:
            hands[seen.seat] = self._take_hand(rest, seen)
        self._shuffle(rest)
        for seat in self._silent:
            hands[seat], rest = sum(rest[:size]), rest[size:]
        return hands, rest

    def unpack(self, cards: Packed, trump: Suit) -> Mask:
        return cards >> self._shift[trump] & self._all

    def count(self, hand: Packed) -> float:
        """What the hand counts in its best suit."""
        count, every = self.bidding.count, self._all
        return max([count(hand >> shift & every) for shift in self._shift.values()])

    def best_suit(self, hand: Packed) -> Suit:
        return max(self._shift, key=lambda suit: self.bidding.count(self.unpack(hand, suit)))

    def _take_hand(self, rest: list[Packed], seen: inference.SeenBid) -> Packed:
        """Take from `rest` a hand that could have made the `seen` bid, or else the best fit."""
        size = self.rules.dealt
        tried = []
        for _ in range(_MOST_SHUFFLES_A_HAND):
            self._shuffle(rest)
            for start in range(0, len(rest) - size + 1, size):
                cards = rest[start : start + size]
                weight = seen.weight(self.count(sum(cards)))
                if self.random.random() < weight:
                    del rest[start : start + size]
                    return sum(cards)
                tried.append((weight, cards))
        _, cards = max(tried)
        rest[:] = [card for card in rest if card not in cards]
        return sum(cards)

    def _shuffle(self, cards: list[Packed]) -> None:
        draw = self.random.random
        cards.sort(key=lambda _: draw())  # Three times as quick as `Random.shuffle`.

    def _pack(self, card: Card) -> Packed:
        shifts = self._shift.items()
        return sum(layout_for(self.rules, suit).mask([card]) << shift for suit, shift in shifts)


class _Deal:
    """One guess at the whole deck, and what would come of it."""

    def __init__(
        self, guesser: _Guesser, stakes: Stakes, hands: list[Packed], rest: list[Packed]
    ) -> None:
        self._guesser, self._stakes, self._hands, self._rest = guesser, stakes, hands, rest
        self._outcomes: dict[tuple[int, Suit | None], Outcome] = {}
        table, rules = guesser.view.table, guesser.rules
        to_speak = rules.clockwise_from(rules.left_of(table.dealer))[len(table.bids) + 1 :]
        self._counts = {
            seat: guesser.count(hands[seat]) + guesser.random.gauss(0, _BOLDNESS * rules.points)
            for seat in to_speak
        }

    def result(self, plan: Plan) -> Prospects:
        """How a plan comes out. For a bid, `made` and `points` assume that nobody bids more."""
        table, seat = self._guesser.view.table, self._guesser.view.seat
        match plan.move:
            case Trump(suit):
                return self._pitched(seat, table.bid, suit)
            case Bid(amount):
                own = self._pitched(seat, amount, plan.suit)
                pitcher, bid = (seat, amount) if amount == MOON else self._auction(seat, amount)
                if pitcher == seat:
                    return own
                return self._pitched(pitcher, bid)._replace(made=own.made, points=own.points)
            case _:
                return self._pitched(*self._auction(table.pitcher, table.bid))

    def _auction(self, pitcher: int | None, bid: int) -> tuple[int | None, int]:
        """The pitcher and the bid, once the later seats have answered this one."""
        table, rules = self._guesser.view.table, self._guesser.rules
        for seat, counted in self._counts.items():
            is_dealer = seat == table.dealer
            lowest = max(rules.min_bid, bid if is_dealer and rules.steal == "on" else bid + 1)
            stuck = is_dealer and pitcher is None and rules.all_pass == "stuck"
            over_partner = pitcher is not None and pitcher == rules.partner_of(seat)
            amount = self._guesser.bidding.bid(counted, lowest, over_partner, stuck, is_dealer)
            if amount:
                pitcher, bid = seat, amount
        return pitcher, bid

    def _pitched(self, pitcher: int | None, bid: int, trump: Suit | None = None) -> Prospects:
        """How the hand ends if `pitcher` names `trump` or, by default, their best suit."""
        if pitcher is None:
            return self._stakes.redeal()
        if (pitcher, trump) not in self._outcomes:
            self._outcomes[pitcher, trump] = self._play(pitcher, trump)
        return self._stakes.result(pitcher, bid, self._outcomes[pitcher, trump])

    def _play(self, pitcher: int, trump: Suit | None) -> Outcome:
        guesser, rules, rest = self._guesser, self._guesser.rules, self._rest
        packed = self._hands.copy()
        if rules.has_kitty:
            packed[pitcher] += sum(rest)
        suit = trump or guesser.best_suit(packed[pitcher])
        hands = [guesser.unpack(hand, suit) for hand in packed]
        if rules.has_kitty:
            return guesser.playout.from_discards(hands, pitcher)
        top = 0
        if rules.has_refill:
            for seat in rules.clockwise_from(rules.left_of(pitcher)):
                hands[seat] &= guesser.trumps
                draws = max(0, HAND_SIZE - hands[seat].bit_count())
                hands[seat] |= guesser.unpack(sum(rest[top : top + draws]), suit)
                top += draws
        stock = guesser.unpack(sum(rest[top:]), suit) & guesser.trumps
        if rules.is_small:
            return guesser.playout.from_discards(hands, pitcher, undealt=stock)
        give = cardplay_for(rules).gives_stock(hands[pitcher])
        return guesser.playout.from_stock(hands, stock, pitcher, give)
