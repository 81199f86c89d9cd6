"""Leagues, on top of a `Chat`."""

from tests.support.chat import channel_of

GRAN, POP = "gran@example.org", "pop@example.org"
NINE = ("ann", "bob", "cat", "dan", "eve", "fay", "gus", GRAN, POP)


def league_of(chat, people, terms):
    """The first of them organises it, and starts it once all are in."""
    organiser, *others = people
    chat.say(organiser, f"!league new {terms}")
    for who in others:
        if channel_of(who) == "mail":
            chat.say(organiser, f"!league add {who}")
            chat.dm(who, "yes")
        else:
            chat.say(who, "league join")
    return chat.say(organiser, "!league start")


def play_round(chat):
    """Returns its finished tables, and all that the league then says."""
    names = chat.open_tables()
    for name in names:
        chat.play_out(name)
    tables = [chat.table(name) for name in names]
    return tables, chat.wait("1s")
