"""The notices that are waiting for one person, brought up to date and made into one letter."""

from collections.abc import Sequence
from datetime import timedelta

from tenpoint.letters import layout, prompts
from tenpoint.letters.contents import Letter, chart_of_game, chart_of_league, record_questions
from tenpoint.model import asking, web_access
from tenpoint.model.message import Shown
from tenpoint.model.notices import Note, Private, Role, ShowCards, Urgency, Why, note, unbundled
from tenpoint.model.person import Person
from tenpoint.model.question import FROM_OTHERS, INVITATIONS
from tenpoint.model.table import Stage, Table
from tenpoint.model.transaction import Transaction
from tenpoint.play import publishing, story
from tenpoint.views.public import standing

STILL_LOOKING = timedelta(minutes=1)
"""For this long after writing, a player is taken to have the end of their chat on the screen."""


def to_person(tx: Transaction, notices: Sequence[Private]) -> Letter:
    if notices[0].has(Role.SIGN_IN):
        return _with_sign_in_link(tx, notices[0])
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
    _keep_offers_aside(letter.notes)
    record_questions(tx, letter, letter.notes, notices[0].address)
    letter.may_open = tx.policy.allows(notices[0].channel, notices[0].address)
    if (person := tx.repo.person_at(notices[0].address)) is None:
        return letter
    if by_mail := tx.policy.traits(person.channel).digests:
        # People answer their newest mail, so each mail repeats all that waits for them.
        for table in tx.repo.tables_of(person.id):
            looks.setdefault(table.id, [])
    for table_id, wanting in looks.items():
        prompts.show_cards(tx, letter, person, tx.repo.table(table_id), wanting)
    for table_id in dict.fromkeys(n.table for n in current if n.table and n.standing):
        _say_who_is_next(tx, letter, person, tx.repo.table(table_id))
    for bundle in (item for item in letter.notes if item.role is Role.BUNDLE):
        bundle.facts["several_tables"] = len(tx.seats_of(person)) > 1
    wrote_at = person.activity.wrote_at
    is_looking = not by_mail and wrote_at is not None and tx.now - wrote_at < STILL_LOOKING
    if not is_looking and not any(hand.is_asking for it in letter.views for hand in it.hands):
        _put_results_first(letter.notes)
    if by_mail:
        asked = [tx.repo.table(table_id).name for table_id, wanting in looks.items() if wanting]
        letter.notes = layout.in_a_mail(letter.views, letter.notes, asked)
    else:
        letter.notes = layout.in_a_chat(letter.views, letter.notes)
    if letter.notes and by_mail:
        _repeat_questions(tx, letter, person)
    letter.timezone = person.settings.timezone
    unseen = [n for n in current if n.table and not tx.in_room(tx.repo.table(n.table), person)]
    if chart := chart_of_league(current) or chart_of_game(tx, unseen):
        letter.picture, letter.illustrate = chart, True
    if person.settings.pictures == "off" or tx.is_quiet_for(person):
        letter.illustrate = False  # A picture can't be sent silently.
    letter.buzz &= not tx.is_quiet_for(person)
    if tx.is_quiet_for(person) and not by_mail:
        letter.hushed_votes = [n.table for n in current if n.table and n.has(Role.VOTE)]
    return letter


def _with_sign_in_link(tx: Transaction, notice: Private) -> Letter:
    """The secret is made only now, so that its half hour begins as the letter is sent."""
    person = tx.repo.person_at(notice.address)
    if person is None or not tx.policy.web_url:
        return Letter()
    told = notice.notes[0].model_copy(update={"facts": {"link": web_access.new_link(tx, person)}})
    return Letter([told], buzz=True)


def buzz_later(tx: Transaction, address: str, letter: Letter) -> None:
    """Queue again, for the end of quiet hours, the prompts and votes that were sent silently."""
    if not (letter.hushed or letter.hushed_votes) or not (person := tx.repo.person_at(address)):
        return
    look = ShowCards(why=Why.TURN)
    delay = tx.hours_of(person).end_of(tx.now) - tx.now
    for table in map(tx.repo.table, letter.hushed):
        tx.tell(person, table=table, look=look, urgency=Urgency.BUZZ, delay=delay)
    for table in map(tx.repo.table, letter.hushed_votes):
        publishing.repeat_vote(tx, table, person, delay)


def _repeat_questions(tx: Transaction, letter: Letter, person: Person) -> None:
    """Add a reminder of each open invitation, vote or undo request that the letter doesn't ask.

    A plain `yes` answers only the question that was asked last, or an invitation if nothing else is
    open. The reminder of any other question says how to name it.
    """
    asked = {shown.question for shown in letter.shown if shown.question}
    still_open = asking.open_to(tx, person.address)
    if not (rest := [q for q in still_open if q.id not in asked and q.kind in FROM_OTHERS]):
        return
    before = tx.repo.questions.askings(person.address, tx.now - asking.REMEMBERED)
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
    record_questions(tx, letter, mentions, person.address)


def _keep_offers_aside(notes: list[Note]) -> None:
    """A plain `yes` doesn't answer an offer to pass on talk, if it could be meant for another
    question, or for something that a friend has said."""
    answerable = [item for item in notes if item.questions or item.role is Role.TALK]
    for item in answerable if len(answerable) > 1 else []:
        if item.role is Role.OFFER:
            item.role, item.facts["needs_naming"] = Role.IN_PASSING, True


def _say_who_is_next(tx: Transaction, letter: Letter, person: Person, table: Table) -> None:
    has_cards = any(view.table == table.name for view in letter.views)
    if table.open_deals and not table.feed.unread and not has_cards:
        letter.notes.append(note("standing.next", **standing(tx, table, table.seat_of(person.id))))


def _is_old_news(tx: Transaction, notice: Private) -> bool:
    """Whether a notice asks a settled question, or prompts for a game that the reader saw end."""
    questions = [tx.repo.questions.get(each) for item in notice.notes for each in item.questions]
    if any(map(notice.has, (Role.INVITATION, Role.VOTE, Role.TAKEBACK))):
        return not any(question and asking.is_open(tx, question) for question in questions)
    if not notice.table or not notice.look:
        return False
    table = tx.repo.table(notice.table)
    reader = tx.repo.person_at(notice.address)
    return table.stage is Stage.OVER and reader is not None and tx.in_room(table, reader)


def add(notes: list[Note], item: Note) -> None:
    """Add a note, merging it with the same game's earlier news and dropping an immediate repeat."""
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
    """Whether two bundles are of the same game and hand. A rematch can reuse its table's name."""
    is_over = any(item.role is Role.RESULT for item in unbundled([earlier]))
    is_same = all(earlier.facts.get(key) == later.facts.get(key) for key in ("table", "number"))
    return is_same and not is_over


def _put_results_first(notes: list[Note]) -> None:
    """A phone's notification shows little but the start of a letter."""
    for bundle in [item for item in notes if item.role is Role.BUNDLE]:
        items = unbundled([bundle])
        if len(items) > 1 and items[-1].role is Role.RESULT:
            result, bundle.facts["items"] = items[-1], items[:-1]
            result.facts["me"] = bundle.facts.get("me")
            notes.insert(0, result)
