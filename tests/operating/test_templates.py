import pytest

from tenpoint.problem import Problem
from tenpoint.render.wording import Wording
from tests.support.chat import Chat


def test_an_override_changes_the_cases_that_it_has_and_no_others(tmp_path):
    (tmp_path / "lobby.j2").write_bytes(
        '\ufeff% if what == "joined"\r\nHowdy, {{ name|bold }}!\r\n% endif\r\n'.encode()
    )
    chat = Chat(wording=Wording(tmp_path))
    assert "is open" in chat.say("ann", "!new").room
    (told,) = chat.say("bob", "join").told
    assert (told.text, told.html) == ("Howdy, Bob!", "<p>Howdy, <b>Bob</b>!</p>")


def test_an_override_that_fails_gives_way_to_ours(tmp_path, caplog):
    (tmp_path / "cards.j2").write_text("{{ no_such_fact }}")
    assert "Your hand:" in Chat(wording=Wording(tmp_path)).dm("ann", "solo club").to("ann")
    assert "cards.j2 failed" in caplog.text


@pytest.mark.parametrize(
    ("name", "text", "told"), [("cards.j2", "\n{% if %}", "line 2"), ("card.j2", "", "no template")]
)
def test_a_broken_or_misnamed_override_stops_the_start(tmp_path, name, text, told):
    (tmp_path / name).write_text(text)
    with pytest.raises(Problem, match=told):
        Wording(tmp_path)
