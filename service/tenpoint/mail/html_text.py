"""An HTML mail as lines of text. Quotes are marked by `>`, and struck-out text is left out.

No library parser is used, because a small hostile mail would stall the daemon. The standard
library's takes quadratic time on tags that are never closed. An HTML5 parser such as selectolax
copies each unclosed formatting tag into every later paragraph, so 25 kB can take over 1 GB. Here
no tree is built, and no character is read twice.
"""

import re
from html import unescape

DEEPEST = 2
"""Quotes within quotes are marked alike from this depth on."""
_UNSEEN = {"style", "script", "title", "xml"}
_STRUCK = {"s", "del", "strike"}
_BLOCKS = {"br", "p", "div", "blockquote", "li", "tr", "td", "hr", "pre", "h1", "h2", "h3", "h4"}
_MARKUP = re.compile(
    r"""
      <!--.*?(?:-->|\Z)
    | <[!?][^>]*+>?
    | <(?P<end>/)?(?P<tag>[a-z][^\s/>]*+)
      (?: [^>=]++ | =\s*+(?: "[^"]*+"? | '[^']*+'? )? )*+ >?
    """,
    re.I | re.S | re.X,
)


def html_lines(html: str) -> list[str]:
    """An empty line stands between paragraphs."""
    page, position = _Page(), 0
    for found in _MARKUP.finditer(html):
        page.add_text(html[position : found.start()])
        position = found.end()
        tag = (found["tag"] or "").lower()
        if not (tag in _UNSEEN and found[0].endswith("/>")):
            is_struck = tag in _STRUCK or "line-through" in found[0]
            page.add_tag(tag, is_end=bool(found["end"]), is_struck=is_struck)
    page.add_text(html[position:])
    page.end_line()
    return page.lines


def has_struck_text(html: str) -> bool:
    return bool(re.search(r"<(?:s|del|strike)[ >]|line-through", html, re.I))


class _Page:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self._pieces: list[str] = []
        self._depth = dict.fromkeys((*_UNSEEN, "blockquote", "pre"), 0)
        self._struck: list[str] = []
        """The tag that began struck-out text, repeated for each open tag of that name inside it."""

    def add_text(self, text: str) -> None:
        if not text or self._struck or any(self._depth[tag] for tag in _UNSEEN):
            return
        text = unescape(text)
        first, *rest = text.split("\n") if self._depth["pre"] else [text]
        self._pieces.append(first)
        for piece in rest:
            self._break_line()
            self._pieces.append(piece)

    def add_tag(self, tag: str, *, is_end: bool, is_struck: bool) -> None:
        if tag in self._struck[:1] or (is_struck and not self._struck and not is_end):
            self._struck[-1:] = [] if is_end else [*self._struck[-1:], tag]
        if tag == "br":
            self._break_line()
        elif tag in _BLOCKS:
            self.end_line()
        if tag == "p":
            self._end_paragraph()
        if tag in self._depth:
            self._depth[tag] = max(0, self._depth[tag] + (-1 if is_end else 1))

    def end_line(self) -> bool:
        """Finish the current line. Returns whether it had any text."""
        if text := " ".join("".join(self._pieces).split()):
            self.lines.append("> " * min(self._depth["blockquote"], DEEPEST) + text)
        self._pieces.clear()
        return bool(text)

    def _break_line(self) -> None:
        if not self.end_line():
            self._end_paragraph()

    def _end_paragraph(self) -> None:
        if self.lines and self.lines[-1]:
            self.lines.append("")
