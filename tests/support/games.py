"""Every kind of table that the house rules allow, and hands that are played at one."""

from dataclasses import replace
from itertools import product
from random import Random

from tenpoint.pitch.hand import Hand
from tenpoint.pitch.moves import read_move
from tenpoint.pitch.rules import CHOICES, HouseRules


def varied(rules, **choices):
    """`rules` with each combination of `choices` that is allowed."""
    every = (dict(zip(choices, values, strict=True)) for values in product(*choices.values()))
    return [other for changes in every if not (other := replace(rules, **changes)).conflict]


def each_choice(*names):
    return {name: CHOICES[name] for name in names}


TABLES = varied(
    HouseRules(moon="off", min_bid=2), **each_choice("points", "players", "partners", "plain")
)


def name_of(rules):
    return f"{rules.points}-{rules.players}-{rules.partners}{'-plain' * (rules.plain == 'on')}"


def random_hand(rules, seed):
    """Every state of a hand that is played at random."""
    chance = Random(seed)
    deck = chance.sample(rules.deck, len(rules.deck))
    states = [Hand.deal(rules, chance.choice(rules.seats), deck)]
    while waiting := states[-1].table.waiting:
        seat = chance.choice(waiting)
        states.append(states[-1].after(seat, chance.choice(states[-1].view(seat).legal)))
    return states


def endings(hand):
    """What is taken, in each way that a hand can be played out."""
    if not hand.table.waiting:
        return [hand.table.taken]
    seat = hand.table.waiting[0]
    return [end for move in hand.view(seat).legal for end in endings(hand.after(seat, move))]


def stacked(rules, hands):
    """A deck for the last seat to deal, padded with low clubs and spades, and then diamonds."""
    named = " ".join(hands).split()
    spare = [card for card in reversed(rules.deck) if card not in named]
    spare.sort(key=lambda card: (card[-1] in "HJ" or card in ("AD", "JD", "3D"), card[-1] == "D"))
    deck = []
    for hand in hands:
        deck += hand.split() + [spare.pop(0) for _ in range(rules.dealt - len(hand.split()))]
    return (*deck, *spare)


FIVE_HANDS = ["AH KH 5H", "QH JD 4H", "JH HJ 3H 6H", "2H 9H 10H", "LJ 8H 7H"]
"""All sixteen hearts, so that the kitty has none."""


def after(rules, hands, moves):
    """The hand with these cards, once each of "bid 5, pass, ..." has been made in its turn."""
    hand = Hand.deal(rules, rules.seats[-1], stacked(rules, hands))
    for notation in moves.split(","):
        hand = hand.after(hand.table.waiting[0], read_move(notation))
    return hand
