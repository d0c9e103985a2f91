"""Copying a SQLite database, live or not, to another file or into PostgreSQL, and restoring one."""

import os
import sqlite3
import sys
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import MetaData, NullPool, create_engine, inspect, select
from sqlalchemy.exc import SQLAlchemyError

from tarneeb.store.database import Database, read_url, sqlite_url
from tarneeb.store.errors import StoreError, reason
from tarneeb.store.migrate import VERSION_TABLE
from tarneeb.store.sqlite import lock_file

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


def restore(url: str, backup: Path) -> Path | None:
    """Puts a backup in the database's place. Gives where the old one was moved to, if anywhere.

    A crashed database leaves a `-wal` file, which SQLite would apply to the backup and corrupt it.
    """
    target = read_url(url)
    if target.drivername != "sqlite":
        raise StoreError("only SQLite is restored this way; use pg_restore for PostgreSQL")
    path = Path(target.database or "").resolve()
    if path == backup.resolve():
        raise StoreError(f"{backup} is the database itself")
    if path.is_dir():
        raise StoreError(f"{path} is a folder; name the database's file in it")
    if not backup.is_file():
        raise StoreError(f"cannot restore {backup}: there is no such file")
    try:
        _check_whole(backup)
        path.parent.mkdir(parents=True, exist_ok=True)
        owner = (path if path.exists() else path.parent).stat()
        with closing(lock_file(path)), TemporaryDirectory(dir=path.parent) as folder:
            back_up(sqlite_url(backup), fresh := Path(folder, "backup.db"))
            Database(sqlite_url(fresh)).close()  # Which refuses one from a newer version.
            aside = _set_aside(path)
            fresh.replace(path)
        if sys.platform != "win32" and os.geteuid() == 0:  # The server seldom runs as root.
            for file in (path, f"{path}.lock"):
                os.chown(file, owner.st_uid, owner.st_gid)
    except (OSError, sqlite3.Error, StoreError) as error:
        raise StoreError(f"cannot restore {backup}: {error}") from None
    return aside


def _check_whole(path: Path) -> None:
    with closing(sqlite3.connect(path)) as copy:
        if copy.execute("PRAGMA integrity_check").fetchone() != ("ok",):
            raise StoreError("it is damaged")
        if not copy.execute(
            "SELECT 1 FROM sqlite_master WHERE name = ?", [VERSION_TABLE]
        ).fetchall():
            raise StoreError("it is not a Tarneeb database")


def _set_aside(path: Path) -> Path | None:
    names = (path.with_name(f"{path.name}.replaced-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    for suffix in ("-wal", "-shm", ""):
        with suppress(FileNotFoundError):
            Path(f"{path}{suffix}").replace(f"{aside}{suffix}")
    return aside if aside.exists() else None


def move_to_postgres(url: str, target_url: str) -> None:
    """All or nothing, into a database that holds no players yet."""
    with TemporaryDirectory() as folder:
        snapshot = Path(folder, "snapshot.db")
        back_up(url, snapshot)
        with (
            closing(Database(sqlite_url(snapshot))) as source,
            closing(Database(target_url)) as target,
        ):
            try:
                _copy_rows(source, target)
            except SQLAlchemyError as error:
                raise StoreError(f"cannot copy into {target}: {reason(error)}") from None


def _copy_rows(source: Database, target: Database) -> None:
    names = inspect(source.engine).get_table_names()
    in_transaction = target.engine.execution_options(isolation_level="READ COMMITTED")
    streaming = create_engine(source.url, poolclass=NullPool)  # Ours reads all rows at once.
    with streaming.connect() as reader, in_transaction.begin() as writer:
        metadata = MetaData()
        metadata.reflect(writer, only=lambda name, _: name in names and name != VERSION_TABLE)
        if writer.scalar(select(metadata.tables["players"].c.id).limit(1)) is not None:
            raise StoreError(f"{target} already holds players; move into an empty database")
        for table in metadata.sorted_tables:
            for rows in reader.execute(select(table)).mappings().partitions(_ROWS_AT_ONCE):
                writer.execute(table.insert(), [dict(row) for row in rows])
