"""Choosing names for tables, robots and players, and finding whom a typed name means."""

from collections.abc import Collection, Mapping
from itertools import count
from typing import TypeVar

from tenpoint.model.notices import Refused
from tenpoint.model.table import Table
from tenpoint.model.transaction import Transaction

Key = TypeVar("Key")

TREES = (
    "maple", "birch", "cedar", "aspen", "willow", "alder", "larch", "spruce", "poplar", "walnut",
    "elm", "oak", "pine", "beech", "linden", "cypress", "juniper", "hickory", "redwood", "sycamore",
)  # fmt: skip
TABLE_NAME = rf"(?:{'|'.join(TREES)})[0-9]{{0,6}}"
ROBOTS = ("Rosie", "Otto", "Ivy", "Gus", "Nell", "Hugo")


def table_name(tx: Transaction, avoid: Collection[str] = ()) -> str:
    """A name that no live table has: a tree or, when those run out, a tree and a number."""
    choices: tuple[str, ...] = TREES
    for attempt in count():
        taken = {*tx.repo.names_in_use(choices), *avoid}
        if free := [name for name in choices if name not in taken]:
            return free[0]
        number = int(tx.secret(), 16) % 10 ** min(attempt + 1, 6)
        choices = tuple(f"{tree}{number}" for tree in TREES)
    raise AssertionError


def robot_name(table: Table) -> str:
    return distinct(table, next((name for name in ROBOTS if name not in table.names), ROBOTS[0]))


def distinct(table: Table, name: str, seat: int | None = None) -> str:
    """`name`, with a number if a seat other than `seat` has it already."""
    others = [other for number, other in enumerate(table.seats) if number != seat]
    return unlike(name, [other.name or other.called for other in others])


def unlike(name: str, others: Collection[str]) -> str:
    taken = {other.casefold() for other in others}
    choices = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(choice for choice in choices if choice.casefold() not in taken)


def seat_called(tx: Transaction, table: Table, typed: str) -> int:
    """The one seat that a typed name means. Refuses if it fits no seat, or several."""
    if len(found := seats_called(tx, table, typed)) != 1:
        names = [seat.called for seat in table.seats if seat.called]
        raise Refused("lobby.which_name" if found else "lobby.no_such_name", names=names)
    return found[0]


def seats_called(tx: Transaction, table: Table, typed: str) -> list[int]:
    known = {
        number: (seat.called, tx.person(seat.expected).address if seat.expected else "")
        for number, seat in enumerate(table.seats)
        if seat.called
    }
    return called(known, typed)


def called(known: Mapping[Key, tuple[str, str]], typed: str) -> list[Key]:
    """The keys in `known` whose (name, address) fits `typed`. Exact matches hide partial ones."""
    typed = typed.strip(" .!:").casefold()
    word = typed.removeprefix("@")
    exact, partly = [], []
    for key, (name, address) in known.items():
        if word == name.strip(" .!:").casefold() or typed == address.casefold():
            exact.append(key)
        elif word in name.casefold().split() or address.casefold().startswith(f"@{word}:"):
            partly.append(key)
    return exact or partly
