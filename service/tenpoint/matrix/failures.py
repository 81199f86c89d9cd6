"""What a failure means for a letter that has not left."""

from collections import Counter

from tenpoint.matrix.api import MatrixError
from tenpoint.runtime.courier import NotSent

SHORT_WAIT = 10
"""Seconds. A longer rate limit is taken to be on one kind of request, not on all that we send."""
MOST_HOLDUPS = 5


def not_sent(error: Exception) -> NotSent:
    """`error` is the homeserver's, or else the encryption store's."""
    if isinstance(error, MatrixError):
        return NotSent(str(error), error.retry_after, everyone=error.is_about_account)
    return NotSent(f"cannot write to the encryption store: {error}", everyone=True)


class Holdups:
    """Under a rate limit, all letters wait for a chat that is being opened, but only a few times.

    Synapse counts an invitation that it refuses as too fast. After five tries that other letters
    have got in front of, it takes no more for that player for over five minutes.
    """

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()

    def not_sent(self, error: MatrixError, user_id: str) -> NotSent:
        is_short = error.retry_after is not None and error.retry_after <= SHORT_WAIT
        if is_short and self._counts[user_id] < MOST_HOLDUPS:
            self._counts[user_id] += 1
            return NotSent(str(error), error.retry_after, everyone=True)
        return not_sent(error)

    def clear(self, user_id: str) -> None:
        del self._counts[user_id]
