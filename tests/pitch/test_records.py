import json
from pathlib import Path

import pytest

from tenpoint.pitch.record import RecordError, replay

CASES = [
    json.loads(line)
    for name in ("records", "family")
    for line in (Path(__file__).parents[1] / f"cases/{name}.jsonl").read_text().splitlines()
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_each_recorded_game_gives_its_result(case):
    expect = case["expect"]
    if "move" in expect:
        with pytest.raises(RecordError) as caught:
            replay(case["record"])
        assert (caught.value.hand, caught.value.move) == (expect["hand"], expect["move"])
        return
    game = replay(case["record"])
    assert (list(game.scores), game.winner) == (expect["scores"], expect["winner"])
    sheet = [{"taken": list(line.taken), "scores": list(line.scores)} for line in game.sheet]
    assert sheet == expect["hands"]
