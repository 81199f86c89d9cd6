"""All that waits for one player, at all their tables: moves and questions."""

from datetime import datetime

from pydantic import BaseModel

from tenpoint.model import asking
from tenpoint.model.feed import Task, TaskKind
from tenpoint.model.person import Person
from tenpoint.model.presence import robots_are_moving
from tenpoint.model.question import Question, QuestionKind
from tenpoint.model.table import Table
from tenpoint.model.transaction import Transaction
from tenpoint.pitch.cards import Card, Suit
from tenpoint.pitch.view import Phase
from tenpoint.play import takebacks, tasks
from tenpoint.timing import deadlines


class WaitingMove(BaseModel):
    table_id: str
    table: str
    number: int
    """The hand's number, counted from 1."""
    letter: str
    on_turn: bool
    """False for an invitation to move early."""
    phase: Phase
    cards: list[Card]
    trump: Suit | None
    deadline: datetime | None


class OpenQuestion(BaseModel):
    id: str
    about: str
    kind: QuestionKind
    table: str
    letter: str
    variant: dict[str, int | str] = {}
    name: str | None = None
    """The player who asks."""
    move: str | None = None
    """The move that they ask to take back. None for a discard."""
    guessed: list[str] = []
    words: str = ""
    league: str | None = None
    score: int = 0
    is_next: bool = False
    """The question's hand is the next to be scored."""


def moves_waiting(tx: Transaction, person: Person) -> list[WaitingMove]:
    """The most urgent first: turns by their deadline and their age, and then early moves."""
    found = []
    for table, seat in tx.seats_of(person):
        for task in [] if robots_are_moving(tx, table) else tasks.waiting(tx, table, seat):
            move, turn = _move(tx, table, seat, task), table.deals[task.deal].turns.get(seat)
            due_at = move.deadline or (turn.opened_at if turn else table.opened_at)
            found.append(((task.kind, move.deadline is None, due_at, task.deal), move))
    return [move for _, move in sorted(found, key=lambda each: each[0])]


def questions_waiting(tx: Transaction, person: Person) -> list[OpenQuestion]:
    """The open questions about a game, and invitations. The rest are answered where they arose."""
    still_open = asking.open_to(tx, person.address)
    about_games = [it for it in still_open if it.about and it.kind is not QuestionKind.END]
    return [_question(tx, person, question) for question in about_games]


def _move(tx: Transaction, table: Table, seat: int, task: Task) -> WaitingMove:
    deal = table.deals[task.deal]
    view = table.hand(deal).view(seat)
    return WaitingMove(
        table_id=table.id,
        table=table.name,
        number=deal.number + 1,
        letter=table.hand_name(deal),
        on_turn=task.kind is TaskKind.TURN,
        phase=view.table.phase,
        cards=list(view.cards),
        trump=view.table.trump,
        deadline=deadlines.deadline_of(tx, table, deal, seat),
    )


def _question(tx: Transaction, person: Person, question: Question) -> OpenQuestion:
    shown = OpenQuestion(id=question.id, about=question.about, **question.facts)
    if not question.table:
        contest = asking.contest_of(tx, question)
        shown.league = contest.league_name if contest else None
        return shown
    table = tx.repo.table(question.about)
    deal = None if question.deal is None else table.deals[question.deal]
    shown.variant, shown.words = table.variant, question.commands
    shown.guessed = question.guess.moves if question.guess else []
    shown.is_next = [deal] == table.open_deals[:1]
    if (seat := table.seat_of(person.id)) is not None:
        shown.score = table.scores[table.rules.team_of(seat)]
    if table.vote and not deal:
        shown.name = table.names[table.vote.seat]
    if deal and deal.takeback:
        shown.name = table.names[deal.takeback.seat]
        shown.move = takebacks.in_public(
            deal, takebacks.move_to_undo(table, deal, deal.takeback.seat)
        )
    return shown
