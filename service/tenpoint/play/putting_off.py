"""Putting off the prompts of someone who is playing on the web page.

Only a tap counts as playing, and never an open page. No prompt is queued meanwhile. The table's
timer fires a few minutes later, and the player is then asked for whatever still waits.
"""

from datetime import timedelta

from tenpoint.model.deal import Deal
from tenpoint.model.table import Table
from tenpoint.model.transaction import Transaction
from tenpoint.play import catching_up, tasks

STILL_PLAYING = timedelta(minutes=10)
"""For this long after a tap, a player is taken to be playing on the page."""
PUT_OFF = timedelta(minutes=3)
MOST_TIMES = 3
"""Each tap at a table starts the wait afresh, but no turn waits more than this many `PUT_OFF`s."""


def put_off(tx: Transaction, table: Table, seat: int) -> bool:
    """Put off this player's prompts, if they are to wait. Returns whether they are."""
    feed, tapped_at = table.seats[seat].feed, tx.person(table.people[seat]).activity.tapped_at
    if tapped_at is None:
        return False
    if feed.put_off_until:
        return tx.now < feed.put_off_until
    if tx.now - tapped_at >= STILL_PLAYING:
        return False
    if tasks.waiting(tx, table, seat):
        began = [it.asked_at for it in table.turns_of(seat) if it.is_put_off and it.asked_at]
        latest = min(began, default=tx.now) + MOST_TIMES * _length(table)
        feed.put_off_until = min(tx.now + _length(table), latest)
    return feed.put_off_until is None or tx.now < feed.put_off_until


def wait_for_more(tx: Transaction, table: Table, reader: int) -> timedelta:
    """How long a mail waits while another player is tapping through their turns here.
    Otherwise each of their moves would be a mail of its own to the next player."""
    for seat, person in tx.people_at(table).items():
        tapped_at = person.activity.tapped_at
        has_more = seat != reader and table.turns_of(seat)
        if has_more and tapped_at and tx.now - tapped_at < _length(table):
            return tapped_at + _length(table) - tx.now
    return timedelta(0)


def has_seen(table: Table, seat: int, deal: Deal) -> None:
    """A player has tapped on this hand's page, so no letter need tell them what it showed."""
    feed = table.seats[seat].feed
    catching_up.mark_read(table, seat, deal)
    feed.put_off_until, feed.cards_owed = None, None


def _length(table: Table) -> timedelta:
    """A turn's clock runs meanwhile, so a short limit must leave time to answer the prompt."""
    return min(PUT_OFF, table.options.limit / 4) if table.options.limit else PUT_OFF
