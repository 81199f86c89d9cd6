"""Why to keep or give the stock, or to discard, call or play a card. All from one seat's view."""

from collections.abc import Iterable
from dataclasses import replace

from tenpoint.pitch.awards import FOR_GAME, for_game
from tenpoint.pitch.cards import Card
from tenpoint.pitch.moves import Call, Discard, Give, Move, Play
from tenpoint.pitch.view import HAND_SIZE, SeatView
from tenpoint.robots import club
from tenpoint.robots.teaching.reason import Kind, Reason

_MOST_NAMED = 3
"""More cards than this are not worth listing."""
_ABOUT_ITS_WORTH = ("feeds", "trusts", "brings_home")


def for_move(view: SeatView, move: Move) -> list[Reason]:
    seen = _Seen(view)
    match move:
        case Play(card):
            reason = _follow(seen, card) if view.table.trick else _lead(seen, card)
            return [reason, *_worth(seen, card)] if reason.kind in _ABOUT_ITS_WORTH else [reason]
        case Call(card):
            return [_call(seen, card)]
        case Discard(card):
            return _discard(seen, card)
        case _:
            return [_stock(seen, move == Give())]


class _Seen:
    """What a player could work out about the cards."""

    def __init__(self, view: SeatView) -> None:
        self.view, self.table, self.ladder = view, view.table, view.table.ladder
        table = view.table
        known = {*view.dealt, *view.drawn, *view.cards, *view.discards, *table.shown, *table.played}
        self.unseen = self.ladder.sort(card for card in table.rules.deck if card not in known)
        self.trumps = self.ladder.among(view.cards)
        self.unbeatable = tuple(card for card in self.trumps if not self.threats(card))

    def threats(self, card: Card) -> tuple[Card, ...]:
        return tuple(other for other in self.unseen if self.table.beats(other, card))

    def few_threats(self, card: Card) -> tuple[Card, ...]:
        threats = self.threats(card)
        return threats if len(threats) <= _MOST_NAMED else ()

    def stays_with_holder(self, card: Card) -> bool:
        return self.table.rules.deuce == "holder" and self.ladder.ranks.get(card) == "2"

    def at_stake(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """Those that are worth having to whoever wins their trick, dearest first."""
        found = [card for card in cards if self._is_at_stake(card)]
        return tuple(sorted(found, key=lambda card: -self.ladder.points(card)))

    def kept(self, played: Card) -> tuple[Card, ...]:
        """The dearest of the other cards that could have been lost on this trick."""
        others = [card for card in self.view.playable if card not in (played, *self.unbeatable)]
        return self.at_stake(others)[:_MOST_NAMED]

    def may_be_low(self, card: Card) -> bool:
        """In a game with Low to be won, whether it is the lowest trump seen, and low enough."""
        rules = self.table.rules
        if not rules.is_small or rules.deuce == "holder":
            return False
        lowest = self.ladder.among([*self.view.cards, *self.table.played])[-1:]
        return card in lowest and self.ladder.ranks[card] in ("2", "3", "4", "5")

    def _is_at_stake(self, card: Card) -> bool:
        if self.table.rules.is_small and for_game(card) == FOR_GAME["10"]:
            return True
        is_point = bool(self.ladder.points(card)) and not self.stays_with_holder(card)
        return is_point or self.may_be_low(card)


def _stock(seen: _Seen, gives: bool) -> Reason:
    held = len(seen.trumps)
    if not gives:
        return Reason("has_room" if held < HAND_SIZE - 1 else "swaps", number=held)
    if held >= HAND_SIZE - 1:
        return Reason("has_no_room", number=held)
    return Reason("shares", seen.unbeatable)


def _discard(seen: _Seen, card: Card) -> list[Reason]:
    kind: Kind = "not_a_trump"
    if card in seen.ladder:
        kind = "only_points" if seen.ladder.points(card) else "lowest_blank"
    view, later = seen.view, []
    while view.excess > 1:
        view = replace(view, cards=tuple(other for other in view.cards if other != card))
        move = club.choose(view)
        assert isinstance(move, Discard)
        card = move.card
        later.append(card)
    return [Reason(kind), Reason("then_discard", tuple(later))] if later else [Reason(kind)]


def _call(seen: _Seen, card: Card) -> Reason:
    if card not in seen.unseen:
        return Reason("alone")
    if seen.at_stake([card]) and seen.unbeatable:
        return Reason("calls_a_point", seen.unbeatable[:1])
    return Reason("calls" if card == seen.unseen[0] else "calls_lower")


def _lead(seen: _Seen, card: Card) -> Reason:
    if card in seen.unbeatable:
        drawn = seen.at_stake(seen.ladder.among(seen.unseen))[:_MOST_NAMED]
        return Reason("draws", drawn, number=len(set(seen.view.allies) - seen.table.out))
    if seen.table.is_partner_hidden and seen.unseen[0] == seen.table.called:
        return Reason("to_called", seen.unseen[:1])
    if card not in seen.ladder:
        if not set(seen.threats(card)) - set(seen.ladder.ranks):
            return Reason("top_of_suit")
        if not seen.at_stake([card]):
            return Reason("plain_lead", kept=seen.trumps[:_MOST_NAMED])
    if seen.at_stake([card]):
        return _risked(seen, card)
    if threats := seen.few_threats(card):
        return Reason("forces", threats=threats)
    if seen.stays_with_holder(card):
        return Reason("stays")
    return Reason("leads", seen.unbeatable[:_MOST_NAMED], kept=seen.kept(card))


def _follow(seen: _Seen, card: Card) -> Reason:
    table, view = seen.table, seen.view
    assert table.winning
    best, is_ours = table.winning.card, table.winning.seat in view.allies
    later = set(table.after(view.seat))
    is_last = later <= set(view.allies)
    pot = seen.at_stake(played for _, played in table.trick)
    is_point = bool(seen.at_stake([card]))
    if table.beats(card, best):
        if not is_last and card not in seen.unbeatable:
            kind: Kind = "guards" if is_ours else "tops"
            return Reason(kind, (best,), threats=seen.few_threats(card), number=len(pot))
        if is_point and card not in seen.unbeatable:
            return Reason("brings_home", pot)
        is_partners_anyway = is_ours and (is_last or not seen.threats(best))
        return Reason("takes_the_lead" if is_partners_anyway else "wins", pot)
    if is_ours and (is_last or not seen.threats(best)):
        return Reason("feeds" if is_point else "under_partner", (best,))
    if seen.stays_with_holder(card):
        return Reason("stays")
    if is_point and is_ours and seen.few_threats(best):
        return Reason("trusts", (best,), threats=seen.few_threats(best))
    if is_point:
        may_be_saved = is_ours or (later & set(view.allies) and seen.threats(best))
        return _risked(seen, card) if may_be_saved else _given(seen, card, best)
    if is_ours:
        return Reason("wary", (best,))
    if winners := tuple(other for other in view.playable if table.beats(other, best)):
        return Reason("ducks", pot, kept=winners[:_MOST_NAMED])
    return Reason("cheap", (best,), kept=seen.kept(card))


def _risked(seen: _Seen, card: Card) -> Reason:
    """For a card that is worth having, on a trick that either side may win."""
    if _is_cheapest(seen, card):
        return Reason("least_risk")
    return Reason("no_safer_later", threats=seen.few_threats(card))


def _given(seen: _Seen, card: Card, best: Card) -> Reason:
    """For a card that is worth having, on a trick that the other side will win."""
    if _is_cheapest(seen, card):
        dearer = [c for c in seen.kept(card) if seen.ladder.points(c) > seen.ladder.points(card)]
        return Reason("least_loss", (best,), kept=tuple(dearer))
    others = tuple(other for other in seen.view.playable if other != card)
    return Reason("gives_up", kept=others[:1])


def _worth(seen: _Seen, card: Card) -> list[Reason]:
    """What makes a card worth having."""
    if points := seen.ladder.points(card):
        return [Reason("is_points", (card,), number=points)]
    return [Reason("may_be_low" if seen.may_be_low(card) else "is_a_ten", (card,))]


def _is_cheapest(seen: _Seen, card: Card) -> bool:
    playable, points = seen.view.playable, seen.ladder.points
    return len(seen.at_stake(playable)) == len(playable) and points(card) == min(
        map(points, playable)
    )
