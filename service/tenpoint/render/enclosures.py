"""The one picture or file that may go with a letter."""

import json
import struct
import subprocess
import sys
from typing import Any, Literal

from pydantic import BaseModel

from tenpoint.tables.outgoing.letters import Letter


class Enclosure(BaseModel):
    kind: Literal["hands", "chart", "record"]
    table: str
    facts: Any

    @property
    def is_picture(self) -> bool:
        return self.kind != "record"

    @property
    def filename(self) -> str:
        return f"{self.table}-{self.kind}.{'png' if self.is_picture else 'json'}"

    def make(self) -> tuple[bytes, dict[str, Any]]:
        """Its bytes, and their description as Matrix words it. Slow: keep it off the event loop."""
        if self.kind == "record":
            data = json.dumps(self.facts).encode() + b"\n"
            return data, {"mimetype": "application/json", "size": len(data)}
        data = paint(self.kind, self.facts)
        width, height = struct.unpack_from(">II", data, 16)  # Where a PNG's header has them.
        return data, {"mimetype": "image/png", "size": len(data), "w": width, "h": height}


def paint(kind: str, facts: Any) -> bytes:
    """A PNG. Slow: keep it off the event loop."""
    return subprocess.run(
        [sys.executable, "-P", "-m", "tenpoint.render.painter"],
        input=json.dumps([kind, facts]).encode(),
        capture_output=True,
        check=True,
        timeout=30,
    ).stdout


def enclosure_for(letter: Letter) -> Enclosure | None:
    """Raises ValueError if the letter needs more than one."""
    notes = letter.flat_notes
    records = [item.facts for item in notes if item.what == "exported"]
    if records:
        (only,) = records
        return Enclosure(kind="record", table=only["table"], facts=only["record"])
    for item in notes if letter.illustrate else ():
        if (item.topic, item.what) == ("game", "over") and item.facts["sheet"]:
            facts = {key: item.facts[key] for key in ("teams", "sheet", "target")}
            return Enclosure(kind="chart", table=item.facts["table"], facts=facts)
    for item in notes if letter.illustrate else ():
        if item.topic == "cards":
            keys = ("letter", "cards", "trump", "trick")
            hands = [
                {key: hand[key] for key in keys} for hand in item.facts["hands"] if hand["cards"]
            ]
            if hands:
                return Enclosure(kind="hands", table=item.facts["table"], facts=hands)
    return None
