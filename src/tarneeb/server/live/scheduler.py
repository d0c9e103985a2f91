"""Performs a live table's due actions on time. They are committed just as people's commands are."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from tarneeb.rules.cards import Action
from tarneeb.server import metrics
from tarneeb.server.live.presence import Presence
from tarneeb.server.live.stored import Decision
from tarneeb.server.tasks import Spawn
from tarneeb.server.workers.pool import WorkerPool
from tarneeb.server.workers.repeatable import RepeatableBot
from tarneeb.store.errors import StoreError
from tarneeb.tables.due import DueAction, next_due_action, perform
from tarneeb.tables.events import Event
from tarneeb.tables.table import Table

# How long the other nodes leave a due action to the one that leads.
STAND_BY = 1.5
_RETRY = 1.0


class Scheduler:
    """Holds one timer, for the next due action."""

    def __init__(
        self,
        presence: Presence,
        workers: WorkerPool,
        repeatable: RepeatableBot,
        commit: Callable[[Decision], Awaitable[None]],
        spawn: Spawn,
    ) -> None:
        self._presence, self._workers, self._repeatable = presence, workers, repeatable
        self._commit, self._spawn = commit, spawn
        self._planned: tuple[int, DueAction, bool] | None = None
        self._waiting: asyncio.Task[None] | None = None
        self._rest_until = 0.0

    def plan(self, table: Table) -> None:
        """Call after anything that could change what is due."""
        presence = self._presence
        due = next_due_action(table, presence.context()) if presence.clients else None
        planned = (table.ply, due, presence.leads) if due else None
        if planned == self._planned:
            return
        if self._waiting:
            self._waiting.cancel()
        self._planned = planned
        self._waiting = self._spawn(self._do(table, *planned[1:])) if planned else None

    async def _do(self, table: Table, due: DueAction, leads: bool) -> None:
        planned = self._planned
        if not leads:
            await asyncio.sleep(due.at + STAND_BY - time.time())
        choice: Action | None = None
        if due.level:
            view = table.game.view(table.game.to_act)
            if table.purpose.repeatable_bots:
                choice = await self._repeatable.choose(view)
            else:
                choice = await self._workers.choose(due.level, view, due.at)
        await asyncio.sleep(max(due.at, self._rest_until) - time.time())
        if due.level:
            metrics.LATE_SECONDS.observe(max(0.0, time.time() - due.at))

        def decision(now: Table) -> list[Event]:
            still_due = self._planned is planned
            return perform(now, due, self._presence.context(), choice) if still_due else []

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
