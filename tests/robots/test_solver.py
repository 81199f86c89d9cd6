"""The solver and the playouts, against the rules themselves."""

from dataclasses import replace
from operator import itemgetter

import pytest

from tenpoint.pitch.games import GAMES
from tenpoint.pitch.moves import Play
from tenpoint.pitch.seats import team_of
from tenpoint.pitch.view import Phase
from tenpoint.robots import club
from tenpoint.robots.layout import layout_at
from tenpoint.robots.masks import lowest
from tenpoint.robots.search import play
from tenpoint.robots.search.position import Position
from tenpoint.robots.search.sampling import Sample
from tenpoint.robots.search.solver import Solver
from tests.robots.hands import HOUSES, at_random, shuffled, steps, turn
from tests.support.games import TABLES, name_of, random_hand

solvable = pytest.mark.parametrize("rules", [*HOUSES[:2], GAMES["fourteen"]], ids=name_of)


def position(hand):
    return Position.at(hand.table, list(map(layout_at(hand.table).mask, hand.held)))


def in_play(seed, rules, player):
    hands = (hand for hand, _, _ in steps(shuffled(seed, rules), player))
    return [hand for hand in hands if hand.table.phase is Phase.PLAY]


def brute_force(hand):
    """Every order of play, through the real rules."""
    seat = hand.table.waiting[0]
    ends = {}
    for move in hand.view(seat).legal:
        following = hand.after(seat, move)
        if following.table.waiting:
            team = team_of(following.table.waiting[0])
            ends[move] = max(brute_force(following).values(), key=lambda taken: taken[team])
        else:
            ends[move] = following.table.taken
    return ends


def solved(solver, hand):
    ends = solver.outcomes(position(hand))
    return {Play(layout_at(hand.table).card[card]): taken for card, taken in ends.items()}


@solvable
@pytest.mark.slow
def test_the_solver_agrees_with_brute_force_on_every_card(rules):
    hands = [hand for seed in range(40) for hand in in_play(seed, rules, at_random(seed))]
    endings = [hand for hand in hands if sum(map(len, hand.held)) <= 8]
    solver = Solver(rules)
    assert len(endings) > 150
    for hand in endings:
        assert solved(solver, hand) == brute_force(hand)


@solvable
def test_from_the_first_lead_each_solved_card_is_worth_the_best_reply_to_it(rules):
    for seed in range(10):
        hands = in_play(seed, rules, at_random(seed))
        shared = Solver(rules)
        for hand in hands:
            for move, taken in solved(shared, hand).items():
                following = hand.after(hand.table.waiting[0], move)
                if following.table.waiting:
                    replies = solved(Solver(rules), following).values()
                    team = team_of(following.table.waiting[0])
                    assert taken == max(replies, key=lambda reply: reply[team])
                else:
                    assert taken == following.table.taken


@solvable
def test_a_partners_card_that_is_given_is_played_and_the_rest_is_solved(rules):
    def lowest_card(hand, seat):
        return hand.after(seat, hand.view(seat).legal[-1])

    def solved_from(hand):
        if not hand.table.waiting:
            return hand.table.taken
        mover = team_of(turn(hand).seat)
        return max(solved(solver, hand).values(), key=lambda taken: taken[mover])

    hands = [hand for seed in range(6) for hand in in_play(seed, rules, at_random(seed))]
    early = [hand for hand in hands if len(hand.table.trick) < 2 and all(hand.held)]
    solver = Solver(rules)
    assert len(early) > 10
    for hand in early:
        seat, start = turn(hand).seat, position(hand)
        opponent, partner = rules.clockwise_from(seat)[1:3]
        ends = solver.outcomes(start, lambda *_, held=start.hands[partner]: lowest(held))
        for move in hand.view(seat).legal:
            led = hand.after(seat, move)
            answered = [led.after(opponent, answer) for answer in led.view(opponent).legal]
            results = [solved_from(lowest_card(each, partner)) for each in answered]
            worst = min(results, key=itemgetter(team_of(seat)))
            assert ends[layout_at(hand.table).bit[move.card]] == worst


@pytest.mark.parametrize("table", TABLES, ids=name_of)
def test_a_playout_of_any_game_takes_what_club_players_take(table):
    for seed, (deuce, jokers) in enumerate([("taker", "marked"), ("holder", "first")]):
        rules = replace(table, deuce=deuce, jokers=jokers, discards="up")
        for hand in random_hand(rules, seed)[:-1:2]:
            if hand.table.phase in (Phase.CALL, Phase.PLAY):
                view, layout = turn(hand), layout_at(hand.table)
                end = hand.after(view.seat, view.legal[0])
                while end.table.waiting:
                    end = end.after(turn(end).seat, club.choose(turn(end)))
                undealt = layout.mask(hand.stock) & layout.trumps
                deal = Sample(tuple(map(layout.mask, hand.held)), undealt)
                outcome = play.playouts_from(view)(deal, view.legal[0])
                assert outcome == (end.table.taken, end.table.partner)
