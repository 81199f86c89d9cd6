"""Each reason that a hint can give, checked against the position and the hidden cards."""

from dataclasses import replace
from random import Random
from typing import get_args

import pytest

from tenpoint.pitch.awards import for_game
from tenpoint.pitch.games import GAMES
from tenpoint.pitch.hand import Hand
from tenpoint.pitch.moves import MOON, Bid, Discard, Give, Keep, Pass
from tenpoint.pitch.rules import HouseRules
from tenpoint.pitch.view import Phase
from tenpoint.robots import club
from tenpoint.robots.search import auction
from tenpoint.robots.search.blunders import is_blunder
from tenpoint.robots.teaching import card_reasons
from tenpoint.robots.teaching.hints import hint
from tenpoint.robots.teaching.reason import Reason, ReasonKind
from tests.robots.hands import after, dealt, steps, turn

RULES = [
    *GAMES.values(),
    HouseRules(plain="on", jokers="first"),
    HouseRules(points=7, players=6, moon="off", min_bid=2),
    replace(GAMES["five-handed"], discards="down"),
]


class InPlay:
    """A move after trump is named. Each method is a kind of reason, and says whether it is true."""

    def __init__(self, hand, move):
        self.hand, self.view, self.move = hand, turn(hand), move
        self.table, self.ladder, self.rules = hand.table, hand.table.ladder, hand.table.rules
        self.card, seat = getattr(move, "card", None), self.view.seat
        seen = {*self.view.dealt, *self.view.drawn, *self.view.cards, *self.view.discards}
        self.unseen = set(self.rules.deck) - seen - {*self.table.played, *self.table.shown}
        self.trumps = self.ladder.among(self.view.cards)
        self.later = self.table.after(seat)
        holders = [at for at in self.rules.seats if self.table.called in hand.held[at]]
        partner = next((at for at in holders if at != self.table.pitcher), self.table.partner)
        sides = self.rules.sides(self.table.pitcher, partner)
        self.side = next(side for side in sides if seat in side)
        self.trick = [*self.table.trick]
        is_pending = self.table.is_partner_hidden and self.table.called in self.unseen
        self.called = self.table.called if is_pending and self.later else None
        if self.called and self.trick:
            self.trick.append(self.trick[0]._replace(card=self.called))
        self.winner, self.best = self.table.winner_of(self.trick) if self.trick else (None, None)

    def beaters(self, card):
        return {other for other in self.unseen if self.table.beats(other, card)}

    def holds(self, card):
        """Whether, as the cards really lie, no opponent who is still to play can beat `card`."""
        opponents = [self.hand.view(seat) for seat in self.later if seat not in self.side]
        return not any(self.table.beats(it, card) for view in opponents for it in view.playable)

    def points(self, card):
        stays = self.rules.deuce == "holder" and self.ladder.ranks.get(card) == "2"
        return 0 if stays else self.ladder.points(card)

    def counts(self, card):
        return for_game(card) if self.rules.is_small else 0

    def is_lowest_seen(self, card):
        return card in self.ladder.among([*self.view.cards, *self.table.played])[-1:]

    def could_score(self, card):
        """Whether the card itself could be a point for whoever wins it, Game aside."""
        is_low_won = self.rules.is_small and self.rules.deuce == "taker"
        return bool(self.points(card)) or (is_low_won and self.is_lowest_seen(card))

    def risks_little(self, count):
        return not self.could_score(self.card) and self.counts(self.card) == count < 10

    def names_winner(self, reason, ours):
        return reason.cards == (self.best,) and (self.winner in self.side) == ours

    def takes(self, reason):
        is_in_trick = set(reason.cards) <= {card for _, card in self.trick}
        return self.table.beats(self.card, self.best) and self.holds(self.card) and is_in_trick

    def cannot_beat(self, reason):
        can = any(self.table.beats(card, self.best) for card in self.view.playable)
        return self.names_winner(reason, ours=False) and not can

    def fights(self, reason):
        threats = set(reason.threats) in (set(), self.beaters(self.card))
        return reason.cards == (self.best,) and self.table.beats(self.card, self.best) and threats

    def is_cheapest(self):
        return self.points(self.card) == min(map(self.points, self.view.playable))

    def has_room(self, reason):
        return self.move == Keep() and reason.number == len(self.trumps) < 6

    def swaps(self, reason):
        return self.move == Keep() and len(self.trumps) >= 6

    def has_no_room(self, reason):
        return self.move == Give() and reason.number == len(self.trumps) >= 5

    def shares(self, reason):
        return self.move == Give() and not any(map(self.beaters, reason.cards))

    def lowest_blank(self, reason):
        return self.card == [card for card in self.trumps if not self.ladder.points(card)][-1]

    def not_a_trump(self, reason):
        return self.card not in self.ladder

    def only_points(self, reason):
        return all(map(self.ladder.points, self.view.cards))

    def then_discard(self, reason):
        moves = [(self.view.seat, Discard(card)) for card in (self.card, *reason.cards)]
        return len(self.hand.after_all(moves).held[self.view.seat]) == 6

    def calls(self, reason):
        return self.card in self.unseen and not self.beaters(self.card)

    def calls_a_point(self, reason):
        (mine,) = reason.cards
        return self.card in self.unseen and mine in self.view.cards and not self.beaters(mine)

    def calls_lower(self, reason):
        return self.card in self.unseen

    def alone(self, reason):
        return not any(self.card in self.hand.held[seat] for seat in self.later)

    def draws(self, reason):
        has_partner = bool(set(self.later) & set(self.side))
        is_sure = not self.beaters(self.card) and set(reason.cards) <= self.unseen
        return is_sure and (has_partner or not reason.number)

    def to_called(self, reason):
        is_top = not self.beaters(self.called) and self.table.beats(self.called, self.card)
        return reason.cards == (self.called,) and is_top

    def forces(self, reason):
        return set(reason.threats) == self.beaters(self.card) and self.risks_little(reason.number)

    def top_of_suit(self, reason):
        return self.card not in self.ladder and self.beaters(self.card) <= set(self.ladder.ranks)

    def plain_lead(self, reason):
        return self.risks_little(reason.number)

    leads = plain_lead

    def holds_back(self, reason):
        return self.risks_little(reason.number) and not any(map(self.beaters, reason.kept))

    def called_to_fall(self, reason):
        return reason.cards == (self.called,)

    wins = brings_home = takes

    def takes_the_lead(self, reason):
        return self.takes(reason) and self.winner in self.side and self.holds(self.best)

    def tops(self, reason):
        return self.fights(reason) and bool(self.later)

    best_chance = fights

    def guards(self, reason):
        return self.fights(reason) and self.winner in self.side and bool(self.beaters(self.best))

    def feeds(self, reason):
        return self.names_winner(reason, ours=True) and self.holds(self.best)

    under_partner = feeds

    def trusts(self, reason):
        is_whole = set(reason.threats) == self.beaters(self.best)
        return self.names_winner(reason, ours=True) and is_whole

    def wary(self, reason):
        is_in_danger = bool(self.later and self.beaters(self.best))
        is_cheap = self.risks_little(reason.number)
        return self.names_winner(reason, ours=True) and is_in_danger and is_cheap

    def ducks(self, reason):
        has_worth = any(self.could_score(card) or self.counts(card) for _, card in self.trick)
        could_win = all(self.table.beats(card, self.best) for card in reason.kept)
        return could_win and bool(reason.cards) == has_worth and reason.number == len(self.later)

    def cheap(self, reason):
        return self.cannot_beat(reason) and self.risks_little(0)

    def counts_little(self, reason):
        return self.cannot_beat(reason) and self.risks_little(reason.number)

    def partner_to_come(self, reason):
        has_partner = bool(set(self.later) & set(self.side))
        return self.names_winner(reason, ours=False) and has_partner and self.beaters(self.best)

    def least_loss(self, reason):
        return self.cannot_beat(reason) and self.is_cheapest()

    def gives_up(self, reason):
        allies = [self.hand.view(seat) for seat in self.later if seat in self.side]
        can_be_won = any(self.table.beats(it, self.best) for v in allies for it in v.playable)
        # A pitcher who called their own card has fooled the defenders, and so the hint.
        is_fooled = self.called and not any(self.called in self.hand.held[at] for at in self.later)
        is_higher = all(self.ladder.is_higher(kept, self.card) for kept in reason.kept)
        return self.winner not in self.side and is_higher and (is_fooled or not can_be_won)

    def to_third_side(self, reason):
        bidders = self.table.side_of(self.table.pitcher)
        theirs = [card for seat in self.later if seat in bidders for card in self.hand.held[seat]]
        can_be_won = any(self.table.beats(card, self.best) for card in theirs)
        return self.winner not in (*self.side, *bidders) and not can_be_won

    def stays(self, reason):
        return self.rules.deuce == "holder" and self.ladder.ranks[self.card] == "2"

    def least_risk(self, reason):
        playable = self.view.playable
        return all(self.points(it) and self.beaters(it) for it in playable) and self.is_cheapest()

    def no_safer_later(self, reason):
        is_whole = set(reason.threats) in (set(), self.beaters(self.card))
        return bool(self.beaters(self.card)) and is_whole

    def is_points(self, reason):
        return reason.cards == (self.card,) and reason.number == self.points(self.card)

    def may_be_low(self, reason):
        return self.rules.is_small and self.is_lowest_seen(self.card)

    def is_a_ten(self, reason):
        return self.counts(self.card) == 10


class Auction:
    """A hint to bid, pass or name trump. Each method says whether that kind of reason is true."""

    def __init__(self, view, given):
        self.view, self.table, self.rules, self.move = (
            view,
            view.table,
            view.table.rules,
            given.move,
        )
        self.results = {option.move: option.result for option in given.options}
        self.result = self.results[given.move]
        if given.suit:
            self.ranks = list(self.rules.ladder(given.suit).ranks)
            self.trumps = [card for card in self.ranks if card in view.cards]

    def top_trumps(self, reason):
        return (
            list(reason.cards)
            == self.ranks[: len(reason.cards)]
            == self.trumps[: len(reason.cards)]
        )

    def long_suit(self, reason):
        return self.ranks[0] not in self.trumps and reason.number == len(self.trumps) >= 3

    def high_trump(self, reason):
        (card,) = reason.cards
        return (
            card == self.trumps[0] and list(reason.threats) == self.ranks[: self.ranks.index(card)]
        )

    def poor_suit(self, reason):
        return not set(self.ranks[:3]) & set(self.trumps)

    def will_call(self, reason):
        return self.rules.partners == "called" and not set(reason.cards) & set(self.view.cards)

    def likely(self, reason):
        return self.move == Bid(reason.number) and reason.chance == self.result.made >= 0.6

    def no_higher(self, reason):
        is_next = self.move == Bid(reason.number - 1) and self.rules.scoring == "bid"
        return is_next and reason.chance == 1 - self.results[Bid(reason.number)].made

    def scores_all(self, reason):
        return self.rules.scoring == "taken"

    def shuts_out(self, reason):
        return self.move.amount > self.table.lowest_bid and self.view.seat != self.table.dealer

    def long_odds(self, reason):
        return reason.chance == self.result.made

    def goes_out(self, reason):
        return self.result.won > 0.5

    def stuck(self, reason):
        return self.move == self.view.legal[0] != Pass()

    def blocks(self, reason):
        return self.results[Pass()].lost > self.result.lost

    def stretch(self, reason):
        return Pass() in self.view.legal and self.table.pitcher not in self.view.allies

    def for_the_score(self, reason):
        return self.move != self.view.legal[0] and self.result.made < 0.6

    def steals(self, reason):
        return self.view.seat == self.table.dealer and self.move == Bid(self.table.bid)

    def moon(self, reason):
        return self.move == Bid(MOON) and reason.chance == self.result.made

    def moon_for_game(self, reason):
        return self.result.won == pytest.approx(self.result.made)

    def moon_for_points(self, reason):
        return self.move == Bid(MOON) and not self.result.won

    def last_stand(self, reason):
        others = [result for move, result in self.results.items() if move != Bid(MOON)]
        return any(result.lost > 0.9 * (1 - result.swept) for result in others)

    def partner_has_it(self, reason):
        return self.table.pitcher == self.rules.partner_of(self.view.seat)

    def only_the_moon(self, reason):
        return self.view.legal == (Pass(), Bid(MOON))

    def best_suit(self, reason):
        return reason.cards == self.rules.ladder(reason.suit).among(self.view.cards) != ()

    def unlikely(self, reason):
        return reason.chance == 1 - self.results[Bid(reason.number)].made > 0.35

    def scores_little(self, reason):
        return self.rules.scoring == "bid" and reason.number == self.table.lowest_bid

    def no_risk(self, reason):
        return reason.number == self.table.lowest_bid

    def defends(self, reason):
        return self.table.pitcher is not None and self.table.pitcher not in self.view.allies


def check(position, reasons, view, move):
    for reason in reasons:
        where = f"{view.table.rules.changes} {view.cards} {view.table.trick}: {move}"
        assert getattr(position, reason.kind)(reason), f"{reason} at {where}"
        assert set(reason.kept) <= set(view.cards) - {getattr(move, "card", None)}
    return {reason.kind for reason in reasons}


def choices(rules, seed):
    """Each state of a hand in which a player has a choice. One move in three is at random."""
    random = Random(seed)

    def player(view):
        return random.choice(view.legal) if random.random() < 1 / 3 else club.choose(view)

    start = Hand.deal(rules, 0, random.sample(rules.deck, len(rules.deck)))
    return [hand for hand, _, _ in steps(start, player) if len(turn(hand).legal) > 1]


def kinds_of(position):
    return {kind for kind in get_args(ReasonKind) if hasattr(position, kind)}


def test_every_kind_of_reason_has_a_check():
    assert kinds_of(InPlay) | kinds_of(Auction) | {"bid_is_lost"} == set(get_args(ReasonKind))


def test_a_hint_says_that_the_bid_is_lost_only_once_it_is_and_only_to_its_side():
    hand = dealt("QH 9H 8H 3H", "AH KH 7H", "JH JD 6H 2H", "HJ LJ 10H 5H 4H")
    hand = after(hand, "bid 7, pass, pass, pass, trump H, keep")
    said = []
    for card in ("3H", "AH", "6H", "4H", "KH", "2H", "5H", "8H"):
        said.append(Reason("bid_is_lost") in hint(turn(hand), (0, 0), 0).reasons)
        hand = after(hand, f"play {card}")
    assert said[1:] == [False, True, False, False, True, False, True]
    sure = dealt("AH KH QH JH 3H", "9H 8H 7H", "JD HJ 6H 2H", "LJ 10H 5H 4H")
    sure = after(sure, "bid 7, pass, pass, pass, trump H, keep")
    assert Reason("bid_is_lost") not in hint(turn(sure), (0, 0), 0).reasons


def test_whichever_card_the_expert_may_choose_the_reason_for_it_is_true():
    all_points = dealt("AH JH JD HJ LJ 10H 2H", "KH QH 9H", "8H 7H 3H", "6H 5H 4H")
    hands = [after(all_points, "bid 7, pass, pass, pass, trump H, keep")]
    hands += [hand for rules in RULES for seed in range(20) for hand in choices(rules, seed)]
    met = set()
    for hand in hands:
        view = turn(hand)
        for move in view.legal if view.table.trump else ():
            if not is_blunder(view, move):
                met |= check(InPlay(hand, move), card_reasons.for_move(view, move), view, move)
    assert met == kinds_of(InPlay)


def test_the_reasons_for_a_bid_a_pass_or_a_suit_are_true(monkeypatch):
    monkeypatch.setattr(auction, "_MOST_DEALS", 12)
    sure_thing = turn(dealt("AH KH QH JH JD HJ 3H", "", "", ""))
    long_shot = after(dealt("", "", "", "AH KH QH 2H 2S 4S 5C 6C 7D"), "pass, pass, bid 4")
    turns = [(sure_thing, (5, 35)), (sure_thing, (-40, 35)), (turn(long_shot), (51, 0))]
    for rules in RULES:
        for seed in range(12):
            scores = tuple(Random(f"{seed} {team}").randrange(rules.target) for team in rules.teams)
            hands = choices(rules, seed)
            hands += [after(hands[0], ", ".join(["pass"] * (rules.players - 1)))]
            views = [turn(it) for it in hands if it.table.phase in (Phase.BID, Phase.TRUMP)]
            turns += [(view, scores) for view in views if len(view.legal) > 1]
    met = set()
    for view, scores in turns:
        given = hint(view, scores, 0)
        kinds = check(Auction(view, given), given.reasons, view, given.move)
        assert ("will_call" in kinds) == (
            view.table.rules.partners == "called" and bool(given.suit)
        )
        met |= kinds
    assert met == kinds_of(Auction)
