"""The one picture or file that may go with a letter."""

import json
from typing import Any, Literal

from pydantic import BaseModel

from tenpoint.render import card_pictures, chart
from tenpoint.render.wording import Wording
from tenpoint.tables.model.notices import Role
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

    def make(self, wording: Wording | None = None) -> tuple[bytes, dict[str, Any]]:
        """Its bytes, and their description as Matrix words it. Slow: keep it off the event loop."""
        if self.kind == "record":
            data = json.dumps(self.facts).encode() + b"\n"
            return data, {"mimetype": "application/json", "size": len(data)}
        draw = card_pictures.draw if self.kind == "hands" else chart.draw
        canvas = draw(self.facts, wording or Wording())
        data, (width, height) = canvas.png(), canvas.size
        return data, {"mimetype": "image/png", "size": len(data), "w": width, "h": height}


def enclosure_for(letter: Letter) -> Enclosure | None:
    """Raises ValueError if the letter needs more than one."""
    if records := [item.facts for item in letter.notes if item.role is Role.RECORD]:
        (only,) = records
        return Enclosure(kind="record", table=only["table"], facts=only["record"])
    return Enclosure(**letter.picture._asdict()) if letter.picture and letter.illustrate else None
