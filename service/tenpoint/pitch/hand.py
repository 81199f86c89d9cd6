"""One hand, from the deal to the last trick. Each step below is a step of the rules.

A hand is a frozen value: a move returns a new one. It does not know the game's score.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from tenpoint.pitch import awards, foresight
from tenpoint.pitch.awards import Award
from tenpoint.pitch.cards import Card, Suit, by_suit
from tenpoint.pitch.legality import IllegalMove, fault_in
from tenpoint.pitch.moves import MOON, Bid, Call, Discard, Give, Keep, Move, Pass, Play, Trump
from tenpoint.pitch.rules import HouseRules
from tenpoint.pitch.view import HAND_SIZE, Event, Phase, Played, SeatView, TableView

T = TypeVar("T")
CardsBySeat = tuple[tuple[Card, ...], ...]


@dataclass(frozen=True)
class Hand:
    table: TableView
    dealt: CardsBySeat
    held: CardsBySeat
    stock: tuple[Card, ...]
    """The cards that were not dealt, until the refill or the kitty takes them."""
    drawn: CardsBySeat = ((), (), (), ())
    discards: CardsBySeat = ((), (), (), ())

    @classmethod
    def deal(cls, rules: HouseRules, dealer: int, deck: Sequence[Card]) -> "Hand":
        """Deal a block to each seat, from the dealer's left. Raises ValueError for a bad deck."""
        if sorted(deck) != sorted(rules.deck):
            raise ValueError(f"the deck must hold each of the {len(rules.deck)} cards once")
        order, each = rules.clockwise_from(rules.left_of(dealer)), rules.dealt
        held = tuple(by_suit(deck[order.index(seat) * each :][:each]) for seat in rules.seats)
        zeros, nothing = (0,) * rules.players, ((),) * rules.players
        table = TableView(
            rules, dealer, Phase.BID, order[:1], drew=zeros, discarded=zeros, taken=rules.no_scores
        )
        return cls(table, held, held, tuple(deck[rules.players * each :]), nothing, nothing)

    def view(self, seat: int) -> SeatView:
        mine = (self.held[seat], self.dealt[seat], self.drawn[seat], self.discards[seat])
        return SeatView(self.table, seat, *mine)

    def after(self, seat: int, move: Move) -> "Hand":
        """The hand once `seat` has made `move`. Raises IllegalMove."""
        if fault := fault_in(move, self.view(seat)):
            raise IllegalMove(fault, self._rules)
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
                (partner,) = self.view(seat).allies
                return self._seen(Event("give", seat))._take_stock(partner)
            case Discard(card):
                return self._discard(seat, card)
            case Call(card):
                return self._call(seat, card)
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
        if self.table.phase is not Phase.PLAY:
            return False
        return foresight.is_settled(self.table, self._still_held, sum(self.discards, ()))

    @property
    def awards(self) -> list[Award]:
        """Who has each point of a hand that is over."""
        return awards.awarded(self.table, self._still_held) if self.table.trump else []

    @property
    def held_for_play(self) -> CardsBySeat:
        """For a hand that is over, the cards with which each seat went into the first trick."""
        played = [each for trick in self.table.tricks for each in trick]
        return tuple(
            self.table.ladder.sort([*left, *(card for by, card in played if by == seat)])
            for seat, left in enumerate(self.held)
        )

    def _bid(self, seat: int, amount: int | None) -> "Hand":
        bids = (*self.table.bids, (seat, amount))
        if amount is None:
            hand = self._seen(Event("pass", seat), bids=bids)
        else:
            hand = self._seen(Event("bid", seat, amount), bids=bids, pitcher=seat, bid=amount)
        if amount != MOON and seat != self.table.dealer:
            return hand._seen(waiting=(self._rules.left_of(seat),))
        if hand.table.pitcher is None:
            return hand._seen(Event("redeal", seat), phase=Phase.OVER, waiting=())
        if self._rules.has_kitty:
            hand = hand._take_kitty(hand._pitcher)
        return hand._seen(phase=Phase.TRUMP, waiting=(hand._pitcher,))

    def _take_kitty(self, pitcher: int) -> "Hand":
        return replace(
            self,
            held=_put(self.held, pitcher, by_suit(self.held[pitcher] + self.stock)),
            drawn=_put(self.drawn, pitcher, self.stock),
            stock=(),
        )._seen(Event("kitty", pitcher, len(self.stock)))

    def _name_trump(self, pitcher: int, trump: Suit) -> "Hand":
        rules, ladder = self._rules, self._rules.ladder(trump)
        keep = ladder.sort if rules.is_small else ladder.among
        hand = replace(self, held=tuple(map(keep, self.held)))
        hand = hand._seen(Event("trump", pitcher, suit=trump), trump=trump)
        if not rules.has_refill:
            return hand._ask_for_discards()
        for seat in rules.clockwise_from(rules.left_of(pitcher)):
            hand = hand._refill(seat)
        if hand.stock:
            return hand._seen(phase=Phase.STOCK, stock_size=len(hand.stock))
        return hand._ask_for_discards()

    def _refill(self, seat: int) -> "Hand":
        ladder = self.table.ladder
        keep = ladder.sort if self._rules.has_plain_suits else ladder.among
        drawn = self.stock[: max(0, HAND_SIZE - len(self.held[seat]))]
        return replace(
            self,
            held=_put(self.held, seat, keep(self.held[seat] + drawn)),
            drawn=_put(self.drawn, seat, drawn),
            stock=self.stock[len(drawn) :],
        )._seen(Event("draw", seat, len(drawn)), drew=_put(self.table.drew, seat, len(drawn)))

    def _take_stock(self, seat: int) -> "Hand":
        ladder = self.table.ladder
        held = _put(self.held, seat, ladder.sort(self.held[seat] + ladder.among(self.stock)))
        return replace(self, held=held, stock=())._seen(stock_to=seat)._ask_for_discards()

    def _ask_for_discards(self) -> "Hand":
        order = self._rules.clockwise_from(self._rules.left_of(self.table.dealer))
        if owing := tuple(seat for seat in order if len(self.held[seat]) > HAND_SIZE):
            return self._seen(phase=Phase.DISCARD, waiting=owing)
        if self._rules.partners == "called":
            return self._seen(phase=Phase.CALL, waiting=(self._pitcher,))
        return self._seen(phase=Phase.PLAY)._begin_trick(self._pitcher)

    def _discard(self, seat: int, card: Card) -> "Hand":
        discards = _put(self.discards, seat, (*self.discards[seat], card))
        hand = replace(self._without(seat, card), discards=discards)
        hand = hand._seen(discarded=tuple(map(len, discards)))
        if len(hand.held[seat]) == HAND_SIZE:
            up = self.table.ladder.among(discards[seat]) if self._rules.discards == "up" else ()
            event = Event("discard", seat, len(discards[seat]), up)
            hand = hand._seen(event, shown=self.table.shown + up)
        return hand._ask_for_discards()

    def _call(self, pitcher: int, card: Card) -> "Hand":
        hand = self._seen(Event("call", pitcher, cards=(card,)), called=card, phase=Phase.PLAY)
        return hand._begin_trick(pitcher)

    def _begin_trick(self, leader: int) -> "Hand":
        holders = [seat for seat in self._rules.seats if self.held[seat]]
        if len(holders) < 2:
            return self._end(holders)
        return self._turn_to(self._rules.clockwise_from(leader))

    def _play(self, seat: int, card: Card) -> "Hand":
        event = Event("play" if self.table.trick else "lead", seat, cards=(card,))
        trick = (*self.table.trick, Played(seat, card))
        hand = self._show_partner(seat)._without(seat, card)._seen(event, trick=trick)
        return hand._turn_to(hand.table.after(seat))

    def _show_partner(self, seat: int) -> "Hand":
        """Reveal this seat as the pitcher's partner, if it holds the called card."""
        is_partner = self.table.called in self.held[seat] and seat != self._pitcher
        return self._seen(partner=seat) if is_partner else self

    def _turn_to(self, seats: Sequence[int]) -> "Hand":
        """The first of `seats` with a card plays next. If none has one, the trick is done."""
        hand = self
        for seat in seats:
            if hand.held[seat]:
                return hand._seen(waiting=(seat,))
            if seat not in hand.table.out:
                hand = hand._seen(Event("out", seat), out=hand.table.out | {seat})
        return hand._win_trick()

    def _win_trick(self) -> "Hand":
        trick = self.table.trick
        winner = self.table.winner_of(trick)
        hand = self._seen(tricks=(*self.table.tricks, trick), trick=())
        taken = awards.total(hand.table, awards.card_points(hand.table))
        team = self._rules.team_of(winner.seat)
        event = Event("trick", winner.seat, taken[team] - self.table.taken[team], (winner.card,))
        return hand._seen(event, taken=taken)._begin_trick(winner.seat)

    def _end(self, holders: Sequence[int]) -> "Hand":
        hand = self._seen(phase=Phase.OVER, waiting=())
        for seat in holders:
            left = sum(map(self.table.ladder.points, self.held[seat]))
            hand = hand._show_partner(seat)._seen(Event("left", seat, left))
        return hand._seen(taken=awards.total(hand.table, hand.awards))

    def _seen(self, *events: Event, **changes: Any) -> "Hand":
        """This hand with changes to what is public."""
        table = replace(self.table, events=self.table.events + events, **changes)
        return replace(self, table=table)

    def _without(self, seat: int, card: Card) -> "Hand":
        rest = tuple(other for other in self.held[seat] if other != card)
        return replace(self, held=_put(self.held, seat, rest))

    @property
    def _rules(self) -> HouseRules:
        return self.table.rules

    @property
    def _still_held(self) -> list[Played]:
        return [Played(seat, card) for seat, cards in enumerate(self.held) for card in cards]

    @property
    def _pitcher(self) -> int:
        assert self.table.pitcher is not None
        return self.table.pitcher


def _put(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])
