"""After a restore, no deal follows from a seed that may have been shown."""

import json
import re
from pathlib import Path

import pytest

from tenpoint.operating import admin
from tenpoint.pitch.audit import audit
from tenpoint.pitch.record import RecordError, replay
from tenpoint.pitch.shuffle import Shuffle, fingerprint
from tests.support.daemon import tenpoint
from tests.support.positions import exported


def restore(chat):
    admin.mark_restored(chat.uow, chat.now)
    return chat.settle()


def test_later_hands_have_a_new_seed_and_still_verify(chat, tmp_path, monkeypatch):
    chat.say("ann", "!new deals 3")
    for who in ("bob", "cat", "dan"):
        chat.say(who, "join")
    old, hashes = chat.table(), []
    for hand in (1, 2):
        hashes += re.findall("Shuffle hash: (\\w+)", restore(chat).room)
        while len(chat.table().deals) == hand:
            chat.step()
    over = chat.play_out().room
    record, known = exported(chat), Shuffle(old.seeds.first, old.seeds.cuts)
    decks = [tuple(hand["deck"]) for hand in record["hands"]]
    assert [deck == known.deck(n) for n, deck in enumerate(decks[:3])] == [True, False, False]
    later = record["shuffle"]["later"]
    assert [fingerprint(each["seed"]) for each in later] == hashes
    assert all(each["seed"] in over for each in later)

    verified = tenpoint("verify", "-", input=json.dumps(record))
    assert verified.returncode == 0 and all(each in verified.stdout for each in hashes)
    manual = (Path(__file__).parents[2] / "docs/fair-deals.md").read_text("utf-8")
    monkeypatch.chdir(tmp_path)
    Path("game.json").write_text(json.dumps(record))
    exec(re.search(r"```python\n(.*?)```", manual, re.S)[1], {})
    for change in ({"from_hand": 2}, {"seed": "0"}, {"hash": None}):
        spoilt = record["shuffle"] | {"later": [later[0] | change, later[1]]}
        with pytest.raises(RecordError):
            audit(record | {"shuffle": spoilt}, replay(record))


def test_a_lobby_gets_a_new_seed_for_its_first_hand(chat):
    chat.say("ann", "!new target 1")
    restore(chat)
    chat.say("ann", "fill club")
    table = chat.table()
    assert tuple(table.deals[0].deck.split()) != Shuffle(table.seeds.first, table.seeds.cuts).deck(
        0
    )
    chat.dm("ann", "resign")
    assert audit(exported(chat), replay(exported(chat)))


def test_an_open_challenge_is_closed_and_the_weekly_ones_go_on(chat):
    chat.say("ann", "!challenge weekly 1 club")
    chat.say("eve", "challenge join")
    seed = chat.table().seeds.first
    assert "closed the challenge" in restore(chat).room and chat.open_tables() == []
    assert "No challenge is open" in chat.say("bob", "challenge join").room
    assert "This week's" in chat.wait("8d").room and chat.table().seeds.first != seed
