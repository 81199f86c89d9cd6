"""The one picture or file that may go with a letter."""

import json
import re
from collections.abc import Callable
from typing import Any, Literal

from pydantic import BaseModel

from tenpoint.letters.contents import Letter
from tenpoint.model.notices import Role
from tenpoint.model.policy import MAX_NAME_CHARS
from tenpoint.render import card_pictures, charts, spreadsheet
from tenpoint.render.canvas import Canvas, legible
from tenpoint.render.wording import Wording

_EXTENSIONS = {"record": "json", "spreadsheet": "csv"}
_PICTURES: dict[str, Callable[[Any, Wording], Canvas]] = {
    "hands": card_pictures.draw,
    "chart": charts.draw_scores,
    "standings": charts.draw_standings,
}


class Enclosure(BaseModel):
    kind: Literal["hands", "chart", "standings", "record", "spreadsheet"]
    table: str
    """The table's name or a league's. A league's name may have any characters in it."""
    facts: Any

    @property
    def is_picture(self) -> bool:
        return self.kind in _PICTURES

    @property
    def filename(self) -> str:
        name = "-".join(re.findall("[a-z0-9]+", legible(self.table, MAX_NAME_CHARS).lower()))
        kind = "standings" if self.kind == "spreadsheet" else self.kind
        return f"{name or 'league'}-{kind}.{_EXTENSIONS.get(self.kind, 'png')}"

    def make(self, wording: Wording | None = None) -> tuple[bytes, dict[str, Any]]:
        """The file's bytes and its Matrix `info`. This is slow, so keep it off the event loop."""
        if self.kind == "record":
            data = json.dumps(self.facts).encode() + b"\n"
            return data, {"mimetype": "application/json", "size": len(data)}
        if self.kind == "spreadsheet":
            data = spreadsheet.as_csv(self.facts)
            return data, {"mimetype": "text/csv", "size": len(data)}
        canvas = _PICTURES[self.kind](self.facts, wording or Wording())
        data, (width, height) = canvas.png(), canvas.size
        return data, {"mimetype": "image/png", "size": len(data), "w": width, "h": height}


def enclosure_for(letter: Letter) -> Enclosure | None:
    """The letter's enclosure, if it has one. Raises ValueError if it has more than one file."""
    if files := [item for item in letter.notes if item.role in (Role.RECORD, Role.SPREADSHEET)]:
        (only,) = files
        if only.role is Role.RECORD:
            return Enclosure(kind="record", table=only.facts["table"], facts=only.facts["record"])
        return Enclosure(kind="spreadsheet", table=only.facts["league"], facts=only.facts["rows"])
    return Enclosure(**letter.picture._asdict()) if letter.picture and letter.illustrate else None
