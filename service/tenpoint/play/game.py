"""The course of a game: deal, move, score, end."""

from collections.abc import Collection
from dataclasses import replace

from tenpoint.model.deal import Deal, Made, Turn
from tenpoint.model.names import table_name
from tenpoint.model.notices import Note, Role, Why, note
from tenpoint.model.options import Options
from tenpoint.model.presence import is_covered
from tenpoint.model.seat import Seat
from tenpoint.model.table import Seeds, Stage, Table, names_by_side
from tenpoint.model.transaction import Transaction
from tenpoint.pitch.moves import MOON, Move, Trump
from tenpoint.pitch.scoring import Line, score_hand
from tenpoint.pitch.view import Phase
from tenpoint.play import asides, autoplay, epilogue, story, takebacks


def open_table(
    tx: Transaction, options: Options, channel: str, room: str | None, avoid: Collection[str] = ()
) -> Table:
    table = Table(
        id=tx.secret()[:24],
        name=table_name(tx, avoid),
        channel=channel,
        room=room,
        opener=None,
        options=options,
        seeds=Seeds(first=tx.secret()),
        seats=[Seat() for _ in options.rules.seats],
        opened_at=tx.now,
        active_at=tx.now,
    )
    tx.repo.add_table(table)
    return tx.touch(table)


def begin(tx: Transaction, table: Table) -> None:
    table.stage = Stage.PLAYING
    facts = {"teams": table.teams, "robots": table.robot_names, "variant": table.variant}
    table.report(note("game.begun", Role.LINE_UP, table=table.name, **facts))
    _deal_enough(tx, table)


def begin_with(tx: Transaction, table: Table, deck: str, dealer: int) -> Deal:
    """Begin with a deck that is not shuffled."""
    table.stage = Stage.PLAYING
    return _open_hand(tx, table, deck, dealer)


def make_move(tx: Transaction, table: Table, deal: Deal, seat: int, move: Move, how: Made) -> None:
    """Append a legal move, open the turns that follow, and score what it finishes."""
    before = table.public(deal)
    after = table.hand(deal).after(seat, move).table
    if how in (Made.TYPED, Made.ORDERED):
        deal.chosen_at[seat] = tx.cause
        autoplay.offer_ducking(tx, tx.person(table.people[seat]), table.hand(deal).view(seat), move)
    else:
        deal.automatic.append(len(deal.moves))
    if how is Made.BY_ROBOT:
        deal.by_robots.append(len(deal.moves))
    if how is not Made.TYPED and seat in table.people:
        deal.played_for_at[seat] = tx.now
    if seat in table.people and (how is Made.BY_ROBOT or is_covered(tx, table, seat)):
        deal.stood_in += range(len(before.events), len(after.events))[:1]
    if deal.turns[seat].is_asked and how not in (Made.TYPED, Made.ORDERED, Made.BY_ROBOT):
        # The player was asked for this move, so they must be told that it is no longer needed.
        feed = table.seats[seat].feed
        feed.is_awaited, feed.bookmark(deal.number).answered_at = True, len(before.events)
    deal.moves.append((seat, str(move)))
    takebacks.lapse(tx, table, deal)
    turn = deal.turns.pop(seat)
    if deal.takebacks and how is Made.TYPED:
        deal.answered[seat] = turn.model_copy(deep=True)
    for other in after.waiting:
        opened_at = max(tx.cause, turn.opened_at)
        deal.turns.setdefault(other, Turn(step=deal.steps_of(other), opened_at=opened_at))
    if after.phase is before.phase is Phase.DISCARD and seat in deal.turns:
        # To a player, all their discards are one move, so they share one clock.
        turn.step, turn.opened_at = deal.turns[seat].step, deal.turns[seat].opened_at
        turn.ask_again = True
        deal.turns[seat] = turn
    names = table.names
    for item in story.of_move(names, table.hand_name(deal), after, len(before.events)):
        story.extend(table.feed.unread, item)
    asides.after_move(tx, table, deal, seat, move, how)
    if len(after.tricks) > len(before.tricks):
        deal.trick_ended_at = tx.now
        autoplay.drop_lapsed_runs(table, deal)
    if isinstance(move, Trump) and not table.rules.is_small:
        _owe_cards(table, Why.REFILL)
    if after.phase is Phase.OVER:
        if deal is not table.open_deals[0] and after.pitcher is not None:
            teams = names_by_side(names, table.rules.teams)
            facts = {
                "letter": table.hand_name(deal),
                "taken": after.taken,
                "variant": table.variant,
            }
            table.report(note("story.played_out", Role.DEALING, teams=teams, **facts))
        _score(tx, table)


def end(tx: Transaction, table: Table, why: Note, winner: int | None = None) -> None:
    """Close the table. Hands that are still open are void."""
    table.report(why)
    _log_end(tx, table, winner)
    # A challenge's seed would give away the cards of those who have yet to play.
    if table.deals and not table.is_tutorial and not table.challenge:
        table.report(
            note(
                "game.over",
                Role.RESULT,
                table=table.name,
                teams=table.teams,
                winner=winner,
                scores=table.scores,
                sheet=[line.scores for line in table.sheet],
                target=table.rules.target,
                variant=table.variant,
                seed=table.seeds.first,
                later_seeds=[each.seed for each in table.seeds.later],
                void=[table.hand_name(deal) for deal in table.open_deals if table.hand_name(deal)],
                resigned=table.outcome.resigned is not None,
                moon=_deciding_moon(table),
                in_league=table.league is not None,
                decider=None if winner is None else epilogue.deciding_hand(table, winner),
                record=None if winner is None else epilogue.record_so_far(tx, table, winner),
            )
        )
    for deal in table.deals:
        deal.turns, deal.orders, deal.takeback = {}, {}, None
        deal.forgotten_holders = {}
    for seat in table.seats:
        seat.guest = None
    table.stage, table.outcome.winner, table.vote = Stage.OVER, winner, None
    table.talk = []


def _log_end(tx: Transaction, table: Table, winner: int | None) -> None:
    if table.deals and table.card_holders:
        outcome = "with no winner" if winner is None else " to ".join(map(str, table.scores))
        outcome += "" if table.outcome.resigned is None else ", by resignation"
        players = ", ".join(table.card_holders)
        tx.log(f"the game at table {table.name} ended {outcome}; its players: {players}")


def _deciding_moon(table: Table) -> bool | None:
    """If the game was staked on a moon, whether that was made."""
    last = table.sheet[-1] if table.sheet else None
    if last is None or last.winner is None or last.bid != MOON or table.rules.moon != "on":
        return None
    return last.made


def _deal_enough(tx: Transaction, table: Table) -> None:
    """Deal until enough hands are open. After `rules.deals`, a tie gets one hand at a time."""
    rules = table.rules
    while len(table.open_deals) < table.options.hands:
        number = len(table.deals)
        if rules.deals and number >= rules.deals and (table.open_deals or table.challenge):
            return
        dealer = rules.left_of(table.deals[-1].dealer) if number else table.shuffle.first_dealer()
        _open_hand(tx, table, " ".join(table.shuffle.deck(number)), dealer)


def _open_hand(tx: Transaction, table: Table, deck: str, dealer: int) -> Deal:
    number = len(table.deals)
    holders = {person: seat for seat, person in table.people.items()}
    deal = Deal(number=number, dealer=dealer, deck=deck, holders=holders)
    for seat in table.public(deal).waiting:
        deal.turns[seat] = Turn(step=0, opened_at=tx.cause)
    table.deals.append(deal)
    table.report(story.dealt(table.names[deal.dealer], number, table.hand_name(deal)))
    _owe_cards(table, Why.DEAL)
    return deal


def _owe_cards(table: Table, why: Why) -> None:
    for seat in table.seats:
        if seat.person and seat.feed.cards_owed in (None, Why.REFILL):
            seat.feed.cards_owed = why


def _score(tx: Transaction, table: Table) -> None:
    """Score finished hands strictly in deal order, and deal a new one for each."""
    for deal in table.open_deals:
        view = table.public(deal)
        if view.phase is not Phase.OVER:
            break
        deal.line = score_hand(view, table.scores, deal.number)
        if table.challenge:
            deal.line = replace(deal.line, winner=None)
        deal.orders, deal.answered = {}, {}
        deal.played_for_at = {}
        deal.forgotten_holders = {}
        told = story.scored_at(table, deal)
        if deal.line.winner is not None:
            end(tx, table, told, deal.line.winner)
            return
        table.report(told)
        if table.is_tutorial:
            end(tx, table, _last_lesson(tx, table, deal.line))
            return
        if table.challenge and len(table.sheet) == table.rules.deals:
            end(tx, table, note("challenge.finished", table=table.name, total=sum(table.margins)))
            return
    _deal_enough(tx, table)


def _last_lesson(tx: Transaction, table: Table, line: Line) -> Note:
    learner = tx.person(table.people[0])
    may_open = tx.policy.allows(learner.channel, learner.address)
    has_a_game = any(other.open_deals for other, _ in tx.seats_of(learner) if not other.is_tutorial)
    result = {"bid": line.bid, "made": line.made, "taken": line.taken}
    return note("tutorial.done", may_open=may_open, has_a_game=has_a_game, **result)
