"""Loading and rendering a folder of templates. A file is a topic, and each block is one case."""

import re
from collections.abc import Mapping
from typing import Any

from jinja2 import BaseLoader, Environment, StrictUndefined, nodes
from jinja2.ext import Extension

from tenpoint.render.facts import CONSTANTS
from tenpoint.render.filters import FILTERS, points

_JOIN = "\0"
"""Marks a template's line that began with `+`, so that a `+` in a player's text is left alone."""


class _Continuation(Extension):
    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"^(?:[ \t]*(?:##.*)?\n)*\+", _JOIN, source, flags=re.M)


class TemplateFolder:
    def __init__(self, loader: BaseLoader) -> None:
        self._plain = Environment(
            loader=loader,
            extensions=[_Continuation],
            undefined=StrictUndefined,
            line_statement_prefix="%",
            line_comment_prefix="##",
            auto_reload=False,
        )
        self._plain.filters.update(FILTERS)
        self._plain.tests["worth"] = points
        self._plain.globals.update(CONSTANTS)
        self._html = self._plain.overlay(autoescape=True)
        self.topics = [name.removesuffix(".j2") for name in self._plain.list_templates(["j2"])]

    def parse(self, topic: str) -> nodes.Template:
        assert self._plain.loader
        source, path, _ = self._plain.loader.get_source(self._plain, f"{topic}.j2")
        return self._plain.parse(source, f"{topic}.j2", path)

    def blocks(self, topic: str) -> list[str]:
        """The names of a file's blocks. Raises TemplateSyntaxError if the file is broken."""
        return list(self._plain.get_template(f"{topic}.j2").blocks)

    def needs_converting(self, topic: str) -> bool:
        """Whether the file chooses its case with `% if what == …`, or has text but no block."""
        texts = self.parse(topic).find_all(nodes.TemplateData)
        has_text = any(text.data.strip() for text in texts)
        return "what" in self.names(topic) or (has_text and not self.blocks(topic))

    def cases(self, topic: str) -> set[str]:
        """Each case that the file has a block for, or includes with `say`."""
        tree, cases = self.parse(topic), self.blocks(topic)
        say = nodes.Name("say", "load")
        says = [call for call in tree.find_all(nodes.Call) if call.node == say]
        included = [name.value for c in says for name in c.args if isinstance(name, nodes.Const)]
        return {*(f"{topic}.{case}" for case in cases), *map(str, included)}

    def names(self, topic: str) -> set[str]:
        """The facts and filters that the file uses, besides those that every template has."""
        tree = self.parse(topic)
        variables = list(tree.find_all(nodes.Name))
        own = {name.name for name in variables if name.ctx != "load"}
        facts = {name.name for name in variables} - own - self._plain.globals.keys()
        filters = {used.name for used in tree.find_all(nodes.Filter)}
        return facts | (filters - self._plain.filters.keys())

    def render(self, topic: str, case: str, facts: Mapping[str, Any], html: bool) -> str:
        template = (self._html if html else self._plain).get_template(f"{topic}.j2")
        # Jinja would merge in the globals more slowly, and a web page is a hundred blocks.
        context = template.new_context({**self._plain.globals, **facts}, shared=True)
        text = "".join(template.blocks[case](context))
        return text.replace(f"\n{_JOIN}", "").replace(_JOIN, "").strip()
