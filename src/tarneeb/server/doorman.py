"""Carries out the operator's bans. The command line writes them to the database, and we look."""

import asyncio
import contextlib
from collections.abc import Callable

from tarneeb.club import bans
from tarneeb.server.live.table import LiveTable
from tarneeb.server.wire.outgoing import Problem
from tarneeb.server.wire.states import written
from tarneeb.store.database import Database
from tarneeb.store.errors import StoreError
from tarneeb.tables.commands import Leave
from tarneeb.tables.refusals import RefusedError

_LOOK_EVERY = 2.0
_CLOSED = Problem("closed", "the server's operator has closed this table")
_BARRED = Problem("barred", "the server's operator has barred you")


class Doorman:
    def __init__(self, database: Database, tables: Callable[[], list[LiveTable]]) -> None:
        self._database, self._tables = database, tables
        self._banned = frozenset[str]()

    def bans(self, target: str) -> bool:
        return target in self._banned

    def check_table(self, table_id: str) -> None:
        if table_id in self._banned:
            raise RefusedError(_CLOSED.code, _CLOSED.message)

    def check_player(self, player_id: str) -> None:
        if player_id in self._banned:
            raise RefusedError(_BARRED.code, _BARRED.message)

    async def keep_watch(self) -> None:
        while True:
            await asyncio.sleep(_LOOK_EVERY)
            with contextlib.suppress(StoreError):
                await self.look()

    async def look(self) -> None:
        self._banned = await self._database.run(bans.banned)
        for live in self._tables() if self._banned else ():
            if live.id in self._banned:
                for client in live.attendance.clients:
                    client.dismiss(written(_CLOSED))
            for player in self._banned.intersection(live.names):
                live.dismiss(player, _BARRED)
                with contextlib.suppress(RefusedError):  # They may have no seat.
                    await live.obey(player, Leave())
                live.heard_visitors()
