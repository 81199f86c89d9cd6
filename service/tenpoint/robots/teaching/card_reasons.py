"""Why to keep or give the stock, or to discard, call or play a card. All from one seat's view.

A reason says only what is so in the position. `tests/robots/test_reasons.py` checks each kind.
"""

from collections.abc import Iterable
from dataclasses import replace

from tenpoint.pitch.awards import FOR_GAME, for_game
from tenpoint.pitch.cards import Card
from tenpoint.pitch.moves import Call, Discard, Give, Move, Play
from tenpoint.pitch.view import HAND_SIZE, SeatView
from tenpoint.robots import club
from tenpoint.robots.outlook import Outlook
from tenpoint.robots.teaching.reason import Reason, ReasonKind

_MOST_NAMED = 3
"""More cards than this are not worth listing."""
_ABOUT_ITS_WORTH = ("feeds", "trusts", "brings_home", "best_chance")


def for_move(view: SeatView, move: Move) -> list[Reason]:
    seen = _Seen(view)
    match move:
        case Play(card) if view.table.trick:
            reason = _follow(seen, card)
            called = [Reason("called_to_fall", (seen.to_fall,))] if seen.to_fall else []
            worth = [_worth(seen, card)] if reason.kind in _ABOUT_ITS_WORTH else []
            return [*called, reason, *worth]
        case Play(card):
            return [_lead(seen, card)]
        case Call(card):
            return [_call(seen, card)]
        case Discard(card):
            return _discard(seen, card)
        case _:
            return [_stock(seen, move == Give())]


class _Seen(Outlook):
    """An outlook, with which cards are worth a mention."""

    @property
    def pot(self) -> tuple[Card, ...]:
        return self.at_stake(card for _, card in self.trick)

    def few_threats(self, card: Card) -> tuple[Card, ...]:
        threats = self.threats(card)
        return threats if len(threats) <= _MOST_NAMED else ()

    def at_stake(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """The `cards` that are well worth winning, most points first."""
        found = [card for card in cards if self.is_at_stake(card)]
        return tuple(sorted(found, key=lambda card: -self.ladder.points(card)))

    def is_at_stake(self, card: Card) -> bool:
        is_a_ten = self.for_game(card) == FOR_GAME["10"]
        return bool(self.given(card)) or is_a_ten or self.may_be_low(card)

    def for_game(self, card: Card) -> int:
        return for_game(card) if self.table.rules.is_small else 0

    def kept(self, played: Card) -> tuple[Card, ...]:
        """The most valuable other cards that could have been lost on this trick."""
        others = [card for card in self.view.playable if card not in (played, *self.unbeatable)]
        return self.at_stake(others)[:_MOST_NAMED]

    def may_be_low(self, card: Card) -> bool:
        """Whether Low is won in a trick, and `card` is the lowest trump that this seat has seen."""
        rules = self.table.rules
        if not rules.is_small or rules.deuce == "holder":
            return False
        return card in self.ladder.among([*self.view.cards, *self.table.played])[-1:]

    def is_cheapest(self, card: Card) -> bool:
        """Whether every playable card is worth winning, and none gives fewer points than this."""
        playable = self.view.playable
        are_all_dear = all(map(self.is_at_stake, playable))
        return are_all_dear and self.given(card) == min(map(self.given, playable))


def _stock(seen: _Seen, gives: bool) -> Reason:
    held = len(seen.trumps)
    if not gives:
        return Reason("has_room" if held < HAND_SIZE else "swaps", number=held)
    if held >= HAND_SIZE - 1:
        return Reason("has_no_room", number=held)
    return Reason("shares", seen.unbeatable)


def _discard(seen: _Seen, card: Card) -> list[Reason]:
    kind: ReasonKind = "not_a_trump"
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
    if seen.is_at_stake(card) and seen.unbeatable:
        return Reason("calls_a_point", seen.unbeatable[:1])
    return Reason("calls" if card == seen.unseen[0] else "calls_lower")


def _lead(seen: _Seen, card: Card) -> Reason:
    if card in seen.unbeatable:
        drawn = seen.at_stake(seen.ladder.among(seen.unseen))[:_MOST_NAMED]
        return Reason("draws", drawn, number=int(seen.ally_to_come))
    if seen.to_fall and seen.keeps_the_trick(card):
        return Reason("to_called", (seen.to_fall,))
    if card not in seen.ladder and not set(seen.threats(card)) - set(seen.ladder.ranks):
        return Reason("top_of_suit")
    if seen.is_at_stake(card):
        return _risked(seen, card)
    if seen.stays_with_holder(card):
        return Reason("stays")
    count = seen.for_game(card)
    if card not in seen.ladder:
        return Reason("plain_lead", kept=seen.trumps[:_MOST_NAMED], number=count)
    if threats := seen.few_threats(card):
        return Reason("forces", threats=threats, number=count)
    if seen.unbeatable:
        return Reason("holds_back", kept=seen.unbeatable[:_MOST_NAMED], number=count)
    return Reason("leads", kept=seen.kept(card), number=count)


def _follow(seen: _Seen, card: Card) -> Reason:
    if card in seen.winners:
        return _over_the_best(seen, card)
    best = seen.winning.card
    if seen.is_safe and seen.is_at_stake(card):
        return Reason("feeds", (best,))
    if seen.is_safe:
        return Reason("under_partner", (best,), seen.at_stake(seen.view.playable)[:_MOST_NAMED])
    if seen.stays_with_holder(card):
        return Reason("stays")
    if not seen.is_ours:
        return _under_opponent(seen, card, best)
    if not seen.is_at_stake(card):
        return Reason("wary", (best,), number=seen.for_game(card))
    threats = seen.few_threats(best)
    return Reason("trusts", (best,), threats=threats) if threats else _risked(seen, card)


def _over_the_best(seen: _Seen, card: Card) -> Reason:
    is_point = seen.is_at_stake(card)
    if not seen.keeps_the_trick(card):
        kind: ReasonKind = "best_chance" if is_point else "guards" if seen.is_ours else "tops"
        best, threats = seen.winning.card, seen.few_threats(card)
        return Reason(kind, (best,), threats=threats, number=len(seen.pot))
    if is_point and seen.threats(card):
        return Reason("brings_home", seen.pot)
    return Reason("takes_the_lead" if seen.is_safe else "wins", seen.pot)


def _under_opponent(seen: _Seen, card: Card, best: Card) -> Reason:
    winners = seen.winners[:_MOST_NAMED]
    if not seen.is_at_stake(card):
        if winners:
            worth = tuple(it for _, it in seen.trick if seen.is_at_stake(it) or seen.for_game(it))
            return Reason("ducks", worth, winners, number=len(seen.table.after(seen.view.seat)))
        if count := seen.for_game(card):
            return Reason("counts_little", (best,), number=count)
        return Reason("cheap", (best,), kept=seen.kept(card))
    if seen.ally_to_come and seen.threats(best):
        return Reason("partner_to_come", (best,))
    if winners or not seen.is_cheapest(card):
        view = seen.view
        assert view.table.pitcher is not None
        bidders = view.table.side_of(view.table.pitcher)
        if seen.is_decided and not {view.seat, seen.winning.seat} & set(bidders):
            return Reason("to_third_side")
        higher = tuple(other for other in view.playable if seen.ladder.is_higher(other, card))
        return Reason("gives_up", kept=higher[:1])
    dearer = [other for other in seen.kept(card) if seen.given(other) > seen.given(card)]
    return Reason("least_loss", (best,), kept=tuple(dearer))


def _risked(seen: _Seen, card: Card) -> Reason:
    """The reason to play a valuable card to a trick that either side may win."""
    if seen.is_cheapest(card) and not seen.unbeatable and not seen.table.rules.is_small:
        return Reason("least_risk")
    return Reason("no_safer_later", threats=seen.few_threats(card))


def _worth(seen: _Seen, card: Card) -> Reason:
    if points := seen.ladder.points(card):
        return Reason("is_points", (card,), number=points)
    return Reason("is_a_ten" if seen.for_game(card) == FOR_GAME["10"] else "may_be_low", (card,))
