"""Notes into sentences. One template gives both the plain text and the HTML."""

import logging
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import Any

from jinja2 import FileSystemLoader, PackageLoader, TemplateSyntaxError
from markupsafe import Markup

from tenpoint.problem import Problem
from tenpoint.render.facts import with_derived
from tenpoint.render.templates import Templates
from tenpoint.tables.model.notices import Note, note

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


ANYONE = Reader()


class Wording:
    def __init__(self, overrides: Path | None = None) -> None:
        if overrides and not overrides.is_dir():
            raise Problem(f"templates.directory: {overrides} is not a folder")
        self.ours = Templates(PackageLoader("tenpoint"))
        self._theirs = theirs = Templates(FileSystemLoader(overrides or [], encoding="utf-8-sig"))
        self._branching = set()
        for topic in theirs.topics:
            if topic not in self.ours.topics:
                raise Problem(f"templates.directory: Tenpoint has no template called {topic}.j2")
            try:
                if theirs.branches_on_what(topic):
                    self._branching.add(topic)
            except TemplateSyntaxError as error:
                raise Problem(f"{error.filename}, line {error.lineno}: {error.message}") from None
            except UnicodeError:
                raise Problem(f"templates.directory: save {topic}.j2 as UTF-8") from None

    def unknown_cases(self) -> list[str]:
        """What the overrides name and Tenpoint lacks, as it is misspelt or has been removed."""
        known = {name for topic in self.ours.topics for name in self.ours.mentions(topic)}
        named = {name for topic in self._theirs.topics for name in self._theirs.mentions(topic)}
        return sorted(named - known)

    def text(self, notes: Iterable[Note], reader: Reader) -> str:
        return "\n\n".join(map("\n".join, self.paragraphs(notes, reader, html=False)))

    def html(self, notes: Iterable[Note], reader: Reader) -> str:
        paragraphs = self.paragraphs(notes, reader, html=True)
        return "".join(f"<p>{'<br>'.join(lines)}</p>" for lines in paragraphs)

    def paragraphs(self, notes: Iterable[Note], reader: Reader, *, html: bool) -> list[list[str]]:
        """The lines of each paragraph of a message."""
        said = "\n".join(self.say(item, reader, html) for item in notes)
        lines = [line.strip() for line in said.split("\n") if line.strip()]
        runs = groupby(lines, key=lambda line: line == PARAGRAPH)
        return [list(run) for is_break, run in runs if not is_break]

    def say(self, item: Note, reader: Reader = ANYONE, html: bool = False) -> str:
        """A note that can't be worded becomes an apology, and the rest of its letter still goes."""
        try:
            return self._case(item, reader, html)
        except Exception as error:
            log.error("fault while wording %s.%s: %s", item.topic, item.what, type(error).__name__)
            return self._case(note("trouble.unworded"), reader, html)

    def _case(self, item: Note, reader: Reader, html: bool) -> str:
        """An override that lacks the case, or fails, gives way to ours."""

        def include(other: str | Note | Mapping[str, Any], /, **more: Any) -> str:
            if isinstance(other, str):
                said = self._case(note(other, **more), reader, html)
            else:
                whole = Note.model_validate(other)
                whole = whole.model_copy(update={"facts": whole.facts | more})
                said = self.say(whole, reader, html)
            return Markup(said) if html else said

        topic, what = item.topic, item.what
        facts = with_derived(item) | vars(reader) | {"what": what, "html": html, "say": include}
        has_block = topic in self._theirs.topics and what in self._theirs.blocks(topic)
        if has_block or topic in self._branching:
            try:
                if said := self._theirs.render(topic, what if has_block else None, facts, html):
                    return said
            except Exception as error:
                why = type(error).__name__
                log.warning("your template %s.j2 failed on %s: %s", topic, what, why)
        return self.ours.render(topic, what, facts, html)
