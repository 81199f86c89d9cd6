"""What each of a player's pages has besides its own subject: all that waits, and the last tap."""

from pydantic import BaseModel

from tenpoint.model.notices import Note
from tenpoint.model.person import Person
from tenpoint.model.transaction import Transaction
from tenpoint.views import hands, waiting
from tenpoint.views.game import GameView, game_view
from tenpoint.views.hands import Recap
from tenpoint.views.waiting import OpenQuestion, WaitingMove
from tenpoint.web.answers import PageAnswers, TapOutcome
from tenpoint.web.paths import PagePath, path_of


class Surroundings(BaseModel):
    path: str
    taps: int
    """The reader's `Activity.taps`, which each form sends back."""
    moves: list[WaitingMove]
    turns: int
    others: list[WaitingMove]
    """The moves that wait in other hands than this page's, in the order of their coming round."""
    questions: list[OpenQuestion]
    games: list[GameView]
    answers: list[Note]
    recap: Recap | None
    advice: Note | None
    """The hint or review that the reader has asked for, if this page is of a hand."""


def surroundings(
    tx: Transaction, person: Person, path: PagePath, answers: PageAnswers
) -> Surroundings:
    outcome = answers.outcome_on(tx, person.id, path)
    moves = waiting.moves_waiting(tx, person)
    paths, others = list(map(path_of, moves)), moves
    if path in paths:
        here = paths.index(path)
        others = moves[here + 1 :] + moves[:here]
    return Surroundings(
        path=str(path) or ".",
        taps=person.activity.taps,
        moves=moves,
        turns=sum(move.on_turn for move in moves),
        others=others,
        questions=waiting.questions_waiting(tx, person),
        games=[game_view(tx, table, person.id) for table in tx.repo.tables_of(person.id)],
        # A note that asks a question is left out, as the question is shown with its buttons.
        answers=[told for told in outcome.notes if not told.questions] if outcome else [],
        recap=_recap(tx, person, outcome) if outcome else None,
        advice=answers.advice_on(tx, person.id, path),
    )


def _recap(tx: Transaction, person: Person, outcome: TapOutcome) -> Recap | None:
    if (moved := outcome.moved) is None or moved.deal is None:
        return None
    table = tx.repo.table(moved.table)
    if (seat := table.seat_of(person.id)) is None:
        return None
    return hands.recap(tx, table, table.deals[moved.deal], seat, moved.step or 0)
