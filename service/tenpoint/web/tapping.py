"""A tap: its form, the message that it becomes, and the page that opens after it."""

import re
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field, field_validator

from tenpoint.model.message import Message, Shown
from tenpoint.model.person import Person
from tenpoint.model.policy import MAX_MESSAGE_CHARS
from tenpoint.model.table import Stage
from tenpoint.model.transaction import Transaction
from tenpoint.pitch.cards import DECK
from tenpoint.pitch.moves import read_move
from tenpoint.pitch.shuffle import fingerprint
from tenpoint.pitch.view import Phase
from tenpoint.views.game import may_see
from tenpoint.views.waiting import moves_waiting
from tenpoint.web.answers import TapOutcome
from tenpoint.web.paths import ID, MY_TURNS, PagePath, path_of


class _Kind(NamedTuple):
    about: Literal["turn", "game", "question"]
    moves_on: bool
    """Whether the next hand that waits opens after it."""


_MOVE = _Kind("turn", moves_on=True)
_COMMANDS = {
    "hint|undo|clear": _Kind("turn", moves_on=False),
    "say|back|review [0-9]{1,3}": _Kind("game", moves_on=False),
    "rematch": _Kind("game", moves_on=True),
    "yes|no": _Kind("question", moves_on=True),
    f"next (?:{'|'.join(DECK)})": _MOVE,
}
"""The commands that the page takes, besides moves. The rest stay in chat."""

Count = Annotated[int, Field(ge=0, lt=10**9)]


class TapForm(BaseModel):
    command: str
    text: str = ""
    """The words of a `say`."""
    taps: Count
    """The sender's `Activity.taps` when the page was drawn."""
    about: Annotated[str, Field(pattern=f"^{ID}$")]
    deal: Count | None = None
    step: Count | None = None
    takebacks: Count = 0
    question: Annotated[str | None, Field(pattern=f"^{ID}$")] = None

    @field_validator("command")
    @classmethod
    def _is_for_the_page(cls, command: str) -> str:
        return command if _kind_of(command) else str(read_move(command))

    @property
    def kind(self) -> _Kind:
        return _kind_of(self.command) or _MOVE


def _kind_of(command: str) -> _Kind | None:
    return next((it for pattern, it in _COMMANDS.items() if re.fullmatch(pattern, command)), None)


def as_message(tx: Transaction, person: Person, form: TapForm) -> Message | None:
    """The message that a tap stands for. None if no page of this player's could have sent it."""
    text = " ".join(f"say {form.text}".split()) if form.command == "say" else form.command
    table, shown = tx.repo.find_table(form.about), Shown(table=form.about, at=tx.now)
    if form.kind.about == "question":
        question = tx.repo.questions.get(form.question or "")
        if not question or question.address != person.address:
            return None
        shown = Shown(table=question.about, question=question.id, at=tx.now)
    elif not table or person.id not in (*table.expected, *table.card_holders):
        return None
    elif form.kind.about == "turn":
        if form.deal is None or form.deal >= len(table.deals):
            return None
        turn = form.model_dump(include={"deal", "step", "takebacks"})
        shown = Shown(table=table.id, at=tx.now, **turn)
        text = f"{table.hand_name(table.deals[form.deal])} {text}".strip()
    return Message(
        id=f"tap {fingerprint(person.id + form.model_dump_json())}",
        channel=person.channel,
        sender=person.address,
        name="",
        text=text[: MAX_MESSAGE_CHARS + 1],
        sent_at=tx.now - tx.ahead,
        answers=[shown],
        is_tap=True,
    )


def next_page(
    tx: Transaction, person: Person, form: TapForm, here: PagePath, outcome: TapOutcome
) -> tuple[PagePath, Shown | None]:
    """The page to open after a tap and, if that is of another hand, the turn that was answered.

    After a move, the next hand that waits opens. But the page stays if it has an answer to read,
    or the end of its hand.
    """
    table, waiting = tx.repo.find_table(form.about), moves_waiting(tx, person)
    rematches = [it for it in tx.repo.tables_of(person.id) if it.rematch_of == form.about]
    if form.command == "rematch" and rematches:
        dealt = [path_of(move) for move in waiting if move.table_id == rematches[0].id]
        return (dealt[0] if dealt else PagePath("table", rematches[0].id)), None
    if table and here.id == table.id and not may_see(table, person.id):
        return MY_TURNS, None
    has_ended = table is not None and table.stage is Stage.OVER
    if table and form.deal is not None and form.kind is _MOVE:
        has_ended |= table.public(table.deals[form.deal]).phase is Phase.OVER
    is_still_here = here in [path_of(move) for move in waiting if move.on_turn]
    stays = outcome.notes or not form.kind.moves_on
    if stays or has_ended or is_still_here or not waiting or path_of(waiting[0]) == here:
        return here, None
    moved = Shown(table=form.about, deal=form.deal, step=form.step, at=tx.now)
    return path_of(waiting[0]), moved if form.kind is _MOVE else None
