"""Players who know only what their letters tell them, and who keep a note of what they sent."""

from tenpoint.mail import bounces
from tenpoint.model.message import Message
from tenpoint.timing import clocks
from tests.support.chat import ROOM, channel_of

TRICKS = ("pause", "resume", "away for 1 day\nback", "stop\nback", "quiet {now}-{later}")


class Player:
    def __init__(self, address, world):
        self.address, self.world = address, world
        self.by_post = channel_of(address) == "mail"
        self.answers_left = float("inf")
        """When it runs out, they never move again."""
        self.stalls = False
        """Whether they then try to keep their turn, rather than vanish."""
        self.forges_bounces = self.by_post and world.chance.random() < 0.5
        """Whether they do that with bounces that blame the bot."""
        self.prompted = set()
        self.sent = {}
        """For each hand, takeback and turn, the move that they sent."""
        self.runs = {}
        """Likewise, the card that they asked to lead if they kept the lead."""
        self.ducks = world.chance.random() < 0.3
        self._answered, self._no_run = set(), set()
        self._played_early = {}
        self._last_in_room = None
        self._count = 0

    @property
    def is_steady(self):
        return self.answers_left == float("inf")

    def read(self, letter_id, parcel):
        chance, hands, lines, moves = self.world.chance, parcel["hands"], [], {}
        if "invites you" in parcel["text"]:
            lines += ["yes", *["duck on"] * self.ducks]
        if "Do you allow it?" in parcel["text"]:
            answer = "yes" if chance.random() < 0.8 else "no"
            self.world.loop.call_later(chance.uniform(0, 900), self.write, answer, None, letter_id)
        for hand in hands:
            turn = (hand["number"] - 1, hand["takebacks"], hand["step"] or 0)
            if hand["on_turn"]:
                self.prompted.add(turn)
            if move := self._choose(turn, hand):
                moves[turn] = move
                lines.append(f"{hand['letter']} {move}{self._run_on(turn, hand, move)}")
        if lines:
            is_public = bool(hands) and all(hand["on_turn"] for hand in hands) and not self.by_post
            is_public &= chance.random() < 0.5
            bids_early = not all(hand["legal"] for hand in hands)
            is_slow = chance.random() < 0.8 and not bids_early
            delay = chance.expovariate(1 / 3600) if is_slow else 0.01
            self.world.loop.call_later(delay, self._answer, lines, moves, is_public, letter_id)

    def _choose(self, turn, hand):
        chance = self.world.chance
        if hand["on_turn"] and turn in self._played_early and not hand["stuck"]:
            return self._played_early.pop(turn)  # It is still on its way, or they took it back.
        asked = (*turn, hand["on_turn"] and hand["stuck"])
        plays_early = hand["is_invited"] and chance.random() < 0.7
        bids_early = hand["may_bid_early"] and chance.random() < 0.2
        if not (hand["on_turn"] or plays_early or bids_early):
            return None
        if asked in self._answered or self.answers_left <= 0:
            return None
        self._answered.add(asked)
        self.answers_left -= 1
        # The first few are the modest ones: a pass, a low bid, or a high card.
        move = chance.choice(hand["legal"][:3]) if hand["legal"] else "pass"
        if plays_early:
            self.world.counts["early answers"] += 1
            self._played_early[turn] = move
            self._no_run.add(turn)
        elif bids_early:
            self._played_early[turn] = move
        return "pass" if move in self.world.hopeless_bids and not hand["stuck"] else move

    def _run_on(self, turn, hand, move):
        others = [other for other in hand["legal"] if other != move and other.startswith("play")]
        if not others or turn in self._no_run or self.world.chance.random() > 0.25:
            return ""
        self.world.counts["runs"] += 1
        deal, takebacks, step = turn
        self.runs[deal, takebacks, step + 1] = others[0]
        return f" then {others[0]}"

    def stir(self):
        has_stopped = self.prompted and self.answers_left <= 0
        if self.stalls and has_stopped and self.forges_bounces:
            self.world.counts["forged bounces"] += 1
            mail = self.world.networks["mail"]
            mail.happens(clocks.heard_from, self.address)
            mail.happens(bounces.bounced, self.address, bounces.Bounce.OUR_FAULT)
        elif self.stalls and has_stopped and self.world.chance.random() < 0.5:
            self.world.counts["tricks"] += 1
            hour = self.world.loop.system_time().hour
            trick = self.world.chance.choice(TRICKS)
            self.write(trick.format(now=hour, later=(hour + 16) % 24), None)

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
            spam = " casino" * (self.world.chance.random() < 0.3)
            self.write(f"say remark {self.address[:4]} {self._count}{spam}", None, letter_id)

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
