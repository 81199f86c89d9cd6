"""A replayed record, told in the words that its players read."""

from functools import cache

from tenpoint.pitch.record import Game
from tenpoint.pitch.seats import SEATS, by_team
from tenpoint.render.wording import Reader, Wording
from tenpoint.tables.model.notices import note
from tenpoint.tables.model.person import tidy_name
from tenpoint.tables.outgoing import story

_wording = cache(Wording)


def narrate(game: Game, given: object) -> str:
    names = [_wording().say(note("game.unnamed_seat", seat=seat)) for seat in SEATS]
    if isinstance(given, list) and len(given) == len(SEATS):
        names = [tidy_name(str(name)) for name in given]
    notes = []
    for number, hand in enumerate(game.hands):
        notes.append(story.dealt(names[hand.table.dealer], number, letter=""))
        notes.append(story.moves(names, "", hand.table.events, hand.table.trump))
        if number < len(game.sheet):
            notes.append(story.scored(names, number, "", game.sheet[number], hand))
    resigned = game.resigned is not None
    notes.append(note("game.replayed", winner=game.winner, resigned=resigned, teams=by_team(names)))
    return _wording().text(notes, Reader()) + "\n"
