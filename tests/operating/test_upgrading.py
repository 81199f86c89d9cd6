"""Only the daemon and `restore` migrate a database, and the daemon keeps a copy first."""

import json
import os
import re
import sqlite3
import tarfile
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest
from sqlalchemy import text

from tenpoint import config
from tenpoint.demo.homeserver import free_port
from tenpoint.model.notices import Note
from tenpoint.model.result import Result, result_of
from tenpoint.operating import backup
from tenpoint.pitch.shuffle import fingerprint
from tenpoint.problem import Problem
from tenpoint.render.wording import Reader
from tenpoint.store.database import MIGRATIONS, Database, copy_rows
from tests.support.chat import WORDING, Chat, address
from tests.support.daemon import Daemon

STORED = Path(__file__).parents[1] / "cases/stored"


def load(name, path):
    with closing(sqlite3.connect(path)) as raw:
        raw.executescript((STORED / f"{name}.sql").read_text("utf-8"))
    return Database(f"sqlite:///{path}", migrate=False)


def stored(name, url, folder):
    """A database at `url`, just as an earlier release left it."""
    with closing(load(name, folder / "dump")) as old, closing(Database(url, migrate=False)) as new:
        new.migrate(old.schema)
        copy_rows(old, new)


def schema_of(url):
    with closing(Database(url, migrate=False)) as database:
        return database.schema


@pytest.fixture
def old(new_url, tmp_path):
    """A daemon that has not been started since the first release's."""
    mail = {"address": "a@example.org", "password": "x"}
    mail |= {"imap_host": "127.0.0.1", "imap_port": free_port()}
    mail |= {"smtp_host": "127.0.0.1", "smtp_port": free_port()}
    daemon = Daemon(tmp_path / "bot", mail=mail)
    daemon.state.mkdir()
    daemon.url = daemon.sections["storage"]["database_url"] = new_url()
    daemon.write_config()
    stored("0001", daemon.url, tmp_path)
    return daemon


@pytest.mark.slow
def test_the_operators_commands_leave_an_older_database_as_it_is(old, tmp_path):
    assert "keeps a copy of it, and then upgrades it" in old.run("check").stdout
    assert "restart the daemon to upgrade it" in old.run("tables").stderr
    assert old.run("backup", tmp_path / "saved").returncode == 0
    assert "move it away" in old.run("restore", tmp_path / "saved").stderr
    assert schema_of(old.url) == "0001"
    del old.sections["storage"]["database_url"]
    assert old.run("restore", tmp_path / "saved").returncode == 0
    assert "maple" in old.run("tables").stdout


def test_the_daemon_keeps_a_copy_for_two_weeks(old, tmp_path):
    settings = config.load(old.config)
    with closing(Database(old.url, migrate=False)) as database:
        backup.upgrade(settings, database)
        assert not database.is_outdated
    copy = old.state / "before-upgrade-from-0001.tar.gz"
    with tarfile.open(copy) as archive:
        (tmp_path / "copy").write_bytes(archive.extractfile("tenpoint.db").read())
    assert schema_of(f"sqlite:///{tmp_path}/copy") == "0001"
    for days, is_kept in ((13, True), (2, False)):
        os.utime(copy, (0, copy.stat().st_mtime - days * 86400))
        backup.drop_old_copies(settings)
        assert copy.exists() == is_kept


def test_without_a_copy_nothing_is_upgraded(old):
    (old.state / "before-upgrade-from-0001.tar.gz").write_text("someone's notes")
    with closing(Database(old.url, migrate=False)) as database, pytest.raises(Problem):
        backup.upgrade(config.load(old.config), database)
    assert schema_of(old.url) == "0001"


@pytest.mark.parametrize("name", ["0001", "0002", "0003"])
def test_each_game_that_had_a_winner_before_schema_0004_gets_its_result(name, new_url, tmp_path):
    stored(name, url := new_url(), tmp_path)
    with Chat(url).uow.begin() as (tx, db):
        games = map(tx.repo.table, db.scalars(text("SELECT id FROM card_table")).all())
        won = {game.id: game for game in games if game.outcome.winner is not None}
        results = [*map(Result.model_validate_json, db.scalars(text("SELECT state FROM result")))]
    assert won and {result.table for result in results} == won.keys()
    assert results == [result_of(won[result.table], result.ended_at) for result in results]


def test_a_damaged_game_stops_the_upgrade_and_is_named(new_url, tmp_path):
    stored("0003", url := new_url(), tmp_path)
    with closing(Database(url, migrate=False)) as database, database.transaction() as db:
        damaged = db.scalar(text("SELECT id FROM card_table WHERE NOT live"))
        db.execute(text("UPDATE card_table SET state = '{' WHERE id = :id"), {"id": damaged})
    with pytest.raises(Problem, match=f"{damaged} is damaged"):
        Database(url)
    assert schema_of(url) == "0003"


def test_each_kind_of_note_that_the_first_release_queued_can_be_worded(tmp_path, caplog):
    notes = list(map(json.loads, (STORED / "0001-notes.jsonl").read_text("utf-8").splitlines()))
    with closing(load("0001", tmp_path / "db")) as old, old.transaction() as db:
        row_id, body = db.execute(text("SELECT id, body FROM notice")).first()
        body = json.dumps(json.loads(body) | {"notes": notes}, separators=(",", ":"))
        db.execute(
            text("UPDATE notice SET body = :body WHERE id = :id"), {"body": body, "id": row_id}
        )
    with Database(f"sqlite:///{tmp_path}/db").transaction() as db:
        body = db.scalar(text("SELECT body FROM notice WHERE id = :id"), {"id": row_id})
    upgraded = list(map(Note.model_validate, json.loads(body)["notes"]))
    assert len(upgraded) >= len(notes) - 1 > 100  # Schema 0005 drops one that is no longer true.
    for item in upgraded:
        assert WORDING.text([item], Reader()) and WORDING.html([item], Reader(mail=True))
    assert not [record for record in caplog.records if record.levelname != "INFO"]


def test_a_backup_from_before_an_upgrade_has_the_tables_that_the_upgrade_drops(tmp_path):
    stored("0004", url := f"sqlite:///{tmp_path}/copy", tmp_path)
    with closing(Database(url, migrate=False)) as copy, copy.transaction() as db:
        assert db.scalar(text("SELECT count(*) FROM league_round")) > 0


def test_no_migration_imports_a_model():
    for path in Path(MIGRATIONS).glob("versions/*.py"):
        assert re.findall(r"(?:from|import) tenpoint(?!\.problem)", path.read_text()) == [], path


def test_hashes_that_schema_0004_kept_of_a_forgotten_player_are_dropped(new_url, tmp_path):
    """Zelphine said `forget me` in round 1, and a `stop` with no token came from Gran's address."""

    def states(database):
        rounds = "state FROM league" + "_round" * database.is_outdated
        queries = [rounds, "state FROM card_table", "person FROM seat"]
        with database.transaction() as db:
            return str([db.scalars(text(f"SELECT {query}")).all() for query in queries])

    stored("0004-forgotten", url := new_url(), tmp_path)
    before = Database(url, migrate=False)
    with before.transaction() as db:
        owners = db.scalars(text("SELECT id FROM league UNION SELECT id FROM card_table")).all()
    hashes = [fingerprint(owner + address("zelphine")) for owner in owners]
    assert sum(each in states(before) for each in hashes) == 2
    chat = Chat(url, seed=6)
    chat.now, chat.sent = chat.now + timedelta(hours=1), 1000
    assert not any(each in states(chat.database) for each in hashes)
    assert "champion" in chat.wait("30d").room


def test_each_kind_of_question_that_schema_0004_left_open_can_be_answered(new_url, tmp_path):
    """At maple Bob had asked to resign, Ann had then asked to undo, and Bob had typed "bud 7"."""
    stored("0004-questions", url := new_url(), tmp_path)
    chat, other_room = Chat(url, seed=6), "!other:example.org"
    chat.now, chat.sent = chat.now + timedelta(minutes=65), 1000
    chat.settle()

    def by_mail(who):
        newest = text("SELECT id FROM letter WHERE address = :who ORDER BY sealed_at DESC")
        letter = SimpleNamespace(id=chat.query(lambda db: db.scalar(newest, {"who": who})))
        return chat.dm(who, "yes", reply_to=letter).to(who)

    assert "No moon" in chat.say("fay", "no", other_room).to(other_room)
    assert "asks to take back" in chat.dm("eve", "yes").to("fay")
    assert "You are forgotten" in chat.dm("gus", "yes").to("gus")
    assert "Dan says no" in chat.dm("dan", "no").room
    assert "already answered" in chat.dm("dan", "yes").to("dan")
    assert "You bid 7" in chat.dm("bob", "yes").to("bob")
    assert "resign" in chat.dm("dan", "maple yes").room
    assert "in Winter" in chat.dm("ivy", "yes").to("ivy")
    assert "down" in by_mail("gran@example.org") and "down" in chat.dm("lee", "yes").to("lee")
    assert "Your hand:" in by_mail("jo@example.org") and "Your hand:" in by_mail("kit@example.org")


def test_a_late_yes_to_what_was_settled_before_the_upgrade_resigns_no_game(new_url, tmp_path):
    stored("0004-questions", url := new_url(), tmp_path)
    with Database(url, migrate=False).engine.begin() as db:
        refuse_the_undo = text("UPDATE card_table SET state = replace(state, :asked, :refused)")
        db.execute(refuse_the_undo, {"asked": '"state":"asked"', "refused": '"state":"refused"'})
    chat = Chat(url, seed=6)
    chat.now, chat.sent = chat.now + timedelta(minutes=65), 1000
    assert "“maple yes”" in chat.dm("dan", "yes").to("dan")
    assert "resign" in chat.dm("dan", "maple yes").room


def test_a_database_that_is_not_utf_8_is_refused_in_one_line(postgres):
    engine = Database(postgres + "postgres", migrate=False).engine
    for name in ("SQL_ASCII", "LATIN1"):
        with closing(engine.raw_connection()) as raw:
            raw.rollback()
            raw.driver_connection.autocommit = True
            raw.execute(f"CREATE DATABASE {name} ENCODING {name} LOCALE 'C' TEMPLATE template0")
        with pytest.raises(Problem, match=f"encoding is {name}, and Tenpoint needs UTF-8"):
            Database(postgres + name.lower())


def test_a_prompt_that_was_queued_before_an_upgrade_is_still_sent(tmp_path):
    with closing(load("0007", tmp_path / "db")) as old, old.transaction() as db:
        table_id = db.scalar(text("SELECT id FROM card_table WHERE live"))
        body = json.loads(db.scalar(text("SELECT body FROM notice")))
        aside = {"topic": "aside", "what": "equal", "facts": {"card": "4H"}}
        about = {"table": "", "letter": "", "items": [aside]}
        body |= {"notes": [{"topic": "aside", "what": "about", "facts": about}]}
        body |= {"table": table_id, "look": {"why": "turn"}}
        db.execute(text("UPDATE notice SET body = :body"), {"body": json.dumps(body)})
    chat = Chat(f"sqlite:///{tmp_path / 'db'}")
    chat.now += timedelta(hours=1)
    told = chat.settle().to("ann")
    assert told.startswith("Your turn to bid") and "so I played your 4♥" in told
