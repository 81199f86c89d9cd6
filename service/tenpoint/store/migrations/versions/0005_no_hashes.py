"""Drops the hashes of forgotten people's addresses from leagues, and from hands that are over.

It also drops one queued note that can no longer be worded: that an unconfirmed `stop` was obeyed.
"""

import json
import secrets
from collections import defaultdict
from typing import Any

from alembic import op
from sqlalchemy import Connection, text

revision = "0005"
down_revision = "0004"

_NOT_AN_ADDRESS = "person NOT LIKE '%@%'"
_SILENCED = '%"what":"silenced"%'


def upgrade() -> None:
    db = op.get_bind()
    _unlink_rounds(db)
    _unlink_hands(db)
    _drop_silenced_notes(db, "card_table", "state")
    _drop_silenced_notes(db, "notice", "body")


def _unlink_rounds(db: Connection) -> None:
    """Replace each hash with a random token, the same one in every round, as seating needs."""
    strangers: dict[str, str] = defaultdict(secrets.token_hex)
    save = text(
        "UPDATE league_round SET state = :state WHERE league = :league AND number = :number"
    )
    rows = db.execute(text("SELECT league, number, state FROM league_round")).all()
    for league, number, state in rows:
        held = json.loads(state)
        for seats in held["tables"].values():
            seats[:] = [person if "@" in person else strangers[person] for person in seats]
        db.execute(save, {"state": _dumped(held), "league": league, "number": number})


def _unlink_hands(db: Connection) -> None:
    with_hashes = f"SELECT table_id FROM seat WHERE {_NOT_AN_ADDRESS}"
    rows = db.execute(text(f"SELECT id, live, state FROM card_table WHERE id IN ({with_hashes})"))
    for table_id, is_live, state in rows.all():
        table = json.loads(state)
        for deal in table["deals"]:
            if deal.get("line") or not is_live:
                deal["holders"] = {who: n for who, n in deal["holders"].items() if "@" in who}
        save = text("UPDATE card_table SET state = :state WHERE id = :id")
        db.execute(save, {"state": _dumped(table), "id": table_id})
    db.execute(text(f"DELETE FROM seat WHERE {_NOT_AN_ADDRESS}"))


def _drop_silenced_notes(db: Connection, table: str, column: str) -> None:
    find = text(f"SELECT id, {column} FROM {table} WHERE {column} LIKE :note")
    save = text(f"UPDATE {table} SET {column} = :value WHERE id = :id")
    for row_id, value in db.execute(find, {"note": _SILENCED}).all():
        db.execute(save, {"value": _dumped(_without_silenced(json.loads(value))), "id": row_id})


def _without_silenced(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_silenced(item) for key, item in value.items()}
    if isinstance(value, list):
        kept = [item for item in value if not (isinstance(item, dict) and _is_silenced(item))]
        return list(map(_without_silenced, kept))
    return value


def _is_silenced(note: dict[str, Any]) -> bool:
    return (note.get("topic"), note.get("what")) == ("absence", "silenced")


def _dumped(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
