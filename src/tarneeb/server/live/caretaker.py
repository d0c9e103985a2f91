"""Does a live table's chores when they fall due, through the same door as people's commands."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from tarneeb.rules.cards import Action
from tarneeb.server import metrics
from tarneeb.server.live.attendance import Attendance
from tarneeb.server.live.stored import Decision
from tarneeb.server.thinkers import Thinkers
from tarneeb.store.errors import StoreError
from tarneeb.tables.chores import Chore, do_chore, next_chore
from tarneeb.tables.events import Event
from tarneeb.tables.table import Table

# How long a node that is not first in line leaves a chore to the one that is.
STAND_BY = 1.5
_RETRY = 1.0


class Caretaker:
    def __init__(
        self,
        attendance: Attendance,
        thinkers: Thinkers,
        commit: Callable[[Decision], Awaitable[None]],
        spawn: Callable[[Awaitable[None]], asyncio.Task[None]],
    ) -> None:
        self._attendance, self._thinkers = attendance, thinkers
        self._commit, self._spawn = commit, spawn
        self._planned: tuple[int, Chore, bool] | None = None
        self._waiting: asyncio.Task[None] | None = None
        self._rest_until = 0.0

    def plan(self, table: Table) -> None:
        """Call after anything that could change what is due."""
        attendance = self._attendance
        chore = next_chore(table, attendance.room()) if attendance.clients else None
        planned = (table.ply, chore, attendance.first_in_line) if chore else None
        if planned == self._planned:
            return
        if self._waiting:
            self._waiting.cancel()
        self._planned = planned
        self._waiting = self._spawn(self._do(table, *planned[1:])) if planned else None

    async def _do(self, table: Table, chore: Chore, first_in_line: bool) -> None:
        planned = self._planned
        if not first_in_line:
            await asyncio.sleep(chore.at + STAND_BY - time.time())
        thought: Action | None = None
        if chore.level:
            view = table.game.view(table.game.to_act)
            thought = await self._thinkers.choose(chore.level, view, chore.at)
        await asyncio.sleep(max(chore.at, self._rest_until) - time.time())
        if chore.level:
            metrics.LATE_SECONDS.observe(max(0.0, time.time() - chore.at))

        def decision(now: Table) -> list[Event]:
            still_due = self._planned is planned
            return do_chore(now, chore, self._attendance.room(), thought) if still_due else []

        # From here it is never cancelled: a change on its way to the log must be seen through.
        self._waiting = None
        while self._planned is planned:
            try:
                await self._commit(decision)
            except StoreError:
                self._rest_until = time.time() + _RETRY
                await asyncio.sleep(_RETRY)
            else:
                return
