"""The manual's examples are true."""

import json
import re
from pathlib import Path

import pytest

from tenpoint.commands.registry import BY_NAME
from tenpoint.model.notices import note
from tests.support.chat import ROOM, WORDING, Chat

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text("utf-8")
    for folder in (".", "docs", "benchmarks")
    for path in sorted((ROOT / folder).glob("*.md"))
}
CHATS = re.findall(
    r"(?:<!-- The moves before this: (.*?) -->\n)?```chat\n(.*?)```", "".join(PAGES.values()), re.S
)


@pytest.mark.parametrize(("before", "example"), CHATS, ids=range(len(CHATS)))
def test_a_chat_in_the_docs_goes_as_shown(before, example):
    chat = Chat(seed=4)
    for who, text in re.findall(r"(\w+): ([^;]+)", before):
        chat.say(who, text)
    for line in example.splitlines():
        if said := re.fullmatch(r"(\w+)( \(private\))?> (.*)", line):
            reply = chat.say(said[1], said[3], None if said[2] else ROOM)
            continue
        if heard := re.match(r"(?:room|to (\w+)):", line):
            told = reply.to(heard[1] or ROOM)
        assert line[8:] in told.splitlines()


def test_the_command_reference_is_what_help_says(chat):
    for command in BY_NAME.values():
        about = " ".join(WORDING.say(note(f"commands.{command.name}")).split())
        assert about in " ".join(chat.dm("ann", f"help {command.name}").to("ann").split())
        assert f"| `{command.example}` | {about} |" in PAGES[ROOT / "docs/reference.md"]


def test_the_checker_in_the_docs_accepts_a_real_game_and_no_other(chat, tmp_path, monkeypatch):
    checker = re.search(r"```python\n(.*?)```", PAGES[ROOT / "docs/fair-deals.md"], re.S)[1]
    chat.four("target 8")
    chat.play_out()
    record = chat.dm("ann", "export").told[0].letter.notes[0].facts["record"]
    monkeypatch.chdir(tmp_path)
    Path("game.json").write_text(json.dumps(record))
    exec(checker, {})
    record["hands"][-1]["deck"].reverse()
    Path("game.json").write_text(json.dumps(record))
    with pytest.raises(AssertionError):
        exec(checker, {})


def test_every_link_leads_somewhere():
    for page, text in PAGES.items():
        for target in re.findall(r"(?:\]\(|src=\")([^)#\"]+)", text):
            assert target.startswith("http") or (page.parent / target).exists(), (page.name, target)
