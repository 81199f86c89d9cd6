"""Starting and stopping child processes, which exit even if the parent is killed."""

import subprocess
import sys
from pathlib import Path
from typing import Any

# The child watches a pipe that only we hold open, and asks itself to stop when it closes.
_TETHERED = """
import os, runpy, signal, sys, threading
def watch():
    os.read(0, 1)
    os.kill(os.getpid(), signal.SIGTERM)
threading.Thread(target=watch, daemon=True).start()
runpy.run_module(sys.argv.pop(1), run_name="__main__", alter_sys=True)
"""


def start(module: str, *args: str, log: Path, **options: Any) -> subprocess.Popen[bytes]:
    """Run `python -m module`, with its output appended to `log`."""
    with log.open("ab") as output:
        return subprocess.Popen(
            [sys.executable, "-c", _TETHERED, module, *args],
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=output,
            start_new_session=True,
            **options,
        )


def stop(child: subprocess.Popen[bytes]) -> None:
    child.terminate()
    try:
        child.wait(15)
    except subprocess.TimeoutExpired:
        child.kill()
        child.wait()
    if child.stdin:
        child.stdin.close()
