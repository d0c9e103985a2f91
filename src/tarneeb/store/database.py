"""Opens SQLite or PostgreSQL, and runs work on it away from the event loop."""

import asyncio
import sqlite3
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from tarneeb.store.errors import StoreError, reason
from tarneeb.store.migrate import check_current, migrate

P = ParamSpec("P")
T = TypeVar("T")

TIMEOUT_SECONDS = 5  # After this, a silent database counts as unreachable.
_POSTGRES_THREADS = 4
_POSTGRES_OPTIONS = {
    "connect_timeout": 3,
    "tcp_user_timeout": TIMEOUT_SECONDS * 1000,
    "keepalives_idle": TIMEOUT_SECONDS,
    "keepalives_interval": 1,
    "application_name": "tarneeb",
}


def read_url(text: str) -> URL:
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = None
    if url and url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        return url.set(drivername="postgresql+psycopg")
    if url and url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return URL.create("sqlite", database=str(Path(url.database or "").expanduser()))
    raise StoreError("a database is sqlite:///PATH or postgresql://USER@HOST/NAME")


def insert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that can take an ON CONFLICT clause."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def now(db: Connection) -> float:
    """The time by the database's clock, so that the nodes' clocks need not agree."""
    if db.dialect.name == "sqlite":
        return time.time()
    return float(db.exec_driver_sql("SELECT extract(epoch FROM clock_timestamp())").scalar_one())


class Database:
    """An open database. With `beside_server`, it is neither locked nor migrated.

    Every statement commits by itself, since a frozen node's open transaction would block the rest.
    """

    def __init__(self, url: str, *, beside_server: bool = False) -> None:
        self.url = read_url(url)
        self.shared = self.url.drivername != "sqlite"
        self._lock: sqlite3.Connection | None = None
        self.engine = self._postgres() if self.shared else self._sqlite()
        # SQLite takes one writer at a time, so a single thread never waits for a lock.
        self._threads = ThreadPoolExecutor(_POSTGRES_THREADS if self.shared else 1, "store")
        try:
            if beside_server:
                self._check_current()
            else:
                self._lock_and_migrate()
        except (SQLAlchemyError, sqlite3.Error, OSError, StoreError) as error:
            self.close()
            why = error if isinstance(error, StoreError) else reason(error)
            raise StoreError(f"cannot use the database {self}: {why}") from None

    def __str__(self) -> str:
        url = self.url
        return (
            f"{url.database} on {url.host or 'this machine'}" if self.shared else f"{url.database}"
        )

    def _check_current(self) -> None:
        if not self.shared and not Path(self.url.database or "").is_file():
            raise StoreError("there is no such file")
        with self.engine.connect() as connection:
            check_current(connection)

    def _lock_and_migrate(self) -> None:
        if not self.shared:
            self._lock_file()
        with self.engine.connect() as connection:
            migrate(connection)
            if not self.shared:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")

    def _postgres(self) -> Engine:
        return create_engine(
            self.url,
            isolation_level="AUTOCOMMIT",
            hide_parameters=True,
            connect_args={k: v for k, v in _POSTGRES_OPTIONS.items() if k not in self.url.query},
        )

    def _sqlite(self) -> Engine:
        engine = create_engine(self.url, isolation_level="AUTOCOMMIT", hide_parameters=True)

        @event.listens_for(engine, "connect")
        def be_durable(connection: sqlite3.Connection, _: Any) -> None:
            connection.execute("PRAGMA synchronous = FULL")
            # A busy table rewrites one page many times, and a later checkpoint copies it once.
            connection.execute("PRAGMA wal_autocheckpoint = 8000")

        return engine

    def _lock_file(self) -> None:
        """SQLite's own lock, on a file beside ours: portable, and it dies with the process."""
        path = Path(self.url.database or "").resolve()
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # It holds the cards of games in play.
        self._lock = sqlite3.connect(f"{path}.lock", timeout=1, check_same_thread=False)
        try:
            self._lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            raise StoreError("another Tarneeb server is using it") from None

    async def run(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Calls `work` with a connection, in a thread."""

        def call() -> T:
            with self.engine.connect() as connection:
                return work(connection, *args, **kwargs)

        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(self._threads, call)
        except (SQLAlchemyError, TimeoutError) as error:
            raise StoreError(reason(error) or "the database does not answer") from None

    def close(self) -> None:
        self._threads.shutdown(wait=not self.shared, cancel_futures=True)
        self.engine.dispose()
        if self._lock:
            self._lock.close()
