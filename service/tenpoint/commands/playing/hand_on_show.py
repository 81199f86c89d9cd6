"""The hand that a player had on show in their chat when they wrote, and `skip`, which moves on."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta

from tenpoint.commands import find
from tenpoint.commands.playing.seat_in_hand import SeatInHand
from tenpoint.commands.request import Request
from tenpoint.model.feed import TaskKind
from tenpoint.model.message import Shown
from tenpoint.model.notices import Refused
from tenpoint.model.table import Table
from tenpoint.play import tasks

Fits = Callable[[SeatInHand], bool]

JUST_SWITCHED = timedelta(minutes=1)
"""For this long after the hand on show changes unasked, an answer may be for the earlier hand."""


def skip(request: Request) -> None:
    """Move on from the hand that the sender saw last. A newer prompt may not have reached them."""
    if request.by_mail:
        raise Refused("refusal.no_skip_by_mail")
    showing = [(t, seat) for t, seat in find.games(request) if t.seats[seat].feed.on_show]
    if not showing:
        raise Refused("refusal.nothing_to_skip")
    table, seat = max(showing, key=lambda found: _shown_at(request, found[0]))
    feed, waiting = table.seats[seat].feed, tasks.waiting(request.tx, table, seat)
    seen = [item.deal for item in last_prompt(request, table) if not item.in_passing]
    if request.hand_name:
        seen = [deal.number for found, deal, _ in find.hands(request) if found is table]
    skipped = [task for task in waiting if task.deal in seen][-1:]
    others = [task for task in waiting if task not in skipped]
    others = [it for it in others if it.kind is TaskKind.TURN or it not in feed.skipped]
    if not others and skipped and skipped[0].kind is TaskKind.TURN:
        is_bidding = table.has_yet_to_bid(table.deals[skipped[0].deal], seat)
        raise Refused("refusal.only_hand", table=table.name, is_bidding=is_bidding)
    feed.skipped, feed.on_show = [*feed.skipped, *skipped], None
    feed.is_awaited = True
    request.tx.touch(table)


def bring_up(request: Request, place: SeatInHand) -> None:
    """Put a turn on show, if it isn't, so that the sender's next bare answer goes to it."""
    feed = place.table.seats[place.seat].feed
    if not request.by_mail and not (feed.on_show and feed.on_show.deal == place.deal.number):
        feed.skipped = [task for task in feed.skipped if task.deal != place.deal.number]
        place.note_answer()
        request.tx.touch(place.table)


def only_a_place(request: Request) -> None:
    """A hand's letter by itself brings up that hand, if it is the sender's turn there."""
    if not request.hand_name:
        raise Refused("refusal.only_a_table", table=request.table_name)
    is_chat = request.in_private and not request.by_mail
    places = [SeatInHand(*found) for found in find.hands(request)] if is_chat else []
    if len(places) != 1 or places[0].seat not in places[0].deal.turns:
        raise Refused("refusal.only_a_hand", letter=request.hand_name)
    places[0].table.seats[places[0].seat].feed.on_show = None
    bring_up(request, places[0])


def last_prompt(request: Request, table: Table) -> list[Shown]:
    """The table's hands in the letter that the message replies to, or else in its last prompt."""
    replied_to = [it for it in request.message.answers or () if it.table == table.id]
    if hands := [item for item in replied_to if item.deal is not None]:
        return hands
    return request.tx.repo.last_prompt(request.person.address, table.id, request.message.sent_at)


def among(request: Request, places: Sequence[SeatInHand], may_mean: Fits) -> list[SeatInHand]:
    """Those of these hands that a command with no letter can be for.

    At a table with several hands that is the one on show. If the command makes no sense there, it
    may be for another that the same letter listed.
    """
    if request.hand_name or request.by_mail:
        return list(places)
    if corrected := _sent_early_just_before(request, places):
        return corrected
    found = []
    for table in {place.table.id: place.table for place in places}.values():
        own = [place for place in places if place.table is table]
        found += _at_table(request, own, may_mean) if table.options.hands > 1 else own
    return found


def offered_bid(request: Request, places: Sequence[SeatInHand]) -> SeatInHand | None:
    """The hand in which the sender's latest prompt, at any table, invited them to bid early."""
    early = [it for it in places if it.has_yet_to_bid and it.seat not in it.deal.turns]
    if not early or not request.in_private or request.by_mail:
        return None
    tables = {place.table.id: place.table for place in places}.values()
    shown = [it for table in tables for it in last_prompt(request, table) if not it.in_passing]
    latest = max(shown, key=lambda item: item.at, default=None)
    return next((place for place in early if latest and place.is_in(latest)), None)


def just_switched_from(request: Request, place: SeatInHand) -> SeatInHand | None:
    """The hand that was on show before this one, if the sender may not have noticed the change."""
    feed, message = place.table.seats[place.seat].feed, request.message
    if request.hand_name or message.answers or not feed.switch or place.table.options.hands == 1:
        return None
    earlier, wrote_at = feed.switch.earlier, request.person.activity.wrote_at
    if earlier.deal == place.deal.number or (wrote_at and wrote_at >= feed.switch.at):
        return None
    if not request.in_private and earlier.kind is not TaskKind.TURN:
        return None  # A move ahead is never sent in a room, and nobody there may know of one.
    if message.sent_at - _shown_at(request, place.table) > JUST_SWITCHED:
        return None
    return SeatInHand(place.table, place.table.deals[earlier.deal], place.seat)


def _sent_early_just_before(request: Request, places: Sequence[SeatInHand]) -> list[SeatInHand]:
    """For a correction or an edit, the hands in which the sender's last message moved early."""
    wrote_at = request.person.activity.wrote_at
    if (
        not wrote_at
        or not request.in_private
        or not (request.is_correction or request.message.edits)
    ):
        return []
    return [place for place in places if place.deal.answered_early_at(place.seat) == wrote_at]


def _at_table(request: Request, places: list[SeatInHand], may_mean: Fits) -> list[SeatInHand]:
    shown = last_prompt(request, places[0].table)
    listed = [place for place in places if any(map(place.is_in, shown))]
    on_show = [p for p in listed if any(p.is_in(it) and not it.in_passing for it in shown)]
    is_turn = any(place.seat in place.deal.turns for place in on_show)
    if not shown or not (request.in_private or is_turn):  # Nobody moves early in a room.
        return places
    return [place for place in on_show if may_mean(place)] or listed


def _shown_at(request: Request, table: Table) -> datetime:
    return max((item.at for item in last_prompt(request, table)), default=table.opened_at)
