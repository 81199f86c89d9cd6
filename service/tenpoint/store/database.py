"""Opening, locking, migrating and copying the database."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from alembic import command, config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import (
    Connection,
    Engine,
    Integer,
    MetaData,
    NullPool,
    create_engine,
    event,
    inspect,
    make_url,
    text,
)
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError

from tenpoint.problem import Problem
from tenpoint.store.wiping import Wiper

MIGRATIONS = Path(__file__).with_name("migrations")

TAKEN = "another Tenpoint daemon is using this database"

_WRITER_LOCK, _DAEMON_LOCK = 0x7E1901, 0x7E1902
_SESSION = "concat(pid, ' ', extract(epoch FROM backend_start))"
_OUR_SESSION = text(f"SELECT {_SESSION} FROM pg_stat_activity WHERE pid = pg_backend_pid()")
_END_SESSION = text(
    f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {_SESSION} = :old"
)


class Database:
    """A database that allows one transaction at a time, across all processes."""

    def __init__(self, url: str, *, migrate: bool = True) -> None:
        """A database that another process may be using must be opened with `migrate=False`."""
        self.is_claimed = False
        self.is_taken = False
        """Whether another daemon holds the lock (see `claim`). If so, no transaction begins."""
        self._claim: Connection | None = None
        self._claim_session = ""
        with _explaining("open"):
            self.engine = _engine(url)
            self.schema = self._read_schema()
            """The last migration that was applied, or None if the database is empty."""
        self._wiper = Wiper(self.engine)
        if migrate:
            self.migrate()

    @property
    def is_outdated(self) -> bool:
        return self.schema not in (None, _schemas()[0])

    def migrate(self, schema: str | None = None) -> None:
        """Upgrade the database to `schema` or, by default, to the newest."""
        with _explaining("upgrade"):
            with self.engine.begin() as connection:
                settings = config.Config(attributes={"connection": connection})
                settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
                command.upgrade(settings, schema or "head")
            if self.engine.name == "sqlite":
                with closing(self.engine.raw_connection()) as raw:
                    raw.cursor().execute("PRAGMA journal_mode=WAL")
        self.schema = schema or _schemas()[0]

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        if self.is_claimed:
            self.keep_claim()
        with self.engine.begin() as db:
            yield db
            self._wiper.take_request(db)
        self._wiper.wipe_if_due()

    def claim(self) -> None:
        """Keep other daemons off a PostgreSQL database, which a lock file can't do."""
        if self.engine.name == "postgresql":
            self.is_claimed = True
            try:
                self.keep_claim()
            except OperationalError as error:
                raise Problem(first_line(error)) from None

    def keep_claim(self) -> None:
        """Take the daemon's lock again if its connection was lost, as when the server restarts."""
        if self._claim:
            try:
                self._claim.exec_driver_sql("SELECT 1")
                return
            except DBAPIError:
                self._release_claim()
        if not self.is_taken:
            engine = create_engine(self.engine.url, poolclass=NullPool)
            line = engine.connect().execution_options(isolation_level="AUTOCOMMIT")
            if line.scalar(text(f"SELECT pg_try_advisory_lock({_DAEMON_LOCK})")):
                self._claim, self._claim_session = line, str(line.scalar(_OUR_SESSION))
                return
            with line:  # If only the network failed, the holder is our own old session.
                self.is_taken = not line.scalars(_END_SESSION, {"old": self._claim_session}).all()
        why = TAKEN if self.is_taken else "waiting for our lost connection to give up its lock"
        raise OperationalError(None, None, Exception(why))

    def close(self) -> None:
        self._release_claim()
        self.engine.dispose()

    def _release_claim(self) -> None:
        if self._claim:
            self._claim.invalidate()
            self._claim = None

    def _read_schema(self) -> str | None:
        with self.engine.begin() as db:
            if self.engine.name == "postgresql":
                _check_encoding(db)
            found = MigrationContext.configure(db).get_current_revision()
        if found and found not in _schemas():
            raise Problem(
                f"the database is from a newer release of Tenpoint (schema {found}) and has "
                "not been touched. Install that release, or restore an older backup"
            )
        return found


@cache
def _schemas() -> list[str]:
    """Every migration's revision, newest first."""
    return [script.revision for script in ScriptDirectory(MIGRATIONS).walk_revisions()]


@contextmanager
def _explaining(verb: str) -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        raise Problem(
            f"database_url needs the driver {error.name}. For PostgreSQL, install the "
            "[postgres] extra and start the URL with postgresql+psycopg://"
        ) from None
    except ArgumentError:
        raise Problem("storage.database_url is not a database URL") from None
    except DBAPIError as error:
        raise Problem(f"cannot {verb} the database: {first_line(error)}") from None


def _check_encoding(db: Connection) -> None:
    if (encoding := db.scalar(text("SHOW server_encoding"))) != "UTF8":
        raise Problem(
            f"the database's encoding is {encoding}, and Tenpoint needs UTF-8. Make one with "
            "`createdb --encoding=UTF8 --template=template0 NAME`"
        )


def first_line(error: DBAPIError) -> str:
    return str(error.orig).strip().splitlines()[0]


def _engine(url: str) -> Engine:
    address = make_url(url)
    sqlite = address.get_backend_name() == "sqlite"
    if not sqlite:  # Otherwise a database that isn't UTF-8 can't even be asked for its encoding.
        address = address.update_query_dict({"client_encoding": "utf8"})
    # Statement parameters hold cards, so they are kept out of error messages.
    engine = create_engine(address, hide_parameters=True, pool_pre_ping=not sqlite)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        if sqlite:
            connection.isolation_level = None  # We begin transactions ourselves, below.
            for pragma in ("synchronous=FULL", "secure_delete=ON", "busy_timeout=30000"):
                connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "before_cursor_execute", retval=True)
    def clean(*call: Any) -> tuple[str, Any]:
        _connection, _cursor, statement, values, _context, _many = call
        return statement, _storable(values)

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        lock = "BEGIN IMMEDIATE" if sqlite else f"SELECT pg_advisory_xact_lock({_WRITER_LOCK})"
        connection.exec_driver_sql(lock)

    return engine


def _storable(value: Any) -> Any:
    """Replace NULs and lone surrogates, which anyone can send us and a database may refuse."""
    if isinstance(value, str):
        return value.replace("\0", "\ufffd").encode(errors="replace").decode()
    if isinstance(value, dict):
        return {key: _storable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return type(value)(map(_storable, value))
    return value


def copy_rows(source: Database, target: Database) -> None:
    """Copy every row to an empty database with the same schema, of the same kind or another."""
    with source.engine.begin() as reading, target.engine.begin() as writing:
        tables = MetaData()  # The schema may be older than our models.
        ours = set(inspect(reading).get_table_names()) - {"alembic_version"}
        tables.reflect(writing, only=lambda name, _: name in ours)
        for table in tables.sorted_tables:
            for rows in reading.execute(table.select()).mappings().partitions(1000):
                writing.execute(table.insert(), [dict(row) for row in rows])
            is_numbered = "id" in table.c and isinstance(table.c.id.type, Integer)
            if is_numbered and target.engine.name == "postgresql":
                sequence = f"pg_get_serial_sequence('{table.name}', 'id')"
                writing.execute(text(f"SELECT setval({sequence}, max(id)) FROM {table.name}"))
