"""What one seat can work out about the unseen cards and the trick, once trump is named."""

from tenpoint.pitch.cards import Card
from tenpoint.pitch.view import Played, SeatView
from tenpoint.robots.layout import unseen_cards


class Outlook:
    def __init__(self, view: SeatView) -> None:
        self.view, self.table, self.ladder = view, view.table, view.table.ladder
        table, later = view.table, view.table.after(view.seat)
        self.unseen = self.ladder.sort(unseen_cards(view))
        self.trumps = self.ladder.among(view.cards)
        is_to_fall = table.is_partner_hidden and table.called in self.unseen and bool(later)
        self.to_fall = table.called if is_to_fall else None
        """The called card, if a later player should have to put it on this trick."""
        self.trick = table.trick
        """The trick so far. A called card that is still to fall counts as the pitcher's."""
        if table.trick and self.to_fall:
            assert table.pitcher is not None
            self.trick += (Played(table.pitcher, self.to_fall),)
        if table.trick and table.is_partner_hidden:
            # The pitcher has led, so all who are to come are defenders, but for the partner.
            defenders = len(later) - 1 if is_to_fall else len(later)
            self.opponent_to_come, self.ally_to_come = False, defenders > 0
        else:
            self.opponent_to_come = any(seat not in view.allies for seat in later)
            self.ally_to_come = any(seat in view.allies for seat in later)
        self.unbeatable = tuple(card for card in self.trumps if not self.threats(card))

    @property
    def winning(self) -> Played:
        """The card to beat, in a trick that has begun."""
        return self.table.winner_of(self.trick)

    @property
    def is_ours(self) -> bool:
        return self.winning.seat in self.view.allies

    @property
    def is_safe(self) -> bool:
        """Whether this seat's side will take the trick, whatever it plays."""
        return self.is_ours and self.keeps_the_trick(self.winning.card)

    @property
    def is_decided(self) -> bool:
        """Whether nobody who plays after this seat can beat the winning card."""
        is_last = not (self.opponent_to_come or self.ally_to_come)
        return is_last or not self.threats(self.winning.card)

    @property
    def winners(self) -> tuple[Card, ...]:
        """The playable cards that beat the winning one."""
        best = self.winning.card
        return tuple(card for card in self.view.playable if self.table.beats(card, best))

    def threats(self, card: Card) -> tuple[Card, ...]:
        """The unseen cards that beat `card`, high to low."""
        return tuple(other for other in self.unseen if self.table.beats(other, card))

    def keeps_the_trick(self, card: Card) -> bool:
        """Whether this seat's side takes the trick for certain, once `card` is winning it. That is
        so of any lead, if partner must play a called card that can't lose."""
        if not self.trick and self.to_fall and not self.threats(self.to_fall):
            return True
        return not (self.opponent_to_come and self.threats(card))

    def stays_with_holder(self, card: Card) -> bool:
        return self.table.rules.deuce == "holder" and self.ladder.ranks.get(card) == "2"

    def given(self, card: Card) -> int:
        """The points that go with a card to whoever wins its trick."""
        return 0 if self.stays_with_holder(card) else self.ladder.points(card)
