import json
import subprocess
import sys
from random import Random

import typer
from typer.testing import CliRunner

from tenpoint.cli.advise import advise
from tenpoint.pitch.cards import DECK
from tenpoint.robots import club
from tenpoint.robots.levels import Level, choose
from tests.robots.hands import shuffled, steps

STEPS = list(steps(shuffled(0), club.choose))
MOVES = [[seat, str(move)] for _, seat, move in STEPS]


def record(moves, deck=None, **more):
    hand = {"dealer": 0, "deck": deck or Random(0).sample(DECK, len(DECK)), "moves": moves}
    return json.dumps({"format": 1, "hands": [hand], **more}) + "\n"


def run(*args, text=None):
    app = typer.Typer()
    app.command()(advise)
    result = CliRunner().invoke(app, list(args), input=text)
    return result.exit_code, result.stdout.splitlines()


def test_each_record_is_answered_with_its_next_move():
    text = "\n".join(record(MOVES[:made]) for made in range(len(MOVES)))
    assert run("--level", "club", text=text) == (0, [move for _, move in MOVES])


def test_the_expert_answers_by_default_and_a_file_can_be_named(tmp_path):
    (tmp_path / "games").write_text(record(MOVES[:1]))
    hand, seat, _ = STEPS[1]
    move = choose(hand.view(seat), (0, 0), Level.EXPERT, 5)
    assert run("--seed", "5", str(tmp_path / "games")) == (0, [str(move)])


def test_of_two_seats_that_owe_a_discard_it_speaks_for_the_first_from_the_dealers_left():
    first, second = "AH KH QH JH 9H 8H 7H 2S 3S", "JD HJ LJ 10H 6H 5H 4H 4S 5S"
    deck = [*first.split(), *second.split()]
    deck += sorted(set(DECK) - set(deck), key=lambda card: (not card.endswith("H"), card))
    moves = [[1, "pass"], [2, "bid 4"], [3, "pass"], [0, "pass"], [2, "trump H"], [2, "keep"]]
    assert run("--level", "club", text=record(moves, deck)) == (0, ["discard 7H"])


def test_a_bad_or_finished_record_gets_one_line_and_the_rest_are_still_read():
    lines = [record([[1, "bid 2"]]), record(MOVES), record([], resigned=0), record([])]
    status, answers = run("--level", "club", text=b"\xff{\n" + "".join(lines).encode())
    assert status == 1
    assert answers[0].startswith("error: not JSON")
    assert answers[1:] == [
        "error: hand 0, move 0: the bid is too low",
        "error: the record has no unfinished hand",
        "error: the game is over",
        MOVES[0][1],
    ]


def test_a_line_is_answered_before_the_next_is_sent():
    program = "import typer; from tenpoint.cli.advise import advise; typer.run(advise)"
    command = [sys.executable, "-c", program, "--level", "club"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as robot:
        for made in range(2):
            robot.stdin.write(record(MOVES[:made]))
            robot.stdin.flush()
            assert robot.stdout.readline() == MOVES[made][1] + "\n"
