"""The source and the templates agree, even on messages that no other test brings about."""

import ast
import re
import shutil
from collections import Counter
from dataclasses import fields
from pathlib import Path
from typing import get_args

import pytest
from jinja2 import FileSystemLoader, nodes

from tenpoint.commands.registry import BY_NAME
from tenpoint.model.notices import note
from tenpoint.render.facts import CONSTANTS
from tenpoint.render.templates import TemplateFolder
from tenpoint.render.wording import Reader
from tenpoint.robots.teaching.reason import Reason, ReasonKind
from tests.support.chat import WORDING
from tests.wording.source_scan import Source, Use

ROOT = Path(__file__).parents[2]
SOURCE = Source(ROOT / "service")
ALWAYS_THERE = {"html", "say", "me", "loop", *CONSTANTS, *(field.name for field in fields(Reader))}
GIVEN_BY_THE_PROMPT = {"orders.lapsed_partner": {"partner"}, "orders.lapsed_losing": {"partner"}}


def blocks_in(folder):
    templates = TemplateFolder(FileSystemLoader(folder))
    return {
        f"{topic}.{block.name}": block
        for topic in templates.topics
        for block in templates.parse(topic).find_all(nodes.Block)
    }


def facts_read_by(block):
    names = list(block.find_all(nodes.Name))
    own = {name.name for name in names if name.ctx != "load"}
    optional = {test.node.name for test in block.find_all(nodes.Test) if test.name == "defined"}
    return {name.name for name in names} - own - optional - ALWAYS_THERE


def included_by(name, block):
    """Where its facts come by `**`, only the name is checked."""
    for call in block.find_all(nodes.Call):
        if call.node == nodes.Name("say", "load") and isinstance(call.args[0], nodes.Const):
            facts = None if call.dyn_kwargs else {keyword.key for keyword in call.kwargs}
            yield Use(call.args[0].value, facts, name)


def faults(source, folder):
    blocks = blocks_in(folder)
    needs = {name: facts_read_by(block) for name, block in blocks.items()}
    for name, read, added in source.derivations():
        needs[name] = (needs[name] - added) | read
    uses = [*source.uses(), *(Use(f"commands.{name}", set(), "registry.py") for name in BY_NAME)]
    facts = {field.name for field in fields(Reason)}
    uses += [Use(f"reasons.{kind}", facts, "reason.py") for kind in get_args(ReasonKind)]
    uses += [use for name, block in blocks.items() for use in included_by(name, block)]
    for name, facts, place in uses:
        if name not in blocks:
            topic, case = name.split(".")
            yield f"{place}: templates/{topic}.j2 has no block {case}"
        elif facts is not None:
            for fact in sorted(needs[name] - facts - GIVEN_BY_THE_PROMPT.get(name, set())):
                yield f"{place}: {name} needs the fact {fact}"
    for name in sorted(blocks.keys() - {use.name for use in uses}):
        yield f"nothing says {name}"
    known = source.words() | {*dir(dict), *dir(str), "first", "last", "index", "index0", "revindex"}
    for name, block in blocks.items():
        for attribute in {node.attr for node in block.find_all(nodes.Getattr)} - known:
            yield f"{name}: no fact has a part called {attribute}"


def test_each_note_has_its_block_and_all_the_facts_that_the_block_reads():
    found = list(faults(SOURCE, ROOT / "templates"))
    assert not found, "\n".join(found)


SLIPS = [
    ("commands/tables/opening.py", "lobby.room_taken", "lobby.taken", "no block taken"),
    ("commands/tables/ending.py", "names=names)", ")", "still_waiting needs the fact names"),
    ("views/public.py", '"free":', '"open":', "the fact free"),
    ("matrix/intake.py", "trouble.bridged", "trouble.bridge", "no block bridge"),
    ("play/game.py", "scores=table.scores,", "", "the fact scores"),
    ("templates/trouble.j2", "{{ megabytes }}", "{{ size }}", "the fact size"),
    ("templates/cards.j2", "hand.stock", "hand.stok", "called stok"),
    ("templates/cards.j2", ", total=total", "", "the fact total"),
    ("templates/commands.j2", "block nudge", "block poke", "no block nudge"),
]


@pytest.mark.slow
def test_the_check_finds_each_slip(tmp_path):
    shutil.copytree(ROOT / "service", tmp_path / "service", ignore=shutil.ignore_patterns("*.pyc"))
    package = tmp_path / "service/tenpoint"
    for file, old, new, _ in SLIPS:
        (package / file).write_text((package / file).read_text().replace(old, new))
    found = "\n".join(faults(Source(tmp_path / "service"), package / "templates"))
    assert [told for *_, told in SLIPS if told not in found] == []


def test_no_logic_reads_the_name_of_a_note():
    attributes = [node for node in SOURCE.nodes if isinstance(node, ast.Attribute)]
    files = {node.place.partition(":")[0] for node in attributes if node.attr == "what"}
    assert files == {"wording.py", "facts.py"}  # These only word it.


@pytest.mark.parametrize("path", sorted(ROOT.glob("templates/*.j2")), ids=lambda path: path.name)
def test_a_template_has_short_lines_and_no_arithmetic(path):
    assert [line for line in path.read_text("utf-8").splitlines() if len(line) > 100] == []
    tree = TemplateFolder(FileSystemLoader(path.parent)).parse(path.stem)
    sums = tree.find_all((nodes.Add, nodes.Sub, nodes.Mul, nodes.Div, nodes.Mod))
    assert [node.lineno for node in sums] == []


@pytest.mark.parametrize("kind", get_args(ReasonKind))
def test_each_reason_for_a_hint_is_whole_sentences_with_cards_to_name_or_none(kind):
    for others in ((), ("KH", "QH")):
        reason = Reason(kind, ("AH",), kept=others, threats=others, number=3, chance=0.8)
        said = WORDING.say(note(f"reasons.{kind}", **vars(reason)))
        assert all(re.fullmatch(r"[A-Z].*\.", line) for line in said.splitlines())


def test_no_two_classes_have_one_name():
    classes = (node for tree in SOURCE.modules.values() for node in tree.body)
    names = Counter(node.name for node in classes if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1 and name[0] != "_"] == []
