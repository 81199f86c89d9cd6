"""The running account of a game. It never says whether a move was typed, ordered or forced."""

from collections.abc import Sequence
from typing import Any

from tenpoint.pitch.view import Event
from tenpoint.tables.model.notices import Note, note
from tenpoint.tables.model.table import Deal, Table


def teams(table: Table) -> list[list[str]]:
    return [table.names[0::2], table.names[1::2]]


def moves_note(table: Table, deal: Deal, events: Sequence[Event]) -> Note:
    told = [vars(event) | {"name": table.names[event.seat]} for event in events]
    return note("story.moves", letter=table.letter(deal), events=told)


def extend(story: list[Note], news: Note) -> None:
    """Add to a story, keeping a run of one hand's moves together."""
    if _is_moves(news):
        for index in reversed(range(len(story))):
            earlier = story[index]
            if not _is_moves(earlier):
                break
            if earlier.facts["letter"] == news.facts["letter"]:
                events = earlier.facts["events"] + news.facts["events"]
                story[index] = note("story.moves", letter=news.facts["letter"], events=events)
                return
    story.append(news)


def sheet_line(table: Table, deal: Deal) -> dict[str, Any]:
    assert deal.line
    return {
        "number": deal.number + 1,
        "letter": table.letter(deal),
        "name": table.names[deal.line.pitcher],
        "teams": teams(table),
        **vars(deal.line),
    }


def _is_moves(item: Note) -> bool:
    return (item.topic, item.what) == ("story", "moves")
