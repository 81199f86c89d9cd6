"""Counting a vote to resign or cancel. `commands.tables.ending` proposes and answers one."""

from datetime import timedelta

from tenpoint.model.notices import note
from tenpoint.model.person import Person
from tenpoint.model.table import Table
from tenpoint.model.transaction import Transaction
from tenpoint.play import game, publishing
from tenpoint.timing import deadlines

RESIGNATION_LASTS = timedelta(days=14)


def include(tx: Transaction, table: Table, person: Person) -> None:
    """Someone who takes a seat during a vote to cancel has a say in it."""
    vote = table.vote
    if vote and vote.kind == "cancel" and person.id not in vote.waiting:
        vote.waiting.append(person.id)
        vote.renewed_at = tx.now
        publishing.repeat_vote(tx, table, person)


def count(tx: Transaction, table: Table) -> None:
    """End the game once all voters agree. In a vote to cancel, a long silence is agreement."""
    vote = table.vote
    if vote is None:
        return
    silent = [table.names[seat] for seat in voters(table) if table.people[seat] in vote.waiting]
    if vote.kind == "cancel":
        agree_at = deadlines.silence_agrees_at(tx, table)
        if silent and not (agree_at and agree_at <= tx.now):
            return
        if silent:
            within = deadlines.TIME_TO_VOTE.total_seconds()
            table.report(note("question.unanswered", names=silent, within=within))
        game.end(tx, table, note("question.cancelled", table=table.name))
    elif tx.now - vote.asked_at > RESIGNATION_LASTS:
        table.vote = None
    elif not silent:
        table.outcome.resigned = team = table.rules.team_of(vote.seat)
        game.end(tx, table, note("question.resigned", team=table.teams[team]), 1 - team)


def voters(table: Table) -> list[int]:
    """The seats that may vote. A player who is only `away` may, but not one who is `covered`."""
    return [seat for seat in table.people if not table.seats[seat].attendance.covered]
