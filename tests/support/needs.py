import os

import pytest


def need(found, reason):
    """Skip for want of a program on a newcomer's machine. In CI, fail instead."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return found
