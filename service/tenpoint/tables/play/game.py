"""The course of a game: deal, move, score, end."""

from tenpoint.pitch.moves import MOON, Move, Trump
from tenpoint.pitch.scoring import score_hand
from tenpoint.pitch.seats import left_of
from tenpoint.pitch.view import Phase
from tenpoint.tables.model.notices import Note, Role, Why, note
from tenpoint.tables.model.table import Deal, Stage, Table, Turn
from tenpoint.tables.model.transaction import Transaction
from tenpoint.tables.outgoing import story


def begin(tx: Transaction, table: Table) -> None:
    table.stage = Stage.PLAYING
    table.news.append(note("game.begun", table=table.name, teams=table.teams))
    for _ in range(table.options.hands):
        _deal(tx, table)


def make_move(tx: Transaction, table: Table, deal: Deal, seat: int, move: Move) -> None:
    """Append a legal move, open the turns that follow, and score what it finishes."""
    before = table.public(deal)
    after = table.hand(deal).after(seat, move).table
    deal.moves.append((seat, str(move)))
    turn = deal.turns.pop(seat)
    for other in after.waiting:
        opened_at = max(tx.cause, turn.opened_at)
        deal.turns.setdefault(other, Turn(step=deal.steps_of(other), opened_at=opened_at))
    if after.phase is before.phase is Phase.DISCARD and seat in deal.turns:
        # To a player, all their discards are one move, so they share one clock.
        turn.step, turn.opened_at = deal.turns[seat].step, deal.turns[seat].opened_at
        turn.ask_again = True
        deal.turns[seat] = turn
    if events := after.events[len(before.events) :]:
        story.extend(table.news, story.moves(table.names, table.letter(deal), events))
    if isinstance(move, Trump):
        _owe_cards(table, Why.REFILL)
    if after.phase is Phase.OVER:
        if deal is not table.open_deals[0]:
            facts = {"letter": table.letter(deal), "taken": after.taken}
            table.news.append(note("story.played_out", Role.STORY, teams=table.teams, **facts))
        _score(tx, table)


def end(table: Table, why: Note, winner: int | None = None) -> None:
    """Close the table. Hands that are still open are void."""
    table.news.append(why)
    if table.deals:
        last = table.sheet[-1] if table.sheet else None
        table.news.append(
            note(
                "game.over",
                Role.RESULT,
                table=table.name,
                teams=table.teams,
                winner=winner,
                scores=table.scores,
                sheet=[line.scores for line in table.sheet],
                target=table.options.rules.target,
                seed=table.seed,
                resigned=table.resigned is not None,
                moon=last.made if last and last.winner is not None and last.bid == MOON else None,
            )
        )
    for deal in table.deals:
        deal.turns, deal.orders = {}, {}
    for seat in table.seats:
        seat.guest, seat.guest_name = None, ""
    table.stage, table.winner, table.vote = Stage.OVER, winner, None


def _deal(tx: Transaction, table: Table) -> None:
    number = len(table.deals)
    deal = Deal(
        number=number,
        dealer=left_of(table.deals[-1].dealer) if number else table.shuffle.first_dealer(),
        deck=" ".join(table.shuffle.deck(number)),
        holders={person: seat for seat, person in table.people.items()},
    )
    for seat in table.public(deal).waiting:
        deal.turns[seat] = Turn(step=0, opened_at=tx.cause)
    table.deals.append(deal)
    table.news.append(story.dealt(table.names[deal.dealer], number, table.letter(deal)))
    _owe_cards(table, Why.DEAL)


def _owe_cards(table: Table, why: Why) -> None:
    for seat in table.seats:
        if seat.person and seat.owed is not Why.DEAL:
            seat.owed = why


def _score(tx: Transaction, table: Table) -> None:
    """Score finished hands strictly in deal order, and deal a new one for each."""
    scored = 0
    for deal in table.open_deals:
        view = table.public(deal)
        if view.phase is not Phase.OVER:
            break
        deal.line, deal.orders = score_hand(view, table.scores), {}
        scored += 1
        told = story.scored(table.names, deal.number, table.letter(deal), deal.line)
        if deal.line.winner is not None:
            end(table, told, deal.line.winner)
            return
        table.news.append(told)
    for _ in range(scored):
        _deal(tx, table)
