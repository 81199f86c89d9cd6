"""Why to bid or to pass, and why to name a suit."""

from itertools import takewhile

from tenpoint.pitch.cards import Suit
from tenpoint.pitch.moves import MOON, Bid, Pass
from tenpoint.pitch.view import Phase, SeatView
from tenpoint.robots.search import moon
from tenpoint.robots.search.comparing import Option
from tenpoint.robots.teaching.reason import Reason, ReasonKind

GOOD_ODDS = 0.6
"""A chance of making a bid that is high enough to give as a reason for bidding."""
_RISKY = 0.35
"""A chance of being set that is high enough to give as a reason for passing."""
_NOTABLE = 0.05
"""A difference between two chances that is worth a mention."""


def for_suit(view: SeatView, suit: Suit) -> list[Reason]:
    return _strength(view, suit) + _the_call(view, suit)


def _the_call(view: SeatView, suit: Suit) -> list[Reason]:
    rules = view.table.rules
    lacking = next(card for card in rules.ladder(suit).ranks if card not in view.cards)
    return [Reason("will_call", (lacking,))] if rules.partners == "called" else []


def _strength(view: SeatView, suit: Suit) -> list[Reason]:
    ladder = view.table.rules.ladder(suit)
    trumps = ladder.among(view.cards)
    if top := tuple(takewhile(lambda card: card in trumps, ladder.ranks)):
        return [Reason("top_trumps", top)]
    if len(trumps) >= view.table.rules.dealt / 2:
        return [Reason("long_suit", number=len(trumps))]
    higher = tuple(takewhile(lambda card: card not in trumps, ladder.ranks))
    if len(higher) <= 2:
        return [Reason("high_trump", trumps[:1], threats=higher)]
    return [Reason("poor_suit")] if view.table.phase is Phase.TRUMP else []


def for_bid(view: SeatView, options: list[Option]) -> list[Reason]:
    """The reasons for the first of `options`, which is the advised bid or pass."""
    best, table = options[0], view.table
    if not isinstance(best.move, Bid):
        partners_bid = [Reason("partner_has_it")] if table.pitcher in view.allies else []
        return partners_bid + _for_pass(view, options)
    assert best.suit
    made, amount = best.result.made, best.move.amount
    strength = for_suit(view, best.suit)
    if amount == MOON:
        odds = Reason("moon", chance=made) if made >= moon.LIKELY else Reason("last_stand")
        return [*strength, odds, Reason("moon_for_game" if best.result.won else "moon_for_points")]
    if amount == table.bid:
        strength.append(Reason("steals"))
    results = {option.move: option.result for option in options}
    if made < GOOD_ODDS:
        if table.dealer_is_stuck and amount == table.lowest_bid:
            return [Reason("stuck"), *_the_call(view, best.suit)]
        nobody_else_would = view.seat == table.dealer and table.pitcher is None
        why: ReasonKind = "for_the_score"
        if not nobody_else_would and table.pitcher not in view.allies:
            is_urgent = results[Pass()].lost - best.result.lost >= 2 * _NOTABLE
            why = "blocks" if is_urgent else "stretch"
        return [*strength, Reason("long_odds", chance=made), Reason(why)]
    reasons = [*strength, Reason("likely", number=amount, chance=made)]
    if higher := results.get(Bid(amount + 1)):
        if best.result.won >= GOOD_ODDS:
            reasons.append(Reason("goes_out"))
        elif table.rules.scoring == "taken":
            is_a_jump = amount > table.lowest_bid and view.seat != table.dealer
            reasons.append(Reason("shuts_out" if is_a_jump else "scores_all"))
        elif made - higher.made >= _NOTABLE:
            reasons.append(Reason("no_higher", number=amount + 1, chance=1 - higher.made))
    return reasons


def _for_pass(view: SeatView, options: list[Option]) -> list[Reason]:
    table, rules = view.table, view.table.rules
    cheapest = next(option for option in options if option.move == view.legal[1])
    if cheapest.move == Bid(MOON):
        return [Reason("only_the_moon")]
    assert cheapest.suit
    made, amount = cheapest.result.made, table.lowest_bid
    trumps = rules.ladder(cheapest.suit).among(view.cards)
    best_suit = Reason("best_suit", trumps, suit=cheapest.suit)
    if 1 - made > _RISKY:
        return [best_suit, Reason("unlikely", number=amount, chance=1 - made)]
    if rules.scoring == "bid" and amount <= rules.points / 2:
        return [best_suit, Reason("scores_little", number=amount)]
    defends = [] if table.pitcher in (None, *view.allies) else [Reason("defends")]
    return [best_suit, Reason("no_risk", number=amount), *defends]
