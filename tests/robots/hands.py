"""Hands for the robots' tests: seeded ones, and positions written out card by card."""

from random import Random

from tenpoint.pitch.cards import DECK, Suit
from tenpoint.pitch.hand import Hand
from tenpoint.pitch.moves import read_move
from tenpoint.pitch.rules import HouseRules

STANDARD = HouseRules()
HOUSES = [
    STANDARD,
    HouseRules(deuce="holder", scoring="taken"),
    HouseRules(target=1, min_bid=7, moon="off"),
    HouseRules(target=200, min_bid=2),
]


def shuffled(seed, rules=STANDARD):
    return Hand.deal(rules, seed % 4, Random(seed).sample(DECK, len(DECK)))


def steps(hand, player):
    """Each (hand, seat, move) as `player`, a function of a view, plays every seat."""
    while hand.table.waiting:
        seat = hand.table.waiting[0]
        move = player(hand.view(seat))
        yield hand, seat, move
        hand = hand.after(seat, move)


def at_random(seed):
    random = Random(seed)
    return lambda view: random.choice(view.legal)


def dealt(*hearts, rules=STANDARD):
    """Seat 3 deals each seat these cards and plain ones. Other hearts lie last in the stock."""
    named = [cards.split() for cards in hearts]
    left = [card for card in DECK if not any(card in cards for cards in named)]
    plain = sorted(
        (card for card in left if card not in STANDARD.ladder(Suit.HEARTS).ranks),
        key=lambda c: c[:-1],
    )
    deck = []
    for cards in named:
        deck += cards + [plain.pop(0) for _ in range(STANDARD.dealt - len(cards))]
    return Hand.deal(
        rules,
        3,
        deck + plain + [card for card in left if card in STANDARD.ladder(Suit.HEARTS).ranks],
    )


def script(hand, moves):
    """The moves in "bid 5, pass, ...", each with the seat whose turn it is."""
    made = []
    for notation in moves.split(","):
        made.append((hand.table.waiting[0], read_move(notation)))
        hand = hand.after(*made[-1])
    return made


def after(hand, moves):
    return hand.after_all(script(hand, moves))


def turn(hand):
    return hand.view(hand.table.waiting[0])
