"""Copying every row from one database to an empty one, of the same kind or another."""

from sqlalchemy import Integer, text

from tenpoint.store import models
from tenpoint.store.database import Database

_BATCH = 1000


def copy_rows(source: Database, target: Database) -> None:
    with source.engine.begin() as reading, target.engine.begin() as writing:
        for table in models.TableRow.metadata.sorted_tables:
            for rows in reading.execute(table.select()).mappings().partitions(_BATCH):
                writing.execute(table.insert(), [dict(row) for row in rows])
            is_numbered = "id" in table.c and isinstance(table.c.id.type, Integer)
            if is_numbered and target.engine.name == "postgresql":
                sequence = f"pg_get_serial_sequence('{table.name}', 'id')"
                writing.execute(text(f"SELECT setval({sequence}, max(id)) FROM {table.name}"))
