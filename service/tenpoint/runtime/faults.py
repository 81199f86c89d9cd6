"""Containing a fault, and logging it without its message, which could hold a hand or a secret."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy.exc import InterfaceError, InternalError, OperationalError

from tenpoint.store.database import first_line

log = logging.getLogger("tenpoint")

STORAGE_DOWN = (OperationalError, InterfaceError, InternalError)
"""A full disk, a lost connection or a read-only server. The work is tried again later."""
STORAGE_RETRY = 5


def log_fault(doing: str, error: BaseException) -> None:
    if isinstance(error, STORAGE_DOWN):
        log.error("the database failed while %s: %s", doing, first_line(error))
    else:
        log.error("fault while %s: %s", doing, _described(error))


@contextmanager
def skipping(doing: str, *outages: type[Exception]) -> Iterator[None]:
    """Guard the work on one item from outside, such as a mail. If it fails, log that and go on.

    A storage failure, or one of `outages`, is not the item's fault, and is raised for a retry.
    """
    try:
        yield
    except Exception as error:
        if isinstance(error, (*STORAGE_DOWN, *outages)):
            raise
        log.warning("skipped something malformed while %s: %s", doing, _described(error))


def _described(error: BaseException) -> str:
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename != __file__][-6:]
    where = " > ".join(f"{Path(f.filename).name}:{f.lineno} {f.name}" for f in frames)
    return f"{type(error).__name__} at {where}"
