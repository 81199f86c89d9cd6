"""The story: the running account of a game. It never says if a move was typed, ordered or forced.

The story is told in lines: the bidding is one, and so is each trick. Most readers get a line once
it is finished. An unfinished line goes only to someone who is waiting to see their move accepted.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from tenpoint.model.deal import Deal
from tenpoint.model.notices import Note, Role, note
from tenpoint.model.table import Table, names_by_side
from tenpoint.pitch.hand import Hand
from tenpoint.pitch.scoring import Line, score_hand
from tenpoint.pitch.view import Event, TableView
from tenpoint.play.sides import sides_of

_BETWEEN_BIDDING_AND_PLAY = ("keep", "give", "discard")
_ENDS_A_LINE = ("redeal", "trump", "draw", *_BETWEEN_BIDDING_AND_PLAY, "call", "trick", "left")


def dealt(dealer: str, number: int, hand_name: str) -> Note:
    """Hands are numbered from 0 in the code, and from 1 for players."""
    return note("story.dealt", Role.DEALING, name=dealer, number=number + 1, letter=hand_name)


def moves(
    names: list[str],
    hand_name: str,
    events: Sequence[Event],
    view: TableView,
    role: Role = Role.MOVES,
) -> Note:
    told = [_event(event, names, view) for event in events]
    return note("story.moves", role, letter=hand_name, events=told, variant=view.rules.changes)


def retold(
    table: Table, deal: Deal, indexes: Iterable[int], reader: int | None, hand_name: str
) -> Note:
    """Some of a hand's events. The reader is told which of their seat's moves were a robot's."""
    view = table.public(deal)
    told = [
        _event(view.events[index], table.names, view)
        | {"by_robot": index in deal.stood_in and view.events[index].seat == reader}
        for index in indexes
    ]
    return note("story.moves", Role.MOVES, letter=hand_name, events=told, variant=table.variant)


def robot_bid_for(table: Table, deal: Deal, reader: int | None) -> bool:
    """Whether the hand's highest bid was made by a robot in the reader's seat."""
    view = table.public(deal)
    made = [view.events[index] for index in deal.stood_in]
    return reader == view.pitcher and any((it.kind, it.seat) == ("bid", reader) for it in made)


def of_move(names: list[str], hand_name: str, view: TableView, known: int) -> list[Note]:
    """The story's notes for one move. The hand's first `known` events came before that move."""
    events = view.events
    kinds = [event.kind for event in events]
    finished = events[finished_count(kinds[:known]) : finished_count(kinds)]
    under_way = events[max(known, finished_count(kinds)) :]
    parts = ((finished, Role.MOVES), (under_way, Role.UNDER_WAY))
    return [moves(names, hand_name, part, view, role) for part, role in parts if part]


def scored(
    names: list[str], number: int, hand_name: str, line: Line, hand: Hand, by_robot: bool = False
) -> Note:
    view, rules = hand.table, hand.table.rules
    name, earned = None, 0
    if line.pitcher is not None:
        name = names[line.pitcher]
        earned = score_hand(view, rules.no_scores).scores[rules.team_of(line.pitcher)]
    return note(
        "story.scored",
        Role.SCORE,
        number=number + 1,
        letter=hand_name,
        name=name,
        by_robot=by_robot,
        earned=earned,
        teams=names_by_side(names, rules.teams),
        variant=rules.changes,
        **sides_of(view, names, hand.awards).model_dump(),
        **vars(line),
    )


def scored_at(table: Table, deal: Deal, reader: int | None = None) -> Note:
    assert deal.line
    hand_name, by_robot = table.hand_name(deal), robot_bid_for(table, deal, reader)
    return scored(table.names, deal.number, hand_name, deal.line, table.hand(deal), by_robot)


def is_minor(item: Note) -> bool:
    """Whether a note tells only of the stock or of discards."""
    if item.role is not Role.MOVES:
        return False
    return all(event["kind"] in _BETWEEN_BIDDING_AND_PLAY for event in item.facts["events"])


def is_a_trick_so_far(item: Note) -> bool:
    return item.role is Role.UNDER_WAY and item.facts["events"][0]["kind"] == "lead"


def extend(story: list[Note], news: Note) -> None:
    """Add a note. A hand's moves stay together, and a finished line replaces the unfinished one.
    A line-up replaces the earlier ones."""
    if news.role is Role.LINE_UP:
        story[:] = map(_without_line_up, story)
    if news.role is Role.MOVES:
        story[:] = [item for item in story if not _begins(item, news)]
    for index, earlier in reversed(list(enumerate(story))):
        if not news.is_moves or not earlier.is_moves:
            break
        if earlier.facts["letter"] != news.facts["letter"]:
            continue
        if earlier.role is not news.role:
            break
        events = earlier.facts["events"] + news.facts["events"]
        story[index] = news.model_copy(update={"facts": news.facts | {"events": events}})
        return
    story.append(news)


def _without_line_up(item: Note) -> Note:
    """The note with its outdated seats left out. The lobby's templates give the line-up only while
    a seat is free or held for a guest, so what remains is news such as who sat down."""
    if item.role is not Role.LINE_UP:
        return item
    return item.model_copy(update={"facts": item.facts | {"free": 0, "invited": []}})


def _begins(item: Note, finished: Note) -> bool:
    return item.role is Role.UNDER_WAY and item.facts["letter"] == finished.facts["letter"]


def finished_count(kinds: Sequence[str]) -> int:
    """How many of a run of events are in finished lines."""
    return max((count for count, kind in enumerate(kinds, 1) if kind in _ENDS_A_LINE), default=0)


def _event(event: Event, names: list[str], view: TableView) -> dict[str, Any]:
    equals_a_bid = any(bid == event.number and seat != event.seat for seat, bid in view.bids)
    return vars(event) | {
        "name": names[event.seat],
        "trump": view.trump,
        "by_robot": False,
        "steals": event.kind == "bid" and event.seat == view.dealer and equals_a_bid,
        "shows_partner": event.seat == view.partner and event.cards == (view.called,),
    }
