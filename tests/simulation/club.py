"""One seeded season of a league, with a challenge alongside it, under the same faults as a game."""

import asyncio
import re
from collections import Counter
from unittest.mock import patch

from tenpoint.contests import leagues
from tenpoint.model.contests import Challenge, League
from tenpoint.model.table import Table
from tenpoint.render.filters import face
from tests.simulation import checks
from tests.simulation.checks import Broken
from tests.simulation.machine import Crash, VirtualLoop
from tests.simulation.players import Player
from tests.simulation.spells import HOUR
from tests.simulation.world import World
from tests.support.chat import ROOM, with_addresses
from tests.support.prompts import cards_in

NAMES = ("bob", "cat", "dan", "eve", "fay", "gus", "hal", "ida")
LONGEST_SEASON = 200 * 24 * HOUR


def simulate_club(seed):
    """Raises checks.Broken. Returns counts of what happened."""
    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        world = Club(seed, runner.get_loop())
        open_round, let_robots_finish = leagues.open_round, leagues.let_robots_finish

        def opening(tx, league):
            open_round(tx, league)
            world.chances_to_crash = 2  # Just before the commit, and just after.

        def finishing(tx, table, why):
            if not table.robots_finish:
                addresses = {it.id: it.address for it in tx.people_at(table).values()}
                state = with_addresses(table.model_dump_json(), addresses)
                world.cut_at[table.id] = Table.model_validate_json(state)
            let_robots_finish(tx, table, why)

        with patch.multiple(leagues, open_round=opening, let_robots_finish=finishing):
            return runner.run(world.run(None, None))


class Member(Player):
    """Someone who sits at many tables, and plays at each as a `Player` does."""

    def __init__(self, address, world):
        super().__init__(address, world)
        self.seats = {}

    def read(self, letter_id, parcel):
        if re.search("invite[sd] (?:you )?to", parcel["text"]):
            for command in ("league", "challenge"):
                if command in parcel["text"]:
                    self.write(f"{command} join", None, letter_id)
        for table_id, name in {hand["table"]: hand["name"] for hand in parcel["hands"]}.items():
            seat = self.seats.setdefault(table_id, Seated(self, name))
            hands = [hand for hand in parcel["hands"] if hand["table"] == table_id]
            seat.read(letter_id, {"text": "", "hands": hands})

    def send_again(self):
        pass


class Seated(Player):
    def __init__(self, member, table_name):
        super().__init__(member.address, member.world)
        self.member, self.table_name, self.ducks = member, table_name, False
        self.answers_left = member.answers_left

    def write(self, text, room, letter_id=None):
        is_in_room = self.member.world.is_in_room(self.table_name)
        lines = [f"{self.table_name} {line}" for line in text.splitlines() if "say" not in line]
        if lines:
            self.member.write("\n".join(lines), room if is_in_room else None, letter_id)


class Club(World):
    def __init__(self, seed, loop):
        super().__init__(seed, loop)
        self.hopeless_bids = ["bid moon"]
        self.chances_to_crash = 0
        self.cut_at = {}
        """Each table whose time ran out, as it stood then."""

    def tables(self, where="true"):
        return list(map(Table.model_validate_json, self.disk.states_in("card_table", where)))

    def is_in_room(self, name):
        return bool(
            self.disk.states_in("card_table", f"live AND room NOT NULL AND name = '{name}'")
        )

    @property
    def league(self):
        return next(map(League.model_validate_json, self.disk.states_in("league")), None)

    @property
    def challenge(self):
        return next(map(Challenge.model_validate_json, self.disk.states_in("challenge")), None)

    def record(self, address, text):
        """It is checked at once, against the tables as they stand."""
        person = f"(SELECT id FROM person WHERE address = '{address}')"
        seated = f"id IN (SELECT table_id FROM seat WHERE live AND person = {person})"
        own = [
            [*map(face, table.hand(deal).held[table.seat_of(address)])]
            for table in self.tables(seated)
            for deal in table.open_deals
        ]
        held = [cards_in(line) for line in text.splitlines() if line.startswith("Your hand:")]
        challenge = self.challenge
        is_too_soon = challenge and not challenge.is_over and challenge.seed in text
        if is_too_soon or any(cards not in own for cards in held):
            self.written.append((address, text))

    async def _play(self, *_):
        chance = self.chance
        others = NAMES[: chance.randint(3, len(NAMES))]
        addresses = [
            chance.choice([f"@{n}:example.org"] * 2 + [f"{n}@example.org"]) for n in others
        ]
        self.players = {who: Member(who, self) for who in ["@ann:example.org", *addresses]}
        ann, *members = self.players.values()
        if self.befalls("players who stop moving", 0.4):
            members[0].answers_left = chance.randint(0, 3)
        length, hands = chance.randint(2, 3), chance.choice([1, 2])
        terms = f"deals {hands} hands {hands} rounds {length} undo off"
        ann.write(f"!league new Winter {terms} limit {chance.choice(['2d', 'off'])}", ROOM)
        await self._until(lambda: self.league)
        self._enter("league", members)
        await self._until(lambda: len(self.league.players) == len(self.players))
        ann.write("!league start\nchallenge 1 club", ROOM)
        await self._until(lambda: self.challenge)
        self._enter("challenge", chance.sample(members, 2))
        await self._until(lambda: self.league.is_over and self.challenge.is_over)
        await asyncio.sleep(2 * HOUR)
        await self._until(self._is_calm)
        self._check(length)

    def _enter(self, command, members):
        for member in members:
            if member.by_post:
                self.players["@ann:example.org"].write(f"!{command} add {member.address}", ROOM)
            else:
                member.write(f"{command} join", ROOM)

    async def _until(self, is_so):
        while not is_so():
            if self.loop.time() > LONGEST_SEASON:
                raise Broken("endless: the season or the challenge did not end")
            await asyncio.sleep(2 * HOUR)

    def _check(self, length):
        if self.written:
            raise Broken(f"shown: {self.written[0]}")
        checks.no_bug_was_contained(sum(r.dispatcher.counts["faults"] for r in self._runners))
        checks.no_letter_is_sent_twice(self.networks.values())
        tables = self.tables()
        for table in tables:
            seats = {who: self.players[who].seats.get(table.id) for who in table.expected}
            played = self.cut_at.get(table.id, table)
            if None in seats.values() and table.league:
                raise Broken(f"silence: someone at {table.name} never got their cards")
            if None not in seats.values():
                checks.no_move_is_lost_or_invented(played, seats, {})
        self._check_the_season(length, [table for table in tables if table.league])
        self._check_the_challenge([table for table in tables if table.challenge])
        self.counts["moves"] = sum(table.moves_made for table in tables)
        self.counts["rounds"], self.counts["games out of time"] = length, len(self.cut_at)

    def _check_the_season(self, length, tables):
        held = self.league.rounds
        seated = sorted(table_id for each in held for table_id in each.tables)
        told = "\n".join(self.room_log)
        once = re.findall(r"round \d of \d, until|after round \d|the champions? of", told)
        if seated != sorted(table.id for table in tables) or len(held) != length:
            raise Broken(f"twice: {len(tables)} tables were opened for {len(held)} rounds")
        if len(once) != 2 * length or len(set(once)) != len(once):
            raise Broken(f"twice: the room was told {once}")
        wins = Counter(name for table in tables for name in table.teams[table.outcome.winner])
        rows = re.findall(r"^\S+ (\w+) won (\d) of \d, ", told[told.index("the champion") :], re.M)
        if +Counter({name: int(won) for name, won in rows}) != wins:
            raise Broken(f"standings: {rows} are not {wins}")

    def _check_the_challenge(self, tables):
        entrants = [who for table in tables for who in table.expected]
        if len(entrants) != len(set(entrants)) or len(tables) != len(entrants) + 1:
            raise Broken(f"twice: the challenge's tables were for {entrants}")
        if len({table.deals[0].deck for table in tables}) > 1:
            raise Broken("unfair: the challenge's cards differed")
        if (closed := "\n".join(self.room_log).count("The challenge is over")) != 1:
            raise Broken(f"twice: the challenge closed {closed} times")

    def _maybe_crash(self):
        if self.chances_to_crash:
            self.chances_to_crash -= 1
            if self.befalls("crashes as a round opens", 0.4):
                self.chances_to_crash = 0
                raise Crash
        super()._maybe_crash()
