"""A command is carried out whole or not at all, and a message is parsed once."""

from dataclasses import replace
from unittest.mock import Mock

import pytest
from sqlalchemy import text

from tenpoint.commands.registry import BY_NAME
from tenpoint.incoming import grammar
from tenpoint.model.notices import Refused
from tenpoint.parsing import words
from tests.support.chat import ROOM, Chat, with_addresses


def test_one_bad_address_stops_the_whole_invitation_and_is_named(chat):
    chat.dm("ann", "new")
    reply = chat.dm("ann", "invite @bob:example.org @ann:example.org @cat:example.org")
    assert reply.to("ann").splitlines() == [
        "I invited nobody, as there is a problem with @ann:example.org.",
        "They already have a seat here, or an invitation.",
    ]
    assert len(reply.told) == 1 and chat.table().expected == ["@ann:example.org"]
    assert "invites you" in chat.dm("ann", "invite @bob:example.org @cat:example.org").to("cat")


def stored(chat):
    queries = ("card_table ORDER BY id", "person ORDER BY address", "room ORDER BY id")
    with chat.database.transaction() as db:
        addresses = dict(db.execute(text("SELECT id, address FROM person")).all())
        states = [db.scalars(text(f"SELECT state FROM {query}")).all() for query in queries]
    return [with_addresses(state, addresses) for rows in states for state in rows]


@pytest.mark.parametrize(
    "command", [c for c in BY_NAME.values() if not c.is_move], ids=lambda c: c.name
)
@pytest.mark.slow
def test_all_that_a_handler_did_is_undone_if_it_then_refuses(command, monkeypatch):
    """It ends as it would have if the handler had refused at once."""

    def outcome(work):
        def handler(request, value):
            try:
                work(request, value)
            finally:
                raise Refused("refusal.no_table", has_league=False)

        chat = Chat()
        chat.four("hands 2")
        refusing = replace(command, run=handler)
        with monkeypatch.context() as patch:
            patterns = [(refusing if c is command else c, p) for c, p in grammar._PATTERNS]
            patch.setattr(grammar, "_PATTERNS", patterns)
            told = chat.dm("ann", f"{command.example}\nw bid 5").told
        assert chat.moves() == ["bid 5"]
        return [(item.to, item.text) for item in told], stored(chat)

    assert outcome(command.run) == outcome(lambda *_: None)


def test_a_yes_to_another_table_does_not_leave_forget_me_waiting(bidding):
    bidding.dm("ann", "forget me")
    bidding.dm("ann", "maple yes")
    assert "no open question" in bidding.dm("ann", "yes").to("ann")


def test_a_move_that_waits_for_robots_is_parsed_once(chat, monkeypatch):
    chat.say("ann", "!new hands 2")
    chat.rigged(lambda: chat.dealer.receive(chat.message("ann", "fill club", ROOM)))
    chat.dealer.receive(chat.message("ann", "w pass"))
    monkeypatch.setattr(words, "split", split := Mock(wraps=words.split))
    chat.dealer.receive(chat.message("ann", "x pass"))
    assert (0, "pass") not in chat.table().deals[1].moves
    chat.settle()
    assert (0, "pass") in chat.table().deals[1].moves
    assert split.call_count == 1
