"""Benchmarks and scripts are too slow for CI, but a module that moves must not break them."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SCRIPTS = sorted([*ROOT.glob("benchmarks/*.py"), *ROOT.glob("scripts/**/*.py")])


@pytest.mark.parametrize("script", SCRIPTS, ids=lambda script: script.name)
def test_a_script_finds_all_that_it_imports(script):
    source = script.read_text("utf-8")
    imports = [
        node for node in ast.parse(source).body if isinstance(node, ast.Import | ast.ImportFrom)
    ]
    head = source.splitlines()[: imports[-1].end_lineno]
    program = "\n".join([f"__file__ = {str(script)!r}", *head])
    run = subprocess.run(
        [sys.executable, "-c", program], cwd=script.parent, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stderr
