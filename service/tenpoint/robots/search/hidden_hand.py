"""What is known of the cards at another seat, once trump is named."""

from collections.abc import Iterator
from itertools import accumulate, product
from math import comb, perm
from random import Random
from typing import NamedTuple

from tenpoint.pitch.view import HAND_SIZE, Phase, TableView
from tenpoint.robots.bidding import bidding_for
from tenpoint.robots.cardplay import cardplay_for
from tenpoint.robots.layout import layout_at
from tenpoint.robots.masks import Mask, each
from tenpoint.robots.search import inference


class Story(NamedTuple):
    """One way for a seat to have come by a number of unseen trumps."""

    dealt: int
    """How many trumps, seen since or not, the seat had when it bid."""
    thrown: int
    """How many unseen trumps the seat has discarded face down."""
    plain: int
    """How many plain cards the seat still holds."""


class HiddenHand:
    def __init__(self, table: TableView, seat: int, plays: list[inference.SeenPlay]) -> None:
        self.seat = seat
        self._table = table
        self._layout = layout = layout_at(table)
        self._count = bidding_for(table.rules).count
        self._discard = cardplay_for(table.rules).discard
        self._plays = plays
        self._played = sum(play.card for play in plays)
        self._plain_played = (self._played & layout.plain).bit_count()
        self._bid = next((seen for seen in inference.bids(table) if seen.seat == seat), None)
        self._called = layout.bit[table.called] if table.called else 0
        self._unshown = layout.trumps & ~layout.mask(table.shown)
        own_events = [event for event in table.events if event.seat == seat]
        discards = [event for event in own_events if event.kind == "discard"]
        shown = layout.mask(card for event in discards for card in event.cards)
        self._seen_trumps = each(self._played & layout.trumps | shown)
        are_shown = discards and table.rules.discards == "up"
        self._owes_discards = table.phase is Phase.DISCARD and seat in table.waiting
        self._face_down = 0 if are_shown else table.discarded[seat]
        self.lacks = self._ruled_out()
        """The cards that the seat can't hold, given what it has played."""
        self._play_weights: dict[Mask, float] = {}
        stories: dict[int, dict[Story, int]] = {}
        for unseen, story, ways in self._stories():
            known = stories.setdefault(unseen, {})
            known[story] = known.get(story, 0) + ways
        self._stories_of = {
            unseen: (list(ways), list(accumulate(ways.values())))
            for unseen, ways in stories.items()
        }
        self.ways = {unseen: sum(ways.values()) for unseen, ways in stories.items()}
        """For each number of unseen trumps, the ways in which the deck could have given it."""

    def story(self, unseen: int, random: Random) -> Story:
        stories, weights = self._stories_of[unseen]
        return random.choices(stories, cum_weights=weights)[0] if len(stories) > 1 else stories[0]

    def kept(self, trumps: list[Mask], story: Story) -> Mask | None:
        """Which of these unseen trumps the seat still holds, or None if it can't have had them."""
        held, blanks = sum(trumps), self._layout.blanks
        for _ in range(story.thrown):
            # The seat may have discarded the very card that was then called.
            card = (held & self.lacks & self._called) or self._discard(held)
            if not card & blanks and (held | self._played) & blanks:
                return None
            held ^= card
        return None if held & self.lacks else held

    def bid_weight(self, trumps: list[Mask], story: Story, random: Random) -> float:
        """How well these unseen trumps explain the seat's bid, and a pitcher's suit and call."""
        if self._bid is None:
            return 1.0
        rules, had = self._table.rules, trumps + self._seen_trumps
        dealt = had if story.dealt == len(had) else random.sample(had, story.dealt)
        counted = self._count(sum(dealt))
        if self.seat != self._table.pitcher:
            return self._bid.side_suit_weight(counted)
        when_named = self._count(sum(had)) if rules.has_kitty else counted
        weight = self._bid.weight(counted) * inference.trump_weight(rules, when_named)
        if self._called:
            weight *= inference.call_weight(rules, self._called, sum(had), self._unshown)
        return weight

    def play_weight(self, held: Mask) -> float:
        if held not in self._play_weights:
            forced = 0 if self.seat == self._table.pitcher else self._called
            self._play_weights[held] = inference.play_weight(self._plays, held, forced)
        return self._play_weights[held]

    def _ruled_out(self) -> Mask:
        table, layout = self._table, self._layout
        if self.seat in table.out:
            return layout.trumps | layout.plain
        lacks = self._called if self._plays and self.seat != table.pitcher else 0
        for number, trick in enumerate(filter(None, (*table.tricks, table.trick))):
            is_pitch = number == 0 and trick[0].seat == self.seat == table.pitcher
            due = layout.trumps if is_pitch else layout.suit[layout.bit[trick[0].card]]
            mine = layout.mask(card for seat, card in trick if seat == self.seat)
            if mine and not mine & (due | layout.trumps):
                lacks |= due
        return lacks

    def _stories(self) -> Iterator[tuple[int, Story, int]]:
        """Each number of unseen trumps, a way to come by it, and how many deals go that way."""
        rules = self._table.rules
        drew, stock = self._later_cards()
        seen = len(self._seen_trumps)
        for dealt, drawn, found in product(self._dealt_trumps(), range(drew + 1), range(stock + 1)):
            trumps = dealt + drawn + found
            plain = 0
            if rules.has_plain_suits:
                plain = rules.dealt - dealt if rules.is_small else drew - drawn
            if story := self._story(dealt, trumps, plain):
                # Count which of the seat's cards were trumps, and then which ones it showed.
                places = comb(rules.dealt, dealt) * comb(drew, drawn) * comb(stock, found)
                showings = perm(trumps, seen) * perm(plain, self._plain_played)
                yield trumps - seen, story, places * showings

    def _story(self, dealt: int, trumps: int, plain: int) -> Story | None:
        """The story of a seat that had this many trumps and plain cards, or None if impossible."""
        table, played = self._table, len(self._plays)
        unseen = trumps - len(self._seen_trumps)
        left = min(HAND_SIZE, trumps + plain) - played
        if unseen < 0 or left < 0 or not self._fits_discards(trumps + plain):
            return None
        # Plain cards are taken to be discarded before trumps, where that fits.
        if table.phase is Phase.STOCK or self._owes_discards:
            thrown = max(0, self._face_down - plain)
        else:
            room = left if self._layout.trumps & ~self.lacks else 0
            thrown = max(0, unseen - room)
        still_plain = max(0, left - unseen + thrown)
        if thrown > self._face_down or still_plain > plain - self._plain_played:
            return None
        return None if left and self.seat in table.out else Story(dealt, thrown, still_plain)

    def _later_cards(self) -> tuple[int, int]:
        """How many cards the seat drew, and how many more it had from the stock or the kitty."""
        table, rules = self._table, self._table.rules
        if rules.has_kitty and self.seat == table.pitcher:
            return 0, len(rules.deck) - rules.players * rules.dealt
        return table.drew[self.seat], table.stock_size if table.stock_to == self.seat else 0

    def _dealt_trumps(self) -> range:
        table, drew = self._table, self._table.drew[self.seat]
        any_number = range(table.rules.dealt + 1)
        if not table.rules.has_refill:
            return any_number
        if self.seat == table.pitcher and not table.stock_size:  # The stock ran out.
            return any_number[: HAND_SIZE - drew + 1] if drew else any_number
        return range(HAND_SIZE - drew, HAND_SIZE - drew + 1) if drew else any_number[HAND_SIZE:]

    def _fits_discards(self, cards: int) -> bool:
        """Whether the seat could have had this many cards before any discard."""
        table, discarded = self._table, self._table.discarded[self.seat]
        if table.phase is Phase.STOCK:
            return True
        if self._owes_discards:
            return cards > HAND_SIZE + discarded
        return cards == HAND_SIZE + discarded if discarded else cards <= HAND_SIZE
