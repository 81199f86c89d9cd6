import re
from pathlib import Path

import pytest
from jinja2 import UndefinedError

from tenpoint import config
from tenpoint.demo.homeserver import free_port
from tenpoint.mail.composing import compose
from tenpoint.mail.replies import own_lines
from tenpoint.model.notices import Note, Role, note, unbundled
from tenpoint.problem import Problem
from tenpoint.render.enclosures import enclosure_for
from tenpoint.render.wording import Reader, Wording
from tests.support.chat import Chat, Reply
from tests.support.daemon import Daemon
from tests.support.positions import ann_to_lead

RELEASED = Path(__file__).parents[1] / "cases/released"
MAIL = config.Mail(address="pitch@example.org", password="x", imap_host="x", smtp_host="x")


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
    manual = (RELEASED.parents[2] / "docs/templates.md").read_text("utf-8")
    lobby, story = re.findall(r"```jinja\n(.*?)```", manual, re.S)
    chat = Chat(wording=overridden(tmp_path, lobby=lobby, story=story))
    chat.four("target 1")
    chat.play_out()
    said = Reply(chat.log).room
    assert "Howdy, Bob! There's room for 2 more." in said and not list(chat.wording.slips())
    assert "scoops it up" in said and "→" not in said and "as trump" in said


def test_a_block_can_be_added_to_a_file_in_the_first_form(tmp_path):
    lobby = '% if what == "joined"\nHowdy!\n% endif\n% block left\nSo long!\n% endblock'
    chat = Chat(wording=overridden(tmp_path, lobby=lobby))
    assert "So long" not in chat.say("ann", "!new").room
    assert chat.say("bob", "join").room == "Howdy!"
    assert chat.say("bob", "!leave").room == "So long!"


@pytest.mark.parametrize(
    "lobby",
    [
        "% block joined\nHowdy,\n\n  ## Their name:\n+ {{ name }}!\n% endblock",
        "{% block joined -%}\n+ Howdy,\n+ {{ name }}!\n{% endblock %}",
        '% if what == "joined"\nHowdy, {{ name }}{{ say("lobby.own") }}!\n% endif',
        '% if what == "joined"\nHowdy, {% block own %}{{ name }}{% endblock %}!\n% endif',
    ],
)
def test_other_ways_of_writing_an_override(tmp_path, lobby):
    chat = Chat(wording=overridden(tmp_path, lobby=lobby))
    assert "is open" in chat.say("ann", "!new").room
    assert chat.say("bob", "join").room == "Howdy, Bob!"


def test_a_plus_in_the_first_form_is_only_a_plus(tmp_path):
    chat = Chat(
        wording=overridden(tmp_path, rules='% if what == "summary"\nBid.\n+ Play.\n% endif')
    )
    assert chat.dm("ann", "rules").to("ann") == "Bid.\n+ Play."


@pytest.mark.slow
def test_check_names_each_case_fact_and_filter_that_tenpoint_lacks(tmp_path):
    (tmp_path / "words").mkdir()
    overridden(
        tmp_path / "words",
        lobby='% if what in ("joined", "vanished")\n{{ say("story.interval") }}\n% endif',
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


def play_a_game(wording):
    chat = Chat(wording=wording)
    chat.say("ann", "!new target 12 hands 2")
    chat.say("ann", "!invite gran@example.org")
    chat.dm("gran@example.org", "yes")
    chat.say("ann", "fill club")
    for command in ("status", "games", "rules", "help", "help bid", "x bid 5-7 hearts", "play 9"):
        chat.dm("ann", command)
    for _ in range(12):
        chat.step()
        chat.dm("ann", "hint")
    chat.play_out()
    for command in ("history", "last", "stats", "review", "export"):
        chat.dm("ann", command)
    mails = [compose(wording, MAIL, told.letter, "token") for told in chat.log if "gran" in told.to]
    return [told.text for told in chat.log] + [mail.subject + mail.text for mail in mails]


@pytest.mark.slow
def test_a_copy_of_all_the_first_releases_templates_still_words_a_game(tmp_path, caplog):
    for path in (RELEASED / "templates").iterdir():
        (tmp_path / path.name).write_text(path.read_text("utf-8").replace("Your", "Thy"), "utf-8")
    wording = Wording(tmp_path)
    gone = re.compile(r"no case (absence\.silenced|question\.other_first)")
    assert all(map(gone.search, wording.slips()))
    said = "\n".join(play_a_game(wording))
    assert "Thy turn to play" in said and "Your turn" not in said and not caplog.text
    assert "Next best: " in said


@pytest.mark.parametrize("overrides", [None, RELEASED / "templates"], ids=["ours", "released"])
@pytest.mark.slow
def test_each_kind_of_note_that_the_first_release_stored_can_be_worded(overrides, caplog):
    wording = Wording(overrides)
    for line in (RELEASED / "notes.jsonl").read_text("utf-8").splitlines():
        stored = [Note.model_validate_json(line)]
        if stored[0].what in ("silenced", "other_first"):
            continue  # Migration 0005 drops the one, and 0006 rewords the other.
        assert wording.text(stored, Reader()) and wording.html(stored, Reader(mail=True))
    assert not caplog.text


def test_a_review_that_the_first_release_stored_is_not_credited_to_the_expert():
    lines = (RELEASED / "notes.jsonl").read_text("utf-8").splitlines()
    stored = next(line for line in lines if '"hint", "what": "review"' in line)
    said = Wording().say(Note.model_validate_json(stored))
    assert "With all cards showing, to play 3♦ was 1 point better." in said and "expert" not in said


def test_a_note_stored_without_a_role_gets_the_one_that_it_has_today():
    chat = Chat()
    chat.four("target 8")
    chat.say("ann", "!cancel")
    chat.say("bob", "!no")
    chat.wait("4d")
    chat.play_out()
    chat.dm("ann", "export")
    chat.dm("ann", "new\ninvite bob@example.org")
    letters = [told.letter.notes for told in chat.log]
    notes = [item for notes in letters for item in (*notes, *unbundled(notes))]
    always_stored = {Role.TAKEBACK, Role.SPREADSHEET, Role.CHAMPION, Role.IN_PASSING}
    assert {item.role for item in notes} == set(Role) - always_stored
    for item in notes:
        if item.role not in (Role.CARDS, Role.UNDER_WAY):  # No release stored these without one.
            assert Note(**item.model_dump(exclude={"role"})).role is item.role, item


def test_a_note_that_cannot_be_worded_takes_nothing_else_with_it(caplog):
    broken, sound = note("story.dealt"), note("clock.not_paused")
    bundle = note("game.news", Role.BUNDLE, table="maple", items=[broken, sound])
    lines = Wording().text([note("clock.no_such_case"), bundle, sound], Reader()).splitlines()
    firsts = [line.split()[0] for line in lines if line]
    assert firsts == ["Sorry,", "“status”", "Sorry,", "“status”", "The", "The"]
    assert "fault while wording story.dealt" in caplog.text


def test_cards_that_cannot_be_worded_fail_their_letter_so_that_they_do_not_count_as_shown():
    with pytest.raises(UndefinedError):
        Wording().text([note("cards.shown", Role.CARDS)], Reader())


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


def test_the_first_releases_templates_still_tell_of_runs_and_early_cards():
    chat = Chat(wording=Wording(RELEASED / "templates"))
    ann_to_lead(chat, ["AH KH 3H 5H", "QH JD 4H", "JH HJ 2H 9H", "10H LJ 8H 7H 6H"])
    reply = chat.dm("ann", "play A then K")
    assert "I lead K♥" in reply.to("ann") and "I lead K♥" in chat.dm("ann", "orders").to("ann")
    assert "You can answer now" in reply.to("dan") and "Your turn to" not in reply.to("dan")
