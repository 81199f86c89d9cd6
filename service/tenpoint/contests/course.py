"""What the runtime asks of any contest. The answers are in `rounds` and `challenges`."""

from tenpoint.contests import challenges, closing, leagues
from tenpoint.model.contests import Challenge, Contest, League, league_name
from tenpoint.model.notices import Note, note
from tenpoint.model.transaction import Transaction
from tenpoint.play.settle import Schedule


def tick(tx: Transaction, contest: Contest) -> None:
    """Do what is due. It may be called when nothing is."""
    tx.change(contest)
    contest.is_stuck = False
    if isinstance(contest, League):
        leagues.tick(tx, contest)
    elif isinstance(contest, Challenge):
        challenges.tick(tx, contest)


def schedule(tx: Transaction, contest: Contest) -> Schedule:
    if not contest.is_live:
        return Schedule()
    due_at = None
    if isinstance(contest, League):
        due_at = leagues.next_due(tx, contest)
    elif isinstance(contest, Challenge):
        due_at = challenges.next_due(tx, contest)
    return Schedule(due_at=due_at, held=closing.is_held(tx, contest))


def end(tx: Transaction, contest: Contest, why: Note) -> None:
    """End it before its time."""
    tx.change(contest)
    if isinstance(contest, League):
        leagues.finish(tx, contest, why)
    elif isinstance(contest, Challenge):
        contest.weekly = None
        tx.tell_entrants(contest, why)
        if not contest.is_over:
            challenges.close(tx, contest)


def give_up(tx: Transaction, contest: Contest) -> None:
    """A bug has stopped its timer. Its players hear of that once, not at every retry."""
    if not contest.is_stuck:
        contest.is_stuck = True
        tx.tell_entrants(contest, note("trouble.contest_stuck", league=league_name(contest)))
