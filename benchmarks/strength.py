"""How strong a robot is, and how long it takes to move. benchmarks/README.md gives the method.

Every game is played from the same decks once for each team, with the robot in that team's seats.
With --as-partner it has only one of those seats, and its partner plays in the opponents' style.
"""

import argparse
import json
import sys
import time
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from functools import partial
from math import ceil, sqrt
from multiprocessing import Pool
from random import Random
from statistics import fmean
from typing import Any

from oddities import oddities, position
from styles import STYLES, Player, at_level

from tenpoint.pitch.games import GAMES
from tenpoint.pitch.hand import Hand
from tenpoint.pitch.moves import MOON, Bid, Move
from tenpoint.pitch.rules import HouseRules
from tenpoint.pitch.scoring import Line, score_hand
from tenpoint.pitch.seats import Scores
from tenpoint.pitch.view import SeatView
from tenpoint.robots import expert
from tenpoint.robots.levels import Level
from tenpoint.robots.search.moon import is_last_stand
from tenpoint.robots.search.solver import can_solve

Z_95 = 1.96
MOST_HANDS = 200
"""Teams that are always set would never finish. Such a game counts as a loss."""


@dataclass
class Round:
    """The totals of one game and its duplicates, for the robot under test."""

    level: Level
    hands: int = 0
    margin: float = 0
    wins: int = 0
    pitched: list[Line] = field(default_factory=list)
    defended: list[Line] = field(default_factory=list)
    last_stands: list[bool] = field(default_factory=list)
    """For each moon in `pitched`."""
    times: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    odd: list[tuple[str, str]] = field(default_factory=list)

    def move(self, view: SeatView, scores: Scores, scored: int, seed: int) -> Move:
        """The robot's move, with notes on each that isn't forced."""
        began = time.process_time()
        move = at_level(self.level)(view, scores, scored, seed)
        if len(view.legal) > 1:
            self.times[view.table.phase].append(time.process_time() - began)
            self.odd += [
                (kind, f"{scores} {position(view, move)}") for kind in oddities(view, move)
            ]
        if move == Bid(MOON):
            self.last_stands.append(
                is_last_stand(expert.weigh(view, scores, seed, scored=scored)[1])
            )
        return move


def play_game(players: list[Player], rules: HouseRules, seed: str) -> list[Line]:
    sheet: list[Line] = []
    scores = rules.no_scores
    first_dealer = Random(seed).randrange(rules.players)
    for number in range(MOST_HANDS):
        random = Random(f"{seed} {number}")
        dealer = (first_dealer + number) % rules.players
        hand = Hand.deal(rules, dealer, random.sample(rules.deck, len(rules.deck)))
        while hand.table.waiting:
            seat = hand.table.waiting[0]
            move = players[seat](hand.view(seat), scores, number, random.getrandbits(32))
            hand = hand.after(seat, move)
        sheet.append(score_hand(hand.table, scores, number))
        scores = sheet[-1].scores
        if sheet[-1].winner is not None:
            break
    return sheet


def play_round(level: Level, style: str, rules: HouseRules, as_partner: bool, seed: str) -> Round:
    played, teams = Round(level), range(len(rules.teams))
    for team, seats in enumerate(rules.teams):
        own = seats[:1] if as_partner else seats
        players = [played.move if seat in own else STYLES[style] for seat in rules.seats]
        sheet = play_game(players, rules, seed)
        final = sheet[-1].scores
        played.hands += len(sheet)
        played.margin += final[team] - fmean(final[other] for other in teams if other != team)
        played.wins += sheet[-1].winner == team
        for line in sheet:
            if line.pitcher is not None:
                is_ours = rules.team_of(line.pitcher) == team
                (played.pitched if is_ours else played.defended).append(line)
    return played


def ratio(totals: list[tuple[float, int]]) -> dict[str, float]:
    """One total over another, with a 95% interval that takes each round as one sample."""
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


def summarise(rounds: list[Round], rules: HouseRules) -> dict[str, Any]:
    pitched = [line for each in rounds for line in each.pitched]
    defended = [line for each in rounds for line in each.defended]
    made = [line.made for line in pitched if line.bid == MOON]
    moons = Counter(zip((last for each in rounds for last in each.last_stands), made, strict=True))
    games = len(rules.teams) * len(rounds)
    return {
        "games": games,
        "hands": sum(each.hands for each in rounds),
        "score_a_hand": ratio([(each.margin, each.hands) for each in rounds]),
        "games_won": share(sum(each.wins for each in rounds), games),
        "pitched": len(pitched),
        "set": share(sum(not line.made for line in pitched), len(pitched)),
        "opponents_set": share(sum(not line.made for line in defended), len(defended)),
        "moons": moons[False, True] + moons[False, False],
        "moons_made": moons[False, True],
        "last_stands": moons[True, True] + moons[True, False],
        "last_stands_made": moons[True, True],
        "oddities": Counter(kind for each in rounds for kind, _ in each.odd),
    }


def percentiles(seconds: list[float]) -> dict[str, float]:
    ordered = sorted(seconds)
    marks = {"p50": 0.5, "p95": 0.95, "p99": 0.99, "max": 1}
    return {"moves": len(ordered)} | {
        name: 1000 * ordered[ceil(mark * len(ordered)) - 1] for name, mark in marks.items()
    }


def measure(game: str, rules: HouseRules, args: argparse.Namespace) -> dict[str, Any]:
    against = {}
    times = defaultdict(list)
    for style in args.against:
        seeds = [f"{args.seed} {style} {number}" for number in range(args.pairs)]
        with Pool(args.jobs) as pool:
            play = partial(play_round, args.level, style, rules, args.as_partner)
            rounds = pool.map(play, seeds, chunksize=1)
        against[style] = summarise(rounds, rules)
        for each in rounds:
            for phase, seconds in each.times.items():
                times[phase] += seconds
            for kind, where in each.odd if args.odd else ():
                print(f"{game}: {kind}: {where}", file=sys.stderr)
    times["all"] = [seconds for phase in times.values() for seconds in phase]
    move_ms = {phase: percentiles(seconds) for phase, seconds in times.items()}
    heading = {
        "level": args.level,
        "game": game,
        "rules": rules.changes,
        "as_partner": args.as_partner,
    }
    return heading | {"against": against, "move_ms": move_ms}


def print_report(report: dict[str, Any]) -> None:
    for style, row in report["against"].items():
        partner = f" with {style}" if report["as_partner"] else ""
        match = f"{report['game']}, {report['level']}{partner} against {style}"
        print(f"{match}: {row['games']} games, {row['hands']} hands, {row['pitched']} pitched")
        score = "{mean:+.2f} ({low:+.2f} to {high:+.2f})".format(**row["score_a_hand"])
        print(f"  {'score a hand':<15}{score}")
        for name in ("games_won", "set", "opponents_set"):
            figure = "{mean:.0%} ({low:.0%} to {high:.0%})".format(**row[name])
            print(f"  {name.replace('_', ' '):<15}{figure}")
        for name in ("moons", "last_stands"):
            print(f"  {name.replace('_', ' '):<15}{row[name + '_made']} of {row[name]} made")
        for kind, count in row["oddities"].most_common():
            print(f"  odd            {count}: {kind}")
    print("CPU time for a move that isn't forced, in ms")
    for phase, row in report["move_ms"].items():
        figures = "p50 {p50:4.0f}  p95 {p95:4.0f}  p99 {p99:4.0f}  max {max:4.0f}".format(**row)
        print(f"  {phase:<8}{figures}  ({row['moves']} moves)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", type=Level, choices=list(Level), default=Level.EXPERT)
    parser.add_argument("--games", nargs="+", choices=list(GAMES), default=list(GAMES))
    parser.add_argument("--against", nargs="+", choices=list(STYLES), default=["club"])
    parser.add_argument("--as-partner", action="store_true", help="beside one of their style")
    parser.add_argument("--pairs", type=int, default=10, help="rounds for each game and style")
    parser.add_argument("--rules", type=json.loads, default={}, help="house rules, as JSON")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=1, help="how many processes play")
    parser.add_argument("--odd", action="store_true", help="list odd moves on standard error")
    parser.add_argument("--json", action="store_true", help="print a line of JSON for each game")
    args = parser.parse_args()
    if args.pairs < 2:
        parser.error("an interval needs at least 2 pairs")
    try:
        games = {game: HouseRules.of(GAMES[game].changes | args.rules) for game in args.games}
    except ValueError as error:
        parser.error(str(error))
    if "solver" in args.against and not all(map(can_solve, games.values())):
        parser.error("the solver plays only --games in which two pairs play only trumps")
    if args.as_partner and any(rules.partners != "fixed" for rules in games.values()):
        parser.error("--as-partner needs --games with fixed pairs")
    for game, rules in games.items():
        report = measure(game, rules, args)
        if args.json:
            print(json.dumps(report))
        else:
            print_report(report)
        sys.stdout.flush()


if __name__ == "__main__":
    main()
