"""Players who know only what their letters tell them, and who keep a note of what they sent."""

from tenpoint.tables.message import Message
from tests.support.chat import ROOM, channel_of


class Player:
    def __init__(self, address, world):
        self.address, self.world = address, world
        self.by_post = channel_of(address) == "mail"
        self.answers_left = float("inf")
        """When it runs out, they vanish for good."""
        self.prompted = set()
        self.sent = {}
        """For each hand and turn, the move that they sent."""
        self._answered = set()
        self._count = 0

    def read(self, letter_id, parcel):
        chance, lines, moves = self.world.chance, [], {}
        if "invites you" in parcel["text"]:
            lines.append("yes")
        for hand in parcel["hands"]:
            deal, step = hand["number"] - 1, hand["step"]
            self.prompted.add((deal, step))
            turn = (deal, step or 0, bool(hand["legal"]) and hand["stuck"])
            early = hand["may_bid_early"] and chance.random() < 0.2
            if turn in self._answered or not (hand["legal"] or early) or self.answers_left <= 0:
                continue
            self._answered.add(turn)
            self.answers_left -= 1
            # The first few are the modest ones: a pass, a low bid, or a high card.
            move = chance.choice(hand["legal"][:3]) if hand["legal"] else "pass"
            moves[deal, step or 0] = move = "pass" if move == "bid moon" else move
            lines.append(f"{hand['letter']} {move}")
        if lines:
            is_public = any(hand["legal"] for hand in parcel["hands"]) and not self.by_post
            is_public &= all(hand["legal"] for hand in parcel["hands"]) and chance.random() < 0.5
            is_early = not all(hand["legal"] for hand in parcel["hands"])
            delay = chance.expovariate(1 / 3600) if chance.random() < 0.8 and not is_early else 0.01
            self.world.loop.call_later(delay, self._answer, lines, moves, is_public, letter_id)

    def _answer(self, lines, moves, is_public, letter_id):
        self.sent |= moves
        self.write("\n".join(lines), ROOM if is_public else None, letter_id)
        if moves and self.world.befalls("double taps", 0.04):
            self.write("\n".join(lines), ROOM if is_public else None, letter_id)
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
