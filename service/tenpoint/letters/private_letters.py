"""The notices that are waiting for one person, brought up to date and made into one letter."""

from collections.abc import Sequence
from typing import Any

from tenpoint.letters import lessons
from tenpoint.letters.contents import (
    Letter,
    Picture,
    chart_of_game,
    chart_of_league,
    record_questions,
)
from tenpoint.model import asking
from tenpoint.model.deal import Deal
from tenpoint.model.message import Shown
from tenpoint.model.notices import Note, Private, Role, ShowCards, Urgency, Why, note, unbundled
from tenpoint.model.person import Person
from tenpoint.model.presence import robot_moves
from tenpoint.model.question import FROM_OTHERS, INVITATIONS
from tenpoint.model.table import Stage, Table
from tenpoint.model.transaction import Transaction
from tenpoint.pitch.view import Phase
from tenpoint.play import publishing, story
from tenpoint.play.autoplay import is_invited_to_play
from tenpoint.views import player
from tenpoint.views.public import standing


def to_person(tx: Transaction, notices: Sequence[Private]) -> Letter:
    letter = Letter(farewell=any(notice.farewell for notice in notices))
    looks: dict[str, list[Private]] = {}
    current = [notice for notice in notices if not _is_old_news(tx, notice)]
    due = [notice for notice in current if notice.wake_at and notice.wake_at <= tx.now]
    letter.is_stale = all(notice.look and not notice.standing for notice in due)
    for notice in current:
        for item in notice.notes:
            add(letter.notes, item)
        if about := notice.table or notice.contest:
            letter.shown.append(Shown(table=about, at=tx.now))
        if notice.table and notice.look:
            looks.setdefault(notice.table, []).append(notice)
        else:
            letter.buzz |= notice.urgency is Urgency.BUZZ
    record_questions(tx, letter, letter.notes, notices[0].address)
    if (person := tx.repo.person(notices[0].address)) is None:
        return letter
    if tx.policy.traits(person.channel).digests:
        # People answer their newest mail, so each one stands for all that waits on them.
        for table in tx.repo.tables_of(person.id):
            looks.setdefault(table.id, [])
    for table_id, wanting in looks.items():
        _show_cards(tx, letter, person, tx.repo.table(table_id), wanting)
    for table_id in dict.fromkeys(n.table for n in current if n.table and n.standing):
        _say_who_is_next(tx, letter, person, tx.repo.table(table_id))
    if letter.notes and tx.policy.traits(person.channel).digests:
        _repeat_questions(tx, letter, person)
    head_the_stories(letter.notes, several_tables=len(tx.seats_of(person)) > 1)
    letter.timezone = person.timezone
    unseen = [n for n in current if n.table and not tx.in_room(tx.repo.table(n.table), person)]
    if chart := chart_of_league(current) or chart_of_game(tx, unseen):
        letter.picture, letter.illustrate = chart, True
    if person.pictures == "off" or tx.is_quiet_for(person):
        letter.illustrate = False  # No client takes a picture quietly.
    letter.buzz &= not tx.is_quiet_for(person)
    if tx.is_quiet_for(person) and not tx.policy.traits(person.channel).digests:
        letter.hushed_votes = [n.table for n in current if n.table and n.has(Role.VOTE)]
    return letter


def buzz_later(tx: Transaction, address: str, letter: Letter) -> None:
    """Queue prompts and votes that went silently again, for the end of quiet hours."""
    if not letter.hushed and not letter.hushed_votes:
        return
    person, look = tx.person(address), ShowCards(why=Why.TURN)
    delay = tx.hours_of(person).end_of(tx.now) - tx.now
    for table in map(tx.repo.table, letter.hushed):
        tx.tell(person, table=table, look=look, urgency=Urgency.BUZZ, delay=delay)
    for table in map(tx.repo.table, letter.hushed_votes):
        publishing.repeat_vote(tx, table, address, delay)


def _repeat_questions(tx: Transaction, letter: Letter, person: Person) -> None:
    """A mail lists what is still open.

    A plain `yes` to it answers only what was asked last, or an invitation if that is all there is.
    """
    asked = {shown.question for shown in letter.shown if shown.question}
    still_open = asking.open_to(tx, person.id)
    if not (rest := [q for q in still_open if q.id not in asked and q.kind in FROM_OTHERS]):
        return
    before = tx.repo.askings(person.id, tx.now - asking.REMEMBERED)
    before = [each for each in before if each.room is None and not each.in_passing]
    last = [each.question for each in before if each.at == before[-1].at]
    mentions = []
    for question in rest:
        is_plain = last == [question] or (still_open == [question] and question.kind in INVITATIONS)
        by_name = bool(asked) or not is_plain
        by_kind = by_name and asking.shares_its_table(question, still_open)
        mentions.append(
            question.put(asking.mention(tx, question, by_name=by_name, by_kind=by_kind))
        )
    letter.notes += mentions
    record_questions(tx, letter, mentions, person.id)


def _say_who_is_next(tx: Transaction, letter: Letter, person: Person, table: Table) -> None:
    has_cards = any(n.role is Role.CARDS and n.facts["table"] == table.name for n in letter.notes)
    if table.open_deals and not table.news and not has_cards:
        letter.notes.append(note("standing.next", **standing(tx, table, table.seat_of(person.id))))


def _is_old_news(tx: Transaction, notice: Private) -> bool:
    """A question that is settled, or a prompt of a game that the room saw end."""
    questions = [tx.repo.question(each) for item in notice.notes for each in item.questions]
    if any(map(notice.has, (Role.INVITATION, Role.VOTE, Role.TAKEBACK))):
        return not any(question and asking.is_open(tx, question) for question in questions)
    if not notice.table or not notice.look:
        return False
    table = tx.repo.table(notice.table)
    return table.stage is Stage.OVER and tx.in_room(table, tx.person(notice.address))


def _show_cards(
    tx: Transaction, letter: Letter, person: Person, table: Table, notices: list[Private]
) -> None:
    seat = table.seat_of(person.id)
    if seat is None or not table.open_deals:
        return
    looks = [notice.look for notice in notices if notice.look]
    whys = {look.why for look in looks}
    digests = tx.policy.traits(person.channel).digests
    hands = _choose_hands(tx, letter, table, seat, looks)
    if not hands:
        return
    asks = any(hand["on_turn"] for hand in hands)
    has_early = any(hand["is_invited"] for hand in hands)
    invites = has_early and bool(looks) and not digests
    if (asks and whys) or invites or whys - {Why.TURN, Why.REMINDER, Why.EARLY}:
        letter.is_stale = False
    letter.was_asked_for |= Why.ASKED in whys
    if (asks or invites) and any(notice.urgency is Urgency.BUZZ for notice in notices):
        letter.buzz = True
        if asks and tx.is_quiet_for(person) and not digests:
            letter.hushed.append(table.id)
    hands.sort(key=lambda hand: (not hand["on_turn"], not hand["is_invited"]))
    if not letter.picture and (held := [hand for hand in hands if hand["cards"]]):
        drawn = [{key: hand[key] for key in ("letter", "cards", "trump", "trick")} for hand in held]
        drawn = [hand | {"variant": table.variant} for hand in drawn]
        letter.picture = Picture("hands", table.name, drawn)
    # A prompt comes first, as a lock screen shows little else. One that only rides along does not.
    place = 0 if (asks and looks) or invites else len(letter.notes)
    letter.notes.insert(place, player.cards_note(tx, table, seat, hands, looks))
    if has_early:
        letter.notes.insert(place + 1, player.early_note(hands))
    if table.is_tutorial and asks:
        view = table.hand(table.open_deals[0]).view(seat)
        letter.notes.append(lessons.lesson(table, view, where=hands[0]["where"]))


def _choose_hands(
    tx: Transaction, letter: Letter, table: Table, seat: int, looks: list[ShowCards]
) -> list[dict[str, Any]]:
    """The facts of each hand that is to be shown. The letter records that it showed them."""
    person, whys = tx.person(table.people[seat]), {look.why for look in looks}
    digests = tx.policy.traits(person.channel).digests
    hands = []
    for deal, facts in zip(table.open_deals, standing(tx, table, seat)["hands"], strict=True):
        earlier = tx.repo.shown(person.id, table.id, deal.number)
        turn = deal.turns.get(seat)
        on_turn = bool(turn and turn.is_asked and not robot_moves(tx, table, deal, seat))
        is_invited = is_invited_to_play(tx, table, deal, seat)
        step = deal.steps_of(seat) if on_turn or is_invited else None
        is_new = _has_changed_since(table, deal, earlier)
        may_bid = table.has_yet_to_bid(deal, seat)
        is_retold = Why.ASKED in whys or (Why.TAKEBACK in whys and deal.takebacks)
        wanted = is_retold or (is_new and looks) or (digests and may_bid)
        if facts["phase"] is Phase.OVER or not (step is not None or wanted):
            continue
        hands.append(facts | player.own_facts(table, deal, seat, on_turn, is_invited, looks))
        letter.shown.append(
            Shown(
                table=table.id,
                deal=deal.number,
                step=step,
                takebacks=deal.takebacks,
                refilled=facts["trump"] is not None,
                at=tx.now,
            )
        )
        first_prompt = step is not None and all(item.step is None for item in earlier)
        letter.illustrate |= first_prompt or person.pictures == "always"
    return hands


def _has_changed_since(table: Table, deal: Deal, earlier: list[Shown]) -> bool:
    """Whether the reader has yet to see this hand: as dealt, refilled or taken back."""
    now = (table.public(deal).trump is not None, deal.takebacks)
    return not any((item.refilled, item.takebacks) == now for item in earlier)


def add(notes: list[Note], item: Note) -> None:
    """A table's news stays in one piece, and nothing is said twice running."""
    for earlier in notes:
        if earlier.role is item.role is Role.BUNDLE and _is_one_game(earlier, item):
            items = unbundled([earlier])
            for inner in unbundled([item]):
                story.extend(items, inner)
            earlier.facts["items"] = items
            return
    if item not in notes[-1:]:
        notes.append(item.model_copy(deep=True))


def _is_one_game(earlier: Note, later: Note) -> bool:
    """A rematch can have the name of the table before it."""
    is_over = any(item.role is Role.RESULT for item in unbundled([earlier]))
    return earlier.facts["table"] == later.facts["table"] and not is_over


def head_the_stories(notes: list[Note], several_tables: bool) -> None:
    """A result comes out of its story and goes first, as a notification shows little else."""
    is_prompt = bool(notes) and notes[0].role is Role.CARDS
    for bundle in [item for item in notes if item.role is Role.BUNDLE]:
        bundle.facts |= {"follows_prompt": is_prompt, "several_tables": several_tables}
        items = unbundled([bundle])
        if not is_prompt and len(items) > 1 and items[-1].role is Role.RESULT:
            result, bundle.facts["items"] = items[-1], items[:-1]
            result.facts["me"] = bundle.facts.get("me")
            notes.insert(0, result)
