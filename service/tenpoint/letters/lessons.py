"""The tutorial's lesson for each turn. It depends on the position, so any legal move will do."""

from tenpoint.model.notices import Note, note
from tenpoint.pitch.cards import OFF_JACK, Suit, trump_card
from tenpoint.pitch.view import Phase
from tenpoint.views.player import PlayerView

TRUMP = Suit.HEARTS
"""The only trump suit for which the tutorial's deck works."""


def welcome(view: PlayerView) -> list[Note]:
    """The tutorial's opening words, if this is its first turn."""
    is_first_turn = view.is_tutorial and view.hands[0].phase is Phase.BID
    return [note("tutorial.welcome", partner=view.partner)] if is_first_turn else []


def lesson(view: PlayerView) -> Note:
    (hand,) = view.hands
    step = str(hand.phase)
    if hand.phase is Phase.PLAY:
        step = ("trick", "off_jack", "trey", "rest")[min(hand.tricks_played, 3)]
    return note(
        "tutorial.lesson",
        step=step,
        where=hand.where,
        partner=hand.partner,
        has_off_jack=trump_card(OFF_JACK, TRUMP) in hand.cards,
        has_trey=trump_card("3", TRUMP) in hand.cards,
        partner_is_winning=any(it.wins and it.name == hand.partner for it in hand.trick),
    )
