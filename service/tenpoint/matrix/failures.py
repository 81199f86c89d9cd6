"""Turning a Matrix error into NotSent: how long a letter waits, and whether all others wait too."""

from collections import Counter

from tenpoint.matrix.api import MatrixError
from tenpoint.runtime.courier import NotSent

SHORT_WAIT = 10
"""Seconds. A longer rate limit is taken to be on one kind of request, not on all that we send."""
MOST_HOLDUPS = 5


def not_sent(error: Exception) -> NotSent:
    """`error` is a MatrixError, or else a failure of the encryption store."""
    if isinstance(error, MatrixError):
        return NotSent(str(error), error.retry_after, everyone=error.is_about_account)
    return NotSent(f"cannot write to the encryption store: {error}", everyone=True)


class Holdups:
    """Makes all letters wait, a few times at most, while opening a chat is rate-limited.

    Otherwise other letters would get ahead of each retry. Synapse counts even the invitations that
    it refuses as too fast, and after five it takes none for that player for over five minutes.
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
