"""A tap: its form, the message that it becomes, and the page that opens after it."""

import re
from typing import Annotated

from pydantic import BaseModel, Field, field_validator

from tenpoint.model.message import Message, Shown
from tenpoint.model.person import Person
from tenpoint.model.policy import MAX_MESSAGE_CHARS
from tenpoint.model.table import Stage
from tenpoint.model.transaction import Transaction
from tenpoint.pitch.moves import read_move
from tenpoint.pitch.shuffle import fingerprint
from tenpoint.views.game import may_see
from tenpoint.views.waiting import moves_waiting
from tenpoint.web.answers import TapOutcome
from tenpoint.web.paths import ID, MY_TURNS, PagePath, path_of

_ANSWERS = ("yes", "no")
_STAYS_ON_ITS_PAGE = re.compile("hint|undo|clear|say|back|review [0-9]{1,3}")
_ABOUT_A_GAME = ("say", "back", "rematch", "review")

Count = Annotated[int, Field(ge=0, lt=10**9)]


class TapForm(BaseModel):
    """Only a move, or one of a few commands, is taken. The rest of them stay in chat."""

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
        if _STAYS_ON_ITS_PAGE.fullmatch(command) or command in (*_ANSWERS, "rematch"):
            return command
        if command.startswith("next "):
            return str(read_move(f"play {command[5:]}")).replace("play", "next")
        return str(read_move(command))

    @property
    def verb(self) -> str:
        return self.command.partition(" ")[0]


def as_message(tx: Transaction, person: Person, form: TapForm) -> Message | None:
    """The message that a tap stands for. None if no page of this player's could have sent it."""
    text = " ".join(f"say {form.text}".split()) if form.command == "say" else form.command
    table, shown = tx.repo.find_table(form.about), Shown(table=form.about, at=tx.now)
    if form.command in _ANSWERS:
        question = tx.repo.questions.get(form.question or "")
        if not question or question.address != person.address:
            return None
        shown = Shown(table=question.about, question=question.id, at=tx.now)
    elif not table or person.id not in (*table.expected, *table.card_holders):
        return None
    elif form.verb not in _ABOUT_A_GAME:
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

    After a move, the next hand that waits opens. A tap that has an answer to read stays put.
    """
    table, waiting = tx.repo.find_table(form.about), moves_waiting(tx, person)
    rematches = [it for it in tx.repo.tables_of(person.id) if it.rematch_of == form.about]
    if form.command == "rematch" and rematches:
        dealt = [path_of(move) for move in waiting if move.table_id == rematches[0].id]
        return (dealt[0] if dealt else PagePath("table", rematches[0].id)), None
    if table and here.id == table.id and not may_see(table, person.id):
        return MY_TURNS, None
    has_ended = table is not None and table.stage is Stage.OVER
    is_still_here = here in [path_of(move) for move in waiting if move.on_turn]
    stays = outcome.notes or _STAYS_ON_ITS_PAGE.fullmatch(form.command)
    if stays or has_ended or is_still_here or not waiting or path_of(waiting[0]) == here:
        return here, None
    moved = Shown(table=form.about, deal=form.deal, step=form.step, at=tx.now)
    return path_of(waiting[0]), moved
