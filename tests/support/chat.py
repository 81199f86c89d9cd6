"""The real tables, store and templates on a simulated clock, so that a test reads like a chat."""

import json
import random
import re
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from functools import cache
from types import SimpleNamespace
from unittest.mock import patch

from sqlmodel import select

from tenpoint.durations import read_duration
from tenpoint.letters.contents import Letter
from tenpoint.model.message import Message
from tenpoint.model.policy import MAIL, ChannelPolicy, Policy
from tenpoint.model.table import Table
from tenpoint.pitch.cards import DECK
from tenpoint.pitch.shuffle import Shuffle
from tenpoint.pitch.view import Phase
from tenpoint.render.wording import Reader, Wording
from tenpoint.robots import club
from tenpoint.robots.levels import Level
from tenpoint.runtime import sealing
from tenpoint.runtime.dispatcher import Dispatcher
from tenpoint.runtime.unit_of_work import UnitOfWork
from tenpoint.store import agenda, outbox
from tenpoint.store.database import Database
from tenpoint.store.rows import PersonRow, TableRow

ROOM = "!room:example.org"
START = datetime(2027, 3, 1, 12, tzinfo=UTC)
FOUR = ("ann", "bob", "cat", "dan")
DOORS = {
    "matrix": ChannelPolicy(re.compile(r"@\S+:\S+"), ["*:example.org"]),
    "mail": ChannelPolicy(re.compile(r"[^@\s]+@\S+"), ["*@example.org"], MAIL),
}
PERSON_ID = re.compile(r'(?<=")[0-9a-f]{16}(?=")')
WORDING = Wording()
_COMPILED = {}


def address(who):
    return who if "@" in who or who.startswith("!") else f"@{who}:example.org"


def channel_of(who):
    return "matrix" if address(who)[0] in "@!" else "mail"


def with_addresses(state, addresses):
    """A stored record with each person's address in place of their id, which tests can't know."""
    return PERSON_ID.sub(lambda found: addresses.get(found[0], found[0]), state)


@cache
def _first_database():
    database = Database("sqlite://")
    with database.transaction() as db:
        return database, db.connection.driver_connection.serialize()


def empty_database():
    """In memory. Migrating one and compiling its statements would take longer than most tests."""
    first, schema = _first_database()
    database = Database("sqlite://", migrate=False)
    with database.engine.connect() as db:
        db.connection.driver_connection.deserialize(schema)
    # SQLAlchemy uses a compiled statement again only for the very same dialect object.
    database.engine.dialect = first.engine.dialect
    database.engine.update_execution_options(compiled_cache=_COMPILED)
    return database


@dataclass
class Told:
    to: str
    id: str
    text: str
    html: str
    letter: Letter
    at: datetime


@dataclass
class Reply:
    """Everything that was sent as a result of one step."""

    told: list[Told] = field(default_factory=list)

    def to(self, who):
        return "\n".join(told.text for told in self.told if told.to == address(who))

    @property
    def room(self):
        return self.to(ROOM)

    @property
    def buzzed(self):
        private = [t.to for t in self.told if t.letter.buzz and not t.to.startswith("!")]
        return private + [who for told in self.told for who in told.letter.mentions]


class Chat:
    def __init__(self, url="sqlite://", seed=1, wording=WORDING, **policy):
        self.now = START
        self.random = random.Random(seed)
        self.database = empty_database() if url == "sqlite://" else Database(url)
        self.policy = Policy(DOORS, **{"stand_in": Level.CLUB, **policy})
        self.wording = wording
        self.log = []
        self.unreachable = set()
        self.sent = 0
        self.expert_challenges = False
        self.start()
        self.hear()

    def start(self):
        """As a new process would: it knows only what is in the database."""
        self.uow = UnitOfWork(
            self.database,
            self.policy,
            lambda: self.now,
            lambda: f"{self.random.getrandbits(256):064x}",
        )
        self.uow.channels.lapse = timedelta.max
        self.dealer = Dispatcher(self.uow)  # Nothing to do with the seat that deals.
        self.dealer.start()

    @property
    def office(self):
        """For the tests that take a channel offline, or hold the robots back."""
        uow = self.uow
        return SimpleNamespace(hearing=uow.channels, heard=uow.heard, stir=uow.pending)

    def hear(self):
        for channel in DOORS:
            self.uow.heard(channel)

    def message(self, who, text, room=None, at=None, reply_to=None, **more):
        self.sent += 1
        self.now += timedelta(seconds=1)
        if channel_of(who) == "mail" and reply_to is None:
            reply_to = self.last(who)
        replied_to = reply_to and self.query(outbox.sent, reply_to.id)  # `forget me` erases it.
        return Message(
            id=f"${self.sent}",
            channel=channel_of(who),
            sender=address(who),
            name=re.split("[@:]", who.lstrip("@"))[0].title(),
            text=text,
            sent_at=at or self.now,
            room=room,
            answers=replied_to.shown if replied_to else None,
            **more,
        )

    def say(self, who, text, room=ROOM, **more):
        self.dealer.receive(self.message(who, text, room, **more))
        return self.settle()

    def dm(self, who, text, **more):
        return self.say(who, text, room=None, **more)

    def query(self, work, *args):
        with self.database.transaction() as db:
            return work(db, *args)

    def act(self, action, *args):
        with self.uow.begin() as (tx, _):
            action(tx, *args)
        return self.settle()

    def settle(self):
        """Let the robots move, then deliver all that is due."""
        while busy := self.uow.take_pending().busy:
            for table_id in dict.fromkeys(busy):
                if job := self.dealer.next_job(table_id):
                    self.dealer.finish(table_id, job, self._quick(table_id, job).think())
        assert not self.dealer.counts["faults"]
        first = len(self.log)
        for channel in DOORS:
            while self.send_next(channel):
                pass
        return Reply(self.log[first:])

    def _quick(self, table_id, job):
        """The expert takes seconds over a challenge, so `club` plays it unless a test asks."""
        if self.expert_challenges or getattr(job, "level", None) is not Level.EXPERT:
            return job
        with self.uow.begin() as (tx, _):
            return replace(job, level=Level.CLUB) if tx.repo.table(table_id).challenge else job

    def send_next(self, channel):
        """Returns whether anything was due."""
        if due := sealing.queue_for(self.uow, channel, self.unreachable)[0]:
            self.now += timedelta(milliseconds=10)
            if sealed := sealing.seal(self.uow, due[0], self._compose):
                self.query(outbox.finish, due[0], sealed, sealed.id)
        return bool(due)

    def wait(self, length):
        """Let time pass, with every timer falling due at its own moment."""
        until = self.now + (read_duration(length) if isinstance(length, str) else length)
        first = len(self.log)
        for _ in range(10_000):
            moments = [self.dealer.tick()]
            self.settle()
            moments += [self.dealer.tick()]
            self.settle()
            moments += [sealing.queue_for(self.uow, channel)[1] for channel in DOORS]
            soonest = min(filter(None, moments), default=None)
            soonest = soonest and soonest - self.uow.clock.ahead
            if soonest is None or soonest > until:
                self.now = max(until, self.now)
                return Reply(self.log[first:])
            self.now = max(soonest, self.now)
        raise AssertionError("the timers are spinning")

    def _compose(self, letter, to, letter_id):
        reader = Reader.of(letter, in_room=not to.private)
        text, html = (
            self.wording.text(letter.notes, reader),
            self.wording.html(letter.notes, reader),
        )
        assert text and "a fault of my own stopped it" not in text + html
        self.log.append(Told(to.address, letter_id, text, html, letter, self.now))
        return json.dumps(text)

    def last(self, who):
        return next((told for told in reversed(self.log) if told.to == address(who)), None)

    def table(self, name=None):
        """The newest table, or the newest with this name. It knows people by their addresses."""
        with self.database.transaction() as db:
            rows = db.execute(select(TableRow).order_by(TableRow.since.desc())).all()
            state = next(row.state for row in rows if name in (None, row.name))
            known = PersonRow.id.in_(set(PERSON_ID.findall(state)))
            addresses = dict(db.execute(select(PersonRow.id, PersonRow.address).where(known)).all())
        return Table.model_validate_json(with_addresses(state, addresses))

    def open_tables(self):
        """Their names."""
        with self.uow.begin() as (tx, db):
            return sorted(tx.repo.table(table_id).name for table_id in agenda.live_tables(db))

    def hand(self, index=0, name=None):
        table = self.table(name)
        return table.hand(table.open_deals[index])

    def moves(self, deal=0, name=None):
        return [move for _, move in self.table(name).deals[deal].moves]

    def on_turn(self, index=0, name=None):
        person = self.table(name).people[self.hand(index, name).table.waiting[0]]
        return person.removeprefix("@").removesuffix(":example.org")

    def four(self, options="", hands=None, stock=""):
        """Ann, Bob, Cat and Dan in seats 0 to 3. Dan deals, so Ann bids first."""
        self.say("ann", f"!new {options}")
        self.say("bob", "join")
        self.say("cat", "join")
        return self.rigged(
            lambda: self.dealer.receive(self.message("dan", "join", ROOM)), hands, stock
        )

    def rigged(self, begin, hands=None, stock=""):
        """Start a game in which seat 3 deals first. Each seat's nine begin with its `hands`."""
        with patch.object(Shuffle, "first_dealer", lambda _: 3):
            if hands is None:
                begin()
            else:
                with patch.object(Shuffle, "deck", lambda *_: stacked(hands, stock)):
                    begin()
        return self.settle()

    def step(self, name=None):
        """Whoever is first on turn makes a sensible move, in private."""
        table = self.table(name)
        deal = next(deal for deal in table.open_deals if deal.turns)
        seat = next(iter(deal.turns))
        move = club.choose(table.hand(deal).view(seat))
        return self.dm(table.people[seat], f"{table.name} {table.hand_name(deal)} {move}")

    def play_until(self, phase):
        while self.hand().table.phase is not Phase(phase):
            self.step()

    def play_out(self, name=None):
        while self.table(name).open_deals:
            reply = self.step(name)
        return reply


def stacked(hands, stock=""):
    """A deck, padded with spades, clubs and diamonds. Unnamed hearts lie at its very bottom."""
    named = " ".join([*hands, stock]).split()
    spare = [card for card in DECK if card not in named]
    spare.sort(key=lambda card: card[-1] in "HJ" or card == "JD")
    deck = []
    for hand in hands:
        deck += hand.split() + [spare.pop(0) for _ in range(9 - len(hand.split()))]
    return (*deck, *stock.split(), *spare)
