"""The store, on SQLite and on a real PostgreSQL server."""

import os
import secrets
import shutil
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import create_engine, event, text

from tenpoint import backup, config
from tenpoint.demo.homeserver import free_port
from tenpoint.problem import Problem
from tenpoint.store import pruning
from tenpoint.store.database import MIGRATIONS, REVISIONS, Database
from tenpoint.store.models import TableRow
from tests.support.chat import ROOM, Chat
from tests.support.needs import need


@pytest.fixture(scope="module")
def postgres():
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    programs = Path(need(found, "needs Debian's postgresql")).resolve().parent
    user = "nobody" if os.getuid() == 0 else None
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *args):
            command = [programs / program, "-D", f"{folder}/data", *args]
            subprocess.run(command, user=user, cwd=folder, check=True, stdout=subprocess.DEVNULL)

        port = free_port()
        run("initdb", "-U", "tenpoint", "-A", "trust", "-E", "UTF8", "--no-sync")
        run("pg_ctl", "-w", "-o", f"-h 127.0.0.1 -p {port} -k {folder}", "-l", "log", "start")
        yield f"postgresql+psycopg://tenpoint@127.0.0.1:{port}/"
        run("pg_ctl", "-m", "immediate", "stop")


@pytest.fixture(params=["sqlite", "postgresql"])
def new_url(request, tmp_path):
    def make():
        name = "t" + secrets.token_hex(4)
        if request.param == "sqlite":
            return f"sqlite:///{tmp_path / name}"
        server = request.getfixturevalue("postgres")
        with create_engine(server + "postgres", isolation_level="AUTOCOMMIT").connect() as db:
            db.execute(text(f"CREATE DATABASE {name}"))
        return server + name

    return make


def count(chat, table):
    return chat.query(lambda db: db.scalar(text(f"SELECT count(*) FROM {table}")))


def test_the_migrations_build_the_models_schema(new_url):
    with Database(new_url()).transaction() as db:
        assert compare_metadata(MigrationContext.configure(db), TableRow.metadata) == []
    scripts = ScriptDirectory(str(MIGRATIONS)).walk_revisions()
    assert tuple(script.revision for script in scripts)[::-1] == REVISIONS


def test_a_game_with_everything_in_it_survives_restarts(new_url):
    chat = Chat(new_url())
    chat.four("hands 2 target 8")
    chat.dm("cat", "w bid 5-7 hearts")
    chat.dm("bob", "name Bo\x00b 🎴")
    chat.now += timedelta(days=2)
    chat.start()
    chat.hear()
    assert "Reminder" in chat.wait("1h").to("ann")
    for text_ in ("w pass", "w pass"):
        chat.dm("ann", text_)
    assert "Game over" in chat.play_out().room
    assert "of 1 game" in chat.dm("ann", "stats").to("ann")
    chat.dm("bob", "forget me")
    chat.dm("bob", "yes")
    assert count(chat, "person") == 3


def test_a_database_from_a_newer_release_is_refused_untouched(new_url):
    url = new_url()
    database = Database(url)
    with database.transaction() as db:
        db.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    database.close()
    file = Path(url.removeprefix("sqlite:///"))
    before = file.exists() and file.read_bytes()
    with pytest.raises(Problem, match="newer release"):
        Database(url)
    assert before == (file.exists() and file.read_bytes())


def test_pruning_keeps_what_a_sleeping_table_needs_and_no_more(new_url):
    chat = Chat(new_url())
    chat.four("target 1")
    chat.play_out()
    chat.dm("gran@example.org", "solo club")
    chat.wait("100d")
    chat.query(pruning.prune, chat.now)
    assert count(chat, "inbox") == count(chat, "notice") == 0
    assert chat.query(lambda db: db.scalars(text("SELECT DISTINCT address FROM letter")).all()) == [
        "gran@example.org"
    ]
    assert "bids 10" in chat.dm("gran@example.org", "bid 10").to("gran@example.org")


def test_a_backup_restores_into_another_database(new_url, tmp_path):
    def settings(name, url):
        mail = {"address": "a@example.org", "password": "x", "imap_host": "x", "smtp_host": "x"}
        storage = {"directory": tmp_path / name, "database_url": url}
        return config.from_keys({"storage": storage, "mail": mail})

    first, second = new_url(), new_url()
    chat = Chat(first)
    chat.four("target 1")
    chat.step()
    backup.back_up(settings("first", first), tmp_path / "saved")
    backup.restore(settings("second", second), tmp_path / "saved")
    restored = Chat(second, seed=2)
    restored.now, restored.sent = chat.now, chat.sent
    restored.settle()
    assert restored.moves() == chat.moves()
    assert "Game over" in restored.play_out().room


def test_two_daemons_cannot_share_a_postgresql_database(postgres):
    first = Database(postgres + "postgres")
    first.claim()
    with pytest.raises(Problem, match="another Tenpoint daemon"):
        Database(postgres + "postgres").claim()


def test_no_query_of_a_start_a_move_or_a_timer_reads_a_whole_table(chat):
    statements = []
    event.listen(
        chat.database.engine,
        "before_cursor_execute",
        lambda _, __, sql, values, ___, many: statements.append(
            (sql, values[0] if many else values)
        ),
    )
    chat.start()
    chat.hear()
    chat.four("target 1")
    chat.wait("13h")
    chat.say("ann", "pass", ROOM)
    chat.play_out()
    raw = chat.database.engine.raw_connection().driver_connection
    plans = {
        step[3]: sql
        for sql, values in statements
        if sql.startswith(("SELECT", "UPDATE", "DELETE"))
        and not sql.endswith("since DESC")  # Chat's own
        for step in raw.execute("EXPLAIN QUERY PLAN " + sql, values)
    }
    assert len(plans) > 10
    assert {
        plan: sql
        for plan, sql in plans.items()
        if plan.startswith("SCAN") and "waiting" not in plan
    } == {}


def test_a_backup_overwrites_nothing_but_a_backup(tmp_path):
    Chat(f"sqlite:///{tmp_path}/tenpoint.db")
    mail = {"address": "a@example.org", "password": "x", "imap_host": "x", "smtp_host": "x"}
    settings = config.from_keys({"storage": {"directory": tmp_path}, "mail": mail})
    for _ in range(2):
        backup.back_up(settings, tmp_path / "saved")
    with pytest.raises(Problem, match="left alone"):
        backup.back_up(settings, tmp_path / "tenpoint.db")


@pytest.mark.parametrize("revision", REVISIONS)
def test_what_each_schema_stored_still_opens_and_plays_on(revision, tmp_path):
    """Each dump has a finished game, a live one with an order and a vote, and an unsent notice."""
    dump = Path(__file__).parents[1] / f"cases/stored/{revision}.sql"
    with closing(sqlite3.connect(tmp_path / "db")) as raw:
        raw.executescript(dump.read_text("utf-8"))
    chat = Chat(f"sqlite:///{tmp_path / 'db'}", seed=6)
    chat.now, chat.sent = chat.now + timedelta(hours=14), 1000
    assert "Table maple" in chat.settle().to("ann")
    assert "of 1 game" in chat.dm("ann", "stats").to("ann")
    assert "from 5 to 7" in chat.dm("cat", "orders").to("cat")
    assert "wants to play on" in chat.dm("dan", "no").room
    assert "Game over" in chat.play_out("maple").room
