"""The error that is shown to the operator, and spelling suggestions for its message."""

from collections.abc import Iterable
from difflib import get_close_matches


class Problem(Exception):
    """An error that the operator must fix. Its message is one line, and says how."""


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    nearest = get_close_matches(typed.lower(), sorted(known), n=1, cutoff=0.75)
    return f"; did you mean {nearest[0]}?" if nearest else ""
