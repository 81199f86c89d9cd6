"""An HTML mail as lines of text, with its blockquotes marked by `>`."""

from html.parser import HTMLParser

_UNSEEN = {"style", "script", "title", "xml"}
_BLOCKS = {"br", "p", "div", "blockquote", "li", "tr", "td", "hr", "pre", "h1", "h2", "h3", "h4"}


def html_lines(html: str) -> list[str]:
    reader = _Reader()
    reader.feed(html)
    reader.close()
    reader.end_line()
    return reader.lines


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[str] = []
        self._pieces: list[str] = []
        self._depth = dict.fromkeys((*_UNSEEN, "blockquote", "pre"), 0)

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._pass(tag, +1)

    def handle_endtag(self, tag: str) -> None:
        self._pass(tag, -1)

    def handle_data(self, data: str) -> None:
        if any(self._depth[tag] for tag in _UNSEEN):
            return
        first, *rest = data.split("\n") if self._depth["pre"] else [data]
        self._pieces.append(first)
        for piece in rest:
            self.end_line()
            self._pieces.append(piece)

    def end_line(self) -> None:
        if text := " ".join("".join(self._pieces).split()):
            self.lines.append("> " + text if self._depth["blockquote"] else text)
        self._pieces.clear()

    def _pass(self, tag: str, step: int) -> None:
        if tag in _BLOCKS:
            self.end_line()
        if tag in self._depth:
            self._depth[tag] = max(0, self._depth[tag] + step)
