"""What a failure means for a letter that has not left."""

from tenpoint.house.courier import NotSent
from tenpoint.matrix.api import MatrixError


def not_sent(error: Exception) -> NotSent:
    """`error` is the homeserver's, or else the encryption store's."""
    if isinstance(error, MatrixError):
        return NotSent(str(error), error.retry_after, everyone=error.is_about_account)
    return NotSent(f"cannot write to the encryption store: {error}", everyone=True)
