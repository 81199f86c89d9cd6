"""Going quiet after too many useless messages in a row, so that two bots can't talk for ever.

Someone with a seat is more likely lost than a bot, so they first get simpler advice.
"""

from tenpoint.commands.looking import help_topics
from tenpoint.model.notices import Note, note
from tenpoint.model.person import Person
from tenpoint.model.transaction import Transaction

LOST_AFTER = 2
MOST_IN_A_ROW = 5
MOST_REFUSED_IN_A_ROW = 12
"""A bot's "No." reads as a command, so refusals count too. People get more of those in a row."""


def is_ignored(person: Person) -> bool:
    """Whether only a real command of theirs will get an answer."""
    return person.activity.misunderstood >= MOST_IN_A_ROW


def answer(tx: Transaction, person: Person, usual: Note) -> Note:
    """Count a message that was not understood. Returns `usual`, or what to say in its place."""
    person.activity.misunderstood += 1
    if person.activity.misunderstood == MOST_IN_A_ROW:
        _tell_their_host(tx, person)
        return _going_quiet(person)
    says_more = "example" in usual.facts or usual.facts.get("several")
    is_lost = person.activity.misunderstood >= LOST_AFTER and not says_more
    return (is_lost and help_topics.one_step(tx, person)) or usual


def answer_small_talk(person: Person) -> Note | None:
    """Count a greeting or thanks as a refusal. Returns the going-quiet warning when it is due."""
    person.activity.refused += 1
    if person.activity.refused < MOST_REFUSED_IN_A_ROW:
        return None
    person.activity.misunderstood = MOST_IN_A_ROW
    return _going_quiet(person)


def answer_refused(person: Person, usual: Note) -> Note | None:
    """Count a refused command. Returns `usual`, a warning at the limit, and None after that."""
    person.activity.refused += 1
    if person.activity.refused < MOST_REFUSED_IN_A_ROW:
        person.activity.misunderstood = 0
        return usual
    person.activity.misunderstood = MOST_IN_A_ROW
    return _going_quiet(person) if person.activity.refused == MOST_REFUSED_IN_A_ROW else None


def understood(person: Person) -> None:
    person.activity.misunderstood = person.activity.refused = 0


def _going_quiet(person: Person) -> Note:
    return note("help.going_quiet", name=person.name)


def _tell_their_host(tx: Transaction, person: Person) -> None:
    """Tell whoever invited a player, or else runs their table, that they may need a hand."""
    told = {person.id}
    for table, number in tx.seats_of(person):
        seat = table.seats[number]
        host_id = seat.invited_by or tx.host_of(table)
        if host_id and host_id not in told and (host := tx.repo.person(host_id)):
            told.add(host_id)
            tx.tell(host, note("help.may_need_help", name=seat.name, table=table.name))
