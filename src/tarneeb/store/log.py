"""The tables' append-only logs. Of two changes with one (table, seq), the first is kept."""

import asyncio
import re
import time
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import Connection, Executable, bindparam, func, select
from sqlalchemy.exc import IntegrityError

from tarneeb.store.database import Database
from tarneeb.store.schema import log
from tarneeb.tables.events import Change, read_change, write_change
from tarneeb.tables.table import Table, replayed

ID = re.compile("[0-9a-f]{20,24}")
"""The form of a table's id and of a game's."""

CHANNEL = "tarneeb"
# Keeps a batch's notice under NOTIFY's 8,000 bytes.
_BATCH = 200
# A commit costs far more than a row. So the more tables are busy, the longer a batch gathers.
_GATHER_FOR_EACH_TABLE = 0.00003
_GATHER_AT_MOST = 0.02
_REPLAY_AT_ONCE = 100  # A millisecond or two.

_SQLITE_APPEND = "INSERT INTO log VALUES {} ON CONFLICT DO NOTHING RETURNING table_id"
_POSTGRES_APPEND = f"""
    WITH won AS (
        INSERT INTO log SELECT * FROM unnest(%s::text[], %s::int[], %s::text[], %s::text[])
        ON CONFLICT DO NOTHING RETURNING table_id, seq
    )
    SELECT array_agg(table_id),
        pg_notify('{CHANNEL}', concat('log ', string_agg(table_id || ':' || seq, ' ')))
    FROM won HAVING count(*) > 0
"""

_OF_TABLE = log.c.table_id == bindparam("table")
_ENTRIES = select(log.c.seq, log.c.change).where(_OF_TABLE).order_by(log.c.seq)
_GAME_STARTS = select(log.c.seq).where(_OF_TABLE, log.c.game_id.is_not(None)).limit(1)
_LATEST_START = _GAME_STARTS.order_by(log.c.seq.desc()).scalar_subquery()
_CURRENT_GAME = _ENTRIES.where(log.c.seq >= func.coalesce(_LATEST_START, 0))
_SO_FAR = log.c.seq <= bindparam("last")
_START_BEFORE = _GAME_STARTS.where(_SO_FAR).order_by(log.c.seq.desc()).scalar_subquery()
_GAME_SO_FAR = _ENTRIES.where(_SO_FAR, log.c.seq >= func.coalesce(_START_BEFORE, 0))
_AFTER = _ENTRIES.where(log.c.seq > bindparam("after"))

Entries = list[tuple[int, Change]]


class _Row(NamedTuple):
    table_id: str
    seq: int
    game_id: str | None
    change: str


class Log:
    """Appends that arrive while one batch is being written share the next batch's commit."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._queue: list[tuple[_Row, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None
        self._busy: set[str] = set()  # The tables that have moved since `_counting_from`.
        self._counting_from = self._gather = 0.0

    def append(self, table_id: str, seq: int, change: Change) -> asyncio.Future[bool]:
        """Gives True once the change is durable, or False if that seq was already taken.

        A table must wait for one append before it begins the next.
        """
        stored = asyncio.get_running_loop().create_future()
        row = _Row(table_id, seq, change.game_id, write_change(change).decode())
        self._queue.append((row, stored))
        self._note_busy(table_id)
        if self._writer is None:
            self._writer = asyncio.create_task(self._write())
        return stored

    async def add_whole(self, table_id: str, entries: Entries) -> None:
        """Stores the whole log of a table that nobody is at, unless it is there already."""
        rows = [
            _Row(table_id, seq, change.game_id, write_change(change).decode())
            for seq, change in entries
        ]
        await self._database.run(_insert_unless_begun, rows)

    def _note_busy(self, table_id: str) -> None:
        self._busy.add(table_id)
        if (seconds := time.monotonic() - self._counting_from) >= 1:
            self._gather = min(_GATHER_AT_MOST, _GATHER_FOR_EACH_TABLE * len(self._busy) / seconds)
            self._busy, self._counting_from = set(), time.monotonic()

    async def _write(self) -> None:
        while self._queue:
            if len(self._queue) < _BATCH and self._gather >= 0.001:  # No timer is finer.
                await asyncio.sleep(self._gather)
            batch, self._queue = self._queue[:_BATCH], self._queue[_BATCH:]
            try:
                # One order for all nodes, or two batches could deadlock.
                won = await self._database.run_for_move(_insert, sorted(row for row, _ in batch))
            except Exception as error:
                # Whatever went wrong, every waiting table must be told, or it would hang.
                for _, stored in batch:
                    if not stored.done():
                        stored.set_exception(error)
                continue
            for row, stored in batch:
                if not stored.done():
                    stored.set_result(row.table_id in won)
        self._writer = None

    async def has(self, table_id: str) -> bool:
        first = select(log.c.seq).filter_by(table_id=table_id, seq=1)
        return await self._database.run(lambda c: c.scalar(first) is not None)

    async def current_game(self, table_id: str) -> Entries:
        """From the start of the table's latest game, or from its opening if it has had none."""
        return await self._database.run(lambda c: _read(c, _CURRENT_GAME, table=table_id))

    async def game_up_to(self, table_id: str, seq: int) -> Entries:
        """From the start of the game that the change `seq` belongs to, up to that change."""
        return await self._database.run(lambda c: _read(c, _GAME_SO_FAR, table=table_id, last=seq))

    async def after(self, table_id: str, seq: int) -> Entries:
        return await self._database.run(_read, _AFTER, table=table_id, after=seq)

    async def game(self, game_id: str) -> Entries:
        return await self._database.run(_game, game_id) if ID.fullmatch(game_id) else []


async def table_after(entries: Entries, table: Table | None = None) -> Table | None:
    """Replays a few at a time, so that a long log holds up no other table."""
    table = replayed(entries[:_REPLAY_AT_ONCE], table)
    for start in range(_REPLAY_AT_ONCE, len(entries), _REPLAY_AT_ONCE):
        await asyncio.sleep(0)
        table = replayed(entries[start : start + _REPLAY_AT_ONCE], table)
    return table


def _insert(connection: Connection, rows: list[_Row]) -> set[str]:
    if connection.dialect.name == "sqlite":
        statement = _SQLITE_APPEND.format(",".join(["(?,?,?,?)"] * len(rows)))
        values = tuple(value for row in rows for value in row)
        return set(connection.exec_driver_sql(statement, values).scalars().all())
    columns = tuple(map(list, zip(*rows, strict=True)))
    return set(connection.exec_driver_sql(_POSTGRES_APPEND, columns).scalar() or ())


def _insert_unless_begun(connection: Connection, rows: list[_Row]) -> None:
    """Two logs for one table must not be mixed, so all rows go in or none."""
    with suppress(IntegrityError):
        connection.execute(log.insert().values([row._asdict() for row in rows]))


def _read(connection: Connection, /, query: Executable, **values: object) -> Entries:
    return [(seq, read_change(change)) for seq, change in connection.execute(query, values).all()]


def _game(connection: Connection, game_id: str) -> Entries:
    first = select(log.c.table_id, log.c.seq).where(log.c.game_id == game_id)
    if (found := connection.execute(first).first()) is None:
        return []
    table_id, start = found
    following = _GAME_STARTS.where(log.c.seq > start).order_by(log.c.seq)
    end = connection.scalar(following, {"table": table_id})
    query = _AFTER if end is None else _AFTER.where(log.c.seq < end)
    return _read(connection, query, table=table_id, after=start - 1)
