"""A table in each state that the page can show, for the checks of its looks."""

from tenpoint.model.policy import MAX_NAME_CHARS
from tenpoint.pitch.view import Phase
from tests.support.chat import FOUR, ROOM
from tests.support.club import league_of

SIX = (*FOUR, "eve", "fay")
SEATS = {"cutthroat players 2": 2, "cutthroat": 3, "five-handed": 5, "six-handed": 6}


class Scenes:
    """`pages` has, for each scene's name, who looks at it and at which address."""

    def __init__(self, chat, long_names=False):
        self.chat, self.pages, self._groups = chat, {}, 0
        self._name_length = MAX_NAME_CHARS if long_names else 0

    def people(self, count):
        self._groups += 1
        people = [f"{name}{self._groups}" for name in SIX[:count]]
        for name, who in zip(SIX, people, strict=False):
            self.chat.dm(who, f"name {name.title().ljust(self._name_length, 'W')}\nautoplay off")
        return people

    def table(self, game, options=""):
        host, *others = people = self.people(SEATS.get(game, 4))
        room = f"{ROOM}.{self._groups}"
        self.chat.say(host, f"!new {game} {options}", room)
        for who in others:
            self.chat.say(who, "join", room)
        return people, self.chat.table().name

    def play_to(self, name, is_wanted):
        """Play on until the oldest open hand is as wanted. Returns who is on turn in it."""
        while not is_wanted(self.chat.hand(0, name).table):
            self.chat.step(name)
        return self.chat.on_turn(0, name)

    def add(self, scene, who, name, number=None):
        table = self.chat.table(name)
        number = table.open_deals[0].number + 1 if number is None else number
        self.pages[scene] = who, f"table/{table.id}/{number or ''}"

    def turn(self, scene, game, is_wanted, options=""):
        _, name = self.table(game, options)
        self.add(scene, who := self.play_to(name, is_wanted), name)
        return who, name

    def build(self):
        def is_last_to_play(view):
            return len(view.trick) == view.rules.players - 1 and bool(view.tricks or view.called)

        who, name = self.turn("bid", "standard", lambda it: len(it.bids) == 2, "fast")
        self.pages["my-turns"] = who, ""
        self.add("early-bid", who, name, 4)
        self.turn("trump", "six-handed", lambda it: it.phase is Phase.TRUMP)
        self.turn("stock", "standard", lambda it: it.phase is Phase.STOCK)
        self.turn("call", "five-handed", lambda it: it.phase is Phase.CALL)
        self.turn("bid-of-six", "six-handed", lambda it: len(it.bids) == 5)
        for game in (*SEATS, "setback"):
            self.turn(f"play-{game.replace(' ', '-')}", game, is_last_to_play)

        people, name = self.table("standard", "fast")
        while len(self.chat.table(name).sheet) < 5:
            self.chat.step(name)
        who = self.play_to(name, lambda it: len(it.tricks) == 1 and len(it.trick) == 2)
        other = self.chat.table(name).people[self.chat.hand(0, name).table.trick[0].seat]
        self.chat.dm(other, "say Beat that one, if you can!")
        self.add("play", who, name)
        self.add("waiting", other, name)
        self.add("finished-hand", who, name, 2)
        self.add("score-sheet", who, name, 0)

        people, name = self.table("five-handed", "deals 2")
        self.chat.play_out(name)
        self.add("game-over", people[0], name, 0)
        self.add("last-hand", people[0], name, 2)
        _, name = self.turn("question", "standard", lambda it: len(it.bids) == 1)
        self.chat.dm(self.chat.table(name).people[self.chat.hand(0, name).table.bids[0][0]], "undo")
        self._club()
        return self

    def _club(self):
        people, earlier = self.people(5), set(self.chat.open_tables())
        league_of(self.chat, people, "Winter deals 1 rounds 3")
        for name in set(self.chat.open_tables()) - earlier:
            self.chat.play_out(name)
        self.chat.wait("1s")
        self.chat.say(people[0], "!challenge 1")
        for who in people[:3]:
            self.chat.say(who, "challenge join")
            self.chat.play_out(self.chat.table().name)
        with self.chat.uow.begin() as (tx, _):
            league, challenge = tx.contests_in(ROOM)
        self.chat.say(people[0], "!challenge end\nyes")
        self.pages["league"] = people[1], f"league/{league.id}"
        self.pages["challenge"] = people[1], f"challenge/{challenge.id}"
        self.pages["lists"] = people[1], ""
