"""The moves that wait for a player at a table, and which one a chat shows them next."""

from tenpoint.model.deal import Deal, Orders
from tenpoint.model.feed import Task, TaskKind
from tenpoint.model.presence import is_absent, robot_moves
from tenpoint.model.table import Table
from tenpoint.model.transaction import Transaction
from tenpoint.play.autoplay import is_invited_to_play


def task_in(tx: Transaction, table: Table, deal: Deal, seat: int) -> Task | None:
    """What a player is asked, or invited, to do in this hand."""
    orders = deal.orders.get(seat, Orders())
    if seat in deal.turns:
        kind = None if robot_moves(tx, table, deal, seat) else TaskKind.TURN
    elif table.has_yet_to_bid(deal, seat):
        is_settled = orders.bid or orders.auto or is_absent(tx, table, seat)
        kind = None if is_settled else TaskKind.EARLY_BID
    else:
        kind = TaskKind.EARLY_CARD if is_invited_to_play(tx, table, deal, seat) else None
    if kind is None:
        return None
    return Task(kind=kind, deal=deal.number, step=deal.steps_of(seat), takebacks=deal.takebacks)


def waiting(tx: Transaction, table: Table, seat: int) -> list[Task]:
    return [task for deal in table.open_deals if (task := task_in(tx, table, deal, seat))]


def choose_next(tx: Transaction, table: Table, seat: int) -> Task | None:
    """The task to put on show. Turns come before invitations to move early.

    Among equals, a hand in which the player's move could not be made comes first. Otherwise they
    stay with the hand that they have just moved in or are looking at. A skipped turn comes round
    again after all else, and a skipped invitation never does.
    """
    feed, tasks = table.seats[seat].feed, waiting(tx, table, seat)
    feed.skipped = [task for task in feed.skipped if task in tasks]
    looking_at = feed.on_show.deal if feed.on_show else None

    def order(task: Task) -> tuple[int, bool, bool, bool]:
        turn, is_answered = table.deals[task.deal].turns.get(seat), task.deal in feed.just_answered
        was_not_made = is_answered and turn is not None and turn.lapse is not None
        return task.kind, not was_not_made, not is_answered, task.deal != looking_at

    if fresh := [task for task in tasks if task not in feed.skipped]:
        return min(fresh, key=order)
    again = next((task for task in feed.skipped if task.kind is TaskKind.TURN), None)
    if again:
        feed.skipped.remove(again)
    return again
