"""Choosing the views and the template for each of a signed-in player's pages."""

from typing import NamedTuple

from tenpoint.contests import challenges
from tenpoint.letters import lessons
from tenpoint.model.notices import Note, Role, note
from tenpoint.model.person import Person
from tenpoint.model.table import Stage, Table
from tenpoint.model.transaction import Transaction
from tenpoint.render.wording import Reader
from tenpoint.views import hands
from tenpoint.views.game import game_view, may_see, reader_seat, score_sheet
from tenpoint.views.player import player_view
from tenpoint.views.public import rules_told
from tenpoint.web import contest_pages
from tenpoint.web.answers import PageAnswers
from tenpoint.web.chart import score_chart
from tenpoint.web.paths import PagePath
from tenpoint.web.surroundings import Surroundings, surroundings

RECENT_GAMES_LISTED = 5


class WebPage(NamedTuple):
    content: Note
    reader: Reader


def page_at(
    tx: Transaction,
    person: Person,
    path: PagePath,
    answers: PageAnswers,
    trick: int | None = None,
) -> WebPage | None:
    """None if there is no such page, or if this player may not see it."""
    around = surroundings(tx, person, path, answers)
    if path.kind == "table":
        content = _of_table(tx, person, path, trick, around)
    elif path.kind:
        content = contest_pages.page_of(tx, person, path, around)
    else:
        content = _my_turns(tx, person, around)
    reader = Reader(on_page=True, reader_zone=person.settings.timezone, clock_ahead=tx.ahead)
    return WebPage(content, reader) if content else None


def _my_turns(tx: Transaction, person: Person, around: Surroundings) -> Note:
    past = tx.repo.past_tables_of(person.id, RECENT_GAMES_LISTED)
    past = [table for table in past if table.deals and may_see(table, person.id)]
    return note(
        "web_lists.my_turns",
        Role.CARDS,
        around=around,
        name=person.name,
        past=[game_view(tx, table, person.id) for table in past],
        contests=contest_pages.listed_for(tx, person),
    )


def _of_table(
    tx: Transaction, person: Person, path: PagePath, trick: int | None, around: Surroundings
) -> Note | None:
    table = tx.repo.find_table(path.id)
    if table is None or not may_see(table, person.id):
        return None
    if path.number is not None and path.number > len(table.deals):
        return None
    game, seat = game_view(tx, table, person.id), reader_seat(table, person.id)
    facts = {"around": around, "game": game, "me": game.me, "variant": table.variant}
    deal = table.deals[path.number - 1] if path.number else None
    if deal and seat is not None and deal.line:
        is_sealed = challenges.is_sealed(tx, table)
        scored = hands.scored_hand_view(tx, table, deal, person.id, trick, is_sealed)
        return note("web_hand.scored", Role.CARDS, view=scored, **facts)
    if deal and seat is not None and table.stage is Stage.PLAYING:
        view = hands.open_hand_view(tx, table, deal, seat)
        lesson = _lesson(tx, table, seat, view)
        return note("web_hand.open", Role.CARDS, view=view, lesson=lesson, **facts)
    rules, sheet = note("rules.chosen", **rules_told(table)), score_sheet(table)
    chart = score_chart(table)
    return note("web_lists.game", Role.CARDS, rules=rules, sheet=sheet, chart=chart, **facts)


def _lesson(tx: Transaction, table: Table, seat: int, view: hands.OpenHandView) -> Note | None:
    if not table.is_tutorial or not view.hand.on_turn:
        return None
    hand = view.hand.model_copy(update={"where": ""})
    return lessons.lesson(player_view(tx, table, seat, [hand]))
