"""Bringing a player up to date: in full by mail, and in a few lines in a chat.

A hand's bids and tricks are retold from the player's bookmark in it, at the moment when they need
them: when that hand is shown to them, or is scored. `missed` gives what a summary left out.
"""

from collections import Counter
from collections.abc import Sequence
from itertools import takewhile

from tenpoint.model.deal import Deal
from tenpoint.model.feed import Bookmark
from tenpoint.model.notices import Note, Role, note
from tenpoint.model.table import Table
from tenpoint.pitch.scoring import score_hand
from tenpoint.pitch.view import Event, Phase
from tenpoint.play import story

MOST_TRICKS = 2
MOST_SCORES = 2
"""In a chat, more tricks than this are only summed up, and more scores give way to the latest."""
_IN_THE_POSITION = ("trump", "discard", "call", "kitty")
"""The events that a prompt's position already shows, or that matter too little for a chat."""


def in_full(table: Table, seat: int) -> list[Note]:
    """All that the player has not been told: the table's news, and then each open hand's."""
    told = []
    for item in _take_unread(table, seat):
        if item.role is Role.SCORE:
            deal = table.deals[item.facts["number"] - 1]
            told += _all_of(table, deal, seat, table.hand_name(deal))
            told.append(story.scored_at(table, deal, seat))
        else:
            told.append(item)
    hands = [_of_hand(table, deal, seat, _all_of(table, deal, seat)) for deal in table.open_deals]
    return [*of_table(table, seat, told), *(item for news in hands for item in news)]


def in_brief(table: Table, seat: int, on_show: Deal | None) -> list[Note]:
    """The table's news, how the player's own move went, and the news of the hand on show."""
    feed = table.seats[seat].feed
    answered = [deal for deal in table.open_deals if deal.number in feed.just_answered]
    told = []
    for deal in answered if feed.is_awaited else []:
        if deal is not on_show:
            told += _of_hand(table, deal, seat, _after_own_move(table, deal, seat))
    told += of_table(table, seat, _with_short_scores(table, seat))
    if on_show:
        told += _of_hand(table, on_show, seat, _summary(table, on_show, seat))
    return told


def missed(table: Table, seat: int) -> list[Note]:
    """Every hand from where the player's latest news of it began, with nothing left out."""
    feed, told = table.seats[seat].feed, []
    for deal in table.deals:
        if deal in table.open_deals or deal.number in feed.bookmarks:
            mark, events = feed.bookmark(deal.number), table.public(deal).events
            items = _retold(table, deal, seat, range(mark.last_read_from, len(events)))
            told += _of_hand(table, deal, seat, items + merged(mark.asides))
            told += [story.scored_at(table, deal, seat)] if deal.line else []
    return of_table(table, seat, told)


def mark_read(table: Table, seat: int, deal: Deal) -> None:
    """Pass over the scores and one hand's news, which the player has seen on the web page."""
    feed = table.seats[seat].feed
    feed.unread = [item for item in _take_unread(table, seat) if not item.is_story]
    mark = feed.bookmark(deal.number)
    _read_on(table, deal, mark)
    _new_asides(mark)


def of_table(table: Table, seat: int, items: list[Note]) -> list[Note]:
    """The notes as one bundle of the table's news, or nothing if there are none."""
    facts = {"table": table.name, "me": table.names[seat], "several_tables": False}
    return [note("game.news", Role.BUNDLE, items=items, **facts)] if items else []


def _of_hand(table: Table, deal: Deal, seat: int, items: list[Note]) -> list[Note]:
    hand = {"number": deal.number + 1, "letter": table.hand_name(deal), "is_with_cards": False}
    facts = {"table": table.name, "me": table.names[seat], "several_tables": False, **hand}
    return [note("game.hand_news", Role.BUNDLE, items=items, **facts)] if items else []


def _take_unread(table: Table, seat: int) -> list[Note]:
    """Empty the player's feed. If it has new scores, the bookmarks of older ones are dropped."""
    feed = table.seats[seat].feed
    unread, feed.unread = feed.unread, []
    if scored := [item.facts["number"] - 1 for item in unread if item.role is Role.SCORE]:
        kept = [*scored, *(deal.number for deal in table.open_deals)]
        feed.bookmarks = {number: feed.bookmark(number) for number in kept}
    return [item for item in unread if not item.is_moves and item.role is not Role.DEALING]


def _with_short_scores(table: Table, seat: int) -> list[Note]:
    """The unread news, with a line for each score. A hand that the player has just finished also
    gets its last tricks and, at a table with one hand, its whole score."""
    feed, unread, told = table.seats[seat].feed, _take_unread(table, seat), []
    scores = [item for item in unread if item.role is Role.SCORE]
    for item in unread:
        if item.role is not Role.SCORE:
            told.append(item)
            continue
        deal = table.deals[item.facts["number"] - 1]
        is_own = deal.number in feed.just_answered
        if is_own:
            told += _of_hand(table, deal, seat, _summary(table, deal, seat))
        scored = story.scored_at(table, deal, seat)
        if is_own and table.options.hands == 1:
            told.append(scored)
        elif item in scores[-MOST_SCORES:]:
            is_latest = item is scores[-1] and bool(table.open_deals)
            told.append(
                note("story.scored_in_brief", Role.SCORE, is_latest=is_latest, hand=scored.facts)
            )
        if not is_own:
            _read_on(table, deal, feed.bookmark(deal.number))
    if len(scores) > MOST_SCORES:
        told.append(note("story.more", Role.STORY))
    return told


def _all_of(table: Table, deal: Deal, seat: int, hand_name: str = "") -> list[Note]:
    mark = table.seats[seat].feed.bookmark(deal.number)
    return _retold(table, deal, seat, _read_on(table, deal, mark), hand_name) + _new_asides(mark)


def _summary(table: Table, deal: Deal, seat: int) -> list[Note]:
    """A hand's unread news in about three lines. Once there are tricks, only they are told."""
    mark, events = table.seats[seat].feed.bookmark(deal.number), table.public(deal).events
    unread, asides = _read_on(table, deal, mark), _new_asides(mark)
    leads = [index for index in unread if events[index].kind == "lead"]
    if not leads:
        told = [index for index in unread if events[index].kind not in _IN_THE_POSITION]
        return _retold(table, deal, seat, told) + asides
    if len(leads) <= MOST_TRICKS:
        return _retold(table, deal, seat, range(leads[0], unread.stop)) + asides
    return [_tally(table, events[leads[0] : unread.stop]), *asides, note("story.more", Role.STORY)]


def _after_own_move(table: Table, deal: Deal, seat: int) -> list[Note]:
    """The move that the player has just sent in a hand that is not on show. If a trick has ended
    since, that hand's news is told in its place."""
    mark, view = table.seats[seat].feed.bookmark(deal.number), table.public(deal)
    assert mark.answered_at is not None
    since = view.events[mark.answered_at :]
    if any(event.kind == "trick" for event in since):
        return _summary(table, deal, seat) + _to_be_scored(table, deal)
    own = list(takewhile(lambda event: event.seat == seat and event.kind != "draw", since))
    return _retold(table, deal, seat, range(mark.answered_at, mark.answered_at + len(own)))


def _to_be_scored(table: Table, deal: Deal) -> list[Note]:
    """How a hand came out, if it is over but must wait for an earlier one to be scored."""
    view = table.public(deal)
    if view.phase is not Phase.OVER or view.pitcher is None:
        return []
    outcome = {"bid": view.bid, "made": score_hand(view, table.rules.no_scores).made}
    names = {"name": table.names[view.pitcher], "earlier": table.hand_name(table.open_deals[0])}
    return [note("story.to_be_scored", Role.STORY, **outcome, **names)]


def _read_on(table: Table, deal: Deal, mark: Bookmark) -> range:
    """Move a bookmark past the finished bidding and tricks. Returns the events that it passed."""
    end = story.finished_count([event.kind for event in table.public(deal).events])
    passed = range(mark.read_to, end)
    if passed:
        mark.last_read_from, mark.read_to = mark.read_to, end
    return passed


def _retold(
    table: Table, deal: Deal, seat: int, indexes: Sequence[int], hand_name: str = ""
) -> list[Note]:
    return [story.retold(table, deal, indexes, seat, hand_name)] if indexes else []


def _tally(table: Table, events: Sequence[Event]) -> Note:
    tricks, points = [event for event in events if event.kind == "trick"], Counter[str]()
    for trick in tricks:
        points[table.names[trick.seat]] += trick.number
    # High, Low and Game are scored only at the end, so a small game's tricks have no true tally.
    took = None if table.rules.is_small else (+points).most_common()
    return note("story.tally", Role.STORY, tricks=len(tricks), points=took)


def _new_asides(mark: Bookmark) -> list[Note]:
    unread, mark.asides_read = mark.asides[mark.asides_read :], len(mark.asides)
    return merged(unread)


def merged(asides: list[Note]) -> list[Note]:
    """The asides, with one note for all the cards that were played for their reader."""
    played = [item for item in asides if item.role is Role.PLAYED_FOR]
    if len(played) < 2:
        return asides
    together = note("aside.played_several", cards=[item.facts["card"] for item in played])
    return [*(item for item in asides if item not in played), together]
