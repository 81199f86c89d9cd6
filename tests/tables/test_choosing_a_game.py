"""What follows `new`, and how each game is explained."""

from dataclasses import replace
from itertools import permutations

import pytest

from tenpoint.parsing.table_options import read_settings
from tenpoint.pitch.games import GAMES
from tenpoint.pitch.rules import CHOICES
from tests.support.positions import seated


@pytest.mark.parametrize(
    ("typed", "game", "changes"),
    [
        ("setback", "setback", {}),
        ("Set Back", "setback", {}),
        ("high low jack", "setback", {}),
        ("players 5", "five-handed", {}),
        ("for five", "five-handed", {}),
        ("5 handed", "five-handed", {}),
        ("6 players", "six-handed", {}),
        ("players 2", "cutthroat", {"players": 2}),
        ("points 7", "smear", {"points": 7}),
        ("4 points, 5 players", "setback", {"players": 5, "partners": "none"}),
        ("13-point pitch", "common", {"points": 13}),
        ("7 point smear", "smear", {"points": 7}),
        ("smear 7 points to 15", "smear", {"points": 7, "target": 15}),
        ("setback to 21 points", "setback", {"target": 21}),
        ("common, game to 32, dealer can steal", "common", {"target": 32, "steal": "on"}),
        ("COMMON; Target=32; steal: yes.", "common", {"target": 32, "steal": "on"}),
        ("fourteen plain", "fourteen", {"plain": "on"}),
        ("low holder, no stick the dealer", "standard", {"deuce": "holder", "all_pass": "redeal"}),
        ("cutthroat moon 21, 8 deals", "cutthroat", {"moon": 21, "deals": 8}),
        ("eleven hands 4", "eleven", {}),
    ],
)
def test_a_game_is_chosen_as_people_say_it(chat, typed, game, changes):
    chat.say("ann", f"!new {typed}")
    options = chat.table().options
    assert (options.game, options.rules) == (game, replace(GAMES[game], **changes))


def test_no_option_changes_the_meaning_of_its_neighbour():
    phrases = """
        eleven, six handed, to 21, game to 21 points, 5 players, players 5, points 7, 7 point,
        hands 4, 4 hands, deals 8, 8 deals, min bid 3, steal, steal on, no stealing, moon 5,
        no moon, plain, plain off, redeal, no partners, bid to win, discards face up, jokers first,
        limit 2d
    """
    for first, second in permutations(map(str.strip, phrases.split(",")), 2):
        one, other = read_settings(first), read_settings(second)
        if one.keys().isdisjoint(other):
            assert read_settings(f"{first} {second}") == one | other, (first, second)


@pytest.mark.parametrize(
    ("typed", "why", "nearest"),
    [
        ("players 3 points 10", "four or six players in fixed pairs", "cutthroat"),
        ("smear partners called", "called only with five players", "five-handed"),
        ("setback for 3", "need four or six players", "setback players 3 partners none"),
        ("five-handed plain on", "is for four players", "five-handed"),
        ("six-handed moon on", "exactly two sides", "six-handed"),
        ("setback min_bid 5", "more than the 4 points", "setback"),
    ],
)
def test_rules_that_conflict_get_the_reason_and_a_game_that_opens(chat, typed, why, nearest):
    told = chat.say("ann", f"!new {typed}").room
    assert why in told
    assert told.endswith(f"The nearest game that works is “!new {nearest}”.")
    assert "is open" in chat.say("ann", f"!new {nearest}").room


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("setback 11 points", "“to 11” for the score that wins, or “points 11”"),
        ("21 points", "The score that wins is written like “to 21”"),
        ("setbak", "Did you mean “setback”?"),
        ("setback smear", "two different values"),
    ],
)
def test_what_is_unclear_opens_nothing(chat, typed, told):
    assert told in chat.dm("ann", f"solo {typed}").to("ann")
    assert "You have no games" in chat.dm("ann", "games").to("ann")


@pytest.mark.parametrize("asked", ["help games", "what games are there?"])
def test_the_games_are_listed_in_a_line_each(chat, asked):
    lines = chat.dm("ann", asked).to("ann").splitlines()
    assert [line.split(":")[0] for line in lines[:10]] == list(GAMES)


def test_every_house_rule_is_listed(chat):
    rules, command = chat.dm("ann", "help house").to("ann").split("\n\n")
    assert {line.split()[0] for line in rules.splitlines()[1:]} == set(CHOICES)
    assert "new tables in this room" in command


@pytest.mark.parametrize(
    "asked", ["help smear", "rules of smear", "How do you play Smear?", "let's play smear"]
)
def test_a_game_is_explained_by_its_name(chat, asked):
    told = chat.dm("ann", asked).to("ann")
    assert told.startswith("Smear is for two pairs.")
    assert "“new smear” opens a table" in told


@pytest.mark.parametrize(
    ("game", "has", "lacks"),
    [
        ("setback", ["six cards", "steal", "Game, for the highest"], ["stock", "joker", "moon"]),
        ("cutthroat", ["each alone", "Low, for holding"], ["team", "partner"]),
        ("smear", ["off-jack", "first to 21"], ["joker", "steal"]),
        ("five-handed", ["ten cards", "kitty", "secret partner"], ["stock", "moon"]),
        ("six-handed", ["three pairs", "eight cards"], ["stock", "secret"]),
        ("fourteen", ["off-ace", "off-3", "14 points"], ["kitty", "10 points"]),
        ("deals 4 redeal", ["after 4 hands", "nobody scores"], ["to 52", "must bid"]),
    ],
)
def test_rules_and_help_speak_only_of_the_game_at_this_table(chat, game, has, lacks):
    seated(chat, game)
    told = chat.dm("ann", "rules").to("ann")
    assert [words for words in has if words not in told] == []
    told += chat.dm("ann", "help bid\nhelp play").to("ann")
    assert [words for words in lacks if words in told] == []
