"""One line of a message, understood as a command, and the ways to answer it."""

from dataclasses import dataclass, field

from tenpoint.model.deal import Deal
from tenpoint.model.message import Choice, Message, Shown
from tenpoint.model.notices import Note, Refused
from tenpoint.model.options import Settings
from tenpoint.model.person import Person
from tenpoint.model.policy import RECENT_GAMES
from tenpoint.model.table import Stage, Table
from tenpoint.model.transaction import Transaction
from tenpoint.parsing.typed_move import TypedMove


@dataclass(frozen=True)
class Request:
    tx: Transaction
    message: Message
    person: Person
    command: str
    text: str
    """The command as it can be typed, without the table and the hand."""
    table_name: str | None = None
    letter: str | None = None
    addressed: bool = True
    typed_move: TypedMove = field(default_factory=TypedMove)
    is_correction: bool = False
    """It is worded as one, like "actually the 6"."""
    confirmed: list[str] = field(default_factory=list, compare=False)
    """The commands that this `yes` has agreed to. They are carried out next."""
    _found: list[Table] = field(default_factory=list, compare=False)
    """The tables that its handler has looked up. A room of several is told which."""

    @property
    def in_private(self) -> bool:
        return self.message.room is None

    @property
    def by_mail(self) -> bool:
        """Whether answers are few, and each brings all that waits."""
        return self.tx.policy.traits(self.message.channel).digests

    @property
    def bound_to(self) -> list[Shown] | None:
        """All that this may answer, on a channel that binds a reply to its letter. Else None."""
        is_bound = self.tx.policy.traits(self.message.channel).bound_replies
        return (self.message.answers or []) if is_bound else None

    @property
    def is_listed(self) -> bool:
        """Whether the operator's allow list has the sender."""
        return self.tx.policy.allows(self.message.channel, self.message.sender)

    @property
    def as_typed(self) -> str:
        return " ".join(filter(None, (self.table_name, self.letter, self.text)))

    def answer(self, *notes: Note) -> None:
        """Reply where the command was given, if we may speak there."""
        room = self.message.room
        if room is None or self._is_muted(room):
            self.tx.tell(self.person, *notes)
        else:
            about = self._found[0] if len(self._found) == 1 else None
            self.tx.answer_in(self.message.channel, room, *notes, about=about)

    def report(self, table: Table, news: Note) -> None:
        """Tell the whole table what the sender did, and make sure that the sender sees it."""
        self.tx.touch(table).news.append(news)
        if self.in_private and (seat := table.seat_of(self.person.id)) is not None:
            table.seats[seat].awaits_news = True

    def acknowledge(self, table: Table) -> None:
        """Have a move answered where it was typed. By mail, the next prompt is answer enough."""
        seat = table.seat_of(self.person.id)
        if not self.in_private and not table.muted:
            table.room_awaits_news = True
        elif seat is not None and not self.by_mail:
            table.seats[seat].awaits_news = True

    def house(self) -> Settings:
        return self.tx.repo.house(self.message.room) if self.message.room else {}

    def check_is_welcome(self, room: str | None) -> None:
        if room in self.message.banned_from:
            raise Refused("club.banned")

    def runs(self, table: Table) -> bool:
        return self.host_of(table) == self.person.id

    def host_of(self, table: Table) -> str | None:
        """Whoever opened this table, or organises its league."""
        return self.tx.repo.leagues.get(table.league).organiser if table.league else table.opener

    def tables(self) -> list[Table]:
        """The live tables that this can be about. In a room, the sender's own come before any."""
        tables = self.tables_here()
        return [table for table in tables if self.person.id in table.expected] or tables

    def tables_here(self) -> list[Table]:
        """All the room's live tables or, in private, the sender's. Only one, if it was named."""
        if self.message.room is None:
            return self._narrowed(self.tx.repo.tables_of(self.person.id))
        return self._narrowed(self.tx.repo.tables_in(self.message.room))

    def table(self) -> Table:
        """The one live table that this is about."""
        return self.one_of(self.tables())

    def one_of(self, tables: list[Table]) -> Table:
        """If there are several, the sender is asked which."""
        if not tables:
            raise self.no_table()
        if len(tables) > 1:
            names = [table.name for table in tables]
            command = f"{self.text} {self.letter or ''}".strip()
            refusal = Refused("refusal.which_table", tables=names, command=command)
            for table in tables:
                shown = Shown(table=table.id, at=self.message.sent_at)
                refusal.choices.append(Choice(table=table.name, text=command, shown=shown))
            raise refusal
        return self._about(tables[0])

    def seat(self) -> tuple[Table, int]:
        tables = self.tables()
        if not any(self.person.id in table.expected for table in tables):
            raise self.no_seat()
        table = self.one_of(tables)
        if (seat := table.seat_of(self.person.id)) is None:
            raise self.no_seat()
        return table, seat

    def games(self) -> list[tuple[Table, int]]:
        """The sender's seat in each game under way that this can be about. At least one."""
        tables = self.tables()
        seated = [(t, seat) for t in tables if (seat := t.seat_of(self.person.id)) is not None]
        if playing := [(table, seat) for table, seat in seated if table.stage is Stage.PLAYING]:
            self._found[:] = [table for table, _ in playing]
            return playing
        if seated:
            raise Refused("refusal.not_dealt", table=seated[0][0].name)
        raise self.no_seat()

    def hands(self) -> list[tuple[Table, Deal, int]]:
        """The sender's seat in each open hand that this can be about. At least one."""
        games = self.games()
        hands = [
            (table, deal, seat)
            for table, seat in games
            for deal in table.open_deals
            if self.letter in (None, table.letter(deal))
        ]
        if not hands:
            raise Refused("refusal.no_such_hand", letter=self.letter)
        return hands

    def past_tables(self) -> list[Table]:
        """Games that are over and that this can be about, newest first.

        In a room, the sender's own last game comes before any that were played alongside it.
        """
        repo = self.tx.repo
        if self.message.room is not None:
            past = self._narrowed(repo.past_tables_in(self.message.room, RECENT_GAMES))
            own = self._own_game_alongside(past, past[:1])
            return [own, *(table for table in past if table is not own)] if own else past
        past = repo.past_tables_of(self.person.id, RECENT_GAMES)
        return self._narrowed([table for table in past if table.stage is Stage.OVER])

    def latest_table(self) -> Table:
        """The one live table that this is about or, if the sender has none, their last game."""
        tables = self.tables()
        if not any(self.person.id in table.expected for table in tables):
            past = self.past_tables()
            if past and (not tables or self._own_game_alongside(past, tables)):
                return self._about(past[0])
        return self.table()

    def last_game(self) -> Table | None:
        """The newest that is over. A lobby or a tutorial is no game."""
        return next((t for t in self.past_tables() if t.deals and not t.is_tutorial), None)

    def scored_table(self) -> Table:
        """As `latest_table`, but a lobby, rematch or round with no score yet hides no last game."""
        dealt = [table for table in self.tables() if table.deals]
        last = None if any(table.sheet for table in dealt) else self.last_game()
        if last and all(_follows(table, last) for table in dealt):
            return self._about(last)
        return self.latest_table()

    def name_at(self, table: Table) -> str | None:
        """Whom an answer about this table may call "you". In a room, nobody."""
        seat = self.reader_at(table)
        return None if seat is None else table.names[seat]

    def reader_at(self, table: Table) -> int | None:
        return table.seat_of(self.person.id) if self.in_private else None

    def no_table(self) -> Refused:
        if refusal := self._challenge_in_private():
            return refusal
        if self.table_name:
            return Refused("refusal.no_such_table", table=self.table_name)
        tx, room = self.tx, self.message.room
        leagues = tx.repo.leagues.live_in(room) if room else tx.repo.leagues.live_of(self.person.id)
        return Refused("refusal.no_table", has_league=bool(leagues))

    def no_seat(self) -> Refused:
        if refusal := self._challenge_in_private():
            return refusal
        tables = self.tables()
        if len(tables) > 1 and not self.in_private:
            return Refused("refusal.not_seated_here")
        return Refused("refusal.not_seated", table=tables[0].name) if tables else self.no_table()

    def _is_muted(self, room: str) -> bool:
        if tables := self.tx.repo.tables_in(room):
            return any(table.muted for table in tables)
        return any(contest.muted for contest in self.tx.contests_in(room))

    def _challenge_in_private(self) -> Refused | None:
        """In a room, someone with no seat there may be thinking of their try at the challenge."""
        tables = [] if self.in_private else self.tx.repo.tables_of(self.person.id)
        tries = [table for table in tables if table.challenge]
        meant = [table for table in tries if self.table_name in (None, table.name)]
        return Refused("challenge.under_way", table=meant[0].name) if meant else None

    def _about(self, table: Table) -> Table:
        self._found[:] = [table]
        return table

    def _own_game_alongside(self, past: list[Table], others: list[Table]) -> Table | None:
        """The sender's last game, if it was still being played once one of `others` had opened."""
        own = next((t for t in past if t.deals and t.seat_of(self.person.id) is not None), None)
        opened = [table.opened_at for table in others if table.opened_at]
        return own if own and opened and min(opened) <= own.active_at else None

    def _narrowed(self, tables: list[Table]) -> list[Table]:
        if self.table_name:
            return [table for table in tables if table.name == self.table_name]
        if self.tx.opened and self.tx.opened in tables:
            return [self.tx.opened]
        replied_to = {shown.table for shown in self.message.answers or ()}
        return [table for table in tables if table.id in replied_to] or tables


def _follows(table: Table, last: Table) -> bool:
    return table.rematch_of == last.id or (table.league is not None and table.league == last.league)
