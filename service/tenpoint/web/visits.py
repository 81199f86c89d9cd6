"""What a signed-in browser can do: look at a page, and tap. Nothing here knows of HTTP.

Each method runs on the database's thread, and finds its player afresh from the browser's secret.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from tenpoint.model import web_access
from tenpoint.model.notices import note
from tenpoint.model.person import Person, PersonId
from tenpoint.model.presence import robots_are_moving
from tenpoint.model.transaction import Transaction
from tenpoint.runtime.dispatcher import Dispatcher
from tenpoint.runtime.unit_of_work import UnitOfWork
from tenpoint.views.game import may_see
from tenpoint.views.waiting import moves_waiting
from tenpoint.web import pages, tapping
from tenpoint.web.answers import PageAnswers, TapOutcome, next_turn_on
from tenpoint.web.pages import WebPage
from tenpoint.web.paths import MY_TURNS, PagePath, path_of
from tenpoint.web.tapping import TapForm


class SignedOut(Exception):
    pass


class NoSuchPage(Exception):
    """The page does not exist, or is not for this player. They are not told which."""


class RobotsAreMoving(Exception):
    """A page drawn now would show how long each robot thinks, which tells of its cards."""


class Visits:
    """With `may_wait`, a method raises RobotsAreMoving, to be called again once they have moved."""

    def __init__(self, uow: UnitOfWork, dispatcher: Dispatcher) -> None:
        self._uow, self._dispatcher = uow, dispatcher
        self._answers = PageAnswers()
        uow.on_page_answers = self._answers.add

    def whose(self, secret: str) -> tuple[PersonId, str]:
        """The id and the address of the player who is signed in."""
        with self._as_player(secret) as (_, person):
            return person.id, person.address

    def open(
        self, secret: str, path: PagePath, trick: int | None, may_wait: bool = True
    ) -> WebPage:
        """The page that a player has gone to. They are done with any answer on another page."""
        with self._as_player(secret) as (tx, person):
            self._answers.moved_on_to(person.id, path)
            return self._page(tx, person, path, trick, may_wait)

    def redraw(self, secret: str, path: PagePath, trick: int | None) -> WebPage:
        """A page that is open already, as it is now."""
        with self._as_player(secret) as (tx, person):
            return self._page(tx, person, path, trick, may_wait=True)

    def most_urgent(self, secret: str, table_name: str = "") -> PagePath:
        """The hand to open from a prompt's link, which names a table, or on signing in."""
        with self._as_player(secret) as (tx, person):
            waiting = moves_waiting(tx, person)
            waiting.sort(key=lambda move: (not move.on_turn, move.table != table_name))
            if waiting:
                return path_of(waiting[0])
            for table, _ in tx.seats_of(person):
                if table.name == table_name and table.open_deals:
                    return PagePath("table", table.id, table.open_deals[0].number + 1)
            return MY_TURNS

    def tap(self, secret: str, form: TapForm, banned_from: list[str]) -> TapOutcome:
        """Hand a tap to the tables. Once this returns, the tap is committed."""
        with self._as_player(secret) as (tx, person):
            if (message := tapping.as_message(tx, person, form)) is None:
                raise NoSuchPage
        message.banned_from = banned_from
        outcome = self._answers.begin(person.id, message.id, tx.now)
        self._dispatcher.receive(message)
        return outcome

    def after_tap(
        self, secret: str, form: TapForm, here: PagePath, outcome: TapOutcome, may_wait: bool = True
    ) -> PagePath:
        """The page to open next, once the tap and the robots' answers to it have been played."""
        with self._as_player(secret) as (tx, person):
            tables = [tx.repo.find_table(form.about)]
            tables += tx.repo.tables_of(person.id) if form.deal is None else []
            if any(table and table.waits_for_robots for table in tables):
                if may_wait:
                    raise RobotsAreMoving
                outcome.notes.append(note("web.robots_first"))
            outcome.page, outcome.moved = tapping.next_page(tx, person, form, here, outcome)
            outcome.turn = next_turn_on(tx, person.id, outcome.page)
            return outcome.page

    def _page(
        self, tx: Transaction, person: Person, path: PagePath, trick: int | None, may_wait: bool
    ) -> WebPage:
        table = tx.repo.find_table(path.id) if path.kind == "table" else None
        if may_wait and table and may_see(table, person.id) and robots_are_moving(tx, table):
            raise RobotsAreMoving
        if (page := pages.page_at(tx, person, path, self._answers, trick)) is None:
            raise NoSuchPage
        return page

    @contextmanager
    def _as_player(self, secret: str) -> Iterator[tuple[Transaction, Person]]:
        with self._uow.begin() as (tx, _):
            if (person := web_access.signed_in_as(tx, secret)) is None:
                raise SignedOut
            yield tx, person
