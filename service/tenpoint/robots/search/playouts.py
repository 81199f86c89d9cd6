"""Playing a hand out from before its first card, by the fast path where the game has one."""

from collections.abc import Sequence

from tenpoint.pitch.rules import HouseRules
from tenpoint.robots.masks import Mask
from tenpoint.robots.search import standard_playout
from tenpoint.robots.search.family_playout import playout_for
from tenpoint.robots.search.odds import Outcome


def from_discards(
    rules: HouseRules, hands: Sequence[Mask], pitcher: int, undealt: Mask = 0, called: Mask = 0
) -> Outcome:
    """Each seat discards down to six, and then the hand is played."""
    if rules.has_standard_play:
        return Outcome(standard_playout.from_discards(hands, pitcher, rules.deuce == "holder"))
    return playout_for(rules).from_discards(hands, pitcher, undealt, called)


def from_stock(
    rules: HouseRules, hands: Sequence[Mask], stock: Mask, pitcher: int, give: bool
) -> Outcome:
    """The pitcher keeps or gives the `stock` (only its trumps), and then the hand is played."""
    taker = rules.partner_of(pitcher) if give else pitcher
    held = [cards | stock if seat == taker else cards for seat, cards in enumerate(hands)]
    return from_discards(rules, held, pitcher)
