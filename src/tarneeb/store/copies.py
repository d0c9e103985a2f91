"""Copying a SQLite database, live or not: to another file, or into PostgreSQL."""

import sqlite3
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import MetaData, inspect, select
from sqlalchemy.exc import SQLAlchemyError

from tarneeb.store.database import Database, read_url
from tarneeb.store.errors import StoreError, reason
from tarneeb.store.migrate import VERSION_TABLE

_ROWS_AT_ONCE = 5000


def back_up(url: str, target: Path) -> None:
    """One consistent moment of the database, in a new file."""
    source = read_url(url)
    if source.drivername != "sqlite":
        raise StoreError("only SQLite is copied this way; use pg_dump for PostgreSQL")
    path = Path(source.database or "").resolve()
    if not path.is_file():
        raise StoreError(f"there is no database at {path}")
    try:
        target.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise StoreError(f"cannot make {target}: {error.strerror}") from None
    try:
        with closing(sqlite3.connect(path)) as live:
            live.execute("VACUUM INTO ?", [str(target.resolve())])
    except sqlite3.Error as error:
        target.unlink()
        raise StoreError(f"cannot copy {path}: {error}") from None


def move_to_postgres(url: str, target_url: str) -> None:
    """All or nothing, into a database that holds no players yet."""
    with TemporaryDirectory() as folder:
        snapshot = Path(folder, "snapshot.db")
        back_up(url, snapshot)
        with (
            closing(Database(f"sqlite:///{snapshot}")) as source,
            closing(Database(target_url)) as target,
        ):
            try:
                _copy_rows(source, target)
            except SQLAlchemyError as error:
                raise StoreError(f"cannot copy into {target}: {reason(error)}") from None


def _copy_rows(source: Database, target: Database) -> None:
    names = inspect(source.engine).get_table_names()
    in_transaction = target.engine.execution_options(isolation_level="READ COMMITTED")
    with source.engine.connect() as reader, in_transaction.begin() as writer:
        metadata = MetaData()
        metadata.reflect(writer, only=lambda name, _: name in names and name != VERSION_TABLE)
        if writer.scalar(select(metadata.tables["players"].c.id).limit(1)) is not None:
            raise StoreError(f"{target} already holds players; move into an empty database")
        for table in metadata.sorted_tables:
            for rows in reader.execute(select(table)).mappings().partitions(_ROWS_AT_ONCE):
                writer.execute(table.insert(), [dict(row) for row in rows])
