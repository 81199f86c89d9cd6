"""The robots outside the standard game."""

import json
from dataclasses import replace
from random import Random
from statistics import fmean

import pytest

from tenpoint.pitch.games import GAMES
from tenpoint.pitch.hand import Hand
from tenpoint.pitch.scoring import score_hand
from tenpoint.pitch.view import Phase
from tenpoint.robots import club
from tenpoint.robots.levels import Level, choose
from tests.support.daemon import tenpoint
from tests.support.games import FIVE_HANDS, TABLES, after, name_of, random_hand

OTHERS = [name for name in GAMES if name != "standard"]


@pytest.mark.parametrize("table", TABLES, ids=name_of)
@pytest.mark.slow
def test_every_move_is_legal_however_oddly_the_others_have_played(table, caplog, hasty):
    odd = replace(table, steal="on", jokers="first", all_pass="redeal", moon=21, win="bid")
    for seed, rules in enumerate([odd, replace(table, deals=3, discards="up")] * 2):
        for hand in random_hand(rules, seed)[:-1]:
            view = hand.view(hand.table.waiting[0])
            for level in Level:
                assert choose(view, (60,) * len(rules.teams), level, seed) in view.legal
    assert not caplog.records


def line_with(rules, seed, player):
    """A hand's score, if `player` has the seats of team 0, and `club` has the others."""
    deck = Random(seed).sample(rules.deck, len(rules.deck))
    hand = Hand.deal(rules, seed % rules.players, deck)
    while hand.table.waiting:
        view = hand.view(hand.table.waiting[0])
        move = (player if rules.team_of(view.seat) == 0 else club.choose)(view)
        hand = hand.after(view.seat, move)
    return score_hand(hand.table, rules.no_scores)


@pytest.mark.parametrize("name", OTHERS)
@pytest.mark.slow
def test_club_makes_most_of_its_bids_and_outscores_easy_and_random_cards(name):
    rules, chance = GAMES[name], Random(1)

    def lines(player):
        return [line_with(rules, seed, player) for seed in range(120)]

    def margin(played):
        return fmean(line.scores[0] - fmean(line.scores[1:]) for line in played)

    def any_card(view):
        return chance.choice(view.legal) if view.table.phase is Phase.PLAY else club.choose(view)

    own = lines(club.choose)
    assert 0.65 < fmean(line.made for line in own) < 0.95
    assert margin(own) > margin(lines(any_card))
    assert margin(own) > margin(lines(lambda view: choose(view, rules.no_scores, Level.EASY, 0)))


FIVE, FOUR = "bid 5, pass, pass, pass, pass, trump H", "bid 2, pass, pass, pass, trump H"
NO_ACE = ["KH 3H 5H", "QH JD 4H", "JH HJ AH 6H", *FIVE_HANDS[3:]]


@pytest.mark.parametrize(
    ("name", "hands", "moves", "expected"),
    [
        ("five-handed", FIVE_HANDS, FIVE, "call QH"),
        ("five-handed", NO_ACE, FIVE, "call AH"),
        (
            "five-handed",
            NO_ACE,
            f"{FIVE}, call AH",
            "play 3H",
        ),
        ("five-handed", FIVE_HANDS, f"{FIVE}, call QH, play AH, play QH", "play 6H"),
        ("five-handed", FIVE_HANDS, f"{FIVE}, call JH, play AH, play 4H", "play JH"),
        ("setback", ["AH 5H", "4H", "JH 9H", ""], FOUR, "play AH"),
        ("setback", ["AH 5H", "4H", "JH 9H", ""], f"{FOUR}, play AH, play 4H", "play JH"),
        ("setback", ["AH 5H", "2H 8H", "", ""], f"{FOUR}, play AH", "play 8H"),
        ("cutthroat", ["AH 5H", "2H 8H", ""], "bid 2, pass, pass, trump H, play AH", "play 2H"),
    ],
)
def test_club_makes_the_customary_move(name, hands, moves, expected):
    hand = after(GAMES[name], hands, moves)
    assert str(club.choose(hand.view(hand.table.waiting[0]))) == expected


def test_advise_answers_in_every_named_game(tmp_path):
    records = [
        {"format": 2, "rules": rules.changes, "hands": [{"dealer": 0, "deck": rules.deck}]}
        for rules in GAMES.values()
    ]
    (tmp_path / "games.jsonl").write_text("\n".join(map(json.dumps, records)))
    answers = tenpoint("advise", tmp_path / "games.jsonl").stdout.splitlines()
    assert len(answers) == len(GAMES) and all(answer.startswith("bid") for answer in answers)
