"""SQLite for two threads: one that stores moves, and one for all else.

SQLite takes one writer at a time, and has the other sleep and try again, which can starve it. So
the threads take turns through a lock, and a move waits for one statement at most.
"""

import sqlite3
import threading
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self

from sqlalchemy import URL, Connection, Engine, create_engine, event

from tarneeb.store.errors import StoreError

OLDEST = (3, 35)  # For RETURNING.
_BUSY_MS = 2000


class _Connection(sqlite3.Connection):
    turn: threading.Lock
    locked_out = False

    def cursor(self) -> "_Cursor":  # type: ignore[override]
        return super().cursor(_Cursor)

    def note_lock(self, locked_out: bool) -> None:
        """Once another program has kept the file, writes fail at once, so that reads go on."""
        if locked_out != self.locked_out:
            self.locked_out = locked_out
            self.execute(f"PRAGMA busy_timeout = {0 if locked_out else _BUSY_MS}")


class _Cursor(sqlite3.Cursor):
    """Reads all its rows at once. An unfinished statement would refuse its thread's next write."""

    connection: _Connection
    _rows: deque[Any]

    def execute(self, sql: str, parameters: Any = (), /) -> Self:
        if sql.startswith("SELECT"):
            return self._run(super().execute, sql, parameters)
        return self._write(super().execute, sql, parameters)

    def executemany(self, sql: str, parameters: Any, /) -> Self:
        return self._write(super().executemany, sql, parameters)

    def _write(self, run: Callable[[str, Any], object], sql: str, parameters: Any) -> Self:
        with self.connection.turn:
            try:
                self._run(run, sql, parameters)
            except sqlite3.OperationalError as error:
                self.connection.note_lock(error.sqlite_errorcode == sqlite3.SQLITE_BUSY)
                raise
            if not sql.startswith("PRAGMA"):
                self.connection.note_lock(False)
        return self

    def _run(self, run: Callable[[str, Any], object], sql: str, parameters: Any) -> Self:
        run(sql, parameters)
        self._rows = deque(super().fetchall())
        return self

    def fetchone(self) -> Any:
        return self._rows.popleft() if self._rows else None

    def fetchall(self) -> list[Any]:
        rows, self._rows = list(self._rows), deque()
        return rows

    def fetchmany(self, size: int | None = 1) -> list[Any]:
        return [self._rows.popleft() for _ in range(min(size or 1, len(self._rows)))]


def sqlite_engine(url: URL) -> Engine:
    if sqlite3.sqlite_version_info < OLDEST:
        raise StoreError(
            f"this Python has SQLite {sqlite3.sqlite_version}, and Tarneeb needs 3.35 or later; "
            "use PostgreSQL, or a Python from `uv python install`"
        )
    options = {"factory": _Connection, "timeout": _BUSY_MS / 1000}
    engine = create_engine(
        url, isolation_level="AUTOCOMMIT", hide_parameters=True, connect_args=options
    )
    turn = threading.Lock()

    @event.listens_for(engine, "connect", insert=True)
    def prepare(connection: _Connection, _: Any) -> None:
        connection.turn = turn
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA wal_autocheckpoint = 8000")  # If `checkpoint` falls behind.

    return engine


def checkpoint(db: Connection) -> None:
    """Copies the write-ahead log into the file. Called often, it keeps a move waiting only briefly.

    It takes its turn as a write does: before SQLite 3.51.3, one beside a commit could lose data.
    """
    db.exec_driver_sql("PRAGMA wal_checkpoint(PASSIVE)")


def lock_file(path: Path) -> sqlite3.Connection:
    """SQLite's own lock, on a file beside ours: portable, and it dies with the process."""
    lock = sqlite3.connect(f"{path}.lock", timeout=1, check_same_thread=False)
    try:
        lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise StoreError("another Tarneeb server is using it") from None
    return lock
