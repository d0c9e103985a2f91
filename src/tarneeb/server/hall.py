"""Every table that this node holds in memory, and the work that goes on around them."""

import asyncio
import contextlib
import logging
import re
import secrets
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable
from weakref import WeakKeyDictionary

import msgspec

from tarneeb.club import players, sittings
from tarneeb.server import metrics
from tarneeb.server.doorman import Doorman
from tarneeb.server.limits import Limits
from tarneeb.server.live.table import ERASED, LiveTable, Services
from tarneeb.server.memory import Memory
from tarneeb.server.thinkers import Thinkers
from tarneeb.server.wire.outgoing import Said
from tarneeb.store.bus import Bus
from tarneeb.store.database import Database
from tarneeb.store.errors import StoreError
from tarneeb.store.log import Entries, Log, table_after
from tarneeb.store.postgres_bus import PostgresBus
from tarneeb.tables.commands import Merge
from tarneeb.tables.events import Change, Opened, Person
from tarneeb.tables.refusals import RefusedError
from tarneeb.tables.table import Table

ID = re.compile("[0-9a-f]{20,24}")
_TIDY_SECONDS = 5.0
_SWEEP_SECONDS = 3600.0

logger = logging.getLogger(__name__)


def _ids_at(table: Table) -> set[str]:
    return {*(person.id for _, person in table.people()), *table.barred, table.host or ""} - {""}


class Hall:
    def __init__(self, database: Database, limits: Limits, workers: int) -> None:
        self.database, self.limits, self.log = database, limits, Log(database)
        self._bus = PostgresBus(database) if database.shared else Bus()
        self.thinkers = Thinkers(workers)
        self._services = Services(database, self.log, self._bus, self.thinkers, limits, self.spawn)
        self._tables: dict[str, LiveTable] = {}
        self.doorman = Doorman(database, self.live_tables)
        self._holds = Counter[str]()
        # How often a merge may have been made, and the count when each table last checked.
        self._merge_notices = 0
        self._merges_checked = WeakKeyDictionary[LiveTable, int]()
        self._memory = Memory()
        self._tasks: set[asyncio.Task[None]] = set()
        metrics.TABLES.set_function(lambda: len(self._tables))

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.doorman.look()
        self.spawn(self._bus.listen(self))
        for work in (self.thinkers.run, self.doorman.keep_watch, self._keep_tidy):
            self.spawn(work())
        try:
            yield
        finally:
            for task in self._tasks:
                task.cancel()
            await asyncio.gather(*self._tasks, return_exceptions=True)
            with contextlib.suppress(StoreError):
                await self._bus.leave()

    def spawn(self, work: Awaitable[None]) -> asyncio.Task[None]:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)
        return task

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            logger.error("background work failed", exc_info=error)

    async def open(self, opened: Opened, table_id: str | None = None) -> str:
        """Opening one id twice, from any nodes, opens it once."""
        table_id, now = table_id or secrets.token_hex(10), time.time()
        await self.database.run(sittings.note_opening, table_id, now)
        people = [sitter.id for sitter in opened.seats if isinstance(sitter, Person)]
        if people and opened.position is None:
            await self.database.run(sittings.note_sitting, table_id, people, now)
        await self.log.append(table_id, 1, Change(now, [opened]))
        return table_id

    def live_tables(self) -> list[LiveTable]:
        return list(self._tables.values())

    async def entries(self, table_id: str) -> Entries:
        """The log of the table's latest game."""
        entries = await self.log.current_game(table_id) if ID.fullmatch(table_id) else []
        if not entries:
            raise RefusedError("not_found", "there is no such table")
        return entries

    async def look_at(self, table_id: str) -> Table:
        self.doorman.check_table(table_id)
        if live := self._tables.get(table_id):
            return live.table
        table = await table_after(await self.entries(table_id))
        assert table is not None
        return table

    @contextlib.asynccontextmanager
    async def at(self, table_id: str) -> AsyncIterator[LiveTable]:
        """The one live copy of a table, which stays in memory at least until this ends."""
        self.doorman.check_table(table_id)
        self._holds[table_id] += 1
        self._memory.opened()
        try:
            if table_id not in self._tables:
                live = LiveTable(table_id, await self.look_at(table_id), self._services)
                await live.look_around()
                if self._tables.setdefault(table_id, live) is live and self.database.shared:
                    live.missed_news()  # What came while it loaded had nobody to go to.
            await self._follow_merges(self._tables[table_id])
            yield self._tables[table_id]
        finally:
            self._memory.closed()
            self._holds[table_id] -= 1
            if not self._holds[table_id]:
                del self._holds[table_id]

    async def _follow_merges(self, live: LiveTable) -> None:
        """Before anyone joins, so that a merged player finds their seat under their new id."""
        if self._merges_checked.get(live) != (notices := self._merge_notices):
            now = await self.database.run(players.behind, _ids_at(live.table))
            for old_id, player in now.items():
                if player.id != old_id:
                    await live.obey(old_id, Merge(into=player.id))
            self._merges_checked[live] = notices

    async def _follow_merges_now(self, table_id: str) -> None:
        with contextlib.suppress(RefusedError, StoreError):  # The next to come will try again.
            async with self.at(table_id):
                pass

    async def renamed(self, player_id: str) -> None:
        self.heard_name(player_id)
        await self._bus.renamed(player_id)

    def heard_name(self, player_id: str) -> None:
        for live in self._tables.values():
            if player_id in live.names:
                live.heard_visitors()

    async def dismiss(self, player_id: str) -> None:
        """Closes an erased or merged id's sockets and drops its name and chat, on every node."""
        try:
            # First, or another node might see them lose their seat and turn them away.
            await self._bus.dismissed(player_id)
        finally:
            self.heard_dismissal(player_id)

    def heard_dismissal(self, player_id: str) -> None:
        self._merge_notices += 1
        for live in self._tables.values():
            live.dismiss(player_id, ERASED)
            if player_id in _ids_at(live.table):
                self.spawn(self._follow_merges_now(live.id))
        self.heard_name(player_id)

    def heard_line(self, table_id: str, line: str) -> None:
        if live := self._tables.get(table_id):
            live.chat.hear(live.table, msgspec.json.decode(line, type=Said))

    def heard_change(self, table_id: str, seq: int) -> None:
        if live := self._tables.get(table_id):
            live.heard_change(seq)

    def heard_visitors(self, table_id: str) -> None:
        if live := self._tables.get(table_id):
            live.heard_visitors()

    def missed_news(self, outage: bool) -> None:
        self._merge_notices += 1
        for live in self._tables.values():
            if outage:
                live.start_afresh()
                live.announce()
            live.missed_news()

    async def _keep_tidy(self) -> None:
        sweep_at = 0.0
        while True:
            await asyncio.sleep(_TIDY_SECONDS)
            self.limits.forget_the_idle()
            self._tables = {
                table_id: live
                for table_id, live in self._tables.items()
                if table_id in self._holds or not live.idle
            }
            self._memory.tidy()
            if (now := time.time()) >= sweep_at:
                with contextlib.suppress(StoreError):
                    if not await self.database.run(sittings.sweep, now, set(self._tables)):
                        sweep_at = now + _SWEEP_SECONDS
