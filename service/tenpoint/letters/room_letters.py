"""The notices that are waiting for a room, made into one letter."""

from collections.abc import Sequence

from tenpoint.letters.contents import Letter, chart_of_game, chart_of_league, record_questions
from tenpoint.model.notices import Note, Public, Role, note, unbundled
from tenpoint.model.table import Stage
from tenpoint.model.transaction import Transaction
from tenpoint.play import story
from tenpoint.views.public import standing


def to_room(tx: Transaction, notices: Sequence[Public]) -> Letter:
    letter = Letter(picture=chart_of_game(tx, notices))
    current = [n for n in notices if not n.has(Role.REMINDER) or _still_waits(tx, n)]
    letter.mentions = list(dict.fromkeys(who for notice in current for who in notice.mentions))
    letter.buzz = bool(letter.mentions)
    tables = [tx.repo.table(notice.table) for notice in notices if notice.table]
    if tables and len(tx.repo.names_in(notices[0].address) | {t.name for t in tables}) > 1:
        letter.notes = _table_by_table(tx, current)
    else:
        letter.notes = _room_news(tx, current)
    record_questions(tx, letter, unbundled(letter.notes), None)
    if ended := [table for table in tables if table.stage is Stage.OVER]:
        people = tx.people_at(ended[0]).values()
        wanted = any(person.settings.pictures != "off" for person in people)
        letter.illustrate = wanted and not any(map(tx.is_quiet_for, people))
    if chart := chart_of_league(notices):
        letter.picture, letter.illustrate = chart, True
    return letter


def _table_by_table(tx: Transaction, notices: Sequence[Public]) -> list[Note]:
    parts: dict[str | int, list[Public]] = {}
    for place, notice in enumerate(notices):
        is_named = notice.table and not notice.has(Role.RECORD)  # A file's caption stands alone.
        parts.setdefault(notice.table if notice.table and is_named else place, []).append(notice)
    notes = []
    for table_id, part in parts.items():
        news = _room_news(tx, part)
        if isinstance(table_id, str) and news:
            name = tx.repo.table(table_id).name
            news = [note("game.at_table", Role.BUNDLE, table=name, items=news)]
        notes += news
    return notes


def _room_news(tx: Transaction, notices: Sequence[Public]) -> list[Note]:
    notes: list[Note] = []
    for notice in notices:
        for item in notice.notes:
            story.extend(notes, item)
    for table_id in dict.fromkeys(n.table for n in notices if n.table and n.standing):
        table = tx.repo.table(table_id)
        if table.open_deals and not table.feed.unread:
            is_told = bool(notes) and story.is_a_trick_so_far(notes[-1])
            notes.append(note("standing.brief", is_told=is_told, **standing(tx, table)))
    return notes


def _still_waits(tx: Transaction, notice: Public) -> bool:
    assert notice.table
    table = tx.repo.table(notice.table)
    seats = [table.seat_of(it.id) for it in map(tx.repo.person_at, notice.mentions) if it]
    return any(turn.reminders for s in seats if s is not None for turn in table.turns_of(s))
