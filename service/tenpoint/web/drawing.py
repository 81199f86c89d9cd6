"""Turning a page into HTML, with the templates."""

from dataclasses import replace
from typing import NamedTuple

from markupsafe import Markup

from tenpoint.model.notices import Note, Role, note
from tenpoint.pitch.shuffle import fingerprint
from tenpoint.render.wording import Reader, Wording
from tenpoint.web import assets
from tenpoint.web.pages import WebPage


class DrawnPage(NamedTuple):
    html: str
    """The part of the page that is replaced as the game goes on."""
    version: str


class PageDrawer:
    def __init__(self, wording: Wording, base: str) -> None:
        """`base` is the path under which the browser finds our pages, such as `/pitch`."""
        self._wording, self._base = wording, base

    def content(self, page: WebPage) -> DrawnPage:
        reader = replace(page.reader, deck=f"{assets.folder()}/deck.svg")
        html = self._wording.say(page.content, reader, html=True)
        return DrawnPage(html, fingerprint(html)[:16])

    def whole(self, page: WebPage) -> str:
        drawn = self.content(page)
        return self._framed(drawn.html, drawn.version)

    def plain(self, content: Note) -> str:
        """A page that follows no game, such as the one for signing in."""
        return self._framed(self.content(WebPage(content, Reader(on_page=True))).html, "")

    def _framed(self, html: str, version: str) -> str:
        facts = {"base": self._base, "assets": assets.folder(), "version": version}
        frame = note("web.frame", Role.CARDS, content=Markup(html), **facts)
        return self._wording.say(frame, Reader(on_page=True), html=True)
