"""Explaining the games: `rules`, `help games` and `help house`."""

from tenpoint.pitch.games import GAMES
from tenpoint.tables.commands.request import Request
from tenpoint.tables.model.notices import Refused, note
from tenpoint.tables.outgoing.standing import rules_told


def rules(request: Request, game: str | None) -> None:
    """The game that is named, or else the one at the sender's tables."""
    if game:
        of_game(request, game)
        return
    tables = request.tables()
    if request.table_name and not tables:
        raise Refused("refusal.no_such_table", table=request.table_name)
    house = [note("rules.house", **rules_told(table)) for table in tables]
    if not tables:
        of_game(request, "standard")
    elif len({table.rules for table in tables}) > 1:
        request.answer(*house, note("rules.which_table", table=tables[0].name))
    else:
        table = tables[0]
        request.answer(
            note("rules.summary", game=table.options.game, variant=table.variant), *house
        )


def of_game(request: Request, name: str) -> None:
    request.answer(note("rules.summary", game=name, variant=GAMES[name].changes))
    if name != "standard":
        request.answer(note("rules.how_to_start", game=name))


def list_games(request: Request) -> None:
    request.answer(note("rules.games", games=list(GAMES)))


def list_house_rules(request: Request) -> None:
    request.answer(note("rules.all_house_rules"))
