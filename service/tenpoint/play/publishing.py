"""Once the robots have moved, send a table's news to its room and to each of its players."""

from datetime import timedelta

from tenpoint.model import asking
from tenpoint.model.notices import Note, Role, Urgency, note
from tenpoint.model.options import Narration
from tenpoint.model.person import Person
from tenpoint.model.question import QuestionKind
from tenpoint.model.table import Table
from tenpoint.model.transaction import Transaction
from tenpoint.play import prompting, story

_UNTOLD = {
    Narration.MOVES: (),
    Narration.TRICKS: (Role.UNDER_WAY,),
    Narration.HANDS: (Role.UNDER_WAY, Role.MOVES, Role.DEALING),
}


def publish(tx: Transaction, table: Table) -> None:
    news, table.feed.unread = table.feed.unread, []
    if table.robots_finish:  # Nobody wants a whole game's tricks at once. `history` has its hands.
        news = [item for item in news if not item.is_story]
    _tell_room(tx, table, news)
    for seat in table.people:
        prompting.tell_player(tx, table, seat, news)


def repeat_vote(
    tx: Transaction, table: Table, person: Person, delay: timedelta = timedelta(0)
) -> None:
    assert table.vote
    question = asking.ask(tx, person.address, QuestionKind(table.vote.kind), table)
    told = note("question.vote_again", Role.VOTE, kind=table.vote.kind, table=table.name)
    tx.tell(person, question.put(told), table=table, urgency=Urgency.BUZZ, delay=delay)


def _tell_room(tx: Transaction, table: Table, news: list[Note]) -> None:
    asked, table.feed.is_awaited = table.feed.is_awaited, False
    narration = Narration.MOVES if asked else table.options.narrate
    told = [item for item in news if item.role not in _UNTOLD[narration]]
    if narration is Narration.TRICKS and told and all(map(story.is_minor, told)):
        tx.announce(table, *told, along=True)
    elif told or asked:
        tx.announce(table, *told, standing=asked or any(item.is_story for item in told))
