"""What happens to games and contests when a backup is restored.

Any game may have ended since the backup was taken and had its seed shown, so the old seeds can't be
used for new hands.
"""

from datetime import datetime

from tenpoint.contests import challenges
from tenpoint.model.contests import Challenge, League
from tenpoint.model.notices import Why, note
from tenpoint.model.table import Table
from tenpoint.model.transaction import Transaction
from tenpoint.pitch.shuffle import LaterSeed, fingerprint
from tenpoint.timing import clocks


def resume_table(tx: Transaction, table: Table, taken_at: datetime) -> None:
    told = [note("trouble.restored", table=table.name, at=taken_at)]
    if not table.is_tutorial:
        seed = tx.secret()
        table.seeds.later.append(LaterSeed(len(table.deals), seed))
        told.append(note("trouble.new_shuffle", fingerprint=fingerprint(seed)))
    tx.announce(tx.touch(table), *told)
    for person in tx.people_at(table).values():  # In private too, as private moves are also undone.
        tx.tell(person, *told, table=table)
    clocks.restart_clocks(table)
    for seat in table.seats:
        seat.feed.cards_owed = Why.ASKED


def resume_league(tx: Transaction, league: League, taken_at: datetime) -> None:
    tx.tell_entrants(league, note("trouble.contest_restored", league=league.name, at=taken_at))


def close_challenge(tx: Transaction, challenge: Challenge) -> None:
    """Close a restored challenge. It can't be reseeded, as its tables need the same cards."""
    if not challenge.is_over:
        tx.change(challenge)
        tx.tell_entrants(challenge, note("trouble.challenge_restored"))
        challenges.close(tx, challenge)
