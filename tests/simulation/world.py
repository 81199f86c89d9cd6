"""One seeded game: the real house, store and outbox, between faulty channels and plain players."""

import asyncio
import random
from collections import Counter
from datetime import timedelta
from functools import cache
from unittest.mock import patch

from tenpoint.mail import confirming
from tenpoint.model.policy import Policy
from tenpoint.model.table import Stage, Table
from tenpoint.pitch.games import GAMES
from tenpoint.play import takebacks
from tenpoint.robots.levels import Level
from tenpoint.runtime.courier import Courier
from tenpoint.runtime.runner import Runner
from tenpoint.runtime.unit_of_work import UnitOfWork
from tests.simulation import checks, pages
from tests.simulation.machine import Crash, FailingDisk, LoopAlarm, Process, VirtualLoop
from tests.simulation.network import Network
from tests.simulation.players import Parrot, Player
from tests.simulation.spells import HOUR, Spell
from tests.support.chat import DOORS, ROOM
from tests.support.page import URL

_disk = cache(FailingDisk)


def any_game(seed):
    chance = random.Random(seed)
    house_rules = ["steal on", "all_pass redeal", "jokers first", "moon 5", "win bid", "deals 2"]
    name = list(GAMES)[seed % len(GAMES)]
    house_rules += ["plain on"] * GAMES[name].has_refill
    return " ".join([name, *chance.sample(house_rules, chance.randint(0, 2))])


def simulate(seed, game="standard", target=None, taps=False):
    """Play a game to its end. Raises checks.Broken. Returns counts of what happened.

    `game` is a name, and any house rules. With no `target`, it is mostly a single hand. With
    `taps`, the players also use the web page.
    """
    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        world, take_back = World(seed, runner.get_loop(), taps), takebacks.take_back

        def watched(tx, table, deal, index):
            world.undone[deal.number, deal.takebacks] = (index, deal.moves[index:])
            take_back(tx, table, deal, index)

        with patch.object(takebacks, "take_back", watched):
            return runner.run(world.run(game, target))


class World:
    def __init__(self, seed, loop, taps=False):
        self.loop, self.chance = loop, random.Random(seed)
        self.counts = Counter()
        self.disk = _disk()
        self.disk.wipe()
        self.disk.maybe_crash = self._maybe_crash
        self.disk.is_full = Spell(self, "disk full", 0.002, [1, 10, 20, 600]).is_on
        blip = Spell(self, "database down", 0.001, [1, 10])
        self.long_outage = Spell(self, "long database outages", 0.01, [10.5 * 60])
        """It begins only as a message arrives, which is when it matters most."""
        self.disk.is_down = lambda: blip.is_on() or self.long_outage.left > 0
        self.networks = {name: Network(name, self) for name in DOORS}
        self.players, self.room_log, self.written = {}, [], []
        self.undone = {}
        """For each hand and takeback, where it cut the moves, and those that it took."""
        self._crash_rate = self.chance.choice([0.002, 0.01, 0.03])
        self._troubled_until = self._downtime = 0
        self._timers_late_by = timedelta(0)
        self._is_up = False
        self._runners = []
        self._player = pages.PagePlayer if taps else Player
        self._web_url = URL if taps else None
        self._page_fault = None

    def befalls(self, fault, probability, lasting=0):
        if happens := self.chance.random() < probability:
            self.counts[fault] += 1
            self._trouble(lasting)
        return happens

    def record(self, address, text):
        """Keep a letter with the table as it stood when that was written."""
        self.written.append((address, text, self.disk.states_in("card_table")[0]))

    def deliver(self, address, letter_id, parcel):
        self.counts["letters"] += 1
        if address == ROOM:
            self.room_log.append(parcel["text"])
            if "going to sleep" in parcel["text"]:
                self.players["@ann:example.org"].write("!resume", ROOM)
            # Only a step of the clock excuses asking again for a move that was in time.
            if self.counts["clock stepped back"] and "before a takeback" in parcel["text"]:
                for player in self.players.values():
                    player.send_again()
        else:
            self.players[address].read(letter_id, parcel)
            self._maybe_check_pages(address)
            self._maybe_step_back()
            self._maybe_suspend()

    def _maybe_check_pages(self, address):
        """After every second letter at first, and then after every fortieth, as drawing is slow."""
        self.counts["private letters"] += 1
        count = self.counts["private letters"]
        if count % (2 if count < 16 else 40) == 0:
            try:
                swaps = pages.no_page_depends_on_a_secret(self.runner.uow, address, count)
                self.counts["hidden cards swapped"] += swaps
            except Exception as error:  # Raised here, it would count as a failed delivery.
                self._page_fault = error

    @property
    def runner(self):
        return self._runners[-1]

    @property
    def table(self):
        return next(map(Table.model_validate_json, self.disk.states_in("card_table")), None)

    async def run(self, game, target):
        jobs = [self._supervise(), self._play(game, target)]
        tasks = list(map(asyncio.create_task, jobs))
        done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        done.pop().result()
        if self._page_fault:
            raise self._page_fault
        return self.counts

    async def _play(self, game, target):
        chance = self.chance
        rules = GAMES[game.split()[0]]
        self.hopeless_bids = ["bid moon", *["bid 4", "bid 5"] * rules.is_small]
        """Those who bid these at random would sink below 0 for ever."""
        others = ("bob", "cat", "dan", "eve", "fay")[: rules.players - 1]
        guests = [chance.choice([f"@{name}:example.org", f"{name}@example.org"]) for name in others]
        for address in ["@ann:example.org", *guests[: chance.randint(0, len(others))]]:
            self.players[address] = self._player(address, self)
        ann, *guests = self.players.values()
        if guests and self.befalls("players who stop moving", 0.2):
            guests[0].answers_left = chance.randint(0, 6)
            guests[0].stalls = chance.random() < 0.5
        parrot = self.players["@parrot:example.org"] = Parrot("@parrot:example.org", self)
        target = target or chance.choices([1, 7, 52], [94, 5.8, 0.2])[0]
        invitations = "".join(f"\ninvite {guest.address}" for guest in guests)
        filling = "\nfill club" * (len(guests) < len(others))
        hands = chance.choices([1, 2, 4, 6], [87, 8, 3, 2])[0]
        opening = "!duck on\n" * ann.ducks + f"!new {game} target {target} hands {hands} limit 2d"
        ann.write(opening + invitations + filling, ROOM)
        reached_at = {}
        while not (table := self.table) or table.stage is not Stage.OVER or not self._is_calm():
            if table and (untold := checks.untold_turns(table, self.players)):
                await asyncio.sleep(300 if self._web_url else 60)  # A prompt may be on its way.
                untold &= checks.untold_turns(self.table, self.players)
                checks.everyone_on_turn_is_told(self._is_calm() and untold)
            checks.no_timer_is_late(self._timers_late_by)
            moves = sum(len(deal.moves) for deal in table.deals) if table else 0
            uptime = self.loop.time() - self._downtime
            checks.the_game_ends(table, uptime - reached_at.setdefault(moves, uptime))
            for player in self.players.values() if table else ():
                player.stir()
            self._meddle(table, ann, [guest for guest in guests if guest.is_steady])
            await asyncio.sleep(4 * HOUR)
        await asyncio.sleep(2 * HOUR)
        while not self._is_calm():
            await asyncio.sleep(2 * HOUR)
        checks.the_game_ends(self.table, None)
        checks.no_seat_is_taken(self.table, [ann, *guests])
        checks.the_room_hears_the_end(self.room_log)
        checks.no_move_is_lost_or_invented(self.table, self.players, self.undone)
        checks.no_bug_was_contained(
            sum(runner.dispatcher.counts["faults"] for runner in self._runners)
        )
        checks.nothing_is_done_twice(self.room_log)
        checks.no_letter_is_sent_twice(self.networks.values())
        checks.another_bot_is_not_answered_for_ever(parrot)
        checks.no_card_is_misdelivered(self.written, self.undone)
        checks.no_partner_is_named_early(self.written)
        self.counts["takebacks"] = sum(deal.takebacks for deal in self.table.deals)
        self.counts["moves"] = sum(len(deal.moves) for deal in self.table.deals)

    def _meddle(self, table, opener, steady):
        """Others go after the seat of a player who answers every prompt."""
        if not table or not table.open_deals or not steady:
            return
        victim = self.chance.choice(steady)
        if self.befalls("tries to replace a player", 0.05):
            opener.write(f"replace {victim.address}", None)
        if victim.by_post and self.befalls("forged stops", 0.05):
            self.networks["mail"].happens(confirming.stopped, victim.address, False)

    def _is_calm(self):
        return self._is_up and self.loop.time() - self._troubled_until > 1.5 * HOUR

    def _trouble(self, lasting=0):
        self._troubled_until = max(self._troubled_until, self.loop.time() + lasting)

    async def _supervise(self):
        """What systemd does, after a downtime of seconds or of days."""
        while True:
            self._is_up, process = True, Process()
            self._trouble()
            secret = lambda: f"{self.chance.getrandbits(256):064x}"  # noqa: E731
            policy = Policy(DOORS, stand_in=Level.CLUB, web_url=self._web_url)
            uow = UnitOfWork(self.disk, policy, self.loop.system_time, secret)
            uow.channels.lapse = timedelta.max
            runner = Runner(uow, LoopAlarm(self.loop), process, process)
            self._runners.append(runner)
            await self._run_until_crash(runner, process)
            self._is_up = False
            self._note_last_heard()
            downtime = self.chance.choice([1] * 12 + [HOUR, HOUR, 100 * HOUR])
            self._downtime += downtime
            await asyncio.sleep(downtime)

    def _note_last_heard(self):
        """A real channel reports every half minute, so an outage does not begin days too early."""
        uow = self.runner.uow
        for name in self.networks.keys() - uow.channels.offline(uow.clock()):
            self.disk.set_heard(name, uow.clock())

    async def _run_until_crash(self, runner, process):
        loops = [runner.run()]
        for network in self.networks.values():
            courier = Courier(runner, network)
            courier.poll = None
            loops += [courier.run(), network.listen(runner)]
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(loop) for loop in loops]
            await process.dead.wait()
            for task in tasks:
                task.cancel()

    def _maybe_crash(self):
        if self.befalls("crashes", self._crash_rate):
            raise Crash

    def _maybe_step_back(self):
        """The system's clock goes wrong, and is set right within two days."""
        if not self.loop.clock_error and self.befalls("clock stepped back", 0.005):
            self._set_clock(-timedelta(hours=self.chance.choice([1, 24, 10_000])))
            self.loop.call_later(self.chance.uniform(0, 48 * HOUR), self._set_clock, timedelta(0))

    def _maybe_suspend(self):
        """The channels notice, as they have not been heard from for so long."""
        uow = self.runner.uow
        is_set_right = not self.loop.clock_error and not uow.clock.ahead
        if is_set_right and self.befalls("machine suspended", 0.005):
            self._note_last_heard()
            self.loop.slept += timedelta(hours=self.chance.choice([13, 100]))
            for name, network in self.networks.items():
                uow.channels.lost(name)
                network.arrived.set()
            self.loop.call_later(300, self._look_at_timers)

    def _look_at_timers(self):
        has_had_time = self._is_up and self.loop.time() - self._troubled_until > 60
        if has_had_time and (due_at := self.disk.first_timer()):
            self._timers_late_by = max(self._timers_late_by, self.runner.uow.clock() - due_at)

    def _set_clock(self, error):
        clock = self.runner.uow.clock
        clock()  # A real daemon reads it at least every half minute.
        self.loop.clock_error = error
        clock()
        for network in self.networks.values():
            network.arrived.set()
