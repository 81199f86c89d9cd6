"""What the tables do about a channel's events: a room lost, a chat opened, a mail not read."""

from tenpoint.tables.commands import absence
from tenpoint.tables.incoming import bot_guard
from tenpoint.tables.model import asking
from tenpoint.tables.model.notices import Note, ShowCards, Urgency, Why, note
from tenpoint.tables.model.question import Kind
from tenpoint.tables.model.repository import Contests, SomeContest
from tenpoint.tables.model.table import Stage, Table
from tenpoint.tables.model.transaction import Transaction

_WHY_NO_CHAT = {
    "not_accepted": "trouble.not_accepted",
    "no_line": "trouble.no_line",
    "no_server": "trouble.no_server",
    "no_devices": "trouble.no_devices",
    "no_signed_device": "trouble.no_signed_device",
    "no_room": "trouble.no_room",
    "rejected": "trouble.chat_rejected",
}


def room_lost(tx: Transaction, room: str) -> None:
    _mark_contests(tx, room, shut_out=True, muted=False)
    for table in tx.repo.tables_in(room):
        if table.muted or not table.shut_out:
            table.shut_out, table.muted = True, False
            tx.touch(table).news.append(note("trouble.room_lost", table=table.name))


def room_muted(tx: Transaction, room: str) -> None:
    _mark_contests(tx, room, shut_out=True, muted=True)
    for table in tx.repo.tables_in(room):
        if not table.muted:
            table.shut_out = table.muted = True
            tx.touch(table).news.append(note("trouble.room_muted", table=table.name))


def room_unmuted(tx: Transaction, room: str) -> None:
    _mark_contests(tx, room, shut_out=False, muted=False)
    for table in tx.repo.tables_in(room):
        if table.muted:
            _carry_on(tx, table)


def room_entered(tx: Transaction, channel: str, room: str) -> None:
    _mark_contests(tx, room, shut_out=False, muted=False)
    tables = tx.repo.tables_in(room)
    for table in tables:
        _carry_on(tx, table)
    if not tables:
        tx.answer_in(channel, room, note("help.greeting"))


def room_replaced(tx: Transaction, old: str, new: str) -> None:
    for table in tx.repo.past_tables_in(old, None):
        tx.touch(table).room = new
    for table in tx.repo.tables_in(old):
        table.room = new
        _carry_on(tx, table)
    _move_contests(tx, tx.repo.leagues, old, new)
    _move_contests(tx, tx.repo.challenges, old, new)
    tx.repo.set_house(new, tx.repo.house(new) or tx.repo.house(old))
    tx.repo.set_house(old, {})


def _move_contests(tx: Transaction, contests: Contests[SomeContest], old: str, new: str) -> None:
    """A room has one of each kind. If the new room has its own, the old one goes on in private."""
    is_taken = bool(contests.live_in(new))
    for contest in [*contests.past_in(old, None), *contests.live_in(old)]:
        contest.shut_out, contest.muted = is_taken and contest.is_live, False
        contest.room = old if contest.shut_out else new
        tx.change(contest)


def _mark_contests(tx: Transaction, room: str, shut_out: bool, muted: bool) -> None:
    for contest in tx.contests_in(room):
        if (contest.shut_out, contest.muted) != (shut_out, muted):
            contest.shut_out, contest.muted = shut_out, muted
            tx.change(contest)


def _carry_on(tx: Transaction, table: Table) -> None:
    tx.touch(table).shut_out = table.muted = False
    tx.announce(table, note("trouble.room_found", table=table.name), standing=True)


def left_room(tx: Transaction, room: str, address: str) -> None:
    for table in tx.repo.tables_in(room):
        if (seat := table.seat_of(address)) is not None:
            tx.touch(table).seats[seat].in_room = False
    for contest in tx.contests_in(room):
        if entrant := contest.entrant(address):
            entrant.in_room = False
            tx.change(contest)


def chat_not_open(tx: Transaction, address: str, why: str) -> None:
    """Say at a person's tables that their private messages are being held, and what to do."""
    if person := tx.repo.person(address):
        for table in tx.repo.tables_of(address):
            told = note(_WHY_NO_CHAT[why], name=person.name)
            tx.announce(table, told, mention=[person] if person.channel == table.channel else [])
            for other in tx.people_at(table).values():
                if other is not person and not tx.in_room(table, other):
                    tx.tell(other, note("trouble.unreached", name=person.name), table=table)


def all_rejected(tx: Transaction, address: str) -> None:
    """The server takes nothing that we send to this room or person. Tell those whom we can."""
    chat_not_open(tx, address, "rejected")
    for table in tx.repo.tables_in(address):
        for person in tx.people_at(table).values():
            tx.tell(person, note("trouble.room_rejected", table=table.name), table=table)


def pin_identity(tx: Transaction, address: str, key: str | None) -> str | None:
    """Keep the key that signs a person's devices, if they have one. Returns the one before it."""
    if (person := tx.repo.person(address)) is None:
        return None
    before, person.identity = person.identity, key or person.identity
    if before and before != person.identity:
        tx.tell(person, note("trouble.your_identity_reset"), urgency=Urgency.BUZZ)
        for table in tx.repo.tables_of(address):
            tx.tell_all(table, note("trouble.identity_reset", name=person.name), but=person)
    return before


def chat_opened(tx: Transaction, channel: str, address: str) -> None:
    """A new private chat can't show what the old one did, so the cards are sent afresh."""
    games = [table for table in tx.repo.tables_of(address) if table.stage is Stage.PLAYING]
    for table in games:
        tx.tell(tx.person(address), table=table, look=ShowCards(why=Why.ASKED))
    if not games:
        tx.write_to(channel, address, note("help.greeting"))


def stopped(tx: Transaction, address: str, is_proven: bool) -> None:
    """A `stop` that someone else could have sent does nothing until its address confirms it."""
    person = tx.repo.person(address)
    if person and is_proven:
        absence.cut_off(tx, person)
    elif person and not person.stopped:
        question = asking.ask(tx, address, Kind.STOP)
        tx.write_to(person.channel, address, question.put(note("question.confirm_stop")))


def mailbox_changed(tx: Transaction, table_id: str, channel: str, is_full: bool) -> None:
    """Tell a table with mail players that our mailbox has filled up, or has room again."""
    table = tx.repo.table(table_id)
    by_mail = [person for person in tx.people_at(table).values() if person.channel == channel]
    if by_mail:
        tx.tell_all(table, note("trouble.mailbox_full" if is_full else "trouble.mailbox_mended"))


def explain(tx: Transaction, channel: str, address: str, told: Note) -> None:
    """Tell someone why their message did nothing."""
    person = tx.repo.person(address)
    if not (person and person.stopped):
        tx.write_to(channel, address, told)


def explain_nonsense(tx: Transaction, channel: str, address: str, told: Note) -> None:
    """As `explain`, for a message with no command in it, which a machine may have written."""
    if (person := tx.repo.person(address)) is None:
        explain(tx, channel, address, told)
    elif not bot_guard.is_ignored(person):
        explain(tx, channel, address, bot_guard.answer(person, told))


def ask_to_confirm(tx: Transaction, channel: str, address: str, commands: list[str]) -> None:
    """Put commands to the address that seems to have sent them. With none, offer a start."""
    if not commands:
        tx.write_to(channel, address, note("help.by_mail"))
        return
    # Two requests that will go out in one mail are one question, so that one `yes` does both.
    sent = [each.question for each in tx.repo.askings(address, tx.now - asking.REMEMBERED)]
    unsent = [q for q in asking.open_to(tx, address) if q.kind is Kind.MAIL and q not in sent]
    question = unsent[0] if unsent else asking.ask(tx, address, Kind.MAIL)
    question.commands = "\n".join(dict.fromkeys([*question.commands.splitlines(), *commands]))
    tx.write_to(channel, address, question.put(note("question.confirm", commands=commands)))
