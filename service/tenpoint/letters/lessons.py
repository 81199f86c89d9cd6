"""The tutorial's lesson for each turn. It depends on the position, so any legal move will do."""

from tenpoint.model.notices import Note, note
from tenpoint.model.table import Table
from tenpoint.pitch.cards import OFF_JACK, Suit, trump_card
from tenpoint.pitch.view import Phase, SeatView

TRUMP = Suit.HEARTS
"""The only trump suit for which the tutorial's deck works."""


def lesson(table: Table, view: SeatView, where: str) -> Note:
    """`where` is the table's name if the reader must type that before a move, or else empty."""
    public, (partner,) = view.table, view.allies
    step = str(public.phase)
    if public.phase is Phase.PLAY:
        step = ("trick", "off_jack", "trey", "rest")[min(len(public.tricks), 3)]
    return note(
        "tutorial.lesson",
        step=step,
        where=where,
        partner=table.short_names[partner],
        has_off_jack=trump_card(OFF_JACK, TRUMP) in view.cards,
        has_trey=trump_card("3", TRUMP) in view.cards,
        partner_is_winning=public.winning is not None and public.winning.seat == partner,
    )
