"""What a signed-in browser can do: look at a page, and tap. Nothing here knows of HTTP.

Each method runs on the database's thread, and finds its player afresh from the browser's secret.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from tenpoint.model import web_access
from tenpoint.model.person import Person, PersonId
from tenpoint.model.transaction import Transaction
from tenpoint.runtime.dispatcher import Dispatcher
from tenpoint.runtime.unit_of_work import UnitOfWork
from tenpoint.views.waiting import moves_waiting
from tenpoint.web import pages, tapping
from tenpoint.web.answers import TapOutcome, TapOutcomes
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
    def __init__(self, uow: UnitOfWork, dispatcher: Dispatcher) -> None:
        self._uow, self._dispatcher = uow, dispatcher
        self._outcomes = TapOutcomes()
        uow.on_page_answers = self._outcomes.add

    def whose(self, secret: str) -> tuple[PersonId, str]:
        """The id and the address of the player who is signed in."""
        with self._as_player(secret) as (_, person):
            return person.id, person.address

    def open(self, secret: str, path: PagePath, trick: int | None, patient: bool = True) -> WebPage:
        """Like `look`, for a page that the player has gone to."""
        self._outcomes.moved_on_to(path, self.whose(secret)[0])
        return self.look(secret, path, trick, patient)

    def look(self, secret: str, path: PagePath, trick: int | None, patient: bool = True) -> WebPage:
        with self._as_player(secret, patient) as (tx, person):
            outcome = self._outcomes.shown_on(path, person)
            if (page := pages.page_at(tx, person, path, trick, outcome)) is None:
                raise NoSuchPage
            return page

    def most_urgent(self, secret: str, table_name: str = "", patient: bool = True) -> PagePath:
        """The hand to open from a prompt's link, which names a table, or on signing in."""
        with self._as_player(secret, patient) as (tx, person):
            waiting = moves_waiting(tx, person)
            waiting.sort(key=lambda move: (not move.on_turn, move.table != table_name))
            named = [table for table, _ in tx.seats_of(person) if table.name == table_name]
            if waiting or not named or not named[0].open_deals:
                return path_of(waiting[0]) if waiting else MY_TURNS
            return PagePath("table", named[0].id, named[0].open_deals[0].number + 1)

    def tap(self, secret: str, form: TapForm, banned_from: list[str]) -> TapOutcome:
        """Hand a tap to the tables. Once this returns, the tap is committed."""
        with self._as_player(secret) as (tx, person):
            if (message := tapping.as_message(tx, person, form)) is None:
                raise NoSuchPage
        message.banned_from = banned_from
        outcome = self._outcomes.begin(person.id, message, tx.now)
        self._dispatcher.receive(message)
        return outcome

    def after_tap(
        self, secret: str, form: TapForm, here: PagePath, outcome: TapOutcome, patient: bool = True
    ) -> PagePath:
        with self._as_player(secret, patient) as (tx, person):
            outcome.page, outcome.moved = tapping.next_page(tx, person, form, here, outcome)
            return outcome.page

    @contextmanager
    def _as_player(
        self, secret: str, patient: bool = False
    ) -> Iterator[tuple[Transaction, Person]]:
        """If `patient`, this raises RobotsAreMoving while robots move at one of their tables."""
        with self._uow.begin() as (tx, _):
            if (person := web_access.signed_in_as(tx, secret)) is None:
                raise SignedOut
            if patient and any(table.waits_for_robots for table in tx.repo.tables_of(person.id)):
                raise RobotsAreMoving
            yield tx, person
