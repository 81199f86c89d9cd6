"""Benchmarks and scripts are too slow for CI, but a module that moves must not break them."""

import ast
from importlib import import_module
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SCRIPTS = sorted([*ROOT.glob("benchmarks/*.py"), *ROOT.glob("scripts/**/*.py")])


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.name)
def test_a_script_finds_all_that_it_imports(script, monkeypatch):
    monkeypatch.syspath_prepend(script.parent)
    statements = ast.parse(script.read_text("utf-8")).body
    imports = [node for node in statements if isinstance(node, ast.Import | ast.ImportFrom)]
    names = {}
    exec(compile(ast.Module(imports, []), script, "exec"), names)
    assert all((name.asname or name.name.split(".")[0]) in names for name in imports[-1].names)


@pytest.mark.slow
async def test_the_fairness_benchmark_can_read_its_prompts(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    moves, waits = await import_module("fairness").measure(tmp_path / "db", 2, is_loaded=False)
    assert len(moves) == len(waits) == 2
