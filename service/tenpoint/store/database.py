"""Opening the database, and bringing its schema up to date."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, Engine, create_engine, event, inspect, text
from sqlalchemy.exc import ArgumentError, DBAPIError

from tenpoint.problem import Problem

REVISIONS = ("0001",)
"""Every schema that this release knows, oldest first. A test compares it with the migrations."""
MIGRATIONS = Path(__file__).with_name("migrations")

_WRITER_LOCK, _DAEMON_LOCK = 0x7E1901, 0x7E1902


class Database:
    """One writer at a time, whichever process it is in."""

    def __init__(self, url: str) -> None:
        try:
            self.engine = _engine(url)
            self._upgrade()
        except ImportError as error:
            raise Problem(
                f"database_url needs the driver {error.name}. For PostgreSQL, install the "
                "[postgres] extra and start the URL with postgresql+psycopg://"
            ) from None
        except ArgumentError:
            raise Problem("storage.database_url is not a database URL") from None
        except DBAPIError as error:
            raise Problem(f"cannot open the database: {first_line(error)}") from None

    @contextmanager
    def transaction(self) -> Iterator[Connection]:
        with self.engine.begin() as db:
            yield db

    def claim(self) -> None:
        """Keep other daemons off a PostgreSQL database, which a lock file can't do."""
        if self.engine.name == "postgresql":
            self._claim = self.engine.raw_connection()
            cursor = self._claim.cursor()
            cursor.execute(f"SELECT pg_try_advisory_lock({_DAEMON_LOCK})")
            mine = cursor.fetchall()[0][0]
            self._claim.commit()
            if not mine:
                raise Problem("another Tenpoint daemon is using this database")

    def close(self) -> None:
        self.engine.dispose()

    def _upgrade(self) -> None:
        with self.engine.begin() as connection:
            found = None
            if inspect(connection).has_table("alembic_version"):
                found = connection.scalar(text("SELECT version_num FROM alembic_version"))
            if found is not None and found not in REVISIONS:
                raise Problem(
                    f"the database is from a newer release of Tenpoint (schema {found}) and has "
                    "not been touched. Install that release, or restore an older backup"
                )
            if found != REVISIONS[-1]:
                _migrate(connection)
        if self.engine.name == "sqlite":
            raw = self.engine.raw_connection()
            raw.cursor().execute("PRAGMA journal_mode=WAL")
            raw.close()


def first_line(error: DBAPIError) -> str:
    return str(error.orig).strip().splitlines()[0]


def _engine(url: str) -> Engine:
    # Statement parameters hold cards, so they are kept out of error messages.
    engine = create_engine(url, hide_parameters=True, pool_pre_ping=not url.startswith("sqlite"))
    sqlite = engine.name == "sqlite"

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        if sqlite:
            connection.isolation_level = None  # We begin transactions ourselves, below.
            for pragma in ("synchronous=FULL", "secure_delete=ON", "busy_timeout=30000"):
                connection.execute(f"PRAGMA {pragma}")

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        lock = "BEGIN IMMEDIATE" if sqlite else f"SELECT pg_advisory_xact_lock({_WRITER_LOCK})"
        connection.exec_driver_sql(lock)

    return engine


def _migrate(connection: Connection) -> None:
    from alembic import command, config  # Most starts don't need it, and it is large.

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(settings, "head")
