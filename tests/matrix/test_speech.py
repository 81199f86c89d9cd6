from datetime import UTC, datetime, timedelta

import pytest

from tenpoint.matrix.message_text import read_text
from tenpoint.matrix.timeline import _sent_at

BOT = "@pitch:example.org"
PILL = '<a href="https://matrix.to/#/%s">%s</a>'
REPLY = {"m.in_reply_to": {"event_id": "$prompt"}}


def read(body, **content):
    content = {key.replace("m_", "m."): value for key, value in content.items()}
    return read_text({"msgtype": "m.text", "body": body, **content}, BOT, ["Card Shark", "pitch"])


@pytest.mark.parametrize(
    "speech",
    [
        read("Pitch, new"),
        read("@pitch new"),
        read(f"{BOT}: new"),
        read("new @pitch"),
        read("Card Shark new", m_mentions={"user_ids": [BOT]}),
        read("Dealer: new", formatted_body=PILL % ("%40pitch%3Aexample.org", "Dealer") + ": new"),
        read(f"[Dealer](https://matrix.to/#/{BOT}) new"),
    ],
)
def test_a_mention_in_any_form_addresses_the_bot(speech):
    assert speech[:2] == ("new", True)


def test_the_word_pitch_and_a_reply_to_the_bot_are_not_mentions():
    assert not read("pitch is a fine game").addressed
    assert not read("ouch", m_relates_to=REPLY, m_mentions={"user_ids": [BOT]}).addressed


def test_a_reply_loses_its_quote_and_a_thread_is_no_reply():
    quoted = f"> <{BOT}> Your turn to bid\n> pass\n\nbid 7"
    assert read(quoted, m_relates_to=REPLY) == ("bid 7", False, "$prompt", None)
    thread = REPLY | {"rel_type": "m.thread", "is_falling_back": True}
    assert read("bid 7", m_relates_to=thread) == ("bid 7", False, None, None)


def test_a_pill_for_a_friend_becomes_their_id():
    speech = read("!invite Bob B", formatted_body="!invite " + PILL % ("@bob:example.org", "Bob B"))
    assert speech.text == "!invite @bob:example.org"


def test_an_edit_is_known_as_one_and_a_notice_is_never_a_command():
    edit = {"rel_type": "m.replace", "event_id": "$old"}
    new = {"msgtype": "m.text", "body": "bid 8", "m.relates_to": edit}
    assert read("* bid 8", m_relates_to=edit, m_new_content=new) == ("bid 8", False, None, "$old")
    assert read("* bid 8", m_relates_to={"rel_type": "m.replace"}) is None
    assert read("bid 8", msgtype="m.notice") is None


@pytest.mark.parametrize("skew", [-3600, 0, 3600])
def test_a_server_with_a_wrong_clock_does_not_misdate_a_move(skew):
    now = datetime(2027, 3, 1, tzinfo=UTC)
    event = {
        "origin_server_ts": int(now.timestamp() - 60 + skew) * 1000,
        "unsigned": {"age": 60_000},
    }
    assert _sent_at(event, now) == now - timedelta(seconds=60)
