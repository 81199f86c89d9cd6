"""The running account of a game. It never says whether a move was typed, ordered or forced."""

from collections.abc import Sequence

from tenpoint.pitch.scoring import Line
from tenpoint.pitch.seats import by_team
from tenpoint.pitch.view import Event
from tenpoint.tables.model.notices import Note, Role, note


def dealt(dealer: str, number: int, letter: str) -> Note:
    """Hands are numbered from 0 in the code, and from 1 for players."""
    return note("story.dealt", Role.STORY, name=dealer, number=number + 1, letter=letter)


def moves(names: list[str], letter: str, events: Sequence[Event]) -> Note:
    told = [vars(event) | {"name": names[event.seat]} for event in events]
    return note("story.moves", Role.MOVES, letter=letter, events=told)


def scored(names: list[str], number: int, letter: str, line: Line) -> Note:
    facts = {"number": number + 1, "letter": letter, "name": names[line.pitcher]}
    return note("story.scored", Role.STORY, teams=by_team(names), **facts, **vars(line))


def extend(story: list[Note], news: Note) -> None:
    """Add to a story, keeping a run of one hand's moves together."""
    for index, earlier in reversed(list(enumerate(story))):
        if news.role is not Role.MOVES or earlier.role is not Role.MOVES:
            break
        if earlier.facts["letter"] == news.facts["letter"]:
            events = earlier.facts["events"] + news.facts["events"]
            story[index] = news.model_copy(update={"facts": news.facts | {"events": events}})
            return
    story.append(news)
