"""Reconnecting a channel after a failure. The courier times the retries of a failed send."""

from collections.abc import Awaitable, Callable
from typing import Any

from tenacity import AsyncRetrying, RetryCallState, retry_if_exception_type, wait_exponential
from tenacity.wait import wait_base

LONGEST_TO_RECONNECT = 30


def as_told(otherwise: wait_base) -> Callable[[RetryCallState], float]:
    """A wait that follows the error's `retry_after` if it has one, and `otherwise` if not."""
    return lambda state: getattr(_error(state), "retry_after", None) or otherwise(state)


async def repeat_through_outages(
    step: Callable[[], Awaitable[None]],
    lost: Callable[[Exception, bool], Awaitable[None]],
) -> None:
    """Run `step` for ever. `lost` gets each failure, and whether it is worth a line in the log."""

    async def report(state: RetryCallState) -> None:
        await lost(_error(state), state.attempt_number.bit_count() == 1)  # Failures 1, 2, 4, 8…

    retry = retry_if_exception_type(Exception)
    wait = as_told(wait_exponential(multiplier=0.5, max=LONGEST_TO_RECONNECT))
    while True:
        await AsyncRetrying(retry=retry, wait=wait, before_sleep=report)(step)


def _error(state: RetryCallState) -> Any:
    return state.outcome and state.outcome.exception()
