"""The bus on PostgreSQL: notices go by NOTIFY, and a node's visitors lapse with its lease."""

import asyncio
import logging
import math
import secrets
import threading
import time
from collections.abc import Callable, Mapping
from typing import Any

import msgspec
import psycopg
from sqlalchemy import Connection, delete, func, select
from sqlalchemy.exc import SQLAlchemyError

from tarneeb.store.alerts import alert
from tarneeb.store.bus import Bus, Listener
from tarneeb.store.database import Database, insert
from tarneeb.store.errors import reason
from tarneeb.store.log import CHANNEL
from tarneeb.store.schema import nodes, presence
from tarneeb.tables.context import Visitor

LEASE = 3
_RENEW_EVERY = 0.7
_HEARD_WITHIN = 3.0
_POOLED = "a transaction pooler drops them; connect directly, or pool by session"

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
    """Listens on a connection of its own, in a thread."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._node = secrets.token_hex(6)
        self._stopping = threading.Event()
        self._unheard_since = math.inf  # When it sent itself a notice that has not come.

    async def listen(self, listener: Listener) -> None:
        loop = asyncio.get_running_loop()
        try:
            await asyncio.to_thread(self._listen, listener, loop.call_soon_threadsafe)
        finally:
            self._stopping.set()

    def _listen(self, listener: Listener, call_soon: Callable[..., object]) -> None:
        outage = False
        while not self._stopping.is_set():
            try:
                raw = self._database.engine.raw_connection()
                connection: Any = raw.driver_connection
                raw.detach()
                with connection:
                    connection.execute("SET application_name = 'tarneeb listener'")
                    connection.execute(f"LISTEN {CHANNEL}")
                    call_soon(listener.on_gap, self._renew(connection) or outage)
                    outage = False
                    self._unheard_since = time.monotonic()
                    with self._database.engine.connect() as other:
                        other.scalar(select(func.pg_notify(CHANNEL, f"hello {self._node}")))
                    self._relay(connection, listener, call_soon)
            except psycopg.Error as error:
                alert("listener cut", reason(error))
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
        self, connection: psycopg.Connection, listener: Listener, call_soon: Callable[..., object]
    ) -> None:
        while not self._stopping.is_set():
            for notice in connection.notifies(timeout=_RENEW_EVERY):
                if notice.payload == f"hello {self._node}":
                    self._unheard_since = math.inf
                call_soon(self._dispatch, listener, notice.payload)
            if time.monotonic() > self._unheard_since + _HEARD_WITHIN:
                self._unheard_since = math.inf
                logger.error("this node hears no notifications", extra={"reason": _POOLED})
            if not self._stopping.is_set():
                if self._renew(connection):
                    call_soon(listener.on_gap, True)
                connection.execute(_REAP)

    def _renew(self, connection: psycopg.Connection) -> bool:
        """Renews this node's lease. True if it had lapsed."""
        if connection.execute(_RENEW, [self._node]).rowcount:
            return False
        connection.execute(_JOIN, [self._node])
        return True

    def _dispatch(self, listener: Listener, payload: str) -> None:
        match payload.split(" "):
            case ["log", *changes]:
                for change in changes:
                    table_id, _, seq = change.partition(":")
                    listener.on_change(table_id, int(seq))
            case ["visitors", node, table_id] if node != self._node:
                listener.on_visitors(table_id)
            case ["name", player_id]:
                listener.on_rename(player_id)
            case ["said", node, table_id, *words] if node != self._node:
                listener.on_chat(table_id, " ".join(words))
            case ["dismissed", player_id]:
                listener.on_dismissal(player_id)
            case ["signed_out", player_id]:
                listener.on_sign_out(player_id)
            case ["lapsed"]:
                listener.on_gap(outage=False)

    async def publish_visitors(self, table_id: str, visitors: Mapping[str, Visitor]) -> None:
        await self._database.run(self._store_visitors, table_id, dict(visitors))
        await self._notify(f"visitors {self._node} {table_id}")

    def _store_visitors(self, db: Connection, table_id: str, visitors: dict[str, Visitor]) -> None:
        key = {"table_id": table_id, "node_id": self._node}
        if visitors:
            row = {"visitors": msgspec.json.encode(visitors).decode()}
            upsert = insert(db, presence).values(key | row)
            db.execute(upsert.on_conflict_do_update(index_elements=list(key), set_=row))
        else:
            db.execute(delete(presence).filter_by(**key))

    async def publish_rename(self, player_id: str) -> None:
        await self._notify(f"name {player_id}")

    async def publish_chat(self, table_id: str, line: str) -> None:
        await self._notify(f"said {self._node} {table_id} {line}")

    async def publish_dismissal(self, player_id: str) -> None:
        await self._notify(f"dismissed {player_id}")

    async def publish_sign_out(self, player_id: str) -> None:
        await self._notify(f"signed_out {player_id}")

    async def _notify(self, notice: str) -> None:
        await self._database.run(lambda db: db.scalar(select(func.pg_notify(CHANNEL, notice))))

    async def visitors_elsewhere(self, table_id: str) -> dict[str, Visitor]:
        query = (
            select(presence.c.visitors)
            .join(nodes, nodes.c.id == presence.c.node_id)
            .where(presence.c.table_id == table_id, nodes.c.id != self._node)
        )
        visitors: dict[str, Visitor] = {}
        for listed in await self._database.run(lambda db: db.scalars(query).all()):
            visitors |= msgspec.json.decode(listed, type=dict[str, Visitor])
        return visitors

    async def close(self) -> None:
        self._stopping.set()

        def lapse(db: Connection) -> None:
            db.execute(nodes.update().filter_by(id=self._node).values(expires=0))
            db.exec_driver_sql(_REAP)

        await self._database.run(lapse)
