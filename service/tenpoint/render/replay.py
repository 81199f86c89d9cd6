"""The text of `tenpoint replay`: a game record, told in the same words that players read."""

from functools import cache

from tenpoint.model.notices import note
from tenpoint.model.person import tidy_name
from tenpoint.model.table import names_by_side
from tenpoint.pitch.record import Game
from tenpoint.play import story
from tenpoint.render.wording import Reader, Wording

_wording = cache(Wording)


def narrate(game: Game, given: object) -> str:
    names = [_wording().say(note("game.unnamed_seat", seat=seat)) for seat in game.rules.seats]
    if isinstance(given, list) and len(given) == len(names):
        names = [tidy_name(str(name)) for name in given]
    notes = []
    for number, hand in enumerate(game.hands):
        notes.append(story.dealt(names[hand.table.dealer], number, hand_name=""))
        notes.append(story.moves(names, "", hand.table.events, hand.table))
        if number < len(game.sheet):
            notes.append(story.scored(names, number, "", game.sheet[number], hand))
    resigned, teams = game.resigned is not None, names_by_side(names, game.rules.teams)
    notes.append(note("game.replayed", winner=game.winner, resigned=resigned, teams=teams))
    return _wording().text(notes, Reader()) + "\n"
