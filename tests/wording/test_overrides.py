import re
from pathlib import Path

import pytest
from jinja2 import UndefinedError

from tenpoint import config
from tenpoint.demo.homeserver import free_port
from tenpoint.mail.composing import compose
from tenpoint.mail.replies import own_lines
from tenpoint.model.notices import Role, note
from tenpoint.problem import Problem
from tenpoint.render.enclosures import enclosure_for
from tenpoint.render.wording import Reader, Wording
from tests.support.chat import Chat, Reply
from tests.support.daemon import Daemon

MAIL = config.Mail(address="pitch@example.org", password="x", imap_host="x", smtp_host="x")


def test_an_override_changes_the_cases_that_it_has_and_no_others(tmp_path):
    (tmp_path / "lobby.j2").write_bytes(
        "\ufeff% block joined\r\nHowdy, {{ name|bold }}!\r\n% endblock\r\n".encode()
    )
    chat = Chat(wording=Wording(tmp_path))
    assert "is open" in chat.say("ann", "!new").room
    (told,) = chat.say("bob", "join").told
    assert (told.text, told.html) == ("Howdy, Bob!", "<p>Howdy, <strong>Bob</strong>!</p>")


def test_an_override_that_fails_gives_way_to_ours(tmp_path, caplog):
    (tmp_path / "cards.j2").write_text("% block hand\n{{ no_such_fact }}\n% endblock")
    assert "Your hand:" in Chat(wording=Wording(tmp_path)).dm("ann", "solo club").to("ann")
    assert "cards.j2 failed" in caplog.text


@pytest.mark.parametrize(
    ("name", "text", "told"), [("cards.j2", "\n{% if %}", "line 2"), ("card.j2", "", "no template")]
)
def test_a_broken_or_misnamed_override_stops_the_start(tmp_path, name, text, told):
    (tmp_path / name).write_text(text)
    with pytest.raises(Problem, match=told):
        Wording(tmp_path)


@pytest.mark.parametrize(
    "text",
    [
        '% if what == "joined"\nHowdy!\n% endif',
        '% if what == "joined"\nHowdy!\n% endif\n% block left\nSo long!\n% endblock',
        "One text for every case",
    ],
)
def test_an_override_that_is_not_in_blocks_stops_the_start_and_says_how_to_convert(tmp_path, text):
    with pytest.raises(Problem, match=r"lobby\.j2 .*`% block joined`"):
        overridden(tmp_path, lobby=text)


def test_an_override_with_nothing_in_it_yet_changes_nothing(tmp_path):
    chat = Chat(wording=overridden(tmp_path, lobby="## To do\n\n"))
    assert "is open" in chat.say("ann", "!new").room


def overridden(folder, **files):
    for topic, text in files.items():
        (folder / f"{topic}.j2").write_text(text, "utf-8")
    return Wording(folder)


def test_an_override_is_a_block_whose_long_line_can_go_on_below(tmp_path):
    lobby = "Stray text\r\n% block joined\r\nHowdy,\r\n+ {{ name }}\r\n+!\r\n% endblock\r\n"
    chat = Chat(wording=overridden(tmp_path, lobby=lobby))
    assert "is open" in chat.say("ann", "!new").room
    assert chat.say("bob", "join").room == "Howdy, Bob!"
    chat.dm("cat", "name + Cat")
    assert chat.say("cat", "join").room == "Howdy, + Cat!"


def test_the_manuals_examples_work(tmp_path):
    manual = (Path(__file__).parents[2] / "docs/templates.md").read_text("utf-8")
    lobby, story = re.findall(r"```jinja\n(.*?)```", manual, re.S)
    chat = Chat(wording=overridden(tmp_path, lobby=lobby, story=story))
    chat.four("target 1 narrate tricks")
    chat.play_out()
    said = Reply(chat.log).room
    assert "Howdy, Bob! There's room for 2 more." in said and not list(chat.wording.warnings())
    assert "scoops it up" in said and "→" not in said and "as trump" in said


@pytest.mark.parametrize(
    "lobby",
    [
        "% block joined\nHowdy,\n\n  ## Their name:\n+ {{ name }}!\n% endblock",
        "{% block joined -%}\n+ Howdy,\n+ {{ name }}!\n{% endblock %}",
        '% block joined\nHowdy, {{ say("lobby.own", who=name) }}!\n% endblock\n'
        "% block own\n{{ who }}\n% endblock",
    ],
)
def test_other_ways_of_writing_an_override(tmp_path, lobby):
    chat = Chat(wording=overridden(tmp_path, lobby=lobby))
    assert "is open" in chat.say("ann", "!new").room
    assert chat.say("bob", "join").room == "Howdy, Bob!"


@pytest.mark.slow
def test_check_names_each_case_fact_and_filter_that_tenpoint_lacks(tmp_path):
    (tmp_path / "words").mkdir()
    overridden(
        tmp_path / "words",
        lobby='% block vanished\n{{ say("story.interval") }}\n% endblock',
        clock="% block nuged\n{% if later %}{{ nmae|blod }}{% endif %}\n% endblock",
    )
    mail = {"address": "a@example.org", "password": "x", "imap_port": free_port()}
    mail |= {"imap_host": "127.0.0.1", "smtp_host": "127.0.0.1", "smtp_port": free_port()}
    checked = Daemon(tmp_path, mail=mail, templates={"directory": "words"}).run("check")
    assert re.findall("warn  templates: (.*)", checked.stdout) == [
        "clock.j2: Tenpoint has no case clock.nuged; did you mean clock.nudged?",
        "clock.j2: Tenpoint's templates use nothing called blod; did you mean bold?",
        "clock.j2: Tenpoint's templates use nothing called nmae; did you mean name?",
        "lobby.j2: Tenpoint has no case lobby.vanished",
        "lobby.j2: Tenpoint has no case story.interval",
    ]


def test_a_note_that_cannot_be_worded_takes_nothing_else_with_it(caplog):
    broken, sound = note("story.dealt"), note("clock.not_paused")
    bundle = note("game.news", Role.BUNDLE, table="maple", items=[broken, sound])
    bundle.facts |= {"follows_prompt": False, "several_tables": False}
    lines = Wording().text([note("clock.no_such_case"), bundle, sound], Reader()).splitlines()
    firsts = [line.split()[0] for line in lines if line]
    assert firsts == ["Sorry,", "“status”", "Sorry,", "“status”", "The", "The"]
    assert "fault while wording story.dealt" in caplog.text


def test_cards_that_cannot_be_worded_fail_their_letter_so_that_they_do_not_count_as_shown():
    with pytest.raises(UndefinedError):
        Wording().text([note("cards.hand", Role.CARDS)], Reader())


def test_the_words_in_a_picture_can_be_changed(tmp_path):
    wording = overridden(tmp_path, pictures="% block hand\nTes cartes à jouer\n% endblock")
    picture = enclosure_for(Chat().dm("ann", "solo club").told[-1].letter)
    assert picture.make(wording)[0] != picture.make()[0]


def test_a_reply_still_ends_at_a_first_line_that_has_been_reworded(tmp_path):
    wording = overridden(tmp_path, mail="% block first_line\nantworte <hier> oben\n% endblock")
    parcel = compose(wording, MAIL, Chat().dm("ann", "solo club").told[-1].letter, "token")
    assert "antworte &lt;hier&gt; oben" in parcel.html
    first_line = parcel.text.splitlines()[0]
    assert list(own_lines(["pass", first_line, "bid 7"], MAIL.address)) == ["pass", ""]
