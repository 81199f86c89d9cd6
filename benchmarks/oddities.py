"""Moves that a partner would query. They are told from the cards, not by any robot's rules."""

from collections.abc import Iterator

from tenpoint.pitch.cards import Card, Suit
from tenpoint.pitch.moves import MOON, Bid, Discard, Move, Play, Trump
from tenpoint.pitch.view import SeatView


def oddities(view: SeatView, move: Move) -> Iterator[str]:
    match move:
        case Bid(amount) if amount != MOON and amount >= 0.9 * view.table.rules.points:
            if not any(card.startswith("A") for card in view.cards):
                yield "bid nine tenths of the points with no ace"
        case Trump(suit):
            if any(_outranks(view, other, suit) for other in Suit):
                yield "named a suit that another betters in every way"
        case Discard(card):
            ladder = view.table.ladder
            blanks = [other for other in ladder.among(view.cards) if not ladder.points(other)]
            if card in blanks[:-1]:
                yield "discarded above its lowest blank"
            if ladder.points(card) > 1:
                yield "discarded a trey"
        case Play(card):
            yield from _following(view, card) if view.table.trick else _leading(view, card)


def position(view: SeatView, move: Move) -> str:
    table = view.table
    tricks = [" ".join(f"{seat}:{card}" for seat, card in t) for t in (*table.tricks, table.trick)]
    contract = f"{table.pitcher} bid {table.bid} in {table.trump}"
    return f"{contract}; {' / '.join(tricks)}; {view.seat} has {' '.join(view.cards)}: {move}"


def _outranks(view: SeatView, one: Suit, other: Suit) -> bool:
    """Whether `one` is longer, at least as high card for card, and has as many points and twos."""
    ladders = [view.table.rules.ladder(suit) for suit in (one, other)]
    mine, its = ([list(at.ranks).index(card) for card in at.among(view.cards)] for at in ladders)
    my_points, its_points = (
        sum(at.points(card) or card == f"2{at.trump}" for card in view.cards) for at in ladders
    )
    is_higher = all(a <= b for a, b in zip(mine, its, strict=False))
    return len(mine) > len(its) and is_higher and my_points >= its_points


def _is_unbeatable(view: SeatView, card: Card) -> bool:
    table = view.table
    unseen = table.ladder.ranks.keys() - {*view.cards, *view.discards, *table.shown, *table.played}
    return card in table.ladder and not any(table.beats(other, card) for other in unseen)


def _leading(view: SeatView, card: Card) -> Iterator[str]:
    table, points = view.table, view.table.ladder.points
    if table.is_partner_hidden and table.called and _is_unbeatable(view, table.called):
        return
    sure = [other for other in view.cards if _is_unbeatable(view, other)]
    if card in sure[1:]:
        yield "led a sure winner below its highest"
    if sure and not table.tricks and card not in sure:
        yield "opened with a card that could be beaten, with the top trump in hand"
    if points(card) > 1 and card not in sure:
        if sure:
            yield "led a trey with the top trump in hand"
        elif not view.table.tricks and any(points(other) < 3 for other in view.playable):
            yield "led a trey to the first trick"


def _following(view: SeatView, card: Card) -> Iterator[str]:
    table, ladder = view.table, view.table.ladder
    assert table.winning
    best, later = table.winning.card, table.after(view.seat)
    if table.is_partner_hidden:
        return

    def given(card: Card) -> int:
        stays = table.rules.deuce == "holder" and ladder.ranks.get(card) == "2"
        return 0 if stays else ladder.points(card)

    is_decided = not later or _is_unbeatable(view, best)
    if table.winning.seat in view.allies:
        treys = [other for other in view.playable if given(other) > 1]
        if is_decided and treys and given(card) < 3 and not _is_unbeatable(view, treys[0]):
            yield "kept a trey from partner's sure trick"
        return
    takers = [other for other in view.playable if table.beats(other, best)]
    cheaper = [other for other in view.playable if given(other) < given(card)]
    if is_decided and card not in takers and cheaper:
        kind = "a trey" if given(card) > 1 else "a point"
        honours = [other for other in cheaper if ladder.ranks.get(other) in ("K", "Q")]
        if not {view.seat, table.winning.seat} & set(table.side_of(table.pitcher)):
            yield f"gave {kind} to a third side, against the pitcher"
        elif cheaper in (honours, [view.playable[0]]):
            yield f"gave {kind} to a lost trick, to keep a high card"
        else:
            yield f"gave {kind} to a lost trick, with a low card to spare"
    if not later and takers and card not in takers and any(given(c) > 1 for _, c in table.trick):
        yield "let a trey go by as last hand"
