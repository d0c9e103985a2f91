"""The bus on PostgreSQL: LISTEN for news, and a lease that lapses when a node falls silent."""

import asyncio
import logging
import secrets
import threading
from collections.abc import Callable, Mapping
from typing import Any

import msgspec
import psycopg
from sqlalchemy import Connection, delete, func, select
from sqlalchemy.exc import SQLAlchemyError

from tarneeb.store.bus import Bus, Listener
from tarneeb.store.database import Database, insert
from tarneeb.store.errors import reason
from tarneeb.store.log import CHANNEL
from tarneeb.store.schema.core import nodes, presence
from tarneeb.tables.room import Visitor

LEASE = 3
_RENEW_EVERY = 0.7

# The database's clock judges every lease, so the nodes' clocks need not agree.
_NOW = "extract(epoch FROM clock_timestamp())"
_RENEW = f"UPDATE nodes SET expires = {_NOW} + {LEASE} WHERE id = %s"
_JOIN = f"INSERT INTO nodes VALUES (%s, {_NOW} + {LEASE})"
_REAP = f"""
    WITH dead AS (DELETE FROM nodes WHERE expires < {_NOW} RETURNING id),
        gone AS (DELETE FROM presence WHERE node_id IN (SELECT id FROM dead))
    SELECT pg_notify('{CHANNEL}', 'lapsed') FROM dead
"""

logger = logging.getLogger(__name__)


class PostgresBus(Bus):
    def __init__(self, database: Database) -> None:
        self._database = database
        self._node = secrets.token_hex(6)
        self._stopping = threading.Event()

    async def listen(self, listener: Listener) -> None:
        loop = asyncio.get_running_loop()
        try:
            await asyncio.to_thread(self._listen, listener, loop.call_soon_threadsafe)
        finally:
            self._stopping.set()

    def _listen(self, listener: Listener, tell: Callable[..., object]) -> None:
        outage = False
        while not self._stopping.is_set():
            try:
                raw = self._database.engine.raw_connection()
                connection: Any = raw.driver_connection
                raw.detach()
                with connection:
                    connection.execute("SET application_name = 'tarneeb listener'")
                    connection.execute(f"LISTEN {CHANNEL}")
                    tell(listener.missed_news, self._renew(connection) or outage)
                    outage = False
                    self._relay(connection, listener, tell)
            except psycopg.Error as error:
                logger.warning("listener cut", extra={"reason": reason(error)})
                outage = outage or self._cannot_connect()
            except SQLAlchemyError:
                outage = True
            self._stopping.wait(0.25)

    def _cannot_connect(self) -> bool:
        self._database.engine.dispose()  # The pool's connections are likely cut too.
        try:
            self._database.engine.connect().close()
        except SQLAlchemyError:
            return True
        return False

    def _relay(
        self, connection: psycopg.Connection, listener: Listener, tell: Callable[..., object]
    ) -> None:
        while not self._stopping.is_set():
            for notice in connection.notifies(timeout=_RENEW_EVERY):
                tell(self._hear, listener, notice.payload)
            if not self._stopping.is_set():
                if self._renew(connection):
                    tell(listener.missed_news, True)
                connection.execute(_REAP)

    def _renew(self, connection: psycopg.Connection) -> bool:
        """True if the others had given this node up."""
        if connection.execute(_RENEW, [self._node]).rowcount:
            return False
        connection.execute(_JOIN, [self._node])
        return True

    def _hear(self, listener: Listener, payload: str) -> None:
        match payload.split(" "):
            case ["log", *changes]:
                for change in changes:
                    table_id, _, seq = change.partition(":")
                    listener.heard_change(table_id, int(seq))
            case ["visitors", node, table_id] if node != self._node:
                listener.heard_visitors(table_id)
            case ["name", player_id]:
                listener.heard_name(player_id)
            case ["said", node, table_id, *words] if node != self._node:
                listener.heard_line(table_id, " ".join(words))
            case ["dismissed", player_id]:
                listener.heard_dismissal(player_id)
            case ["lapsed"]:
                listener.missed_news(outage=False)

    async def announce(self, table_id: str, visitors: Mapping[str, Visitor]) -> None:
        await self._database.run(self._announce, table_id, dict(visitors))
        await self._notify(f"visitors {self._node} {table_id}")

    def _announce(self, db: Connection, table_id: str, visitors: dict[str, Visitor]) -> None:
        key = {"table_id": table_id, "node_id": self._node}
        if visitors:
            row = {"visitors": msgspec.json.encode(visitors).decode()}
            upsert = insert(db, presence).values(key | row)
            db.execute(upsert.on_conflict_do_update(index_elements=list(key), set_=row))
        else:
            db.execute(delete(presence).filter_by(**key))

    async def renamed(self, player_id: str) -> None:
        await self._notify(f"name {player_id}")

    async def said(self, table_id: str, line: str) -> None:
        await self._notify(f"said {self._node} {table_id} {line}")

    async def dismissed(self, player_id: str) -> None:
        await self._notify(f"dismissed {player_id}")

    async def _notify(self, notice: str) -> None:
        await self._database.run(lambda db: db.scalar(select(func.pg_notify(CHANNEL, notice))))

    async def elsewhere(self, table_id: str) -> dict[str, Visitor]:
        query = (
            select(presence.c.visitors)
            .join(nodes, nodes.c.id == presence.c.node_id)
            .where(presence.c.table_id == table_id, nodes.c.id != self._node)
        )
        visitors: dict[str, Visitor] = {}
        for listed in await self._database.run(lambda db: db.scalars(query).all()):
            visitors |= msgspec.json.decode(listed, type=dict[str, Visitor])
        return visitors

    async def leave(self) -> None:
        self._stopping.set()

        def lapse(db: Connection) -> None:
            db.execute(nodes.update().filter_by(id=self._node).values(expires=0))
            db.exec_driver_sql(_REAP)

        await self._database.run(lapse)
