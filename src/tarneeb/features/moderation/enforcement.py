"""Enforces the operator's bans. The command line writes them to the database, which we poll."""

import asyncio
import contextlib

from tarneeb.features.moderation import bans
from tarneeb.server.live.outgoing import encode
from tarneeb.server.live.registry import TableRegistry
from tarneeb.server.live.table import LiveTable
from tarneeb.server.problems import Problem
from tarneeb.store.database import Database
from tarneeb.store.errors import StoreError
from tarneeb.tables.commands import Leave
from tarneeb.tables.refusals import RefusedError

_POLL_SECONDS = 2.0
_CLOSED = Problem("closed", "the server's operator has closed this table")
_BARRED = Problem("barred", "the server's operator has barred you")


class BanList:
    """The server's `Bans`."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._banned = frozenset[str]()

    def covers(self, target: str) -> bool:
        return target in self._banned

    def check(self, *, table: str = "", player: str = "") -> None:
        for target, problem in ((table, _CLOSED), (player, _BARRED)):
            if target in self._banned:
                raise RefusedError(problem.code, problem.message)

    async def refresh(self) -> None:
        self._banned = await self._database.run(bans.banned)

    async def enforce(self, tables: TableRegistry) -> None:
        """Empties closed tables and unseats barred players, until it is cancelled."""
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            with contextlib.suppress(StoreError):
                await self.refresh()
                for live in tables.live() if self._banned else ():
                    await self._enforce_at(live)

    async def _enforce_at(self, live: LiveTable) -> None:
        if live.id in self._banned:
            for client in live.presence.clients:
                client.dismiss(encode(_CLOSED))
        for player in self._banned.intersection(live.names):
            live.dismiss(player, _BARRED)
            with contextlib.suppress(RefusedError):  # They may have no seat.
                await live.handle(player, Leave())
            live.refresh_presence_soon()
