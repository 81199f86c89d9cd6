"""An HTML mail as lines of text. Quotes are marked by `>`, and struck-out text is left out."""

import re
from collections import Counter

from selectolax.lexbor import LexborHTMLParser, LexborNode

MAX_TAGS = 10_000
"""Tags past this many are ignored, because parsing nested tags takes quadratic time."""

_CLOSED_AT_ONCE = re.compile(r"<(?:style|script|title|xml)\b[^<>]*/>", re.I)
"""XHTML allows `<style/>`, after which an HTML parser would hide all the rest."""
_UNSEEN = {"style", "script", "title", "xml", "s", "del", "strike"}
_BLOCKS = {"p", "div", "blockquote", "li", "tr", "td", "hr", "pre", "h1", "h2", "h3", "h4"}


def html_lines(html: str) -> list[str]:
    """The text of an HTML page, with an empty line between paragraphs."""
    page, html = _Page(), _CLOSED_AT_ONCE.sub("", html)
    root = LexborHTMLParser("<".join(html.split("<", MAX_TAGS + 1)[: MAX_TAGS + 1])).root
    to_visit: list[LexborNode | str] = [root] if root else []  # A string is a tag to close.
    while to_visit:
        node = to_visit.pop()
        if isinstance(node, str):
            page.add_tag(node, depth_change=-1)
        elif node.is_text_node:
            page.add_text(node.text_content or "")
        elif node.is_element_node and not _is_unseen(node):
            page.add_tag(node.tag or "", depth_change=1)
            to_visit += [node.tag or "", *reversed(list(node.iter(include_text=True)))]
    page.end_line()
    return page.lines


def has_struck_text(html: str) -> bool:
    return bool(re.search(r"<(?:s|del|strike)[ >]|line-through", html, re.I))


def _is_unseen(node: LexborNode) -> bool:
    return node.tag in _UNSEEN or "line-through" in (node.attributes.get("style") or "")


class _Page:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self._pieces: list[str] = []
        self._depth: Counter[str] = Counter()

    def add_text(self, text: str) -> None:
        first, *rest = text.split("\n") if self._depth["pre"] else [text]
        self._pieces.append(first)
        for piece in rest:
            self._break_line()
            self._pieces.append(piece)

    def add_tag(self, tag: str, depth_change: int) -> None:
        if tag == "br" and depth_change > 0:
            self._break_line()
        elif tag in _BLOCKS:
            self.end_line()
        if tag == "p":
            self._end_paragraph()
        self._depth[tag] += depth_change

    def end_line(self) -> bool:
        """Finish the current line. Returns whether it had any text."""
        if text := " ".join("".join(self._pieces).split()):
            self.lines.append("> " + text if self._depth["blockquote"] else text)
        self._pieces.clear()
        return bool(text)

    def _break_line(self) -> None:
        if not self.end_line():
            self._end_paragraph()

    def _end_paragraph(self) -> None:
        if self.lines and self.lines[-1]:
            self.lines.append("")
