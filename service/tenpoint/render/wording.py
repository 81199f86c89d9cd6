"""Turning notes into plain text or HTML, with our templates or the operator's overrides."""

import logging
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import timedelta
from itertools import groupby
from pathlib import Path
from typing import Any

from jinja2 import FileSystemLoader, PackageLoader, TemplateSyntaxError
from markupsafe import Markup

from tenpoint.letters.contents import Letter
from tenpoint.model.notices import Note, Role, note
from tenpoint.problem import Problem, did_you_mean
from tenpoint.render.facts import with_derived
from tenpoint.render.filters import FILTERS, FOOTNOTE, PARAGRAPH, RIGHT_TO_LEFT, isolated
from tenpoint.render.templates import TemplateFolder
from tenpoint.render.variants import numbers, rules_of

log = logging.getLogger(__name__)

_RIGHT_TO_LEFT = re.compile(rf"(\u2068.*?\u2069)|{RIGHT_TO_LEFT}+(?: +{RIGHT_TO_LEFT}+)*")
"""A name in such a script, unless it is in text that is isolated already."""
_HOW_TO_CONVERT = (
    'must have a block for each case. Change each `% if what == "joined"` … `% endif` to '
    "`% block joined` … `% endblock`, or move the file away. See docs/templates.md"
)


@dataclass(frozen=True)
class Reader:
    """Who will read a letter, and where."""

    in_room: bool = False
    mail: bool = False
    on_page: bool = False
    reader_zone: str | None = None
    clock_ahead: timedelta = timedelta(0)
    may_open: bool = True
    reply_link: str = ""
    """By mail, a `mailto:` link that lacks only its body."""
    deck: str = ""
    """On the web page, the address of the file that has the cards' faces."""

    @classmethod
    def of(cls, letter: Letter, in_room: bool = False) -> "Reader":
        """The reader of a letter, who must be shown its times by their own zone and clock."""
        return cls(
            in_room,
            reader_zone=letter.timezone,
            clock_ahead=letter.clock_ahead,
            may_open=letter.may_open,
        )


ANYONE = Reader()


class Wording:
    def __init__(self, overrides: Path | None = None) -> None:
        if overrides and not overrides.is_dir():
            raise Problem(f"templates.directory: {overrides} is not a folder")
        self._ours = TemplateFolder(PackageLoader("tenpoint"))
        self._theirs = TemplateFolder(FileSystemLoader(overrides or [], encoding="utf-8-sig"))
        for topic in self._theirs.topics:
            if topic not in self._ours.topics:
                raise Problem(f"templates.directory: Tenpoint has no template called {topic}.j2")
            try:
                self._theirs.blocks(topic)
            except TemplateSyntaxError as error:
                raise Problem(f"{error.filename}, line {error.lineno}: {error.message}") from None
            except UnicodeError:
                raise Problem(f"templates.directory: save {topic}.j2 as UTF-8") from None
            if self._theirs.needs_converting(topic):
                raise Problem(f"templates.directory: {topic}.j2 {_HOW_TO_CONVERT}")

    def warnings(self) -> Iterator[str]:
        """A warning for each case, fact or filter that an override uses and Tenpoint lacks."""
        ours, theirs = self._ours, self._theirs
        if not theirs.topics:
            return
        cases = {case for topic in ours.topics for case in ours.cases(topic)}
        names = {name for topic in ours.topics for name in ours.names(topic)}
        for topic in theirs.topics:
            for case in sorted(theirs.cases(topic) - cases):
                yield f"{topic}.j2: Tenpoint has no case {case}{did_you_mean(case, cases)}"
            for name in sorted(theirs.names(topic) - names):
                nearest = did_you_mean(name, [*names, *FILTERS])
                yield f"{topic}.j2: Tenpoint's templates use nothing called {name}{nearest}"

    def text(self, notes: Iterable[Note], reader: Reader) -> str:
        return "\n\n".join(map("\n".join, self.paragraphs(notes, reader, html=False)))

    def html(self, notes: Iterable[Note], reader: Reader) -> str:
        paragraphs = self.paragraphs(notes, reader, html=True)
        # Element X on iOS parts two paragraphs only if there is a newline between them.
        return "\n".join(f"<p>{'<br>'.join(lines)}</p>" for lines in paragraphs)

    def paragraphs(self, notes: Iterable[Note], reader: Reader, *, html: bool) -> list[list[str]]:
        """The lines of each paragraph of a message."""
        said = "\n".join(self.say(item, reader, html) for item in notes)
        said = _RIGHT_TO_LEFT.sub(lambda found: found[1] or isolated(found[0]), said)
        lines = [line.strip() for line in said.split("\n") if line.strip()]
        footnotes = [line.removeprefix(FOOTNOTE) for line in lines if line.startswith(FOOTNOTE)]
        lines = [line for line in lines if not line.startswith(FOOTNOTE)]
        ending = [PARAGRAPH, *dict.fromkeys(footnotes)]
        runs = groupby([*lines, *ending], key=lambda line: line == PARAGRAPH)
        return [list(run) for is_break, run in runs if not is_break]

    def say(self, item: Note, reader: Reader = ANYONE, html: bool = False) -> str:
        """Word a note. One that fails becomes an apology, so the rest of its letter still goes."""
        try:
            return self._case(item, reader, html)
        except Exception as error:
            if item.role is Role.CARDS:
                raise  # Else the letter would be recorded as having shown the cards.
            log.error("fault while wording %s.%s: %s", item.topic, item.what, type(error).__name__)
            return self._case(note("trouble.unworded"), reader, html)

    def _case(self, item: Note, reader: Reader, html: bool) -> str:
        """Render a note by its override, or by our template if that is missing, empty or fails."""

        def include(other: str | Note | Mapping[str, Any], /, **more: Any) -> str:
            more = {key: facts[key] for key in ("me", "variant") if key in facts} | more
            if isinstance(other, str):
                said = self._case(note(other, **more), reader, html)
            else:
                whole = Note.model_validate(other)
                whole = whole.model_copy(update={"facts": whole.facts | more})
                said = self.say(whole, reader, html)
            return Markup(said) if html else said

        topic, what = item.topic, item.what
        facts = vars(reader) | with_derived(item) | {"html": html, "say": include}
        facts.setdefault("me", None)
        facts["pitch"] = numbers(rules_of(facts))
        if topic in self._theirs.topics and what in self._theirs.blocks(topic):
            try:
                said = self._theirs.render(topic, what, facts, html)
                if said or what not in self._ours.blocks(topic):
                    return said
            except Exception as error:
                why = type(error).__name__
                log.warning("your template %s.j2 failed on %s: %s", topic, what, why)
        return self._ours.render(topic, what, facts, html)
