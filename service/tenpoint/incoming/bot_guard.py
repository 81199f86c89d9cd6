"""Going quiet after too many useless messages in a row, so that two bots can't talk for ever."""

from tenpoint.model.notices import Note, note
from tenpoint.model.person import Person

MOST_IN_A_ROW = 5
MOST_REFUSED_IN_A_ROW = 12
"""A bot's "No." reads as a command, so refusals count too. People get more of those in a row."""


def is_ignored(person: Person) -> bool:
    """Whether only a real command of theirs will get an answer."""
    return person.activity.misunderstood >= MOST_IN_A_ROW


def answer(person: Person, usual: Note) -> Note:
    """Count a message that was not understood. Returns `usual` or, at the limit, a warning."""
    person.activity.misunderstood += 1
    return _going_quiet(person) if person.activity.misunderstood == MOST_IN_A_ROW else usual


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
