"""Why a move is advised, in cards. `templates/reasons.j2` has a block for each kind."""

from dataclasses import dataclass
from typing import Literal

from tenpoint.pitch.cards import Card

Kind = Literal[
    "top_trumps", "long_suit", "high_trump", "likely", "no_higher", "scores_all", "goes_out",
    "stuck", "blocks", "stretch", "moon", "last_stand", "partner_has_it", "only_the_moon",
    "best_suit", "unlikely", "scores_little", "no_risk", "has_room", "swaps", "has_no_room",
    "shares", "lowest_blank", "not_a_trump", "only_points", "then_discard", "calls",
    "calls_a_point", "calls_lower", "alone", "draws", "forces", "top_of_suit", "plain_lead",
    "leads", "wins", "brings_home", "takes_the_lead", "tops", "guards", "feeds", "under_partner",
    "trusts", "wary", "ducks", "cheap", "least_loss", "gives_up", "stays", "least_risk",
    "no_safer_later", "is_points", "may_be_low", "is_a_ten", "to_called", "poor_suit",
]  # fmt: skip


@dataclass(frozen=True)
class Reason:
    kind: Kind
    cards: tuple[Card, ...] = ()
    """The cards that it speaks of."""
    kept: tuple[Card, ...] = ()
    """The player's own cards that the move saves for later."""
    threats: tuple[Card, ...] = ()
    """The unseen cards that could beat it, if there are few enough to name."""
    number: int = 0
    chance: float | None = None
    """Given only if it speaks for the move."""
