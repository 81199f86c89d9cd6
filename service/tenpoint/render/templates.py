"""A folder of templates. A file is a topic, and each of its blocks is one case of that topic."""

import re
from collections.abc import Mapping
from typing import Any

from jinja2 import BaseLoader, Environment, StrictUndefined, nodes
from jinja2.ext import Extension

from tenpoint.render.facts import CONSTANTS
from tenpoint.render.filters import FILTERS, points

_JOIN = "\0"
"""Stands for a line's leading `+` until the text is rendered, so that no player can type one."""


class _Continuation(Extension):
    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        has_blocks = re.search(r"^\s*% *block ", source, re.M)
        return re.sub(r"^\+", _JOIN, source, flags=re.M) if has_blocks else source


class Templates:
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
        """Compiles the file, so it raises TemplateSyntaxError if that is broken."""
        return list(self._plain.get_template(f"{topic}.j2").blocks)

    def branches_on_what(self, topic: str) -> bool:
        """Whether the file is in the first release's form: one text, with `% if what == …`."""
        names = {name.name for name in self.parse(topic).find_all(nodes.Name)}
        return "what" in names or not self.blocks(topic)

    def mentions(self, topic: str) -> list[str]:
        """Each case that the file words, in either form, or includes with `say`."""
        tree, cases = self.parse(topic), self.blocks(topic)
        for test in tree.find_all(nodes.Compare):
            if test.expr == nodes.Name("what", "load"):
                cases += [constant.value for constant in test.find_all(nodes.Const)]
        say = nodes.Name("say", "load")
        says = [call for call in tree.find_all(nodes.Call) if call.node == say]
        included = [name.value for c in says for name in c.args if isinstance(name, nodes.Const)]
        return [f"{topic}.{case}" for case in cases] + included

    def render(self, topic: str, case: str | None, facts: Mapping[str, Any], html: bool) -> str:
        """One block of a file or, with no `case`, the text outside its blocks."""
        template = (self._html if html else self._plain).get_template(f"{topic}.j2")
        context = template.new_context(dict(facts))
        context.blocks = {name: [lambda _: iter(())] for name in template.blocks}
        text = "".join((template.blocks[case] if case else template.root_render_func)(context))
        return re.sub(f"(^|\n){_JOIN}", "", text).strip()
