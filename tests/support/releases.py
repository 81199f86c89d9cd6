"""Earlier releases, taken from the checkout's own history."""

import io
import subprocess
import tarfile
from pathlib import Path

import pytest


def unpack_release(commit, folder):
    """Unpack a release. Returns the environment in which Python imports it in place of today's."""
    command = ["git", "archive", commit, "service", "templates", "tests/support"]
    archive = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True)
    if archive.returncode:
        pytest.skip(f"needs the commit {commit} in the checkout's history")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tar:
        tar.extractall(folder)
    return {"PYTHONPATH": f"{folder}/service:{folder}"}
