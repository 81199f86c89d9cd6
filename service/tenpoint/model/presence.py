"""Which players are present, and when a robot plays for one who isn't."""

from tenpoint.model.deal import Deal
from tenpoint.model.table import Table
from tenpoint.model.transaction import Transaction


def is_absent(tx: Transaction, table: Table, seat: int) -> bool:
    return tx.person(table.people[seat]).is_away(tx.now) or table.seats[seat].attendance.covered


def present(tx: Transaction, table: Table) -> list[int]:
    return [seat for seat in table.people if not is_absent(tx, table, seat)]


def may_cover(tx: Transaction, table: Table, seat: int) -> bool:
    """A robot moves for a person only to spare another person the wait."""
    others = any(other != seat for other in present(tx, table))
    return others and not table.pause.stops_clocks


def is_covered(tx: Transaction, table: Table, seat: int) -> bool:
    return table.robots_finish or (is_absent(tx, table, seat) and may_cover(tx, table, seat))


def robots_are_moving(tx: Transaction, table: Table) -> bool:
    """Whether a table is part way through its robots' moves. Giving advice doesn't count."""
    turns = ((deal, seat) for deal in table.open_deals for seat in table.movers(deal))
    return table.waits_for_robots and any(robot_moves(tx, table, *turn) for turn in turns)


def robot_moves(tx: Transaction, table: Table, deal: Deal, seat: int) -> bool:
    """Whether this open turn is a robot's to answer."""
    if table.seats[seat].person is None or deal.turns[seat].overdue:
        return True
    return (seat in deal.orders and deal.orders[seat].auto) or is_covered(tx, table, seat)
