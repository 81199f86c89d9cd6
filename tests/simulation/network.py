"""One channel: what its server holds for us, and what became of our sends."""

import asyncio
import json
from contextlib import suppress
from itertools import count

from tenpoint.mail import bounces
from tenpoint.render.wording import Reader
from tenpoint.runtime.courier import NotSent, Rejected, Trouble
from tenpoint.runtime.faults import STORAGE_DOWN
from tenpoint.store import outbox
from tests.simulation.spells import HOUR, Spell
from tests.support.chat import WORDING

BATCH = 8
POLL = 600
"""A real channel looks far more often. To save time, this one looks only while it matters."""


class Network:
    def __init__(self, name, world):
        self.name, self.world = name, world
        self.inbound = []
        self.arrived = asyncio.Event()
        self.sent_twice = []
        """Letters that one process sent again, although it had been told that they had gone."""
        self._cursor, self._numbers = None, count()
        self._delivered, self._acknowledged = set(), set()
        self._events, self._has_bounced = [], set()
        self._refuses_all = Spell(world, "room refuses all", 0.004, [10, 600])
        self._unreadable = Spell(world, "fetch failed", 0.004, [40, 40, 600, 60 * HOUR])
        self._suspended = Spell(world, "suspended", 0.002, [10, 10, 10, HOUR, 60 * HOUR])

    def post(self, message):
        world = self.world
        for _ in range(2 if world.befalls("repeated", 0.08) else 1):
            late = world.befalls("late", 0.15)
            world.loop.call_later(
                world.chance.uniform(0, HOUR) if late else 0.05, self._arrive, message
            )

    def happens(self, action, *args):
        """Something arrives that is no message, such as a bounce."""
        self._events.append((f"event {next(self._numbers)}", action, *args))
        self.arrived.set()

    def _arrive(self, message):
        self.world.long_outage.maybe_begin()
        self.inbound.append(message)
        self.arrived.set()

    async def listen(self, runner):
        self._acknowledged.clear()
        self._cursor = None
        while True:
            self.arrived.clear()
            if self._unreadable.is_on():
                runner.lost(self.name)
                await asyncio.sleep(self._unreadable.left)
                continue
            try:
                await self._catch_up(runner)
            except STORAGE_DOWN:
                runner.lost(self.name)
                await asyncio.sleep(5)
                continue
            is_out = self.name in runner.uow.channels.offline(runner.uow.clock())
            with suppress(TimeoutError):
                async with asyncio.timeout(POLL if is_out or runner.uow.clock.ahead else None):
                    await self.arrived.wait()

    async def _catch_up(self, runner):
        if self._cursor is None:
            self._cursor = int((await runner.recall(self.name)).get("cursor", 0))
        # At these rates of crashing, one long batch would never be finished.
        while len(self.inbound) - self._cursor > BATCH:
            await self._hand_over(runner, self.inbound[self._cursor :][:BATCH])
            await runner.remember(self.name, "cursor", str(self._cursor + BATCH))
            self._cursor += BATCH
        batch = self.inbound[self._cursor :]
        await self._hand_over(runner, batch)
        while self._events:
            await runner.act(*self._events[0])
            del self._events[0]
        await runner.heard(self.name, cursor=str(self._cursor + len(batch)))
        self._cursor += len(batch)

    async def _hand_over(self, runner, batch):
        loop = self.world.loop
        for message, reference in batch:
            sent = reference and await runner.query(outbox.sent, reference)
            sent_at = loop.system_time() - (loop.now() - message.sent_at)  # By its age.
            facts = {"answers": sent and sent.shown, "sent_at": sent_at}
            await runner.receive(message.model_copy(update=facts))

    async def prepare(self, to):
        pass

    def compose(self, letter, to, letter_id):
        text = WORDING.text(
            letter.notes,
            Reader.of(letter, in_room=not to.private),
        )
        self.world.record(to.address, text)
        hands = [(view.table, vars(hand)) for view in letter.views for hand in view.hands]
        names = self.world.disk.table_names()
        shown = {(names[s.table], s.deal): s for s in letter.shown if s.deal is not None}
        keys = ("letter", "legal", "on_turn", "may_bid_early", "is_invited", "number", "stuck")
        asked = [
            {key: hand[key] for key in keys}
            | shown[name, hand["number"] - 1].model_dump(include={"table", "step", "takebacks"})
            | {"name": name}
            for name, hand in hands
        ]
        questions = [
            {"id": item.question, "table": names.get(item.table), "in_passing": item.in_passing}
            for item in letter.shown
            if item.question
        ]
        return json.dumps({"text": text, "hands": asked, "questions": questions})

    async def send(self, to, sealed):
        world = self.world
        await asyncio.sleep(0.05)
        if self._suspended.is_on():
            world.loop.call_later(1, self.arrived.set)
            raise NotSent("403", everyone=True)
        if world.befalls("rate limited", 0.04):
            raise NotSent("429", 5, everyone=True)
        if world.befalls("send failed", 0.04):
            raise Trouble("502")
        if not to.private and sealed.id not in self._delivered and self._rejects(sealed):
            raise Rejected("403")
        if sealed.id in self._acknowledged:
            self.sent_twice.append(sealed.id)
        if sealed.id not in self._delivered:
            self._delivered.add(sealed.id)
            self._deliver(to.address, sealed)
        if world.befalls("answer lost", 0.04):
            raise Trouble("timeout")
        self._acknowledged.add(sealed.id)
        return sealed.id

    def _rejects(self, sealed):
        """A spam filter that reads the room."""
        is_spam = "casino" in sealed.parcel and self.world.befalls("rejected as spam", 1)
        return is_spam or self._refuses_all.is_on()

    def _deliver(self, address, sealed):
        """A mailbox is full at most once. The mail that it turns away is due again in a day."""
        may_bounce = self.name == "mail" and address not in self._has_bounced
        if may_bounce and self.world.befalls("bounced", 0.02, lasting=25 * HOUR):
            self._has_bounced.add(address)
            self.happens(bounces.bounced, address, bounces.Bounce.OTHER)
        else:
            self.world.deliver(address, sealed.id, json.loads(sealed.parcel))
