"""Notes into sentences. One template gives both the plain text and the HTML."""

import logging
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

from jinja2 import (
    BaseLoader,
    Environment,
    FileSystemLoader,
    PackageLoader,
    StrictUndefined,
    TemplateSyntaxError,
)
from markupsafe import Markup

from tenpoint.pitch.moves import MOON
from tenpoint.problem import Problem
from tenpoint.render.filters import FILTERS, points
from tenpoint.tables.model.notices import Note

log = logging.getLogger(__name__)

PARAGRAPH = "¶"
"""A template's blank lines mean nothing. A line with only this on it starts a paragraph."""


@dataclass(frozen=True)
class Reader:
    """Who will read it, and where."""

    in_room: bool = False
    mail: bool = False
    reader_zone: str | None = None
    reply_link: str = ""
    """By mail, a `mailto:` link that lacks only its body."""


class Wording:
    def __init__(self, overrides: Path | None = None) -> None:
        self._ours = _environments(PackageLoader("tenpoint"))
        self._theirs = _environments(FileSystemLoader(overrides or [], encoding="utf-8-sig"))
        self._overridden = set(self._theirs[False].list_templates(extensions=["j2"]))
        if overrides and not overrides.is_dir():
            raise Problem(f"templates.directory: {overrides} is not a folder")
        for name in self._overridden:
            if name not in self._ours[False].list_templates():
                raise Problem(f"templates.directory: Tenpoint has no template called {name}")
            try:
                self._theirs[False].get_template(name)
            except TemplateSyntaxError as error:
                raise Problem(f"{error.filename}, line {error.lineno}: {error.message}") from None
            except UnicodeError:
                raise Problem(f"templates.directory: save {name} as UTF-8") from None

    def text(self, notes: Iterable[Note], reader: Reader) -> str:
        return "\n\n".join(map("\n".join, self.paragraphs(notes, reader, html=False)))

    def html(self, notes: Iterable[Note], reader: Reader) -> str:
        paragraphs = self.paragraphs(notes, reader, html=True)
        return "".join(f"<p>{'<br>'.join(lines)}</p>" for lines in paragraphs)

    def paragraphs(self, notes: Iterable[Note], reader: Reader, *, html: bool) -> list[list[str]]:
        """The lines of each paragraph of a message."""
        said = "\n".join(
            self.say(item.topic, item.what, item.facts, reader, html) for item in notes
        )
        lines = [line.strip() for line in said.split("\n") if line.strip()]
        runs = groupby(lines, key=lambda line: line == PARAGRAPH)
        return [list(run) for is_break, run in runs if not is_break]

    def say(
        self, topic: str, what: str, facts: Mapping[str, Any], reader: Reader, html: bool
    ) -> str:
        """One case of a template. An override that lacks it, or fails, gives way to ours."""

        def nested(name: str, /, **more: Any) -> str:
            inner_topic, inner_what = name.split(".")
            said = self.say(inner_topic, inner_what, more, reader, html)
            return Markup(said) if html else said

        name = f"{topic}.j2"
        context = {**facts, **vars(reader), "what": what, "html": html, "say": nested}
        if name in self._overridden:
            try:
                if said := self._theirs[html].get_template(name).render(context).strip():
                    return said
            except Exception as error:
                log.warning("your template %s failed on %s: %s", name, what, type(error).__name__)
        return self._ours[html].get_template(name).render(context).strip()


def _environments(loader: BaseLoader) -> dict[bool, Environment]:
    environments = {}
    for html in (False, True):
        environments[html] = environment = Environment(
            loader=loader,
            autoescape=html,
            undefined=StrictUndefined,
            line_statement_prefix="%",
            line_comment_prefix="##",
            auto_reload=False,
        )
        environment.filters.update(FILTERS)
        environment.tests["worth"] = points
        environment.globals["MOON"] = MOON
    return environments
