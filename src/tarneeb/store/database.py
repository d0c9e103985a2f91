"""Opens SQLite or PostgreSQL, and runs work on it away from the event loop."""

import re
import sqlite3
import time
from collections.abc import Callable
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import URL, Connection, Table, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, SQLAlchemyError

from tarneeb.store.alerts import alert
from tarneeb.store.errors import StoreError, reason
from tarneeb.store.migrate import check_current, migrate
from tarneeb.store.postgres import DRIVER, postgres_engine, with_several_hosts
from tarneeb.store.sqlite import lock_file, sqlite_engine
from tarneeb.store.threads import Threads

P = ParamSpec("P")
T = TypeVar("T")

_POSTGRES_THREADS = 4
_SEVERAL_HOSTS = re.compile(
    r"postgres(?:ql(?:\+psycopg)?)?://(?:[^/?]*@)?[^/?@]*,[^/?@]*(?:[/?]|$)"
)


def sqlite_url(path: Path) -> str:
    """With any `?` or `%` in the path escaped."""
    return URL.create("sqlite", database=str(path)).render_as_string()


def read_url(text: str) -> URL:
    try:
        url = with_several_hosts(text) if _SEVERAL_HOSTS.match(text) else make_url(text)
    except (ArgumentError, ValueError):
        url = None
    if url and url.drivername in ("postgres", "postgresql", DRIVER):
        return url.set(drivername=DRIVER)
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
        self.engine = (postgres_engine if self.shared else sqlite_engine)(self.url)
        self._threads = Threads(_POSTGRES_THREADS if self.shared else 1, "store")
        self._move_thread = Threads(1, "moves")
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
        host = self.url.host or self.url.query.get("host") or "this machine"
        return f"{self.url.database} on {host}" if self.shared else f"{self.url.database}"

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

    def _lock_file(self) -> None:
        path = Path(self.url.database or "").resolve()
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)  # It holds the cards of games in play.
        self._lock = lock_file(path)

    async def run(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Calls `work` with a connection, in a thread."""
        return await self._run_on(self._threads, lambda db: work(db, *args, **kwargs))

    async def run_for_move(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """As `run`, in a thread that does only the short work that a move waits for."""
        return await self._run_on(self._move_thread, lambda db: work(db, *args, **kwargs))

    async def _run_on(self, threads: Threads, work: Callable[[Connection], T]) -> T:
        def call() -> T:
            with self.engine.connect() as connection:
                return work(connection)

        try:
            return await threads.run(call)
        except (SQLAlchemyError, TimeoutError) as error:
            why = reason(error) or "the database does not answer"
            alert("the database failed", why)
            raise StoreError(why) from None

    def close(self) -> None:
        for threads in (self._threads, self._move_thread):
            threads.close(wait=not self.shared)
        self.engine.dispose()
        if self._lock:
            self._lock.close()
