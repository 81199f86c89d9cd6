"""The facts of a prompt. This is the one place where a letter gets its reader's cards."""

from typing import Any

from tenpoint.model.deal import Deal
from tenpoint.model.notices import Note, Role, ShowCards, Why, note
from tenpoint.model.table import Table, names_by_side
from tenpoint.model.transaction import Transaction
from tenpoint.pitch import foresight
from tenpoint.pitch.cards import OFF_JACK, OFF_RANKS
from tenpoint.pitch.moves import MOON, Bid, Discard, Play
from tenpoint.pitch.view import Phase
from tenpoint.timing import deadlines
from tenpoint.views.public import standing


def cards_note(
    tx: Transaction, table: Table, seat: int, hands: list[dict[str, Any]], looks: list[ShowCards]
) -> Note:
    """Each of `hands` is a hand's public facts with its `own_facts`."""
    turns = sum(hand["on_turn"] for hand in hands)
    is_reminder = any(look.why is Why.REMINDER for look in looks)
    was_stopped = turns and any(turn.stops for turn in table.turns_of(seat))
    running = deadlines.turn_clocks(tx, table, seat) if is_reminder or was_stopped else []
    deadline = min((clock.deadline for clock in running if clock.deadline), default=None)
    person = tx.person(table.people[seat])
    several_tables = len(tx.seats_of(person)) > 1
    for hand in hands:
        where = [table.name if several_tables else "", hand["letter"]]
        hand["where"] = "".join(f"{word} " for word in where if word)
    early = [hand["number"] for hand in hands if hand["may_bid_early"]]
    ours = table.scores[table.rules.team_of(seat)]
    return note(
        "cards.shown",
        Role.CARDS,
        **standing(tx, table, seat) | {"hands": hands},
        turns=turns,
        short_teams=names_by_side(table.short_names, table.rules.teams),
        partner=table.partner_name(seat),
        reminder=turns > 0 and is_reminder,
        nudged_by=next((look.nudged_by for look in looks if look.nudged_by), None),
        deadline=deadline and deadline - tx.ahead,
        last_warning=any(look.last_warning for look in looks),
        several_tables=several_tables,
        last_to_bid_early=early[-1] if early else None,
        ours=ours,
        theirs=sum(table.scores) - ours,
        lessons=list(dict.fromkeys(hand["phase"] for hand in hands if hand["teach"])),
        hints=table.options.hints,
        is_tutorial=table.is_tutorial,
        is_new=not any(person.knows(table.rules, phase) for phase in Phase),
    )


def early_note(hands: list[dict[str, Any]]) -> Note:
    """The invitation that follows `cards_note`, for the same `hands`."""
    early = [hand for hand in hands if hand["is_invited"]]
    return note("cards.early", hands=early, is_alone=len(hands) == 1)


def own_facts(
    table: Table, deal: Deal, seat: int, on_turn: bool, is_invited: bool, looks: list[ShowCards]
) -> dict[str, Any]:
    view = table.hand(deal).view(seat)
    legal = view.legal if on_turn else ()
    if is_invited:
        legal = tuple(map(Play, view.playable))
    orders = deal.orders.get(seat)
    may_bid = table.has_yet_to_bid(deal, seat)
    ranks = view.table.ladder.ranks if view.table.trump else {}
    off_cards = {ranks[card]: card for card in view.cards if ranks.get(card) in OFF_RANKS}
    discards = [move.card for move in reversed(legal) if isinstance(move, Discard)]
    return {
        "number": deal.number + 1,
        "cards": view.cards,
        "off_jack": off_cards.get(OFF_JACK),
        "off_cards": list(off_cards.values()),
        "holds_called_card": view.table.is_partner_hidden and view.table.called in view.cards,
        "on_turn": on_turn,
        "legal": [str(move) for move in legal],
        "excess": view.excess,
        "lowest_discards": discards[: view.excess],
        "me": table.names[seat],
        "partner": table.partner_name(seat),
        "after": [table.short_names[other] for other in view.table.after(seat)],
        "lowest": view.table.lowest_bid,
        "numbers_to_bid": len(range(view.table.lowest_bid, table.rules.points + 1)),
        "may_shoot_the_moon": Bid(MOON) in legal,
        "may_steal": Bid(view.table.bid) in legal,
        "stuck": view.table.dealer_is_stuck,
        "may_bid_early": may_bid and not on_turn and not (orders and (orders.bid or orders.auto)),
        "is_invited": is_invited,
        "holds_top_two": on_turn and len(foresight.sure_winners(view)) > 1,
        "lapse": deal.turns[seat].lapse if on_turn else None,
        "teach": bool(legal) and any(view.table.phase in look.teach for look in looks),
    }
