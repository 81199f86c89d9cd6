"""No input causes a fault, and none shows a card to the wrong reader."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tenpoint.commands.registry import BY_NAME
from tenpoint.matrix.message_text import read_text
from tenpoint.pitch.games import GAMES
from tests.support.chat import ROOM, Chat
from tests.support.positions import SIX, seated

WORDS = [
    *{word for command in BY_NAME.values() for word in command.example.split()},
    *"maple w x 10 0 99 999 5-7 7-5 ♥ moon joker off on 1d 0s 9999999w 31/2 1e9 ٣ İ ſ ß".split(),  # noqa: SIM905
    *["\n", "!", ":", ",", "@bob:example.org", "gran@example.org", "{{", "<", "\x00", "\u2028"],
]
WORDS.sort()
SOUP = st.lists(st.sampled_from(WORDS) | st.text(max_size=4), max_size=5).map(" ".join)
JSON = st.recursive(
    st.none() | st.booleans() | SOUP,
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["event_id", "m.in_reply_to", "user_ids"]), inner)
    ),
)


@settings(max_examples=60)
@given(st.lists(st.tuples(st.sampled_from(sorted(BY_NAME)), SOUP), min_size=5, max_size=15))
@pytest.mark.slow
def test_any_text_after_any_command_is_survived(messages):
    chat = Chat()
    chat.four("hints off")
    for command, rest in messages:
        chat.dm("ann", f"{command} {rest}")
    assert chat.dm("ann", "rules").to("ann")


@given(
    st.fixed_dictionaries(
        dict.fromkeys(("body", "formatted_body", "m.relates_to", "m.mentions"), JSON)
    )
)
def test_any_matrix_content_is_read_or_passed_over(content):
    speech = read_text(content | {"msgtype": "m.text"}, "@pitch:example.org", ["pitch"])
    assert speech is None or isinstance(speech.text, str)


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.slow
def test_any_run_of_real_commands_is_survived(seed):
    chance, chat = random.Random(seed), Chat(seed=seed)
    examples = [c.example for c in BY_NAME.values() if c.name not in ("hint", "review")]
    examples = [example.replace("expert", "club").replace("easy", "club") for example in examples]
    examples += ["yes", "join", "bid moon", "bid 5-7", "w pass", "next A", "Q", "fill club"] * 2
    game = list(GAMES)[seed // 2] + " redeal" * (seed % 3 == 1)
    seated(chat, f"{game} hands {seed % 4 + 1} limit 1d target 11")
    for _ in range(150):
        who = chance.choice([*SIX, "gran@example.org"])
        text = "\n".join(chance.sample(examples, chance.choice([1, 1, 1, 2, 3])))
        chat.say(who, "!" + text, None if "@" in who else chance.choice([ROOM, None]))
        if chance.random() < 0.1:
            chat.wait("9h")
        if chance.random() < 0.5 and any(deal.turns for deal in chat.table().open_deals):
            chat.step()
    assert chat.dm("ann", "rules").to("ann")
