"""The notices that are waiting for one address, brought up to date and made into one letter.

This is where a prompt gets its cards.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from tenpoint.pitch.seats import partner_of
from tenpoint.pitch.view import Phase
from tenpoint.tables.model.message import Shown
from tenpoint.tables.model.notices import Note, Private, Public, ShowCards, Urgency, Why, note
from tenpoint.tables.model.person import Person
from tenpoint.tables.model.presence import robot_moves
from tenpoint.tables.model.table import Deal, Stage, Table
from tenpoint.tables.model.transaction import Transaction
from tenpoint.tables.outgoing import publishing, story
from tenpoint.tables.outgoing.standing import standing
from tenpoint.tables.timing import deadlines


@dataclass
class Letter:
    notes: list[Note] = field(default_factory=list)
    buzz: bool = False
    mentions: list[str] = field(default_factory=list)
    timezone: str | None = None
    """The reader's, in a private letter."""
    illustrate: bool = False
    shown: list[Shown] = field(default_factory=list)
    proposal: str = ""
    farewell: bool = False
    is_stale: bool = False
    """Everything that made it worth sending has been overtaken."""
    was_asked_for: bool = False
    """Its reader asked for their cards, perhaps because they could not read the last letter."""
    hushed: list[str] = field(default_factory=list)
    """The tables whose prompts would buzz, if these were not the reader's quiet hours."""
    hushed_votes: list[str] = field(default_factory=list)

    @property
    def flat_notes(self) -> list[Note]:
        """Its notes, with each bundle of news opened."""
        return [
            Note.model_validate(inner)
            for item in self.notes
            for inner in (item.facts["items"] if item.what == "news" else [item])
        ]


def to_room(tx: Transaction, notices: Sequence[Public]) -> Letter:
    letter = Letter()
    for notice in notices:
        for item in notice.notes:
            if item.what == "reminder" and not _still_waits(tx, notice):
                break
            story.extend(letter.notes, item)
        else:
            letter.mentions += [who for who in notice.mentions if who not in letter.mentions]
    letter.buzz = bool(letter.mentions)
    for table_id in dict.fromkeys(notice.table for notice in notices if notice.table):
        table = tx.repo.table(table_id)
        if table.stage is Stage.OVER:
            people = tx.people_at(table).values()
            wanted = any(person.pictures != "off" for person in people)
            letter.illustrate = wanted and not any(map(tx.is_quiet_for, people))
        elif table.open_deals and not table.news and any(notice.standing for notice in notices):
            letter.notes.append(note("standing.brief", **standing(tx, table)))
    return letter


def to_person(tx: Transaction, notices: Sequence[Private]) -> Letter:
    letter = Letter(farewell=any(notice.farewell for notice in notices))
    letter.proposal = "\n".join(dict.fromkeys(n.proposal for n in notices if n.proposal))
    looks: dict[str, list[Private]] = {}
    current = [notice for notice in notices if not _is_old_news(tx, notice)]
    letter.is_stale = not any(n.wake_at and n.wake_at <= tx.now and not n.look for n in current)
    for notice in current:
        letter.notes += [item for item in notice.notes if item not in letter.notes[-1:]]
        if notice.table:
            letter.shown.append(Shown(table=notice.table, at=tx.now))
        if notice.table and notice.look:
            looks.setdefault(notice.table, []).append(notice)
        else:
            letter.buzz |= notice.urgency is Urgency.BUZZ
    if (person := tx.repo.person(notices[0].address)) is None:
        return letter
    if tx.policy.traits(person.channel).digests:
        # People answer their newest mail, so each one stands for all that waits on them.
        for table in tx.repo.tables_of(person.id):
            looks.setdefault(table.id, [])
            is_invited = table.held_for(person.id) is not None
            if is_invited or table.vote:
                letter.shown.append(Shown(table=table.id, at=tx.now))
            if is_invited and not any(item.what == "invitation" for item in letter.notes):
                letter.notes.append(note("invite.still_held", table=table.name))
    for table_id, asking in looks.items():
        _show_cards(tx, letter, person, tx.repo.table(table_id), asking)
    letter.timezone = person.timezone
    letter.illustrate |= any(item.what == "over" for item in letter.flat_notes)
    if person.pictures == "off" or tx.is_quiet_for(person):
        letter.illustrate = False  # No client takes a picture quietly.
    letter.buzz &= not tx.is_quiet_for(person)
    if tx.is_quiet_for(person) and not tx.policy.traits(person.channel).digests:
        letter.hushed_votes = [n.table for n in current if n.table and _is_a_vote(n)]
    return letter


def buzz_later(tx: Transaction, address: str, letter: Letter) -> None:
    """Have the questions that go silently put again as quiet hours end, if they still wait then."""
    if not letter.hushed and not letter.hushed_votes:
        return
    person, look = tx.person(address), ShowCards(why=Why.TURN)
    delay = tx.hours_of(person).end_of(tx.now) - tx.now
    for table in map(tx.repo.table, letter.hushed):
        tx.tell(person, table=table, look=look, urgency=Urgency.BUZZ, delay=delay)
    for table in map(tx.repo.table, letter.hushed_votes):
        publishing.repeat_vote(tx, table, address, delay)


def _still_waits(tx: Transaction, notice: Public) -> bool:
    assert notice.table
    table = tx.repo.table(notice.table)
    seats = [table.seat_of(person) for person in notice.mentions]
    return any(turn.reminders for s in seats if s is not None for turn in table.turns_of(s))


def _is_a_vote(notice: Private) -> bool:
    return any(item.what in ("vote", "vote_again") for item in notice.notes)


def _is_old_news(tx: Transaction, notice: Private) -> bool:
    """A vote that is over, a withdrawn invitation, or a prompt of a game that the room saw end."""
    if not notice.table:
        return False
    table = tx.repo.table(notice.table)
    if _is_a_vote(notice):
        return not table.vote_waits_for(notice.address)
    if not notice.look:
        is_invitation = any(item.what == "invitation" for item in notice.notes)
        return is_invitation and table.held_for(notice.address) is None
    return table.stage is Stage.OVER and tx.in_room(table, tx.person(notice.address))


def _show_cards(
    tx: Transaction, letter: Letter, person: Person, table: Table, notices: list[Private]
) -> None:
    seat = table.seat_of(person.id)
    if seat is None or not table.open_deals:
        return
    looks = [notice.look for notice in notices if notice.look]
    whys = {look.why for look in looks}
    by_post = tx.policy.traits(person.channel).digests
    hands = []
    public = standing(tx, table, seat)
    for deal, facts in zip(table.open_deals, public.pop("hands"), strict=True):
        earlier = tx.repo.shown(person.id, table.id, deal.number)
        turn = deal.turns.get(seat)
        is_theirs = turn and turn.is_asked and not robot_moves(tx, table, deal, seat)
        step = turn.step if turn and is_theirs else None
        is_new = not earlier or _refilled_since(table, deal, earlier)
        may_bid = table.has_yet_to_bid(deal, seat)
        wanted = Why.ASKED in whys or (is_new and looks) or (by_post and may_bid)
        if facts["phase"] is Phase.OVER or not (step is not None or wanted):
            continue
        hands.append(facts | _own_facts(table, deal, seat, step is not None, looks))
        refilled = facts["trump"] is not None
        shown = Shown(table=table.id, deal=deal.number, step=step, refilled=refilled, at=tx.now)
        letter.shown.append(shown)
        first_prompt = step is not None and all(item.step is None for item in earlier)
        letter.illustrate |= first_prompt or person.pictures == "always"
    if not hands:
        return
    prompts = any(hand["on_turn"] for hand in hands)
    if (prompts and whys) or whys - {Why.TURN, Why.REMINDER}:
        letter.is_stale = False
    letter.was_asked_for |= Why.ASKED in whys
    if prompts and any(notice.urgency is Urgency.BUZZ for notice in notices):
        letter.buzz = True
        if tx.is_quiet_for(person) and not by_post:
            letter.hushed.append(table.id)
    was_stopped = prompts and any(turn.stops for turn in table.turns_of(seat))
    running = deadlines.turn_clocks(tx, table, seat) if Why.REMINDER in whys or was_stopped else []
    deadline = min((clock.deadline for clock in running if clock.deadline), default=None)
    letter.notes.append(
        note(
            "cards.shown",
            hands=sorted(hands, key=lambda hand: not hand["on_turn"]),
            reminder=prompts and Why.REMINDER in whys,
            nudged_by=next((look.nudged_by for look in looks if look.nudged_by), None),
            deadline=deadline and deadline - tx.ahead,
            last_warning=any(look.last_warning for look in looks),
            several_tables=len(tx.seats_of(person)) > 1,
            hints=table.options.hints,
            **public,
        )
    )


def _refilled_since(table: Table, deal: Deal, earlier: list[Shown]) -> bool:
    return table.public(deal).trump is not None and not any(s.refilled for s in earlier)


def _own_facts(
    table: Table, deal: Deal, seat: int, on_turn: bool, looks: list[ShowCards]
) -> dict[str, Any]:
    view = table.hand(deal).view(seat)
    orders = deal.orders.get(seat)
    may_bid = table.has_yet_to_bid(deal, seat)
    return {
        "number": deal.number + 1,
        "cards": view.cards,
        "on_turn": on_turn,
        "legal": [str(move) for move in view.legal] if on_turn else [],
        "excess": view.excess,
        "me": table.names[seat],
        "partner": table.names[partner_of(seat)],
        "after": [table.names[other] for other in view.table.after(seat)],
        "lowest": view.table.lowest_bid,
        "stuck": view.table.dealer_is_stuck,
        "may_bid_early": may_bid and not on_turn and not (orders and (orders.bid or orders.auto)),
        "lapse": deal.turns[seat].lapse if on_turn else None,
        "teach": on_turn and any(view.table.phase in look.teach for look in looks),
    }
