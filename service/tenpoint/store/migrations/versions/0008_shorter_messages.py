"""A chat shows one hand at a time, and unsent notes get the facts that today's templates read."""

import json
from typing import Any

from alembic import op
from sqlalchemy import text

from tenpoint.problem import Problem

revision = "0008"
down_revision = "0007"

_Json = dict[str, Any]

_MISSING_FACTS: dict[str, _Json] = {
    "game.begun": {"robots": []},
    "game.over": {"decider": None, "record": None},
    "help.now": {"undo": False, "may_skip": False},
    "invite.invitation": {"has_played": False},
    "league.invitation": {"terms": None},
    "question.edited_move": {"may_undo": False},
    "question.say_yes": {"words": ""},
    "standing.full": {"robots": []},
    "standing.waiting": {"label": ""},
    "story.scored": {"by_robot": False},
    "undo.not_played_yet": {"phase": "play"},
}
_HOW_PLAYED = {"only_card": "forced", "equal": "equal", "ducked": "ducked"}
_NO_LONGER_SAID = ("aside.settled", "orders.can_change")


def upgrade() -> None:
    db = op.get_bind()
    for table, column in (("notice", "body"), ("card_table", "state")):
        for row_id in db.scalars(text(f"SELECT id FROM {table}")).all():
            stored = db.scalar(text(f"SELECT {column} FROM {table} WHERE id = :id"), {"id": row_id})
            try:
                record = json.loads(stored)
                if table == "card_table":
                    _upgrade_table(record)
                value = json.dumps(_upgraded(record), ensure_ascii=False, separators=(",", ":"))
            except (ValueError, LookupError, TypeError, AttributeError):
                raise Problem(
                    f"the row {row_id} of {table} is damaged, so nothing was upgraded. Restore a "
                    "backup, or delete that row"
                ) from None
            save = text(f"UPDATE {table} SET {column} = :value WHERE id = :id")
            db.execute(save, {"value": value, "id": row_id})


def _upgrade_table(table: _Json) -> None:
    """Keep what the room hears, and put each player's first turn on show, so that a prompt that is
    queued still goes."""
    table["options"].setdefault("narrate", "tricks")
    for deal in table["deals"]:
        deal.pop("invited_to_play", None)
        for seat, turn in deal["turns"].items():
            task = {"kind": 0, "deal": deal["number"], "step": turn["step"]}
            if turn.get("asked_at"):
                feed = table["seats"][int(seat)].setdefault("feed", {})
                feed.setdefault("on_show", task | {"takebacks": deal.get("takebacks", 0)})


def _upgraded(value: Any) -> Any:
    """Any JSON, with every note in it upgraded."""
    if isinstance(value, list):
        return [_upgraded(item) for item in value if _name_of(item) not in _NO_LONGER_SAID]
    if _name_of(value):
        _upgrade_note(value)
    if isinstance(value, dict):
        return {key: _upgraded(inner) for key, inner in value.items()}
    return value


def _name_of(value: Any) -> str | None:
    is_note = isinstance(value, dict) and value.keys() >= {"topic", "what", "facts"}
    return f"{value['topic']}.{value['what']}" if is_note else None


def _upgrade_note(note: _Json) -> None:
    name, facts = _name_of(note), note["facts"]
    facts.update(_MISSING_FACTS.get(name or "", {}) | facts)
    if name == "story.moves":
        facts["events"] = [{"by_robot": False} | event for event in facts["events"]]
    elif name == "standing.games":
        unknown: _Json = {"game": None, "is_tutorial": False, "robots": []}
        facts["games"] = [unknown | game for game in facts["games"]]
    elif name == "aside.about":
        note["topic"], note["what"] = "game", "hand_news"
        facts |= {"is_with_cards": False, "several_tables": bool(facts["table"])}
    elif name == "aside.moved":
        note["what"] = "stood_in" if facts["how"] == "by_robot" else "only_move"
        facts |= {"table": "", "letter": ""}
    elif note["topic"] == "aside" and note["what"] in _HOW_PLAYED:
        facts |= {"how": _HOW_PLAYED[note["what"]], "is_last": False}
        note["what"] = "played"
