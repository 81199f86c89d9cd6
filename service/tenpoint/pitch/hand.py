"""One hand, from the deal to the last trick. Each step below is a step of the rules.

A hand is a frozen value: a move returns a new one. It does not know the game's score.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from tenpoint.pitch.cards import DECK, Card, Suit, by_suit, points, trump_card, trumps_among
from tenpoint.pitch.legality import IllegalMove, fault_in
from tenpoint.pitch.moves import MOON, Bid, Discard, Give, Keep, Move, Pass, Play, Trump
from tenpoint.pitch.rules import HouseRules
from tenpoint.pitch.seats import SEATS, add, clockwise_from, left_of, partner_of, team_of
from tenpoint.pitch.view import HAND_SIZE, Event, Phase, Played, SeatView, TableView, winning

DEALT = 9

T = TypeVar("T")
CardsBySeat = tuple[tuple[Card, ...], ...]


@dataclass(frozen=True)
class Hand:
    table: TableView
    dealt: CardsBySeat
    held: CardsBySeat
    stock: tuple[Card, ...]
    drawn: CardsBySeat = ((), (), (), ())
    discards: CardsBySeat = ((), (), (), ())

    @classmethod
    def deal(cls, rules: HouseRules, dealer: int, deck: Sequence[Card]) -> "Hand":
        """Nine cards to each seat from the dealer's left. Raises ValueError for a bad deck."""
        if sorted(deck) != sorted(DECK):
            raise ValueError("the deck must hold each of the 54 cards once")
        order = clockwise_from(left_of(dealer))
        held = tuple(by_suit(deck[order.index(seat) * DEALT :][:DEALT]) for seat in SEATS)
        table = TableView(rules, dealer, Phase.BID, waiting=order[:1])
        return cls(table, dealt=held, held=held, stock=tuple(deck[4 * DEALT :]))

    def view(self, seat: int) -> SeatView:
        mine = (self.held[seat], self.dealt[seat], self.drawn[seat], self.discards[seat])
        return SeatView(self.table, seat, *mine)

    def after(self, seat: int, move: Move) -> "Hand":
        """The hand once `seat` has made `move`. Raises IllegalMove."""
        if fault := fault_in(move, self.view(seat)):
            raise IllegalMove(fault)
        match move:
            case Pass():
                return self._bid(seat, None)
            case Bid(amount):
                return self._bid(seat, amount)
            case Trump(suit):
                return self._name_trump(seat, suit)
            case Keep():
                return self._seen(Event("keep", seat))._take_stock(seat)
            case Give():
                return self._seen(Event("give", seat))._take_stock(partner_of(seat))
            case Discard(card):
                return self._discard(seat, card)
            case Play(card):
                return self._play(seat, card)

    def after_all(self, moves: Iterable[tuple[int, Move]]) -> "Hand":
        hand = self
        for seat, move in moves:
            hand = hand.after(seat, move)
        return hand

    @property
    def is_settled(self) -> bool:
        """Whether play has begun, and no choice that is left can change the score."""
        table = self.table
        if table.phase is not Phase.PLAY:
            return False
        live = [Played(seat, card) for seat in SEATS for card in self.held[seat]]
        live += table.trick
        if not any(points(card, self._trump) for _, card in live):
            return True
        if len({team_of(seat) for seat, _ in live}) == 1:
            return True
        lost = table.taken[1 - team_of(self._pitcher)]
        thrown = any(points(card, self._trump) for cards in self.discards for card in cards)
        return table.bid == MOON and (lost > 0 or thrown)

    def _bid(self, seat: int, amount: int | None) -> "Hand":
        bids = (*self.table.bids, (seat, amount))
        if amount is None:
            hand = self._seen(Event("pass", seat), bids=bids)
        else:
            hand = self._seen(Event("bid", seat, amount), bids=bids, pitcher=seat, bid=amount)
        if amount == MOON or seat == self.table.dealer:
            return hand._seen(phase=Phase.TRUMP, waiting=(hand._pitcher,))
        return hand._seen(waiting=(left_of(seat),))

    def _name_trump(self, pitcher: int, trump: Suit) -> "Hand":
        hand = self._seen(Event("trump", pitcher, suit=trump), trump=trump)
        for seat in clockwise_from(left_of(pitcher)):
            hand = hand._refill(seat)
        if hand.stock:
            return hand._seen(phase=Phase.STOCK, stock_size=len(hand.stock))
        return hand._ask_for_discards()

    def _refill(self, seat: int) -> "Hand":
        kept = trumps_among(self.held[seat], self._trump)
        drawn = self.stock[: max(0, HAND_SIZE - len(kept))]
        return replace(
            self,
            held=_put(self.held, seat, trumps_among(kept + drawn, self._trump)),
            drawn=_put(self.drawn, seat, drawn),
            stock=self.stock[len(drawn) :],
        )._seen(Event("draw", seat, len(drawn)), drew=_put(self.table.drew, seat, len(drawn)))

    def _take_stock(self, seat: int) -> "Hand":
        held = _put(self.held, seat, trumps_among(self.held[seat] + self.stock, self._trump))
        return replace(self, held=held, stock=())._seen(stock_to=seat)._ask_for_discards()

    def _ask_for_discards(self) -> "Hand":
        order = clockwise_from(left_of(self.table.dealer))
        if owing := tuple(seat for seat in order if len(self.held[seat]) > HAND_SIZE):
            return self._seen(phase=Phase.DISCARD, waiting=owing)
        return self._seen(phase=Phase.PLAY)._begin_trick(self._pitcher)

    def _discard(self, seat: int, card: Card) -> "Hand":
        discards = _put(self.discards, seat, (*self.discards[seat], card))
        hand = replace(self._without(seat, card), discards=discards)
        hand = hand._seen(discarded=tuple(map(len, discards)))
        if len(hand.held[seat]) == HAND_SIZE:
            hand = hand._seen(Event("discard", seat, len(discards[seat])))
        return hand._ask_for_discards()

    def _begin_trick(self, leader: int) -> "Hand":
        holders = [seat for seat in SEATS if self.held[seat]]
        if len(holders) < 2:
            return self._end(holders)
        return self._turn_to(clockwise_from(leader))

    def _play(self, seat: int, card: Card) -> "Hand":
        event = Event("play" if self.table.trick else "lead", seat, cards=(card,))
        trick = (*self.table.trick, Played(seat, card))
        hand = self._without(seat, card)._seen(event, trick=trick)
        return hand._turn_to(hand.table.after(seat))

    def _turn_to(self, seats: Sequence[int]) -> "Hand":
        """The first of `seats` with a trump plays next. If none has one, the trick is done."""
        hand = self
        for seat in seats:
            if hand.held[seat]:
                return hand._seen(waiting=(seat,))
            if seat not in hand.table.out:
                hand = hand._seen(Event("out", seat), out=hand.table.out | {seat})
        return hand._win_trick()

    def _win_trick(self) -> "Hand":
        table, trump = self.table, self._trump
        winner = winning(table.trick, trump)
        taken = table.taken
        for seat, card in table.trick:
            stays = table.rules.deuce == "holder" and card == trump_card("2", trump)
            taken = add(taken, team_of(seat if stays else winner.seat), points(card, trump))
        won = taken[team_of(winner.seat)] - table.taken[team_of(winner.seat)]
        event = Event("trick", winner.seat, won, (winner.card,))
        hand = self._seen(event, taken=taken, tricks=(*table.tricks, table.trick), trick=())
        return hand._begin_trick(winner.seat)

    def _end(self, holders: Sequence[int]) -> "Hand":
        hand = self._seen(phase=Phase.OVER, waiting=())
        for seat in holders:
            left = sum(points(card, self._trump) for card in self.held[seat])
            taken = add(hand.table.taken, team_of(seat), left)
            hand = hand._seen(Event("left", seat, left), taken=taken)
        return hand

    def _seen(self, *events: Event, **changes: Any) -> "Hand":
        """This hand with changes to what is public."""
        table = replace(self.table, events=self.table.events + events, **changes)
        return replace(self, table=table)

    def _without(self, seat: int, card: Card) -> "Hand":
        rest = tuple(other for other in self.held[seat] if other != card)
        return replace(self, held=_put(self.held, seat, rest))

    @property
    def _trump(self) -> Suit:
        assert self.table.trump
        return self.table.trump

    @property
    def _pitcher(self) -> int:
        assert self.table.pitcher is not None
        return self.table.pitcher


def _put(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])
