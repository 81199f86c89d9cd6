import json
import subprocess
import sys
from pathlib import Path

BENCHMARK = Path(__file__).parents[2] / "benchmarks/strength.py"


def test_the_benchmark_finds_a_robot_exactly_level_with_itself():
    options = ["--level", "club", "--against", "club", "random-cards", "--pairs", "8", "--json"]
    against = json.loads(subprocess.check_output([sys.executable, BENCHMARK, *options]))["against"]
    assert against["club"]["score_a_hand"] == {"mean": 0, "low": 0, "high": 0}
    assert against["club"]["games_won"]["mean"] == 0.5
    assert against["random-cards"]["score_a_hand"]["low"] > 0
