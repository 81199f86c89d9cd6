"""`tutorial`: one fixed hand against robots. `letters.lessons` has the lesson for each prompt."""

from tenpoint.commands.request import Request
from tenpoint.commands.tables import seating
from tenpoint.model import names
from tenpoint.model.deal import Made
from tenpoint.model.notices import Refused, note
from tenpoint.model.options import Options
from tenpoint.model.seat import Seat
from tenpoint.pitch.moves import Pass
from tenpoint.pitch.rules import HouseRules
from tenpoint.play import game
from tenpoint.robots.levels import Level

DECK = (
    "JH 9H 7H 4H KS 8S 6C 5D 2D "  # On the learner's left
    "KH QH 10H 2H QS 7S 9C 8D 3C "  # Partner
    "HJ LJ 8H 6H AS 10S 10C 9D 3S "
    "AH JD 5H 3H 9S 4S 8C 2C 7D "  # The learner, who deals
    "JS 6S 5S 2S AC KC QC JC 7C 5C 4C AD KD QD 10D 6D 4D 3D"
)


def tutorial(request: Request) -> None:
    """Start the tutorial. Guests may too, although they can't open other tables."""
    tx, person = request.tx, request.person
    if not (request.is_listed or tx.repo.tables_of(person.id) or tx.contests_of(person.id)):
        raise Refused("lobby.not_allowed")
    close(request)
    table = seating.new_table(request, Options(rules=HouseRules(moon="off")), seat=0, room=None)
    table.is_tutorial = True
    for number in table.rules.seats[1:]:
        table.seats[number] = Seat(name=names.robot_name(table), robot=Level.CLUB)
    deal = game.begin_with(tx, table, DECK, dealer=0)
    for number in table.rules.seats[1:]:
        game.make_move(tx, table, deal, number, Pass(), Made.BY_ROBOT)
    if not request.in_private:
        request.answer(note("tutorial.in_private", name=person.name))


def close(request: Request) -> None:
    """End any tutorial that the sender left unfinished, to make way for their next game."""
    for table, _ in request.tx.seats_of(request.person):
        if table.is_tutorial:
            game.end(request.tx, request.tx.touch(table), note("tutorial.closed"))
