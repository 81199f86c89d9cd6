"""One reason for an advised move. `templates/reasons.j2` has a block for each kind."""

from dataclasses import dataclass
from typing import Literal

from tenpoint.pitch.cards import Card, Suit

ReasonKind = Literal[
    "top_trumps", "long_suit", "high_trump", "poor_suit", "likely", "no_higher", "scores_all",
    "goes_out", "stuck", "blocks", "stretch", "for_the_score", "steals", "moon", "moon_for_game",
    "moon_for_points", "last_stand", "partner_has_it", "only_the_moon", "best_suit", "unlikely",
    "scores_little", "no_risk", "defends", "will_call", "shuts_out", "long_odds", "has_room",
    "swaps", "has_no_room", "shares", "lowest_blank", "not_a_trump", "only_points", "then_discard",
    "calls", "calls_a_point", "calls_lower", "alone", "draws", "to_called", "forces", "top_of_suit",
    "plain_lead", "holds_back", "leads", "wins", "brings_home", "takes_the_lead", "tops",
    "best_chance", "guards", "feeds", "under_partner", "trusts", "wary", "ducks", "cheap",
    "counts_little", "partner_to_come", "least_loss", "called_to_fall", "to_third_side",
    "bid_is_lost", "gives_up", "stays", "least_risk", "no_safer_later", "is_points", "may_be_low",
    "is_a_ten",
]  # fmt: skip


@dataclass(frozen=True)
class Reason:
    kind: ReasonKind
    cards: tuple[Card, ...] = ()
    """The cards that the reason mentions."""
    kept: tuple[Card, ...] = ()
    """The player's own cards that the move saves for later."""
    threats: tuple[Card, ...] = ()
    """The unseen cards that could beat the advised card, if there are few enough to name."""
    suit: Suit | None = None
    number: int = 0
    chance: float | None = None
    """The chance of making the bid, or of being set."""
