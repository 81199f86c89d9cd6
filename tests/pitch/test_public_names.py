from importlib import import_module
from pathlib import Path

import pytest

RELEASED = (Path(__file__).parents[1] / "cases/released/pitch_names.txt").read_text().splitlines()


@pytest.mark.parametrize("line", RELEASED, ids=lambda line: line.split()[0])
def test_every_released_name_is_still_there(line):
    module_name, *names = line.split()
    module = import_module(f"tenpoint.pitch.{module_name}")
    for name in names:
        owner_name, _, member = name.partition(".")
        owner = getattr(module, owner_name)
        assert not member or hasattr(owner, member) or member in owner.__annotations__, name
