"""How strong a robot is, and how long it takes to move. docs/robots.md gives the method.

Every game is played twice from the same decks, with the teams swapped.
"""

import argparse
import json
import time
from collections import defaultdict
from dataclasses import dataclass, field
from math import ceil, sqrt
from random import Random
from typing import Any

from styles import STYLES, Player, at_level

from tenpoint.pitch.cards import DECK
from tenpoint.pitch.hand import Hand
from tenpoint.pitch.moves import MOON, Move
from tenpoint.pitch.rules import HouseRules
from tenpoint.pitch.scoring import Line, score_hand
from tenpoint.pitch.seats import Scores, team_of
from tenpoint.pitch.view import SeatView
from tenpoint.robots.levels import Level

Z_95 = 1.96
MOST_HANDS = 200
"""Two teams that are always set would never finish. Such a game counts as a loss."""

Times = dict[str, list[float]]


@dataclass
class Pair:
    """The totals of one game and its duplicate, for the robot under test."""

    hands: int = 0
    margin: int = 0
    wins: int = 0
    pitched: list[Line] = field(default_factory=list)
    defended: list[Line] = field(default_factory=list)


def timed(player: Player, times: Times) -> Player:
    """`player`, noting the CPU time of each move that isn't forced."""

    def timed_player(view: SeatView, scores: Scores, seed: int) -> Move:
        began = time.process_time()
        move = player(view, scores, seed)
        if len(view.legal) > 1:
            times[view.table.phase].append(time.process_time() - began)
        return move

    return timed_player


def play_game(teams: tuple[Player, Player], rules: HouseRules, seed: str) -> list[Line]:
    sheet: list[Line] = []
    scores = (0, 0)
    first_dealer = Random(seed).randrange(4)
    for number in range(MOST_HANDS):
        random = Random(f"{seed} {number}")
        hand = Hand.deal(rules, (first_dealer + number) % 4, random.sample(DECK, len(DECK)))
        while hand.table.waiting:
            seat = hand.table.waiting[0]
            move = teams[team_of(seat)](hand.view(seat), scores, random.getrandbits(32))
            hand = hand.after(seat, move)
        sheet.append(score_hand(hand.table, scores))
        scores = sheet[-1].scores
        if sheet[-1].winner is not None:
            break
    return sheet


def play_pair(robot: Player, opponent: Player, rules: HouseRules, seed: str) -> Pair:
    pair = Pair()
    for team, teams in enumerate([(robot, opponent), (opponent, robot)]):
        sheet = play_game(teams, rules, seed)
        pair.hands += len(sheet)
        pair.margin += sheet[-1].scores[team] - sheet[-1].scores[1 - team]
        pair.wins += sheet[-1].winner == team
        for line in sheet:
            (pair.pitched if team_of(line.pitcher) == team else pair.defended).append(line)
    return pair


def ratio(totals: list[tuple[int, int]]) -> dict[str, float]:
    """One total over another, with a 95% interval that takes each pair of games as one sample."""
    below = sum(count for _, count in totals) or 1
    mean = sum(amount for amount, _ in totals) / below
    squares = sum((amount - mean * count) ** 2 for amount, count in totals)
    reach = Z_95 * sqrt(squares * len(totals) / (len(totals) - 1)) / below
    return {"mean": mean, "low": mean - reach, "high": mean + reach}


def share(hits: int, tries: int) -> dict[str, float]:
    """A share with Wilson's 95% interval, which stays honest near 0 and 1."""
    tries = tries or 1
    middle = (hits + Z_95**2 / 2) / (tries + Z_95**2)
    reach = Z_95 * sqrt(hits * (tries - hits) / tries + Z_95**2 / 4) / (tries + Z_95**2)
    return {"mean": hits / tries, "low": middle - reach, "high": middle + reach}


def summarise(pairs: list[Pair]) -> dict[str, Any]:
    pitched = [line for pair in pairs for line in pair.pitched]
    defended = [line for pair in pairs for line in pair.defended]
    moons = [line for line in pitched if line.bid == MOON]
    return {
        "games": 2 * len(pairs),
        "hands": len(pitched) + len(defended),
        "score_a_hand": ratio([(pair.margin, pair.hands) for pair in pairs]),
        "games_won": share(sum(pair.wins for pair in pairs), 2 * len(pairs)),
        "pitched": len(pitched),
        "set": share(sum(not line.made for line in pitched), len(pitched)),
        "opponents_set": share(sum(not line.made for line in defended), len(defended)),
        "moons": len(moons),
        "moons_made": sum(line.made for line in moons),
    }


def percentiles(seconds: list[float]) -> dict[str, float]:
    ordered = sorted(seconds)
    marks = {"p50": 0.5, "p95": 0.95, "p99": 0.99, "max": 1}
    return {"moves": len(ordered)} | {
        name: 1000 * ordered[ceil(mark * len(ordered)) - 1] for name, mark in marks.items()
    }


def print_report(report: dict[str, Any]) -> None:
    for style, row in report["against"].items():
        print(f"{report['level']} against {style}: {row['games']} games, {row['hands']} hands")
        print(
            "  score a hand   {mean:+.2f} ({low:+.2f} to {high:+.2f})".format(**row["score_a_hand"])
        )
        for name in ("games_won", "set", "opponents_set"):
            figure = "{mean:.0%} ({low:.0%} to {high:.0%})".format(**row[name])
            print(f"  {name.replace('_', ' '):<15}{figure}")
        print(f"  pitched {row['pitched']}, with {row['moons_made']} of {row['moons']} moons made")
    print("CPU time for a move that isn't forced, in ms")
    for phase, row in report["move_ms"].items():
        figures = "p50 {p50:4.0f}  p95 {p95:4.0f}  p99 {p99:4.0f}  max {max:4.0f}".format(**row)
        print(f"  {phase:<8}{figures}  ({row['moves']} moves)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", type=Level, choices=list(Level), default=Level.EXPERT)
    parser.add_argument("--against", nargs="+", choices=list(STYLES), default=list(STYLES))
    parser.add_argument("--pairs", type=int, default=10, help="pairs of games for each style")
    parser.add_argument("--rules", type=json.loads, default={}, help="house rules, as JSON")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--json", action="store_true")
    args = parser.parse_args()
    if args.pairs < 2:
        parser.error("an interval needs at least 2 pairs")
    try:
        rules = HouseRules.of(args.rules)
    except ValueError as error:
        parser.error(str(error))

    times: Times = defaultdict(list)
    robot = timed(at_level(args.level), times)
    against = {}
    for style in args.against:
        seeds = [f"{args.seed} {style} {number}" for number in range(args.pairs)]
        against[style] = summarise([play_pair(robot, STYLES[style], rules, seed) for seed in seeds])
    times["all"] = [seconds for phase in times.values() for seconds in phase]
    move_ms = {phase: percentiles(seconds) for phase, seconds in times.items()}
    report = {"level": args.level, "rules": rules.changes, "against": against, "move_ms": move_ms}
    if args.json:
        print(json.dumps(report))
    else:
        print_report(report)


if __name__ == "__main__":
    main()
