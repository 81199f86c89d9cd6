"""One seeded game: the real house, store and outbox, between faulty channels and plain players."""

import asyncio
import json
import random
from collections import Counter
from datetime import timedelta
from functools import cache

from tenpoint.house.courier import Courier, NotSent, Trouble
from tenpoint.house.faults import STORAGE_DOWN
from tenpoint.house.host import Host
from tenpoint.house.office import Office
from tenpoint.render.wording import Reader
from tenpoint.robots.levels import Level
from tenpoint.store import outbox
from tenpoint.tables.policy import Policy
from tenpoint.tables.table import Stage, Table
from tests.simulation import checks
from tests.simulation.machine import Crash, FailingDisk, LoopAlarm, Process, VirtualLoop
from tests.simulation.players import Player
from tests.support.chat import DOORS, ROOM, WORDING

HOUR = 3600
_disk = cache(FailingDisk)


def simulate(seed):
    """Play a game to its end. Raises checks.Broken. Returns counts of what happened."""
    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        return runner.run(World(seed, runner.get_loop()).run())


class Network:
    """One channel: what its server holds for us, and what became of our sends."""

    def __init__(self, name, world):
        self.name, self.world = name, world
        self.inbound = []
        self.arrived = asyncio.Event()
        self._delivered = set()

    def post(self, message):
        world = self.world
        for _ in range(2 if world.befalls("repeated", 0.08) else 1):
            late = world.befalls("late", 0.15)
            world.loop.call_later(
                world.chance.uniform(0, HOUR) if late else 0.05, self._arrive, message
            )

    def _arrive(self, message):
        self.inbound.append(message)
        self.arrived.set()

    async def listen(self, host):
        cursor = int((await host.recall(self.name)).get("cursor", 0))
        while True:
            self.arrived.clear()
            batch = self.inbound[cursor:]
            try:
                for message, reference in batch:
                    sent = reference and await host.query(outbox.sent, reference)
                    await host.receive(message.model_copy(update={"answers": sent and sent.shown}))
                await host.heard(self.name, cursor=str(cursor + len(batch)))
            except STORAGE_DOWN:
                host.lost(self.name)
                await asyncio.sleep(5)
                continue
            cursor += len(batch)
            await self.arrived.wait()

    async def prepare(self, to):
        pass

    def compose(self, letter, to, letter_id):
        text = WORDING.text(letter.notes, Reader(not to.private, reader_zone=letter.timezone))
        self.world.written.append((to.address, text, self.world.disk.table_states()[0]))
        hands = [
            hand for item in letter.notes if item.topic == "cards" for hand in item.facts["hands"]
        ]
        shown = {item.deal: item.step for item in letter.shown if item.deal is not None}
        keys = ("letter", "legal", "excess", "may_bid_early", "number")
        asked = [
            {key: hand[key] for key in keys}
            | {"step": shown[hand["number"] - 1], "stuck": hand["stuck"]}
            for hand in hands
        ]
        return json.dumps({"text": text, "hands": asked})

    async def send(self, to, sealed):
        world = self.world
        await asyncio.sleep(0.05)
        if world.befalls("rate limited", 0.04):
            raise NotSent("429", 5, everyone=True)
        if world.befalls("send failed", 0.04):
            raise Trouble("502")
        if sealed.id not in self._delivered:
            self._delivered.add(sealed.id)
            world.deliver(to.address, sealed.id, json.loads(sealed.parcel))
        if world.befalls("answer lost", 0.04):
            raise Trouble("timeout")
        return sealed.id


class World:
    def __init__(self, seed, loop):
        self.loop, self.chance = loop, random.Random(seed)
        self.counts = Counter()
        self.disk = _disk()
        self.disk.wipe()
        self.disk.maybe_crash, self.disk.is_full = self._maybe_crash, self._is_full
        self.networks = {name: Network(name, self) for name in DOORS}
        self.players, self.room_log, self.written = {}, [], []
        self._crash_rate = self.chance.choice([0.002, 0.01, 0.03])
        self._full_until = self._troubled_at = 0
        self._is_up = False
        self._hosts = []

    def befalls(self, fault, probability):
        if happens := self.chance.random() < probability:
            self.counts[fault] += 1
            self._troubled_at = self.loop.time()
        return happens

    def deliver(self, address, letter_id, parcel):
        self.counts["letters"] += 1
        if address == ROOM:
            self.room_log.append(parcel["text"])
        else:
            self.players[address].read(letter_id, parcel)

    @property
    def table(self):
        return next(map(Table.model_validate_json, self.disk.table_states()), None)

    async def run(self):
        tasks = [asyncio.create_task(self._supervise()), asyncio.create_task(self._play())]
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
        return self.counts

    async def _play(self):
        chance = self.chance
        guests = [
            chance.choice([f"@{name}:example.org", f"{name}@example.org"])
            for name in ("bob", "cat", "dan")
        ]
        for address in ["@ann:example.org", *guests[: chance.randint(0, 3)]]:
            self.players[address] = Player(address, self)
        ann, *guests = self.players.values()
        if guests and chance.random() < 0.15:
            guests[0].answers_left = chance.randint(0, 6)
        target = chance.choices([1, 7, 52], [94, 5.8, 0.2])[0]
        invitations = "".join(f"\ninvite {guest.address}" for guest in guests)
        filling = "\nfill club" * (len(guests) < 3)
        hands = chance.choices([1, 2, 4], [88, 8, 4])[0]
        ann.write(f"!new target {target} hands {hands} limit 2d{invitations}{filling}", ROOM)
        while not (table := self.table) or table.stage is not Stage.OVER or not self._is_calm():
            if table and self._is_calm():
                checks.everyone_on_turn_is_told(table, self.players)
            checks.the_game_ends(table, self.loop.time())
            await asyncio.sleep(4 * HOUR)
        await asyncio.sleep(2 * HOUR)
        while not self._is_calm():
            await asyncio.sleep(2 * HOUR)
        checks.the_game_ends(self.table, None)
        checks.no_move_is_lost_or_invented(self.table, self.players)
        checks.no_bug_was_contained(sum(host.dealer.counts["faults"] for host in self._hosts))
        checks.nothing_is_done_twice(self.room_log)
        checks.no_card_is_misdelivered(self.written)
        self.counts["moves"] = sum(len(deal.moves) for deal in self.table.deals)

    def _is_calm(self):
        return self._is_up and self.loop.time() - self._troubled_at > 1.5 * HOUR

    async def _supervise(self):
        """What systemd does, after a downtime of seconds or of days."""
        while True:
            self._is_up, self._troubled_at, process = True, self.loop.time(), Process()
            secret = lambda: f"{self.chance.getrandbits(256):064x}"  # noqa: E731
            office = Office(self.disk, Policy(DOORS, stand_in=Level.CLUB), self.loop.now, secret)
            office.hearing.lapse = timedelta.max
            host = Host(office, LoopAlarm(self.loop), process, process)
            self._hosts.append(host)
            await self._run_until_crash(host, process)
            self._is_up = False
            await asyncio.sleep(self.chance.choice([1] * 12 + [HOUR, HOUR, 100 * HOUR]))

    async def _run_until_crash(self, host, process):
        loops = [host.run()]
        for network in self.networks.values():
            courier = Courier(host, network)
            courier.poll = None
            loops += [courier.run(), network.listen(host)]
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(loop) for loop in loops]
            await process.dead.wait()
            for task in tasks:
                task.cancel()

    def _maybe_crash(self):
        if self.befalls("crashes", self._crash_rate):
            raise Crash

    def _is_full(self):
        if self.befalls("disk full", 0.002):
            self._full_until = self.loop.time() + self.chance.uniform(0, 20)
        return self.loop.time() < self._full_until
