"""Four people at two tables, who keep asking each other things, and answer carelessly.

They answer late, twice and out of order, under the same faults as a game. Each answer is held
against the letters that its sender had really been handed by the time that they wrote it.
"""

import asyncio
import re
from typing import NamedTuple
from unittest.mock import patch

from tenpoint.commands import answers
from tenpoint.model.table import Table
from tests.simulation import checks
from tests.simulation.checks import Broken
from tests.simulation.machine import VirtualLoop
from tests.simulation.players import Player
from tests.simulation.spells import HOUR
from tests.simulation.world import World
from tests.support.chat import ROOM

A_QUESTION = re.compile(r"Do you (?:allow|agree)|Did you mean|shoot the moon\?|This erases")
ENDINGS = {"ann": [["resign"], ["cancel"]], "bob": [["resign"]]}
ROUNDS = 40
IN_FLIGHT = 2
"""For so many seconds, we can't know whether a letter or its answer came first."""


def simulate_questions(seed):
    """Raises checks.Broken. Returns counts of what happened."""
    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        world, settle = Talkers(seed, runner.get_loop()), answers.settle

        def watched(request, question, agreed):
            world.settled[request.message.id] = question
            settle(request, question, agreed)

        with patch.object(answers, "settle", watched):
            return runner.run(world.run(None, None))


class Read(NamedTuple):
    at: float
    letter_id: str
    in_room: bool
    questions: list


class Answered(NamedTuple):
    at: float
    table: str | None
    reply_to: Read | None
    in_room: bool


class Talker(Player):
    def __init__(self, address, world):
        super().__init__(address, world)
        self.letters, self.answers = [], {}
        self._prompts = {}
        self._forgotten_at = 0
        """The bot has erased the letters from before this, so a reply to one is a plain answer."""

    def read(self, letter_id, parcel):
        chance, loop, text = self.world.chance, self.world.loop, parcel["text"]
        self.letters.append(letter := Read(loop.time(), letter_id, False, parcel["questions"]))
        self._prompts |= {hand["name"]: (hand, letter_id) for hand in parcel["hands"]}
        if "You are forgotten" in text:
            self._forgotten_at = loop.time()
        if A_QUESTION.search(text) and not parcel["questions"]:
            raise Broken(f"unrecorded: {text!r} asks something")
        if "invites you to a game" in text:
            for table in re.findall(r"held for you at table (\w+)", text):
                self.write(f"{table} join", None, letter_id)
        elif parcel["questions"] and self.world.has_begun and chance.random() < 0.9:
            delay = chance.expovariate(1 / chance.choice([60, 600, 3 * HOUR]))
            loop.call_later(delay, self._answer_something, letter)

    def raise_a_question(self, table):
        chance = self.world.chance
        hand, letter_id = self._prompts.get(table, ({"on_turn": False}, None))
        # Only two of them ask to end a game, as a second `resign` or `cancel` would agree to it.
        choices = [["forget me"], *ENDINGS.get(self.address.strip("@")[:3], [])]
        if hand["on_turn"]:
            move = chance.choice(hand["legal"][:3])
            choices += [[f"maybe {move}"], [move, "undo"], [move, "oops"], ["bid moon"]] * 2
        for count, text in enumerate(chance.choice(choices)):
            room = ROOM if not self.by_post and chance.random() < 0.2 else None
            said = (f"!{table} {text}", room, letter_id if self.by_post else None)
            self.world.loop.call_later(count * 30, self.write, *said)

    def _answer_something(self, letter):
        chance = self.world.chance
        table = chance.choice([None, None, chance.choice(letter.questions)["table"]])
        in_room = not self.by_post and chance.random() < 0.2
        newest = [each for each in self.letters if not each.in_room][-1]
        reply_to = chance.choice([letter, newest if self.by_post else None])
        # What matters is which question it goes to, and a `yes` would soon end the game.
        text = f"!{table or ''} {'yes' if chance.random() < 0.03 else 'no'}"
        self._send(text, table, None if in_room else reply_to, in_room)
        if self.world.befalls("answers sent twice", 0.3):
            again = (text, table, None if in_room else reply_to, in_room)
            self.world.loop.call_later(chance.uniform(0.2, 20), self._send, *again)

    def _send(self, text, table, reply_to, in_room):
        self.world.counts["answers"] += 1
        self.write(text, ROOM if in_room else None, reply_to and reply_to.letter_id)
        answered = Answered(self.world.loop.time(), table, reply_to, in_room)
        self.answers[f"{self.address} {self._count}"] = answered

    def send_again(self):
        pass

    def could_mean(self, answer):
        """The ids of the questions that this answer may be for."""

        def asked_by(letter):
            return {
                each["id"]
                for each in letter.questions
                if answer.table in (None, each["table"])
                if answer.table or not each["in_passing"]
            }

        is_erased = answer.reply_to and answer.reply_to.at < self._forgotten_at < answer.at
        if answer.reply_to and not is_erased and (asked := asked_by(answer.reply_to)):
            return asked
        meant = set()
        written_at = answer.reply_to.at if self.by_post else answer.at
        for letter in reversed(self.letters):
            if letter.at <= written_at + IN_FLIGHT and (asked := asked_by(letter)):
                meant |= asked
                # They may or may not have looked in the room, or in private, since.
                if letter.at <= written_at and letter.in_room == answer.in_room:
                    return meant
        return meant


class Talkers(World):
    def __init__(self, seed, loop):
        super().__init__(seed, loop)
        self.has_begun = False
        self.settled = {}
        """The question that each message acted on."""

    def tables(self):
        return list(map(Table.model_validate_json, self.disk.states_in("card_table")))

    def record(self, address, text):
        pass

    def deliver(self, address, letter_id, parcel):
        asked = self.disk.who_is_asked()
        for player in self.players.values() if address == ROOM else ():
            own = [each for each in parcel["questions"] if asked.get(each["id"]) == player.address]
            if not player.by_post:
                player.letters.append(Read(self.loop.time(), letter_id, True, own))
        super().deliver(address, letter_id, parcel)

    async def _play(self, *_):
        chance = self.chance
        kinds = ("@{}:example.org", "@{}:example.org", "{}@example.org")
        guests = [chance.choice(kinds).format(name) for name in ("bob", "cat", "dan")]
        self.players = {who: Talker(who, self) for who in ["@ann:example.org", *guests]}
        for count in (1, 2):
            opening = f"!new limit off hands {count}\ninvite {' '.join(guests)}"
            self.players["@ann:example.org"].write(opening, ROOM)
            while sum(bool(table.deals) for table in self.tables()) < count:
                checks.the_game_ends(None, self.loop.time())
                await asyncio.sleep(HOUR)
        self.has_begun = True
        for _ in range(ROUNDS):
            for player in chance.sample(list(self.players.values()), 2):
                player.raise_a_question(chance.choice(["maple", "birch"]))
            await asyncio.sleep(chance.expovariate(1 / HOUR))
        while not self._is_calm():
            await asyncio.sleep(2 * HOUR)
        checks.no_bug_was_contained(sum(r.dispatcher.counts["faults"] for r in self._runners))
        self._check_the_answers()

    def _check_the_answers(self):
        self.counts["answers that acted"] = len(self.settled)
        for message_id, question in self.settled.items():
            player = self.players[question.address]
            answer = player.answers[message_id]
            if question.id not in player.could_mean(answer):
                raise Broken(f"misheard: {message_id} {answer} went to {question}")
