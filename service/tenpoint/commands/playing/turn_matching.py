"""Finding the hand and turn that a typed move is for. If in doubt, the player is asked which."""

from collections.abc import Sequence

from tenpoint.commands import find
from tenpoint.commands.playing import hand_on_show, meaning
from tenpoint.commands.playing.seat_in_hand import SeatInHand
from tenpoint.commands.request import Request
from tenpoint.model.message import Choice, Shown
from tenpoint.model.notices import Ambiguous, NotShown, Refused, TakenBack, TooLate, note
from tenpoint.parsing.typed_move import TypedMove
from tenpoint.pitch.legality import Fault, IllegalMove
from tenpoint.pitch.view import Phase

_REFUSALS = {
    Fault.HAND_OVER: "refusal.hand_over",
    Fault.OUT_OF_TURN: "refusal.out_of_turn",
    Fault.WRONG_PHASE: "refusal.wrong_phase",
    Fault.DEALER_STUCK: "refusal.dealer_stuck",
    Fault.BID_TOO_LOW: "refusal.bid_too_low",
    Fault.BID_TOO_HIGH: "refusal.bid_too_high",
    Fault.NO_MOON: "refusal.no_moon",
    Fault.NOT_TRUMP: "refusal.not_trump",
    Fault.NOT_HELD: "refusal.not_held",
    Fault.POINT_CARD: "refusal.point_card",
    Fault.CALL_NOT_TRUMP: "refusal.call_not_trump",
    Fault.MUST_PITCH_TRUMP: "refusal.must_pitch_trump",
    Fault.MUST_FOLLOW: "refusal.must_follow",
    Fault.MUST_PLAY_CALLED: "refusal.must_play_called",
}


def find_hand(request: Request) -> SeatInHand:
    """The hand in which a move answers a turn or, if it is sent early, will answer one."""
    typed = request.typed_move

    def fits(place: SeatInHand) -> bool:
        return place.may_move and meaning.fits(typed, place.view.table)

    places = hand_on_show.among(request, hands_for(request), fits)
    for place in places:
        _check_no_switch(request, place)
    fitting = [place for place in places if meaning.fits(typed, place.view.table)]
    asking = [p for p in fitting if _was_open(request, p) or _was_invited_to_play(request, p)]
    offered = hand_on_show.offered_bid(request, places) if Phase.BID in typed.phases else None
    if asking and offered:
        raise which_hand(request, [*asking, offered], secret=bool(typed.cards))
    if offered:
        return _early_place(request, [offered])
    # With nothing asked, a bare "7" could as well be meant as a bid in another hand.
    if not asking and not (typed.is_bare and len(places) > 1):
        asking = [place for place in fitting if _may_answer_uninvited(request, place)]
    if asking:
        place = _only_possible(request, asking) if len(asking) > 1 else asking[0]
        _check_was_seen(request, place)
        return place
    early = [place for place in places if place.has_yet_to_bid]
    is_clear = not typed.is_bare or request.is_correction
    if early and request.in_private and Phase.BID in typed.phases and is_clear:
        return _early_place(request, early)
    refusal = _no_turn(request, places, typed)
    raise about(request, places[0], refusal) if len(places) == 1 else refusal


def turns_waiting(request: Request) -> list[SeatInHand]:
    """Each hand in which this move answers a turn that its sender was asked about."""
    places = [p for p in hands_for(request) if meaning.fits(request.typed_move, p.view.table)]
    due = [place for place in places if place.seat in place.deal.turns]
    return [p for p in due if was_prompted(request, p) or _waited_behind_a_prompt(request, p)]


def about(request: Request, place: SeatInHand, refusal: Refused) -> Refused:
    """Make any move that the refusal suggests name this hand and, if need be, its table."""
    table = place.table.name if len(request.tx.seats_of(request.person)) > 1 else ""
    refusal.note.facts["advice_for"] = f"{table} {place.hand_name}"
    return refusal


def hands_for(request: Request) -> list[SeatInHand]:
    """The hands that a message can be about: those whose cards its sender had been sent."""
    places = [SeatInHand(*found) for found in find.hands(request)]
    shown = {(item.table, item.deal) for item in request.message.answers or ()}
    replied_to = [place for place in places if (place.table.id, place.deal.number) in shown]
    check_no_takeback_since(request, replied_to or (places if request.bound_to is None else []))
    if request.bound_to is not None:
        if not replied_to:
            raise Refused("refusal.old_letter")
        return replied_to
    if not replied_to and any(
        _is_as_named(request, item) for item in request.message.answers or ()
    ):
        raise Refused("refusal.old_prompt")
    is_named = bool(request.hand_name) or request.typed_move.is_everywhere
    seen = [
        place
        for place in (places if request.typed_move.is_everywhere else replied_to or places)
        if _sent_before(request, place) or (is_named and _waited_behind_a_prompt(request, place))
    ]
    if not seen:
        raise Refused("refusal.cards_not_sent")
    return seen


def check_no_takeback_since(request: Request, places: Sequence[SeatInHand]) -> None:
    """Refuse a message that answers one of these hands as it stood before a takeback."""
    message = request.message
    for place in places:
        if not place.deal.takebacks:
            continue
        replied_to = [item for item in message.answers or () if place.is_in(item)]
        sent = replied_to or _sent_before(request, place)
        earliest = message.earliest or message.sent_at
        surely_seen = replied_to or [item for item in sent if item.at <= earliest]
        if sent and place.deal.takebacks not in [item.takebacks for item in surely_seen]:
            raise TakenBack("undo.overtaken")


def was_prompted(request: Request, place: SeatInHand) -> bool:
    """Whether the sender could have seen a prompt, or an invitation, for this seat's next move."""
    shown = _sent_before(request, place) if request.bound_to is None else request.bound_to
    name = (place.deal.takebacks, place.deal.steps_of(place.seat))
    return any(place.is_in(item) and (item.takebacks, item.step) == name for item in shown)


def replies_to_step_before(request: Request, place: SeatInHand, step: int) -> bool:
    """Whether the message replies to a letter that asked about an earlier move in this hand."""
    asked_about = [item.step for item in request.message.answers or () if place.is_in(item)]
    return any(other is not None and other < step for other in asked_about)


def which_hand(
    request: Request, places: Sequence[SeatInHand], *, secret: bool = False, text: str = ""
) -> Refused:
    hands = [place.label for place in places]
    tries = {place.table.name for place in places if place.table.challenge}
    is_one_of_several = len(tries) == 1 and not all(place.table.challenge for place in places)
    text = text or request.text
    facts = {"text": text, "challenge": min(tries) if is_one_of_several else None}
    refusal = Ambiguous("refusal.which_hand", secret=secret, hands=hands, **facts)
    for place in places:
        deal, is_asked = place.deal, place.seat in place.deal.turns or place.may_play_early
        step = deal.steps_of(place.seat) if is_asked else None
        at, takebacks = request.message.sent_at, deal.takebacks
        shown = Shown(table=place.table.id, deal=deal.number, step=step, takebacks=takebacks, at=at)
        refusal.choices.append(
            Choice(table=place.table.name, hand=place.hand_name, text=text, shown=shown)
        )
    return refusal


def bid_in_full(typed: TypedMove, place: SeatInHand) -> str | None:
    """The full command, such as `bid 7`, for an early bid, where a bare number is not accepted."""
    rules = place.table.rules
    if not typed.amounts or not rules.min_bid <= typed.amounts[0] <= rules.points:
        return None
    return f"bid {typed.amounts[0]} {typed.suit.name.lower() if typed.suit else ''}"


def refusal_for(fault: Fault, place: SeatInHand) -> Refused:
    view = place.view
    secret = fault.is_secret or view.table.phase is Phase.DISCARD
    return Refused(
        _REFUSALS[fault],
        secret=secret,
        lowest=view.table.lowest_bid,
        bid=view.table.bid,
        trump=view.table.trump,
        cards=view.cards if secret else (),
        playable=view.playable if secret and view.table.phase is Phase.PLAY else (),
        led=view.table.led,
        variant=place.table.variant,
    )


def _is_as_named(request: Request, shown: Shown) -> bool:
    """Whether `shown` is a hand, and the line names no other table or hand."""
    if shown.deal is None:
        return False
    table = request.tx.repo.table(shown.table)
    hand = table.hand_name(table.deals[shown.deal])
    return request.table_name in (None, table.name) and request.hand_name in (None, hand)


def _check_was_seen(request: Request, place: SeatInHand) -> None:
    """Refuse a move that was written for an earlier turn, or before this trick could be seen."""
    deal = place.deal
    if replies_to_step_before(request, place, deal.steps_of(place.seat)):
        is_invited = place.seat not in deal.turns
        raise Refused("refusal.old_invitation" if is_invited else "refusal.old_turn")
    is_new_trick = deal.trick_ended_at and deal.trick_ended_at > request.message.sent_at
    if is_new_trick and not was_prompted(request, place):
        raise Refused("refusal.unseen_trick")


def _check_no_switch(request: Request, place: SeatInHand) -> None:
    """Ask which hand is meant, if this one has only just replaced another that the move may fit."""
    if (earlier := hand_on_show.just_switched_from(request, place)) is None:
        return
    if earlier.may_move and not meaning.fits(request.typed_move, earlier.view.table):
        return
    refusal = which_hand(request, [earlier, place] if earlier.may_move else [place])
    refusal.preface = [note("refusal.just_switched", letter=place.hand_name)]
    raise refusal


def _waited_behind_a_prompt(request: Request, place: SeatInHand) -> bool:
    """Whether this turn was one of those that waited while the sender had another hand on show."""
    turn = place.deal.turns.get(place.seat)
    if request.by_mail or place.table.options.hands == 1 or not (turn and turn.asked_at):
        return False
    is_in_time = turn.asked_at <= request.message.sent_at
    return is_in_time and bool(hand_on_show.last_prompt(request, place.table))


def _sent_before(request: Request, place: SeatInHand) -> list[Shown]:
    """A record of each letter that showed the sender this hand before they wrote."""
    shown = request.tx.repo.shown(request.person.address, place.table.id, place.deal.number)
    return [item for item in shown if item.at <= request.message.sent_at]


def _was_open(request: Request, place: SeatInHand) -> bool:
    if (turn := place.deal.turns.get(place.seat)) is None:
        return False
    if request.bound_to is None and turn.opened_at <= request.message.sent_at:
        return True
    return was_prompted(request, place)


def _was_invited_to_play(request: Request, place: SeatInHand) -> bool:
    """Whether the sender had been invited to play early to this trick. They may answer again."""
    return request.in_private and place.may_play_early and was_prompted(request, place)


def _may_answer_uninvited(request: Request, place: SeatInHand) -> bool:
    """Whether the sender may play early unasked: in private chat, once the trick is decided."""
    if not request.in_private or request.bound_to is not None or _was_overtaken(request):
        return False
    opened = [turn.opened_at for turn in place.deal.turns.values()]
    return place.may_play_early and max(opened) <= request.message.sent_at


def _only_possible(request: Request, asking: list[SeatInHand]) -> SeatInHand:
    typed = request.typed_move
    possible = [place for place in asking if _may_be_meant(place, typed)]
    if any(place.may_play_early for place in possible):
        # A number that is too low for the bid that is due may still be meant as that bid.
        possible = [p for p in asking if p in possible or p.view.table.phase is Phase.BID]
    if len(possible) != 1:
        raise which_hand(request, possible or asking, secret=bool(typed.cards))
    return possible[0]


def _may_be_meant(place: SeatInHand, typed: TypedMove) -> bool:
    """Whether the move could be meant for this hand.
    A card that is held counts, even if it can't be played just now."""
    try:
        place.moves(typed)
    except IllegalMove as error:
        return error.fault in (Fault.MUST_FOLLOW, Fault.MUST_PITCH_TRUMP, Fault.MUST_PLAY_CALLED)
    except Refused:
        pass  # The move fits this hand, though it needs to be more precise.
    return True


def _was_overtaken(request: Request) -> bool:
    return any(table.seats[seat].attendance.overtaken for table, seat in find.games(request))


def _early_place(request: Request, early: list[SeatInHand]) -> SeatInHand:
    # If a robot has just bid for the player, their late bid must not go to another hand.
    if not (request.hand_name or request.message.is_tap) and _was_overtaken(request):
        raise TooLate("refusal.too_late", early=True)
    asked_to_bid = {shown.table for shown in request.bound_to or () if shown.step == 0}
    if not request.hand_name and any(place.table.id in asked_to_bid for place in early):
        raise Refused("refusal.old_letter")
    if len(early) > 1:
        raise which_hand(request, early)
    return early[0]


def _no_turn(request: Request, places: list[SeatInHand], typed: TypedMove) -> Refused:
    mine = [place for place in places if place.seat in place.deal.turns]
    if due := [place for place in mine if _was_open(request, place)]:
        if len(typed.cards) > 1 and all(p.view.table.phase is Phase.PLAY for p in due):
            return Refused("refusal.several_cards")
        hands = [place.label | {"phase": place.view.table.phase} for place in due]
        return Refused("refusal.other_move_due", hands=hands)
    if _was_overtaken(request):
        return TooLate("refusal.too_late", early=False)
    if request.bound_to and (mine or any(shown.step is not None for shown in request.bound_to)):
        return Refused("refusal.old_letter")
    if mine:
        return Refused("refusal.too_early")
    elsewhere = any(table.turns_of(seat) for table, seat in find.games(request))
    if not places or (elsewhere and not request.hand_name and not request.by_mail):
        return NotShown("refusal.not_shown")
    waiting = [
        place.label | {"name": place.table.names[seat], "phase": place.view.table.phase}
        for place in places
        for seat in place.deal.turns
    ]
    early = [place for place in places if place.has_yet_to_bid]
    could_bid = Phase.BID in typed.phases and bool(early)
    could_play = Phase.PLAY in typed.phases and any(place.may_play_early for place in places)
    facts = {"could_bid": could_bid, "could_play": could_play and request.bound_to is None}
    place = (early or places)[0]
    bid, variant = bid_in_full(typed, place), place.table.variant
    return Refused("refusal.not_your_turn", waiting=waiting, variant=variant, bid=bid, **facts)
