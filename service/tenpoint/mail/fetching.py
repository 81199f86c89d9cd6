"""Fetching mails by IMAP, without letting one that always fails hold up the rest for ever."""

import logging
import time
from collections import Counter

from tenpoint.mail.servers import IMAP_ERRORS, Fetched, Mailbox

log = logging.getLogger(__name__)

TRIES_IN_PLACE = 3
"""After this many failures, a mail goes to the back of the queue if other mails can be fetched."""
RETRY_FOR = 3600
"""Seconds for which a mail at the back of the queue is still tried."""


class Fetcher:
    def __init__(self) -> None:
        self._failures: Counter[int] = Counter()
        self._alone_since: dict[int, float] = {}
        """By UID, when a mail first failed although another mail had just been fetched."""
        self._damaged: set[int] = set()
        self._headless: set[int] = set()

    def in_order(self, uids: list[int]) -> list[int]:
        return sorted(uids, key=lambda uid: (uid in self._alone_since, uid))

    def fetch(self, mailbox: Mailbox, uid: int) -> Fetched | None:
        """Fetch a mail. For one that we have given up on, returns only its headers, or else None.
        Blocks, and raises IMAP_ERRORS."""
        if uid in self._damaged:
            return self._give_up(mailbox, uid)
        # Test with another mail first, as some servers hang up after a failed fetch.
        others_come = self._failures[uid] >= TRIES_IN_PLACE and mailbox.hands_over_another(uid)
        try:
            fetched = mailbox.fetch(uid)
        except IMAP_ERRORS:
            self._failures[uid] += 1
            now = time.monotonic()
            if others_come and now - self._alone_since.setdefault(uid, now) >= RETRY_FOR:
                log.error("the IMAP server hands over every mail but %d, so it is given up", uid)
                self._damaged.add(uid)
            raise
        self._failures.pop(uid, None)
        self._alone_since.pop(uid, None)
        return fetched

    def _give_up(self, mailbox: Mailbox, uid: int) -> Fetched | None:
        """Fetch only the headers, so that the sender can be told."""
        if uid in self._headless:
            return None
        try:
            return Fetched(mailbox.fetch_head(uid), "mail_unreadable")
        except IMAP_ERRORS:
            self._headless.add(uid)
            raise
