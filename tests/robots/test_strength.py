import json
import subprocess
import sys
from pathlib import Path

import pytest

BENCHMARK = Path(__file__).parents[2] / "benchmarks/strength.py"


@pytest.mark.parametrize("game", ["standard", "cutthroat"])
@pytest.mark.slow
def test_the_benchmark_finds_a_robot_exactly_level_with_itself(game):
    options = ["--level", "club", "--against", "club", "random-cards", "by-length", "--json"]
    command = [sys.executable, BENCHMARK, *options, "--games", game, "--pairs", "8"]
    against = json.loads(subprocess.check_output(command))["against"]
    assert against["club"]["score_a_hand"] == {"mean": 0, "low": 0, "high": 0}
    assert against["club"]["games_won"]["mean"] == (1 / 2 if game == "standard" else 1 / 3)
    assert against["random-cards"]["score_a_hand"]["mean"] > 0
    assert 0 < against["by-length"]["pitched"] < against["by-length"]["hands"]


@pytest.mark.slow
def test_as_a_partner_a_robot_adds_nothing_to_its_own_style_and_something_to_a_worse_one():
    options = ["--level", "club", "--against", "club", "random-cards", "--as-partner", "--json"]
    command = [sys.executable, BENCHMARK, *options, "--games", "standard", "--pairs", "8"]
    against = json.loads(subprocess.check_output(command))["against"]
    assert against["club"]["score_a_hand"]["mean"] == 0
    assert against["random-cards"]["score_a_hand"]["mean"] > 0
