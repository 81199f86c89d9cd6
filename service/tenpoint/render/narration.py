"""A replayed record, told in the words that its players read."""

from functools import cache

from tenpoint.pitch.record import Game
from tenpoint.pitch.seats import SEATS
from tenpoint.render.wording import Reader, Wording
from tenpoint.tables.model.notices import note
from tenpoint.tables.model.person import tidy_name

_wording = cache(Wording)


def narrate(game: Game, given: object) -> str:
    names = [f"Seat {seat}" for seat in SEATS]
    if isinstance(given, list) and len(given) == len(SEATS):
        names = [tidy_name(str(name)) for name in given]
    teams = [names[0::2], names[1::2]]
    notes = []
    for number, hand in enumerate(game.hands, 1):
        events = [vars(event) | {"name": names[event.seat]} for event in hand.table.events]
        notes.append(note("story.dealt", name=names[hand.table.dealer], number=number, letter=""))
        notes.append(note("story.moves", letter="", events=events))
        for line in game.sheet[number - 1 : number]:
            facts = {"number": number, "letter": "", "name": names[line.pitcher], "teams": teams}
            notes.append(note("story.scored", **facts, **vars(line)))
    result = {"winner": game.winner, "resigned": game.resigned is not None, "teams": teams}
    return _wording().text([*notes, note("game.replayed", **result)], Reader()) + "\n"
