"""Logging a fault without its message, which could hold a hand or a secret."""

import logging
import traceback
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
        return
    frames = traceback.extract_tb(error.__traceback__)[-6:]
    where = " > ".join(f"{Path(f.filename).name}:{f.lineno} {f.name}" for f in frames)
    log.error("fault while %s: %s at %s", doing, type(error).__name__, where)
