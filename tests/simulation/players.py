"""Players who know only what their letters tell them, and who keep a note of what they sent."""

from tenpoint.tables.model.message import Message
from tests.support.chat import ROOM, channel_of

TRICKS = ("pause\nresume", "away for 1 day\nback", "stop\nback", "quiet {now}-{later}")


class Player:
    def __init__(self, address, world):
        self.address, self.world = address, world
        self.by_post = channel_of(address) == "mail"
        self.answers_left = float("inf")
        """When it runs out, they never move again."""
        self.stalls = False
        """Whether they then try to keep their turn, rather than vanish."""
        self.prompted = set()
        self.sent = {}
        """For each hand, takeback and turn, the move that they sent."""
        self._answered = set()
        self._last_in_room = None
        self._count = 0

    def read(self, letter_id, parcel):
        chance, lines, moves = self.world.chance, [], {}
        if "invites you" in parcel["text"]:
            lines.append("yes")
        if "Do you allow it?" in parcel["text"]:
            answer = "yes" if chance.random() < 0.8 else "no"
            self.world.loop.call_later(chance.uniform(0, 900), self.write, answer, None, letter_id)
        for hand in parcel["hands"]:
            deal, takebacks, step = hand["number"] - 1, hand["takebacks"], hand["step"]
            self.prompted.add((deal, takebacks, step))
            turn = (deal, takebacks, step or 0, bool(hand["legal"]) and hand["stuck"])
            early = hand["may_bid_early"] and chance.random() < 0.2
            if turn in self._answered or not (hand["legal"] or early) or self.answers_left <= 0:
                continue
            self._answered.add(turn)
            self.answers_left -= 1
            # The first few are the modest ones: a pass, a low bid, or a high card.
            move = chance.choice(hand["legal"][:3]) if hand["legal"] else "pass"
            moves[deal, takebacks, step or 0] = move = "pass" if move == "bid moon" else move
            lines.append(f"{hand['letter']} {move}")
        if lines:
            is_public = any(hand["legal"] for hand in parcel["hands"]) and not self.by_post
            is_public &= all(hand["legal"] for hand in parcel["hands"]) and chance.random() < 0.5
            is_early = not all(hand["legal"] for hand in parcel["hands"])
            delay = chance.expovariate(1 / 3600) if chance.random() < 0.8 and not is_early else 0.01
            self.world.loop.call_later(delay, self._answer, lines, moves, is_public, letter_id)

    def stir(self):
        has_stopped = self.prompted and self.answers_left <= 0
        if self.stalls and has_stopped and self.world.chance.random() < 0.5:
            self.world.counts["tricks"] += 1
            hour = self.world.loop.system_time().hour
            trick = self.world.chance.choice(TRICKS)
            self.write(trick.format(now=hour, later=(hour + 12) % 24), None)

    def send_again(self):
        """Repeat their last move in the room, this time as a reply to its prompt."""
        if self._last_in_room:
            text, letter_id = self._last_in_room
            self.write(text, None, letter_id)

    def _answer(self, lines, moves, is_public, letter_id):
        # A move in the room is tied to no prompt, so only its sender can see that it is stale.
        is_public = is_public and not any(key[:2] in self.world.undone for key in moves)
        self.sent |= moves
        if is_public:
            self._last_in_room = "\n".join(lines), letter_id
        self.write("\n".join(lines), ROOM if is_public else None, letter_id)
        if moves and self.world.befalls("double taps", 0.04):
            self.write("\n".join(lines), ROOM if is_public else None, letter_id)
        if moves and self.world.befalls("second thoughts", 0.12):
            regret = f"{lines[-1].split(' ')[0]} undo"
            for _ in range(2 if self.world.befalls("double taps", 0.2) else 1):
                delay = self.world.chance.uniform(0.1, 60)
                self.world.loop.call_later(delay, self.write, regret, None, letter_id)
        if moves and self.world.chance.random() < 0.1:
            self.write(f"say remark {self.address[:4]} {self._count}", None, letter_id)

    def write(self, text, room, letter_id=None):
        self._count += 1
        message = Message(
            id=f"{self.address} {self._count}",
            channel=channel_of(self.address),
            sender=self.address,
            name=self.address.strip("@")[:3].title(),
            text=text,
            sent_at=self.world.loop.now(),
            room=room,
        )
        self.world.networks[message.channel].post((message, None if room else letter_id))


class Parrot(Player):
    """Another bot, which has no seat. Once it has begun, it answers every message."""

    MOST = 20

    def __init__(self, address, world):
        super().__init__(address, world)
        self.heard = 0

    def stir(self):
        if not self._count and self.world.befalls("other bots", 0.01):
            self.write("Good day to you", None)

    def read(self, letter_id, parcel):
        self.heard += 1
        if self.heard < self.MOST:
            self.write(f"I have no command called {parcel['text'][:9]!r}", None)
