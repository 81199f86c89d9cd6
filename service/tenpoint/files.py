"""Writing a file so that it is never found half written."""

import os
from pathlib import Path


def replace_durably(draft: Path, target: Path) -> None:
    """Rename `draft` to `target`, so that a power cut leaves either the old file or the new."""
    _flush(draft)
    draft.replace(target)
    _flush(target.parent)


def _flush(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
