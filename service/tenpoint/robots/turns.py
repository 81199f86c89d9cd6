"""A turn to play as the whole table sees it, and the card that `club` would play from any hand."""

from collections.abc import Collection, Iterator, Sequence

from tenpoint.pitch.view import Played, TableView
from tenpoint.robots.cardplay import cardplay_for
from tenpoint.robots.layout import layout_at
from tenpoint.robots.masks import Mask


class TurnToPlay:
    def __init__(
        self,
        table: TableView,
        seat: int,
        earlier: Sequence[Sequence[Played]],
        trick: Sequence[Played],
        out: Collection[int],
    ) -> None:
        """`earlier` is the finished tricks, and `out` is who had been skipped by then."""
        rules = table.rules
        self._layout = layout = layout_at(table)
        self._cardplay = cardplay_for(rules)
        self._is_pitch = not earlier and not trick and seat == table.pitcher
        self._called = layout.bit[table.called] if table.called and not earlier else 0
        self._trick = layout.mask(card for _, card in trick)
        gone = layout.mask([*table.shown, *(card for done in earlier for _, card in done)])
        self.unplayed = layout.trumps & ~gone & ~self._trick
        """The trumps that the table has not seen."""
        self.best = 0
        if not trick:
            return
        winning = table.winner_of(tuple(trick))
        self.best = layout.bit[winning.card]
        self._led = layout.suit[layout.bit[trick[0].card]]
        order = rules.clockwise_from(trick[0].seat)
        later = {other for other in order[order.index(seat) + 1 :] if other not in out}
        side = next(side for side in rules.sides(table.pitcher, table.partner) if seat in side)
        self._ours = winning.seat in side
        self._to_come = bool(later - set(side)), bool(later & set(side))
        """Whether an opponent is still to play, and whether an ally is."""
        self._pot = sum(self._cardplay.value[layout.bit[card]] for _, card in trick)

    @classmethod
    def now(cls, table: TableView) -> "TurnToPlay":
        return cls(table, table.waiting[0], table.tricks, table.trick, table.out)

    def playable(self, mine: Mask) -> Mask:
        if self.best:
            return self._layout.playable(mine, self._led)
        return (mine & self._layout.trumps or mine) if self._is_pitch else mine

    def customary(self, mine: Mask, unseen: Mask) -> Mask:
        """The card that the rules of thumb pick. It ignores any duty to play a called card."""
        if not self.best:
            return self._cardplay.lead(mine, unseen, self._is_pitch, self._called)
        so_far = (self.playable(mine), unseen, self._trick, self.best, self._pot, self._ours)
        if self._called & unseen and any(self._to_come):
            return self._cardplay.follow_before_called(*so_far, self._called)
        return self._cardplay.follow(*so_far, *self._to_come)


def past_turns(table: TableView) -> Iterator[tuple[Played, TurnToPlay]]:
    """Each card played so far, with the turn at which it was played."""
    tricks: list[list[Played]] = []
    out: set[int] = set()
    for event in table.events:
        if event.kind == "out":
            out.add(event.seat)
        elif event.kind in ("lead", "play"):
            if event.kind == "lead":
                tricks.append([])
            played = Played(event.seat, event.cards[0])
            yield played, TurnToPlay(table, event.seat, tricks[:-1], tricks[-1], out)
            tricks[-1].append(played)
