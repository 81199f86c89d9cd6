"""The promises. Each check looks at what players sent and got, against the stored move log."""

import re
from collections import Counter
from datetime import timedelta

from tenpoint.incoming import bot_guard
from tenpoint.model.table import Table
from tenpoint.pitch.foresight import duck_card, equal_card
from tenpoint.render.filters import face
from tests.support.prompts import cards_in


class Broken(Exception):
    pass


def no_move_is_lost_or_invented(table, players, undone):
    for seat, address in table.people.items():
        player = players[address]
        for deal in table.deals:
            own = [(index, move) for index, (mover, move) in enumerate(deal.moves) if mover == seat]
            for step, (index, move) in enumerate(own):
                cuts = [undone[deal.number, count][0] for count in range(deal.takebacks)]
                takebacks = max((n for n, cut in enumerate(cuts, 1) if cut <= index), default=0)
                sent = player.sent.get((deal.number, takebacks, step))
                hand = table.hand(deal, index)
                view = hand.view(seat)
                if _has_kept_the_lead(view):
                    sent = player.runs.get((deal.number, takebacks, step), sent)
                has_no_choice = len(view.legal) <= max(1, view.excess)
                is_forced = hand.is_settled or (has_no_choice and not _would_tell(table, view))
                obvious = equal_card(view) or (player.ducks and duck_card(view))
                is_forced |= move == f"play {obvious}"
                could_not = sent not in map(str, view.legal) and player.answers_left <= 0
                if sent != move and not (could_not or (is_forced and sent is None)):
                    raise Broken(f"lost: {address} sent {sent} in hand {deal.number}, not {move}")


def _would_tell(table, view):
    """Whether a card that played itself would show others that it was the only one of its suit."""
    keeps_cards = view.table.phase == "play" and len(view.cards) > 1
    return table.rules.has_plain_suits and keeps_cards and len(table.people) > 1


def no_seat_is_taken(table, players):
    for player in players:
        seat = table.seat_of(player.address)
        if seat is None or (player.is_steady and table.seats[seat].attendance.covered):
            raise Broken(f"taken: {player.address} lost their seat")


def no_timer_is_late(late_by):
    if late_by > timedelta(minutes=10):
        raise Broken(f"late: after a suspend, a timer had been due for {late_by}")


def the_room_hears_the_end(room_log):
    if not any("Game over" in text for text in room_log):
        raise Broken("unheard: the room was not told the result")


def _has_kept_the_lead(view):
    table = view.table
    return table.tricks and not table.trick and table.winner_of(table.tricks[-1]).seat == view.seat


def nothing_is_done_twice(room_log):
    once_only = r"remark \S+ \d+|Table \w+ is open|\w+ sits down|deals hand \d+"
    said = Counter(re.findall(once_only, "\n".join(room_log)))
    if twice := [words for words, count in said.items() if count > 1]:
        raise Broken(f"twice: {twice}")


def no_letter_is_sent_twice(networks):
    if twice := [letter_id for network in networks for letter_id in network.sent_twice]:
        raise Broken(f"resent: {twice}")


def another_bot_is_not_answered_for_ever(parrot):
    if parrot.heard > bot_guard.MOST_IN_A_ROW:
        raise Broken(f"chatter: another bot got {parrot.heard} answers")


def no_card_is_misdelivered(written, undone):
    for address, text, state in written:
        table = Table.model_validate_json(state)
        seat = table.seat_of(address)
        own = (
            []
            if seat is None
            else [[*map(face, table.hand(d).held[seat])] for d in table.open_deals]
        )
        moves = [move for deal in table.deals for move in deal.moves]
        moves += [move for _, taken_back in undone.values() for move in taken_back]
        played = {face(move[5:]) for _, move in moves if move.startswith(("play", "call"))}
        if table.rules.discards == "up":
            played |= {face(card) for deal in table.deals for card in table.public(deal).shown}
            played |= {face(m[8:]) for _, moves in undone.values() for _, m in moves if "card" in m}
        for line in text.splitlines():
            if line.startswith(("I did not carry out “", "The rest of your message is done: “")):
                continue  # It quotes what was typed in that same place.
            cards = cards_in(line)
            if line.startswith("Your hand:"):
                is_theirs = cards in own
            else:
                is_theirs = set(cards) <= played.union(*own, _also_known(table, seat, line))
            if not is_theirs:
                raise Broken(f"shown: {address} read {line!r}")


def _also_known(table, seat, line):
    """The points left at the end of a hand, or cards that a line says were once the reader's."""
    hands = [table.hand(deal) for deal in table.deals]
    if " took " in line:
        over = [hand for hand in hands if hand.table.phase == "over"]
        return [face(card) for hand in over for held in hand.held for card in held]
    if seat is None or not re.search(
        "You have|You drew|Your new|gave you|for you|I'll lead|I(?:'ll)? play|go on to", line
    ):
        return []
    once = [hand.held[seat] + hand.drawn[seat] + hand.discards[seat] for hand in hands]
    return [face(card) for cards in once for card in cards]


def no_partner_is_named_early(written):
    """While a hand is the only one, nothing may go by who holds its called card."""
    for address, text, state in written:
        table = Table.model_validate_json(state)
        is_hidden = any(table.public(deal).is_partner_hidden for deal in table.open_deals)
        if len(table.deals) != 1 or table.deals[0].takebacks or not is_hidden:
            continue
        seat, hand = table.seat_of(address), table.hand(table.deals[0])
        holds_it = seat is not None and hand.table.called in hand.held[seat]
        if not holds_it and re.search("the partner[!.]|had the called|so far|others \\d", text):
            raise Broken(f"partner: {address} read {text!r}")


def untold_turns(table, players):
    """A chat asks for one move at a time, so there a prompt for any open turn will do for all."""
    untold = set()
    for seat, held in enumerate(table.seats):
        player = players.get(held.person)
        if player and player.stalls:
            continue  # Their prompts may be waiting for their quiet hours to end.
        deals = [deal for deal in table.open_deals if seat in deal.turns]
        turns = {(deal.number, deal.takebacks, deal.turns[seat].step) for deal in deals}
        told = turns & player.prompted if player else set()
        if not told or player.by_post:
            untold |= {(number, seat, step) for number, _, step in turns - told}
    return untold


def everyone_on_turn_is_told(untold):
    if untold:
        raise Broken(f"silence: nobody knows of these turns (hand, seat, step): {sorted(untold)}")


def the_game_ends(table, seconds):
    """`seconds` is how long since the game got any further. With None, the game's time is up."""
    is_late = seconds is None or seconds > 90 * 86400 or (table and len(table.sheet) > 200)
    if is_late and (not table or table.outcome.winner is None):
        raise Broken("endless: the game has no winner")


def no_bug_was_contained(faults):
    if faults:
        raise Broken("fault: see the log")
