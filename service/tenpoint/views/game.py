"""What the web page shows a player of a whole game: how it stands, its score sheet and its talk."""

from typing import Any

from pydantic import BaseModel

from tenpoint.model.person import PersonId
from tenpoint.model.presence import robots_are_moving
from tenpoint.model.table import Stage, Table
from tenpoint.model.transaction import Transaction
from tenpoint.play import story
from tenpoint.views.public import PublicTable, public_table, seats_told, waited_for


class HandInPlay(BaseModel):
    number: int
    letter: str


class RemarkHeard(BaseModel):
    name: str
    text: str


class GameView(PublicTable):
    id: str
    game: str
    stage: Stage
    is_seated: bool
    is_tutorial: bool
    league_id: str | None
    challenge_id: str | None
    winner: int | None
    was_resigned: bool
    ranking: list[tuple[int, list[str]]]
    """Each team's score and names, the highest first."""
    waiting: list[str]
    lobby: dict[str, Any]
    in_play: list[HandInPlay]
    """The open hands, in the order of their letters."""
    has_listeners: bool
    advice_asked: list[int]
    """The numbers of the hands for which the reader is waiting for a hint or a review."""
    talk: list[RemarkHeard]


def reader_seat(table: Table, person: PersonId) -> int | None:
    """The person's seat or, once the game is over, the one that they last held."""
    seats = [table.seat_of(person)]
    if table.stage is Stage.OVER:
        seats += [deal.holders.get(person) for deal in reversed(table.deals)]
    return next((seat for seat in seats if seat is not None), None)


def may_see(table: Table, person: PersonId) -> bool:
    """As in a private chat: a table at which they sit or are invited, or a game that they had."""
    return person in table.expected or reader_seat(table, person) is not None


def shown_as_waited_for(tx: Transaction, table: Table) -> list[str]:
    """Nobody while robots are moving, as the time that each takes would tell of its cards."""
    return [] if robots_are_moving(tx, table) else waited_for(table)


def game_view(tx: Transaction, table: Table, person: PersonId) -> GameView:
    seat, deals = table.seat_of(person), table.open_deals
    in_play = [HandInPlay(number=it.number + 1, letter=table.hand_name(it)) for it in deals]
    heard = [remark for remark in table.talk if person in remark.heard_by]
    return GameView(
        **dict(public_table(tx, table, seat, hands=[])),
        id=table.id,
        game=table.options.game,
        stage=table.stage,
        is_seated=seat is not None,
        is_tutorial=table.is_tutorial,
        league_id=table.league,
        challenge_id=table.challenge,
        winner=table.outcome.winner,
        was_resigned=table.outcome.resigned is not None,
        ranking=sorted(zip(table.scores, table.teams, strict=True), reverse=True),
        waiting=shown_as_waited_for(tx, table),
        lobby=seats_told(table),
        in_play=sorted(in_play, key=lambda hand: (hand.number - 1) % table.options.hands),
        has_listeners=table.room is not None or len(table.expected) > 1,
        advice_asked=[it.deal + 1 for it in table.robot_work.advice if it.person == person],
        talk=[RemarkHeard(name=remark.name, text=remark.text) for remark in heard],
    )


def score_sheet(table: Table) -> list[dict[str, Any]]:
    scored = [deal for deal in table.deals if deal.line]
    return [
        story.scored_at(table, deal).facts | {"trump": table.public(deal).trump, "margin": margin}
        for deal, margin in zip(scored, table.margins, strict=True)
    ]
