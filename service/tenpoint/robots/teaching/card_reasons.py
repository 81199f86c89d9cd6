"""Why to keep or give the stock, or to discard, call or play a card. All from one seat's view."""

from collections.abc import Iterable
from dataclasses import replace

from tenpoint.pitch.awards import FOR_GAME, for_game
from tenpoint.pitch.cards import Card
from tenpoint.pitch.moves import Call, Discard, Give, Move, Play
from tenpoint.pitch.view import HAND_SIZE, SeatView
from tenpoint.robots import club
from tenpoint.robots.layout import unseen_cards
from tenpoint.robots.teaching.reason import Reason, ReasonKind

_MOST_NAMED = 3
"""More cards than this are not worth listing."""
_ABOUT_ITS_WORTH = ("feeds", "trusts", "brings_home", "best_chance")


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
        self.unseen = self.ladder.sort(unseen_cards(view))
        self.trumps = self.ladder.among(view.cards)
        self.unbeatable = tuple(card for card in self.trumps if not self.threats(card))
        self.pot = self.at_stake(card for _, card in self.table.trick)

    def threats(self, card: Card) -> tuple[Card, ...]:
        return tuple(other for other in self.unseen if self.table.beats(other, card))

    def few_threats(self, card: Card) -> tuple[Card, ...]:
        threats = self.threats(card)
        return threats if len(threats) <= _MOST_NAMED else ()

    def stays_with_holder(self, card: Card) -> bool:
        return self.table.rules.deuce == "holder" and self.ladder.ranks.get(card) == "2"

    def at_stake(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """The `cards` that are worth something to whoever wins their trick, most points first."""
        found = [card for card in cards if self._is_at_stake(card)]
        return tuple(sorted(found, key=lambda card: -self.ladder.points(card)))

    def kept(self, played: Card) -> tuple[Card, ...]:
        """The most valuable other cards that could have been lost on this trick."""
        others = [card for card in self.view.playable if card not in (played, *self.unbeatable)]
        return self.at_stake(others)[:_MOST_NAMED]

    def may_be_low(self, card: Card) -> bool:
        """Whether Low is won in a trick, and `card` is the lowest trump seen and at most a 5."""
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
    if seen.unbeatable:
        return Reason("holds_back", kept=seen.unbeatable[:_MOST_NAMED])
    return Reason("leads", kept=seen.kept(card))


def _follow(seen: _Seen, card: Card) -> Reason:
    table, view = seen.table, seen.view
    assert table.winning
    best = table.winning.card
    is_last = set(table.after(view.seat)) <= set(view.allies)
    is_ours = table.winning.seat in view.allies
    is_safe = is_ours and (is_last or not seen.threats(best))
    is_point = bool(seen.at_stake([card]))
    if table.beats(card, best):
        if is_last or card in seen.unbeatable:
            if is_point and card not in seen.unbeatable:
                return Reason("brings_home", seen.pot)
            return Reason("takes_the_lead" if is_safe else "wins", seen.pot)
        kind: ReasonKind = "best_chance" if is_point else "guards" if is_ours else "tops"
        return Reason(kind, (best,), threats=seen.few_threats(card), number=len(seen.pot))
    if is_safe and is_point:
        return Reason("feeds", (best,))
    if is_safe:
        return Reason("under_partner", (best,), kept=seen.at_stake(view.playable)[:_MOST_NAMED])
    if seen.stays_with_holder(card):
        return Reason("stays")
    if not is_ours:
        return _under_opponent(seen, card, best)
    if not is_point:
        return Reason("wary", (best,))
    threats = seen.few_threats(best)
    return Reason("trusts", (best,), threats=threats) if threats else _risked(seen, card)


def _under_opponent(seen: _Seen, card: Card, best: Card) -> Reason:
    table, view = seen.table, seen.view
    winners = tuple(other for other in view.playable if table.beats(other, best))[:_MOST_NAMED]
    if not seen.at_stake([card]):
        if winners:
            return Reason("ducks", seen.pot, kept=winners)
        if table.rules.is_small and for_game(card):
            return Reason("counts_little", (best,), number=for_game(card))
        return Reason("cheap", (best,), kept=seen.kept(card))
    if set(table.after(view.seat)) & set(view.allies) and seen.threats(best):
        return Reason("partner_to_come", (best,))
    if winners or not _is_cheapest(seen, card):
        others = tuple(other for other in view.playable if other != card)
        return Reason("gives_up", kept=others[:1])
    dearer = [c for c in seen.kept(card) if seen.ladder.points(c) > seen.ladder.points(card)]
    return Reason("least_loss", (best,), kept=tuple(dearer))


def _risked(seen: _Seen, card: Card) -> Reason:
    """The reason to play a valuable card to a trick that either side may win."""
    if _is_cheapest(seen, card) and not seen.table.rules.is_small:
        return Reason("least_risk")
    return Reason("no_safer_later", threats=seen.few_threats(card))


def _worth(seen: _Seen, card: Card) -> list[Reason]:
    if points := seen.ladder.points(card):
        return [Reason("is_points", (card,), number=points)]
    return [Reason("may_be_low" if seen.may_be_low(card) else "is_a_ten", (card,))]


def _is_cheapest(seen: _Seen, card: Card) -> bool:
    """Whether every playable card is worth having, and none is worth less than this."""
    playable, points = seen.view.playable, seen.ladder.points
    if len(seen.at_stake(playable)) < len(playable):
        return False
    return points(card) == min(map(points, playable))
